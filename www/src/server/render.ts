// Renders a widget with no DOM. It is a hud's handle that belongs to no canvas, so it has the same options and errors.

import { createHandle, type HandleOwner } from "../hud/handle.js";
import { becomeServer } from "../runtime/realm.js";
import { documentOf } from "../svg/document.js";
import type { Kind } from "../widget/kind.js";
import type { Widget } from "../widget/widget.js";
import { parseCssColor } from "./color.js";
import { parseFont, supportsCss } from "./css.js";
import { createServerRuntime, type ServerRuntime } from "./server-page.js";
import { TextEstimator } from "./text.js";

/** The wasm knows only real colours. This one stands for the text's colour, and nobody could tell it from black. */
const TEXT_COLOR = "#000001";
/** A server decodes no images, and these need pixels. They are checked, and then left out. */
const UNUSED_OPTIONS = ["strip", "blurStrip", "overlay"];

// This entry point is bundled alone, so this changes nothing for a copy of `hudlet` in the same process.
becomeServer({
  textColor: TEXT_COLOR,
  supportsCss,
  parseFont,
  parseColor: parseCssColor,
  createTextContext: () => new TextEstimator() as unknown as CanvasRenderingContext2D,
});

/** All that a widget asks of its canvas. Every font counts as loaded. */
const canvas = {
  ownerDocument: { fonts: { check: () => true, addEventListener() {} } },
} as unknown as HTMLCanvasElement;

/** A font is freed with its last widget. So the latest widgets stay in the wasm, and the next one finds its fonts ready. */
const recent: Widget[] = [];
const KEPT_WIDGETS = 8;

let starting: Promise<ServerRuntime> | undefined;

export async function render(kind: Kind, options: unknown): Promise<string> {
  starting ??= createServerRuntime();
  const used = starting;
  const { runtime, finishFrames } = await used.catch((cause) => {
    if (starting === used) starting = undefined;
    throw new Error(`Hudlet's wasm could not be loaded, so keep "hudlet" out of the server's bundle: ${cause}`, {
      cause,
    });
  });
  const ignore = () => {};
  const owner: HandleOwner = {
    ...{ runtime, canvas, clock: runtime.clock, size: [0, 0] },
    ...{ use: ignore, remove: ignore, remeasure: ignore, restack: ignore },
  };
  const { widget } = createHandle(kind, owner, options);
  try {
    for (const name of UNUSED_OPTIONS) widget.set(name, null);
    // A quote in a user's text is escaped, so this finds only attributes.
    return (await documentOf(widget)).replaceAll(`="${TEXT_COLOR}"`, '="currentColor"');
  } finally {
    // The timer of `staleAfter` would keep the process running.
    widget.set("staleAfter", null);
    if (recent.push(widget) > KEPT_WIDGETS) recent.shift()?.leaveWasm();
    finishFrames();
    const { wasm } = runtime.connection;
    if ((!wasm || wasm.broken) && starting === used) starting = undefined;
  }
}
