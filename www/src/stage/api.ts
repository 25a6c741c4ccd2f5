import type { Settles } from "../widget/api.js";

/** A block whose widgets are laid out by ordinary CSS, but drawn together. */
export type HudStageElement = HTMLElement & Settles;
