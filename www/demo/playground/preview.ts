// The widget on show. It is set up through attributes, properties and styles, as the copied code sets it up.

import { HudCounterElement, HudMinimapElement, HudRingElement, type MarkerBatch } from "hudlet";
import { fetchJson } from "../shell/data.js";
import { reason } from "../shell/errors.js";
import type { Field, WidgetName } from "./fields.js";
import type { Settings } from "./link.js";
import { batchUrl } from "./snippets.js";

interface Sample {
  x: number[];
  y: number[];
  rotation?: number[];
}

export class Preview {
  readonly element: HTMLElement;
  #report: (problem: string) => void;
  #applied: Settings = {};
  #sample: Sample | undefined;

  constructor(widget: WidgetName, report: (problem: string) => void) {
    this.element = document.createElement(`hud-${widget}`);
    this.#report = report;
    this.element.addEventListener("hud-error", ({ detail }) => report(detail.message));
  }

  /** Applies the settings that differ from last time, so that the widget animates to them. */
  show(settings: Settings, fields: Field[]): void {
    const changed = fields.filter(({ name }) => settings[name] !== this.#applied[name]);
    this.#applied = settings;
    // Removals go first, since unsetting one of two names for a value unsets both.
    for (const field of changed.toSorted(
      (one, other) => Number(one.name in settings) - Number(other.name in settings),
    )) {
      this.#apply(field, settings[field.name] ?? "");
    }
  }

  /** Throws if the map refuses the batch. */
  showFile(batch: MarkerBatch): HudMinimapElement | undefined {
    if (!(this.element instanceof HudMinimapElement)) return undefined;
    this.element.setMarkers(batch);
    this.#sample = undefined;
    delete this.#applied.markers;
    return this.element;
  }

  /** Moves a map's markers, or gives the settings with which any other widget shows a new value. */
  vary(): Settings {
    const { element } = this;
    const tidy = (value: number) => Number(value.toPrecision(2));
    if (element instanceof HudRingElement) {
      if (element.stack?.length) {
        const most = (element.max - element.min) / element.stack.length;
        const parts = element.stack.map((part) => ({ ...part, value: tidy(most * (0.3 + 0.7 * Math.random())) }));
        return { stack: JSON.stringify(parts) };
      }
      const share = ((element.progress ?? 0) + 0.25 + 0.5 * Math.random()) % (element.laps ? 2 : 1);
      return { value: String(tidy(element.min + share * (element.max - element.min))) };
    }
    if (element instanceof HudCounterElement) {
      const amount = Number(element.value) || 0;
      const step = Math.max(10, Math.abs(amount) / 40) * (0.2 + Math.random());
      return { value: (amount + step).toFixed(Number.isInteger(amount) ? 0 : 1) };
    }
    if (element instanceof HudMinimapElement && this.#sample) {
      const { x, y, rotation } = this.#sample;
      const headings = x.map((_, index) => ((rotation?.[index] ?? Math.random() * 360) * Math.PI) / 180);
      this.#sample.x = x.map((east, index) => east + 1.3 * Math.sin(headings[index] ?? 0));
      this.#sample.y = y.map((north, index) => north + Math.cos(headings[index] ?? 0));
      element.setMarkers(this.#sample);
    }
    return {};
  }

  #apply({ name, route }: Field, value: string): void {
    const { element } = this;
    if (route === "content") element.textContent = value;
    else if (route === "markers") this.#showSample(value).catch((error) => this.#report(reason(error)));
    else if (route === "property") this.#setProperty(name, value);
    else if (route === "style") element.style.setProperty(name, value);
    else if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }

  #setProperty(name: string, json: string): void {
    try {
      const value = JSON.parse(json || "null");
      // A view keeps the parts that it isn't given, which a link wouldn't bring back.
      if (name === "view") Object.assign(this.element, { view: null });
      Object.assign(this.element, { [name]: value });
    } catch {
      this.#report(`${name} must be JSON here, with its names in double quotes`);
    }
  }

  async #showSample(name: string): Promise<void> {
    const sample = name ? await fetchJson<Sample>(batchUrl(name)) : undefined;
    const isStillWanted = name === (this.#applied.markers ?? "");
    if (!isStillWanted || !(this.element instanceof HudMinimapElement)) return;
    this.#sample = sample;
    this.element.clearMarkers();
    if (sample) this.element.setMarkers(sample);
  }
}
