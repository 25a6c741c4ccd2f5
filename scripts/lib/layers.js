const BROWSER = ["js_sys", "web_sys", "wasm_bindgen", "wasm_bindgen_futures"];

/** The crates and the top-level modules that each top-level module must not know. */
const FORBIDDEN = {
  model: { crates: ["wgpu", ...BROWSER], layers: ["render", "lab"] },
  render: { crates: BROWSER, layers: ["lab"] },
};

/** `modules` is from `readCrate`. */
export function findLayerFaults(modules) {
  const faults = modules.flatMap(({ file, layer, roots, imports }) => {
    const { crates = [], layers = [] } = FORBIDDEN[layer] ?? {};
    const known = [
      ...crates.filter((name) => roots.has(name)),
      ...layers.filter((name) => [...imports].some((module) => module.layer === name)),
    ];
    return known.map((name) => `${file} uses ${name}, which ${layer} must not know`);
  });
  return [...new Set(faults)];
}
