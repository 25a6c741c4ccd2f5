// The widget on show. It is set up through attributes, properties and styles, as the copied code sets it up.

import { HudMinimapElement, type MapView } from "hudlet";
import { fetchJson } from "../shell/data.js";
import { find } from "../shell/dom.js";
import { reason } from "../shell/errors.js";
import { type Design, type MarkerFile, READINGS, type Settings, standing } from "./design.js";
import type { Pictured } from "./download.js";
import type { Field } from "./fields.js";
import { showBackdrop } from "./files/backdrop.js";
import { batchPath } from "./snippets.js";
import { isGauge, moveSample, type Sample } from "./variation.js";

interface Listeners {
  /** `problems` has changed. */
  faulted(): void;
  /** The widget's alarm level has changed. */
  alarmed(): void;
  /** The visitor has moved the map, or a gauge's setpoint. */
  moved(changes: Settings): void;
}

const frame = find("#preview", HTMLElement);

/** A counter is as long as its text, so one that is too long is shown smaller. */
const fitter = new ResizeObserver(() => {
  const widget = frame.firstElementChild;
  if (!(widget instanceof HTMLElement)) return;
  const fit = Math.min((frame.clientWidth - 24) / widget.offsetWidth, (frame.clientHeight - 24) / widget.offsetHeight);
  frame.style.setProperty("--fit", fit < 1 ? String(fit) : "none");
});

const viewText = (view: MapView) =>
  JSON.stringify(view, (key, value) => (key ? Number(value.toPrecision(key.length > 1 ? 4 : 9)) : value));

export class Preview {
  readonly element: Pictured;
  /** What is wrong, by the field's name, or by "" if it is no one field's fault. */
  readonly problems = new Map<string, string>();
  /** The settings that the element has. */
  applied: Settings = {};
  #fields: Field[];
  #listeners: Listeners;
  #design: Design;
  #sample: Sample | undefined;
  #file: MarkerFile | undefined;
  /** Whether a map's view changes by the visitor's hand. Layout and typed settings change it too. */
  #isTouched = false;

  /** It takes the place of the preview before. */
  constructor(design: Design, fields: Field[], listeners: Listeners) {
    const element = document.createElement(`hud-${design.widget}`);
    [this.element, this.#design, this.#fields, this.#listeners] = [element, design, fields, listeners];
    element.addEventListener("hud-error", ({ detail }) => this.#blame(detail.message));
    // The first level may come before the caller has this preview.
    element.addEventListener("hud-level-change", () => queueMicrotask(listeners.alarmed));
    if (isGauge(element)) element.addEventListener("input", () => this.#noteMove({ target: String(element.target) }));
    if (element instanceof HudMinimapElement) this.#followGestures(element);
    this.show(design);
    frame.replaceChildren(element);
    fitter.disconnect();
    for (const each of [frame, element]) fitter.observe(each);
  }

  /** Applies the settings that differ from last time, so that the widget animates to them. */
  show(design: Design): void {
    const settings = standing(design.settings, (name) => this.problems.has(name));
    const changed = this.#fields.filter(({ name }) => settings[name] !== this.applied[name]);
    [this.#design, this.applied] = [design, settings];
    if (changed.length > 0) this.#isTouched = false;
    // Removals go first, since unsetting one of two names for a value unsets both.
    changed.sort((one, other) => Number(one.name in settings) - Number(other.name in settings));
    for (const field of changed) this.#apply(field, settings[field.name] ?? "");
    this.#checkRange();

    const file = settings.markers ? undefined : design.file;
    if (file && file !== this.#file && this.element instanceof HudMinimapElement) this.element.setMarkers(file.markers);
    this.#file = file;
    const isBare = file && !settings.background && !settings.tiles;
    if (this.element instanceof HudMinimapElement) showBackdrop(this.element, Boolean(isBare));
  }

  moveMarkers(): void {
    if (!(this.#sample && this.element instanceof HudMinimapElement)) return;
    this.#sample = moveSample(this.#sample);
    this.element.setMarkers(this.#sample);
  }

  #apply({ name, route }: Field, value: string): void {
    const { element } = this;
    if (route === "content") element.textContent = value;
    else if (route === "markers") this.#showSample(value).catch((error) => this.#report(name, reason(error)));
    else if (route === "property") this.#setProperty(name, value);
    else if (route === "style") this.#setStyle(name, value);
    else if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }

  /** A widget takes an empty range without complaint, because live data can pass through one. Here it is a slip. */
  #checkRange(): void {
    const { element } = this;
    if (!("min" in element && "max" in element) || element.min === null || element.min !== element.max) return;
    const name = Object.keys(this.applied).findLast((each) => each === "min" || each === "max") ?? "";
    this.problems.set(name, `min and max are both ${element.min}, so no value has a place on the scale`);
  }

  #setStyle(name: string, value: string): void {
    // The browser drops a bad declaration in silence. Hudlet itself reports a custom property that it can't read.
    const isValid = value === "" || CSS.supports(name, value);
    this.element.style.setProperty(name, isValid ? value : "");
    if (isValid) return;
    const advice = CSS.supports(name, `${value}px`) ? `. It needs a unit, as in ${value}px` : "";
    this.problems.set(name, `${name} can't be "${value}" in CSS${advice}`);
  }

  #setProperty(name: string, json: string): void {
    // A view keeps the parts that it isn't given, which a link wouldn't bring back.
    if (name === "view") Object.assign(this.element, { view: null });
    try {
      Object.assign(this.element, { [name]: JSON.parse(json || "null") });
    } catch {
      Object.assign(this.element, { [name]: null });
      this.problems.set(name, `${name} must be JSON here, with its names in double quotes`);
    }
  }

  async #showSample(name: string): Promise<void> {
    const sample = name ? await fetchJson<Sample>(batchPath(name)) : undefined;
    if (name !== (this.applied.markers ?? "") || !(this.element instanceof HudMinimapElement)) return;
    this.#sample = sample;
    if (this.#file) return;
    this.element.clearMarkers();
    if (sample) this.element.setMarkers(sample);
  }

  /** Lays an error on the first of the applied fields that it names. */
  #blame(message: string): void {
    const plain = (name: string) => name.replaceAll("-", "").toLowerCase();
    const byWord = new Map(Object.keys(this.applied).map((name) => [plain(name), name]));
    const named = message.match(/[\w-]+/g)?.find((word) => byWord.has(plain(word)));
    this.#report(byWord.get(plain(named ?? "")) ?? "", message);
  }

  #report(name: string, message: string): void {
    if (!this.element.isConnected) return;
    this.problems.set(name, message);
    if (READINGS.includes(name)) this.show(this.#design);
    this.#listeners.faulted();
  }

  #followGestures(map: HudMinimapElement): void {
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      const touch = () => {
        this.#isTouched = map.interactive;
      };
      map.addEventListener(type, touch, { passive: true, capture: true });
    }
    map.addEventListener("hud-view-change", ({ detail }) => {
      if (this.#isTouched) this.#noteMove({ view: viewText(detail) });
    });
  }

  #noteMove(changes: Settings): void {
    this.applied = { ...this.applied, ...changes };
    this.#listeners.moved(changes);
  }
}
