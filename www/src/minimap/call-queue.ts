import type { WasmInstance } from "../runtime/wasm-instance.js";

/** Writes messages about the map whose index in the wasm is `id`. */
export type Call = (wasm: WasmInstance, id: number) => void;

/**
 * Calls that wait for the next frame, or for the wasm to load. Each call has a kind, and must overwrite everything that
 * an earlier call of that kind did. The earlier call is dropped, so the queue stays short under any feed.
 */
export class CallQueue {
  #calls = new Map<string, Call>();

  add(kind: string, call: Call): void {
    this.#calls.delete(kind);
    this.#calls.set(kind, call);
  }

  /** Keeps the calls that are waiting now, until this is next called. Use it before a call that depends on them. */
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
