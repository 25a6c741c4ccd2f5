// The calls that move a map's view. The wasm owns the view and does the geometry, so each call waits in the map's queue.

import type { WasmInstance } from "../../runtime/wasm-instance.js";
import { flag, parseNumber, parseOption } from "../../widget/options.js";
import { CallQueue } from "../call-queue.js";
import { listIds } from "../data/interning.js";
import type { Markers } from "../layers/markers/markers.js";
import type { Shapes } from "../layers/shapes/shapes.js";
import * as messages from "../messages.js";
import { MapChanged, type MemberNames, type OptionName, type Part, type PartOwner } from "../part.js";
import type { MapPoint } from "../types.js";
import type { BaseMap } from "./base-map.js";
import { BaseSteering, type Following } from "./base-steering.js";
import { ViewNotifier } from "./view-notifier.js";
import { conflictIn, parseDuration, parsePadding, parseView, parseZoomLevel, UNCHANGED } from "./view-options.js";

const VIEW_OPTIONS = ["bounds", "geo", "yUp", "minZoom", "maxZoom", "confine"];
/** The milliseconds that a button or a double click takes to move the view. */
const STEP_DURATION = 250;

/** `isRepeat` is true if the call was first made while the map had no size. A repeat jumps, and doesn't fly. */
type ViewCall = (wasm: WasmInstance, id: number, isRepeat: boolean) => void;

export class Camera implements Part {
  static members: MemberNames = ["view", "zoomLevel", "setView", "fit", "follow", "following", "project", "unproject"];
  #map: PartOwner;
  #markers: Markers;
  #shapes: Shapes;
  #following: Following | undefined;
  /** The followed id that the page was last told of. */
  #announced: string | undefined;
  /** There is none unless the map is attached to a base map. */
  #steering: BaseSteering | undefined;
  #baseView: messages.BaseView | undefined;
  /** Where the map looked in the wasm instance that it left. */
  #saved: messages.Viewpoint | undefined;
  /** A fit that was made while the map had no size, and the calls after it. They are repeated once it has a size. */
  #repeats: CallQueue | undefined;
  #notifier: ViewNotifier;
  #mayBeFlying = false;
  #hasBeenDrawn = false;
  /** The fitted bounds at the last draw, as JSON. The wasm changes them by itself as data arrive. */
  #fitted: string | undefined;

  constructor(map: PartOwner, markers: Markers, shapes: Shapes) {
    [this.#map, this.#markers, this.#shapes] = [map, markers, shapes];
    this.#notifier = new ViewNotifier(
      () => ({
        view: this.view,
        size: [map.placement.width, map.placement.height],
        corner: this.placeAt({ x: 0, y: 0 }),
      }),
      (view) => map.emit("hud-view-change", view),
    );
  }

  get view(): messages.MapView | null {
    const view = this.#map.send(messages.getView);
    if (!view || !this.#map.options.geo) return view ?? null;
    // It isn't enumerable, so that a copy of the view with another `zoom` means that zoom.
    return Object.defineProperty(view, "zoomLevel", { value: this.#map.send(messages.getZoomLevel) });
  }

  get zoomLevel(): number | null {
    return this.#map.sendSized(messages.getZoomLevel) ?? null;
  }

  set zoomLevel(zoomLevel: unknown) {
    this.view = { zoomLevel };
  }

  get following(): string | number | null {
    const id = this.#following?.id as string | number | bigint | undefined;
    return typeof id === "bigint" ? String(id) : (id ?? null);
  }

  set view(view: unknown) {
    try {
      if (view == null) this.reset();
      else this.setView(view);
    } catch (error) {
      this.#map.report(error);
    }
  }

  setView(input: unknown, options?: unknown): void {
    const view = parseView(input, this.#map, this.#steering !== undefined);
    const level = parseZoomLevel(input, this.#map.options.geo);
    const duration = parseDuration(this.#map.checkKeys(options, "options", ["duration"]).duration);
    const isKept = Object.values(view).map(Number.isNaN);
    if (!Number.isNaN(view.x) || !Number.isNaN(view.y)) this.#stopFollowing();
    const kind = `view ${isKept} ${level === undefined} ${duration > 0}`;
    if (this.#steering) this.#steering.setView(kind, view, level, duration);
    else
      this.#queue(kind, ({ commands }, id, isRepeat) =>
        messages.setView(commands, id, { view, level, duration: isRepeat ? 0 : duration }),
      );
  }

  fit(options?: unknown): void {
    // A page may use `fit` itself as a button's listener.
    const given =
      options instanceof Event ? {} : this.#map.checkKeys(options, "options", ["ids", "padding", "duration"]);
    const [padding, duration] = [
      parsePadding(given.padding, this.#map.measure(), this.#map),
      parseDuration(given.duration),
    ];
    const ids = given.ids == null ? undefined : listIds(given.ids);
    const chosen = () => ({ keys: ids && this.#markers.keysOf(ids), serials: this.#shapes.serialsOf(ids ?? []) });
    const { keys, serials } = chosen();
    if (keys?.length === 0 && serials.length === 0) return;
    this.#stopFollowing();
    if (this.#steering) {
      this.#steering.fit(() => ({ ...chosen(), padding }), duration);
      return;
    }
    // The fit depends on the rotation and the pitch that earlier calls leave. A repeat must start from those too.
    this.#map.calls.protect();
    let start: messages.MapView | undefined;
    this.#queue(keys ? "fit some" : "fit", (wasm, id, isRepeat) => {
      if (!this.#sendSize(wasm)) this.#repeats ??= new CallQueue();
      start ??= messages.getView(wasm.commands, id);
      const { rotation, pitch } = start;
      if (isRepeat) messages.setView(wasm.commands, id, { view: { ...UNCHANGED, rotation, pitch }, duration: 0 });
      messages.fitView(wasm.commands, id, { ...chosen(), padding, duration: isRepeat ? 0 : duration });
    });
    // The fit also depends on options that may change before the next frame, so it is made now.
    this.#map.currentWasm();
  }

  follow(id: unknown, options: unknown): void {
    const rotate = parseOption(flag(), this.#map.checkKeys(options, "options", ["rotate"]).rotate, "rotate");
    // This throws for a value that can't be an id.
    this.#map.parsers.keys.key(id, "id", false);
    this.#stopFollowing();
    const following = id == null ? undefined : { id, rotate };
    this.#following = following;
    // Starting to follow ends any flight, so it must reach the wasm before a flight that is asked for after it.
    this.#queue("start following", (wasm) => this.#sendFollowing(wasm, following));
    this.#steering?.follow();
  }

  /** Zooms as a button or a double click does, about a point of the content box or else about the centre. */
  zoomBy(factor: number, point?: MapPoint): void {
    const { width, height } = this.#map.contentBox();
    const { x, y } = point ?? { x: width / 2, y: height / 2 };
    if (this.#steering) this.#steering.zoomBy(factor, STEP_DURATION);
    else this.#map.sendSized(messages.zoomOver, { point: [x, y], factor, duration: STEP_DURATION });
    this.#changed();
  }

  /** Puts north at the top and goes back to the home view's pitch, as the compass does. A followed marker stays at the centre, but no longer turns the map. */
  faceNorth(): void {
    if (this.#following?.rotate) this.follow(this.#following.id, undefined);
    this.setView({ rotation: 0, pitch: this.#map.options.pitch }, { duration: STEP_DURATION });
  }

  project(x: unknown, y: unknown): MapPoint | null {
    const [place, corner] = [{ x: parseNumber(x, "x"), y: parseNumber(y, "y") }, this.#map.measure()];
    const point = toPoint(this.#map.sendSized(messages.project, place));
    return point && { x: point.x + corner.x, y: point.y + corner.y };
  }

  unproject(px: unknown, py: unknown): MapPoint | null {
    return this.placeAt(this.#map.parsePoint(px, py));
  }

  /** The place in the world that is at a point of the content box. */
  placeAt(point: MapPoint): MapPoint | null {
    return toPoint(this.#map.sendSized(messages.unproject, point));
  }

  reset(): void {
    this.#stopFollowing();
    this.#queue("reset", ({ commands }, id) => messages.resetView(commands, id));
  }

  /** Moves what is at `from` to `to`, while the map grows and turns. Returns whether the view changed. */
  drag(from: MapPoint, to: MapPoint, factor: number, degrees: number): boolean {
    const before = JSON.stringify(this.view);
    if (factor === 1 && degrees === 0) this.#following = undefined;
    this.#map.sendSized(messages.applyGesture, { from: [from.x, from.y], to: [to.x, to.y], factor, degrees });
    this.#changed();
    return JSON.stringify(this.view) !== before;
  }

  tiltBy(degrees: number): void {
    this.#map.sendSized(messages.tiltBy, { degrees });
    this.#changed();
  }

  get mayTilt(): boolean {
    return this.#map.options.maxPitch > 0;
  }

  /** A drag ended at this velocity, in pixels a millisecond. */
  fling({ x, y }: MapPoint): void {
    if (!this.#map.options.inertia) return;
    this.#map.send(messages.fling, { across: x, down: y });
    this.#changed();
  }

  stopFlight(): void {
    this.#map.send(messages.stopFlight);
  }

  attach(baseMap: BaseMap | undefined): void {
    const follower = { following: () => this.#following, letGo: () => this.follow(null, undefined) };
    this.#steering = baseMap && new BaseSteering(this.#map, baseMap, follower);
    if (!baseMap) this.setBaseView(undefined);
  }

  reconnected(): void {
    this.#steering?.resume();
  }

  dataChanged(): void {
    this.#steering?.track();
  }

  setBaseView(view: messages.BaseView | undefined): void {
    if (JSON.stringify(view) === JSON.stringify(this.#baseView)) return;
    // A detached map stays at its last base view, so the wasm must be given that view first.
    if (!view) this.#map.currentWasm();
    this.#baseView = view;
    this.#changed();
  }

  get awaitsSize(): boolean {
    return this.#repeats !== undefined;
  }

  placed(isResized: boolean): void {
    if (isResized && this.#hasBeenDrawn) this.#notifier.schedule();
    if (this.awaitsSize) this.#changed();
  }

  optionChanged(name: OptionName): void {
    if (!VIEW_OPTIONS.includes(name)) return;
    if (this.#hasBeenDrawn) this.#notifier.schedule();
    // Deferred, because attributes are set one at a time.
    queueMicrotask(() => this.#map.warn("limits", conflictIn(this.#map.options)?.message));
  }

  write(wasm: WasmInstance, changes: number): void {
    if (!(changes & (MapChanged.view | MapChanged.data))) return;
    const { id, calls } = this.#map;
    if (changes & MapChanged.view) messages.setBaseView(wasm.commands, id, { view: this.#baseView });
    if (this.#saved) messages.setViewpoint(wasm.commands, id, { viewpoint: this.#saved });
    this.#saved = undefined;
    if (this.#repeats && this.#sendSize(wasm)) {
      this.#repeats.replay(wasm, id);
      this.#repeats = undefined;
    }
    calls.add("follow", () => this.#sendFollowing(wasm, this.#following));
  }

  drawn(wasm: WasmInstance, isMoving: boolean): void {
    this.#hasBeenDrawn = true;
    this.#steering?.track();
    if (this.#following || this.#mayBeFlying) this.#notifier.schedule();
    this.#mayBeFlying &&= isMoving;
    if (this.#map.options.bounds) return;
    const fitted = JSON.stringify(messages.getDestination(wasm.commands, this.#map.id).fitted);
    if (fitted !== this.#fitted) this.#notifier.schedule();
    this.#fitted = fitted;
  }

  willLeaveWasm(wasm: WasmInstance): void {
    const viewpoint = messages.getDestination(wasm.commands, this.#map.id);
    if (!wasm.broken) this.#saved = viewpoint;
  }

  #queue(kind: string, call: ViewCall): void {
    this.#map.calls.add(kind, (wasm, id) => {
      call(wasm, id, false);
      this.#repeats?.add(kind, (...laterTarget) => call(...laterTarget, true));
    });
    this.#changed();
  }

  /** Leaves the view where the followed marker has put it, even if the wasm has yet to hear of that marker. */
  #stopFollowing(): void {
    const following = this.#following;
    if (!following) return;
    this.#following = undefined;
    this.#queue(`stop following ${following.rotate}`, (wasm) => {
      this.#sendFollowing(wasm, following);
      this.#sendFollowing(wasm, undefined);
    });
  }

  #sendFollowing({ commands }: WasmInstance, following: Following | undefined): void {
    const key = this.#map.parsers.keys.key(following?.id, "id", false);
    messages.followMarker(commands, this.#map.id, { key, rotate: following?.rotate ?? false });
  }

  /** Returns false if the map has no size. */
  #sendSize({ commands }: WasmInstance): boolean {
    const box = this.#map.measure();
    messages.resizeMap(commands, this.#map.id, box);
    return box.width * box.height > 0;
  }

  #announceFollowing(): void {
    const id = this.following;
    if (this.#announced === id?.toString()) return;
    this.#announced = id?.toString();
    this.#map.emit("hud-follow-change", { id });
  }

  #changed(): void {
    this.#mayBeFlying = true;
    this.#map.changed(MapChanged.view);
    // Deferred, so that a change from one marker to another gives one event.
    if (this.#announced !== this.following?.toString()) queueMicrotask(() => this.#announceFollowing());
    this.#notifier.schedule();
  }
}

function toPoint(answer: readonly [number, number] | undefined): MapPoint | null {
  return answer && !Number.isNaN(answer[0] + answer[1]) ? { x: answer[0], y: answer[1] } : null;
}
