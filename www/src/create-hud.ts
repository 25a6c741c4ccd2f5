import { barKind } from "./bar/bar.js";
import { counterKind } from "./counter/counter.js";
import type { Hud, HudHandle, HudOptions } from "./hud/api.js";
import { createFeed } from "./hud/feed.js";
import { HudCanvas } from "./hud/hud-canvas.js";
import { PageHud } from "./hud/page-hud.js";
import { minimapKind } from "./minimap/minimap.js";
import { ringKind } from "./ring/ring.js";
import { canResolveCss, isInstance, isWorker } from "./runtime/realm.js";
import type { Runtime } from "./runtime/runtime.js";
import { sparklineKind } from "./sparkline/sparkline.js";
import { imageKind } from "./sprite/image.js";
import { textKind } from "./sprite/text.js";
import { checkOptions, describe, flag, parseNumber, parseOption } from "./widget/options.js";

const huds = new WeakMap<object, HudCanvas>();

function finite(input: unknown, name: string, least = -Infinity): number {
  const value = parseNumber(input, name);
  if (Number.isNaN(value)) throw new TypeError(`${name} must be a finite number, not ${describe(input)}`);
  if (value < least) throw new RangeError(`${name} must be at least ${least}, not ${value}`);
  return value;
}

export async function createHud(
  runtime: Runtime,
  canvas: HTMLCanvasElement | OffscreenCanvas,
  options?: HudOptions,
): Promise<Hud> {
  const isElement = isInstance(canvas, "HTMLCanvasElement");
  if (!(isElement || isInstance(canvas, "OffscreenCanvas")))
    throw new TypeError(`createHud needs a <canvas> or an OffscreenCanvas, not ${describe(canvas)}`);
  const { loop, direct } = checkOptions(options, "options", ["loop", "direct"]);
  const output = canvas as HTMLCanvasElement;
  const setup = { output, loop: parseOption(flag(true), loop, "loop"), direct: parseOption(flag(), direct, "direct") };
  if (setup.direct) await runtime.connection.start();
  setup.direct &&= runtime.connection.backend === "webgpu";
  if (huds.get(canvas)?.isClosed === false)
    throw new TypeError("this canvas already has a hud: destroy that one first");
  // By default frames are copied in, so that the canvas outlives a change of backend.
  if ((isWorker || canResolveCss()) && !output.getContext(setup.direct ? "webgpu" : "2d"))
    throw new TypeError("createHud needs a canvas with no context yet: lay a new one over yours");
  const hud = isWorker
    ? new HudCanvas(runtime, setup)
    : new PageHud(runtime, setup, isElement ? output : document.createElement("canvas"));
  huds.set(canvas, hud);
  await runtime.connection.start();
  return {
    addRing: (options) => hud.add(ringKind, options),
    addBar: (options) => hud.add(barKind, options),
    addCounter: (options) => hud.add(counterKind, options),
    addSparkline: (options) => hud.add(sparklineKind, options),
    addMinimap: (options) => hud.add(minimapKind, options),
    addText: (options) => hud.add(textKind, options),
    addImage: (options) => hud.add(imageKind, options),
    createFeed: (handles) => createFeed(hud, hud.hosts, handles),
    render: (time) => hud.render(time == null ? undefined : finite(time, "time")),
    hitTest(px, py) {
      // An anchored handle's place depends on the canvas's size, which may not have been measured yet.
      runtime.layOutNow();
      return (hud.hitTest(parseNumber(px, "px"), parseNumber(py, "py"))?.events as HudHandle) ?? null;
    },
    resize: (width, height, ratio) =>
      hud.resize(
        finite(width, "width", 0),
        finite(height, "height", 0),
        ratio == null ? undefined : finite(ratio, "pixelRatio", 0.01),
      ),
    toBlob: (options) => hud.toBlob(options),
    get settled() {
      return hud.settled();
    },
    destroy() {
      if (!hud.isClosed) hud.close();
    },
  };
}
