import { NO_COLOR } from "../../constants.js";
import type { Commands } from "../../runtime/commands.js";
import type { Rect } from "../../runtime/messages.js";
import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { Changed } from "../../widget/changed.js";
import { checkOptions, flag, isBlank, type OptionValues, parseNumber, parseOption } from "../../widget/options.js";
import type { Placement } from "../../widget/placement.js";
import { Widget } from "../../widget/widget.js";
import type { MinimapCssTable, MinimapEvents, MinimapOptionTable } from "../api.js";
import { COLUMN_NAMES } from "../data/columns.js";
import { Chooser } from "../interaction/chooser.js";
import { parsePolygon } from "../interaction/selection.js";
import { listIds, Markers } from "../layers/markers/markers.js";
import { Shapes } from "../layers/shapes/shapes.js";
import * as messages from "../messages.js";
import type { MinimapShadow } from "../shadow.js";
import type { MapPoint, MapView, PickedMarkers } from "../types.js";
import type { BaseMap } from "./base-map.js";
import { PendingView, VIEW_FIELDS } from "./pending-view.js";
import { ViewNotifier } from "./view-notifier.js";
import { conflictIn, parseDuration, parsePadding } from "./view-options.js";

/** The layers' settings, and which marker is followed. A write of markers may give either another number. */
export const REFERENCES = Changed.first << 2;
const VIEW = Changed.first << 3;
/** Only `Changed.everything` has this bit: the map is new to the wasm. */
export const BACKLOG = Changed.first << 4;

/** A marker, or what `pick` gives, can stand for a view. */
const MARKER_KEYS = [...COLUMN_NAMES, "index"];
const VIEW_OPTIONS = ["bounds", "geo", "yUp", "minZoom", "maxZoom", "confine"];

/** The part of a minimap that has its box, its view and what is chosen in it. `MinimapWidget` adds the rest. */
export abstract class MapViewWidget extends Widget<MinimapOptionTable, MinimapCssTable> {
  /** Only an element has one. */
  shadow: MinimapShadow | undefined;
  readonly markers: Markers = new Markers(this, () => this.options.showText);
  protected readonly shapes = new Shapes(this, this.markers, () => this.changed(REFERENCES));
  #pendingView = new PendingView(this.markers.parsers.keys);
  readonly chooser: Chooser = new Chooser(this, this.markers);
  /** What it is attached to. */
  baseMap: BaseMap | undefined;
  #baseView: messages.BaseView | undefined;
  #contentBox: Rect | undefined;
  #viewNotifier = new ViewNotifier(
    () => ({
      view: this.view,
      size: [this.placement.width, this.placement.height],
      corner: this.placeAt({ x: 0, y: 0 }),
    }),
    (view) => this.emit("hud-view-change", view),
  );
  #mayBeFlying = false;
  #hasBeenDrawn = false;
  /** The fitted bounds at the last draw, as JSON. The wasm changes them by itself as data arrive. */
  #fitted: string | undefined;

  get view(): MapView | null {
    return this.send(messages.getView) ?? null;
  }

  set view(view: unknown) {
    try {
      if (view == null) this.resetView();
      else this.setView(view);
    } catch (error) {
      this.report(error);
    }
  }

  setView(view: unknown, options?: unknown): void {
    this.#checkDetached();
    this.#pendingView.setView(view, parseDuration(options));
    this.markers.doubts.checkKeys("setView", options, ["duration"]);
    this.markers.doubts.checkKeys("view", view, VIEW_FIELDS, MARKER_KEYS);
    this.#viewChanged();
  }

  fit(options?: unknown): void {
    this.#checkDetached();
    // It may be given straight to a button, as its listener.
    const given = options instanceof Event ? {} : checkOptions(options, "options", "{ ids, padding, duration }");
    this.#contentBox = undefined;
    const [padding, duration] = [parsePadding(given.padding, this.contentBox()), parseDuration(given)];
    const ids = given.ids == null ? undefined : listIds(given.ids);
    this.#sendSize();
    this.#pendingView.fit(
      () => ({ keys: ids && this.markers.keysOf(ids), serials: this.shapes.serialsOf(ids ?? []) }),
      padding,
      duration,
    );
    this.markers.doubts.checkKeys("fit", given, ["ids", "padding", "duration"]);
    this.#viewChanged();
    // It depends on options that may change before the frame.
    this.synchronize();
  }

  resetView(): void {
    this.#pendingView.reset();
    this.#viewChanged();
  }

  follow(id: unknown, options: unknown): void {
    const rotate = parseOption(flag(), checkOptions(options, "options", "{ rotate: true }").rotate, "rotate");
    if (id != null) this.#checkDetached();
    this.#pendingView.follow(id, rotate);
    this.markers.doubts.checkKeys("follow", options, ["rotate"]);
    this.#viewChanged();
  }

  ping(x: unknown, y: unknown, options: unknown): void {
    const place = [parseNumber(x, "x"), parseNumber(y, "y")] as const;
    const given = checkOptions(options, "options", '{ color: "red" }').color;
    this.markers.parsers.resolvedColors.clear();
    const color = isBlank(given) ? NO_COLOR : this.markers.parsers.parse.color(given);
    this.markers.doubts.checkKeys("ping", options, ["color"]);
    if (place.some(Number.isNaN)) return;
    this.#pendingView.ping(...place, color === NO_COLOR ? undefined : color);
    this.changed(VIEW);
  }

  pickRect(x0: unknown, y0: unknown, x1: unknown, y1: unknown): PickedMarkers {
    return this.chooser.pick([this.inContentBox(x0, y0), this.inContentBox(x1, y1)]);
  }

  pickPolygon(points: unknown): PickedMarkers {
    const [given, corner] = [parsePolygon(points), this.inContentBox(0, 0)];
    return this.chooser.pick(given.length < 3 ? [] : given.map(({ x, y }) => ({ x: x + corner.x, y: y + corner.y })));
  }

  get selection(): PickedMarkers["ids"] {
    return this.chooser.selection.get(this.synchronize(), this.id);
  }

  set selection(ids: unknown) {
    try {
      this.chooser.selection.set(ids);
      this.redraw();
    } catch (error) {
      this.report(error);
    }
  }

  attach(baseMap: BaseMap | undefined): void {
    this.baseMap = baseMap;
    if (!baseMap) this.setBaseView(undefined);
    this.syncDom();
  }

  setBaseView(view: messages.BaseView | undefined): void {
    if (JSON.stringify(view) === JSON.stringify(this.#baseView)) return;
    // The wasm keeps the last one when it lets go, so it must have had that.
    if (!view) this.synchronize();
    this.#baseView = view;
    this.#viewChanged();
  }

  redraw(): void {
    this.changed(REFERENCES);
  }

  currentWasm(): WasmInstance | undefined {
    return this.synchronize();
  }

  sizedWasm(): WasmInstance | undefined {
    this.#sendSize();
    return this.synchronize();
  }

  project(x: unknown, y: unknown): MapPoint | null {
    const place = { x: parseNumber(x, "x"), y: parseNumber(y, "y") };
    this.#contentBox = undefined;
    const [across = Number.NaN, down = 0] = this.sendSized((out, id) => messages.project(out, id, place)) ?? [];
    return Number.isNaN(across + down) ? null : { x: across + this.contentBox().x, y: down + this.contentBox().y };
  }

  unproject(px: unknown, py: unknown): MapPoint | null {
    return this.placeAt(this.inContentBox(px, py));
  }

  /** The area that is drawn, from the corner of the element's border box. */
  contentBox(): Rect {
    if (!this.shadow) return { ...this.placement, x: 0, y: 0 };
    // `place` clears this cache, so the pointer needn't force a layout. So does a call, which may follow a resize at once.
    if (!this.#contentBox || !this.target) this.#contentBox = this.shadow.measure(this.target && this.placement);
    return this.#contentBox;
  }

  override contains({ x, y }: MapPoint): boolean {
    const { width, height } = this.contentBox();
    if (this.options.shape === "circle")
      return Math.hypot(x - width / 2, y - height / 2) <= Math.min(width, height) / 2;
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean {
    const before = JSON.stringify(this.view);
    this.#sendSize();
    if (factor === 1 && degrees === 0) this.#pendingView.following = undefined;
    this.send((out, id) =>
      messages.applyGesture(out, id, { from: [from.x, from.y], to: [to.x, to.y], factor, degrees }),
    );
    this.#viewChanged();
    return JSON.stringify(this.view) !== before;
  }

  fling(across: number, down: number): void {
    if (!this.options.inertia) return;
    this.send((out, id) => messages.fling(out, id, { across, down }));
    this.#viewChanged();
  }

  stopFlight(): void {
    this.send(messages.stopFlight);
  }

  override check(changes: Partial<OptionValues<MinimapOptionTable>>): void {
    const conflict = conflictIn({ ...this.options, ...changes });
    if (conflict) throw conflict;
  }

  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): boolean {
    const cancelable = type === "hud-cluster-click";
    return this.host.events.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }

  override place(placement: Placement): void {
    const { width, height } = this.placement;
    if (this.#hasBeenDrawn && (placement.width !== width || placement.height !== height)) this.#viewNotifier.schedule();
    super.place(placement);
    this.#contentBox = undefined;
    if (this.#pendingView.awaitsSize) this.#viewChanged();
  }

  override drawn(wasm: WasmInstance): boolean {
    const isActive = super.drawn(wasm);
    this.#hasBeenDrawn = true;
    if (this.#pendingView.following || this.#mayBeFlying) this.#viewNotifier.schedule();
    this.#mayBeFlying &&= isActive;
    if (!this.options.bounds) {
      const fitted = JSON.stringify(messages.getDestination(wasm.commands, this.id).fitted);
      if (fitted !== this.#fitted) this.#viewNotifier.schedule();
      this.#fitted = fitted;
    }
    return isActive;
  }

  protected override synchronize(): WasmInstance | undefined {
    // An element that has just been shown has a size, a frame before it has a target.
    if (this.#pendingView.awaitsSize && !this.target) this.invalidate(VIEW);
    return super.synchronize();
  }

  protected optionChanged(name: keyof MinimapOptionTable): void {
    const { options } = this;
    if (VIEW_OPTIONS.includes(name)) {
      if (this.#hasBeenDrawn) this.#viewNotifier.schedule();
      // Deferred, since attributes come one at a time.
      queueMicrotask(() => this.markers.doubts.note("limits", conflictIn(options)?.message));
    }
  }

  protected writeView(wasm: WasmInstance, changes: number): void {
    if (changes & REFERENCES && this.chooser.selection.isDue((changes & BACKLOG) !== 0)) {
      wasm.run(this.clock.now());
      this.chooser.selection.write(wasm, this.id);
    }
    if (changes & VIEW) messages.setBaseView(wasm.commands, this.id, { view: this.#baseView });
    if (changes & (VIEW | REFERENCES))
      this.#pendingView.write(wasm.commands, this.id, () => {
        this.#contentBox = undefined;
        return this.contentBox();
      });
  }

  protected saveView(wasm: WasmInstance): void {
    const viewpoint = messages.getDestination(wasm.commands, this.id);
    if (!wasm.broken) this.#pendingView.saved = viewpoint;
  }

  placeAt(point: MapPoint): MapPoint | null {
    const [x = Number.NaN, y = 0] = this.sendSized((out, id) => messages.unproject(out, id, point)) ?? [];
    return Number.isNaN(x + y) ? null : { x, y };
  }

  protected inContentBox(x: unknown, y: unknown): MapPoint {
    this.#contentBox = undefined;
    return { x: parseNumber(x, "px") - this.contentBox().x, y: parseNumber(y, "py") - this.contentBox().y };
  }

  /** Sends a message after all earlier changes, for a call that can't wait for the frame. */
  protected send<Answer>(message: (out: Commands, id: number) => Answer): Answer | undefined {
    const wasm = this.synchronize();
    const answer = wasm && message(wasm.commands, this.id);
    return wasm?.broken ? undefined : answer;
  }

  /** As `send`, for a message that depends on the map's size. */
  protected sendSized<Answer>(message: (out: Commands, id: number) => Answer): Answer | undefined {
    this.#sendSize();
    return this.send(message);
  }

  #sendSize(): void {
    this.send((out, id) => messages.resizeMap(out, id, this.contentBox()));
  }

  #checkDetached(): void {
    if (this.baseMap) throw new Error("its view is that of the map that it is attached to, so move that map instead");
  }

  #viewChanged(): void {
    this.#mayBeFlying = true;
    this.changed(VIEW);
    this.#viewNotifier.schedule();
  }
}
