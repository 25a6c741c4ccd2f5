import { addStyles, restoreStyles } from "../css/style-sheet.js";
import { BaseElement, define } from "../element/element.js";
import type { Runtime } from "../runtime/runtime.js";
import type { ElementClass } from "../widget/api.js";
import type { Unstaged } from "./api.js";
import { stages } from "./membership.js";
import { pictureStage } from "./picture.js";
import { StageController } from "./stage.js";

const STYLES = `
:host{display:block;position:relative}
:host([hidden]){display:none!important}
div{position:absolute;left:0;top:0;contain:size layout}`;

export function defineStage<Instance>(runtime: Runtime): ElementClass<Instance> {
  return define(
    "hud-stage",
    class extends BaseElement {
      #controller: StageController;

      constructor() {
        super();
        const [under, over] = [document.createElement("div"), document.createElement("div")];
        const root = this.attachShadow({ mode: "open" });
        addStyles(root, STYLES);
        root.append(under, document.createElement("slot"), over);
        this.#controller = new StageController(runtime, this, { under, over });
        stages.set(this, this.#controller);
      }

      adoptedCallback(): void {
        if (this.shadowRoot) restoreStyles(this.shadowRoot);
      }

      explain(): Unstaged[] {
        runtime.layOutNow();
        return this.#controller.obstacles.explain();
      }

      async toBlob(options: unknown): Promise<Blob> {
        runtime.layOutNow();
        return pictureStage(runtime, this, this.#controller.members, options);
      }

      get settled(): Promise<void> {
        const all = async () => {
          // New widgets join in the next frame.
          await runtime.afterFrame();
          await Promise.all(this.#controller.members.map((member) => member.widget.settled));
        };
        return all();
      }
    },
  );
}
