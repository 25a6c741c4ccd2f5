import { readFileSync } from "node:fs";
import { geoMercator, geoPath } from "d3-geo";
import { feature } from "topojson-client";
import { captioned, onBoth, svg } from "../lib/figures.js";

const figure = (caption, attributes, style = "width:208px") => captioned("minimap", caption, attributes, style);

const EDGE = 'stroke="#10151d" stroke-width="1.5" stroke-linejoin="round"';
const ICONS = svg(
  72,
  24,
  `<g fill="#fff" ${EDGE}><path d="M12 2 20.5 21 12 16.5 3.5 21Z"/><path d="M36 3 45 12 36 21 27 12Z"/><path d="M60 2.5 70 11.5H67V21H53V11.5H50Z"/></g>`,
);
const LAND = svg(
  1000,
  1000,
  `<path d="M0 0h1000v1000H0z" fill="#35604a"/>
  <path d="M0 0H470C500 200 430 330 330 380S120 400 0 520ZM1000 560C850 540 720 620 680 760S720 940 700 1000H1000Z" fill="#2a4f3d"/>
  <g fill="none" stroke-linecap="round"><path d="M0 760C200 800 330 700 380 600S520 420 640 400 860 260 900 0" stroke="#3f87b5" stroke-width="44"/>
  <path d="M200 0C260 240 420 380 500 500S620 820 560 1000M500 500C640 560 800 500 1000 420" stroke="#c9b88d" stroke-width="12"/></g>`,
);
const racks = Array.from({ length: 12 }, (_, rack) => [70 + (rack % 6) * 84, rack < 6 ? 50 : 230]);
const PLAN = svg(
  600,
  400,
  `<rect x="2" y="2" width="596" height="396" rx="10" fill="#8894a81c" stroke="#8894a8" stroke-width="4"/>
  ${racks.map(([x, y]) => `<rect x="${x}" y="${y}" width="40" height="120" rx="4" fill="#8894a855"/>`).join("")}`,
);
const world = JSON.parse(readFileSync("node_modules/vega-datasets/data/world-110m.json", "utf8"));
// One unit to a degree, from 75° north to 60° south.
const coasts = geoPath(
  geoMercator()
    .scale(180 / Math.PI)
    .translate([180, 116.17]),
).digits(1);
const WORLD = svg(360, 191.63, `<path d="${coasts(feature(world, world.objects.land))}" fill="#8894a844"/>`);
const HEXAGON = svg(208, 208, '<path d="M104 0 194 52V156L104 208 14 156V52Z"/>');
const SHEET = `atlas="${ICONS}" atlas-grid="3 1"`;
const GAME = `class="game" bounds="0 0 1000 1000" background="${LAND}" ${SHEET}`;
const WIDE = "width:312px;height:208px";

export default {
  "minimap-basics": {
    html: onBoth([
      figure("background, icons, tints", `class="plan" bounds="0 0 600 400" background="${PLAN}" ${SHEET}`, WIDE),
      figure("circle, follow, pinned", `${GAME} shape="circle"`),
      figure("fade", `${GAME} shape="circle" fade="24"`),
      figure("mask", `${GAME} mask="${HEXAGON}"`),
    ]),
    script() {
      for (const map of document.querySelectorAll(".plan")) {
        map.pushMarkers({
          x: [132, 216, 300, 384, 468, 180, 420, 560],
          y: [90, 290, 130, 260, 110, 200, 375, 200],
          rotation: [0, 180, 180, 0, 0, 90, 270, 215],
          color: ["#60a5fa", "#60a5fa", "#fbbf24", "#60a5fa", "#f87171", "#60a5fa", "#60a5fa", "#fbbf24"],
          icon: 0,
          size: 18,
        });
        map.pushMarkers({ x: 32, y: [120, 200, 280], color: "#10b981" });
      }
      for (const map of document.querySelectorAll(".game")) {
        map.pushMarkers([
          { id: "me", x: 520, y: 540, icon: 0, rotation: 25, size: 22, layer: 1 },
          { x: 690, y: 590, icon: 2, size: 20, color: "#fde7b0" },
          { x: 380, y: 420, icon: 2, size: 20, color: "#fde7b0" },
          { x: 450, y: 690, icon: 0, size: 15, rotation: 60, color: "#7dd3fc" },
          { x: 1800, y: 500, icon: 1, size: 18, color: "#fbbf24", pinned: true },
          { x: -400, y: 100, color: "#7dd3fc", size: 10, pinned: true },
        ]);
        map.pushMarkers({ x: [560, 590, 545, 740, 330], y: [350, 330, 310, 760, 590], size: 7, color: "#f87171" });
        map.setView({ zoom: 1.7 });
        map.follow("me", { rotate: true });
      }
    },
  },
  "minimap-data": {
    html: `<script src="/node_modules/papaparse/papaparse.min.js"></script>
      <script src="/node_modules/apache-arrow/Arrow.es2015.min.js"></script>${onBoth([
        figure("airports, from CSV", 'class="airports" geo bounds="-126 23 -66 50"', `${WIDE};--hud-color:#3b82f6`),
        figure(
          "earthquakes, from GeoJSON",
          `class="quakes" geo bounds="-180 -60 180 75" background="${WORLD}"`,
          `${WIDE};--hud-color:#f43f5e88`,
        ),
        figure("flights' delay by distance, from Arrow", 'class="flights" y-up bounds="0 -100 3000 1900"', WIDE),
      ])}`,
    async script() {
      const get = (file) => fetch(`/node_modules/vega-datasets/data/${file}`);
      const airports = Papa.parse(await (await get("airports.csv")).text(), { header: true }).data;
      const quakes = await (await get("earthquakes.json")).json();
      for (const { properties } of quakes.features) properties.size = 1.5 + Math.max(0, properties.mag) ** 2 / 4;
      const flights = Arrow.tableFromIPC(await (await get("flights-200k.arrow")).arrayBuffer());
      const batches = {
        airports: airports.map((row) => ({ x: row.longitude, y: row.latitude, size: 1.8 })),
        quakes,
        flights: {
          x: flights.getChild("distance"),
          y: Float32Array.from(flights.getChild("delay"), (minutes) => minutes * 4 + 200),
          size: 1,
          color: "#14b8a666",
        },
      };
      for (const map of document.querySelectorAll("hud-minimap")) map.setMarkers(batches[map.className]);
    },
  },
};
