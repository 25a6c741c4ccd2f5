import { isInstance } from "../runtime/realm.js";
import { Backoff, StatusError } from "../runtime/retries.js";

/** The widget that a file is loaded for. */
export interface FileOwner {
  readonly isMounted: boolean;
  /** Has the option count as changed when it is next set, even to the same value. */
  forgetOption(name: string): void;
  waitFor(load: Promise<unknown>): void;
  report(error: unknown): void;
}

/** Whether an image comes from a server. The browser doesn't say why an image failed, so every such failure is retried. */
export function isRemote(source: unknown): boolean {
  return (typeof source === "string" || isInstance(source, "URL")) && !/^(data|blob):/.test(String(source));
}

/** Whether a server said that a file is missing or forbidden. The statuses 408 and 429 ask for a later try. */
export function isRefusal(error: unknown): boolean {
  return error instanceof StatusError && error.status < 500 && error.status !== 408 && error.status !== 429;
}

const FIRST_RETRY_MS = 2000;

/** Loads a file for a widget. After a failure it reports one error, and goes on trying in the background. */
export class Reload {
  #widget: FileOwner;
  #name: string;
  #backoff = new Backoff(FIRST_RETRY_MS);
  #load: unknown;

  /** `name` is the option that gives the file, if an option does. */
  constructor(widget: FileOwner, name: string) {
    this.#widget = widget;
    this.#name = name;
  }

  /** The result and `settled` wait only for the first call of `load`. `mayPass` says whether its last failure is worth a retry. */
  start(load: () => Promise<void>, mayPass: () => boolean): Promise<void> {
    this.stop();
    this.#load = load;
    const widget = this.#widget;
    const attempt = (isFirst: boolean): Promise<void> =>
      load().catch((error) => {
        if (load !== this.#load) return;
        if (isFirst) widget.report(error);
        widget.forgetOption(this.#name);
        if (mayPass()) this.#backoff.schedule(() => widget.isMounted && attempt(false));
      });
    const first = attempt(true);
    widget.waitFor(first);
    return first;
  }

  stop(): void {
    this.#load = undefined;
    this.#backoff.reset();
  }
}
