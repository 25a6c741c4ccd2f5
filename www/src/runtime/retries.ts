// Time limits and retries, so that no promise hangs and a page that nobody tends heals by itself.

/** In milliseconds: how long a server may stay silent. */
const SILENCE_MS = 30_000;
const NO_ANSWER = "the server didn't answer";
const LONGEST_WAIT_MS = 30_000;

/** Rejects with `message` if `work` takes longer than `limit` milliseconds. The work itself goes on. */
export function inTime<Result>(work: Promise<Result>, limit = SILENCE_MS, message = NO_ANSWER): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(message)), limit);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The server refused a request. */
export class StatusError extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`the server answered ${status}`);
    this.status = status;
  }
}

/** Fetches a file and gives what `read` makes of it. A large file may take any time, as long as bytes keep coming. */
export async function download<Result>(
  url: string | URL,
  read: (response: Response) => Promise<Result>,
  { request = new AbortController(), cache = "default" as RequestCache } = {},
): Promise<Result> {
  const watch = async (copy?: ReadableStreamDefaultReader) => {
    while (copy && !(await inTime(copy.read())).done);
  };
  try {
    const response = await inTime(fetch(url, { signal: request.signal, cache }));
    if (!response.ok) throw new StatusError(response.status);
    // `read` gets the response itself, since a browser keeps compiled wasm only for one that came from `fetch`.
    return (await Promise.all([watch(response.clone().body?.getReader()), read(response)]))[1];
  } catch (error) {
    request.abort();
    throw error;
  }
}

/** Waits twice as long before each retry, and stops waiting when the network comes back. */
export class Backoff {
  #first: number;
  #last = 0;
  #cancel: (() => void) | undefined;

  /** `first` is the first wait, in milliseconds. */
  constructor(first: number) {
    this.#first = first;
  }

  /** Replaces any retry that is waiting. */
  schedule(retry: () => void): void {
    this.#cancel?.();
    this.#last = Math.min(2 * this.#last || this.#first, LONGEST_WAIT_MS);
    const run = () => {
      this.#cancel?.();
      retry();
    };
    const timer = setTimeout(run, this.#last);
    // A retry mustn't keep Node running, as it would after a test under jsdom.
    (timer as { unref?(): void }).unref?.();
    globalThis.addEventListener?.("online", run);
    this.#cancel = () => {
      this.#cancel = undefined;
      clearTimeout(timer);
      globalThis.removeEventListener?.("online", run);
    };
  }

  /** Cancels the retry, and makes the next wait the shortest again. */
  reset(): void {
    this.#cancel?.();
    this.#last = 0;
  }
}
