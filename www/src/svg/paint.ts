import type { Target } from "../runtime/target.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import { patchViews } from "./messages.js";

/** Brings the SVG of these targets up to date, with one call of the wasm. On paper, a widget is at rest. */
export function paintSvg(wasm: WasmInstance, targets: readonly Target[], now: number, isPrinting: boolean): void {
  for (const target of targets) target.flush(wasm, isPrinting);
  wasm.run(now);
  const views = targets.flatMap(({ svg, scale, widgets: [widget] }) =>
    svg && widget ? { svg, id: widget.id, scale, isEmpty: svg.isEmpty } : [],
  );
  const patch = patchViews(wasm.commands, 0, { views, isAtRest: isPrinting });
  if (wasm.broken) return;
  const tokens = patch.split("\n");
  let next = 1;
  for (const { svg } of views) next = svg.patch(tokens, next);
}
