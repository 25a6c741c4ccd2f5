// Map backgrounds as SVG, in Web Mercator or in plain degrees. They are translucent, so one serves a light page and a dark one.

import { geoEquirectangular, geoGraticule, geoMercator, geoPath } from "d3-geo";
import { feature, mesh } from "topojson-client";

const WIDTH = 2400;
const INK = "#7688a8";

/** The borders that two of a layer's regions share. */
const inner = (topology, layer) => mesh(topology, topology.objects[layer], (one, other) => one !== other);

/** Path data in whole pixels, without the points that are too close to tell apart. */
function trace(projection, shape) {
  let [data, x, y] = ["", 0, 0];
  const moveTo = (toX, toY) => {
    [x, y] = [Math.round(toX), Math.round(toY)];
    data += `M${x} ${y}`;
  };
  const lineTo = (toX, toY) => {
    const [across, down] = [Math.round(toX) - x, Math.round(toY) - y];
    if (Math.hypot(across, down) < 3) return;
    [x, y] = [x + across, y + down];
    data += `l${across} ${down}`;
  };
  const closePath = () => {
    data += "z";
  };
  geoPath(projection, { moveTo, lineTo, closePath })(shape);
  return data.replaceAll(" -", "-");
}

/** The land and its borders as path data in Web Mercator, in hundredths of a degree from 0° E, 0° N. */
export function outlines(world, states) {
  const projection = geoMercator()
    .scale(18_000 / Math.PI)
    .translate([0, 0]);
  const borders = (topology, layer) => trace(projection, inner(topology, layer));
  return {
    land: trace(projection, feature(world, world.objects.land)),
    borders: borders(world, "countries") + borders(states, "states"),
  };
}

/** `layer` names the topology's regions. `bounds` is a minimap's, and may run east past 180°. */
export function drawMap(topology, layer, [west, south, east, north], { gridStep, isPlain } = {}) {
  const radians = (degrees) => (degrees * Math.PI) / 180;
  const flat = (latitude) => (isPlain ? radians(latitude) : Math.asinh(Math.tan(radians(latitude))));
  const scale = WIDTH / radians(east - west);
  const height = Math.round(scale * (flat(north) - flat(south)));
  const projection = (isPlain ? geoEquirectangular : geoMercator)()
    .rotate([-(west + east) / 2, 0])
    .scale(scale)
    .translate([WIDTH / 2, scale * flat(north)])
    .clipExtent([
      [-4, -4],
      [WIDTH + 4, height + 4],
    ]);
  const grid = gridStep ? trace(projection, geoGraticule().step([gridStep, gridStep])()) : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" fill="none" stroke="${INK}" stroke-width="2" stroke-linejoin="round">
<path stroke-opacity=".1" d="${grid}"/>
<path fill="${INK}" fill-opacity=".2" stroke-opacity=".28" d="${trace(projection, feature(topology, topology.objects.land))}"/>
<path stroke-opacity=".22" d="${trace(projection, inner(topology, layer))}"/>
</svg>`;
}
