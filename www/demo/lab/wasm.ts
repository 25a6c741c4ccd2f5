// The lab's wasm, which trunk builds from src/lab/web.rs. That file describes these calls.

import { chosenBackend } from "../shell/backend.js";

interface RawPicture {
  width: number;
  height: number;
  rgba: Uint8Array;
  triangles: Float32Array;
  errors: Float32Array;
  free(): void;
}

interface Bench {
  has_timestamps(): boolean;
  ring(technique: string, progress: number, start: number, tilt: number): Promise<RawPicture>;
  circle(technique: string, radius: number, vertices: number): Promise<RawPicture>;
  map(technique: string, count: number): Promise<RawPicture>;
  counter(shiftedUv: boolean, amount: number): Promise<RawPicture>;
  roll(step: number, now: number): Promise<RawPicture[]>;
  time(sweep: string, technique: string, value: number, side: number): Promise<number>;
}

interface Glue {
  default(): Promise<unknown>;
  Bench: { open(canvas: HTMLCanvasElement, webgpu: boolean): Promise<Bench> };
  icon_sheet(): RawPicture;
  markers(side: number, count: number): Float32Array;
}

export interface Picture {
  image: ImageData;
  triangles: Float32Array;
  errors: Float32Array;
}

export interface Lab {
  backend: "webgpu" | "webgl2";
  hasTimestamps: boolean;
  /** The URL of the maps' four icons, in a row. */
  iconSheet: string;
  markers: Glue["markers"];
  /** Runs a job once those before it are done, so that nothing is drawn during a timing. */
  use<Result>(job: (bench: Bench) => Promise<Result>): Promise<Result>;
}

/** Copies a picture out of the wasm's memory, and frees it there. */
export function taken(raw: RawPicture): Picture {
  const image = new ImageData(new Uint8ClampedArray(raw.rgba), raw.width, raw.height);
  const picture = { image, triangles: raw.triangles, errors: raw.errors };
  raw.free();
  return picture;
}

export function paint(canvas: HTMLCanvasElement, image: ImageData): HTMLCanvasElement {
  Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export async function openLab(): Promise<Lab> {
  if (chosenBackend === "none" || chosenBackend === "svg") throw new Error("the address turns the GPU off");
  const webgpu = chosenBackend !== "webgl2" && Boolean(await navigator.gpu?.requestAdapter());
  const glue: Glue = await import(new URL("lab/hudlet.js", document.baseURI).href);
  await glue.default();
  const bench = await glue.Bench.open(document.createElement("canvas"), webgpu);
  let queue: Promise<unknown> = Promise.resolve();
  return {
    backend: webgpu ? "webgpu" : "webgl2",
    hasTimestamps: bench.has_timestamps(),
    iconSheet: paint(document.createElement("canvas"), taken(glue.icon_sheet()).image).toDataURL(),
    markers: glue.markers,
    use(job) {
      const result = queue.then(() => job(bench));
      queue = result.catch(() => {});
      return result;
    },
  };
}
