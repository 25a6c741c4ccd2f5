// What the page compares. Techniques and tables go by their names in src/lab/.

import native from "../../../benches/results/lab.json";
import dom from "../../../benches/results/lab-dom.json";
import { type Chart, gpuMeter } from "./chart.js";
import { DOM_MARKERS, domMap, mainThreadMeter } from "./dom-markers.js";
import type { Exhibit } from "./exhibit.js";
import { type Lab, taken } from "./wasm.js";

interface Topic {
  exhibits: Exhibit[];
  /** What the recorded figures show. */
  finding: string;
  charts: Chart[];
}

const SIDE = 288;
const GPU_TIME = "GPU milliseconds a frame";

function recorded(table: keyof typeof native.tables) {
  return {
    id: table.replaceAll(" ", "-"),
    recorded: native.tables[table],
    source: `Recorded on an ${native.adapter}.`,
  };
}

function timed(sweep: keyof typeof native.tables, side?: number) {
  return { ...recorded(sweep), y: GPU_TIME, meter: gpuMeter(sweep, side) };
}

const rings: Topic = {
  exhibits: [
    {
      id: "rings-exhibit",
      title: "Eight progress rings",
      about:
        "Under each is its worst pixel on each kind of edge, against the area that the true shape covers. An edge with no anti-aliasing scores 50%.",
      sliders: [
        { label: "Progress", min: 0, max: 100, step: 0.05, value: 72, unit: "%" },
        { label: "Start", min: 0, max: 360, step: 1, value: 20, unit: "°" },
        { label: "Tilt", min: 0, max: 75, step: 1, value: 0, unit: "°" },
      ],
      wireframe: false,
      techniques: {
        "Layered sprites": "A slice of one sprite over another. The track shows as a dark fringe.",
        "Coarse mesh": "16 segments carry the progress. The head bends as it crosses them.",
        "Fine mesh": "128 segments bend less. The start is still a triangle's edge.",
        "Arc tangent": "An angle for each pixel. It jumps at the start, which stays jagged.",
        "8-bit gradient": "Angles from a texture. The head has only 256 places to stand.",
        "16-bit gradient": "Finer angles move smoothly, but the start is still jagged.",
        "Rotated mask": "Two half-planes, one turned by the vertex shader. Both ends are soft.",
        Hudlet: "Rotated masks with no texture, and each pixel's coverage by area.",
      },
      errorNames: ["Rim", "Start", "Head"],
      size: [SIDE, SIDE],
      lens: [48, 24],
      focus: [170, 20],
      draw: (lab, techniques, progress = 0, start = 0, tilt = 0) =>
        lab.use((bench) =>
          Promise.all(techniques.map((name) => bench.ring(name, progress / 100, start, tilt).then(taken))),
        ),
    },
  ],
  finding:
    "Hudlet's ring is the most exact, and not the fastest. It pays for working out each edge's coverage, and for allowing any arc.",
  charts: [
    { ...timed("rings by size"), title: "A target full of rings", x: "Ring size in pixels" },
    {
      ...recorded("ring head by distance"),
      title: "The steps of an 8-bit gradient",
      x: "Pixels that the head was asked to move",
      y: "Pixels that it moved",
      linearX: true,
      linearY: true,
    },
  ],
};

const circles: Topic = {
  exhibits: [
    {
      id: "circles-exhibit",
      title: "Eleven circles",
      about:
        "A GPU shades pixels in blocks, so every edge between triangles wastes work. A cutout has few edges, but shades its empty corners.",
      sliders: [
        { label: "Vertices", min: 0, max: 6, step: 1, value: 2, scale: (power) => 12 * 2 ** power },
        { label: "Radius", min: 2, max: 140, step: 1, value: 112, unit: " px" },
      ],
      wireframe: true,
      techniques: {
        Naive: "A fan from one point of the rim.",
        Fan: "A fan from the centre.",
        Strip: "A zigzag along the columns.",
        "Unaligned strip": "The same, turned 0.2 radians.",
        "Quad fan": "A square with a fan on each side.",
        "Max area": "Always the largest triangle left.",
        "Triangle cutout": "Pixels outside are discarded.",
        "Quad cutout": "The same, with fewer to discard.",
        "Triangle, blended": "A soft edge, and no discard.",
        "Quad, blended": "The way that Hudlet draws a dot.",
        Hudlet: "A dot on the shipped minimap.",
      },
      size: [SIDE, SIDE],
      lens: [32, 16],
      focus: [184, 39],
      draw: (lab, techniques, vertices = 0, radius = 0) =>
        lab.use((bench) => Promise.all(techniques.map((name) => bench.circle(name, radius, vertices).then(taken)))),
    },
  ],
  finding:
    "Cutouts win when circles are small. Hudlet's line is a whole minimap, which also draws to a picture of its own, so that a map at rest draws no markers.",
  charts: [
    { ...timed("one circle by vertices"), title: "One large circle", x: "Vertices", grows: true },
    {
      ...timed("many circles by radius"),
      title: "A target full of 48-vertex circles",
      x: "Radius in pixels",
      y: "GPU time, as a multiple of max area's",
      relativeTo: "Max area",
    },
  ],
};

async function drawMap(lab: Lab, technique: string, count: number) {
  if (technique === DOM_MARKERS) return domMap(lab, SIDE, count).element;
  return taken(await lab.use((bench) => bench.map(technique, count)));
}

const minimap: Topic = {
  exhibits: [
    {
      id: "minimap-exhibit",
      title: "Three minimaps",
      about: "All three give the same picture. They differ in what each further marker costs, and in who pays.",
      sliders: [{ label: "Markers", min: 4, max: 12, step: 1, value: 8, scale: (power) => 2 ** power }],
      wireframe: false,
      techniques: {
        [DOM_MARKERS]: "An element for each marker, which the main thread styles and paints.",
        "Per-pixel loop": "One quad, in which every pixel tests every marker, 256 to a draw.",
        Hudlet: "A quad for each marker, all in one draw.",
      },
      size: [SIDE, SIDE],
      lens: [64, 24],
      focus: [112, 132],
      draw: (lab, techniques, count = 0) => Promise.all(techniques.map((name) => drawMap(lab, name, count))),
    },
  ],
  finding:
    "The loop makes the GPU pay for every marker in every pixel, and elements make the main thread pay for each.",
  charts: [
    { ...timed("minimap by markers", 512), title: "The GPU's part, on a 512-pixel map", x: "Markers", grows: true },
    {
      id: "minimap-on-the-main-thread",
      title: "The main thread's part, as every marker moves",
      x: "Markers",
      y: "Main-thread milliseconds a frame",
      recorded: dom.table,
      source: `Recorded in ${dom.browser}.`,
      grows: true,
      meter: mainThreadMeter,
    },
  ],
};

const WHEELS: Pick<Exhibit, "size" | "lens" | "focus" | "errorNames"> = {
  size: [480, 72],
  lens: [192, 72],
  focus: [288, 0],
  errorNames: ["Last wheel's misplaced ink"],
};

const counter: Topic = {
  exhibits: [
    {
      ...WHEELS,
      id: "amounts-exhibit",
      title: "Large amounts",
      about: "A 32-bit float holds about seven digits. Whatever the amount takes of them is lost to the picture.",
      sliders: [
        { label: "Amount", min: 3, max: 10, step: 1, value: 6, scale: (digits) => 2_198_765_432 % 10 ** digits },
      ],
      techniques: {
        "Shifted UVs": "The shader moves each column's texture by the whole amount.",
        Hudlet: "Digits are split exactly on the CPU, and a wheel gets only its own.",
      },
      draw: (lab, _, amount = 0) =>
        lab.use((bench) => Promise.all([true, false].map((shifted) => bench.counter(shifted, amount).then(taken)))),
    },
    {
      ...WHEELS,
      id: "blur-exhibit",
      title: "Motion blur",
      about:
        "One moment of a 400 ms roll from 5,432, as a camera would record it and as each of Hudlet's settings draws it.",
      sliders: [
        { label: "Step", min: 1, max: 100, step: 1, value: 10 },
        { label: "Time", min: 10, max: 400, step: 5, value: 90, unit: " ms" },
      ],
      techniques: {
        "True exposure": "The mean of 24 sharp pictures across a sixtieth of a second.",
        "No blur": "One sharp picture.",
        "Cheap blur": "A cross-fade to heavily blurred symbols.",
        "Accurate blur": "A streak as long as the wheel is fast. This is the default.",
      },
      draw: async (lab, _, step = 0, now = 0) => (await lab.use((bench) => bench.roll(step, now))).map(taken),
    },
  ],
  finding:
    "Accurate blur costs the most, and is the nearest to a true exposure at every speed. Only moving wheels pay for it.",
  charts: [
    { ...timed("counters by blur"), title: "A target full of counters, every wheel blurred", x: "Blur amount" },
    {
      ...recorded("blur error by step"),
      title: "Blur against a true exposure",
      x: "Step",
      y: "Share of the last wheel's ink misplaced",
      linearY: true,
    },
    {
      ...recorded("counter error by amount"),
      title: "Wheels at rest against the strip",
      x: "Amount",
      y: "Share of the last wheel's ink misplaced",
      linearY: true,
    },
  ],
};

export const topics: Record<string, Topic> = { Rings: rings, Circles: circles, Minimap: minimap, Counter: counter };
