// Writes the messages that `src/web/counter.rs` reads.

import type { Commands } from "../runtime/commands.js";
import type { WasmInstance } from "../runtime/wasm-instance.js";
import type { CssPropertyValues } from "../widget/css-properties.js";
import type { OptionValues } from "../widget/options.js";
import type { counterCssProperties, counterOptions } from "./api.js";
import type { Reading, Wheel } from "./reading.js";
import type { Line } from "./typesetter.js";

export const Message = { style: 0, typeface: 1, reading: 2 } as const;

const LOOKS = { plain: 0, drum: 1, digital: 2 };
const BLURS = { accurate: 0, cheap: 1, none: 2 };

/** The overlay follows. `align` is from 0 for left to 1 for right. */
export function writeStyle(
  commands: Commands,
  options: OptionValues<typeof counterOptions>,
  cssValues: CssPropertyValues<typeof counterCssProperties>,
  align: number,
): void {
  const writeUnlessAuto = (value: number | "auto") =>
    value === "auto" ? commands.flag(false) : commands.flag(true).number(value);
  const { pixels, percent } = cssValues.dividerWidth;
  commands.number(LOOKS[options.look]).flag(options.roll === "direct");
  writeUnlessAuto(options.rollExponent).number(BLURS[options.motionBlur]);
  writeUnlessAuto(options.blurAmount).number(options.blurMax).number(options.blurLength);
  commands.number(options.overlayStrength).flag(options.overlayMode === "cover");
  commands.number(cssValues.color).number(cssValues.wheelColor);
  commands.number(pixels + (percent / 100) * Number.parseFloat(cssValues.fontSize));
  commands.number(cssValues.dividerColor).number(align);
}

/** An element's box is made to fit the line. In any other box, the wheels are centred from top to bottom. */
export function writeTypeface(wasm: WasmInstance, line: Line, isFitted: boolean): void {
  const { font, wheels, box } = line;
  wheels.write(wasm);
  wasm.commands.flag(wheels.isTinted);
  font.marks.write(wasm);
  const drop = (box.above - box.below) / 2 - line.middle;
  wasm.commands
    .number(line.wheelWidth)
    .number(wheels.left + line.inset)
    .number(line.pitch);
  wasm.commands.number(1 / font.scale).number(line.window);
  wasm.commands.number(isFitted ? box.indent : 0).number(isFitted ? drop : 0);
}

export function writeReading(commands: Commands, reading: Reading, { slots, middle }: Line): void {
  commands.list(reading.places, ({ radix, digit }) => commands.number(radix).number(digit));
  commands.number(reading.lowest).number(reading.fraction).number(reading.laps);
  commands.list(slots, (slot) => {
    if (slot.mark) {
      const { advance, bounds, source = bounds, phases, color } = slot.mark;
      commands
        .flag(false)
        .number(slot.key)
        .number(advance + 2 * slot.side)
        .rect(source);
      commands.rect({ ...bounds, x: bounds.x + slot.side, y: bounds.y + middle });
      commands.number(phases).flag(!color);
    } else {
      const { place, stride } = reading.cells[slot.index] as Wheel;
      commands.flag(true).number(place).number(stride);
    }
  });
}
