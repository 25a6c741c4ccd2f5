import { HudMinimapElement, ready } from "hudlet";
import { isGpu, whyNoGpu } from "../shell/backend.js";
import { fetchJson } from "../shell/data.js";
import { find } from "../shell/dom.js";
import { orReport, showNotice } from "../shell/notice.js";
import { Playback } from "../shell/playback.js";
import { addFences, type Borough } from "./fences.js";
import { Roster } from "./roster.js";
import { colorOf, type Route, type Train, trainsOn } from "./trains.js";

/** The simulated seconds in each real one. */
const PACE = 10;
const FLIGHT = { duration: 900 };
const CLUSTER_PIXELS = 40;
/** Names and trails appear from this zoom on, and clusters end there. */
const CLOSE_ZOOM = 3;

const map = find("#map", HudMinimapElement);
const clusters = find("#clusters", HTMLInputElement);
const clearButton = find("#clear", HTMLButtonElement);
const playback = new Playback(find("#playback", HTMLButtonElement));
const { boroughs, routes } = await orReport(fetchJson<{ boroughs: Borough[]; routes: Route[] }>("data/london.json"));
const trains = trainsOn(routes);

const roster = new Roster((train) => {
  map.selection = [train.id];
  map.setView({ x: train.place[0], y: train.place[1], zoom: Math.max(map.view?.zoom ?? 0, 7) }, FLIGHT);
});

/** Highlights these trains, and lists them alone. With none, it lists them all. */
function select(chosen: Train[]): void {
  map.selection = chosen.map(({ id }) => id);
  roster.list(chosen.length > 0 ? chosen : trains);
  clearButton.hidden = chosen.length === 0;
  find("#showing", HTMLElement).textContent =
    `${chosen.length || "All"} ${chosen.length ? "of " : ""}${trains.length} trains`;
}

function selectIds(ids: readonly unknown[]): void {
  const wanted = new Set(ids);
  select(trains.filter(({ id }) => wanted.has(id)));
}

function styleTrains(): void {
  const isClose = (map.view?.zoom ?? 1) >= CLOSE_ZOOM;
  map.setLayer("trains", {
    trail: 6000,
    showText: isClose,
    cluster: clusters.checked && !isClose ? CLUSTER_PIXELS : null,
  });
}

map.setLayer("ground", { pickable: false });
map.setShapes([
  ...boroughs.map(({ polygon }) => ({ polygon, layer: "ground", fill: "#7688a81c", color: "#7688a848", width: 1 })),
  ...routes.map(({ line, tracks }) => ({
    line: tracks.flat(),
    layer: "ground",
    color: `${colorOf(line)}88`,
    width: 1.5,
  })),
]);
const countFences = addFences(map, boroughs, trains, (within) => {
  select(within);
  if (within.length > 0) map.fit({ ids: within.map(({ id }) => id), padding: 96, ...FLIGHT });
});

function show(): void {
  map.setMarkers({
    id: trains.map(({ id }) => id),
    x: trains.map(({ place }) => place[0]),
    y: trains.map(({ place }) => place[1]),
    rotation: trains.map(({ heading }) => heading),
    color: trains.map(({ line }) => colorOf(line)),
    text: trains.map(({ id }) => id),
    label: trains.map(({ id, line }) => `${id}, ${line} line`),
    icon: 0,
    size: 14,
    layer: "trains",
  });
  roster.update();
  countFences();
}

styleTrains();
select([]);
show();
playback.every(1000, find(".console", HTMLElement), () => {
  for (const train of trains) train.step(PACE);
  show();
});

map.addEventListener("hud-view-change", styleTrains);
map.addEventListener("hud-select", ({ detail }) => selectIds(detail.ids));
map.addEventListener("hud-marker-click", ({ detail }) => selectIds([detail.id]));
clusters.addEventListener("change", styleTrains);
clearButton.addEventListener("click", () => select([]));
find("#fit", HTMLButtonElement).addEventListener("click", () => map.fit({ padding: 24, ...FLIGHT }));
find("#tool", HTMLElement).addEventListener("change", () => {
  const { value } = find("#tool :checked", HTMLInputElement);
  map.select = value === "box" || value === "lasso" ? value : "none";
});

if (!isGpu((await ready()).backend))
  showNotice(`${await whyNoGpu()} So the map is empty.`, find(".console", HTMLElement));
