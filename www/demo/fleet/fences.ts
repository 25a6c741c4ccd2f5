// Geofences: each is a shape on the map, and a card that counts the trains within it.

import type { HudMinimapElement } from "hudlet";
import { create, find } from "../shell/dom.js";
import { offset, type Place, type Train } from "./trains.js";

export interface Borough {
  name: string;
  polygon: Place[][];
}

type Area = { circle: Place; radius: number } | { polygon: Place[][] };

const COLOR = "#f59e0b";

function contains(area: Area, place: Place): boolean {
  if ("circle" in area) return Math.hypot(...offset(area.circle, place)) <= area.radius;
  const [x, y] = place;
  const crossings = area.polygon.flatMap((ring) =>
    ring.filter(([toX, toY], index) => {
      const [fromX, fromY] = ring.at(index - 1) ?? [toX, toY];
      return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
    }),
  );
  return crossings.length % 2 === 1;
}

/** `choose` gets the trains within a fence that is clicked. It gives the function that counts them again. */
export function addFences(
  map: HudMinimapElement,
  boroughs: Borough[],
  trains: Train[],
  choose: (within: Train[]) => void,
): () => void {
  const areas: Record<string, Area> = {
    Heathrow: { circle: [-0.454, 51.47], radius: 3200 },
    Westminster: { polygon: boroughs.find(({ name }) => name === "Westminster")?.polygon ?? [] },
    Docklands: { circle: [-0.005, 51.503], radius: 2400 },
  };
  const updates = Object.entries(areas).map(([name, area]) => {
    const within = () => trains.filter(({ place }) => contains(area, place));
    map.pushShapes([
      { ...area, id: name, label: name, layer: "fences", color: COLOR, fill: `${COLOR}20`, width: 1.5, dash: [6, 4] },
    ]);
    map.addEventListener("hud-shape-click", ({ detail }) => detail.id === name && choose(within()));
    const counter = create("hud-counter", { roll: "direct" });
    const properties = { type: "button", className: "card", onclick: () => choose(within()) } as const;
    find("#fences", HTMLElement).append(
      create("button", properties, create("span", { className: "caption" }, `In ${name}`), counter),
    );

    let before = within();
    return () => {
      const now = within();
      for (const { place } of now.filter((train) => !before.includes(train))) map.ping(...place, { color: COLOR });
      counter.setAmount(now.length);
      before = now;
    };
  });
  return () => {
    for (const update of updates) update();
  };
}
