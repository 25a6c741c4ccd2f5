import type { Engine } from "#webgpu";
import type { Clock } from "./clock.js";
import { Commands } from "./commands.js";
import { Ids } from "./ids.js";
import { createWidget, removeWidget, type WidgetKind } from "./messages.js";

/** One wasm instance, and the commands that wait to cross to it. */
export class WasmInstance {
  readonly engine: Engine;
  readonly memory: WebAssembly.Memory;
  readonly commands: Commands = new Commands((numbers, arrays) => this.engine.run(numbers, this.#now, arrays));
  /** After a trap the wasm's memory can't be trusted. The wasm is never called again, and every call gives 0. */
  broken = false;
  /** Hears of the trap, whoever the caller was. */
  onTrap: ((cause: unknown) => void) | undefined;
  #now = 0;
  #clock: Clock | undefined;
  #ids = new Ids();
  #imageIds = new Ids();
  #staleImages: number[] = [];
  // A query gives an id even to a widget that is not mounted, so only garbage collection can free that id.
  #forgotten = new FinalizationRegistry<number>((id) => this.#remove(id));

  constructor(engine: Engine, memory: WebAssembly.Memory) {
    this.engine = this.#guarded(engine);
    this.memory = memory;
  }

  trapped(cause: unknown): void {
    this.broken = true;
    this.onTrap?.(cause);
  }

  /** Any exception that unwinds the wasm leaves it half-way through a change, so each counts as a trap. */
  #guarded(engine: Engine): Engine {
    const methods = engine as unknown as Record<string, (...parameters: unknown[]) => unknown>;
    const guard =
      (name: string) =>
      (...parameters: unknown[]) => {
        try {
          return this.broken ? 0 : methods[name]?.(...parameters);
        } catch (cause) {
          this.trapped(cause);
          return 0;
        }
      };
    const names = [...Object.keys(engine), ...Object.getOwnPropertyNames(Object.getPrototypeOf(engine))];
    return Object.fromEntries(names.map((name) => [name, guard(name)])) as unknown as Engine;
  }

  add(widget: object, kind: WidgetKind): number {
    const id = this.#ids.take();
    createWidget(this.commands, id, { kind });
    this.#forgotten.register(widget, id, widget);
    return id;
  }

  remove(widget: object, id: number): void {
    this.#forgotten.unregister(widget);
    this.#remove(id);
  }

  #remove(id: number): void {
    removeWidget(this.commands, id);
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

  /**
   * Call this before writing for a widget. It first carries out any messages that were written on another clock, at
   * that clock's time.
   */
  useClock(clock: Clock): void {
    if (clock !== this.#clock && !this.commands.isEmpty) this.run(this.#now);
    this.#clock = clock;
  }

  /** Carries out the waiting commands at this time, which later queries are answered for too. */
  run(now: number): void {
    const isLater = now !== this.#now;
    this.#now = now;
    if (isLater || !this.commands.isEmpty) this.commands.run();
    if (this.#staleImages.length === 0) return;
    for (const id of this.#staleImages.splice(0)) {
      this.engine.set_image(id, 0, 0, new Uint8Array());
      this.#imageIds.release(id);
    }
    // A run ends by freeing the textures of dropped images.
    this.commands.run();
  }
}
