// A row of controls for each field.

import { create } from "../shell/dom.js";
import { READINGS, type Settings } from "./design.js";
import type { Field } from "./fields.js";

/** The useful part of a field's range, where a slider helps: least, most, step and unit. Any value can be typed. */
const SLIDERS: Record<string, [number, number, number, string?]> = {
  progress: [0, 1, 0.01],
  "start-angle": [0, 360, 5],
  sweep: [0, 360, 5],
  segments: [0, 60, 1],
  "segment-gap": [0, 16, 0.5],
  "minor-ticks": [0, 9, 1],
  "stale-after": [0, 5000, 100],
  points: [2, 200, 1],
  pitch: [0, 60, 1],
  "max-pitch": [0, 60, 1],
  "--hud-line-width": [0.5, 6, 0.5, "px"],
  digits: [1, 12, 1],
  decimals: [0, 6, 1],
  base: [2, 36, 1],
  "visible-symbols": [1, 4, 0.1],
  "overlay-strength": [0, 1, 0.05],
  fade: [0, 100, 1],
  glide: [0, 3000, 100],
  width: [24, 640, 4, "px"],
  height: [4, 360, 2, "px"],
  "font-weight": [100, 900, 50],
  "--hud-duration": [0, 3000, 50, "ms"],
  "--hud-thickness": [1, 100, 1, "%"],
  "--hud-outline-width": [0, 8, 0.5, "px"],
  "--hud-zone-width": [1, 16, 0.5, "px"],
  "--hud-glow": [0, 24, 1, "px"],
  "--hud-divider-width": [0, 8, 0.5, "px"],
  "--hud-fraction-scale": [0.3, 1, 0.05],
  "--hud-affix-scale": [0.3, 1, 0.05],
};
/** On a gauge, their sliders run along its scale. */
const LEVELS = ["value", "target", "origin", "from"];

export interface Status {
  settings: Settings;
  /** Those of the settings that the widget has. */
  applied: Settings;
  problems: ReadonlyMap<string, string>;
}

export interface Control {
  row: HTMLElement;
  show(status: Status): void;
}

/** A switch for a flag. Only what differs from the default is a setting. */
function flagSwitch({ initial }: Field, change: (value: string) => void) {
  const input = create("input", { type: "checkbox", className: "switch" });
  input.addEventListener("input", () => change(String(input.checked) === initial ? "" : String(input.checked)));
  const show = (value: string) => {
    input.checked = value !== "false";
  };
  return { input, show };
}

/** A second way to set what a text box holds. */
function companion(field: Field, isGauge: boolean, change: (value: string) => void) {
  const { name, type } = field;
  if (type === "list") {
    const toggle = flagSwitch(field, change);
    toggle.input.ariaLabel = `${name} switch`;
    return toggle;
  }
  const isLevel = isGauge && LEVELS.includes(name);
  const range = SLIDERS[isLevel ? "progress" : name];
  if (type !== "color" && !range) return undefined;
  const [min, max, step, unit = ""] = range ?? [];
  const input = create("input", {
    type: range ? "range" : "color",
    ariaLabel: `${name} ${range ? "slider" : "picker"}`,
  });
  if (range) Object.assign(input, { min, max, step });
  input.addEventListener("input", () => change(input.value + unit));
  const show = (value: string, settings: Settings) => {
    if (isLevel) {
      const [from, to] = [Number(settings.min ?? 0), Number(settings.max ?? 1)];
      const ends = [from, settings.laps ? 2 * to - from : to];
      // A power of ten, so that values are round on any scale.
      const step = 10 ** Math.floor(Math.log10(Math.abs(to - from) / 100));
      Object.assign(input, { min: Math.min(...ends), max: Math.max(...ends), step });
    }
    input.classList.toggle("unset", value === "");
    if (range) input.value = String(Number.parseFloat(value) || 0);
    else input.value = /^#[\da-f]{6}/i.exec(value)?.[0] ?? "#7688a8";
  };
  return { input, show };
}

function valueInput({ choices, initial }: Field): HTMLInputElement | HTMLSelectElement {
  if (!choices) return create("input", { type: "text", placeholder: initial, spellcheck: false, autocomplete: "off" });
  const others = choices.filter((choice) => choice !== initial);
  const options = others.map((choice) => new Option(choice.replace(/.*\//, ""), choice));
  return create("select", {}, new Option(initial || "none", ""), ...options);
}

/** `change` gets the new text, which is empty for the default. */
export function createControl(field: Field, isGauge: boolean, change: (value: string) => void): Control {
  const id = `option-${field.name}`;
  const toggle = field.type === "flag" ? flagSwitch(field, change) : undefined;
  const input = Object.assign(toggle?.input ?? valueInput(field), { id });
  const extra = companion(field, isGauge, change);
  const words = field.description.split("`").map((text, index) => (index % 2 ? create("code", {}, text) : text));
  input.setAttribute("aria-describedby", `${id}-remark ${id}-help`);
  const remark = create("p", { id: `${id}-remark`, className: "remark" });
  if (!toggle) input.addEventListener("input", () => change(input.value));
  return {
    row: create(
      "div",
      { className: "option" },
      create("label", { htmlFor: id }, field.name),
      create("div", {}, extra?.input ?? "", input),
      remark,
      create("p", { id: `${id}-help` }, ...words),
    ),
    show({ settings, applied, problems }) {
      const [value = "", problem] = [settings[field.name], problems.get(field.name)];
      const rival = value && !(field.name in applied) && READINGS.find((name) => name in applied);
      input.ariaInvalid = problem ? "true" : null;
      remark.textContent = problem ?? (rival ? `Set aside, as ${rival} was changed later.` : "");
      if (toggle) toggle.show(value || field.initial);
      else if (input.value !== value) input.value = value;
      extra?.show(value || field.initial, settings);
    },
  };
}
