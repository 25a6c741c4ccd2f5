import { BaseElement, define } from "../element/element.js";
import type { Runtime } from "../runtime/runtime.js";
import type { ElementClass } from "../widget/api.js";
import { createStyleSheet } from "../widget/style-sheet.js";
import { stages } from "./membership.js";
import { StageController } from "./stage.js";

const STYLES = `
:host{display:block;position:relative}
:host([hidden]){display:none!important}
div,canvas{position:absolute;left:0;top:0;pointer-events:none}`;

let styleSheet: CSSStyleSheet | undefined;

export function defineStage<Instance>(runtime: Runtime): ElementClass<Instance> {
  return define(
    "hud-stage",
    class extends BaseElement {
      #controller: StageController;

      constructor() {
        super();
        const [under, over] = [document.createElement("div"), document.createElement("div")];
        const root = this.attachShadow({ mode: "open" });
        styleSheet ??= createStyleSheet(STYLES);
        root.adoptedStyleSheets = [styleSheet];
        root.append(under, document.createElement("slot"), over);
        this.#controller = new StageController(runtime, { stage: this, under, over });
        stages.set(this, this.#controller);
      }

      get settled(): Promise<void> {
        const all = async () => {
          // New widgets join in the next frame.
          if (!document.hidden) await new Promise(requestAnimationFrame);
          await Promise.all(this.#controller.members.map((member) => member.widget.settled));
        };
        return all();
      }
    },
  );
}
