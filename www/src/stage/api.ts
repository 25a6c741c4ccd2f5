import type { Pictures, Settles } from "../widget/api.js";

/** A widget in a stage that has a canvas of its own. */
export interface Unstaged {
  /** The widget that has a canvas of its own. */
  widget: HTMLElement;
  /** The element whose style or overlap keeps the widget off the shared canvas. */
  cause: Element;
  /** An explanation for people, such as `<div class="row"> has opacity: 0.9`. Its wording may change. */
  reason: string;
}

export interface StageMembers {
  /** Lists the widgets in the stage that have a canvas of their own, each with the reason. */
  explain(): Unstaged[];
}

/** A block whose widgets are laid out by ordinary CSS, but share a canvas. */
export type HudStageElement = HTMLElement & Settles & Pictures & StageMembers;
