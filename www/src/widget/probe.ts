// The hidden element that resolves a widget's looks. `looks.ts` explains why there is one.

import { kebabCase, type LookTable, type LookValues, parseGradient } from "./looks.js";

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
  // An inherited value that is itself in transition may end without starting ours again.
  probe.addEventListener("transitionend", changed);
  return probe;
}

/** A value for the palette's carrier. The first stop is there since a gradient needs two. */
export function paletteCss(colors: readonly string[]): string {
  return colors.length > 0 ? `linear-gradient(red, ${colors.join()})` : "";
}

function register(definition: PropertyDefinition): void {
  try {
    CSS.registerProperty(definition);
  } catch (error) {
    // Another copy of Hudlet was first.
    if ((error as DOMException).name !== "InvalidModificationError") throw error;
  }
}

/** Makes one kind of widget's probe styles, and reads its probes. */
export class LookReader<Table extends LookTable> {
  readonly css: string;
  #table: Table;
  #carriers: Record<string, string> = {};

  constructor(tag: string, table: Table) {
    this.#table = table;
    const colorCarriers = [...COLOR_CARRIERS];
    let [normal, forced] = ["", ""];
    for (const [name, look] of Object.entries(table)) {
      const variable = `--hud-${kebabCase(name)}`;
      let carrier = kebabCase(name);
      if (look.syntax === "<color>") {
        carrier = colorCarriers.shift() ?? "";
        normal += `${carrier}:var(${variable},${look.initial});`;
        forced += `${carrier}:${look.forced};`;
      } else if (look.syntax === "<color>#") {
        carrier = STOPS_CARRIER;
        normal += `${carrier}:linear-gradient(var(${variable}));`;
        forced += `${carrier}:none;`;
      } else if (look.syntax) {
        // A value that doesn't fit a registered property's syntax gives its initial value.
        carrier = `--${tag}-resolved-${carrier}`;
        register({ name: carrier, syntax: look.syntax, inherits: false, initialValue: look.initial ?? "" });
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

  /** The probe's computed values, which are equal for as long as its looks are. */
  sample(probe: Element): string {
    const style = getComputedStyle(probe);
    let sample = style.getPropertyValue(PALETTE_CARRIER);
    for (const name in this.#carriers) sample += `\n${style.getPropertyValue(this.#carriers[name] ?? "")}`;
    return sample;
  }

  /** A look that can't be used is reported, and read as if it were empty. */
  parse(sample: string, report: (error: unknown) => void): { looks: LookValues<Table>; palette: number[] } {
    const [palette = "", ...computed] = sample.split("\n");
    const looks = Object.entries(this.#table).map(([name, look], index) => {
      try {
        return [name, look.read(computed[index] ?? "")];
      } catch (error) {
        report(error);
        return [name, look.read("")];
      }
    });
    const colors = parseGradient(palette).slice(1);
    return { looks: Object.fromEntries(looks), palette: colors.map((stop) => stop.color) };
  }
}
