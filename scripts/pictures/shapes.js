import { readFileSync } from "node:fs";
import { feature } from "topojson-client";
import { captioned } from "../lib/figures.js";

/** The URL of a dataset's features, with the properties that `style` gives each. */
function dataset(file, object, style) {
  const topology = JSON.parse(readFileSync(`node_modules/vega-datasets/data/${file}.json`, "utf8"));
  const { features } = feature(topology, topology.objects[object]);
  return features.map((each, index) => ({ ...each, properties: style(each, index) }));
}

const source = (features) =>
  `src="data:application/json,${encodeURIComponent(JSON.stringify({ type: "FeatureCollection", features }))}"`;
const figure = (caption, attributes, width) =>
  captioned("minimap", caption, attributes, `width:${width}px;height:260px`);

const TUBE = {
  Bakerloo: "#b36305",
  Central: "#e32017",
  Circle: "#ffd300",
  District: "#00782a",
  DLR: "#00a4a7",
  "Hammersmith & City": "#f3a9bb",
  Jubilee: "#a0a5a9",
  Metropolitan: "#c2258a",
  Northern: "#e8edf5",
  Piccadilly: "#3a6fe0",
  Victoria: "#0098d4",
  "Waterloo & City": "#95cdba",
};
const LAND = { fill: "#8894a8", "fill-opacity": 0.22, stroke: "#8894a8", "stroke-width": 0.5 };
const rates = new Map(
  readFileSync("node_modules/vega-datasets/data/unemployment.tsv", "utf8")
    .split("\n")
    .map((line) => line.split("\t").map(Number)),
);
const countries = dataset("world-110m", "countries", () => LAND);
const counties = dataset("us-10m", "counties", ({ id }) => ({
  fill: "#4dabf7",
  "fill-opacity": (rates.get(id) ?? 0) * 5,
  stroke: "#0e131c",
  "stroke-width": 0.25,
}));
const london = [
  ...dataset("londonBoroughs", "boroughs", () => LAND),
  ...dataset("londonTubeLines", "line", ({ id }) => ({ stroke: TUBE[id], "stroke-width": 1.5 })),
];

export default {
  shapes: {
    html: `<div class="light">${[
      figure("Joins, dashes, holes and circles", 'id="basics" bounds="0 0 400 260"', 400),
      figure(
        "Countries, and a circle of 5,000 km",
        `id="world" geo bounds="-180 -75 180 82" ${source(countries)}`,
        400,
      ),
    ].join("")}</div><div class="dark">${[
      figure("Unemployment by county", `geo bounds="-125 24 -66 50" ${source(counties)}`, 400),
      figure("Boroughs and tube lines", `geo ${source(london)}`, 400),
    ].join("")}</div>`,
    async script() {
      const [basics, world] = document.querySelectorAll("hud-minimap");
      const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));
      basics.setShapes([
        {
          polygon: [points("20,30 170,14 190,120 110,100 40,140"), points("60,50 120,44 80,84")],
          color: "#1c7ed6",
          fill: "#1c7ed633",
        },
        { circle: [310, 76], radius: 60, color: "#0ca678", fill: "#0ca67822", dash: [8, 5] },
        { circle: [310, 76], radius: 24, fill: "#0ca678", width: 0 },
        { line: points("24,236 70,170 110,240 170,160 60,210"), color: "#e8590c80", width: 14 },
        { line: points("210,236 250,170 300,220 380,164"), color: "#7048e8", width: 4, dash: [14, 7] },
        { line: points("250,244 300,244 384,200"), width: 5, dash: [0, 10] },
      ]);
      await world.settled;
      world.pushShapes([{ circle: [139.7, 35.7], radius: 5e6, color: "#e8590c", width: 1.5, fill: "#e8590c26" }]);
    },
  },
};
