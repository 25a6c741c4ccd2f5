// A virtual table: only the rows in view exist, and their gauges share the stage's canvas.

import { create, find } from "../shell/dom.js";
import { colorOf, TOP_SPEED, type Train } from "./trains.js";

/** In rem. */
const ROW_HEIGHT = 2.75;
/** The rows made beyond each edge, so that Tab has one to go to. */
const SPARE_ROWS = 3;

interface Row {
  element: HTMLElement;
  update(): void;
}

function createRow(train: Train, index: number, choose: (train: Train) => void): Row {
  const speed = create("hud-bar", { label: "Speed", meter: true, max: TOP_SPEED, cap: "round", readout: true });
  const load = create("hud-ring", { label: "Load", meter: true, cap: "round", thresholds: "70% #f59e0b, 85% #ef4444" });
  const name = create("button", { type: "button" }, train.id, create("span", {}, train.line));
  const element = create(
    "tr",
    { className: "row", ariaRowIndex: String(index + 2), onclick: () => choose(train) },
    ...[name, speed, load].map((content) => create("td", {}, content)),
  );
  element.style.cssText = `top: ${index * ROW_HEIGHT}rem; height: ${ROW_HEIGHT}rem; --line-color: ${colorOf(train.line)}`;
  const update = () => {
    speed.value = train.speed;
    load.value = train.load;
  };
  update();
  return { element, update };
}

export class Roster {
  #scroller = find("#scroller", HTMLElement);
  #rows = new Map<number, Row>();
  #trains: Train[] = [];
  #choose: (train: Train) => void;

  constructor(choose: (train: Train) => void) {
    this.#choose = choose;
    this.#scroller.addEventListener("scroll", () => this.#fill());
    new ResizeObserver(() => this.#fill()).observe(this.#scroller);
  }

  list(trains: Train[]): void {
    this.#trains = trains;
    this.#rows.clear();
    this.#scroller.replaceChildren();
    this.#scroller.style.setProperty("--length", `${trains.length * ROW_HEIGHT}rem`);
    this.#scroller.scrollTop = 0;
    find("#table", HTMLElement).ariaRowCount = String(trains.length + 1);
    this.#fill();
  }

  update(): void {
    for (const { update } of this.#rows.values()) update();
  }

  #fill(): void {
    const scroller = this.#scroller;
    const rowPixels = ROW_HEIGHT * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const first = Math.max(0, Math.floor(scroller.scrollTop / rowPixels) - SPARE_ROWS);
    const end = Math.ceil((scroller.scrollTop + scroller.clientHeight) / rowPixels) + SPARE_ROWS;
    for (const [index, { element }] of this.#rows) {
      if (index >= first && index < end) continue;
      element.remove();
      this.#rows.delete(index);
    }
    let before: HTMLElement | undefined;
    for (const [step, train] of this.#trains.slice(first, end).entries()) {
      const row = this.#rows.get(first + step) ?? createRow(train, first + step, this.#choose);
      this.#rows.set(first + step, row);
      // Rows keep their order in the document, for Tab and for screen readers.
      if (!row.element.isConnected)
        scroller.insertBefore(row.element, before ? before.nextSibling : scroller.firstChild);
      before = row.element;
    }
  }
}
