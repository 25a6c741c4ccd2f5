// A gauge that gets a new value in every frame joins its target's stream, and leaves the lists that a frame walks.
// A value is then one number in an array, and all cross to the wasm in one message. Any other change, or a frame
// with no value, sends the gauge back the ordinary way, which settles it.

import type { Runtime } from "../runtime/runtime.js";
import { type Settleable, SyncTurns } from "../runtime/settle-queue.js";
import type { Active, Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { streamProgress } from "./messages.js";

export interface StreamMember {
  readonly id: number;
  /** Its index in the stream's arrays. */
  slot: number;
  syncDom(): void;
  leaveStream(): void;
}

const streams = new WeakMap<Target, Stream>();

export class Stream implements Active, Settleable {
  readonly target: Target;
  #runtime: Runtime;
  #members: StreamMember[] = [];
  #ids: number[] = [];
  /** NaN for a member that has had no value since the last frame. */
  #shares: number[] = [];
  #turns = new SyncTurns();
  #isActive = false;
  #isQueued = false;
  #wasDrawn = false;

  private constructor(runtime: Runtime, target: Target) {
    this.#runtime = runtime;
    this.target = target;
  }

  static of(runtime: Runtime, target: Target): Stream {
    const stream = streams.get(target) ?? new Stream(runtime, target);
    streams.set(target, stream);
    return stream;
  }

  add(member: StreamMember): void {
    member.slot = this.#members.push(member) - 1;
    this.#ids.push(member.id);
    this.#shares.push(Number.NaN);
    if (!this.#isActive) this.target.activate(this);
    this.#isActive = true;
    if (!this.#isQueued) this.#runtime.scheduleSettling(this);
    this.#isQueued = true;
  }

  remove({ slot }: StreamMember): void {
    const [last, id, share] = [this.#members.pop(), this.#ids.pop(), this.#shares.pop()];
    if (!last || slot === this.#members.length) return;
    [this.#members[slot], this.#ids[slot], this.#shares[slot]] = [last, id as number, share as number];
    last.slot = slot;
  }

  write(slot: number, share: number): void {
    this.#shares[slot] = share;
    this.target.invalidate();
  }

  flush(wasm: WasmInstance): void {
    this.#dismiss((share) => Number.isNaN(share));
    streamProgress(wasm.commands, 0, { widgets: this.#ids, progress: this.#shares });
    this.#shares.fill(Number.NaN);
  }

  drawn(): boolean {
    this.#wasDrawn = true;
    this.#isActive = this.#members.length > 0;
    return this.#isActive;
  }

  settle(): boolean {
    // A hidden page or a paused hud isn't drawn.
    if (!this.#wasDrawn) this.#dismiss(() => true);
    this.#wasDrawn = false;
    const [from, to] = this.#turns.next(this.#members.length, this.#runtime.page.now());
    for (const member of this.#members.slice(from, to)) member.syncDom();
    this.#isQueued = this.#members.length > 0;
    return !this.#isQueued;
  }

  #dismiss(leaves: (share: number) => boolean): void {
    for (let slot = this.#members.length - 1; slot >= 0; slot--)
      if (leaves(this.#shares[slot] as number)) this.#members[slot]?.leaveStream();
  }
}
