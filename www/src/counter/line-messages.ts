// Sends a typeset line to the wasm.

import type { WasmInstance } from "../runtime/wasm-instance.js";
import { type RowCell, setCounterTypeface, showReading } from "./messages.js";
import type { Reading, Wheel } from "./reading.js";
import type { Line } from "./typesetter.js";

/** An element's box is made to fit the line. In any other box, the wheels are centred from top to bottom. */
export function sendTypeface(wasm: WasmInstance, widget: number, line: Line, isFitted: boolean): void {
  const { font, wheels, box, wheelWidth, pitch, window } = line;
  const drop = (box.above - box.below) / 2 - line.middle;
  setCounterTypeface(wasm.commands, widget, {
    wheels: wheels.imagesIn(wasm),
    tinted: wheels.isTinted,
    marks: font.marks.idIn(wasm),
    wheelWidth,
    tileLeft: wheels.left + line.inset,
    pitch,
    metrics: { pixel: 1 / font.scale, window, indent: isFitted ? box.indent : 0, drop: isFitted ? drop : 0 },
  });
}

export function sendReading(wasm: WasmInstance, widget: number, reading: Reading, line: Line, duration: number): void {
  const cells = line.slots.map((slot): RowCell => {
    if (!slot.mark) return reading.cells[slot.index] as Wheel;
    const { advance, bounds, source = bounds, phases, color } = slot.mark;
    const target = { ...bounds, x: bounds.x + slot.side, y: bounds.y + line.middle };
    const mark = { key: slot.key, width: advance + 2 * slot.side, source, target, phases, tinted: !color };
    return { mark, place: 0, stride: 1 };
  });
  showReading(wasm.commands, widget, { digits: reading, cells, duration });
}
