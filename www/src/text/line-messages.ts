// Sends a typeset line to the wasm.

import type { WasmInstance } from "../runtime/wasm-instance.js";
import { type RowCell, setCounterTypeface, showReading, type WheelSetting } from "./messages.js";
import type { Reading, Wheel } from "./number/reading.js";
import type { Line, Wheels } from "./typesetter.js";

/**
 * An element's box is made to fit the line, and `shift` is the fraction of a pixel by which it starts right of a whole one.
 * With no `shift` it is any other box, in which the wheels are centred from top to bottom.
 */
export function sendTypeface(wasm: WasmInstance, widget: number, line: Line, shift: number | undefined): void {
  const { font, whole, fraction, box } = line;
  const [indent, baseline] = shift === undefined ? [0, whole.middle] : [box.indent, (box.above - box.below) / 2];
  const setting = ({ atlas, width, inset, pitch, window, middle }: Wheels): WheelSetting => ({
    images: atlas.imagesIn(wasm),
    tinted: atlas.isTinted,
    width,
    tileLeft: atlas.left + inset,
    pitch,
    metrics: { pixel: 1 / font.scale, window, indent, drop: baseline - middle, shift: shift ?? 0 },
  });
  setCounterTypeface(wasm.commands, widget, {
    whole: setting(whole),
    fraction: fraction && setting(fraction),
    marks: font.marks.idIn(wasm),
  });
}

export function sendReading(wasm: WasmInstance, widget: number, reading: Reading, line: Line, duration: number): void {
  const cells = line.slots.map((slot): RowCell => {
    if (!slot.mark) return reading.cells[slot.index] as Wheel;
    const { advance, bounds, source = bounds, phases, color } = slot.mark;
    const target = { ...bounds, x: bounds.x + slot.side, y: bounds.y + line.whole.middle };
    const mark = {
      key: slot.key,
      width: advance + 2 * slot.side,
      source,
      target,
      phases,
      tinted: !color,
      part: slot.part,
    };
    return { mark, place: 0, stride: 1 };
  });
  showReading(wasm.commands, widget, { digits: reading, cells, duration });
}
