import { barKind } from "./bar/bar.js";
import { counterKind } from "./counter/counter.js";
import type { Hud } from "./hud/api.js";
import { HudCanvas } from "./hud/hud-canvas.js";
import { minimapKind } from "./minimap/minimap.js";
import { ringKind } from "./ring/ring.js";
import { canResolveCss, isInstance } from "./runtime/realm.js";
import type { Runtime } from "./runtime/runtime.js";
import { describe } from "./widget/options.js";

const huds = new WeakMap<HTMLCanvasElement, HudCanvas>();

export async function createHud(runtime: Runtime, canvas: HTMLCanvasElement): Promise<Hud> {
  if (!isInstance(canvas, "HTMLCanvasElement"))
    throw new TypeError(`createHud needs a <canvas>, not ${describe(canvas)}`);
  if (huds.get(canvas)?.isClosed === false)
    throw new TypeError("this canvas already has a hud: destroy that one first");
  // Frames are copied in, so that the canvas outlives a lost device or a change of backend.
  if (canResolveCss() && !canvas.getContext("2d"))
    throw new TypeError("createHud needs a canvas with no context yet: lay a new one over yours");
  const hud = new HudCanvas(runtime, canvas);
  huds.set(canvas, hud);
  await runtime.connection.start();
  return {
    addRing: (options) => hud.add(ringKind, options),
    addBar: (options) => hud.add(barKind, options),
    addCounter: (options) => hud.add(counterKind, options),
    addMinimap: (options) => hud.add(minimapKind, options),
    get settled() {
      return hud.settled();
    },
    destroy: () => hud.close(),
  };
}
