// A row of techniques under one set of sliders, with one magnifier for all of them.

import { create } from "../shell/dom.js";
import { type Point, Specimen } from "./specimen.js";
import type { Lab, Picture } from "./wasm.js";

interface Slider {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** From the slider's position to the quantity. */
  scale?: (position: number) => number;
  unit?: string;
}

export interface Exhibit {
  id: string;
  title: string;
  about: string;
  sliders: Slider[];
  /** Whether the wireframe starts on. Without it, there is no switch. */
  wireframe?: boolean;
  /** A line about each, by name. */
  techniques: Record<string, string>;
  errorNames?: string[];
  /** In pixels: the pictures' size, the magnifier's, and where the magnifier starts. */
  size: Point;
  lens: Point;
  focus: Point;
  /** One result for each technique, given the sliders' quantities. */
  draw(lab: Lab, techniques: string[], ...values: number[]): Promise<(Picture | HTMLElement)[]>;
}

const ARROWS: Record<string, Point> = { ArrowLeft: [-4, 0], ArrowRight: [4, 0], ArrowUp: [0, -4], ArrowDown: [0, 4] };

function sliderControl({ label, min, max, step, value, scale = (position) => position, unit = "" }: Slider) {
  const input = create("input", { type: "range", min: `${min}`, max: `${max}`, step: `${step}`, value: `${value}` });
  const reading = create("span", { className: "reading", ariaHidden: "true" });
  const read = () => {
    const quantity = scale(input.valueAsNumber);
    reading.textContent = input.ariaValueText = quantity.toLocaleString("en") + unit;
    return quantity;
  };
  return { element: create("label", {}, label, input, reading), read };
}

export function showExhibit(exhibit: Exhibit, lab: Lab, onError: (error: unknown) => void): HTMLElement {
  const { id, size, lens, techniques, errorNames = [] } = exhibit;
  const specimens = Object.entries(techniques).map(([name, about]) => new Specimen(name, about, size, lens));
  const grid = create(
    "div",
    { className: "specimens", tabIndex: 0, role: "group", ariaLabel: "Pictures. The arrow keys move the magnifier" },
    ...specimens.map(({ element }) => element),
  );

  let focus = exhibit.focus;
  const magnify = (point: Point) => {
    const within = (axis: 0 | 1) => Math.max(0, Math.min(size[axis] - lens[axis], Math.round(point[axis])));
    focus = [within(0), within(1)];
    for (const specimen of specimens) specimen.magnify(focus);
  };
  for (const { view } of specimens) {
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const { x, y, width } = view.getBoundingClientRect();
      const scale = size[0] / width;
      magnify([(clientX - x) * scale - lens[0] / 2, (clientY - y) * scale - lens[1] / 2]);
    };
    view.addEventListener("pointermove", follow);
    view.addEventListener("pointerdown", follow);
  }
  grid.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    magnify([focus[0] + step[0], focus[1] + step[1]]);
  });

  const sliders = exhibit.sliders.map(sliderControl);
  let wanted: number[] = [];
  const redraw = async () => {
    wanted = sliders.map(({ read }) => read());
    // A drawing that is under way goes on to the latest values.
    if (grid.ariaBusy === "true") return;
    grid.ariaBusy = "true";
    try {
      for (let drawn: number[] = []; drawn !== wanted; magnify(focus)) {
        drawn = wanted;
        for (const [index, result] of (await exhibit.draw(lab, Object.keys(techniques), ...drawn)).entries()) {
          if (result instanceof HTMLElement) specimens[index]?.showElements(result);
          else specimens[index]?.show(result, errorNames);
        }
      }
    } catch (error) {
      onError(error);
    }
    grid.ariaBusy = "false";
  };
  for (const { element } of sliders) element.addEventListener("input", redraw);
  void redraw();

  const controls = create("div", { className: "controls" }, ...sliders.map(({ element }) => element));
  if (exhibit.wireframe !== undefined) {
    const toggle = create("input", { type: "checkbox", className: "switch", checked: exhibit.wireframe });
    controls.append(create("label", {}, toggle, "Wireframe"));
  }
  const heading = create("header", {}, create("h2", {}, exhibit.title), create("p", {}, exhibit.about));
  return create("section", { id, className: "exhibit" }, heading, controls, grid);
}
