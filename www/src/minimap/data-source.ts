// Loads the GeoJSON that `src` names.

import { isInstance } from "../runtime/realm.js";
import type { ImageOwner } from "../widget/image-slot.js";
import { describe, type Option, text } from "../widget/options.js";

export function url(): Option<string, string, string | URL> {
  return {
    ...text(),
    parse: (input, name) => (isInstance(input, "URL") ? input.href : text().parse(input, name).trim()),
  };
}

export class DataSource {
  #widget: ImageOwner;
  #show: (data: unknown) => void;
  #loading: AbortController | undefined;
  #isShown = false;

  constructor(widget: ImageOwner, show: (data: unknown) => void) {
    this.#widget = widget;
    this.#show = show;
  }

  /** The old data shows until the new has loaded, and stays if that fails. No address takes away what one loaded. */
  load(address: string): void {
    this.#loading?.abort();
    if (!address) return void (this.#isShown && this.#show(null));
    this.#loading = new AbortController();
    this.#widget.waitFor(this.#fetch(address, this.#loading.signal));
  }

  /** Other data has been given, which a load that is under way mustn't replace. */
  supersede(): void {
    this.#loading?.abort();
    this.#isShown = false;
  }

  async #fetch(address: string, signal: AbortSignal): Promise<void> {
    try {
      const response = await fetch(address, { signal });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const data: unknown = await response.json();
      signal.throwIfAborted();
      this.#loading = undefined;
      this.#show(data);
      this.#isShown = true;
    } catch (cause) {
      const message = `src ${describe(address)} could not be loaded: ${(cause as Error).message}`;
      if (!signal.aborted) this.#widget.report(new Error(message, { cause }));
    }
  }
}
