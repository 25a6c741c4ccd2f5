// Following a train: its popup, its route, the tilted view and letting go. The map itself keeps all of them in place.

import type { HudMinimapElement } from "hudlet";
import { find } from "../shell/dom.js";
import type { Feed, Train } from "./feed.js";

export const FLIGHT = { duration: 900 };
export const FLAT = { pitch: 0, rotation: 0 };
const [FOLLOW_LEVEL, RIDE_LEVEL, RIDE_PITCH] = [13, 14, 58];

function setText(selector: string, text: string): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

export class Follower {
  #map: HudMinimapElement;
  #feed: Feed;
  #bar = find(".following", HTMLElement);
  /** The train that was chosen last. Its popup may stay open after a drag has let go of it. */
  #train: Train | undefined;
  /** Names the route on the map, which is replaced only when the train or its direction changes. */
  #shownRoute = "";

  constructor(map: HudMinimapElement, feed: Feed) {
    [this.#map, this.#feed] = [map, feed];
    find("#ride", HTMLElement).addEventListener("click", () => this.#ride());
    find("#close", HTMLElement).addEventListener("click", () => map.closePopup());
    find("#let-go", HTMLElement).addEventListener("click", () => this.letGo());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.letGo());
  }

  follow(train: Train): void {
    const map = this.#map;
    this.#train = train;
    map.follow(train.id);
    map.setView({ ...FLAT, zoomLevel: Math.max(map.zoomLevel ?? 0, FOLLOW_LEVEL) }, FLIGHT);
    find("#popup", HTMLElement).ariaLabel = `Train ${train.id}`;
    this.update();
    map.openPopup(train.id);
  }

  letGo(): void {
    const map = this.#map;
    map.closePopup();
    if (map.following === null) return;
    map.follow(null);
    map.setView(FLAT, FLIGHT);
  }

  update(): void {
    const [map, train] = [this.#map, this.#train];
    if (!train) return;
    const { id, route, newest } = train;
    const isFollowed = map.following === id;
    if (!isFollowed && this.#bar.contains(document.activeElement)) map.focus({ preventScroll: true });
    this.#bar.hidden = !isFollowed;
    setText(".following span", `Following ${id}`);
    setText("#popup-name", id);
    setText("#popup-line", `${route.line} line`);
    setText("#popup-speed", `${Math.round(newest.speed)} km/h`);
    setText("#popup-load", `${Math.round(newest.load * 100)}%`);
    setText("#popup-age", `${Math.round((this.#feed.now - newest.time) / 1000)} s ago`);

    const wanted = isFollowed ? `${id} ${newest.isReturning}` : "";
    if (wanted === this.#shownRoute) return;
    this.#shownRoute = wanted;
    const line = newest.isReturning ? route.tracks.flat().reverse() : route.tracks.flat();
    // In the line's own colour, the arrows would look like trains.
    if (isFollowed)
      map.pushShapes([{ id: "route", layer: "route", line, color: "var(--muted)", width: 1.5, arrows: 56 }]);
    else map.removeShapes(["route"]);
  }

  #ride(): void {
    if (!this.#train) return;
    // The popup would hide the track ahead.
    this.#map.closePopup();
    this.#map.follow(this.#train.id, { rotate: true });
    this.#map.setView({ pitch: RIDE_PITCH, zoomLevel: RIDE_LEVEL }, FLIGHT);
  }
}
