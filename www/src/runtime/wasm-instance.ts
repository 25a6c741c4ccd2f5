import type { Engine } from "#webgpu";
import { Commands, Op } from "./commands.js";
import { Ids } from "./ids.js";

/** One wasm instance, and the commands that wait to cross to it. */
export class WasmInstance {
  readonly engine: Engine;
  readonly memory: WebAssembly.Memory;
  readonly commands = new Commands();
  /** Each widget's `Activity`, by id. */
  activities = new Uint8Array(64);
  /** After a panic, its memory can't be trusted. */
  broken = false;
  #ids = new Ids();
  #imageIds = new Ids();
  #staleImages: number[] = [];
  // A query gives an id even to a widget that is not mounted, so only garbage collection can free that id.
  #forgotten = new FinalizationRegistry<number>((id) => this.#remove(id));

  constructor(engine: Engine, memory: WebAssembly.Memory) {
    this.engine = engine;
    this.memory = memory;
  }

  add(widget: object, kind: number): number {
    const id = this.#ids.take();
    if (id >= this.activities.length) {
      const grown = new Uint8Array(id * 2);
      grown.set(this.activities);
      this.activities = grown;
    }
    this.commands.number(Op.create).number(id).number(kind);
    this.#forgotten.register(widget, id, widget);
    return id;
  }

  remove(widget: object, id: number): void {
    this.#forgotten.unregister(widget);
    this.#remove(id);
  }

  #remove(id: number): void {
    this.commands.number(Op.remove).number(id);
    this.#ids.release(id);
  }

  addImage({ width, height, data }: ImageData): number {
    const id = this.#imageIds.take();
    this.engine.set_image(id, width, height, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return id;
  }

  /** Frees the id after the waiting commands have run. A widget that uses the image keeps its pixels. */
  removeImage(id: number): void {
    this.#staleImages.push(id);
  }

  /** Carries out the waiting commands, and returns the number of draw calls. */
  run(now: number): number {
    if (this.broken) {
      this.commands.take();
      return 0;
    }
    const drawCalls = this.commands.isEmpty ? 0 : this.engine.run(this.commands.take(), now, this.activities);
    if (this.#staleImages.length > 0) {
      for (const id of this.#staleImages.splice(0)) {
        this.engine.set_image(id, 0, 0, new Uint8Array());
        this.#imageIds.release(id);
      }
      this.engine.run(this.commands.take(), now, this.activities);
    }
    return drawCalls;
  }
}
