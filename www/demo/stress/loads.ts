// The work that the page can ask for. Each load fills a box with so many things, and moves them all.

import type { Hud } from "hudlet";
import { type Box, svg } from "../shell/dom.js";

export interface Load {
  move(seconds: number): void;
  remove(): void;
}

const PALETTE = [0x2f9bff, 0x4f86fb, 0x7070f8, 0x9460f0, 0xbb54d4, 0xdd4ba0, 0xf4506c, 0xf7793f, 0xf59e0b];
const RING_THICKNESS = 0.3;
const TRACK = "#7688a830";

function colorAt(share: number): number {
  return PALETTE[Math.max(0, Math.min(PALETTE.length - 1, Math.floor(share * PALETTE.length)))] ?? 0;
}

/** The largest equal cells of this shape that fit, centred in the box. */
function cells(count: number, box: Box, aspect: number, widest: number): Box[] {
  if (box.width === 0 || box.height === 0) return [];
  let [columns, width, best] = [1, 0, 0];
  for (let tried = 1; tried <= count; tried++) {
    const fits = Math.min(widest, box.width / tried, (box.height / Math.ceil(count / tried)) * aspect);
    // A full last row is worth slightly smaller cells.
    const merit = count % tried === 0 ? fits * 1.2 : fits;
    if (merit >= best) [columns, width, best] = [tried, fits, merit];
  }
  const height = width / aspect;
  const left = box.x + (box.width - columns * width) / 2;
  const top = box.y + (box.height - Math.ceil(count / columns) * height) / 2;
  return Array.from({ length: count }, (_, index) => ({
    x: left + (index % columns) * width,
    y: top + Math.floor(index / columns) * height,
    width,
    height,
  }));
}

/** What both kinds of ring show: the same places, colours and wave. */
function ringPlan(count: number, box: Box) {
  return cells(count, box, 1, box.height / 3).map(({ x, y, width }) => {
    const [across, down] = [(x - box.x) / box.width, (y - box.y) / box.height];
    return {
      box: { x: x + width * 0.08, y: y + width * 0.08, width: width * 0.84, height: width * 0.84 },
      color: `#${colorAt(across * 0.75 + down * 0.25).toString(16)}`,
      progress: (seconds: number) => 0.54 + 0.42 * Math.sin(seconds * 1.6 - Math.hypot(across * 9, down * 4)),
    };
  });
}

export function hudletRings(hud: Hud, count: number, area: Box): Load {
  const look = { thickness: `${RING_THICKNESS * 100}%`, trackColor: TRACK, duration: 0 };
  const rings = ringPlan(count, area).map(({ box, color, progress }) => ({
    handle: hud.addRing({ ...box, ...look, color }),
    progress,
  }));
  return {
    move(seconds) {
      for (const { handle, progress } of rings) handle.setProgress(progress(seconds));
    },
    remove() {
      for (const { handle } of rings) handle.remove();
    },
  };
}

/** Two bare circles for each ring, all in one `<svg>`: the least that SVG needs. */
export function svgRings(root: SVGSVGElement, count: number, area: Box): Load {
  const rings = ringPlan(count, { ...area, x: 0, y: 0 }).map(({ box, color, progress }) => {
    const radius = box.width / 2;
    const [cx, cy, r] = [box.x + radius, box.y + radius, radius * (1 - RING_THICKNESS / 2)];
    const band = { cx, cy, r, fill: "none", "stroke-width": radius * RING_THICKNESS };
    const circle = (paint: Record<string, string | number>) => root.appendChild(svg("circle", { ...band, ...paint }));
    circle({ stroke: TRACK });
    const arc = circle({ stroke: color, pathLength: 1, "stroke-dasharray": 1, transform: `rotate(-90 ${cx} ${cy})` });
    return { arc, progress };
  });
  return {
    move(seconds) {
      for (const { arc, progress } of rings) arc.setAttribute("stroke-dashoffset", String(1 - progress(seconds)));
    },
    remove: () => root.replaceChildren(),
  };
}

export function counters(hud: Hud, count: number, area: Box): Load {
  const handles = cells(count, area, 3.4, area.width / 2).map((box) =>
    hud.addCounter({
      ...box,
      font: `500 ${box.height * 0.66}px "Geist Mono", monospace`,
      align: "center",
      digits: 6,
      wrap: true,
      format: { useGrouping: false },
    }),
  );
  return {
    move(seconds) {
      for (const [index, handle] of handles.entries()) {
        // They take their turns evenly through each half second.
        const turns = Math.floor(seconds * 2 + index / count);
        const amount = (((index + 1) * 618_034) % 1_000_000) + turns * (1 + ((index * 5) % 13));
        if (handle.value !== amount) handle.setAmount(amount);
      }
    },
    remove() {
      for (const handle of handles) handle.remove();
    },
  };
}

/** A spiral galaxy. Its stars are in order of orbit, so that one sine and cosine turn a whole run of them. */
export function markers(hud: Hud, count: number, area: Box): Load {
  if (count === 0) return { move() {}, remove() {} };
  const column = () => new Float32Array(count);
  const [restX, restY, x, y] = [column(), column(), column(), column()];
  const color = new Uint32Array(count);
  const alpha = Math.round(Math.min(230, 9000 / count ** 0.4));
  for (let index = 0; index < count; index++) {
    const orbit = (index / count) ** 0.8;
    const spread = Math.tan((Math.random() - 0.5) * 2.9) * 0.2;
    const angle = orbit * 5.5 + ((index % 3) * 2 * Math.PI) / 3 + spread;
    const radius = orbit * (0.88 + Math.random() * 0.12);
    [restX[index], restY[index]] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    color[index] = colorAt(Math.abs(1 - orbit * (0.85 + Math.random() * 0.3))) * 256 + alpha;
  }
  const map = hud.addMinimap({ ...area, bounds: "-1 -1 1 1" });
  const size = Math.max(1, area.height / 12 / count ** 0.29);
  const run = Math.ceil(count / 500);
  return {
    move(seconds) {
      for (let start = 0; start < count; start += run) {
        const angle = -seconds * 0.25 + 0.25 * Math.sin(seconds * 0.7 + (4 * start) / count);
        const [sin, cos, end] = [Math.sin(angle), Math.cos(angle), Math.min(count, start + run)];
        for (let index = start; index < end; index++) {
          const fromX = restX[index] ?? 0;
          const fromY = restY[index] ?? 0;
          x[index] = fromX * cos - fromY * sin;
          y[index] = fromX * sin + fromY * cos;
        }
      }
      map.setMarkers({ x, y, color, size });
    },
    remove: () => map.remove(),
  };
}
