import { createCanvas } from "../runtime/canvas.js";
import { Pane } from "../runtime/pane.js";
import { type Layout, runtime } from "../runtime/runtime.js";
import { type Stage, stageAround, widgetElements } from "../stage/membership.js";
import { Aria } from "../widget/aria.js";
import type { Kind } from "../widget/kind.js";
import { createProbe, PALETTE_CARRIER } from "../widget/probe.js";
import type { Host, Widget } from "../widget/widget.js";
import { NEAR_MARGIN, watchNearness, watchSize } from "./observers.js";

/** An element's place in the page. A stage draws the widget if it can; if not, this gives it a canvas. */
export class Seat implements Host, Layout {
  readonly events: HTMLElement;
  readonly element: HTMLElement;
  readonly widget: Widget;
  /** The part of the shadow DOM that the GPU draws. */
  readonly box: HTMLElement;
  #probe: HTMLElement;
  #aria: Aria;
  #stage: Stage | undefined;
  #isConnected = false;
  #isNew = false;
  #isObservedInStage = false;
  #pane: Pane | undefined;
  #isNear: boolean | undefined;
  #size: [width: number, height: number] | undefined;
  #stopWatchingSize: (() => void) | undefined;
  #stopWatchingNearness: (() => void) | undefined;

  constructor(element: HTMLElement, kind: Kind) {
    this.events = this.element = element;
    widgetElements.add(element);
    this.#aria = new Aria(element);
    this.#probe = createProbe(() => this.widget.restyle());
    this.widget = new kind.declared.widget(this);
    const root = element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [kind.sheet];
    this.box = this.widget.buildView(root);
    this.box.append(this.#probe);
  }

  aria(): Aria {
    return this.#aria;
  }

  probe(): Element | undefined {
    return this.element.isConnected ? this.#probe : undefined;
  }

  setPalette(css: string): void {
    this.#probe.style.setProperty(PALETTE_CARRIER, css);
    this.widget.restyle();
  }

  setDrawn(isDrawn: boolean): void {
    this.box.classList.toggle("drawn", isDrawn);
  }

  connect(): void {
    // Callbacks are queued, so these may come late or twice.
    if (this.#isConnected || !this.element.isConnected) return;
    this.#isConnected = this.#isNew = true;
    runtime.mount(this.widget);
    runtime.layOut(this);
    this.widget.restyle();
  }

  disconnect(): void {
    if (!this.#isConnected) return;
    this.#isConnected = this.#isObservedInStage = false;
    this.#stage?.remove(this);
    this.#stage = undefined;
    this.setAlone(false);
    runtime.unmount(this.widget);
  }

  remeasure(): void {
    this.#stage?.moved(this);
    if (!this.#stopWatchingNearness) return;
    // It may just have been shown, which the observer reports later.
    this.#isNear ||= undefined;
    runtime.layOut(this);
  }

  /** Whether it draws itself. */
  setAlone(isAlone: boolean): void {
    if (isAlone || this.#isObservedInStage) this.#stopWatchingSize ??= watchSize(this.box, () => this.remeasure());
    else {
      this.#stopWatchingSize?.();
      this.#stopWatchingSize = undefined;
    }
    if (isAlone === (this.#stopWatchingNearness !== undefined)) return;
    this.#stopWatchingNearness?.();
    this.#isNear = undefined;
    this.#stopWatchingNearness = isAlone
      ? watchNearness(this.box, (isNear) => {
          this.#isNear = isNear;
          if (isNear !== (this.#pane !== undefined)) runtime.layOut(this);
        })
      : undefined;
    if (isAlone || this.#pane) runtime.layOut(this);
  }

  measure(): void {
    // Looked for only now, since a component may slot its children into a stage after they connect.
    if (this.#isNew && this.#isConnected) {
      this.#isNew = false;
      this.#stage = stageAround(this.element);
      if (this.#stage) this.#isObservedInStage = this.#stage.add(this);
      else this.setAlone(true);
    }
    this.#size = undefined;
    if (!this.#stopWatchingNearness) return;
    const { left, top, right, bottom } = this.box.getBoundingClientRect();
    this.#isNear ??= Math.max(-right, -bottom, left - innerWidth, top - innerHeight) < NEAR_MARGIN;
    if (!(this.#isNear || runtime.isPrinting) || this.box.getClientRects().length === 0) return;
    // The rectangle is transformed, and the canvas will be too.
    const { width, height } = getComputedStyle(this.box);
    const [across, down] = [width, height].map((side) => Math.round(Number.parseFloat(side) * devicePixelRatio));
    if (across && down) this.#size = [across, down];
  }

  arrange(): void {
    if (!this.#size) {
      this.#pane?.close();
      this.#pane?.canvas.remove();
      this.#pane = undefined;
      return;
    }
    if (!this.#pane) {
      this.#pane = new Pane(createCanvas(), "element");
      this.box.prepend(this.#pane.canvas);
    }
    const [width, height] = this.#size;
    const scale = devicePixelRatio;
    // A whole number of device pixels, so that the browser doesn't stretch it.
    this.#pane.canvas.style.width = `${width / scale}px`;
    this.#pane.canvas.style.height = `${height / scale}px`;
    this.#pane.resize(width, height, scale);
    this.widget.place({ x: 0, y: 0, width: width / scale, height: height / scale });
    this.#pane.show([this.widget]);
  }
}
