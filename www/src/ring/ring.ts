import type { CssPropertyValues } from "../css/properties.js";
import { watchSize } from "../element/observers.js";
import { GAUGE_MEMBERS } from "../gauge/api.js";
import { Gauge, LAYOUT } from "../gauge/gauge.js";
import type { GaugeLayout } from "../gauge/messages.js";
import type { Fallback } from "../gauge/shadow.js";
import type { Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "../widget/changed.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import { ringCssProperties, ringOptions } from "./api.js";
import { setRingStyle } from "./messages.js";
import { RingShadow, ringStyles } from "./shadow.js";

/** The most of the radius that ticks, labels and zones usually take. A stage asks before the wasm has laid them out. */
const SCALE_SHARE = 0.35;

class Ring extends Gauge<typeof ringOptions, typeof ringCssProperties> {
  #needle: ImageSlot | undefined;
  #shadow: RingShadow | undefined;
  /** The children are measured only while there is a readout, which must leave room for them. */
  #stopWatchingChildren: (() => void) | undefined;
  #childSize: [width: number, height: number] = [0, 0];

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, ringKind);
  }

  override buildShadow(root: ShadowRoot): HTMLElement {
    this.#shadow = new RingShadow(root);
    return this.#shadow.box;
  }

  override syncDom(): void {
    this.#watchChildren();
    super.syncDom();
  }

  override leaveWasm(): void {
    super.leaveWasm();
    this.#watchChildren();
  }

  override clearRadius(side: number): number {
    this.ensureCss();
    const { readout, indicator, needleImage, mask, fit, ticks, zones, caption, marks } = this.options;
    if (caption || marks.length > 0) return 0;
    if (!this.css.values || readout || indicator.includes("needle") || needleImage || mask || fit === "arc") return 0;
    const { thickness, glow } = this.css.values;
    const taken = (thickness.percent + glow.percent) / 100 + (ticks || zones.length > 0 ? SCALE_SHARE : 0);
    return (side / 2) * (1 - taken) - thickness.pixels - glow.pixels;
  }

  protected override get followsLayout(): boolean {
    const { fit, caption } = this.options;
    return (fit === "arc" || caption !== "" || this.#childSize[1] > 0) && this.#shadow !== undefined;
  }

  protected override get contentSize(): [width: number, height: number] {
    return this.#childSize;
  }

  protected override optionChanged(name: keyof typeof ringOptions): void {
    if (name === "needleImage") {
      this.#needle ??= new ImageSlot(this, name, () => this.invalidate(Changed.css));
      this.#needle.set(this.options.needleImage);
    }
    if (name === "fit" || name === "caption") this.#offsetChildren(0, 0);
    if (name === "readout") this.#watchChildren();
    super.optionChanged(name);
  }

  protected writeStyle(wasm: WasmInstance, { thickness }: CssPropertyValues<typeof ringCssProperties>): void {
    const style = { ...this.options, thickness, needleImage: this.#needle?.idIn(wasm) };
    setRingStyle(wasm.commands, this.id, { style });
  }

  protected override willLeaveWasm(): void {
    super.willLeaveWasm();
    this.#needle?.release();
  }

  protected readoutAlignment(): number {
    return 0.5;
  }

  protected showFallback(fallback: Fallback): void {
    this.#shadow?.showArc(this.options, fallback);
  }

  protected laidOut({ content: [x = 0, y = 0] }: GaugeLayout): void {
    if (this.followsLayout) this.#offsetChildren(x - this.placement.width / 2, y - this.placement.height / 2);
  }

  #watchChildren(): void {
    const slot = this.options.readout && this.isMounted ? this.#shadow?.slot : undefined;
    this.#shadow?.box.classList.toggle("beside", this.options.readout);
    if (slot)
      this.#stopWatchingChildren ??= watchSize(slot, () => this.#childrenResized(slot.offsetWidth, slot.offsetHeight));
    else if (this.#stopWatchingChildren) {
      this.#stopWatchingChildren();
      this.#stopWatchingChildren = undefined;
      this.#childrenResized(0, 0);
    }
  }

  #childrenResized(width: number, height: number): void {
    if (width === this.#childSize[0] && height === this.#childSize[1]) return;
    this.#childSize = [width, height];
    this.#shadow?.box.classList.toggle("shared", height > 0);
    if (height === 0) this.#offsetChildren(0, 0);
    this.invalidate(LAYOUT);
  }

  #offsetChildren(x: number, y: number): void {
    if (this.#shadow?.offsetChildren(x, y)) this.host.remeasure();
  }
}

export const ringKind: Kind<typeof ringOptions, typeof ringCssProperties> = {
  name: "ring",
  tag: "hud-ring",
  options: ringOptions,
  cssProperties: ringCssProperties,
  styles: ringStyles,
  size: [96, 96],
  widget: Ring,
  members: GAUGE_MEMBERS,
};
