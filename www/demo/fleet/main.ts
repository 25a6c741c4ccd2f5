import { HudMinimapElement, ready } from "hudlet";
import { isGpu, whyNoGpu } from "../shell/backend.js";
import { fetchJson } from "../shell/data.js";
import { find } from "../shell/dom.js";
import { orReport, showNotice } from "../shell/notice.js";
import { Playback } from "../shell/playback.js";
import { Feed, type Train } from "./feed.js";
import { FLAT, FLIGHT, Follower } from "./follower.js";
import { layGround } from "./ground.js";
import type { London } from "./london.js";
import { Roster } from "./roster.js";
import { search } from "./search.js";
import { type Look, TrainLayer } from "./train-layer.js";
import { Zones } from "./zones.js";

/** A search hides the other trains. A zone or a lasso only dims them, so that they can be seen to come and go. */
type Filter = { query?: string; zone?: string; lassoed?: unknown[] };

const DIMMED = 0.25;

const map = find("#map", HudMinimapElement);
const panel = find(".console", HTMLElement);
const searchBox = find("#search", HTMLInputElement);
const [clearButton, lassoButton] = [find("#clear", HTMLElement), find("#lasso", HTMLElement)];
const playback = new Playback(find("#playback", HTMLButtonElement));
const london = await orReport(fetchJson<London>("data/london.json"));
const feed = new Feed(london.routes);
const trains = [...feed.trains.values()];
let filter: Filter = {};
let listed = trains;

map.setIcons({ train: "media/arrow.svg", pin: "media/pin.svg" });
layGround(map, london);
// Layers lie in the order of their first mention, and the zones' pin must be over the trains.
map.setLayer("zones");
const layer = new TrainLayer(map, trains);
const zones = new Zones(map, london.boroughs, trains, { choose: chooseZone, moved: refresh });
const follower = new Follower(map, feed);
const roster = new Roster(follow);

/** Brings the counts, the list, the popup and the map's filter up to date together. */
function refresh(): void {
  const { query, zone, lassoed } = filter;
  listed =
    zones.update(zone) ?? (lassoed ? trains.filter(({ id }) => lassoed.includes(id)) : search(trains, query ?? ""));
  const [shown, isFiltered] = [new Set(listed), Boolean(query || zone || lassoed)];
  layer.update((train) => (shown.has(train) ? 1 : query ? 0 : DIMMED));
  roster.show(listed, map.following);
  follower.update();
  clearButton.hidden = !isFiltered;
  const heading = find("#showing", HTMLElement);
  const text = zone
    ? `${listed.length} in ${zone}`
    : `${isFiltered ? `${listed.length} of` : "All"} ${trains.length} trains`;
  // A zone's count changes by itself, and a screen reader shouldn't keep reading it out.
  heading.ariaLive = zone ? "off" : "polite";
  if (heading.textContent !== text) heading.textContent = text;
}

function setFilter(next: Filter): void {
  filter = next;
  if (next.query === undefined) searchBox.value = "";
  if (!next.lassoed) map.selection = [];
  refresh();
  roster.reveal(listed[0]);
}

/** On a phone the list is under the map. */
const showMap = () => find(".chart", HTMLElement).scrollIntoView({ block: "nearest" });

function follow(train: Train | undefined): void {
  if (!train) return;
  // A heat map shows no single train.
  if (layer.look === "crowds") layer.look = "lines";
  roster.reveal(train);
  follower.follow(train);
  showMap();
}

function fit(ids: string[], padding: number): void {
  follower.letGo();
  map.setView(FLAT);
  map.fit({ ids, padding, ...FLIGHT });
}

function chooseZone(zone: string): void {
  setFilter(zone === filter.zone ? {} : { zone });
  if (!filter.zone) return;
  fit([zone], map.clientHeight / 6);
  showMap();
}

function showZoomLevel(): void {
  const level = map.zoomLevel?.toFixed(1);
  const readout = find("#level", HTMLElement);
  if (!level || readout.textContent === `Zoom ${level}`) return;
  readout.textContent = `Zoom ${level}`;
  layer.zoomLevel = Number(level);
  refresh();
}

let lastTick = 0;
playback.every(200, panel, () => {
  // After a pause, the feed goes on from where it stopped.
  const now = performance.now();
  layer.report(feed.advance(now - lastTick < 2000 ? now - lastTick : 200));
  lastTick = now;
});
playback.every(1000, panel, refresh);

map.addEventListener("hud-view-change", showZoomLevel);
map.addEventListener("hud-follow-change", refresh);
map.addEventListener("hud-marker-click", ({ detail }) => follow(feed.trains.get(String(detail.id))));
map.addEventListener("hud-shape-click", ({ detail }) => {
  // A zone may fill the view round a followed train, and a click there is only meant to close the popup.
  if (map.following === null) setFilter({ zone: String(detail.id) });
});
map.addEventListener("hud-select", ({ detail: { ids } }) => setFilter(ids.length > 0 ? { lassoed: ids } : {}));
searchBox.addEventListener("input", () => setFilter({ query: searchBox.value.trim() }));
searchBox.addEventListener("keydown", (event) => {
  if (event.isComposing || (event.key !== "Enter" && event.key !== "ArrowDown")) return;
  event.preventDefault();
  if (event.key === "ArrowDown") roster.focus(listed[0]);
  else if (filter.query) follow(listed[0]);
});
clearButton.addEventListener("click", () => {
  setFilter({});
  // The button has hidden itself.
  roster.focus(listed[0]);
});
lassoButton.addEventListener("click", () => {
  map.select = map.select === "lasso" ? "none" : "lasso";
  lassoButton.ariaPressed = String(map.select === "lasso");
});
find("#fit", HTMLElement).addEventListener("click", () => {
  const ids = (listed.length > 0 ? listed : trains).map(({ id }) => id);
  fit(ids, 32);
});
find("#look", HTMLElement).addEventListener("change", () => {
  layer.look = find("#look :checked", HTMLInputElement).value as Look;
  if (layer.look === "crowds") follower.letGo();
  refresh();
});

setFilter({ query: searchBox.value.trim() });
const { backend } = await ready();
// The map can count the trains in a zone only now.
refresh();
showZoomLevel();
if (!isGpu(backend)) showNotice(`${await whyNoGpu()} So the map is empty.`, panel);
