import type { MapView } from "./types.js";

/** Turns changes of the view that are made together into one notification, or none if they cancel out. */
export class ViewNotifier {
  #read: () => MapView | null;
  #notify: (view: MapView) => void;
  #lastView = "";
  #isScheduled = false;

  constructor(read: () => MapView | null, notify: (view: MapView) => void) {
    this.#read = read;
    this.#notify = notify;
  }

  schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      const [view, before] = [this.#read(), this.#lastView];
      this.#lastView = JSON.stringify(view);
      if (view && this.#lastView !== before) this.#notify(view);
    });
  }
}
