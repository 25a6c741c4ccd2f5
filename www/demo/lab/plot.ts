// A line plot, with each line named at its end.

import { svg } from "../shell/dom.js";

/** Rows are techniques. One may stop short of the last column. */
export interface Table {
  columns: string[];
  rows: Record<string, number[]>;
}

export interface Axes {
  x: string;
  y: string;
  linearX?: boolean;
  linearY?: boolean;
}

/** Each figure as a multiple of the named row's. A figure is left out until that row has one to divide it by. */
export function relative({ columns, rows }: Table, name: string | undefined): Table {
  if (!name) return { columns, rows };
  const base = rows[name] ?? [];
  const divided = (values: number[]) => values.slice(0, base.length).map((value, index) => value / (base[index] ?? 1));
  return { columns, rows: Object.fromEntries(Object.entries(rows).map(([name, values]) => [name, divided(values)])) };
}

const HEIGHT = 340;
const AREA = { left: 52, top: 30, bottom: HEIGHT - 46 };
/** The room at the right for the lines' names. */
const NAMES_WIDTH = 132;
const [LABEL_WIDTH, LINE_HEIGHT] = [44, 14];
const HUES = [25, 255, 145, 310, 70, 200, 355, 280, 110, 225];
const OURS = ["Hudlet", "Accurate blur"];
/** Past this many lines, hues alone are too alike. */
const SOLID_LINES = 6;

const label = (value: number) => value.toLocaleString("en", { notation: value < 1e6 ? "standard" : "compact" });

function scale(least: number, most: number, from: number, to: number, isLinear = false) {
  const warp = isLinear ? (value: number) => value : Math.log;
  return (value: number) => from + ((to - from) * (warp(value) - warp(least))) / (warp(most) - warp(least));
}

/** Round numbers that span the values. */
function ticks(values: number[], isLinear = false): number[] {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 10];
  const rounds = (steps: number[]) =>
    Array.from({ length: 14 }, (_, power) => steps.map((step) => step * 10 ** (power - 6))).flat();
  if (isLinear) {
    const step = rounds([1, 2, 5]).find((step) => step * 7 >= most) ?? most;
    return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  }
  const all = rounds(most / least > 300 ? [1] : most / least > 6 ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7]);
  return all.slice(
    all.findLastIndex((tick) => tick <= least),
    all.findIndex((tick) => tick > most) + 1,
  );
}

/** Moves labels apart, keeping their order and staying above the axis. */
function spread(labels: { y: number }[]): void {
  labels.sort((a, b) => a.y - b.y);
  let limit = -Infinity;
  for (const label of labels) limit = label.y = Math.max(label.y, limit + LINE_HEIGHT);
  limit = AREA.bottom + LINE_HEIGHT;
  for (const label of labels.toReversed()) limit = label.y = Math.min(label.y, limit - LINE_HEIGHT);
}

/** `width` is in the plot's own units, so a smaller one gives larger text. */
export function plot({ columns, rows }: Table, axes: Axes, width: number): SVGSVGElement {
  const right = width - NAMES_WIDTH;
  const xs = columns.map(Number);
  const yTicks = ticks(Object.values(rows).flat(), axes.linearY);
  const x = scale(Math.min(...xs), Math.max(...xs), AREA.left, right, axes.linearX);
  const y = scale(Math.min(...yTicks), Math.max(...yTicks), AREA.bottom, AREA.top, axes.linearY);
  const text = (x: number, y: number, anchor: string, content: string) =>
    svg("text", { x, y, dy: "0.35em", "text-anchor": anchor }, content);

  const figure = svg("svg", {
    viewBox: `0 0 ${width} ${HEIGHT}`,
    role: "img",
    "aria-label": `${axes.y}, by ${axes.x}`,
  });
  for (const tick of yTicks) {
    const rule = svg("path", { class: "rule", d: `M${AREA.left} ${y(tick)}H${right}` });
    figure.append(rule, text(AREA.left - 8, y(tick), "end", label(tick)));
  }
  let free = 0;
  for (const tick of axes.linearX ? ticks(xs, true) : xs) {
    if (x(tick) < free) continue;
    free = x(tick) + LABEL_WIDTH;
    figure.append(text(x(tick), AREA.bottom + 16, "middle", label(tick)));
  }
  figure.append(text(0, 8, "start", axes.y), text((AREA.left + right) / 2, HEIGHT - 10, "middle", axes.x));

  const lines = Object.entries(rows).flatMap(([name, values], index) => {
    const points = values.map((value, column) => ({ x: x(xs[column] ?? 0), y: y(value) }));
    const end = points.at(-1);
    return end ? [{ name, index, points, end, y: end.y }] : [];
  });
  spread(lines);
  for (const { name, index, points, end, y } of lines.sort((a, b) => a.index - b.index)) {
    const isOurs = OURS.includes(name);
    const dashes = isOurs || index < SOLID_LINES ? "none" : "5 3";
    const line = svg("g", { class: isOurs ? "line ours" : "line", style: `--hue: ${HUES[index] ?? 0}` });
    const isWhole = points.length === xs.length;
    // A leader from a line that stops early would seem to carry it on, so a cross ends it, and stands by its name.
    const cross = (x: number, y: number) => `M${x - 4} ${y - 4}l8 8m0-8l-8 8`;
    line.append(
      svg("path", { d: `M${points.map((point) => `${point.x} ${point.y}`).join("L")}`, "stroke-dasharray": dashes }),
      isWhole
        ? svg("path", { class: "leader", d: `M${end.x} ${end.y}H${right + 4}L${right + 16} ${y}` })
        : svg("path", { class: "stop", d: cross(end.x, end.y) + cross(right + 11, y) }),
      ...(xs.length > 12 ? [] : points.map((point) => svg("circle", { cx: point.x, cy: point.y, r: 2.5 }))),
      text(right + 20, y, "start", name),
    );
    figure.append(line);
  }
  if (lines.some(({ points }) => points.length < xs.length))
    figure.append(text(width, 8, "end", "× not measured further"));
  return figure;
}
