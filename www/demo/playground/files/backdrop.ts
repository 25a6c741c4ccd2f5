// Shows where a file's markers are, since the site has no street map: a numbered grid and, for places on the Earth, the
// coasts, the view's width and a small map of the region. It is an SVG child of the map, and no part of the copied code.

import type { HudMinimapElement, MapPoint } from "hudlet";
import { fetchJson } from "../../shell/data.js";
import { svg } from "../../shell/dom.js";
import { degrees, gridLines } from "./grid.js";

/** Paths in Web Mercator, in hundredths of a degree. */
type Outlines = Record<"land" | "borders", string>;

/** In a view of fewer degrees than this, the coarse coasts would put towns in the sea. */
const COARSEST_VIEW = 3;
const KILOMETRES_IN_DEGREE = 111.32;
/** In CSS pixels. */
const GRID_SPACING = 70;
const INSET_DEGREES = 60;

const backdrop = svg("svg", { class: "backdrop", "aria-hidden": "true" });
/** The same outlines twice: round the markers, and in the small map. */
const [near, far] = [svg("g"), svg("g")];
let hasAskedForOutlines = false;

async function loadOutlines(): Promise<void> {
  const { land, borders } = await fetchJson<Outlines>("data/outlines.json");
  for (const group of [near, far]) group.append(svg("path", { class: "land", d: land }), svg("path", { d: borders }));
}

/** Puts a place of the outlines at a point, with one degree eastward going along `east`. */
function lay(group: SVGElement, place: MapPoint, point: MapPoint, east: MapPoint): void {
  const [x, y] = [place.x, (Math.asinh(Math.tan((place.y * Math.PI) / 180)) * 180) / Math.PI];
  const matrix = [east.x, east.y, -east.y, east.x, point.x, point.y];
  group.setAttribute("transform", `matrix(${matrix}) translate(${360 * Math.round(x / 360) - x} ${y}) scale(0.01)`);
}

function grid(map: HudMinimapElement, corners: MapPoint[]): SVGElement[] {
  const size = { x: map.clientWidth, y: map.clientHeight };
  const range = (axis: "x" | "y") => [Math.min, Math.max].map((end) => end(...corners.map((corner) => corner[axis])));
  return (["x", "y"] as const).flatMap((axis) => {
    const [least = 0, most = 0] = range(axis);
    return gridLines(least, most, Math.ceil(size[axis] / GRID_SPACING)).flatMap((value) => {
      const [from, to] = range(axis === "x" ? "y" : "x").map((end) =>
        axis === "x" ? map.project(value, end) : map.project(end, value),
      );
      if (!from || !to) return [];
      const line = svg("path", { class: "grid", d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
      // The number stands where the line meets the bottom or the left edge.
      const share = axis === "x" ? (size.y - from.y) / (to.y - from.y) : from.x / (from.x - to.x);
      const [x, y] = [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)];
      const isInCorner = axis === "y" && y > size.y - 20;
      if (!Number.isFinite(share) || isInCorner) return [line];
      const text = map.geo ? degrees(value, axis) : value.toLocaleString("en", { maximumSignificantDigits: 12 });
      return [line, svg("text", { x: x + 4, y: y - 6 }, text)];
    });
  });
}

function inset(centre: MapPoint, degreesAcross: number, mapWidth: number): SVGElement[] {
  const width = Math.min(132, mapWidth / 4);
  const [x, y, height] = [mapWidth - width - 8, 6, width * 0.7];
  lay(far, centre, { x: width / 2, y: height / 2 }, { x: width / INSET_DEGREES, y: 0 });
  const kilometres = degreesAcross * KILOMETRES_IN_DEGREE * Math.cos((centre.y * Math.PI) / 180);
  const [length, unit] = kilometres < 1 ? [kilometres * 1000, "m"] : [kilometres, "km"];
  const text = `${length.toLocaleString("en", { maximumSignificantDigits: 2 })} ${unit} across`;
  return [
    svg("rect", { x, y, width, height }),
    svg("svg", { x, y, width, height }, far, svg("circle", { cx: width / 2, cy: height / 2, r: 3.5 })),
    svg("text", { x: x + width, y: y + height + 13, "text-anchor": "end" }, text),
  ];
}

function draw(): void {
  const map = backdrop.closest("hud-minimap");
  if (!map?.isConnected) return;
  const { clientWidth: width, clientHeight: height } = map;
  const middle = { x: width / 2, y: height / 2 };
  const centre = map.unproject(middle.x, middle.y);
  if (!centre) return;
  // Across the 180th meridian, longitudes go on past 180.
  const unwrapped = ({ x, y }: MapPoint) => ({ x: map.geo ? x - 360 * Math.round((x - centre.x) / 360) : x, y });
  const corners = [0, width].flatMap((x) => [0, height].flatMap((y) => map.unproject(x, y) ?? [])).map(unwrapped);
  backdrop.replaceChildren(...grid(map, corners));

  const step = 0.001;
  const beside = map.geo && map.project(centre.x + step, centre.y);
  if (!beside) return;
  // Without the outlines, the grid still says where the markers are.
  if (!hasAskedForOutlines) loadOutlines().catch(console.warn);
  hasAskedForOutlines = true;
  const east = { x: (beside.x - middle.x) / step, y: (beside.y - middle.y) / step };
  const degreesAcross = width / Math.hypot(east.x, east.y);
  lay(near, centre, middle, east);
  if (degreesAcross > COARSEST_VIEW && !map.getAttribute("pitch")) backdrop.prepend(near);
  if (degreesAcross < INSET_DEGREES) backdrop.append(...inset(centre, degreesAcross, width));
}

export function showBackdrop(map: HudMinimapElement, isWanted: boolean): void {
  if (!isWanted) backdrop.remove();
  else if (backdrop.parentElement !== map) {
    backdrop.replaceChildren();
    map.append(backdrop);
    map.addEventListener("hud-view-change", draw);
    // A new map is put in the page later in this task.
    queueMicrotask(() => map.settled.then(draw));
  }
}
