// What the adapters share: a minimap that lies over another library's map, and is told its view.

import type { HudMinimapElement } from "../minimap/api.js";
import type { BaseMap } from "../minimap/base-map.js";
import type { BaseView } from "../minimap/messages.js";
import type { MinimapWidget } from "../minimap/minimap.js";
import { viewOf } from "../runtime/realm.js";
import { widgetKey } from "../widget/wrapper.js";

/** In the shadow root and important, so that they outrank the page's styles for the element without replacing them. */
const STYLES = ["position:absolute", "inset:0 auto auto 0", "margin:0", "padding:0", "border:0", "pointer-events:none"];

const attached = new WeakMap<Element, Overlay>();

export class Overlay {
  #sheet: CSSStyleSheet;
  #widget: MinimapWidget;
  #undo: (() => void)[] = [];
  #css = "";
  #refusal: string | undefined;

  /** `insert` puts the element in the base map. One that is attached already is detached first. */
  constructor(element: HudMinimapElement, base: BaseMap, insert: () => void) {
    const widget = (element as { [widgetKey]?: MinimapWidget } | null)?.[widgetKey];
    if (!widget?.attach) throw new TypeError('attach takes a <hud-minimap> first. Import "hudlet" to define it');
    attached.get(element)?.detach();
    attached.set(element, this);
    this.#widget = widget;

    const { parentNode, nextSibling, geo } = element;
    element.geo = true;
    insert();
    const root = element.shadowRoot as ShadowRoot;
    this.#sheet = new (viewOf(element).CSSStyleSheet)();
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    widget.attach(base);
    this.onDetach(() => {
      widget.attach(undefined);
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
      element.geo = geo;
      // A view in degrees means nothing on a flat map.
      if (!geo) element.view = null;
      if (parentNode) parentNode.insertBefore(element, nextSibling?.parentNode === parentNode ? nextSibling : null);
      else element.remove();
    });
    this.#restyle("visibility:hidden");
  }

  onDetach(step: () => void): void {
    this.#undo.push(step);
  }

  readonly detach = (): void => {
    for (const step of this.#undo.splice(0)) step();
  };

  show(view: BaseView, width: number, height: number): void {
    this.#refusal = undefined;
    this.#widget.setBaseView(view);
    if (!this.#restyle(`width:${width}px`, `height:${height}px`, "max-width:none", "max-height:none")) return;
    const { host, runtime, target } = this.#widget;
    host.remeasure();
    // A map resizes in a `ResizeObserver` callback, from which our own turn would come a frame late.
    if (target) runtime.render(target);
  }

  /** Hides the minimap until the next `show`, and says why once. */
  refuse(reason: string): void {
    this.#restyle("visibility:hidden");
    if (!this.#refusal) this.#widget.report(new Error(`it is hidden, since it can't follow a map that ${reason}`));
    this.#refusal = reason;
  }

  get isShown(): boolean {
    return !this.#refusal;
  }

  /** Returns whether anything changed. */
  #restyle(...declarations: string[]): boolean {
    const css = `:host{${[...STYLES, ...declarations].join("!important;")}!important}`;
    if (css === this.#css) return false;
    this.#css = css;
    this.#sheet.replaceSync(css);
    return true;
  }
}
