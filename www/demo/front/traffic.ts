// Planes that shuttle along real routes. Places are sent once a second, and `glide` does the rest.

import { HudMinimapElement, type MapPoint, type Marker } from "hudlet";
import { fetchJson } from "../shell/data.js";
import { find } from "../shell/dom.js";
import { orReport } from "../shell/notice.js";
import type { Playback } from "../shell/playback.js";

type Airport = MapPoint & { code: string };
type Route = [Airport, Airport];

const DEGREES_A_SECOND = 0.45;

function planeOn(route: Route, id: number, second: number): Marker & { label: string } {
  const length = Math.hypot(route[0].x - route[1].x, route[0].y - route[1].y);
  const legs = id * 0.618 + (second * DEGREES_A_SECOND) / length;
  const [from, to] = legs % 2 < 1 ? route : [route[1], route[0]];
  const [x, y] = [from.x + (to.x - from.x) * (legs % 1), from.y + (to.y - from.y) * (legs % 1)];
  const heading = Math.atan2((to.x - from.x) * Math.cos((y * Math.PI) / 180), to.y - from.y);
  return { id, x, y, icon: 0, rotation: (heading * 180) / Math.PI, label: `${from.code} to ${to.code}` };
}

export async function showTraffic(playback: Playback): Promise<void> {
  const [country, cockpit] = [find("#country", HudMinimapElement), find("#cockpit", HudMinimapElement)];
  const routes = await orReport(fetchJson<Route[]>("data/routes.json"), find("#traffic", HTMLElement));
  let [second, followed] = [0, routes.findIndex(([from, to]) => from.code === "JFK" && to.code === "LAX")];

  const show = () => {
    const size = Math.max(8, country.clientWidth / 64);
    const planes = routes.map((route, id) => ({
      ...planeOn(route, id, second),
      ...(id === followed ? { size: size * 1.9, color: "#f59e0b", layer: 1 } : { size, color: "#2f9bff" }),
    }));
    country.setMarkers(planes);
    cockpit.setMarkers(planes);
    cockpit.follow(followed, { rotate: true });
    find("#traffic figcaption", HTMLElement).textContent = planes[followed]?.label ?? "";
  };

  cockpit.setView({ zoom: 7 });
  new ResizeObserver(show).observe(country);
  country.addEventListener("hud-marker-click", ({ detail }) => {
    followed = Number(detail.id);
    show();
  });
  playback.every(1000, country, () => {
    second++;
    show();
  });
}
