// A row of controls for each field.

import { create } from "../shell/dom.js";
import type { Field } from "./fields.js";
import type { Settings } from "./link.js";

/** The useful part of a field's range, where a slider helps: least, most, step and unit. Any value can be typed. */
const SLIDERS: Record<string, [number, number, number, string?]> = {
  progress: [0, 1, 0.01],
  "start-angle": [0, 360, 5],
  sweep: [0, 360, 5],
  segments: [0, 60, 1],
  "segment-gap": [0, 16, 0.5],
  digits: [1, 12, 1],
  decimals: [0, 6, 1],
  base: [2, 36, 1],
  "visible-symbols": [1, 4, 0.1],
  "overlay-strength": [0, 1, 0.05],
  fade: [0, 100, 1],
  glide: [0, 3000, 100],
  width: [24, 640, 4, "px"],
  "font-weight": [100, 900, 50],
  "--hud-duration": [0, 3000, 50, "ms"],
  "--hud-thickness": [1, 100, 1, "%"],
  "--hud-outline-width": [0, 8, 0.5, "px"],
  "--hud-divider-width": [0, 8, 0.5, "px"],
};

export interface Control {
  row: HTMLElement;
  show(settings: Settings): void;
}

/** A second way to set what a text box holds. */
function companion({ name, type }: Field, isRing: boolean, change: (value: string) => void) {
  const range = isRing && name === "value" ? SLIDERS.progress : SLIDERS[name];
  if (type !== "color" && !range) return undefined;
  const [min, max, step, unit = ""] = range ?? [];
  const input = create("input", {
    type: range ? "range" : "color",
    ariaLabel: `${name} ${range ? "slider" : "picker"}`,
  });
  if (range) Object.assign(input, { min, max, step });
  input.addEventListener("input", () => change(input.value + unit));
  const show = (value: string, settings: Settings) => {
    if (name === "value") {
      const [from, to] = [Number(settings.min ?? 0), Number(settings.max ?? 1)];
      Object.assign(input, { min: from, max: settings.laps ? 2 * to - from : to, step: (to - from) / 100 });
    }
    input.classList.toggle("unset", value === "");
    if (range) input.value = String(Number.parseFloat(value) || 0);
    else input.value = /^#[\da-f]{6}/i.exec(value)?.[0] ?? "#7688a8";
  };
  return { input, show };
}

function mainInput({ type, choices, initial }: Field): HTMLInputElement | HTMLSelectElement {
  if (type === "flag") return create("input", { type: "checkbox", className: "switch" });
  if (!choices) return create("input", { type: "text", placeholder: initial, spellcheck: false, autocomplete: "off" });
  const others = choices.filter((choice) => choice !== initial);
  const options = others.map((choice) => new Option(choice.replace(/.*\//, ""), choice));
  return create("select", {}, new Option(initial || "none", ""), ...options);
}

/** `change` gets the new text, which is empty for the default. */
export function createControl(field: Field, isRing: boolean, change: (value: string) => void): Control {
  const id = `option-${field.name}`;
  const input = Object.assign(mainInput(field), { id });
  const checkbox = input instanceof HTMLInputElement && field.type === "flag" ? input : undefined;
  const extra = companion(field, isRing, change);
  const words = field.description.split("`").map((text, index) => (index % 2 ? create("code", {}, text) : text));
  input.setAttribute("aria-describedby", `${id}-help`);
  input.addEventListener("input", () => change(checkbox ? (checkbox.checked ? "true" : "") : input.value));
  return {
    row: create(
      "div",
      { className: "option" },
      create("label", { htmlFor: id }, field.name),
      create("div", {}, extra?.input ?? "", input),
      create("p", { id: `${id}-help` }, ...words),
    ),
    show(settings) {
      const value = settings[field.name] ?? "";
      if (checkbox) checkbox.checked = value !== "";
      else if (input.value !== value) input.value = value;
      extra?.show(value || field.initial, settings);
    },
  };
}
