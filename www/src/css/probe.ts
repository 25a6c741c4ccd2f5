// A probe is a hidden element that resolves a widget's CSS properties. Each is copied to a property
// of the probe, its carrier, so that the browser resolves `var()` and `em`. Carriers have a short
// transition, whose events report any change without polling.
//
// A probe has two parts. The outer keeps the colour of the surrounding text, and carries the palette. The
// inner carries the rest, and its `color` is `--hud-color`.

import { canResolveCss } from "../runtime/realm.js";
import { splitList } from "../widget/options.js";
import type { Schema } from "../widget/schema.js";
import { resolveColor } from "./color.js";
import { type CssProperty, kebabCase } from "./properties.js";
import { refusedLine } from "./sample.js";
import { defineProperty, registerProperties } from "./style-sheet.js";

/** Stands for the colours that options name, such as a ring's thresholds, among a probe's declarations. */
export const PALETTE_CARRIER = "palette";

const paletteCarriers = new WeakMap<Element, string[]>();

export function createProbe(changed: () => void): HTMLElement {
  const probe = document.createElement("span");
  probe.className = "probe";
  probe.append(document.createElement("span"));
  probe.addEventListener("transitionrun", changed);
  // While an ancestor animates an inherited value, its last steps start no new transition here.
  probe.addEventListener("transitionend", changed);
  return probe;
}

/** Sets a CSS property, or the palette, on a probe. */
export function declare(probe: HTMLElement, property: string, value: string): void {
  if (property === PALETTE_CARRIER) declarePalette(probe, value);
  else probe.style.setProperty(property, value);
}

function declarePalette(probe: HTMLElement, value: string): void {
  for (const carrier of paletteCarriers.get(probe) ?? []) probe.style.removeProperty(carrier);
  // Each colour has a carrier of its own, so that a bad one spoils no other.
  const carriers = splitList(value, /,/).map((color, index) => {
    const carrier = defineCarrier(`--hud-resolved-palette-${index}`, "<color>");
    probe.style.setProperty(carrier, color);
    return carrier;
  });
  paletteCarriers.set(probe, carriers);
  probe.style.transitionProperty = carriers.length > 0 ? `color,${carriers}` : "";
  registerProperties(probe.ownerDocument);
}

/** A CSS colour as it is at a probe's widget, or at the page's root if there is no probe. */
export function resolveColorAt(probe: Element | undefined, css: string): number | undefined {
  return canResolveCss() ? resolveColor(css, probe?.firstElementChild ?? document.documentElement) : undefined;
}

/** A value that doesn't fit the syntax computes to `none`. */
function defineCarrier(name: string, syntax: string): string {
  const typed = syntax !== "*" && { syntax: `${syntax} | none`, initialValue: "none" };
  defineProperty({ name, syntax, inherits: false, ...typed });
  return name;
}

/** A registered property leaves `currentColor` unresolved. */
function withCurrentColor(css: string, style: CSSStyleDeclaration): string {
  return css.replace(/currentcolor/gi, () => style.color);
}

/** How a probe's inner part carries one CSS property. */
interface CarrierStyles {
  /** Declarations, and those for when colours are forced. */
  css: string;
  forcedCss: string;
  watched: string;
  /** Gives the property's line of a sample. */
  read(style: CSSStyleDeclaration, probe: Element): string;
}

function carrierStyles(tag: string, name: string, property: CssProperty): CarrierStyles {
  const { syntax, initial = "", forced, followsText } = property;
  if (!syntax) return { css: "", forcedCss: "", watched: name, read: (style) => style.getPropertyValue(name) };

  const variable = `--hud-${name}`;
  const isRegistrable = syntax !== "<color>#" && syntax !== "<easing-function>";
  const carrier = defineCarrier(`--${tag}-resolved-${name}`, isRegistrable ? syntax : "*");
  const carried: Omit<CarrierStyles, "read"> = {
    css: `${carrier}:var(${variable},${(!followsText && initial) || "none"});`,
    forcedCss: forced ? `${carrier}:${forced};` : "",
    watched: carrier,
  };
  /** For a carrier with no usable value. `none` is no fault, and gives `ifNone`. */
  const unusable = (style: CSSStyleDeclaration, fallback: string, ifNone = fallback) => {
    const given = style.getPropertyValue(isRegistrable ? variable : carrier).trim();
    if (given === "") return fallback;
    return given.toLowerCase() === "none" ? ifNone : refusedLine(fallback, given);
  };

  // No registered syntax fits stops or an easing, so real properties parse them.
  if (syntax === "<color>#") {
    return {
      css: `${carried.css}background-image:linear-gradient(var(${variable}));`,
      forcedCss: `${carrier}:none;background-image:none;`,
      watched: `${carrier},background-image`,
      read: (style) => (style.backgroundImage === "none" ? unusable(style, "none") : style.backgroundImage),
    };
  }
  if (syntax === "<easing-function>") {
    return {
      ...carried,
      // If the easing is bad, the second item goes too.
      css: `${carried.css}animation-timing-function:var(${variable}),ease;`,
      read(style) {
        const [easing = "", ...rest] = splitList(style.animationTimingFunction, /,/);
        return rest.length === 1 ? easing : unusable(style, "");
      },
    };
  }
  if (name === "color") {
    return {
      css: `${carried.css}color:var(${variable},${initial});`,
      forcedCss: `color:${forced};`,
      watched: `${carrier},color`,
      read: (style) => (style.getPropertyValue(carrier) === "none" ? unusable(style, style.color) : style.color),
    };
  }
  return {
    ...carried,
    read(style, probe) {
      const computed = style.getPropertyValue(carrier);
      if (syntax !== "<color>") return computed === "none" ? unusable(style, initial) : computed;
      if (computed !== "none") return withCurrentColor(computed, style);
      const fallback = followsText ? getComputedStyle(probe).color : withCurrentColor(initial, style);
      return unusable(style, fallback, "transparent");
    },
  };
}

/** Makes the styles for one kind of widget's probes, and reads those probes. */
class ProbeSampler {
  readonly css: string;
  #carriers: CarrierStyles[];

  constructor({ tag, cssProperties }: Schema) {
    this.#carriers = Object.entries(cssProperties).map(([name, property]) =>
      carrierStyles(tag, kebabCase(name), property),
    );
    const all = (part: "css" | "forcedCss" | "watched") => this.#carriers.map((each) => each[part]);
    const watchesText = Object.values(cssProperties).some((property) => property.followsText);
    const own = Object.entries(cssProperties).filter(([, property]) => property.ignoresAncestors);
    this.css =
      own.map(([name]) => `:host{--hud-${kebabCase(name)}:initial}`).join("") +
      ".probe,.probe>span{transition:1ms step-start;transition-behavior:allow-discrete}" +
      `.probe{position:absolute;visibility:hidden;forced-color-adjust:none;transition-property:${watchesText ? "color" : "none"}}` +
      `.probe>span{${all("css").join("")}transition-property:${all("watched")}}` +
      `@media (forced-colors:active){.probe>span{${all("forcedCss").join("")}}}`;
  }

  /** The probe's computed values, as `parseSample` takes them. */
  sample(probe: Element): string | undefined {
    if (!canResolveCss()) return undefined;
    const style = getComputedStyle(probe.firstElementChild ?? probe);
    const palette = paletteCarriers.get(probe)?.map((carrier) => getComputedStyle(probe).getPropertyValue(carrier));
    let sample = withCurrentColor(
      palette?.map((color) => (color === "none" ? "currentColor" : color)).join() ?? "",
      style,
    );
    for (const { read } of this.#carriers) sample += `\n${read(style, probe)}`;
    return sample;
  }
}

const samplers = new Map<Schema, ProbeSampler>();

export function samplerFor(schema: Schema): ProbeSampler {
  const sampler = samplers.get(schema) ?? new ProbeSampler(schema);
  samplers.set(schema, sampler);
  return sampler;
}
