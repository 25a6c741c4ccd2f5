// The marker that has the keyboard's focus. A tooltip shows it, and a live region tells a screen reader.

import { Tooltip } from "../../widget/tooltip.js";
import type { Markers } from "../layers/markers/markers.js";
import { clearFocus, stepFocus } from "../messages.js";
import { MapChanged, type PartOwner } from "../part.js";
import type { MapPoint, PickedMarker } from "../types.js";

export const KEYS_HINT = "Page Down and Page Up step through the markers, and Enter clicks one.";
const OUT_OF_SIGHT = "position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap";

/** A marker, or a cluster of `count`. */
export interface FocusStop {
  picked: PickedMarker;
  label: string;
  count: number;
  point: MapPoint;
  radius: number;
}

export class Focus {
  isActive = false;
  #map: PartOwner;
  #markers: Markers;
  #inWindow: (point: MapPoint) => MapPoint;
  #wantsTooltip: (picked: PickedMarker) => boolean;
  #tooltip: Tooltip | undefined;
  #region: HTMLElement | undefined;

  constructor(
    map: PartOwner,
    markers: Markers,
    inWindow: (point: MapPoint) => MapPoint,
    wantsTooltip: (picked: PickedMarker) => boolean,
  ) {
    this.#map = map;
    this.#markers = markers;
    this.#inWindow = inWindow;
    this.#wantsTooltip = wantsTooltip;
  }

  /** Adds the live region early, because a screen reader hears a region only if it was there before its text. */
  enter(focusable: HTMLElement): void {
    this.#region ??= Object.assign(document.createElement("div"), { role: "status", ariaLive: "polite" });
    this.#region.style.cssText = OUT_OF_SIGHT;
    (focusable.shadowRoot ?? focusable).append(this.#region);
  }

  step(step: number): FocusStop | undefined {
    const stop = this.#find(step);
    this.#map.changed(MapChanged.part);
    this.isActive = stop !== undefined;
    this.say(stop ? nameOf(stop) : "No markers in view");
    this.#show(stop);
    return stop;
  }

  /** Moves the tooltip along with the focused marker, and returns that marker while it is in view. */
  refresh(): FocusStop | undefined {
    const stop = this.isActive ? this.#find(0) : undefined;
    this.#show(stop);
    return stop;
  }

  say(text: string): void {
    this.#region?.replaceChildren(text);
  }

  clear(): void {
    if (this.isActive) {
      this.#map.send(clearFocus);
      this.#map.changed(MapChanged.part);
    }
    this.isActive = false;
    this.#region?.replaceChildren();
    this.#show(undefined);
  }

  /** A step of 0 leaves the focus where it is. */
  #find(step: number): FocusStop | undefined {
    const found = this.#map.sendSized(stepFocus, { step });
    if (!found) return undefined;
    const [{ picked, label }, [x, y]] = [this.#markers.hit(found.marker), found.point];
    return { picked, label: label(), count: found.count, point: { x, y }, radius: found.radius };
  }

  #show(stop: FocusStop | undefined): void {
    if (!stop?.label || stop.count > 1 || !this.#wantsTooltip(stop.picked)) {
      this.#tooltip?.hide();
      return;
    }
    this.#tooltip ??= new Tooltip(this.#map.host.element, () => this.#tooltip?.hide());
    const { x, y } = this.#inWindow({ x: stop.point.x, y: stop.point.y - stop.radius });
    this.#tooltip.show(stop.label, { clientX: x, clientY: y });
  }
}

export function nameOf({ count, label, picked }: FocusStop): string {
  return count > 1 ? `Cluster of ${count} markers` : label || `Marker ${picked.id ?? picked.index + 1}`;
}
