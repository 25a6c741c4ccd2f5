// The operations wall: it shows the week as it stood at one moment, and moves that moment on.

import { HudCounterElement, HudMinimapElement, HudRingElement, HudSparklineElement, type Marker } from "hudlet";
import { create, find } from "../shell/dom.js";
import { orReport } from "../shell/notice.js";
import type { Playback } from "../shell/playback.js";
import { between, busiestDay, countsIn, DAY, HOUR, loadWeek, type Quake, strongest, tonnesOfTnt } from "./week.js";

const TICK_MILLISECONDS = 600;
const TICK_MINUTES = 20;
/** The map is cut in the Atlantic, which keeps the Pacific's rim whole. */
const WEST_EDGE = -19;

const MINOR = { name: "Below 3", from: -Infinity, color: "#2f9bff" };
const BANDS = [MINOR, { name: "3 to 5", from: 3, color: "#f59e0b" }, { name: "5 and up", from: 5, color: "#f43f5e" }];
const NETWORKS = {
  us: "USGS global",
  ak: "Alaska",
  nc: "N. California",
  ci: "S. California",
  nn: "Nevada",
  hv: "Hawaii",
  pr: "Puerto Rico",
};

const wall = find("#wall", HTMLElement);
const time = find("#time", HTMLInputElement);
const map = find("#map", HudMinimapElement);
const dayFormat = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

const colorOf = (quake: Quake) => (BANDS.findLast(({ from }) => quake.magnitude >= from) ?? MINOR).color;
const eastOf = ({ x }: Quake) => (x < WEST_EDGE ? x + 360 : x);

function toMarker(quake: Quake, now: number, scale: number): Marker {
  const isMinor = quake.magnitude < 3;
  return {
    x: eastOf(quake),
    y: quake.y,
    icon: isMinor ? null : 0,
    layer: isMinor ? 0 : 1,
    size: scale * (isMinor ? 3.5 : 1.72 ** quake.magnitude + 3),
    color: colorOf(quake) + (now - quake.minute > DAY ? "b8" : "ff"),
    label: `M ${quake.magnitude.toFixed(1)}, ${quake.place}`,
  };
}

/** Adds a network's ring, and gives the function that updates it. */
function addNetwork(name: string, quakes: Quake[]): (now: number) => void {
  const count = create("hud-counter");
  const ring = create("hud-ring", { label: name, meter: true, cap: "round", max: busiestDay(quakes) }, count);
  find(".networks ul", HTMLElement).append(create("li", {}, ring, name));
  return (now) => {
    ring.value = between(quakes, now - DAY, now).length;
    count.setAmount(ring.value);
  };
}

function showReadings(past: Quake[], now: number): void {
  const counter = (selector: string) => find(selector, HudCounterElement, wall);
  const day = dayFormat.format(now * 60_000);
  time.ariaValueText = `${day}, ${Math.floor((now % DAY) / HOUR)} hours`;
  find("#day", HTMLElement).textContent = day;
  counter("#clock").setAmount(now % DAY);
  counter("#count").setAmount(past.length);
  find("#rate", HudSparklineElement).setSamples(countsIn(past, 4 * HOUR));
  counter("#energy").setAmount(Math.round(tonnesOfTnt(past)));

  const peak = strongest(between(past, now - 3 * HOUR, now));
  find("#magnitude", HudRingElement).value = peak?.magnitude ?? null;
  counter("#magnitude hud-counter").setAmount(peak?.magnitude);
  find("#place", HTMLElement).textContent = peak?.place ?? "";
}

export async function showWall(playback: Playback): Promise<void> {
  for (const { name, color } of BANDS) {
    const item = create("li", {}, name);
    item.style.setProperty("--swatch", color);
    find(".legend", HTMLElement).append(item);
  }
  const week = await orReport(loadWeek(), wall);
  // The slider moves in whole hours, so that a key makes a step that can be seen.
  const first = Math.floor((week[0]?.minute ?? 0) / HOUR) * HOUR;
  const last = Math.ceil((week.at(-1)?.minute ?? 0) / HOUR) * HOUR;
  // It opens well into the week, so that the map is never empty at first sight.
  let now = first - (first % DAY) + 4 * DAY + 9 * HOUR;
  const networks = Object.entries(NETWORKS).map(([code, name]) =>
    addNetwork(
      name,
      week.filter(({ network }) => network === code),
    ),
  );

  const show = () => {
    const past = between(week, -Infinity, now);
    const scale = (map.clientWidth / 1000) ** 0.75;
    showReadings(past, now);
    map.setMarkers(past.map((quake) => toMarker(quake, now, scale)));
    for (const showNetwork of networks) showNetwork(now);
  };

  Object.assign(time, { min: first, max: last, value: now });
  time.addEventListener("input", () => {
    now = time.valueAsNumber;
    // Only a replay that has run to the end starts again. One that is dragged there stays.
    if (now === last) playback.isPlaying = false;
    show();
  });
  new ResizeObserver(show).observe(map);
  playback.every(TICK_MILLISECONDS, wall, () => {
    if (time.matches(":active")) return;
    const before = now;
    now = before === last ? first : before + TICK_MINUTES;
    time.valueAsNumber = now;
    show();
    for (const quake of between(week, before, now)) {
      if (quake.magnitude >= 2) map.ping(eastOf(quake), quake.y, { color: colorOf(quake) });
    }
  });
}
