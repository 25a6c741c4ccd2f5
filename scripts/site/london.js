// London's boroughs, and routes along its Underground, for the fleet's console.

import { geoDistance, geoLength } from "d3-geo";
import { feature } from "topojson-client";

const EARTH_RADIUS = 6_371_000;
/** In metres: ends this close are one station, and a route must be this long. */
const [JOIN, SHORTEST_ROUTE] = [120, 2000];

const metres = (from, to) => geoDistance(from, to) * EARTH_RADIUS;
const rounded = (value) => (Array.isArray(value) ? value.map(rounded) : Number(value.toFixed(5)));

/** Takes from `tracks` the one that carries `route` on, turned the right way. A branch that doubles back doesn't. */
function takeNext(route, tracks) {
  const [start, end] = [route.at(-1)[0], route.at(-1).at(-1)];
  for (const [index, track] of tracks.entries()) {
    const next = [track, track.toReversed()].find(
      (way) =>
        metres(end, way[0]) < JOIN && metres(start, way.at(-1)) > Math.max(metres(start, end), metres(end, way.at(-1))),
    );
    if (!next) continue;
    tracks.splice(index, 1);
    return next;
  }
  return undefined;
}

/** Joins a line's tracks, each from one station to the next, into routes. */
function routesOf(given) {
  const [tracks, routes] = [[...given], []];
  while (tracks.length > 0) {
    let route = [tracks.shift()];
    for (const _end of ["last", "first"]) {
      for (let next = takeNext(route, tracks); next; next = takeNext(route, tracks)) route.push(next);
      route = route.toReversed().map((track) => track.toReversed());
    }
    routes.push(route);
  }
  return routes;
}

export function london(boroughs, tube) {
  const tracks = feature(tube, tube.objects.line).features;
  const isLong = (coordinates) => geoLength({ type: "MultiLineString", coordinates }) * EARTH_RADIUS > SHORTEST_ROUTE;
  return {
    boroughs: feature(boroughs, boroughs.objects.boroughs).features.flatMap(({ id, geometry: { type, coordinates } }) =>
      (type === "Polygon" ? [coordinates] : coordinates).map((polygon) => ({ name: id, polygon: rounded(polygon) })),
    ),
    routes: [...new Set(tracks.map(({ id }) => id))].flatMap((line) =>
      routesOf(tracks.filter(({ id }) => id === line).map(({ geometry }) => geometry.coordinates)).map((route) => ({
        line,
        isServed: isLong(route),
        tracks: rounded(route),
      })),
    ),
  };
}
