import { shoot } from "./pixels.js";

/** A grid with each piece of HTML in a cell of its own, named by its key. */
export function cells(htmlById, { width = 200, height = 60, style = "" } = {}) {
  const all = Object.entries(htmlById).map(([id, html]) => `<div class="cell" id="${id}">${html}</div>`);
  return `<style>.cell { float: left; box-sizing: border-box; width: ${width}px; height: ${height}px; padding: 4px 8px;
    white-space: pre; ${style} }</style>${all.join("")}`;
}

/** One screenshot, as a function from a cell's id to its pixels. */
export async function shootCells(page) {
  const [ratio, boxes] = await page.evaluate(() => [
    devicePixelRatio,
    Object.fromEntries($$(".cell").map((cell) => [cell.id, cell.getBoundingClientRect().toJSON()])),
  ]);
  const pixels = await shoot(page);
  return (id) => pixels.crop(...["x", "y", "width", "height"].map((name) => boxes[id][name] * ratio));
}

/** How much differs from the corner's colour, where its centre is, and how much of it is at full strength. */
export function inkOf(pixels) {
  const [paper, { data, width }] = [pixels.data[1], pixels];
  let [area, x, y, squares] = [0, 0, 0, 0];
  for (let index = 0; index < data.length / 4; index++) {
    const ink = Math.abs(data[index * 4 + 1] - paper) / 255;
    area += ink;
    x += ink * (index % width);
    y += ink * Math.floor(index / width);
    squares += ink * ink;
  }
  return { area, x: x / area, y: y / area, sharpness: squares / area };
}

/** Where the lowest ink ends, to a fraction of a row. */
export function footOf(pixels) {
  const rows = Array.from({ length: pixels.height }, (_, y) => inkOf(pixels.crop(0, y, pixels.width, 1)).area);
  const last = rows.findLastIndex((ink) => ink > 0.5);
  return last + Math.min(1, rows[last] / rows[last - 1]);
}

/** Stops the page's clock. In the page, `await advance(ms)` then moves it on and draws. */
export function stopClock(page) {
  return page.evaluate(async () => {
    await asleep();
    const request = requestAnimationFrame;
    let now = performance.now() + 1000;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => request(() => callback(now));
    window.advance = async (milliseconds) => {
      now += milliseconds;
      for (let frame = 0; frame < 3; frame++) await new Promise(request);
    };
  });
}

/** An image of equal bands from top to bottom. */
export function bands(...colors) {
  const rects = colors.map((color, row) => `<rect y="${row * 32}" width="32" height="32" fill="${color}"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="${colors.length * 32}">${rects.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
