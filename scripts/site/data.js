// The site's data files, cut down from vega-datasets to what the pages show.

import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { feature } from "topojson-client";
import { london } from "./london.js";
import { drawMap, outlines } from "./maps.js";

const read = (name) => readFileSync(`node_modules/vega-datasets/data/${name}`, "utf8");
const readCsv = (name) => Papa.parse(read(name), { header: true, skipEmptyLines: true }).data;
const rounded = (value, places = 2) => Number(Number(value).toFixed(places));
const columns = (rows) => Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]));

const UNITED_STATES = [-126, 23.5, -66, 50];
const isInUnitedStates = ({ x, y }) =>
  x > UNITED_STATES[0] && y > UNITED_STATES[1] && x < UNITED_STATES[2] && y < UNITED_STATES[3];

/** Oldest first, without the feed's quarry blasts and explosions. */
function earthquakes() {
  return JSON.parse(read("earthquakes.json"))
    .features.filter(({ properties }) => properties.type === "earthquake")
    .map(({ properties: { time, mag, place, net }, geometry: { coordinates } }) => ({
      minute: Math.floor(time / 60_000),
      x: rounded(coordinates[0]),
      y: rounded(coordinates[1]),
      magnitude: rounded(mag, 1),
      place: place.replace(/^\d+km \w+ of /, ""),
      network: net,
    }))
    .sort((one, other) => one.minute - other.minute);
}

/** The busiest routes, each way once. */
function routes(airports) {
  const byCode = new Map(airports.map((airport) => [airport.code, airport]));
  return readCsv("flights-airport.csv")
    .sort((one, other) => other.count - one.count)
    .map(({ origin, destination }) => ({ from: byCode.get(origin), to: byCode.get(destination) }))
    .filter(({ from, to }) => from && to && Math.hypot(from.x - to.x, from.y - to.y) > 9)
    .slice(0, 320);
}

function planeOn({ from, to }, index) {
  const share = (index * 0.618) % 1;
  const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
  const heading = Math.atan2((to.x - from.x) * Math.cos((y * Math.PI) / 180), to.y - from.y);
  return {
    x: rounded(x),
    y: rounded(y),
    rotation: Math.round((heading * 180) / Math.PI),
    color: to.x > from.x ? "#2f9bff" : "#f59e0b",
    label: `${from.code} to ${to.code}`,
  };
}

function quakeMarker({ x, y, magnitude, place }) {
  const color = magnitude >= 5 ? "#f43f5ec0" : magnitude >= 3 ? "#f59e0bc0" : "#2f9bffc0";
  return { x, y, size: rounded(2 + 1.55 ** magnitude, 1), color, label: `M ${magnitude}, ${place}` };
}

export function boroughsGeoJson() {
  const topology = JSON.parse(read("londonBoroughs.json"));
  const credit =
    "Contains National Statistics and Ordnance Survey data © Crown copyright and database right 2015, under the OGL";
  return JSON.stringify({ credit, ...feature(topology, topology.objects.boroughs) });
}

/** Each file's text, by its name. Those that are named after a batch can go straight to `setMarkers`. */
export function dataFiles() {
  const [world, states] = [JSON.parse(read("world-110m.json")), JSON.parse(read("us-10m.json"))];
  const quakes = earthquakes();
  const airports = readCsv("airports.csv")
    .map(({ iata, name, longitude, latitude }) => ({ code: iata, name, x: rounded(longitude), y: rounded(latitude) }))
    .filter(isInUnitedStates);
  const busiest = routes(airports);
  const json = {
    "week.json": columns(quakes),
    "routes.json": busiest.map(({ from, to }) => [from, to].map(({ code, x, y }) => ({ code, x, y }))),
    "london.json": london(JSON.parse(read("londonBoroughs.json")), JSON.parse(read("londonTubeLines.json"))),
    "outlines.json": outlines(world, states),
    "earthquakes-batch.json": columns(quakes.map(quakeMarker)),
    "airports-batch.json": { ...columns(airports.map(({ x, y, name }) => ({ x, y, label: name }))), size: 3 },
    "flights-batch.json": { ...columns(busiest.map(planeOn)), icon: 0, size: 15 },
  };
  return {
    ...Object.fromEntries(Object.entries(json).map(([name, value]) => [name, JSON.stringify(value)])),
    // Some of the week's earthquakes are too near the pole for Mercator.
    "pacific.svg": drawMap(world, "countries", [-19, -90, 341, 90], { gridStep: 15, isPlain: true }),
    "world.svg": drawMap(world, "countries", [-180, -60, 180, 78]),
    "states.svg": drawMap(states, "states", UNITED_STATES),
  };
}
