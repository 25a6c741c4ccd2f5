// Makes an image file of some widgets. They are lent to a target of another size for one draw, and are back
// in their own before anything else runs.

import { MAX_BLOB_SIDE } from "../constants.js";
import { cssColor } from "../css/color.js";
import type { Runtime } from "../runtime/runtime.js";
import { Target } from "../runtime/target.js";
import { checkOptions, choice, numeric, parseOption } from "./options.js";
import type { Placement } from "./placement.js";
import type { Widget } from "./widget.js";

/** In milliseconds: later than any motion ends. */
const AT_REST = 3_600_000;

/** What is pictured, in CSS pixels. */
interface Subject {
  width: number;
  height: number;
  /** The default. */
  scale: number;
  /** A widget that isn't shown has no placement. */
  placementOf(widget: Widget): Placement | undefined;
}

/** The size of a box that has no padding, ignoring transforms. A box that isn't laid out has a size of 0. */
export function sizeOf(box: Element): { width: number; height: number } {
  const { width, height } = box.getClientRects().length > 0 ? getComputedStyle(box) : { width: "0", height: "0" };
  return { width: Number.parseFloat(width), height: Number.parseFloat(height) };
}

const OPTION_NAMES = ["scale", "type", "quality", "background"];

function parse(options: unknown) {
  const { scale, type, quality, background } = checkOptions(options, "options", OPTION_NAMES);
  const format = parseOption(choice("image/png", "image/jpeg", "image/webp"), type, "type");
  return {
    scale: parseOption(numeric(null, { min: 0.01 }), scale, "scale"),
    // JPEG has no alpha, and would be black behind black text.
    background: cssColor(background ?? (format === "image/jpeg" ? "white" : "transparent"), "background"),
    encoding: { type: format, quality: parseOption(numeric(0.92, { min: 0, max: 1 }), quality, "quality") },
  };
}

/** `widgets` is from the bottom up. `measure` is called once their images have loaded. */
export async function snapshot(
  runtime: Runtime,
  options: unknown,
  widgets: readonly Widget[],
  measure: () => Subject,
): Promise<Blob> {
  const settings = parse(options);
  const { connection } = runtime;
  // A device's loss is known only some time after it happens, and what it drew meanwhile is blank.
  for (;;) {
    await connection.start();
    await Promise.all(widgets.map((widget) => (dependsOnTime(widget) ? widget.settled : widget.settling.loaded)));
    if (connection.isPending) continue;
    const { presenter } = connection;
    if (!presenter || widgets.some((widget) => widget.lacksWasm))
      throw new Error("toBlob needs a GPU, and there is none");
    const canvas = draw(runtime, settings, widgets, measure());
    await connection.finished();
    const blob = canvas.convertToBlob(settings.encoding);
    await Promise.allSettled([blob]);
    if (presenter === connection.presenter && !presenter.isLost) return blob;
  }
}

function draw(
  runtime: Runtime,
  settings: ReturnType<typeof parse>,
  widgets: readonly Widget[],
  { width, height, scale: usual, placementOf }: Subject,
): OffscreenCanvas {
  const scale = settings.scale ?? usual;
  const [across = 0, down = 0] = [width, height].map((side) => Math.round(side * scale));
  if (!(across > 0 && down > 0)) throw new Error("toBlob needs something with a size, and this is hidden or empty");
  if (Math.max(across, down) > MAX_BLOB_SIDE)
    throw new RangeError(`the image would be ${across} by ${down} pixels, over the limit of ${MAX_BLOB_SIDE} a side`);

  const context = new OffscreenCanvas(across, down).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = settings.background;
  context.fillRect(0, 0, across, down);
  const loans = widgets.flatMap((widget) => {
    const placement = widget.isMounted && placementOf(widget);
    return placement ? [{ widget, placement, home: widget.placement }] : [];
  });
  const homes = new Map(loans.map(({ widget: { target } }) => [target, target?.widgets]));
  const target = new Target(runtime, runtime.page.createCanvas(), "caller", { clock: (widgets[0] ?? runtime).clock });
  const all = loans.map(({ widget }) => widget);
  try {
    target.resize(across, down, scale);
    target.show(all);
    // Drawing a map moves its glides and trails on, so it can't be drawn ahead of time as the others are.
    const starts = all.flatMap((widget, index) => (widget.schema.name === "minimap" ? [index, index + 1] : []));
    for (const [run, from] of [0, ...starts].entries()) {
      const to = starts[run] ?? all.length;
      if (from === to) continue;
      for (const [index, { widget, placement }] of loans.entries())
        widget.place(index >= from && index < to ? placement : { ...placement, opacity: 0 });
      runtime.drawAhead(target, run % 2 ? 0 : AT_REST);
      context.drawImage(target.canvas, 0, 0, across, down);
    }
  } finally {
    for (const { widget, home } of loans) widget.place(home);
    for (const [home, shown] of homes) home?.show(shown ?? []);
    target.close();
    for (const widget of all) widget.refresh();
  }
  return context.canvas;
}

const dependsOnTime = (widget: Widget) => widget.schema.name === "minimap" && !widget.clock.isManual;
