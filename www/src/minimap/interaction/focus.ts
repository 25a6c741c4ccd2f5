// The keyboard's place among the markers: a tooltip for the eye, and a live region for a screen reader.

import type { MapPoint, PickedMarker } from "../types.js";
import { Tooltip } from "./tooltip.js";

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

export interface FocusableMap {
  /** A step of 0 only asks. */
  stepFocus(step: number): FocusStop | undefined;
  clearFocus(): void;
}

export class Focus {
  isActive = false;
  #map: FocusableMap;
  #element: HTMLElement;
  #inWindow: (point: MapPoint) => MapPoint;
  #tooltip: Tooltip | undefined;
  #region: HTMLElement | undefined;

  constructor(map: FocusableMap, element: HTMLElement, inWindow: (point: MapPoint) => MapPoint) {
    this.#map = map;
    this.#element = element;
    this.#inWindow = inWindow;
  }

  /** A live region is heard only if it was there before its text. */
  enter(focusable: HTMLElement): void {
    this.#region ??= Object.assign(document.createElement("div"), { role: "status", ariaLive: "polite" });
    this.#region.style.cssText = OUT_OF_SIGHT;
    (focusable.shadowRoot ?? focusable).append(this.#region);
  }

  step(step: number): FocusStop | undefined {
    const stop = this.#map.stepFocus(step);
    this.isActive = stop !== undefined;
    this.say(stop ? nameOf(stop) : "No markers in view");
    this.#show(stop);
    return stop;
  }

  /** What has the focus, while it is in view. It may have moved. */
  refresh(): FocusStop | undefined {
    const stop = this.isActive ? this.#map.stepFocus(0) : undefined;
    this.#show(stop);
    return stop;
  }

  say(text: string): void {
    this.#region?.replaceChildren(text);
  }

  clear(): void {
    if (this.isActive) this.#map.clearFocus();
    this.isActive = false;
    this.#region?.replaceChildren();
    this.#show(undefined);
  }

  #show(stop: FocusStop | undefined): void {
    if (!stop?.label || stop.count > 1) {
      this.#tooltip?.hide();
      return;
    }
    this.#tooltip ??= new Tooltip(this.#element, () => this.#tooltip?.hide());
    const { x, y } = this.#inWindow({ x: stop.point.x, y: stop.point.y - stop.radius });
    this.#tooltip.show(stop.label, { clientX: x, clientY: y });
  }
}

export function nameOf({ count, label, picked }: FocusStop): string {
  return count > 1 ? `Cluster of ${count} markers` : label || `Marker ${picked.id ?? picked.index + 1}`;
}
