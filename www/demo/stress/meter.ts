import { stats } from "hudlet";
import { BACKEND_NAMES } from "../shell/backend.js";
import { find } from "../shell/dom.js";

const WINDOW_MILLISECONDS = 500;
const HISTORY_LENGTH = 60;

function write(selector: string, text: string): void {
  find(selector, HTMLElement).textContent = text;
}

export function showStats(): void {
  const { backend, drawCalls, gpuBytes } = stats();
  write("#in-use", BACKEND_NAMES[backend]);
  write("#draw-calls", String(drawCalls));
  write("#memory", `${(gpuBytes / 1e6).toFixed(1)} MB`);
}

/** Shows the time between frames. It is plain DOM, so it adds nothing to what it measures. */
export class Meter {
  #history: number[] = [];
  #frames = 0;
  #total = 0;
  /** The frame after a reset holds the work of changing the settings. */
  #isWarm = false;

  /** Forgets the times so far, which were of other work, or of none. */
  reset(): void {
    [this.#history, this.#frames, this.#total, this.#isWarm] = [[], 0, 0, false];
    write("#frame-time", "–");
    write("#frame-rate", "");
    find("#history", SVGPolygonElement).removeAttribute("points");
  }

  add(milliseconds: number): void {
    if (!this.#isWarm) {
      this.#isWarm = true;
      return;
    }
    this.#frames++;
    this.#total += milliseconds;
    if (this.#total < WINDOW_MILLISECONDS) return;
    const mean = this.#total / this.#frames;
    [this.#frames, this.#total] = [0, 0];
    this.#history = [mean, ...this.#history].slice(0, HISTORY_LENGTH);
    write("#frame-time", mean.toFixed(1));
    write("#frame-rate", `${(1000 / mean).toFixed(mean > 100 ? 1 : 0)} fps`);
    showStats();

    const [top, right] = [Math.max(40, ...this.#history), HISTORY_LENGTH - 1];
    const line = this.#history.map((time, age) => `${right - age},${100 - (100 * time) / top}`);
    const points = [`${right},100`, ...line, `${right + 1 - line.length},100`];
    find("#history", SVGPolygonElement).setAttribute("points", points.join(" "));
  }
}
