// A probe is a hidden element that resolves a widget's CSS properties. Each is copied to a property
// of the probe, its carrier, so that the browser resolves `var()`, `em` and `currentColor`. Carriers
// have a short transition, whose events report any change without polling.

import { kebabCase } from "./css-properties.js";
import type { Schema } from "./schema.js";
import { createStyleSheet } from "./style-sheet.js";

/** The properties that carry colours. Registered custom properties would leave `currentColor` unresolved. */
const COLOR_CARRIERS = [
  "color",
  "background-color",
  "border-top-color",
  "border-right-color",
  "border-bottom-color",
  "border-left-color",
];
const STOPS_CARRIER = "background-image";
/** Carries the colours that options name, such as a ring's thresholds. */
export const PALETTE_CARRIER = "border-image-source";

export function createProbe(changed: () => void): HTMLElement {
  const probe = document.createElement("span");
  probe.className = "probe";
  probe.addEventListener("transitionrun", changed);
  // While an ancestor animates an inherited value, its last steps start no new transition here.
  probe.addEventListener("transitionend", changed);
  return probe;
}

function register(definition: PropertyDefinition): void {
  try {
    CSS.registerProperty(definition);
  } catch (error) {
    // Another copy of Hudlet was first.
    if ((error as DOMException).name !== "InvalidModificationError") throw error;
  }
}

/** Makes the styles for one kind of widget's probes, and reads those probes. */
class ProbeSampler {
  readonly css: string;
  #carriers: Record<string, string> = {};
  #styleSheet: CSSStyleSheet | undefined;

  constructor({ tag, cssProperties }: Schema) {
    const colorCarriers = [...COLOR_CARRIERS];
    let [normal, forced] = ["", ""];
    for (const [name, property] of Object.entries(cssProperties)) {
      const variable = `--hud-${kebabCase(name)}`;
      let carrier = kebabCase(name);
      if (property.syntax === "<color>") {
        carrier = colorCarriers.shift() ?? "";
        normal += `${carrier}:var(${variable},${property.initial});`;
        forced += `${carrier}:${property.forced};`;
      } else if (property.syntax === "<color>#") {
        carrier = STOPS_CARRIER;
        normal += `${carrier}:linear-gradient(var(${variable}));`;
        forced += `${carrier}:none;`;
      } else if (property.syntax) {
        // A value that doesn't fit a registered property's syntax gives its initial value.
        carrier = `--${tag}-resolved-${carrier}`;
        register({ name: carrier, syntax: property.syntax, inherits: false, initialValue: property.initial ?? "" });
        normal += `${carrier}:var(${variable});`;
      }
      this.#carriers[name] = carrier;
    }
    const watched = [...Object.values(this.#carriers), PALETTE_CARRIER].join();
    this.css =
      `.probe{position:absolute;visibility:hidden;forced-color-adjust:none;${normal}` +
      `transition:1ms step-start;transition-property:${watched};transition-behavior:allow-discrete}` +
      `@media (forced-colors:active){.probe{${forced}}}`;
  }

  get styleSheet(): CSSStyleSheet {
    this.#styleSheet ??= createStyleSheet(this.css);
    return this.#styleSheet;
  }

  /** The probe's computed values, as `parseSample` takes them. */
  sample(probe: Element): string {
    const style = getComputedStyle(probe);
    let sample = style.getPropertyValue(PALETTE_CARRIER);
    for (const name in this.#carriers) sample += `\n${style.getPropertyValue(this.#carriers[name] ?? "")}`;
    return sample;
  }
}

const samplers = new Map<Schema, ProbeSampler>();

/** Made on first use, since a server has no CSS. */
export function samplerFor(schema: Schema): ProbeSampler {
  const sampler = samplers.get(schema) ?? new ProbeSampler(schema);
  samplers.set(schema, sampler);
  return sampler;
}
