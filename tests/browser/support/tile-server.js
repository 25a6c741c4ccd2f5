import { PNG } from "pngjs";
import { serve } from "../../../scripts/lib/serve.js";
import { root } from "../../../scripts/lib/shell.js";

/** It tells which tile it is. */
export const tileColor = (z, x, y) => [z * 40, (x % 4) * 80, (y % 4) * 80];

/**
 * Serves plain tiles on loopback. `answer(z, x, y)` gives a status, or a promise of one. Errors have no CORS header
 * while `hidesErrors` is on. `asked` lists every request, `open` those that have yet to end, and `cancelled` those that the browser gave up.
 */
export async function serveTiles() {
  const tiles = { answer: () => 200, hidesErrors: false, asked: [], open: new Set(), cancelled: [] };
  const { origin, close } = await serve(root, async ({ url }, response) => {
    const key = url.slice(1, url.indexOf(".png"));
    const place = key.split("/").map(Number);
    tiles.asked.push({ key, time: performance.now() });
    tiles.open.add(key);
    response.on("close", () => {
      tiles.open.delete(key);
      if (!response.writableEnded) tiles.cancelled.push(key);
    });
    const status = await tiles.answer(...place);
    const png = new PNG({ width: 16, height: 16 });
    png.data.fill(Buffer.from([...tileColor(...place), 255]));
    const headers = { "access-control-allow-origin": "*", "cache-control": "no-store", "content-type": "image/png" };
    if (tiles.hidesErrors && status !== 200) delete headers["access-control-allow-origin"];
    response.writeHead(status, headers).end(status === 200 ? PNG.sync.write(png) : undefined);
  });
  return Object.assign(tiles, { template: `${origin}/{z}/{x}/{y}.png`, close });
}
