import { BaseElement, define } from "../element/element.js";
import type { ElementClass, Settles } from "../widget/api.js";
import { styleSheet } from "../widget/kind.js";
import { stages } from "./membership.js";
import { StageLayout } from "./stage.js";

const STYLES = `
:host{display:block;position:relative}
:host([hidden]){display:none!important}
div,canvas{position:absolute;left:0;top:0;pointer-events:none}`;

let sheet: CSSStyleSheet | undefined;

/** A block whose widgets are laid out by ordinary CSS, but drawn together. */
export type HudStageElement = HTMLElement & Settles;

export const HudStageElement: ElementClass<HudStageElement> = define(
  "hud-stage",
  class extends BaseElement {
    #layout: StageLayout;

    constructor() {
      super();
      const [under, over] = [document.createElement("div"), document.createElement("div")];
      const root = this.attachShadow({ mode: "open" });
      sheet ??= styleSheet(STYLES);
      root.adoptedStyleSheets = [sheet];
      root.append(under, document.createElement("slot"), over);
      this.#layout = new StageLayout({ stage: this, under, over });
      stages.set(this, this.#layout);
    }

    get settled(): Promise<void> {
      const all = async () => {
        // New widgets join in the next frame.
        if (!document.hidden) await new Promise(requestAnimationFrame);
        await Promise.all(this.#layout.members.map((member) => member.widget.settled));
      };
      return all();
    }
  },
);
