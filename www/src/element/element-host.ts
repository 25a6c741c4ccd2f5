import type { LayoutTask, Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import { type Stage, stageAround, widgetElements } from "../stage/membership.js";
import { Aria } from "../widget/aria.js";
import type { WidgetHost } from "../widget/host.js";
import type { Kind } from "../widget/kind.js";
import { createProbe, PALETTE_CARRIER, resolveColorAt, samplerFor } from "../widget/probe.js";
import type { Widget } from "../widget/widget.js";
import { NEAR_MARGIN, watchNearness, watchSize } from "./observers.js";
import { elementStyleSheet } from "./styles.js";

/** Connects an element's widget to the page. A stage draws the widget if it can; if not, this gives it a canvas. */
export class ElementHost implements WidgetHost, LayoutTask {
  readonly events: HTMLElement;
  readonly element: HTMLElement;
  readonly widget: Widget;
  /** The part of the shadow DOM that the GPU draws. */
  readonly box: HTMLElement;
  #runtime: Runtime;
  #probe: HTMLElement;
  #aria: Aria;
  #internals: ElementInternals | undefined;
  #stage: Stage | undefined;
  #isConnected = false;
  #isNew = false;
  #isObservedInStage = false;
  #target: Target | undefined;
  #isNear: boolean | undefined;
  #size: [width: number, height: number] | undefined;
  #stopWatchingSize: (() => void) | undefined;
  #stopWatchingNearness: (() => void) | undefined;

  constructor(runtime: Runtime, element: HTMLElement, kind: Kind) {
    this.#runtime = runtime;
    this.events = this.element = element;
    widgetElements.add(element);
    this.#aria = new Aria(element);
    this.#probe = createProbe(() => this.widget.restyle());
    this.widget = new kind.widget(runtime, this);
    const root = element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [elementStyleSheet(kind)];
    this.box = this.widget.buildShadow(root);
    this.box.append(this.#probe);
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
    this.#probe.style.setProperty(PALETTE_CARRIER, css);
    this.widget.restyle();
  }

  setDrawn(isDrawn: boolean): void {
    this.box.classList.toggle("drawn", isDrawn);
  }

  setState(name: string, isOn: boolean): void {
    if (isOn) this.#internals ??= this.element.attachInternals?.();
    try {
      this.#internals?.states?.[isOn ? "add" : "delete"](name);
    } catch {
      // Before version 125, Chrome takes only names that start with two dashes.
    }
  }

  connect(): void {
    // Custom element callbacks are queued, so this one may come twice, or after the element has left.
    if (this.#isConnected || !this.element.isConnected) return;
    this.#isConnected = this.#isNew = true;
    this.#runtime.mount(this.widget);
    this.#runtime.scheduleLayout(this);
    this.widget.restyle();
  }

  disconnect(): void {
    if (!this.#isConnected) return;
    this.#isConnected = this.#isObservedInStage = false;
    this.#stage?.remove(this);
    this.#stage = undefined;
    this.setStandalone(false);
    this.#runtime.unmount(this.widget);
  }

  remeasure(): void {
    this.#stage?.moved(this);
    if (!this.#stopWatchingNearness) return;
    // If it was far away or hidden, that may have changed, and the observer would say so a frame late.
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
      ? watchNearness(this.box, (isNear) => {
          this.#isNear = isNear;
          if (isNear !== (this.#target !== undefined)) this.#runtime.scheduleLayout(this);
        })
      : undefined;
    if (isStandalone || this.#target) this.#runtime.scheduleLayout(this);
  }

  measure(): void {
    // Looked for only now, since a component may slot its children into a stage after they connect.
    if (this.#isNew && this.#isConnected) {
      this.#isNew = false;
      this.#stage = stageAround(this.element);
      if (this.#stage) this.#isObservedInStage = this.#stage.add(this);
      else this.setStandalone(true);
    }
    this.#size = undefined;
    if (!this.#stopWatchingNearness) return;
    const { left, top, right, bottom } = this.box.getBoundingClientRect();
    this.#isNear ??= Math.max(-right, -bottom, left - innerWidth, top - innerHeight) < NEAR_MARGIN;
    if (!(this.#isNear || this.#runtime.isPrinting) || this.box.getClientRects().length === 0) return;
    // The size comes from the style: the rectangle includes transforms, which would then apply to the canvas twice.
    const { width, height } = getComputedStyle(this.box);
    const [across, down] = [width, height].map((side) => Math.round(Number.parseFloat(side) * devicePixelRatio));
    if (across && down) this.#size = [across, down];
  }

  arrange(): void {
    if (!this.#size) {
      this.#target?.close();
      this.#target?.canvas.remove();
      this.#target = undefined;
      return;
    }
    if (!this.#target) {
      this.#target = new Target(this.#runtime, this.#runtime.page.createCanvas(), "element");
      this.box.prepend(this.#target.canvas);
    }
    const [width, height] = this.#size;
    const scale = devicePixelRatio;
    // A whole number of device pixels, so that the browser doesn't stretch it.
    this.#target.canvas.style.width = `${width / scale}px`;
    this.#target.canvas.style.height = `${height / scale}px`;
    this.#target.resize(width, height, scale);
    this.widget.place({ x: 0, y: 0, width: width / scale, height: height / scale });
    this.#target.show([this.widget]);
  }
}
