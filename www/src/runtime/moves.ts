import type { Commands } from "./commands.js";
import { setPositions } from "./messages.js";

/** A widget, as its target's list of moves sees it. */
export interface Movable {
  /** The widget's index in the wasm, once the widget has been flushed. */
  readonly id: number;
  readonly target: object | undefined;
  readonly placement: { readonly x: number; readonly y: number };
  /** The list that the widget was last put in, until that list is sent. */
  listedMoves: Moves | undefined;
}

const ROW_LENGTH = 3;

/** The widgets of one target that have only moved since its last frame. Their places cross to the wasm in one message. */
export class Moves {
  #widgets: Movable[] = [];
  #rows = new Float64Array();

  add(widget: Movable): void {
    if (widget.listedMoves === this) return;
    widget.listedMoves = this;
    this.#widgets.push(widget);
  }

  /** Call it after the target's widgets are flushed, so that each has an id. */
  send(commands: Commands, target: object): void {
    const widgets = this.#widgets;
    if (widgets.length === 0) return;
    if (this.#rows.length < widgets.length * ROW_LENGTH) this.#rows = new Float64Array(2 * widgets.length * ROW_LENGTH);
    const rows = this.#rows;
    let length = 0;
    for (const widget of widgets) {
      widget.listedMoves = undefined;
      // A widget that has left sends its whole placement when it joins a target again.
      if (widget.target !== target) continue;
      rows[length++] = widget.id;
      rows[length++] = widget.placement.x;
      rows[length++] = widget.placement.y;
    }
    widgets.length = 0;
    setPositions(commands, 0, { rows: rows.subarray(0, length) });
  }
}
