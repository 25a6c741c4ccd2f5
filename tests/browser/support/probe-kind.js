// A made-up kind of widget with every sort of CSS property, to try the probe on.

import { buildSync } from "esbuild";
import { root } from "../../../scripts/lib/shell.js";

const contents = `
export * from "./www/src/css/properties.ts";
export * from "./www/src/css/sample.ts";
export * from "./www/src/css/probe.ts";
export * from "./www/src/element/element-host.ts";`;
const [bundle] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  write: false,
  globalName: "source",
}).outputFiles;

export const PROBE_SCRIPT = `<script>${bundle.text}</script>`;

/** Runs in the page. Gives the values that were read after each change of style was reported. */
export async function restyleProbe() {
  const cssProperties = {
    ...source.commonCssProperties,
    tick: source.textColorProperty("CanvasText"),
    gain: source.numberProperty(2),
    easing: source.easingProperty(),
  };
  for (let index = 0; index < 20; index++) cssProperties[`c${index}`] = source.colorProperty("currentColor", "Canvas");
  let changed;
  class widget {
    constructor(_runtime, _host) {
      this.schema = kind;
    }
    buildShadow = (root) => root.appendChild(document.createElement("div"));
    restyle = () => changed?.();
  }
  const kind = { tag: "test-probe", cssProperties, styles: "", widget };
  customElements.define(kind.tag, class extends HTMLElement {});
  const element = document.body.appendChild(document.createElement(kind.tag));
  element.style.cssText = "color:blue;--hud-color:red";
  const host = new source.ElementHost({}, element, kind);
  const read = (name) => source.parseSample(cssProperties, host.sampleCss(), () => {}).values[name];
  const seen = [["tick", "c19", "gain", "easing"].map(read)];
  for (const [property, value, name] of [
    ["color", "lime", "tick"],
    ["--hud-tick", "currentColor", "tick"],
    ["--hud-c19", "color-mix(in srgb, currentColor 20%, transparent)", "c19"],
    ["--hud-color", "blue", "c19"],
    ["--hud-c19", "nope", "c19"],
    ["--hud-gain", "calc(1 / 4)", "gain"],
    ["--hud-easing", "ease", "easing"],
    ["--hud-easing", "cubic-bezier(.1,.2,.3,1)", "easing"],
    ["--hud-easing", "linear(0, 1)", "easing"],
    ["--hud-easing", "bouncy", "easing"],
  ]) {
    while (element.shadowRoot.getAnimations().length > 0) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const wasReported = await new Promise((resolve) => {
      changed = () => resolve(true);
      setTimeout(resolve, 5000, false);
      element.style.setProperty(property, value);
    });
    seen.push(wasReported ? read(name) : `${property}: ${value} went unnoticed`);
  }
  for (const isOn of [false, true, false]) {
    host.setState("stale", isOn);
    seen.push(element.matches(":state(stale)"));
  }
  return seen;
}

export const RESTYLED = [
  [0x0000ffff, 0xff0000ff, 2, ""],
  0x00ff00ff,
  0xff0000ff,
  0xff000033,
  0x0000ff33,
  0x0000ffff,
  0.25,
  "ease",
  "cubic-bezier(0.1, 0.2, 0.3, 1)",
  "linear(0 0%, 1 100%)",
  "",
  false,
  true,
  false,
];
