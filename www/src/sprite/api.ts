import { MAX_CAPTION_LENGTH } from "../constants.js";
import { colorProperty, commonCssProperties, inheritedProperty } from "../css/properties.js";
import { fontCssProperties } from "../text/font-properties.js";
import type { HandleOptions, WidgetHandle } from "../widget/api.js";
import { image } from "../widget/image-source.js";
import { commonOptions, type Option, text } from "../widget/options.js";

const caption: Option<string, string, string | number> = {
  type: "string",
  initial: "",
  parse(input, name) {
    const parsed = text().parse(input, name);
    if (parsed.length <= MAX_CAPTION_LENGTH) return parsed;
    throw new RangeError(`${name} has ${parsed.length} characters, over the limit of ${MAX_CAPTION_LENGTH}`);
  },
};

export const textOptions = {
  ...commonOptions,
  /**
   * The text to show. It is centred vertically in its box. A line break starts a new line. Lines don't wrap, so they
   * may overflow the box.
   */
  text: caption,
};

export const textCssProperties = {
  ...commonCssProperties,
  ...fontCssProperties,
  fontSize: inheritedProperty(),
  letterSpacing: inheritedProperty(),
  textAlign: inheritedProperty(),
};

export const imageOptions = {
  ...commonOptions,
  /**
   * The image to show, which is stretched over the box. If you give only one of `width` and `height`, the image keeps
   * its proportions.
   */
  image: image(),
};

export const imageCssProperties = {
  ...commonCssProperties,
  /** A tint that multiplies the image, so a white image takes this colour. The default is white. */
  color: { ...colorProperty("white", "white"), ignoresAncestors: true },
};

/** A text in a hud, as `addText` returns it. */
export type TextHandle = WidgetHandle<typeof textOptions, typeof textCssProperties>;
/** The options of `addText`, and of the handle's `set`. */
export type TextOptions = HandleOptions<typeof textOptions, typeof textCssProperties>;
/** An image in a hud, as `addImage` returns it. */
export type ImageHandle = WidgetHandle<typeof imageOptions, typeof imageCssProperties>;
/** The options of `addImage`, and of the handle's `set`. */
export type ImageOptions = HandleOptions<typeof imageOptions, typeof imageCssProperties>;
