import type { commonLooks, LookTable, LookValues } from "./looks.js";
import type { commonOptions, OptionTable } from "./options.js";
import { LookReader } from "./probe.js";
import type { Host, Widget } from "./widget.js";

export type KindOptions = OptionTable & typeof commonOptions;
export type KindLooks = LookTable & typeof commonLooks;

interface Declaration<Options, Looks, Instance> {
  /** As in `create_widget` in `src/web/mod.rs`. */
  id: number;
  tag: string;
  options: Options;
  looks: Looks;
  /** CSS for the element's shadow root. */
  styles: string;
  /** A handle's size when it is given none. */
  size: [width: number, height: number];
  widget: { new (host: Host): Instance; prototype: Instance };
  /** The widget's methods and accessors that its element and handle have too. */
  members: readonly string[];
}

/** What elements and handles need to know of a ring, a counter or a minimap. */
export class Kind<
  Options extends KindOptions = KindOptions,
  Looks extends KindLooks = KindLooks,
  Instance extends Widget = Widget,
> {
  readonly declared: Declaration<Options, Looks, Instance>;
  #reader: LookReader<Looks> | undefined;
  #sheet: CSSStyleSheet | undefined;
  #probeSheet: CSSStyleSheet | undefined;
  #last: { sample: string; looks: LookValues<Looks>; palette: number[] } | undefined;

  constructor(declared: Declaration<Options, Looks, Instance>) {
    this.declared = declared;
  }

  // Made late, since a server has no CSS.
  get reader(): LookReader<Looks> {
    this.#reader ??= new LookReader(this.declared.tag, this.declared.looks);
    return this.#reader;
  }

  /** The probe's styles and the element's. */
  get sheet(): CSSStyleSheet {
    this.#sheet ??= styleSheet(COMMON_STYLES + this.reader.css + this.declared.styles);
    return this.#sheet;
  }

  get probeSheet(): CSSStyleSheet {
    this.#probeSheet ??= styleSheet(this.reader.css);
    return this.#probeSheet;
  }

  /** Neighbours mostly look alike, so the last result is shared. Callers must not change it. */
  parseLooks(sample: string, report: (error: unknown) => void): { looks: LookValues<Looks>; palette: number[] } {
    if (this.#last?.sample !== sample) this.#last = { sample, ...this.reader.parse(sample, report) };
    return this.#last;
  }
}

export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

// `.box` is what the GPU draws, and has the class `drawn` while it does. `.over` holds what must
// stay above a stage's canvas.
const COMMON_STYLES = `
:host([hidden]){display:none!important}
canvas{position:absolute;left:0;top:0;pointer-events:none}
.box:not(.drawn)>canvas{display:none}
.lifted .over,.lifted~.over{z-index:1}
@media print{canvas{width:100%!important;height:100%!important;object-fit:contain}}`;
