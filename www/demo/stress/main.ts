import { createHud, stats } from "hudlet";
import { chosenBackend, isGpu, whyNoGpu } from "../shell/backend.js";
import { type Box, boxOver, find } from "../shell/dom.js";
import { Playback } from "../shell/playback.js";
import { counters, hudletRings, type Load, markers, svgRings } from "./loads.js";
import { Meter, showStats } from "./meter.js";

const form = find(".bench form", HTMLFormElement);
const canvas = find(".field canvas", HTMLCanvasElement);
const playback = new Playback(find("#playback", HTMLButtonElement));
const address = new URL(location.href);
const radio = (name: string, value: string) => find(`[name=${name}][value=${value}]`, HTMLInputElement, form);
const loads = new Map<string, Load>();
const counts = new Map<string, number>();
const meter = new Meter();
let seconds = 0;
let isInView = true;
let gpuProblem: Promise<string> | undefined;

/** Why a frame's time would mislead, if it would. */
function obstacle(): Promise<string> | string {
  const { backend, widgets } = stats();
  if (!isGpu(backend) && widgets > 0) {
    gpuProblem ??= whyNoGpu().then((cause) => `${cause} So Hudlet draws nothing, and nothing is timed.`);
    return gpuProblem;
  }
  if (![...counts.values()].some(Boolean)) return "There is nothing to draw.";
  return isInView ? "" : "Nothing is timed while the picture is out of view.";
}

async function startAfresh(): Promise<void> {
  meter.reset();
  find("#obstacle", HTMLElement).textContent = await obstacle();
}

/** The address keeps the settings through the reload that a change of backend needs. */
function remember(name: string, value: string): void {
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

/** Joins a slider to its load, and gives the function that builds the load afresh. */
function connect(name: string, stops: number[], initial: number, build: (count: number, area: Box) => Load) {
  const slider = find(`[name=${name}]`, HTMLInputElement, form);
  const count = () => stops[slider.valueAsNumber] ?? initial;
  const asked = Number(address.searchParams.get(name) ?? initial);
  slider.max = String(stops.length - 1);
  slider.valueAsNumber = stops.indexOf(stops.includes(asked) ? asked : initial);
  const rebuild = () => {
    slider.ariaValueText = count().toLocaleString("en");
    find(`label:has([name=${name}]) span`, HTMLElement, form).textContent = slider.ariaValueText;
    loads.get(name)?.remove();
    const load = build(count(), boxOver(canvas, find(`#${name}`, Element)));
    load.move(seconds);
    loads.set(name, load);
    counts.set(name, count());
    startAfresh();
    // The meter shows these only while it is timing, which it isn't in a pause or with nothing to draw.
    hud.settled.then(showStats);
  };
  slider.addEventListener("input", () => {
    remember(name, String(count()));
    rebuild();
  });
  return rebuild;
}

radio("backend", chosenBackend === "webgpu" || chosenBackend === "webgl2" ? chosenBackend : "auto").checked = true;
radio("drawer", "svg").checked ||= address.searchParams.get("drawer") === "svg";

const hud = await createHud(canvas);
const rebuildRings = connect("rings", [0, 10, 50, 100, 200, 500, 1000, 2000, 5000, 10_000], 500, (count, area) =>
  radio("drawer", "svg").checked ? svgRings(find("#rings", SVGSVGElement), count, area) : hudletRings(hud, count, area),
);
const rebuilds = [
  rebuildRings,
  connect("counters", [0, 10, 20, 50, 100, 200, 500, 1000], 50, (count, area) => counters(hud, count, area)),
  connect("markers", [0, 1000, 5000, 10_000, 50_000, 100_000, 250_000, 500_000, 1_000_000], 10_000, (count, area) =>
    markers(hud, count, area),
  ),
];
new ResizeObserver(() => {
  for (const rebuild of rebuilds) rebuild();
}).observe(canvas);

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "radio") return;
  remember(target.name, target.value);
  if (target.name === "backend") location.reload();
  else rebuildRings();
});

new IntersectionObserver((entries) => {
  isInView = entries.at(-1)?.isIntersecting ?? true;
  startAfresh();
}).observe(canvas);

let timedBackend = stats().backend;
showStats();
playback.everyFrame((elapsed) => {
  seconds += elapsed / 1000;
  const { backend } = stats();
  if (backend !== timedBackend) {
    timedBackend = backend;
    showStats();
    startAfresh();
  }
  if (!obstacle()) meter.add(elapsed);
  for (const load of loads.values()) load.move(seconds);
});
