import { counterKind } from "../counter/counter.js";
import { minimapKind } from "../minimap/minimap.js";
import { ringKind } from "../ring/ring.js";
import { ready } from "../runtime/status.js";
import { describe } from "../widget/options.js";
import type { Hud } from "./api.js";
import { Board } from "./board.js";

const boards = new WeakMap<HTMLCanvasElement, Board>();

/** Draws widgets in a canvas that has no context yet. Hudlet sizes its buffer; CSS sizes its box. */
export async function createHud(canvas: HTMLCanvasElement): Promise<Hud> {
  if (!(canvas instanceof HTMLCanvasElement))
    throw new TypeError(`createHud needs a <canvas>, not ${describe(canvas)}`);
  if (boards.get(canvas)?.isClosed === false)
    throw new TypeError("this canvas already has a hud: destroy that one first");
  // Frames are copied in, so that the canvas outlives a lost device or a change of backend.
  if (!canvas.getContext("2d"))
    throw new TypeError("createHud needs a canvas with no context yet: lay a new one over yours");
  const board = new Board(canvas);
  boards.set(canvas, board);
  await ready();
  return {
    addRing: (options) => board.add(ringKind, options),
    addCounter: (options) => board.add(counterKind, options),
    addMinimap: (options) => board.add(minimapKind, options),
    get settled() {
      return board.settled();
    },
    destroy: () => board.close(),
  };
}
