import { createProbe, declare, PALETTE_CARRIER, resolveColorAt, samplerFor } from "../css/probe.js";
import { addStyles, restoreStyles } from "../css/style-sheet.js";
import { canResolveCss, type View, viewOf } from "../runtime/realm.js";
import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import { type Stage, stageAround, whenStageIsDefined, widgetElements } from "../stage/membership.js";
import { SvgView } from "../svg/view.js";
import { Aria } from "../widget/aria.js";
import type { OuterFrame, WidgetHost } from "../widget/host.js";
import type { Kind } from "../widget/kind.js";
import { gridStep, shiftAt } from "../widget/placement.js";
import { sizeOf } from "../widget/snapshot.js";
import type { Widget } from "../widget/widget.js";
import { childText, watchChildText } from "./child-text.js";
import { magnificationOf, watchMagnification } from "./magnification.js";
import { NEAR_MARGIN, watchNearness, watchSize } from "./observers.js";
import { prefersSvg } from "./painter.js";
import { addPlaceholder } from "./placeholder.js";
import { elementStyles, QUIRKS_TEXT_STYLES } from "./styles.js";

/** Connects an element's widget to the page. A stage draws the widget if it can; if not, this gives it a canvas or an SVG. */
export class ElementHost implements WidgetHost, LayoutTask {
  readonly events: HTMLElement;
  readonly element: HTMLElement;
  readonly widget: Widget;
  /** The part of the shadow DOM that the wasm draws. */
  readonly box: HTMLElement;
  #runtime: Runtime;
  #probe: HTMLElement;
  #aria: Aria;
  #internals: ElementInternals | undefined;
  #stage: Stage | undefined;
  #outer: OuterFrame | undefined;
  #root: ShadowRoot;
  #isText: boolean;
  #watchesChildren = false;
  #isAriaDue = false;
  /** The element's window, while the element is connected. */
  #view: View | undefined;
  #isNew = false;
  #isObservedInStage = false;
  #target: Target | undefined;
  #isNear: boolean | undefined;
  #size: [width: number, height: number] | undefined;
  /** For text: the device pixels between the start of the canvas, which is on a whole pixel, and the start of the box. */
  #lead = 0;
  #magnification = 1;
  #stopWatchingMagnification: (() => void) | undefined;
  #removePlaceholder: (() => void) | undefined;
  #stopWatchingSize: (() => void) | undefined;
  #stopWatchingNearness: (() => void) | undefined;

  constructor(runtime: Runtime, element: HTMLElement, kind: Kind) {
    this.#runtime = runtime;
    this.events = this.element = element;
    widgetElements.add(element);
    this.#aria = new Aria(element, () => this.#childText());
    this.#isText = kind.isText ?? false;
    this.#probe = createProbe(() => this.widget.restyle());
    this.widget = new kind.widget(runtime, this);
    this.#root = element.attachShadow({ mode: "open" });
    addStyles(this.#root, elementStyles(kind));
    this.box = this.widget.buildShadow?.(this.#root) as HTMLElement;
    this.box.append(this.#probe);
    this.#removePlaceholder = addPlaceholder(this.box);
  }

  aria(): Aria {
    return this.#aria;
  }

  sampleCss(): string | undefined {
    return this.element.isConnected ? samplerFor(this.widget.schema).sample(this.#probe) : undefined;
  }

  resolveColor(css: string): number | undefined {
    return resolveColorAt(this.element.isConnected ? this.#probe : undefined, css);
  }

  setPalette(css: string): void {
    declare(this.#probe, PALETTE_CARRIER, css);
    this.widget.restyle();
  }

  setDrawn(isDrawn: boolean): void {
    for (const box of [this.box, this.#frame]) box.classList.toggle("drawn", isDrawn);
    if (!isDrawn) return;
    this.#removePlaceholder?.();
    this.#removePlaceholder = undefined;
  }

  boxSize(): { width: number; height: number } {
    return sizeOf(this.box);
  }

  drawIn(outer: OuterFrame | undefined): void {
    this.disconnect();
    this.#closeTarget();
    this.#outer = outer;
    this.setDrawn(this.box.classList.contains("drawn"));
    this.connect();
  }

  /** The parent of the element's own canvas. */
  get #frame(): HTMLElement {
    return this.#outer?.frame ?? this.box;
  }

  setState(name: string, isOn: boolean): void {
    if (isOn) this.#internals ??= this.element.attachInternals?.();
    try {
      this.#internals?.states?.[isOn ? "add" : "delete"](name);
    } catch {
      // Before version 125, Chrome takes only names that start with two dashes.
    }
  }

  /** One of `ARIA_ATTRIBUTES` changed. */
  ariaChanged(): void {
    if (this.#aria.isWriting || this.#isAriaDue) return;
    this.#isAriaDue = true;
    // The page may be in a loop that removes attributes until none is left.
    queueMicrotask(() => {
      this.#isAriaDue = false;
      if (!this.#view) return;
      this.#aria.restore();
      this.widget.syncDom();
    });
  }

  #childText(): string {
    if (!this.#watchesChildren) watchChildText(this.element, () => this.#aria.restore());
    this.#watchesChildren = true;
    return childText(this.element);
  }

  connect(): void {
    const { isConnected, ownerDocument } = this.element;
    // Custom element callbacks are queued, so this one may come twice, or after the element has left.
    if (this.#view || !isConnected || !ownerDocument.defaultView) return;
    this.#view = ownerDocument.defaultView;
    this.#isNew = true;
    this.#runtime.page.include(ownerDocument);
    if (ownerDocument !== document) this.#view.addEventListener("pagehide", this);
    this.#aria.restore();
    this.#runtime.mount(this.widget);
    if (!canResolveCss()) return;
    if (this.#isText && ownerDocument.compatMode === "BackCompat") addStyles(this.#root, QUIRKS_TEXT_STYLES);
    this.#runtime.scheduleLayout(this);
    this.widget.restyle();
    this.#outer?.connected();
  }

  /** The elements of a window that closes are never disconnected. */
  handleEvent({ persisted }: PageTransitionEvent): void {
    if (!persisted) this.disconnect();
  }

  /** The element has moved to another document, and isn't connected there yet. */
  adopted(): void {
    restoreStyles(this.#root);
    this.#watchesChildren = false;
    // The widget's canvas and images came from the old document, and would be lost when that window closes.
    this.#closeTarget();
    this.widget.leaveWasm();
  }

  disconnect(): void {
    if (!this.#view) return;
    this.#view.removeEventListener?.("pagehide", this);
    this.#view = undefined;
    this.#isObservedInStage = false;
    this.#unwatchMagnification();
    this.#stage?.remove(this);
    this.#stage = undefined;
    this.setStandalone(false);
    this.#runtime.unmount(this.widget);
    this.#outer?.disconnected();
  }

  remeasure(): void {
    this.#stage?.moved(this);
    if (!this.#stopWatchingNearness) return;
    // An element that was far away or hidden may be near now, and the observer would say so a frame late.
    this.#isNear ||= undefined;
    this.#runtime.scheduleLayout(this);
  }

  /** A standalone widget has a canvas of its own, rather than a share of a stage's. */
  setStandalone(isStandalone: boolean): void {
    if (isStandalone || this.#isObservedInStage) this.#stopWatchingSize ??= watchSize(this.box, () => this.remeasure());
    else {
      this.#stopWatchingSize?.();
      this.#stopWatchingSize = undefined;
    }
    if (isStandalone === (this.#stopWatchingNearness !== undefined)) return;
    this.#stopWatchingNearness?.();
    this.#isNear = undefined;
    this.#stopWatchingNearness = isStandalone
      ? watchNearness(this.#frame, (isNear) => {
          this.#isNear = isNear;
          if (isNear !== (this.#target !== undefined)) this.#runtime.scheduleLayout(this);
        })
      : undefined;
    if (isStandalone || this.#target) this.#runtime.scheduleLayout(this);
  }

  #lookForStage(): void {
    if (!this.#view || this.#stage) return;
    this.#isNew = true;
    this.#runtime.scheduleLayout(this);
  }

  measure(): void {
    // Looked for only now, since a component may slot its children into a stage after they connect.
    if (this.#isNew && this.#view) {
      this.#isNew = false;
      this.#stage = this.#outer ? undefined : stageAround(this.element);
      if (this.#stage) this.#isObservedInStage = this.#stage.add(this);
      else this.setStandalone(true);
      if (!this.#stage) whenStageIsDefined(this.element, () => this.#lookForStage());
    }
    this.#size = undefined;
    if (!this.#stopWatchingNearness) return;
    const { innerWidth, innerHeight, devicePixelRatio } = viewOf(this.element);
    const { left, top, right, bottom } = this.#frame.getBoundingClientRect();
    this.#isNear ??= Math.max(-right, -bottom, left - innerWidth, top - innerHeight) < NEAR_MARGIN;
    if (!(this.#isNear || this.#runtime.isPrinting) || this.box.getClientRects().length === 0) return;
    // The size comes from the style: the rectangle includes transforms, which would then apply to the canvas twice.
    const { width, height } = getComputedStyle(this.box);
    this.#magnification = magnificationOf(this.#frame);
    const scale = devicePixelRatio * this.#magnification;
    const [across, down] = [width, height].map((side) => Math.round(Number.parseFloat(side) * scale));
    const [keepsPlace, step] = [
      this.#isText && this.#magnification === 1 && !this.#runtime.isPrinting,
      gridStep(scale),
    ];
    this.#lead = keepsPlace ? left * scale - Math.floor((left * scale) / step) * step : 0;
    if (across && down) this.#size = [across, down];
  }

  #closeTarget(): void {
    this.#unwatchMagnification();
    this.#target?.close();
    (this.#target?.svg?.root ?? this.#target?.canvas)?.remove();
    this.#target = undefined;
  }

  #unwatchMagnification(): void {
    this.#stopWatchingMagnification?.();
    this.#stopWatchingMagnification = undefined;
  }

  /** Puts an SVG in the canvas's place, or the canvas back. The widget keeps its state and its motion. */
  #choosePainter(target: Target): void {
    const runtime = this.#runtime;
    const usesSvg = "toSVG" in this.widget && (runtime.isPrinting || prefersSvg(runtime));
    if (usesSvg === (target.svg !== undefined)) return;
    runtime.forget(target);
    const before = target.svg?.root ?? target.canvas;
    target.svg = usesSvg ? new SvgView(this.element.ownerDocument) : undefined;
    before.replaceWith(target.svg?.root ?? target.canvas);
    runtime.scheduleDraw(target);
    this.widget.rescaled();
  }

  arrange(): void {
    if (!this.#size) {
      this.#closeTarget();
      return;
    }
    if (!this.#target) {
      this.#target = new Target(this.#runtime, this.#runtime.page.createCanvas(), "element");
      this.#frame.prepend(this.#target.canvas);
    }
    this.#choosePainter(this.#target);
    this.#stopWatchingMagnification ??= watchMagnification(this.#frame, {
      drawnFor: () => this.#magnification,
      changed: () => this.remeasure(),
    });
    const [width, height] = this.#size;
    const scale = viewOf(this.element).devicePixelRatio * this.#magnification;
    const [lead, { style }] = [this.#lead, this.#target.svg?.root ?? this.#target.canvas];
    const across = width + (Math.round(lead) > 0 ? gridStep(scale) : 0);
    if (this.#isText) style.left = `${-lead / scale}px`;
    // A whole number of device pixels, so that the browser doesn't stretch it.
    style.width = `${across / scale}px`;
    style.height = `${height / scale}px`;
    this.#target.resize(across, height, scale);
    this.#target.svg?.resize(across, height);
    const x = Math.round(lead) / scale;
    this.widget.place({ x, y: 0, width: width / scale, height: height / scale, shift: shiftAt(lead) });
    this.#target.show([this.widget]);
  }
}
