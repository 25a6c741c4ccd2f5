// A widget is built in three steps, each a class with one job: `DrawableWidget`, `SettlingWidget`
// and `Widget`. They inherit rather than hold one another, so that a feed touches one object a widget.

import { joinScene, leaveScene, placeWidget, type WidgetKind } from "../runtime/messages.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Drawable, Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { WidgetHost } from "./host.js";
import { type Placement, samePlacement } from "./placement.js";

/** Bits for what has yet to be sent to the wasm. Each kind of widget numbers its own from `Changed.first`. */
export const Changed = { placement: 1, scene: 2, css: 4, first: 8, everything: -1 } as const;

/** Keeps a widget's place in a target and its copy in the wasm. Changes are sent only when it is about to be drawn. */
export abstract class DrawableWidget implements Drawable {
  readonly runtime: Runtime;
  readonly host: WidgetHost;
  /** There is none while it is out of sight. */
  target: Target | undefined;
  placement: Placement = { x: 0, y: 0, width: 0, height: 0 };
  /** Its index in the wasm. */
  id = -1;
  zIndex = 0;
  /** Whether the GPU shows it. */
  isDrawn = false;
  /** Whether its last state was on screen. If not, there is nothing to animate from. */
  protected wasSeen = false;
  #kind: WidgetKind;
  #wasm: WasmInstance | undefined;
  #changes: number = Changed.everything;
  #isMoving = false;
  /** Whether its target has it among the active widgets. */
  #isActive = false;

  constructor(runtime: Runtime, host: WidgetHost, kind: WidgetKind) {
    this.runtime = runtime;
    this.host = host;
    this.#kind = kind;
  }

  /** Brings ARIA and the DOM fallback up to date. */
  abstract syncDom(): void;

  /** Has its CSS properties read again in the next frame. */
  abstract restyle(): void;

  /** Reads its CSS properties now if they never have been, since the messages need them. */
  protected abstract ensureCss(): void;

  protected abstract writeChanges(wasm: WasmInstance, changes: number): void;

  /** The last chance to read from this wasm instance, unless it is broken, and to free what it holds there. */
  protected abstract willLeaveWasm(wasm: WasmInstance): void;

  get lacksWasm(): boolean {
    return this.#kind === "minimap" && this.runtime.connection.lacksMap;
  }

  /** Whether the screen has yet to show its newest state at rest. */
  protected get isCatchingUp(): boolean {
    // On the caller's clock, a change may never be drawn.
    const isBehind = !this.runtime.isManual && (this.#changes !== 0 || !this.isDrawn);
    return isBehind || (this.#isMoving && !this.isEndless);
  }

  /** Whether it never stops moving, and so is as settled as it will get. */
  protected get isEndless(): boolean {
    return false;
  }

  /** Whether a stream draws it, so that frames pass it over. */
  protected get isStreaming(): boolean {
    return false;
  }

  /** Asks for a frame in which these `Changed` bits are written. */
  protected invalidate(changes: number): void {
    this.#changes |= changes;
    if (!this.target || this.lacksWasm) return;
    if (!this.#isActive) this.target.activate(this);
    this.#isActive = true;
    this.target.invalidate();
  }

  /** The wasm, with every change so far carried out, for a call that can't wait for the frame. */
  protected synchronize(): WasmInstance | undefined {
    const { wasm } = this.runtime.connection;
    if (wasm !== this.#wasm) this.leaveWasm();
    if (!wasm || wasm.broken || this.lacksWasm) return undefined;
    wasm.useClock(this.runtime);
    this.flush(wasm);
    wasm.run(this.runtime.now());
    return wasm;
  }

  place(placement: Placement): void {
    if (samePlacement(placement, this.placement)) return;
    this.placement = placement;
    this.invalidate(Changed.placement);
  }

  rescaled(): void {
    this.invalidate(Changed.placement);
  }

  moveTo(target: Target | undefined): void {
    if (target === this.target) return;
    const previous = this.target;
    this.target = target;
    this.#isActive = false;
    // This can't wait for a flush, since a widget with no target gets none.
    if (this.#wasm && previous?.scene !== undefined) leaveScene(this.#wasm.commands, this.id);
    if (target) {
      this.rescaled();
      // Its style may have changed while it was hidden, when the probe fires no events.
      this.restyle();
    } else {
      this.wasSeen = false;
      this.#setDrawn(false);
    }
  }

  restack(zIndex: number): void {
    this.zIndex = zIndex;
    this.invalidate(Changed.scene);
  }

  reconnected(): void {
    // One that is out of sight gets no flush, and would otherwise be late to report what a trap took.
    if (this.runtime.connection.wasm !== this.#wasm) this.leaveWasm();
    if (!this.runtime.connection.presenter && this.isDrawn) {
      this.target?.erase();
      this.#setDrawn(false);
      this.host.remeasure();
    }
    this.invalidate(0);
  }

  flush(wasm: WasmInstance): void {
    if (wasm !== this.#wasm) {
      this.leaveWasm();
      this.#wasm = wasm;
      this.id = wasm.add(this, this.#kind);
    }
    const changes = this.#changes;
    if (changes === 0) return;
    this.ensureCss();
    this.#changes = 0;
    if (changes & (Changed.placement | Changed.scene)) this.#writePlace(wasm);
    this.writeChanges(wasm, changes);
  }

  /** Puts the state that its canvas still shows back in the wasm, so that the next change animates from it. */
  resume(): void {
    this.wasSeen = this.synchronize() !== undefined;
  }

  leaveWasm(): void {
    if (!this.#wasm) return;
    this.willLeaveWasm(this.#wasm);
    this.#wasm.remove(this, this.id);
    this.#wasm = undefined;
    this.invalidate(Changed.everything);
    this.wasSeen = false;
  }

  drawn(wasm: WasmInstance): boolean {
    // A widget may be activated while others are told, and so before it is in this instance.
    if (wasm !== this.#wasm) return true;
    this.#isMoving = wasm.engine.is_moving(this.id);
    this.wasSeen = true;
    if (!this.isDrawn) this.#setDrawn(true);
    this.#isActive = (this.#isMoving && !this.isStreaming) || this.#changes !== 0;
    return this.#isActive;
  }

  #writePlace({ commands }: WasmInstance): void {
    const { placement: rect, zIndex } = this;
    placeWidget(commands, this.id, {
      placement: { rect, clip: rect.clip, transform: rect.transform, opacity: rect.opacity ?? 1 },
    });
    const scene = this.target?.scene;
    if (scene !== undefined) joinScene(commands, this.id, { scene, zIndex });
  }

  #setDrawn(isDrawn: boolean): void {
    if (isDrawn === this.isDrawn) return;
    this.isDrawn = isDrawn;
    this.host.setDrawn(isDrawn);
    if (!isDrawn) this.syncDom();
  }
}
