import type { CssPropertyValues } from "../css/properties.js";
import { GAUGE_MEMBERS } from "../gauge/api.js";
import { Gauge } from "../gauge/gauge.js";
import type { GaugeLayout } from "../gauge/messages.js";
import type { Fallback } from "../gauge/shadow.js";
import { tapeCentre } from "../gauge/tape.js";
import type { Runtime } from "../runtime/runtime.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "../widget/changed.js";
import type { WidgetHost } from "../widget/host.js";
import type { Kind } from "../widget/kind.js";
import { barCssProperties, barOptions } from "./api.js";
import { setBarStyle } from "./messages.js";
import { NATURAL_SIZE, naturalSize } from "./natural-size.js";
import { BarShadow, barStyles } from "./shadow.js";

type CssValues = CssPropertyValues<typeof barCssProperties>;

class Bar extends Gauge<typeof barOptions, typeof barCssProperties> {
  #shadow: BarShadow | undefined;
  #tapeCentre: number | undefined;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, barKind);
  }

  override buildShadow(root: ShadowRoot): HTMLElement {
    this.#shadow = new BarShadow(root);
    return this.#shadow.box;
  }

  protected override optionChanged(name: keyof typeof barOptions): void {
    if (name !== "value" && name !== "stack") {
      const size = naturalSize(this.options);
      this.#shadow?.fit(size, this.options);
      this.host.setNaturalSize?.({ ...size, keepsShape: false });
    }
    super.optionChanged(name);
  }

  protected override write(wasm: WasmInstance, changes: number, cssValues: CssValues): void {
    const before = this.#tapeCentre;
    if (this.options.tape) this.#tapeCentre = tapeCentre(this.options, this.get("progress") as number | null, before);
    super.write(wasm, this.#tapeCentre === before ? changes : changes | Changed.css, cssValues);
  }

  protected writeStyle(wasm: WasmInstance, { lagColor, direction }: CssValues): void {
    const tape = { span: this.options.span ?? undefined, tapeCentre: this.#tapeCentre };
    const style = { ...this.options, ...tape, lagColor, rightToLeft: direction === "rtl" };
    setBarStyle(wasm.commands, this.id, { style });
  }

  protected readoutAlignment({ direction }: CssValues): number {
    return this.options.vertical || this.options.tape ? 0.5 : Number(direction !== "rtl");
  }

  protected laidOut({ readout, centre: [, middle = 0] }: GaugeLayout): void {
    // An upright bar's readout may have two lines, so its room is what the track leaves.
    const room = this.options.vertical ? 2 * middle - this.placement.height : readout.width + readout.height / 2;
    if (this.options.readout) this.#shadow?.leaveRoom(this.options.tape ? 0 : room);
  }

  protected showFallback(fallback: Fallback): void {
    this.#shadow?.showBar(fallback);
  }
}

export const barKind: Kind<typeof barOptions, typeof barCssProperties> = {
  name: "bar",
  tag: "hud-bar",
  options: barOptions,
  cssProperties: barCssProperties,
  styles: barStyles,
  hundredPercent: (_name, { width, height }) => Math.min(width, height),
  size: NATURAL_SIZE,
  widget: Bar,
  members: GAUGE_MEMBERS,
};
