// What lies under the trains and never moves: the tiles, the tracks and the stations.

import type { HudMinimapElement } from "hudlet";
import { colorOf, type London } from "./london.js";
import { paintedTiles } from "./tiles.js";

/** This replaces all the map's markers and shapes, so it must come first. */
export function layGround(map: HudMinimapElement, { boroughs, routes }: London): void {
  map.tiles = paintedTiles(boroughs);
  map.setLayer("tracks", { pickable: false });
  map.setLayer("route", { pickable: false });
  map.setLayer("stations", { pickable: false, minZoomLevel: 12.5 });
  const features = routes.flatMap(({ line, tracks }) =>
    [
      { type: "MultiLineString", coordinates: tracks },
      { type: "MultiPoint", coordinates: [tracks[0]?.[0], ...tracks.map((track) => track.at(-1))] },
    ].map((geometry) => ({ type: "Feature", properties: { line }, geometry })),
  );
  map.setData(
    { type: "FeatureCollection", features },
    {
      style: ({ geometry, properties }) =>
        geometry?.type === "MultiPoint"
          ? { layer: "stations", color: "light-dark(#8793a6, #8491a7)", size: 6 }
          : { layer: "tracks", color: `${colorOf(String(properties?.line))}88`, width: 1.5 },
    },
  );
}
