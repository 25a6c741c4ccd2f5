// The trains on the map. It passes on each fix as it comes, and the map works out the motion from the fixes' times.

import type { HudMinimapElement } from "hudlet";
import { create, find } from "../shell/dom.js";
import type { Fix, Train } from "./feed.js";
import { colorOf } from "./london.js";

export type Look = "lines" | "speed" | "crowds";

/** Each look's `colors`, and the same as a legend. */
const SCALES = {
  lines: undefined,
  speed: {
    colors: "#ef4444, 40 #f59e0b, 65 #14b8a6",
    ramp: "#ef4444 33%, #f59e0b 0 67%, #14b8a6 0",
    ends: ["Under 40", "Over 65 km/h"],
  },
  crowds: {
    colors: "0% #3b82f6, 35% #a855f7, 70% #f43f5e, 100% #fbbf24",
    ramp: "#3b82f6, #a855f7 35%, #f43f5e 70%, #fbbf24",
    ends: ["Few riders", "Most"],
  },
} as const;
/** Trains join in clusters below the first zoom level, and show their names from the second. */
export const [CLUSTER_LEVEL, NAME_LEVEL] = [9.6, 12.5];

export class TrainLayer {
  #map: HudMinimapElement;
  #trains: Train[];
  #look: Look = "lines";
  #level = CLUSTER_LEVEL;

  constructor(map: HudMinimapElement, trains: Train[]) {
    [this.#map, this.#trains] = [map, trains];
    map.pushMarkers(
      trains.map(({ id, route: { line } }) => ({
        id,
        layer: "trains",
        icon: "train",
        color: colorOf(line),
        text: id,
        label: `${id}, ${line} line`,
      })),
    );
    this.report(trains.map(({ newest }) => newest));
    this.#style();
  }

  report(fixes: Fix[]): void {
    this.#map.pushMarkers(fixes.map(({ id, x, y, heading, time }) => ({ id, x, y, rotation: heading, time })));
  }

  get look(): Look {
    return this.#look;
  }

  set look(look: Look) {
    this.#look = look;
    find(`#look [value=${look}]`, HTMLInputElement).checked = true;
    const [scale, legend] = [SCALES[look], find("#legend", HTMLElement)];
    legend.hidden = !scale;
    if (scale) {
      legend.replaceChildren(scale.ends[0], create("i"), scale.ends[1]);
      legend.style.setProperty("--ramp", `linear-gradient(to right, ${scale.ramp})`);
    }
    this.#map.setLayer("tracks", { opacity: scale ? 0.4 : 1 });
    this.#style();
  }

  set zoomLevel(level: number) {
    this.#level = level;
    this.#style();
  }

  /** Sets all that doesn't depend on a train's place. An opacity of 0 filters a train out. */
  update(opacityOf: (train: Train) => number): void {
    const { following } = this.#map;
    const size = this.#level < 11 ? 10 : this.#level < NAME_LEVEL ? 13 : 16;
    this.#map.pushMarkers(
      this.#trains.map((train) => ({
        id: train.id,
        value: this.#look === "crowds" ? train.newest.load : train.newest.speed,
        ...(train.id === following ? { opacity: 1, size: 26 } : { opacity: opacityOf(train), size }),
      })),
    );
  }

  #style(): void {
    const isHeat = this.#look === "crowds";
    const isClustered = this.#look === "lines" && this.#level < CLUSTER_LEVEL;
    // The zones' names would cover the clusters' counts.
    this.#map.showText = !isClustered;
    this.#map.setLayer("trains", {
      colors: SCALES[this.#look]?.colors ?? null,
      // The radius grows with the zoom, so that neighbours on a line still blend.
      heat: isHeat ? Math.min(120, 24 * 2 ** (0.7 * (this.#level - 10))) : null,
      opacity: isHeat ? 0.85 : 1,
      trail: isHeat ? null : 6000,
      showText: this.#level >= NAME_LEVEL,
      cluster: isClustered ? 36 : null,
    });
  }
}
