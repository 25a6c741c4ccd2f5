import type { Rect } from "../runtime/commands.js";
import { preferences } from "../runtime/environment.js";
import type { Link } from "../runtime/link.js";
import type { Pane } from "../runtime/pane.js";
import { runtime } from "../runtime/runtime.js";
import { ImageSlot } from "../widget/image-slot.js";
import { Kind } from "../widget/kind.js";
import type { LookValues } from "../widget/looks.js";
import { checkOptions, flag, isBlank, parseNumber, parseOption } from "../widget/options.js";
import type { Placement } from "../widget/placement.js";
import { Changed, type Host, Widget } from "../widget/widget.js";
import {
  type MinimapEvents,
  type MinimapLookTable,
  type MinimapMembers,
  type MinimapOptionTable,
  minimapLooks,
  minimapOptions,
} from "./api.js";
import { readBatch } from "./batch.js";
import { NO_COLOR } from "./columns.js";
import { IconSet } from "./icon-set.js";
import { Markers } from "./markers.js";
import { Pointer } from "./pointer.js";
import { Message, Question } from "./protocol.js";
import { Steering } from "./steering.js";
import type { MapPoint, MapView, PickedMarker, StoredMarker } from "./types.js";
import { MinimapShadow, minimapStyles } from "./view.js";

const STYLE = Changed.first;
const ICONS = Changed.first << 1;
const LAYERS = Changed.first << 2;
const STEERING = Changed.first << 3;
/** The wasm has the change already, and it only needs drawing. */
const PICTURE = Changed.first << 4;
/** Only `Changed.everything` has this bit: the map is new to the wasm. */
const BACKLOG = Changed.first << 5;

export class MinimapWidget extends Widget<MinimapOptionTable, MinimapLookTable> implements MinimapMembers {
  /** An element's. */
  shadow: MinimapShadow | undefined;
  #markers = new Markers(this);
  #steering = new Steering();
  #pointer = new Pointer(this);
  #icons = new IconSet(this, this.#markers.vocabulary.icons, () => this.changed(ICONS));
  #background = new ImageSlot(this, "background", () => this.changed(STYLE));
  #mask = new ImageSlot(this, "mask", () => this.changed(STYLE));
  #layers = new Map<number, { visible: boolean; opacity: number }>();
  #frame: Rect | undefined;
  #announcedView = "";
  #isAnnouncing = false;
  #hasNewIcons = false;

  constructor(host: Host) {
    super(minimapKind, host);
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
    // A followed marker may come back.
    for (const key of keys) if (key !== this.#steering.following?.key) this.#markers.vocabulary.keys.forget(key);
    this.changed(PICTURE);
  }

  get markerCount(): number {
    return this.#ask(Question.count)?.[0] ?? 0;
  }

  getMarker(id: unknown): StoredMarker | null {
    const answer = this.#ask(Question.find, this.#markers.vocabulary.keys.key(id, "id", false));
    return answer ? this.#markers.stored(answer) : null;
  }

  async setIcons(icons: unknown): Promise<void> {
    await this.#icons.setNamed(icons);
  }

  setLayer(name: unknown, options: unknown): void {
    const given = checkOptions(options, "options", "{ visible, opacity }");
    const opacity = parseNumber(given.opacity, "opacity");
    if (opacity < 0 || opacity > 1) throw new RangeError(`opacity must be from 0 to 1, not ${opacity}`);
    const visible = given.visible === null || parseOption(flag(), given.visible, "visible");
    const number = isBlank(name) ? 0 : this.#markers.vocabulary.parse.layer(name);
    const layer = this.#layers.get(number) ?? { visible: true, opacity: 1 };
    if (given.visible !== undefined) layer.visible = visible;
    if (given.opacity !== undefined) layer.opacity = Number.isNaN(opacity) ? 1 : opacity;
    this.#layers.set(number, layer);
    this.changed(LAYERS);
  }

  get view(): MapView | null {
    const [x, y = 0, zoom = 0, rotation = 0] = this.#ask(Question.view) ?? [];
    return x === undefined ? null : { x, y, zoom, rotation };
  }

  set view(view: unknown) {
    try {
      if (view == null) this.resetView();
      else this.setView(view);
    } catch (error) {
      this.report(error);
    }
  }

  setView(view: unknown): void {
    this.#steering.setView(view);
    this.#steered(STEERING);
  }

  fit(): void {
    this.#sendSize();
    this.#steering.fit();
    this.#steered(STEERING);
  }

  resetView(): void {
    this.#steering.reset();
    this.#steered(STEERING);
  }

  follow(id: unknown, options: unknown): void {
    const rotate = parseOption(flag(), checkOptions(options, "options", "{ rotate: true }").rotate, "rotate");
    const key = this.#markers.vocabulary.keys.key(id, "id", true);
    // The view stays where the marker that it lets go of had led it.
    this.synchronize();
    this.#steering.following = Number.isNaN(key) ? undefined : { key, rotate };
    this.#steered(STEERING);
  }

  ping(x: unknown, y: unknown, options: unknown): void {
    const place = [parseNumber(x, "x"), parseNumber(y, "y")] as const;
    const given = checkOptions(options, "options", '{ color: "red" }').color;
    this.#markers.vocabulary.resolvedColors.clear();
    const color = isBlank(given) ? NO_COLOR : this.#markers.vocabulary.parse.color(given);
    if (place.some(Number.isNaN)) return;
    this.#steering.ping(...place, color === NO_COLOR ? undefined : color);
    this.changed(STEERING);
  }

  pick(x: unknown, y: unknown): PickedMarker | null {
    return this.markerAt(this.#inPicture(x, y), 0)?.picked ?? null;
  }

  project(x: unknown, y: unknown): MapPoint | null {
    const [across = Number.NaN, down = 0] =
      this.#askAt(Question.project, { x: parseNumber(x, "x"), y: parseNumber(y, "y") }) ?? [];
    return Number.isNaN(across + down) ? null : { x: across + this.frame().x, y: down + this.frame().y };
  }

  unproject(px: unknown, py: unknown): MapPoint | null {
    const [x = Number.NaN, y = 0] = this.#askAt(Question.unproject, this.#inPicture(px, py)) ?? [];
    return Number.isNaN(x + y) ? null : { x, y };
  }

  /** The picture's size, and its corner from the element's own. */
  frame(): Rect {
    if (!this.shadow) return { ...this.placement, x: 0, y: 0 };
    // A map that is drawn hears of changes, so its queries needn't lay the page out.
    if (!this.#frame || !this.pane) this.#frame = this.shadow.measure(this.pane && this.placement);
    return this.#frame;
  }

  contains({ x, y }: MapPoint): boolean {
    const { width, height } = this.frame();
    if (this.options.shape === "circle")
      return Math.hypot(x - width / 2, y - height / 2) <= Math.min(width, height) / 2;
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  /** One that is right under the point comes before one within `slop`. */
  markerAt(point: MapPoint, slop: number): { picked: PickedMarker; label(): string } | undefined {
    const answer =
      this.#askAt(Question.pick, point) ?? (slop > 0 ? this.#askAt(Question.pick, point, slop) : undefined);
    if (!answer) return undefined;
    const [slot, , key = 0] = answer;
    const label = () => this.#markers.labels.get(key, () => this.#ask(Question.unnamedBefore, slot)?.[0] ?? 0);
    return { picked: this.#markers.picked(answer), label };
  }

  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean {
    const before = JSON.stringify(this.view);
    this.#sendSize();
    if (factor === 1 && degrees === 0) this.#steering.following = undefined;
    this.#send(Message.drag, from.x, from.y, to.x, to.y, factor, degrees);
    this.#steered(PICTURE);
    return JSON.stringify(this.view) !== before;
  }

  emit<Type extends keyof MinimapEvents>(type: Type, detail: MinimapEvents[Type]["detail"]): void {
    this.host.events.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  buildView(root: ShadowRoot): HTMLElement {
    this.shadow = new MinimapShadow(root, () => this.describe());
    return this.shadow.box;
  }

  describe(): void {
    const { label, interactive } = this.options;
    const aria = this.host.aria();
    // An image's children are hidden from assistive technology.
    const role = interactive ? "application" : this.shadow && this.host.element.hasChildNodes() ? "group" : "img";
    aria?.set("role", label || interactive ? role : null);
    aria?.set("aria-label", label || (interactive ? "Map" : null));
    aria?.set("tabindex", interactive ? "0" : null);
    this.shadow?.over.classList.toggle("grab", interactive);
    this.shadow?.showBackdrop(this.isDrawn ? undefined : this.#background.pixels, this.#mask.pixels, this.options);
  }

  override place(placement: Placement): void {
    super.place(placement);
    this.#frame = undefined;
  }

  // A handle's listeners are on a canvas that outlives it.
  override moveTo(pane: Pane | undefined): void {
    if (pane && !this.pane) this.#pointer.gestures.listen(this.options.interactive);
    if (!pane) this.#pointer.stop();
    super.moveTo(pane);
  }

  override drawn(activity: number): void {
    const isFirst = !this.isDrawn;
    super.drawn(activity);
    if (isFirst) this.describe();
    if (this.#steering.following) this.#announceView();
    if (!this.#hasNewIcons && !this.#pointer.isOver) return;
    // Listeners may change the page, which mustn't happen while it is being drawn.
    queueMicrotask(() => {
      if (this.#hasNewIcons) this.#icons.check(() => this.#ask(Question.count)?.[1] ?? -1);
      this.#hasNewIcons = false;
      if (this.#pointer.isOver) this.#pointer.refresh();
    });
  }

  protected optionChanged(name: keyof MinimapOptionTable): void {
    const { options } = this;
    if (name === "background") this.#background.set(options.background);
    if (name === "mask") this.#mask.set(options.mask);
    if (name === "atlas") this.#icons.setSheet(options.atlas);
    if (name === "atlas" || name === "atlasGrid") this.#icons.cutSheet(options.atlasGrid);
    if (name === "interactive" && this.pane) this.#pointer.gestures.listen(options.interactive);
    this.changed(STYLE);
  }

  protected write(link: Link, changes: number, looks: LookValues<MinimapLookTable>): void {
    if (changes & BACKLOG) {
      // Nobody saw the markers' earlier places, so they don't glide from them.
      this.#writeStyle(link, looks, 0);
      const { width, height } = this.frame();
      this.message(link, Message.size).number(width).number(height);
      this.#markers.replay(link);
    }
    if (changes & (STYLE | Changed.looks)) this.#writeStyle(link, looks, this.options.glide);
    if (changes & ICONS) {
      link.run(runtime.now());
      this.#icons.send(link);
      this.#hasNewIcons = true;
    }
    if (changes & ICONS || this.#icons.hasNewNames) this.#icons.writeAliases(this.message(link, Message.aliases));
    for (const [number, { visible, opacity }] of changes & LAYERS ? this.#layers : []) {
      this.message(link, Message.layer)
        .number(number)
        .number(visible ? opacity : 0);
    }
    if (changes & STEERING) this.#steering.write((tag) => this.message(link, tag));
  }

  protected leave(link: Link): void {
    this.#background.release();
    this.#mask.release();
    if (link.broken) return;
    link.run(runtime.now());
    const ask = (question: number) => [...link.engine.ask_minimap(this.id, question, 0, 0, 0, runtime.now())];
    this.#steering.save(ask(Question.steering));
    this.#markers.save(link, ask(Question.count)[0] ?? 0);
  }

  #writeMarkers(input: unknown, replace: boolean): void {
    const batch = readBatch(input, this.#markers.vocabulary);
    this.#markers.write(this.synchronize(), batch, replace);
    if (replace) this.#markers.vocabulary.keys.keepOnly(batch.keys, this.#steering.following?.key ?? Number.NaN);
    this.#hasNewIcons = true;
    this.changed(PICTURE);
  }

  #writeStyle(link: Link, looks: LookValues<MinimapLookTable>, glide: number): void {
    const { bounds, yUp, geo, shape, fade } = this.options;
    const commands = this.message(link, Message.style);
    commands.optional(bounds, (edges) => edges.map((edge) => commands.number(edge)));
    commands.flag(yUp).flag(geo);
    this.#background.write(link);
    commands.flag(shape === "circle");
    this.#mask.write(link);
    commands.number(fade).number(looks.color).number(glide).flag(preferences.reducedMotion);
  }

  #inPicture(x: unknown, y: unknown): MapPoint {
    return { x: parseNumber(x, "px") - this.frame().x, y: parseNumber(y, "py") - this.frame().y };
  }

  /** For what can't wait for the frame. */
  #send(tag: number, ...numbers: number[]): void {
    const link = this.synchronize();
    if (link) numbers.reduce((commands, number) => commands.number(number), this.message(link, tag));
  }

  #sendSize(): void {
    const { width, height } = this.frame();
    if (!this.isDrawn || this.pane?.isStale) this.#send(Message.size, width, height);
  }

  #ask(question: number, x = 0, y = 0, slop = 0): number[] | undefined {
    const answer = this.synchronize()?.engine.ask_minimap(this.id, question, x, y, slop, runtime.now());
    return answer?.length ? [...answer] : undefined;
  }

  #askAt(question: number, { x, y }: MapPoint, slop = 0): number[] | undefined {
    this.#sendSize();
    return this.#ask(question, x, y, slop);
  }

  #steered(changes: number): void {
    this.changed(changes);
    this.#announceView();
  }

  #announceView(): void {
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    queueMicrotask(() => {
      this.#isAnnouncing = false;
      const { view } = this;
      const [before, now] = [this.#announcedView, JSON.stringify(view)];
      this.#announcedView = now;
      if (view && now !== before) this.emit("hud-view-change", view);
    });
  }
}

export const minimapKind: Kind<MinimapOptionTable, MinimapLookTable, MinimapWidget> = new Kind({
  id: 2,
  tag: "hud-minimap",
  options: minimapOptions,
  looks: minimapLooks,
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
    "setIcons",
    "setLayer",
    "view",
    "setView",
    "fit",
    "follow",
    "ping",
    "pick",
    "project",
    "unproject",
  ] satisfies (keyof MinimapMembers)[],
});
