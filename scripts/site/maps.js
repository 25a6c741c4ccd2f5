// Map backgrounds as SVG, in Web Mercator or in plain degrees. They are translucent, so one serves a light page and a dark one.

import { geoEquirectangular, geoGraticule, geoMercator, geoPath } from "d3-geo";
import { feature, mesh } from "topojson-client";

const WIDTH = 2400;
const INK = "#7688a8";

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
  const borders = mesh(topology, topology.objects[layer], (one, other) => one !== other);
  const grid = gridStep ? trace(projection, geoGraticule().step([gridStep, gridStep])()) : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" fill="none" stroke="${INK}" stroke-width="2" stroke-linejoin="round">
<path stroke-opacity=".1" d="${grid}"/>
<path fill="${INK}" fill-opacity=".2" stroke-opacity=".28" d="${trace(projection, feature(topology, topology.objects.land))}"/>
<path stroke-opacity=".22" d="${trace(projection, borders)}"/>
</svg>`;
}
