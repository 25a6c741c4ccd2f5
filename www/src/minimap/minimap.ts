import { NO_COLOR } from "../constants.js";
import type { Commands } from "../runtime/commands.js";
import type { Rect } from "../runtime/messages.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import { Changed } from "../widget/drawable.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import { checkOptions, flag, isBlank, type OptionValues, parseNumber, parseOption } from "../widget/options.js";
import type { Placement } from "../widget/placement.js";
import { Widget } from "../widget/widget.js";
import {
  type MinimapCssTable,
  type MinimapEvents,
  type MinimapMembers,
  type MinimapOptionTable,
  minimapCssProperties,
  minimapOptions,
} from "./api.js";
import { COLUMN_NAMES } from "./columns.js";
import { DataSource } from "./data-source.js";
import { checkGeoJson } from "./geojson.js";
import { IconSet } from "./icon-set.js";
import { LAYER_OPTION_NAMES } from "./layers.js";
import { listIds, Markers } from "./markers.js";
import * as messages from "./messages.js";
import { PendingView, VIEW_FIELDS } from "./pending-view.js";
import { Pointer } from "./pointer.js";
import { Rasters } from "./rasters.js";
import { MinimapShadow, minimapStyles } from "./shadow.js";
import type { MarkerPosition, PickedShape } from "./shape-types.js";
import { Shapes } from "./shapes.js";
import type { MapPoint, MapView, PickedMarker, StoredMarker } from "./types.js";
import { ViewNotifier } from "./view-notifier.js";
import { conflictIn, hasReversedBounds, parseDuration, parsePadding } from "./view-options.js";

const STYLE = Changed.first;
const ICONS = Changed.first << 1;
/** The layers' settings, and which marker is followed. A write of markers may give either another number. */
const REFERENCES = Changed.first << 2;
const VIEW = Changed.first << 3;
/** Only `Changed.everything` has this bit: the map is new to the wasm. */
const BACKLOG = Changed.first << 4;
/** The tiles, the fog or the texts, which each know what they have yet to send. */
const RASTERS = Changed.first << 8;

/** A marker, or what `pick` gives, can stand for a view. */
const MARKER_KEYS = [...COLUMN_NAMES, "index"];

const VIEW_OPTIONS = ["bounds", "geo", "yUp", "minZoom", "maxZoom", "confine"];

export class MinimapWidget extends Widget<MinimapOptionTable, MinimapCssTable> implements MinimapMembers {
  /** Only an element has one. */
  shadow: MinimapShadow | undefined;
  #markers = new Markers(this, () => this.options.showText);
  #shapes = new Shapes(this, this.#markers, () => this.changed(REFERENCES));
  #source = new DataSource(this, (data) => this.setData(data));
  #pendingView = new PendingView(this.#markers.parsers.keys);
  #pointer = new Pointer(this);
  #icons = new IconSet(this, this.#markers.parsers.icons, () => this.changed(ICONS));
  #background = new ImageSlot(this, "background", () => this.changed(STYLE));
  #mask = new ImageSlot(this, "mask", () => this.changed(STYLE));
  #rasters = new Rasters(
    this,
    () => this.invalidate(RASTERS),
    () => this.changed(RASTERS),
  );
  #contentBox: Rect | undefined;
  #viewNotifier = new ViewNotifier(
    () => ({
      view: this.view,
      size: [this.placement.width, this.placement.height],
      corner: this.#unproject({ x: 0, y: 0 }),
    }),
    (view) => this.emit("hud-view-change", view),
  );
  #mayBeFlying = false;
  #hasNewIcons = false;
  #hasBeenDrawn = false;
  #isOnlyFading = false;
  #hasHadMarkers = false;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, minimapKind);
  }

  pushMarkers(batch: unknown): void {
    this.#writeMarkers(batch, false);
  }

  setMarkers(batch: unknown): void {
    this.#writeMarkers(batch, true);
  }

  clearMarkers(): void {
    this.#writeMarkers([], true);
  }

  removeMarkers(ids: unknown): void {
    const keys = this.#markers.keysOf(ids);
    this.#markers.remove(this.synchronize(), keys);
    this.changed(REFERENCES);
  }

  get markerCount(): number {
    return this.#send(messages.countMarkers) ?? 0;
  }

  getMarker(id: unknown): StoredMarker | null {
    const key = this.#markers.parsers.keys.key(id, "id", false);
    const found = this.#send((out, widget) => messages.findMarker(out, widget, { key }));
    return found ? this.#markers.stored(found) : null;
  }

  positionOf(id: unknown): MarkerPosition | null {
    const key = this.#markers.parsers.keys.key(id, "id", false);
    const found = this.#send((out, widget) => messages.findDrawnMarker(out, widget, { key }));
    return found ? { x: found.x, y: found.y, rotation: found.rotation ?? 0 } : null;
  }

  pushShapes(shapes: unknown): void {
    this.#changeMarkers((wasm) => this.#shapes.write(wasm, shapes, false));
  }

  setShapes(shapes: unknown): void {
    this.#changeMarkers((wasm) => this.#shapes.write(wasm, shapes, true));
  }

  removeShapes(ids: unknown): void {
    this.#changeMarkers((wasm) => this.#shapes.remove(wasm, ids));
  }

  clearShapes(): void {
    this.setShapes([]);
  }

  get shapeCount(): number {
    return this.#shapes.count;
  }

  setData(data: unknown): void {
    this.#changeMarkers((wasm) =>
      this.#shapes.write(wasm, checkGeoJson(data), true, (points) => this.setMarkers(points)),
    );
    this.#source.supersede();
  }

  async setIcons(icons: unknown): Promise<void> {
    await this.#icons.setNamed(icons);
  }

  setLayer(name: unknown, options: unknown): void {
    this.#changeMarkers((wasm) => this.#markers.setLayer(wasm, name, options));
    this.#markers.doubts.checkKeys("setLayer", options, LAYER_OPTION_NAMES);
  }

  get view(): MapView | null {
    return this.#send(messages.getView) ?? null;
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
    this.#pendingView.setView(view, parseDuration(options));
    this.#markers.doubts.checkKeys("setView", options, ["duration"]);
    this.#markers.doubts.checkKeys("view", view, VIEW_FIELDS, MARKER_KEYS);
    this.#viewChanged();
  }

  fit(options?: unknown): void {
    // It may be given straight to a button, as its listener.
    const given = options instanceof Event ? {} : checkOptions(options, "options", "{ ids, padding, duration }");
    this.#contentBox = undefined;
    const [padding, duration] = [parsePadding(given.padding, this.contentBox()), parseDuration(given)];
    const ids = given.ids == null ? undefined : listIds(given.ids);
    this.#sendSize();
    this.#pendingView.fit(
      () => ({ keys: ids && this.#markers.keysOf(ids), serials: this.#shapes.serialsOf(ids ?? []) }),
      padding,
      duration,
    );
    this.#markers.doubts.checkKeys("fit", given, ["ids", "padding", "duration"]);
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
    this.#pendingView.follow(id, rotate);
    this.#markers.doubts.checkKeys("follow", options, ["rotate"]);
    this.#viewChanged();
  }

  ping(x: unknown, y: unknown, options: unknown): void {
    const place = [parseNumber(x, "x"), parseNumber(y, "y")] as const;
    const given = checkOptions(options, "options", '{ color: "red" }').color;
    this.#markers.parsers.resolvedColors.clear();
    const color = isBlank(given) ? NO_COLOR : this.#markers.parsers.parse.color(given);
    this.#markers.doubts.checkKeys("ping", options, ["color"]);
    if (place.some(Number.isNaN)) return;
    this.#pendingView.ping(...place, color === NO_COLOR ? undefined : color);
    this.changed(VIEW);
  }

  reveal(x: unknown, y: unknown, radius: unknown): void {
    this.#rasters.fog.reveal(x, y, radius);
    if (this.#rasters.fog.isBackedUp) this.synchronize();
  }

  resetFog(): void {
    this.#rasters.fog.reset();
  }

  saveFog(): Promise<Blob> {
    return this.#rasters.fog.save(() => this.synchronize());
  }

  loadFog(image: unknown): Promise<void> {
    return this.#rasters.fog.load(image);
  }

  pick(x: unknown, y: unknown): PickedMarker | null {
    return this.markerAt(this.#inContentBox(x, y), 0)?.picked ?? null;
  }

  pickShape(x: unknown, y: unknown): PickedShape | null {
    return this.shapeAt(this.#inContentBox(x, y), 0)?.picked ?? null;
  }

  project(x: unknown, y: unknown): MapPoint | null {
    const place = { x: parseNumber(x, "x"), y: parseNumber(y, "y") };
    this.#contentBox = undefined;
    const [across = Number.NaN, down = 0] = this.#sendSized((out, id) => messages.project(out, id, place)) ?? [];
    return Number.isNaN(across + down) ? null : { x: across + this.contentBox().x, y: down + this.contentBox().y };
  }

  unproject(px: unknown, py: unknown): MapPoint | null {
    return this.#unproject(this.#inContentBox(px, py));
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

  /** One that is right under the point comes before one within `slop`. */
  markerAt(point: MapPoint, slop: number): { picked: PickedMarker; label(): string } | undefined {
    const pick = (tolerance: number) =>
      this.#sendSized((out, id) => messages.pickMarker(out, id, { ...point, tolerance }));
    const found = pick(0) ?? (slop > 0 ? pick(slop) : undefined);
    if (!found) return undefined;
    const unnamedBefore = () => this.#send((out, id) => messages.countUnnamedBefore(out, id, found)) ?? 0;
    return {
      picked: this.#markers.picked(found),
      label: () => this.#markers.texts.labels.get(found.key, unnamedBefore),
    };
  }

  shapeAt(point: MapPoint, slop: number): { picked: PickedShape; label(): string } | undefined {
    const pick = (tolerance: number) =>
      this.#sendSized((out, id) => messages.pickShape(out, id, { ...point, tolerance }));
    const found = this.shapeCount > 0 && (pick(0) ?? (slop > 0 && pick(slop)));
    return found ? this.#shapes.picked(found) : undefined;
  }

  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean {
    const before = JSON.stringify(this.view);
    this.#sendSize();
    if (factor === 1 && degrees === 0) this.#pendingView.following = undefined;
    this.#send((out, id) =>
      messages.applyGesture(out, id, { from: [from.x, from.y], to: [to.x, to.y], factor, degrees }),
    );
    this.#viewChanged();
    return JSON.stringify(this.view) !== before;
  }

  fling(across: number, down: number): void {
    if (!this.options.inertia) return;
    this.#send((out, id) => messages.fling(out, id, { across, down }));
    this.#viewChanged();
  }

  stopFlight(): void {
    this.#send(messages.stopFlight);
  }

  override check(changes: Partial<OptionValues<MinimapOptionTable>>): void {
    const conflict = conflictIn({ ...this.options, ...changes });
    if (conflict) throw conflict;
  }

  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): void {
    this.host.events.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  buildShadow(root: ShadowRoot): HTMLElement {
    this.shadow = new MinimapShadow(root, () => this.syncDom());
    return this.shadow.box;
  }

  syncDom(): void {
    const { label, interactive } = this.options;
    const aria = this.host.aria();
    // An image's children are hidden from assistive technology.
    const role = interactive ? "application" : this.shadow && this.host.element.hasChildNodes() ? "group" : "img";
    aria?.set("role", label || interactive ? role : null);
    aria?.set("aria-label", label || (interactive ? "Map" : null));
    aria?.set("tabindex", interactive ? "0" : null);
    this.shadow?.over.classList.toggle("grab", interactive);
    this.shadow?.showAttribution(this.options.attribution);
    this.shadow?.showBackdrop(this.isDrawn ? undefined : this.#background.pixels, this.#mask.pixels, this.options);
  }

  override place(placement: Placement): void {
    const { width, height } = this.placement;
    if (this.#hasBeenDrawn && (placement.width !== width || placement.height !== height)) this.#viewNotifier.schedule();
    super.place(placement);
    this.#contentBox = undefined;
  }

  // Listeners last only while it is in a target, since a handle's are on a canvas that outlives it.
  override moveTo(target: Target | undefined): void {
    if (target && !this.target) this.#pointer.gestures.listen(this.options.interactive);
    if (!target) this.#pointer.stop();
    super.moveTo(target);
  }

  willDraw(wasm: WasmInstance): void {
    this.#rasters.prepare(wasm, this.#markers, !this.shadow);
  }

  override drawn(wasm: WasmInstance): boolean {
    const isFirst = !this.isDrawn;
    const isActive = super.drawn(wasm);
    if (isFirst) this.syncDom();
    this.#isOnlyFading = isActive && this.#markers.layers.some("trail") && messages.isSettled(wasm.commands, this.id);
    this.#hasBeenDrawn = true;
    if (this.#pendingView.following || this.#mayBeFlying) this.#viewNotifier.schedule();
    this.#mayBeFlying &&= isActive;
    if (!this.#hasNewIcons && !this.#pointer.isOver) return isActive;
    // Listeners may change the page, which mustn't happen while it is being drawn.
    queueMicrotask(() => {
      if (this.#hasNewIcons) this.#icons.check(() => this.#send(messages.highestIcon) ?? -1);
      this.#hasNewIcons = false;
      if (this.#pointer.isOver) this.#pointer.refresh();
    });
    return isActive;
  }

  /** Trails may take hours to fade, so `settled` doesn't wait for them. */
  protected override get isEndless(): boolean {
    return this.#isOnlyFading;
  }

  protected optionChanged(name: keyof MinimapOptionTable): void {
    const { options } = this;
    if (name === "background") this.#background.set(options.background);
    if (name === "src") this.#source.load(options.src);
    if (name === "mask") this.#mask.set(options.mask);
    if (name === "tiles") this.#rasters.tiles.setTemplate(options.tiles);
    if (name === "atlas") this.#icons.setSpriteSheet(options.atlas);
    if (name === "atlas" || name === "atlasGrid") this.#icons.cutSpriteSheet(options.atlasGrid);
    if (name === "interactive" && this.target) this.#pointer.gestures.listen(options.interactive);
    if (VIEW_OPTIONS.includes(name)) {
      if (this.#hasBeenDrawn) this.#viewNotifier.schedule();
      // Deferred, since attributes come one at a time.
      queueMicrotask(() => this.#markers.doubts.note("limits", conflictIn(options)?.message));
    }
    this.changed(STYLE);
    // Deferred, since the markers may be about to be replaced.
    if (name === "geo" && this.#hasHadMarkers)
      queueMicrotask(() => options.geo && this.#markers.checkDegrees(this.synchronize()));
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<MinimapCssTable>): void {
    if (changes & BACKLOG) {
      // Nobody saw the markers' earlier places, so they don't glide from them.
      this.#writeStyle(wasm, cssValues, 0);
      messages.resizeMap(wasm.commands, this.id, this.contentBox());
      this.#markers.replay(wasm);
    }
    if (changes & (STYLE | Changed.css)) this.#writeStyle(wasm, cssValues, this.options.glide);
    if (changes & ICONS) {
      this.#icons.send(wasm);
      this.#hasNewIcons = true;
    }
    if (changes & ICONS || this.#icons.hasNewNames) this.#icons.sendAliases(wasm);
    if (changes & REFERENCES) this.#markers.layers.write(wasm.commands, this.id);
    if (changes & REFERENCES) this.#shapes.catchUp(wasm, (changes & BACKLOG) !== 0);
    if (changes & (VIEW | REFERENCES)) this.#pendingView.write(wasm.commands, this.id);
    this.#rasters.write(wasm);
  }

  protected willLeaveWasm(wasm: WasmInstance): void {
    this.#background.release();
    this.#mask.release();
    this.#shapes.release();
    wasm.run(this.runtime.now());
    const viewpoint = messages.getDestination(wasm.commands, this.id);
    if (!wasm.broken) this.#pendingView.saved = viewpoint;
    this.#rasters.leave(wasm);
    this.#markers.save(wasm);
  }

  #writeMarkers(input: unknown, replace: boolean): void {
    this.#changeMarkers((wasm) => this.#markers.write(wasm, input, replace, this.options.geo));
    this.#hasNewIcons = this.#hasHadMarkers = true;
  }

  #changeMarkers(change: (wasm: WasmInstance | undefined) => void): void {
    const wasm = this.synchronize();
    // Names may get new numbers even in a call that is then refused.
    this.invalidate(REFERENCES);
    change(wasm);
    this.changed(REFERENCES);
  }

  #writeStyle(wasm: WasmInstance, cssValues: CssPropertyValues<MinimapCssTable>, glide: number): void {
    const { minZoom, maxZoom } = this.options;
    const bounds = hasReversedBounds(this.options) ? null : this.options.bounds;
    const style: messages.MinimapStyle = {
      ...this.options,
      ...cssValues,
      bounds: bounds ? { min: [bounds[0], bounds[1]], max: [bounds[2], bounds[3]] } : undefined,
      background: this.#background.idIn(wasm),
      mask: this.#mask.idIn(wasm),
      tiled: this.options.tiles !== null,
      glide,
      minZoom: minZoom ?? undefined,
      maxZoom: maxZoom ?? undefined,
      reducedMotion: this.preferences.reducedMotion,
    };
    messages.setMapStyle(wasm.commands, this.id, { style });
  }

  #unproject(point: MapPoint): MapPoint | null {
    const [x = Number.NaN, y = 0] = this.#sendSized((out, id) => messages.unproject(out, id, point)) ?? [];
    return Number.isNaN(x + y) ? null : { x, y };
  }

  #inContentBox(x: unknown, y: unknown): MapPoint {
    this.#contentBox = undefined;
    return { x: parseNumber(x, "px") - this.contentBox().x, y: parseNumber(y, "py") - this.contentBox().y };
  }

  /** Sends a message after all earlier changes, for a call that can't wait for the frame. */
  #send<Answer>(message: (out: Commands, id: number) => Answer): Answer | undefined {
    const wasm = this.synchronize();
    const answer = wasm && message(wasm.commands, this.id);
    return wasm?.broken ? undefined : answer;
  }

  /** As `#send`, for a message that depends on the map's size. */
  #sendSized<Answer>(message: (out: Commands, id: number) => Answer): Answer | undefined {
    this.#sendSize();
    return this.#send(message);
  }

  #sendSize(): void {
    this.#send((out, id) => messages.resizeMap(out, id, this.contentBox()));
  }

  #viewChanged(): void {
    this.#mayBeFlying = true;
    this.changed(VIEW);
    this.#viewNotifier.schedule();
  }
}

export const minimapKind: Kind<MinimapOptionTable, MinimapCssTable> = {
  name: "minimap",
  tag: "hud-minimap",
  options: minimapOptions,
  cssProperties: minimapCssProperties,
  styles: minimapStyles,
  size: [256, 256],
  widget: MinimapWidget,
  members: [
    "pushMarkers",
    "setMarkers",
    "removeMarkers",
    "clearMarkers",
    "markerCount",
    "getMarker",
    "positionOf",
    "pushShapes",
    "setShapes",
    "removeShapes",
    "clearShapes",
    "shapeCount",
    "setData",
    "setIcons",
    "setLayer",
    "view",
    "setView",
    "fit",
    "follow",
    "ping",
    "reveal",
    "resetFog",
    "saveFog",
    "loadFog",
    "pick",
    "pickShape",
    "project",
    "unproject",
  ] satisfies (keyof MinimapMembers)[],
};
