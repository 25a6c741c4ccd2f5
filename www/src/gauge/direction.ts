// A readout isn't part of a sentence, so the page's direction must not move its sign or its unit.

import { RIGHT_TO_LEFT } from "../text/visual-order.js";

/** Only a text with right-to-left letters or numerals follows the page's direction. Any other runs left to right. */
export const followsPage = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** Keeps a sign on the left of its number. A right-to-left locale starts with a mark of its own, and is left alone. */
export const withSignPinned = (text: string): string => text.replace(/^[-+−]/, "\u200e$&");
