import type { Pictures, Settles } from "../widget/api.js";

/** A widget in a stage that has a canvas of its own. */
export interface Unstaged {
  widget: HTMLElement;
  /** The element whose style, or whose overlap, is the reason. */
  cause: Element;
  /** A sentence for people. Its wording may change. */
  reason: string;
}

export interface StageMembers {
  /** Says why, for each widget that draws itself. */
  explain(): Unstaged[];
}

/** A block whose widgets are laid out by ordinary CSS, but drawn together. */
export type HudStageElement = HTMLElement & Settles & Pictures & StageMembers;
