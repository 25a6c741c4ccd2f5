// Geofences: each is a shape on the map, and a card that counts the trains within it.

import type { HudCounterElement, HudMinimapElement, Shape } from "hudlet";
import { create, find } from "../shell/dom.js";
import type { Train } from "./feed.js";
import type { Borough, Place } from "./london.js";
import { CLUSTER_LEVEL } from "./train-layer.js";

const COLOR = "#f59e0b";
const STYLE = { layer: "zones", color: COLOR, fill: `${COLOR}1c`, width: 1.5, dash: [6, 4] } satisfies Shape;
/** The zone that the user can move. Its pin is a marker with the same id. */
const WORKS = "Works";
const WORKS_PLACE: Place = [0.035, 51.512];

export class Zones {
  #map: HudMinimapElement;
  #trains: Train[];
  #cards = new Map<string, { button: HTMLElement; counter: HudCounterElement }>();

  /** `choose` hears of a click on a zone's card, and `moved` of each move of the works. */
  constructor(
    map: HudMinimapElement,
    boroughs: Borough[],
    trains: Train[],
    { choose, moved }: { choose(zone: string): void; moved(): void },
  ) {
    [this.#map, this.#trains] = [map, trains];
    const westminster = boroughs.find(({ name }) => name === "Westminster")?.polygon ?? [];
    const zones = [
      { id: "Heathrow", text: "Heathrow", circle: [-0.454, 51.47], radius: 3200 },
      { id: "Westminster", text: "Westminster", polygon: westminster },
      { id: WORKS, circle: WORKS_PLACE, radius: 2400 },
    ] satisfies Shape[];
    map.pushShapes(zones.map((zone) => ({ ...zone, ...STYLE })));
    for (const { id } of zones) {
      const counter = create("hud-counter", { roll: "direct" });
      const properties = { type: "button", className: "card", onclick: () => choose(id) } as const;
      const button = create("button", properties, create("span", { className: "caption" }, id), counter);
      find("#zones", HTMLElement).append(button);
      this.#cards.set(id, { button, counter });
    }

    const [x, y] = WORKS_PLACE;
    const pin = { icon: "pin", size: 22, color: COLOR, text: WORKS, label: "Works: drag to move" };
    map.setLayer("pin", { draggable: true, minZoomLevel: CLUSTER_LEVEL });
    map.pushMarkers([{ ...pin, id: WORKS, x, y, layer: "pin" }]);
    map.addEventListener("hud-marker-drag", ({ detail: { x, y } }) => {
      map.pushShapes([{ id: WORKS, circle: [x, y] }]);
      moved();
    });
  }

  /** Counts every zone again. It returns the trains that it counted in the chosen one, so a list of them agrees. */
  update(chosen: string | undefined): Train[] | undefined {
    let listed: Train[] | undefined;
    for (const [zone, { button, counter }] of this.#cards) {
      const ids = new Set(this.#map.markersIn(zone).ids);
      const within = this.#trains.filter(({ id }) => ids.has(id));
      counter.value = within.length;
      button.ariaPressed = String(zone === chosen);
      if (zone === chosen) listed = within;
    }
    return listed;
  }
}
