import type { WidgetCssTable, WidgetOptionTable } from "../widget/schema.js";
import { Widget } from "../widget/widget.js";

/** A widget that is one image. Only a hud has them, since a page has text and images of its own. */
export abstract class Sprite<Options extends WidgetOptionTable, Css extends WidgetCssTable> extends Widget<
  Options,
  Css
> {
  buildShadow(): never {
    throw new TypeError(`${this.schema.tag} is no element`);
  }
}
