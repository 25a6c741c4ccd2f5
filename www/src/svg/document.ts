// Makes an SVG document of one widget. The widget is lent to a target of its own, because it may be out of sight and
// so have none. It is back in its place before anything else runs.

import { Target } from "../runtime/target.js";
import type { Widget } from "../widget/widget.js";
import { writeDocument } from "./messages.js";

export async function documentOf(widget: Omit<Widget, "check"> & { formatted?: string }): Promise<string> {
  const { runtime, clock, options } = widget;
  const { connection } = runtime;
  do {
    await connection.start();
    await widget.settling.loaded;
  } while (connection.isPending);
  const { wasm } = connection;
  if (!wasm) throw new Error("toSVG needs Hudlet's wasm, which isn't running");
  const { width, height } = widget.host.boxSize?.() ?? widget.placement;
  if (!(width > 0 && height > 0)) throw new Error("toSVG needs something with a size, and this is hidden or empty");

  const { target: home, placement } = widget;
  const [shown, { isPrinting }] = [home?.widgets, runtime];
  const target = new Target(runtime, runtime.page.createCanvas(), "element", { clock });
  try {
    // A gauge that waits to count up from `from` shows its value, as it does on paper.
    runtime.isPrinting = true;
    target.resize(width, height, home?.scale ?? runtime.page.pixelRatio);
    target.show([widget]);
    widget.place({ x: 0, y: 0, width, height });
    widget.readCss();
    wasm.useClock(clock);
    target.flush(wasm, true);
    wasm.run(clock.now());
    const label = [options.label || options.caption, widget.formatted].filter(Boolean).join(": ");
    const markup = writeDocument(wasm.commands, widget.id, { label });
    if (wasm.broken) throw new Error("toSVG failed, because Hudlet's wasm crashed");
    return markup;
  } finally {
    runtime.isPrinting = isPrinting;
    widget.place(placement);
    home?.show(shown ?? []);
    target.close();
    widget.refresh();
  }
}
