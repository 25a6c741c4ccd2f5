// Decides which of a stage's widgets are measured again in a frame. It reads no DOM.
//
// The schedule counts the changes that it hears of. A widget or a block remembers the counts at which it was
// last read, so it is out of date when its own are lower. Work that can wait is spread over several frames.

/** After a change of style, about this many of the widgets that are out of view are measured in each frame. */
const OUT_OF_VIEW_EACH_FRAME = 400;
/** After an event that seldom matters, such as a hover, this many widgets in view have their styles read in each frame. */
const IN_VIEW_EACH_FRAME = 200;

/** The count of a widget or a block that has never been read. */
export const NEVER = -1;

interface ScheduledBlock {
  readonly size: number;
  readonly moves: number;
  readonly isActive: boolean;
  readonly movesAsOne: boolean;
}

interface ScheduledWidget {
  /** The count of style changes when its styles were last read. */
  readonly restyles: number;
  /** Whether it is known to have changed its size or place. */
  readonly isDue: boolean;
  readonly isShown: boolean;
  /** There is none while it draws itself. */
  readonly measured?: unknown;
}

export class MeasureSchedule {
  /** The count of changes that may have moved boxes. */
  moves = 0;
  /** The count of events that changed styles, or may have. */
  restyles = 0;
  /** `restyles` at the last event that certainly changed styles. */
  #lastCertainRestyle = 0;
  /** `moves` at the last change that may have moved any one widget apart from its neighbours. */
  #lastScatter = 0;
  #hasScrolled = false;
  /** A round brings the blocks out of view up to these counts, and has room for this many widgets in this frame. */
  #blockRound = { moves: 0, lastScatter: 0, room: 0 };
  /** The same for the styles of the widgets in view. The room is negative if some had to wait. */
  #styleRound = { restyles: 0, room: 0 };

  /** Content was added, removed or resized, which moves neighbours together. */
  noteMove(): void {
    this.moves++;
  }

  /** Any one widget may have moved anywhere. */
  noteScatter(): void {
    this.#lastScatter = ++this.moves;
  }

  noteRestyle(): void {
    this.#lastCertainRestyle = ++this.restyles;
  }

  notePossibleRestyle(): void {
    this.restyles++;
  }

  noteScroll(): void {
    this.#hasScrolled = true;
  }

  /** A round that ran out of room goes on with its old counts, so that a stream of changes can't starve the last widgets. */
  beginFrame(): void {
    if (this.#blockRound.room > 0) this.#blockRound = { moves: this.moves, lastScatter: this.#lastScatter, room: 0 };
    if (this.#styleRound.room >= 0) this.#styleRound.restyles = this.restyles;
    this.#blockRound.room = OUT_OF_VIEW_EACH_FRAME;
    this.#styleRound.room = IN_VIEW_EACH_FRAME;
  }

  /** Whether a block is measured in this frame even if it is far from view. If so, it uses up some of the frame's room. */
  takesBlock({ size, moves, isActive, movesAsOne }: ScheduledBlock): boolean {
    if (isActive) return true;
    const round = this.#blockRound;
    if (round.room > 0 && moves < (movesAsOne ? round.lastScatter : round.moves)) {
      round.room -= size;
      return true;
    }
    // Only measuring can tell whether scrolling has brought such a block into view.
    return !movesAsOne && this.#hasScrolled && moves < this.moves;
  }

  /** Whether a widget's styles are read in this frame. If that could have waited, it uses up some of the frame's room. */
  takesStyles({ restyles, isDue, isShown, measured }: ScheduledWidget, wasDrawn: boolean): boolean {
    if (isDue && !isShown) return true;
    if ((wasDrawn || !measured) && restyles < this.#lastCertainRestyle) return true;
    return wasDrawn && restyles < this.#styleRound.restyles && this.#styleRound.room-- > 0;
  }

  /** Returns whether work is left for another frame. */
  endFrame(blocks: Iterable<ScheduledBlock>): boolean {
    this.#hasScrolled = false;
    if (this.#styleRound.room < 0 || this.#styleRound.restyles < this.restyles) return true;
    for (const { moves, movesAsOne } of blocks) if (moves < (movesAsOne ? this.#lastScatter : this.moves)) return true;
    return false;
  }
}
