import type { WasmInstance } from "../runtime/wasm-instance.js";

/** Writes messages about the map whose index in the wasm is `id`. */
export type Call = (wasm: WasmInstance, id: number) => void;

/**
 * Calls that wait for the next frame, or for the wasm to load. Each call has a kind, and must overwrite everything that
 * an earlier call of that kind did. The earlier call is dropped, so the queue stays short however fast calls come.
 */
export class CallQueue {
  #calls = new Map<string, Call>();

  add(kind: string, call: Call): void {
    this.#calls.delete(kind);
    this.#calls.set(kind, call);
  }

  /**
   * Stops `add` from dropping the calls that are waiting now. Use it before adding a call that depends on their results.
   * Only the newest protected call of each kind is kept, so that the queue still stays short.
   */
  protect(): void {
    for (const [kind, call] of [...this.#calls]) {
      this.#calls.delete(kind);
      this.add(kind.replace(/^(protected )?/, "protected "), call);
    }
  }

  /** Makes the calls in order, and empties the queue. */
  replay(wasm: WasmInstance, id: number): void {
    for (const call of this.#calls.values()) call(wasm, id);
    this.#calls.clear();
  }
}
