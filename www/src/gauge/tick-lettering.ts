// Sets a gauge's labels. Numbers are made of single numerals, so that all the gauges in one font share a few marks.

import type { WasmInstance } from "../runtime/wasm-instance.js";
import { Font, type FontUser } from "../text/font.js";
import type { FontCss } from "../text/font-properties.js";
import { markName } from "../text/mark-atlas.js";
import { type Cell, textOf } from "../text/number/reading.js";
import { ownColor } from "../text/paint.js";
import type { Lease } from "../text/pool.js";
import { visualOrder } from "../text/visual-order.js";
import { setLabels } from "./messages.js";

/** Where and how finely text is drawn. */
export interface TextSurface {
  document: Document;
  /** Atlas pixels for each CSS pixel. */
  scale: number;
}

export class TickLettering implements FontUser {
  marks: string[] = [];
  readonly fontChanged: () => void;
  readonly markAtlasChanged: () => void;
  #font: Lease<Font> | undefined;

  constructor(changed: () => void) {
    this.fontChanged = this.markAtlasChanged = changed;
  }

  send(
    wasm: WasmInstance,
    widget: number,
    labels: readonly Cell[][],
    css: FontCss,
    color: number,
    surface: TextSurface,
  ): void {
    this.#font = Font.take(css, surface.scale, this, this.#font, surface.document);
    const font = this.#font.item;
    const names = labels.map((cells) => {
      const numerals = cells.filter((cell) => typeof cell !== "string").map(textOf);
      // A label is a number on a dial, so it runs left to right unless its own letters say otherwise.
      return visualOrder(cells, numerals, "ltr").map(({ index, text = textOf(cells[index] ?? "") }) =>
        markName(text, ownColor(text, color)),
      );
    });
    this.marks = names.flat();
    const marks = names.map((row) => row.map((name) => font.marks.get(name)));
    const image = font.marks.idIn(wasm);
    const baseline = font.measure("0").above / 2;
    const rows = marks.map((row) =>
      row.map(({ advance, bounds, source = bounds, phases, color }) => {
        const target = { ...bounds, y: bounds.y + baseline };
        return { key: 0, width: advance, source, target, phases, tinted: !color, part: "whole" as const };
      }),
    );
    setLabels(wasm.commands, widget, { image, pixel: 1 / font.scale, rows });
  }

  release(): void {
    this.#font?.release();
    this.#font = undefined;
  }
}
