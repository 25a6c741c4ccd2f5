// A virtual table: only the rows in view exist, and their gauges share the stage's canvas. It is one stop for the Tab key.

import { create, find } from "../shell/dom.js";
import type { Train } from "./feed.js";
import { colorOf } from "./london.js";
import { TOP_SPEED } from "./railway.js";

/** In rem. */
const ROW_HEIGHT = 2.75;
/** The rows made beyond each edge, so that a scroll shows no gap. */
const SPARE_ROWS = 2;

interface Row {
  element: HTMLElement;
  button: HTMLElement;
  update(): void;
}

function createRow(train: Train, choose: () => void): Row {
  const speed = create("hud-bar", { label: "Speed", meter: true, max: TOP_SPEED, cap: "round", readout: true });
  const load = create("hud-ring", { label: "Load", meter: true, cap: "round", thresholds: "70% #f59e0b, 85% #ef4444" });
  const button = create("button", { type: "button" }, train.id, create("span", {}, train.route.line));
  const cells = [button, speed, load].map((content) => create("td", {}, content));
  const element = create("tr", { className: "row", onclick: choose }, ...cells);
  element.style.cssText = `height: ${ROW_HEIGHT}rem; --line-color: ${colorOf(train.route.line)}`;
  const update = () => {
    speed.value = Math.round(train.newest.speed);
    load.value = train.newest.load;
  };
  return { element, button, update };
}

export class Roster {
  #table = find("#table", HTMLElement);
  #scroller = find("#scroller", HTMLElement);
  #rows = new Map<Train, Row>();
  #trains: Train[] = [];
  /** The train whose row is the tab stop. That row exists even when it is out of view, so it can keep the focus. */
  #current: Train | undefined;
  #followed: unknown;
  #choose: (train: Train) => void;

  constructor(choose: (train: Train) => void) {
    this.#choose = choose;
    this.#scroller.addEventListener("scroll", () => this.#fill());
    this.#table.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => this.#fill()).observe(this.#scroller);
  }

  /** Every list must be in the fleet's order. Rows that stay keep their elements, and the list keeps its scroll. */
  show(trains: Train[], followed: unknown): void {
    const hadFocus = this.#table.contains(document.activeElement);
    if (!this.#current || !trains.includes(this.#current))
      this.#current = trains[Math.min(this.#currentIndex, trains.length - 1)];
    [this.#trains, this.#followed] = [trains, followed];
    this.#scroller.style.setProperty("--length", `${trains.length * ROW_HEIGHT}rem`);
    this.#table.ariaRowCount = String(trains.length + 1);
    this.#fill();
    if (hadFocus) (this.#currentRow?.button ?? this.#table).focus({ preventScroll: true });
  }

  /** Makes a train's row the tab stop, and scrolls the list, but not the page, until the row shows. */
  reveal(train: Train | undefined): void {
    if (!train || !this.#trains.includes(train)) return;
    this.#current = train;
    const [scroller, top] = [this.#scroller, this.#currentIndex * this.#rowPixels];
    scroller.scrollTop = Math.min(top, Math.max(scroller.scrollTop, top + this.#rowPixels - scroller.clientHeight));
    this.#fill();
  }

  focus(train: Train | undefined): void {
    this.reveal(train);
    this.#currentRow?.button.focus();
  }

  get #currentIndex(): number {
    return this.#current ? this.#trains.indexOf(this.#current) : 0;
  }

  get #currentRow(): Row | undefined {
    return this.#current && this.#rows.get(this.#current);
  }

  get #rowPixels(): number {
    return ROW_HEIGHT * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(this.#scroller.clientHeight / this.#rowPixels));
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    if (!(event.key in steps) || event.altKey) return;
    event.preventDefault();
    const index = this.#currentIndex + steps[event.key as keyof typeof steps];
    this.focus(this.#trains[Math.max(0, Math.min(index, this.#trains.length - 1))]);
  }

  #fill(): void {
    const [scroller, rowPixels] = [this.#scroller, this.#rowPixels];
    const first = Math.floor(scroller.scrollTop / rowPixels) - SPARE_ROWS;
    const end = Math.ceil((scroller.scrollTop + scroller.clientHeight) / rowPixels) + SPARE_ROWS;
    const wanted = new Map<Train, number>();
    for (const [index, train] of this.#trains.entries())
      if ((index >= first && index < end) || train === this.#current) wanted.set(train, index);
    for (const [train, { element }] of this.#rows) {
      if (wanted.has(train)) continue;
      element.remove();
      this.#rows.delete(train);
    }
    let before: HTMLElement | undefined;
    for (const [train, index] of wanted) {
      const row = this.#rows.get(train) ?? createRow(train, () => this.#click(train));
      const { element, button } = row;
      this.#rows.set(train, row);
      row.update();
      element.style.top = `${index * ROW_HEIGHT}rem`;
      element.ariaRowIndex = String(index + 2);
      element.ariaSelected = String(train.id === this.#followed);
      button.tabIndex = train === this.#current ? 0 : -1;
      // Rows keep their order in the document, for screen readers.
      if (!element.isConnected) scroller.insertBefore(element, before ? before.nextSibling : scroller.firstChild);
      before = element;
    }
  }

  #click(train: Train): void {
    this.focus(train);
    this.#choose(train);
  }
}
