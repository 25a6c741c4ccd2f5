// The element's child in the slot `popup`, which stays beside a marker or a place while it is open.

import { addStyles } from "../../css/style-sheet.js";
import { viewOf } from "../../runtime/realm.js";
import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { describe, flag, isBlank, parseNumber, parseOption } from "../../widget/options.js";
import { findMarker, findSpot, project } from "../messages.js";
import { MapChanged, type MemberNames, type Part, type PartOwner } from "../part.js";
import type { MapPoint, MarkerId } from "../types.js";

/** The CSS pixels between a popup and its marker, and between a popup and the map's edge. */
const GAP = 8;
const FOCUSABLE = "a[href],button,input,select,textarea,summary,[tabindex],[contenteditable]";
// A page's own rules for its child outrank those for `::slotted`, so the card is only a default.
const STYLES = `.popup{position:absolute;left:0;top:0;z-index:1;display:flex;flex-direction:column;width:max-content;
max-width:calc(100% - ${2 * GAP}px);max-height:calc(100% - ${2 * GAP}px)}
.popup[hidden]{display:none}
.popup:not(.placed){visibility:hidden}
.popup ::slotted(*){box-sizing:border-box;max-width:100%;min-height:0;margin:0;padding:8px 12px;overflow:auto;border-radius:8px;
outline:1px solid #8885;background:Canvas;color:CanvasText;box-shadow:0 2px 12px #0004}`;

/** What the popup stays beside: a circle, in the map's content box. */
interface Anchor {
  point: readonly [number, number];
  radius: number;
}

/** Each call of `openPopup` makes a new one. */
interface Opening {
  at: MarkerId | MapPoint;
  /** True until the popup has taken the focus, unless the page told it not to. */
  wantsFocus: boolean;
  anchor?: Anchor;
  listening: AbortController;
}

function parseTarget(input: unknown): MarkerId | MapPoint {
  const given = (typeof input === "object" && input !== null ? input : { id: input }) as Record<string, unknown>;
  // A marker, such as the detail of `hud-marker-click`, stands for its id.
  if (!isBlank(given.id)) return given.id as MarkerId;
  const place = { x: parseNumber(given.x, "x"), y: parseNumber(given.y, "y") };
  if (Number.isNaN(place.x + place.y))
    throw new TypeError(`openPopup takes a marker's id or a place such as { x, y }, not ${describe(input)}`);
  return place;
}

function deepestFocus({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && deepestFocus(activeElement.shadowRoot)) ?? activeElement;
}

const holdsFocus = (element: Element) => element.contains((element.getRootNode() as Document).activeElement);

export class Popup implements Part {
  static members: MemberNames = ["openPopup", "closePopup"];
  #map: PartOwner;
  #box: HTMLElement | undefined;
  #open: Opening | undefined;
  /** The popup's size is kept, so that placing it in a frame doesn't force a layout. */
  #size = { width: 0, height: 0 };
  /** What had the focus before the popup took it. */
  #opener: HTMLElement | undefined;

  constructor(map: PartOwner) {
    this.#map = map;
  }

  /** The marker's id or the place, while the popup is open. */
  get at(): MarkerId | MapPoint | undefined {
    return this.#open?.at;
  }

  openPopup(target: unknown, options?: unknown): void {
    const map = this.#map;
    if (!map.shadow) throw new TypeError("a popup is a child of <hud-minimap>, so a hud's handle can't have one");
    const wantsFocus = parseOption(flag(true), map.checkKeys(options, "options", ["focus"]).focus, "focus");
    const [at, wasm] = [parseTarget(target), map.currentWasm()];
    if (typeof at !== "object") {
      const key = this.#key(at);
      if (wasm && !map.send(findMarker, { key }) && !map.send(findSpot, { key }))
        throw new RangeError(`no marker has the id ${describe(at)}`);
    }
    this.#open?.listening.abort();
    const open: Opening = { at, wantsFocus, listening: new AbortController() };
    this.#open = open;
    this.#box ??= this.#build(map.shadow.over);
    this.#box.hidden = false;
    this.#listen(this.#box, open);
    map.syncDom();
    map.host.remeasure();
    map.changed(MapChanged.part);
    map.measure();
    // This sends the map's size, which the next query depends on.
    if (wasm && map.sendSized(() => true)) this.drawn(wasm);
    this.#resized();
  }

  closePopup(): void {
    const [open, box, { element }] = [this.#open, this.#box, this.#map.host];
    if (!open || !box) return;
    const { activeElement, body } = element.ownerDocument;
    // The focus stays where it is if the user has moved it to something else.
    if (this.#children.some(holdsFocus) || (this.#opener && activeElement === body))
      (this.#opener?.isConnected ? this.#opener : element).focus({ preventScroll: true });
    open.listening.abort();
    this.#open = this.#opener = undefined;
    box.hidden = true;
    box.classList.remove("placed");
    this.#map.host.remeasure();
    this.#map.emit("hud-popup-close", { id: typeof open.at === "object" ? null : this.#idOf(open.at) });
  }

  /** Runs the listeners of a click on the map. The popup then closes, unless one of them opened it again. */
  closeAfter(click: () => void): void {
    const open = this.#open;
    click();
    if (this.#open === open) this.closePopup();
  }

  /** The popup is placed as part of the frame, so it never lags behind its marker. */
  drawn({ commands }: WasmInstance): void {
    const [open, { id }] = [this.#open, this.#map];
    if (!open) return;
    const { at } = open;
    const anchor =
      typeof at === "object"
        ? { point: project(commands, id, at), radius: 0 }
        : findSpot(commands, id, { key: this.#key(at) });
    // Deferred, because listeners must not change the page while it is being drawn.
    if (!anchor) queueMicrotask(() => this.#closeIfLost(open));
    else if (!Number.isNaN(anchor.point[0] + anchor.point[1])) open.anchor = anchor;
    // The place is behind a tilted map's camera, which is past the bottom edge.
    else open.anchor = { point: [this.#map.placement.width / 2, 1e5], radius: 0 };
    this.#place();
    if (open.wantsFocus) queueMicrotask(() => this.#takeFocus());
  }

  willLeaveWasm(): void {
    if (this.#open) queueMicrotask(() => this.#map.isMounted || this.closePopup());
  }

  /** The page may have given the marker back by now. */
  #closeIfLost(open: Opening): void {
    if (this.#open === open && !this.#map.send(findSpot, { key: this.#key(open.at) })) this.closePopup();
  }

  #key(id: unknown): number {
    return this.#map.parsers.keys.key(id, "id", false);
  }

  #idOf(id: MarkerId): string | number {
    return typeof id === "bigint" ? String(id) : id;
  }

  get #children(): HTMLElement[] {
    const slot = this.#box?.firstChild as HTMLSlotElement | undefined;
    return (slot?.assignedElements({ flatten: true }) ?? []) as HTMLElement[];
  }

  #build(parent: HTMLElement): HTMLElement {
    const { ownerDocument } = parent;
    const box = Object.assign(ownerDocument.createElement("div"), { className: "popup" });
    box.setAttribute("part", "popup");
    box.append(Object.assign(ownerDocument.createElement("slot"), { name: "popup" }));
    addStyles(parent.getRootNode() as ShadowRoot, STYLES);
    // Coming first makes the popup the next stop for the Tab key after the map.
    parent.prepend(box);
    return box;
  }

  #listen(box: HTMLElement, { listening: { signal } }: Opening): void {
    const { element } = this.#map.host;
    const view = viewOf(element);
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
      // Otherwise the key would close a dialog round the map too.
      if (event.composedPath().includes(element)) event.preventDefault();
      this.closePopup();
    };
    view.addEventListener("keydown", closeOnEscape, { signal });
    // A tap that opens the popup is followed by a `mousedown` with no `pointerdown`, which would take the focus away.
    let isSameTap = true;
    view.addEventListener("pointerdown", () => (isSameTap = false), { signal, capture: true });
    view.addEventListener("mousedown", (event) => isSameTap && event.preventDefault(), { signal, capture: true });
    // A DOM that is made for tests has no observer.
    const sizes = view.ResizeObserver && new view.ResizeObserver(() => this.#resized());
    sizes?.observe(box);
    signal.addEventListener("abort", () => sizes?.disconnect());
  }

  #resized(): void {
    if (!this.#box) return;
    this.#size = { width: this.#box.offsetWidth, height: this.#box.offsetHeight };
    this.#place();
    this.#takeFocus();
  }

  /** Above the anchor if there is room, or else below or beside it. It waits at the edge for an anchor that is out of view. */
  #place(): void {
    const [box, anchor, { width, height }] = [this.#box, this.#open?.anchor, this.#size];
    if (!box || !anchor) return;
    const [room, [x, y], reach] = [this.#map.contentBox(), anchor.point, anchor.radius + GAP];
    const [lastLeft, lastTop] = [room.width - GAP - width, room.height - GAP - height];
    let [left, top] = [x - width / 2, y - reach - height];
    if (top < GAP) top = y + reach;
    if (top > lastTop && y - reach - height < GAP)
      [left, top] = [x < room.width / 2 ? x + reach : x - reach - width, y - height / 2];
    // Whole device pixels keep its text sharp.
    const scale = this.#map.target?.scale ?? 1;
    const within = (at: number, last: number) => `${Math.round(Math.max(GAP, Math.min(at, last)) * scale) / scale}px`;
    box.style.translate = `${within(left, lastLeft)} ${within(top, lastTop)}`;
    box.classList.add("placed");
  }

  /** This follows the rule of `<dialog>`. A framework may render the child later, so it is tried until there is one. */
  #takeFocus(): void {
    const [open, box, children] = [this.#open, this.#box, this.#children];
    const [child] = children;
    if (!open?.anchor || !box || !child) return;
    box.role = child.hasAttribute("role") ? null : "dialog";
    box.ariaLabel = box.role && (child.ariaLabel || "Popup");
    if (!open.wantsFocus) return;
    const before = deepestFocus(child.ownerDocument);
    if (before !== child.ownerDocument.body && !children.some(holdsFocus)) this.#opener = before as HTMLElement;
    const all = (selector: string) => children.flatMap((each) => [...each.querySelectorAll<HTMLElement>(selector)]);
    const takesFocus = (element: HTMLElement) => {
      element.focus({ preventScroll: true });
      return holdsFocus(element);
    };
    open.wantsFocus = false;
    if ([...all("[autofocus]"), ...all(FOCUSABLE), child].some(takesFocus)) return;
    child.tabIndex = -1;
    takesFocus(child);
  }
}
