// What the adapters share: a minimap that lies over another library's map, and is told its view.
//
// The element is never moved, because a framework may own it. Only its canvas goes into the base map, where it is under
// that map's popups and controls. The element is laid over the same place with CSS, for its children and its focus.

import { addStyles } from "../css/style-sheet.js";
import type { HudMinimapElement } from "../minimap/api.js";
import type { BaseView } from "../minimap/messages.js";
import type { MinimapWidget } from "../minimap/minimap.js";
import type { BaseMap } from "../minimap/view/base-map.js";
import { viewOf } from "../runtime/realm.js";
import { widgetKey } from "../widget/wrapper.js";

/** These go in the shadow root as `!important`, so they outrank the page's styles for the element without replacing them. */
const ELEMENT_STYLES = [
  ...["position:absolute", "inset:auto", "padding:0", "border:0", "background:none", "pointer-events:none"],
  ...["min-width:0", "min-height:0", "max-width:none", "max-height:none", "transition:none"],
];
const LAYER_STYLES = `:host,div,canvas{position:absolute;left:0;top:0;pointer-events:none}
div{width:100%;height:100%}div:not(.drawn){visibility:hidden}`;
/** The page's styles for the element that apply to its canvas too. */
const COPIED_STYLES = ["visibility", "opacity", "filter", "mixBlendMode"] as const;
/** The base map may move on the page with no event of its own, so the element is placed again on each of these. */
const PLACING_EVENTS = ["scroll", "resize", "pointerover", "pointerdown"];

export interface Adapter extends BaseMap {
  /** The base map's outermost element. A minimap that has no parent is added to it. */
  readonly home: HTMLElement;
  /** This z-index puts the minimap's children over the base map's picture, and under its controls. */
  readonly zIndex: number;
  isRemoved(): boolean;
  /** Puts `overlay.layer` in the base map, and follows the map's view until `signal` aborts. */
  follow(overlay: Overlay, signal: AbortSignal): void;
}

const attached = new WeakMap<Element, Overlay>();

export class Overlay {
  /** Holds the canvas in a shadow root, so that the page's styles don't reach the canvas. */
  readonly layer: HTMLElement;
  #element: HTMLElement;
  #adapter: Adapter;
  #sheet: CSSStyleSheet;
  #widget: MinimapWidget;
  #undo: (() => void) | undefined;
  #following: AbortController | undefined;
  #size = { width: 0, height: 0 };
  /** From the element's own place in the page to the base map. */
  #offset = { x: 0, y: 0 };
  #isShown = false;
  #hasRefused = false;
  #isPressed = false;

  /** An element that is attached already is detached first. */
  constructor(element: HudMinimapElement, adapter: Adapter) {
    const widget = (element as { [widgetKey]?: MinimapWidget } | null)?.[widgetKey];
    if (!widget?.attach) throw new TypeError('attach takes a <hud-minimap> first. Import "hudlet" to define it');
    attached.get(element)?.detach();
    attached.set(element, this);
    [this.#element, this.#adapter, this.#widget] = [element, adapter, widget];

    const { home } = adapter;
    this.layer = home.ownerDocument.createElement("div");
    const layerRoot = this.layer.attachShadow({ mode: "open" });
    const frame = layerRoot.appendChild(home.ownerDocument.createElement("div"));
    addStyles(layerRoot, LAYER_STYLES);

    const { parentNode, geo } = element;
    element.geo = true;
    if (!parentNode) home.append(element);
    const root = element.shadowRoot as ShadowRoot;
    this.#sheet = new (viewOf(element).CSSStyleSheet)();
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    this.#restyle();
    this.#undo = () => {
      widget.host.drawIn?.(undefined);
      widget.attach(undefined);
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
      element.geo = geo;
      // A view in degrees means nothing on a flat map.
      if (!geo) element.view = null;
      if (!parentNode && element.parentNode === home) element.remove();
    };
    // A base map that is moved between a press and the start of its drag forgets the press.
    widget.attach({ ...adapter, isBusy: () => this.#isPressed || adapter.isBusy() });
    widget.host.drawIn?.({ frame, connected: () => this.#start(), disconnected: () => this.#stop() });
  }

  readonly detach = (): void => {
    const undo = this.#undo;
    this.#undo = undefined;
    undo?.();
  };

  show(view: BaseView, width: number, height: number): void {
    const isNew = !this.#isShown || width !== this.#size.width || height !== this.#size.height;
    [this.#isShown, this.#hasRefused, this.#size] = [true, false, { width, height }];
    this.#widget.camera.setBaseView(view);
    if (isNew) this.#restyle();
    this.#place();
    if (!isNew) return;
    const { host, runtime, target } = this.#widget;
    host.remeasure();
    // A map resizes in a `ResizeObserver` callback, from which our own turn would come a frame late.
    if (target) runtime.render(target);
  }

  /** Hides the minimap until the next `show`, and says why once. */
  refuse(reason: string): void {
    if (this.#hasRefused) return;
    [this.#isShown, this.#hasRefused] = [false, true];
    this.#restyle();
    this.#place();
    this.#widget.report(new Error(`it is hidden, since it can't follow a map that ${reason}`));
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  #start(): void {
    if (this.#adapter.isRemoved()) {
      this.detach();
      return;
    }
    this.#following = new AbortController();
    const [{ signal }, view, place] = [this.#following, viewOf(this.#element), () => this.#place()];
    for (const type of PLACING_EVENTS) view.addEventListener(type, place, { signal, capture: true, passive: true });
    const press = (event: Event) => {
      this.#isPressed = event.type === "pointerdown" && event.composedPath().includes(this.#adapter.container);
    };
    for (const type of ["pointerdown", "pointerup", "pointercancel"])
      view.addEventListener(type, press, { signal, capture: true });
    const [sizes, attributes] = [new view.ResizeObserver(place), new view.MutationObserver(place)];
    for (let box = this.#adapter.home.parentElement; box; box = box.parentElement) sizes.observe(box);
    attributes.observe(this.#element, { attributeFilter: ["class", "style"] });
    for (const observer of [sizes, attributes]) signal.addEventListener("abort", () => observer.disconnect());
    this.#adapter.follow(this, signal);
  }

  /** An element that leaves the document takes its canvas out of the base map, even if the page never detaches it. */
  #stop(): void {
    this.#following?.abort();
    this.layer.remove();
  }

  #place(): void {
    const style = getComputedStyle(this.#element);
    for (const name of COPIED_STYLES) this.layer.style[name] = style[name];
    const [from, to] = [this.#element.getBoundingClientRect(), this.layer.getBoundingClientRect()];
    if (!from.width || !to.width || Math.hypot(to.x - from.x, to.y - from.y) < 0.1) return;
    const scale = from.width / this.#size.width;
    this.#offset.x += (to.x - from.x) / scale;
    this.#offset.y += (to.y - from.y) / scale;
    this.#restyle();
  }

  #restyle(): void {
    const [{ width, height }, { x, y }] = [this.#size, this.#offset];
    Object.assign(this.layer.style, { width: `${width}px`, height: `${height}px` });
    // Opposite margins move the element the same way in any writing direction and any alignment.
    const own = [`width:${width}px`, `height:${height}px`, `margin:${y}px ${-x}px ${-y}px ${x}px`];
    if (!this.#isShown) own.push("visibility:hidden");
    const important = [...ELEMENT_STYLES, ...own].join("!important;");
    this.#sheet.replaceSync(`:host{z-index:${this.#adapter.zIndex};${important}!important}`);
  }
}
