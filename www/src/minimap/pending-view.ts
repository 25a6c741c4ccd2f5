// What has been asked of the view and has yet to reach the wasm, which does the geometry.

import type { Commands } from "../runtime/commands.js";
import { checkOptions, parseNumber } from "../widget/options.js";
import { Message } from "./protocol.js";

const VIEW_FIELDS = ["x", "y", "zoom", "rotation"] as const;
const MAX_PINGS = 32;
const PING_MS = 1400;

export class PendingView {
  following: { key: number; rotate: boolean } | undefined;
  /** By `VIEW_FIELDS`. NaN leaves a part as it is. */
  #view = VIEW_FIELDS.map(() => Number.NaN);
  #fits = false;
  #resets = false;
  #savedFit: number[] = [];
  #pings: { x: number; y: number; color: number | undefined; at: number }[] = [];

  setView(input: unknown): void {
    const given = checkOptions(input, "view", "{ x, y, zoom, rotation }");
    const view = VIEW_FIELDS.map((part) => parseNumber(given[part], part));
    if ((view[2] as number) <= 0) throw new RangeError(`zoom must be above 0, not ${view[2]}`);
    if (!view.slice(0, 2).every(Number.isNaN)) this.following = undefined;
    this.#view = this.#over(view, this.#view);
  }

  reset(): void {
    this.#resets = true;
    this.#view.fill(Number.NaN);
    this.following = undefined;
  }

  fit(): void {
    this.#fits = true;
    this.#view.fill(Number.NaN, 0, 3);
    this.following = undefined;
  }

  ping(x: number, y: number, color: number | undefined): void {
    if (this.#pings.push({ x, y, color, at: performance.now() }) > MAX_PINGS) this.#pings.shift();
  }

  /** Takes the answer to `Question.viewState` from a wasm instance that the map is leaving. */
  save(answer: number[]): void {
    this.#savedFit = answer.slice(4);
    if (!this.#fits && !this.#resets) this.#view = this.#over(this.#view, answer);
  }

  write(message: (tag: number) => Commands): void {
    const send = (tag: number, numbers: readonly number[]) =>
      numbers.reduce((commands, number) => commands.number(number), message(tag));
    if (this.#savedFit.length > 0) send(Message.restoreFit, this.#savedFit.splice(0));
    if (this.#resets) message(Message.resetView);
    if (this.#fits) message(Message.fit);
    this.#fits = this.#resets = false;
    send(Message.view, this.#view);
    this.#view.fill(Number.NaN);
    const { following } = this;
    send(Message.follow, following ? [1, following.key, Number(following.rotate)] : [0]);
    for (const { x, y, color, at } of this.#pings.splice(0)) {
      if (performance.now() - at < PING_MS) send(Message.ping, color === undefined ? [x, y, 0] : [x, y, 1, color]);
    }
  }

  #over(newer: readonly number[], older: readonly number[]): number[] {
    return newer.map((part, index) => (Number.isNaN(part) ? (older[index] ?? part) : part));
  }
}
