import { MAX_EASING_POINTS } from "../constants.js";
import type { EasingCurve } from "../runtime/messages.js";

type Point = [time: number, done: number];

const KEYWORDS: Record<string, string> = {
  linear: "linear(0 0%, 1 100%)",
  ease: "cubic-bezier(0.25, 0.1, 0.25, 1)",
  "ease-in": "cubic-bezier(0.42, 0, 1, 1)",
  "ease-out": "cubic-bezier(0, 0, 0.58, 1)",
  "ease-in-out": "cubic-bezier(0.42, 0, 0.58, 1)",
  "step-start": "steps(1, start)",
  "step-end": "steps(1)",
};

/** From an easing as the browser computes it, in which every point of `linear()` has one time. "" is the default. */
export function easingCurve(computed: string): EasingCurve {
  const [, name, list = ""] = /^([\w-]+)\((.*)\)$/.exec(KEYWORDS[computed] ?? computed) ?? [];
  const items = list.split(/\s*,\s*/);
  const [x1 = 0, y1 = 0, x2 = 1, y2 = 1] = items.map(Number);
  if (name === "cubic-bezier") return { bezier: [x1, y1, x2, y2], points: [] };
  if (name === "steps")
    return { points: stairs(Math.min(Number(items[0]), MAX_EASING_POINTS >> 1), items[1] ?? "end") };
  if (name !== "linear") return { points: [] };
  const points = items
    .map((item) => item.split(" ").map(Number.parseFloat))
    .map(([done = 0, percent = 0]): Point => [percent / 100, done]);
  // Past the limit, points are dropped evenly.
  const stride = Math.ceil(points.length / (MAX_EASING_POINTS - 1));
  return { points: points.filter((_, index) => index % stride === 0 || index === points.length - 1) };
}

function stairs(count: number, position: string): Point[] {
  const [jumpsFirst, jumpsLast] = [/start|both/, /end|both/].map((words) => Number(words.test(position)));
  const jumps = count - 1 + (jumpsFirst ?? 0) + (jumpsLast ?? 0);
  return Array.from({ length: 2 * count }, (_, corner) => [
    ((corner + 1) >> 1) / count,
    ((corner >> 1) + (jumpsFirst ?? 0)) / jumps,
  ]);
}
