const BROWSER = ["js_sys", "web_sys", "wasm_bindgen", "wasm_bindgen_futures"];

/** The crates and the top-level modules that each top-level module must not know. */
const FORBIDDEN = {
  model: { crates: ["wgpu", ...BROWSER], layers: ["render", "web", "lab"] },
  render: { crates: BROWSER, layers: ["web", "lab"] },
  web: { crates: [], layers: ["lab"] },
};

/** `modules` is from `readCrate`. tests/web_client.rs has the compiler prove the rule for `web`, methods included. */
export function findLayerFaults(modules) {
  const faults = modules.flatMap(({ file, layer, roots, imports, through }) => {
    const { crates = [], layers = [] } = FORBIDDEN[layer] ?? {};
    const known = [
      ...crates.filter((name) => roots.has(name)),
      ...layers.filter((name) => [...imports].some((module) => module.layer === name)),
    ];
    const hidden = [...through].filter((module) => layer === "web" && module.layer !== "web" && !module.isPublic);
    return [
      ...known.map((name) => `${file} uses ${name}, which ${layer} must not know`),
      ...hidden.map((module) => `${file} reaches into ${module.layer}. It may use only what lib.rs exports`),
    ];
  });
  return [...new Set(faults)];
}
