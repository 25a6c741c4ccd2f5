import type { MapView } from "../messages.js";

/** Turns changes of the view that are made together into one notification, or none if they cancel out. */
export class ViewNotifier {
  #read: () => { view: MapView | null };
  #notify: (view: MapView) => void;
  #lastState = "";
  #isScheduled = false;

  /** `read` gives the view, and whatever else decides where the world is drawn. */
  constructor(read: () => { view: MapView | null }, notify: (view: MapView) => void) {
    this.#read = read;
    this.#notify = notify;
  }

  schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      const [state, before] = [this.#read(), this.#lastState];
      this.#lastState = JSON.stringify(state);
      if (state.view && this.#lastState !== before) this.#notify(state.view);
    });
  }
}
