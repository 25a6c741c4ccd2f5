// Reading pictures inside the page, in the task that drew them.

import { Pixels } from "./pixels.js";

/** Runs in the page or a worker. `read` takes a canvas or a bitmap, and `decode` a blob. */
export function installReaders() {
  globalThis.read = (source) => {
    const { width, height } = source;
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.drawImage(source, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    let text = "";
    for (let at = 0; at < data.length; at += 8192) text += String.fromCharCode(...data.subarray(at, at + 8192));
    return { width, height, base64: btoa(text) };
  };
  globalThis.decode = async (blob) => read(await createImageBitmap(await blob));
}

export const toPixels = ({ width, height, base64 }) =>
  new Pixels({ width, height, data: Buffer.from(base64, "base64") });

/** The area that is red, in pixels. */
export const redArea = (pixels) => pixels.sum(([red, green, , alpha]) => (Math.max(0, red - green) * alpha) / 255 ** 2);

/** The area of a ring's band. */
export const band = (side, thickness) => Math.PI * thickness * (side - thickness);
