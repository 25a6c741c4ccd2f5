// The map widget. It owns the box, the style and the call queue, and passes everything else on to its parts.

import type { CssPropertyValues } from "../css/properties.js";
import type { Rect } from "../runtime/messages.js";
import type { Runtime } from "../runtime/runtime.js";
import type { Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Changed } from "../widget/changed.js";
import type { WidgetHost } from "../widget/host.js";
import { ImageSlot } from "../widget/image-slot.js";
import type { Kind } from "../widget/kind.js";
import { type OptionValues, parseNumber } from "../widget/options.js";
import type { Placement } from "../widget/placement.js";
import { Widget } from "../widget/widget.js";
import { forwardMembers } from "../widget/wrapper.js";
import {
  type MinimapCssTable,
  type MinimapEvents,
  type MinimapOptionTable,
  minimapCssProperties,
  minimapOptions,
} from "./api.js";
import { CallQueue } from "./call-queue.js";
import { FieldParsers } from "./data/field-parsers.js";
import { ThemeColors } from "./data/theme-colors.js";
import { Controls } from "./interaction/controls.js";
import { KEYS_HINT } from "./interaction/focus.js";
import { Pointer } from "./interaction/pointer.js";
import { Popup } from "./interaction/popup.js";
import { Selection } from "./interaction/selection.js";
import { createLayers, LAYER_KINDS, type Layers } from "./layers/index.js";
import { glideNumber } from "./layers/markers/glide.js";
import { Markers } from "./layers/markers/markers.js";
import { LayerSettings } from "./layers/settings.js";
import { isSettled, type MinimapStyle, resizeMap, setMapStyle } from "./messages.js";
import { MapChanged, type Message, type OptionName, type Part, type PartOwner } from "./part.js";
import { MinimapShadow, minimapStyles } from "./shadow.js";
import type { MapPoint } from "./types.js";
import type { BaseMap } from "./view/base-map.js";
import { Camera } from "./view/camera.js";
import { conflictIn, hasReversedBounds } from "./view/view-options.js";

export class MinimapWidget extends Widget<MinimapOptionTable, MinimapCssTable> implements PartOwner {
  shadow: MinimapShadow | undefined;
  baseMap: BaseMap | undefined;
  readonly calls = new CallQueue();
  #theme = new ThemeColors(this);
  readonly parsers = new FieldParsers((css) => this.#theme.resolve(css));
  readonly layerSettings: LayerSettings = new LayerSettings(this.parsers, () => this.options.glide);

  readonly markers: Markers = new Markers(this);
  #layers: Layers = createLayers(this, this.markers);
  readonly shapes = this.#layers.shapes;
  #selection: Selection = new Selection(this);
  readonly camera: Camera = new Camera(this, this.markers, this.#layers.shapes);
  #popup: Popup = new Popup(this);
  /** In the order of `PART_KINDS`. */
  readonly parts: Part[] = [
    this.markers,
    ...Object.values(this.#layers),
    this.#selection,
    this.camera,
    this.#popup,
    new Controls(this, this.camera),
  ];
  #pointer: Pointer = new Pointer(this, this.camera, this.markers, this.#layers.shapes, this.#selection, this.#popup);

  #background = new ImageSlot(this, "background", () => this.changed(MapChanged.style));
  #mask = new ImageSlot(this, "mask", () => this.changed(MapChanged.style));
  #contentBox: Rect | undefined;
  #isOnlyFading = false;

  constructor(runtime: Runtime, host: WidgetHost) {
    super(runtime, host, minimapKind);
  }

  currentWasm(): WasmInstance | undefined {
    // An element that has just been shown has a size one frame before it has a target.
    if (this.camera.awaitsSize && !this.target) this.invalidate(MapChanged.view);
    return this.synchronize();
  }

  send<Fields extends unknown[], Answer>(message: Message<Fields, Answer>, ...fields: Fields): Answer | undefined {
    const wasm = this.currentWasm();
    const answer = wasm && message(wasm.commands, this.id, ...fields);
    return wasm?.broken ? undefined : answer;
  }

  sendSized<Fields extends unknown[], Answer>(message: Message<Fields, Answer>, ...fields: Fields): Answer | undefined {
    this.send((out, id) => resizeMap(out, id, this.contentBox()));
    return this.send(message, ...fields);
  }

  prepareFrame(wasm: WasmInstance): void {
    resizeMap(wasm.commands, this.id, this.placement);
    wasm.run(this.clock.latest);
  }

  changeData(change: (wasm: WasmInstance | undefined) => void, options?: unknown): void {
    // `batches.forEach(map.pushMarkers)` gives an index or a batch here.
    if (typeof options === "object" && !Array.isArray(options)) this.checkKeys(options, "options", []);
    const wasm = this.currentWasm();
    // Names may get new numbers even in a change that then throws.
    this.invalidate(MapChanged.data);
    change(wasm);
    this.changed(MapChanged.data);
    for (const part of this.parts) part.dataChanged?.();
    if (this.target) this.#pointer.layersChanged();
  }

  contentBox(): Rect {
    if (!this.shadow) return { ...this.placement, x: 0, y: 0 };
    // The box is kept until the next `place`, so that moving the pointer doesn't force a layout.
    if (!this.#contentBox || !this.target) this.#contentBox = this.shadow.measure(this.target && this.placement);
    return this.#contentBox;
  }

  measure(): Rect {
    this.#contentBox = undefined;
    return this.contentBox();
  }

  parsePoint(x: unknown, y: unknown): MapPoint {
    const corner = this.measure();
    return { x: parseNumber(x, "px") - corner.x, y: parseNumber(y, "py") - corner.y };
  }

  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): boolean {
    const cancelable = type === "hud-cluster-click";
    return this.host.events.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }

  attach(baseMap: BaseMap | undefined): void {
    this.baseMap = baseMap;
    this.camera.attach(baseMap);
    this.syncDom();
    if (this.target) this.#pointer.listen();
  }

  override contains({ x, y }: MapPoint): boolean {
    const { width, height } = this.contentBox();
    if (this.options.shape === "circle")
      return Math.hypot(x - width / 2, y - height / 2) <= Math.min(width, height) / 2;
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  override check(changes: Partial<OptionValues<MinimapOptionTable>>): void {
    const conflict = conflictIn({ ...this.options, ...changes });
    if (conflict) throw conflict;
  }

  // Gestures and calls tilt the view too. So `pitch` reads the view, and setting it always takes effect.
  override get(name: string): unknown {
    return (name === "pitch" ? this.camera.view?.pitch : undefined) ?? super.get(name);
  }

  override store(name: string, value: unknown, input: unknown): void {
    super.store(name, value, input);
    if (name === "pitch") this.camera.setView({ pitch: value });
  }

  override buildShadow(root: ShadowRoot): HTMLElement {
    this.shadow = new MinimapShadow(root, () => this.syncDom());
    return this.shadow.box;
  }

  syncDom(): void {
    const { label, select, attribution, controls } = this.options;
    const interactive = this.options.interactive || select !== "none";
    const aria = this.host.aria();
    // The role `img` would hide the element's children from assistive technology.
    const hasContent = this.shadow && (attribution || controls || this.host.element.hasChildNodes());
    const role = interactive ? "application" : hasContent ? "group" : "img";
    aria?.set("role", label || interactive ? role : null);
    aria?.set("aria-label", label || (interactive ? "Map" : null));
    aria?.set("tabindex", interactive ? "0" : null);
    // A screen reader doesn't read the text inside the other roles, so the attribution is in their description too.
    const description = `${interactive ? KEYS_HINT : ""} ${role === "group" ? "" : attribution}`;
    aria?.set("aria-description", description.trim() || null);
    this.shadow?.over.classList.toggle("grab", this.options.interactive && select === "none");
    this.shadow?.over.classList.toggle("selecting", select !== "none");
    this.shadow?.over.classList.toggle("attached", this.baseMap !== undefined);
    const { backend, isOpen, isPending } = this.runtime.connection;
    this.shadow?.showNotice(backend === "svg" || !(isOpen || isPending));
    this.shadow?.showAttribution(this.options.attribution);
    this.shadow?.showBackdrop(this.isDrawn ? undefined : this.#background.pixels, this.#mask.pixels, this.options);
  }

  override place(placement: Placement): void {
    const isResized = placement.width !== this.placement.width || placement.height !== this.placement.height;
    super.place(placement);
    this.#contentBox = undefined;
    this.camera.placed(isResized);
  }

  // The map listens only while it has a target, because a handle's listeners are on a canvas that outlives the handle.
  override moveTo(target: Target | undefined): void {
    if (target && !this.target) this.#pointer.listen();
    if (!target) this.#pointer.stop();
    super.moveTo(target);
  }

  override reconnected(): void {
    super.reconnected();
    this.syncDom();
    // A base map that has no view yet gets no frames, and may be waiting for a fit to give it one.
    this.camera.reconnected();
  }

  override readCss(): void {
    super.readCss();
    if (this.css.values) this.#theme.readAgain();
    if (this.#theme.hasChanged) this.invalidate(MapChanged.data);
  }

  willDraw(wasm: WasmInstance): void {
    for (const part of this.parts) part.willDraw?.(wasm);
  }

  override drawn(wasm: WasmInstance): boolean {
    const isFirst = !this.isDrawn;
    const isMoving = super.drawn(wasm);
    for (const part of this.parts) part.drawn?.(wasm, isMoving);
    if (isFirst) this.syncDom();
    this.#isOnlyFading = isMoving && this.layerSettings.some("trail") && isSettled(wasm.commands, this.id);
    // Deferred, because listeners must not change the page while it is being drawn.
    if (this.#pointer.isOver) queueMicrotask(() => this.#pointer.isOver && this.#pointer.refresh());
    return isMoving;
  }

  /** Trails may take hours to fade, so `settled` doesn't wait for them. */
  protected override get isEndless(): boolean {
    return this.#isOnlyFading;
  }

  protected optionChanged(name: OptionName): void {
    if (name === "background") this.#background.set(this.options.background);
    if (name === "mask") this.#mask.set(this.options.mask);
    if ((name === "interactive" || name === "select") && this.target) this.#pointer.listen();
    for (const part of this.parts) part.optionChanged?.(name);
    this.changed(MapChanged.style);
  }

  protected write(wasm: WasmInstance, changes: number, cssValues: CssPropertyValues<MinimapCssTable>): void {
    if (changes & MapChanged.isNew) {
      // Nobody saw the markers at their earlier places, so they don't glide from there.
      this.#writeStyle(wasm, cssValues, 0);
      resizeMap(wasm.commands, this.id, this.contentBox());
      this.markers.store.replay(wasm);
    }
    if (changes & (MapChanged.style | Changed.css)) this.#writeStyle(wasm, cssValues, glideNumber(this.options.glide));
    if (changes & MapChanged.data && this.#theme.hasChanged) {
      this.parsers.resolvedColors.clear();
      for (const part of this.parts) part.recolor?.(wasm);
      this.#theme.hasChanged = false;
    }
    if (changes & MapChanged.data) this.layerSettings.write(wasm.commands, this.id);
    for (const part of this.parts) part.write?.(wasm, changes);
    this.calls.replay(wasm, this.id);
  }

  protected willLeaveWasm(wasm: WasmInstance): void {
    this.#background.release();
    this.#mask.release();
    wasm.run(this.clock.now());
    for (const part of this.parts) part.willLeaveWasm?.(wasm);
  }

  #writeStyle(wasm: WasmInstance, cssValues: CssPropertyValues<MinimapCssTable>, glide: number): void {
    const { minZoom, maxZoom } = this.options;
    const bounds = hasReversedBounds(this.options) ? null : this.options.bounds;
    const style: MinimapStyle = {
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
    setMapStyle(wasm.commands, this.id, { style });
  }
}

const PART_KINDS = [Markers, ...Object.values(LAYER_KINDS), Selection, Camera, Popup, Controls];

const members = PART_KINDS.flatMap((kind, index) => {
  const names = "members" in kind ? kind.members : [];
  forwardMembers(MinimapWidget.prototype, kind.prototype, names, (map) => map.parts[index]);
  return names;
});

export const minimapKind: Kind<MinimapOptionTable, MinimapCssTable> = {
  name: "minimap",
  tag: "hud-minimap",
  options: minimapOptions,
  cssProperties: minimapCssProperties,
  styles: minimapStyles,
  size: [256, 256],
  widget: MinimapWidget,
  members,
};
