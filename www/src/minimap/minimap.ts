import type { Runtime } from "../runtime/runtime.js";
import type { Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "../widget/changed.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import {
  type MinimapCssTable,
  type MinimapMembers,
  type MinimapOptionTable,
  minimapCssProperties,
  minimapOptions,
} from "./api.js";
import { DataSource } from "./data/data-source.js";
import { checkGeoJson } from "./data/geojson.js";
import { KEYS_HINT } from "./interaction/focus.js";
import { Pointer } from "./interaction/pointer.js";
import { IconSet } from "./layers/icons/icons.js";
import { Rasters } from "./layers/rasters.js";
import { LAYER_OPTION_NAMES } from "./layers/settings.js";
import type { MarkerPosition, PickedShape } from "./layers/shapes/types.js";
import * as messages from "./messages.js";
import { MinimapShadow, minimapStyles } from "./shadow.js";
import type { MapPoint, PickedMarker, StoredMarker } from "./types.js";
import type { BaseMap } from "./view/base-map.js";
import { BACKLOG, MapViewWidget, REFERENCES } from "./view/map-view.js";
import { hasReversedBounds } from "./view/view-options.js";

const STYLE = Changed.first;
const ICONS = Changed.first << 1;
/** The tiles, the fog or the texts, which each know what they have yet to send. */
const RASTERS = Changed.first << 8;

export class MinimapWidget extends MapViewWidget implements MinimapMembers {
  #source = new DataSource(this, (data) => this.setData(data));
  #pointer = new Pointer(this);
  #icons = new IconSet(this, this.markers.parsers.icons, () => this.changed(ICONS));
  #background = new ImageSlot(this, "background", () => this.changed(STYLE));
  #mask = new ImageSlot(this, "mask", () => this.changed(STYLE));
  #rasters = new Rasters(
    this,
    () => this.invalidate(RASTERS),
    () => this.changed(RASTERS),
  );
  #hasNewIcons = false;
  #isOnlyFading = false;
  #hasHadMarkers = false;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, minimapKind);
  }

  pushMarkers(batch: unknown, options?: unknown): void {
    this.#changeMarkers((wasm) => this.#writeMarkers(wasm, batch, false));
    this.#checkNoOptions("pushMarkers", options);
  }

  setMarkers(batch: unknown, options?: unknown): void {
    this.#changeMarkers((wasm) => this.#writeMarkers(wasm, batch, true));
    this.#checkNoOptions("setMarkers", options);
  }

  clearMarkers(): void {
    this.setMarkers([]);
  }

  removeMarkers(ids: unknown): void {
    const keys = this.markers.keysOf(ids);
    this.chooser.selection.remove(keys);
    this.markers.remove(this.synchronize(), keys);
    this.changed(REFERENCES);
  }

  get markerCount(): number {
    return this.send(messages.countMarkers) ?? 0;
  }

  getMarker(id: unknown): StoredMarker | null {
    const key = this.markers.parsers.keys.key(id, "id", false);
    const found = this.send((out, widget) => messages.findMarker(out, widget, { key }));
    return found ? this.markers.stored(found) : null;
  }

  positionOf(id: unknown): MarkerPosition | null {
    const key = this.markers.parsers.keys.key(id, "id", false);
    const found = this.send((out, widget) => messages.findDrawnMarker(out, widget, { key }));
    return found ? { x: found.x, y: found.y, rotation: found.rotation ?? 0 } : null;
  }

  pushShapes(shapes: unknown, options?: unknown): void {
    this.#changeMarkers((wasm) => this.shapes.write(wasm, shapes, false));
    this.#checkNoOptions("pushShapes", options);
  }

  setShapes(shapes: unknown, options?: unknown): void {
    this.#changeMarkers((wasm) => this.shapes.write(wasm, shapes, true));
    this.#checkNoOptions("setShapes", options);
  }

  removeShapes(ids: unknown): void {
    this.shapes.remove(ids);
    this.changed(REFERENCES);
  }

  clearShapes(): void {
    this.setShapes([]);
  }

  get shapeCount(): number {
    return this.shapes.count;
  }

  setData(data: unknown, options?: unknown): void {
    this.#changeMarkers((wasm) =>
      this.shapes.write(wasm, checkGeoJson(data), true, (points) => this.#writeMarkers(wasm, points, true)),
    );
    this.#source.supersede();
    this.#checkNoOptions("setData", options);
  }

  async setIcons(icons: unknown): Promise<void> {
    await this.#icons.setNamed(icons);
  }

  setLayer(name: unknown, options: unknown): void {
    this.#changeMarkers((wasm) => this.markers.setLayer(wasm, name, options));
    this.markers.doubts.checkKeys("setLayer", options, LAYER_OPTION_NAMES);
  }

  reveal(x: unknown, y: unknown, radius: unknown): void {
    this.#rasters.fog.reveal(x, y, radius);
    if (this.#rasters.fog.isBackedUp) this.synchronize();
  }

  resetFog(): void {
    this.#rasters.fog.reset();
  }

  saveFog(): Promise<Blob> {
    return this.#rasters.fog.save();
  }

  loadFog(image: unknown): Promise<void> {
    return this.#rasters.fog.load(image);
  }

  pick(x: unknown, y: unknown): PickedMarker | null {
    return this.markerAt(this.inContentBox(x, y), 0)?.picked ?? null;
  }

  pickShape(x: unknown, y: unknown): PickedShape | null {
    return this.shapeAt(this.inContentBox(x, y), 0)?.picked ?? null;
  }

  /** One that is right under the point comes before one within `slop`. */
  markerAt(point: MapPoint, slop: number): { picked: PickedMarker; label(): string } | undefined {
    const pick = (tolerance: number) =>
      this.sendSized((out, id) => messages.pickMarker(out, id, { ...point, tolerance }));
    const found = pick(0) ?? (slop > 0 ? pick(slop) : undefined);
    if (!found) return undefined;
    const unnamedBefore = () => this.send((out, id) => messages.countUnnamedBefore(out, id, found)) ?? 0;
    return {
      picked: this.markers.picked(found),
      label: () => this.markers.texts.labels.get(found.key, unnamedBefore),
    };
  }

  shapeAt(point: MapPoint, slop: number): { picked: PickedShape; label(): string } | undefined {
    const pick = (tolerance: number) =>
      this.sendSized((out, id) => messages.pickShape(out, id, { ...point, tolerance }));
    const found = this.shapeCount > 0 && (pick(0) ?? (slop > 0 && pick(slop)));
    return found ? this.shapes.picked(found) : undefined;
  }

  override attach(baseMap: BaseMap | undefined): void {
    super.attach(baseMap);
    if (this.target) this.#pointer.listen();
  }

  override buildShadow(root: ShadowRoot): HTMLElement {
    this.shadow = new MinimapShadow(root, () => this.syncDom());
    return this.shadow.box;
  }

  syncDom(): void {
    const { label, select } = this.options;
    const interactive = this.options.interactive || select !== "none";
    const aria = this.host.aria();
    // An image's children are hidden from assistive technology.
    const role = interactive ? "application" : this.shadow && this.host.element.hasChildNodes() ? "group" : "img";
    aria?.set("role", label || interactive ? role : null);
    aria?.set("aria-label", label || (interactive ? "Map" : null));
    aria?.set("tabindex", interactive ? "0" : null);
    aria?.set("aria-description", interactive ? KEYS_HINT : null);
    this.shadow?.over.classList.toggle("grab", this.options.interactive && select === "none");
    this.shadow?.over.classList.toggle("selecting", select !== "none");
    this.shadow?.over.classList.toggle("attached", this.baseMap !== undefined);
    this.shadow?.showAttribution(this.options.attribution);
    this.shadow?.showBackdrop(this.isDrawn ? undefined : this.#background.pixels, this.#mask.pixels, this.options);
  }

  // Listeners last only while it is in a target, since a handle's are on a canvas that outlives it.
  override moveTo(target: Target | undefined): void {
    if (target && !this.target) this.#pointer.listen();
    if (!target) this.#pointer.stop();
    super.moveTo(target);
  }

  override readCss(): void {
    super.readCss();
    if (this.css.values) this.markers.theme.readAgain();
    if (this.markers.theme.hasChanged) this.invalidate(REFERENCES);
  }

  willDraw(wasm: WasmInstance): void {
    this.markers.checkCount(wasm);
    this.#icons.sharpen(wasm);
    this.#rasters.prepare(wasm, this.markers, !this.shadow);
  }

  override drawn(wasm: WasmInstance): boolean {
    const isFirst = !this.isDrawn;
    const isActive = super.drawn(wasm);
    if (isFirst) this.syncDom();
    this.#isOnlyFading = isActive && this.markers.layers.some("trail") && messages.isSettled(wasm.commands, this.id);
    if (!this.#hasNewIcons && !this.#pointer.isOver) return isActive;
    // Listeners may change the page, which mustn't happen while it is being drawn.
    queueMicrotask(() => {
      if (this.#hasNewIcons) this.#icons.check(() => this.send(messages.highestIcon) ?? -1);
      this.#hasNewIcons = false;
      if (this.#pointer.isOver) this.#pointer.refresh();
    });
    return isActive;
  }

  /** Trails may take hours to fade, so `settled` doesn't wait for them. */
  protected override get isEndless(): boolean {
    return this.#isOnlyFading;
  }

  protected override optionChanged(name: keyof MinimapOptionTable): void {
    const { options } = this;
    if (name === "background") this.#background.set(options.background);
    if (name === "src") this.#source.load(options.src);
    if (name === "mask") this.#mask.set(options.mask);
    if (name === "tiles") this.#rasters.tiles.setTemplate(options.tiles);
    if (name === "atlas") this.#icons.setSpriteSheet(options.atlas);
    if (name === "atlas" || name === "atlasGrid") this.#icons.cutSpriteSheet(options.atlasGrid);
    if ((name === "interactive" || name === "select") && this.target) this.#pointer.listen();
    super.optionChanged(name);
    this.changed(STYLE);
    // Deferred, since the markers may be about to be replaced.
    if (name === "geo" && this.#hasHadMarkers)
      queueMicrotask(() => options.geo && this.markers.checkDegrees(this.synchronize()));
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<MinimapCssTable>): void {
    if (changes & BACKLOG) {
      // Nobody saw the markers' earlier places, so they don't glide from them.
      this.#writeStyle(wasm, cssValues, 0);
      messages.resizeMap(wasm.commands, this.id, this.contentBox());
      this.markers.replay(wasm);
    }
    if (changes & (STYLE | Changed.css)) this.#writeStyle(wasm, cssValues, this.options.glide);
    if (changes & ICONS) {
      this.#icons.send(wasm);
      this.#hasNewIcons = true;
    }
    if (changes & ICONS || this.#icons.hasNewNames) this.#icons.sendAliases(wasm);
    if (changes & REFERENCES && this.markers.theme.hasChanged) {
      this.markers.parsers.resolvedColors.clear();
      this.markers.recolor(wasm);
      this.shapes.recolor();
      this.markers.theme.hasChanged = false;
    }
    if (changes & REFERENCES) this.markers.layers.write(wasm.commands, this.id);
    if (changes & REFERENCES) this.shapes.catchUp(wasm);
    this.writeView(wasm, changes);
    this.#rasters.write(wasm);
  }

  protected willLeaveWasm(wasm: WasmInstance): void {
    this.#background.release();
    this.#mask.release();
    this.shapes.release();
    wasm.run(this.clock.now());
    this.saveView(wasm);
    this.#rasters.leave(wasm);
    this.markers.save(wasm);
  }

  /** `forEach` and its like pass an index or a key after the batch, which isn't meant as options. */
  #checkNoOptions(method: string, options: unknown): void {
    this.markers.doubts.checkKeys(method, options?.constructor === Object ? options : undefined, []);
  }

  #writeMarkers(wasm: WasmInstance | undefined, input: unknown, replace: boolean): void {
    this.markers.write(wasm, input, replace, this.options.geo);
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
      reducedMotion: this.runtime.page.preferences.reducedMotion,
    };
    messages.setMapStyle(wasm.commands, this.id, { style });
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
    "pickRect",
    "pickPolygon",
    "selection",
    "project",
    "unproject",
  ] satisfies (keyof MinimapMembers)[],
};
