import { expect } from "@playwright/test";

export const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** A 100px map on which a unit of the world is a pixel. It adds `sheet(width, height, ...[color, x, y, w, h])` to the page. */
export function maps(attributesById) {
  const tags = Object.entries(attributesById).map(
    ([id, attributes]) => `<hud-minimap id="${id}" ${attributes} bounds="0 0 100 100"></hud-minimap>`,
  );
  return `<style>hud-minimap { float: left; width: 100px; height: 100px; color: black }</style>
<script>
  function sheet(width, height, ...boxes) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    for (const [color, ...box] of boxes) Object.assign(context, { fillStyle: color }).fillRect(...box);
    return canvas;
  }
</script>${tags.join("")}`;
}

/** One screenshot, as a function from a map's id to that map's pixels. */
export async function shootMaps(page, shoot) {
  await page.evaluate(() => settle());
  const corners = await page.evaluate(() =>
    Object.fromEntries($$("[id]").map((map) => [map.id, map.getBoundingClientRect().toJSON()])),
  );
  const pixels = await shoot(page);
  return (id) => {
    const at = (x, y) => pixels.at(corners[id].x + x, corners[id].y + y).slice(0, 3);
    const all = Array.from({ length: 10_000 }, (_, index) => [index % 100, Math.floor(index / 100)]).map(([x, y]) => ({
      x,
      y,
      color: at(x, y),
    }));
    /** Expects each `[x, y, color]`. */
    const shows = (...points) => {
      for (const [x, y, color] of points) {
        const error = Math.max(...at(x, y).map((channel, index) => Math.abs(channel - color[index])));
        expect.soft(error, `#${id} at ${x}, ${y} is ${at(x, y)}, not ${color}`).toBeLessThanOrEqual(3);
      }
    };
    return { at, all, shows };
  };
}

/** The area and the centre of what is dark in the blue channel. */
export function ink(pixels) {
  const total = (weigh) => pixels.reduce((sum, pixel) => sum + (1 - pixel.color[2] / 255) * weigh(pixel), 0);
  const area = total(() => 1);
  return { area, x: total(({ x }) => x + 0.5) / area, y: total(({ y }) => y + 0.5) / area };
}
