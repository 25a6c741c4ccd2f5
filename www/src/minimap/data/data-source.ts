// Loads the GeoJSON that `src` names.

import { isInstance } from "../../runtime/realm.js";
import { download } from "../../runtime/retries.js";
import { describe, type Option, text } from "../../widget/options.js";
import { type FileOwner, isRefusal, Reload } from "../../widget/reload.js";

export function url(): Option<string, string, string | URL> {
  return {
    ...text(),
    parse: (input, name) => (isInstance(input, "URL") ? input.href : text().parse(input, name).trim()),
  };
}

export class DataSource {
  #show: (data: unknown) => void;
  #reload: Reload;
  #request: AbortController | undefined;
  #isShown = false;

  constructor(widget: FileOwner, show: (data: unknown) => void) {
    this.#show = show;
    this.#reload = new Reload(widget, "src");
  }

  /** The old data stay until the new data have loaded. An empty address clears the data that an address loaded. */
  load(address: string): void {
    this.#stop();
    if (!address) return void (this.#isShown && this.#show(null));
    let mayPass = false;
    const load = async () => {
      const request = new AbortController();
      this.#request = request;
      let json: string | undefined;
      try {
        json = await download(address, (response) => response.text(), { request });
        if (request.signal.aborted) return;
        this.#show(JSON.parse(json));
        this.#isShown = true;
      } catch (cause) {
        // A file that is missing, forbidden or invalid would only fail again.
        mayPass = json === undefined && !isRefusal(cause);
        throw new Error(`src ${describe(address)} could not be loaded: ${(cause as Error).message}`, { cause });
      }
    };
    void this.#reload.start(load, () => mayPass);
  }

  /** Call this when the page gives data directly, so that a load that is under way doesn't replace them. */
  supersede(): void {
    this.#stop();
    this.#isShown = false;
  }

  #stop(): void {
    this.#reload.stop();
    this.#request?.abort();
  }
}
