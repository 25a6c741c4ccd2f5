// A probe is a hidden element that resolves a widget's CSS properties. Each is copied to a property
// of the probe, its carrier, so that the browser resolves `var()` and `em`. Carriers have a short
// transition, whose events report any change without polling.
//
// It has two parts. The outer keeps the colour of the text round it. The inner has the carriers, and
// its `color` is `--hud-color`.

import { resolveColor } from "./color.js";
import { kebabCase } from "./css-properties.js";
import { splitList } from "./options.js";
import type { Schema } from "./schema.js";
import { createStyleSheet } from "./style-sheet.js";

const STOPS_CARRIER = "background-image";
/** Carries the colours that options name, such as a ring's thresholds. */
export const PALETTE_CARRIER = "border-image-source";

export function createProbe(changed: () => void): HTMLElement {
  const probe = document.createElement("span");
  probe.className = "probe";
  probe.append(document.createElement("span"));
  probe.addEventListener("transitionrun", changed);
  // While an ancestor animates an inherited value, its last steps start no new transition here.
  probe.addEventListener("transitionend", changed);
  return probe;
}

/** A CSS colour as it is at a probe's widget, or at the page's root if there is no probe. */
export function resolveColorAt(probe: Element | undefined, css: string): number | undefined {
  return resolveColor(css, probe?.firstElementChild ?? document.documentElement);
}

function register(definition: PropertyDefinition): void {
  try {
    CSS.registerProperty(definition);
  } catch (error) {
    // Another copy of Hudlet was first.
    if ((error as DOMException).name !== "InvalidModificationError") throw error;
  }
}

/** Gives one property's computed value, from the style of a probe's inner part. */
type Reader = (style: CSSStyleDeclaration, probe: Element) => string;

/** Makes the styles for one kind of widget's probes, and reads those probes. */
class ProbeSampler {
  readonly css: string;
  #readers: Reader[] = [];
  #styleSheet: CSSStyleSheet | undefined;

  constructor({ tag, cssProperties }: Schema) {
    const watched = [PALETTE_CARRIER];
    let [normal, forced] = [`${PALETTE_CARRIER}:inherit;`, ""];
    for (const [name, { syntax, initial = "", forced: forcedColor, followsText }] of Object.entries(cssProperties)) {
      const variable = `var(--hud-${kebabCase(name)})`;
      let carrier = syntax && name !== "color" ? `--${tag}-resolved-${kebabCase(name)}` : kebabCase(name);
      let read: Reader = (style) => style.getPropertyValue(carrier);
      let value = variable;
      if (syntax === "<color>#") {
        [carrier, value] = [STOPS_CARRIER, `linear-gradient(${variable})`];
        forced += `${carrier}:none;`;
      } else if (syntax === "<easing-function>") {
        // No registered syntax fits an easing, so a real property parses it. If it is bad, the second item goes too.
        register({ name: carrier, syntax: "*", inherits: false });
        value = `var(--hud-${kebabCase(name)},none)`;
        normal += `animation-timing-function:${variable},ease;`;
        read = (style) => {
          const [easing = "", ...rest] = splitList(style.animationTimingFunction, /,/);
          return rest.length === 1 ? easing : "";
        };
      } else if (syntax === "<color>" && name !== "color") {
        register({ name: carrier, syntax: "<color> | none", inherits: false, initialValue: "none" });
        read = (style, probe) => {
          const color = style.getPropertyValue(carrier);
          if (color === "none" && followsText) return getComputedStyle(probe).color;
          // A registered property leaves `currentColor` unresolved.
          return (color === "none" ? initial : color).replace(/currentcolor/gi, () => style.color);
        };
        if (!followsText) value = `var(--hud-${kebabCase(name)},${initial})`;
      } else if (syntax && name !== "color") {
        // A value that doesn't fit a registered property's syntax gives its initial value.
        register({ name: carrier, syntax, inherits: false, initialValue: initial });
      }
      if (syntax) normal += `${carrier}:${value};`;
      if (forcedColor) forced += `${carrier}:${forcedColor};`;
      watched.push(carrier);
      this.#readers.push(read);
    }
    const transition = (properties: string) =>
      `transition:1ms step-start;transition-property:${properties};transition-behavior:allow-discrete`;
    const watchesText = Object.values(cssProperties).some((property) => property.followsText);
    this.css =
      `.probe{position:absolute;visibility:hidden;forced-color-adjust:none;${watchesText ? transition("color") : ""}}` +
      `.probe>span{${normal}${transition(watched.join())}}` +
      `@media (forced-colors:active){.probe>span{${forced}}}`;
  }

  get styleSheet(): CSSStyleSheet {
    this.#styleSheet ??= createStyleSheet(this.css);
    return this.#styleSheet;
  }

  /** The probe's computed values, as `parseSample` takes them. */
  sample(probe: Element): string {
    const style = getComputedStyle(probe.firstElementChild ?? probe);
    let sample = style.getPropertyValue(PALETTE_CARRIER);
    for (const read of this.#readers) sample += `\n${read(style, probe)}`;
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
