import { MAX_CAPTION_LENGTH } from "../constants.js";
import { fontCssProperties } from "../text/font-properties.js";
import type { HandleOptions, WidgetHandle } from "../widget/api.js";
import { colorProperty, commonCssProperties, inheritedProperty } from "../widget/css-properties.js";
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
  /** Each line break starts a line. Lines don't wrap, and may overhang the box. */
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
  /** It is stretched over the box. */
  image: image(),
};

export const imageCssProperties = {
  ...commonCssProperties,
  /** Multiplies the image, so that a white one takes this colour. */
  color: { ...colorProperty("white", "white"), ignoresAncestors: true },
};

export type TextHandle = WidgetHandle<typeof textOptions, typeof textCssProperties>;
export type TextOptions = HandleOptions<typeof textOptions, typeof textCssProperties>;
export type ImageHandle = WidgetHandle<typeof imageOptions, typeof imageCssProperties>;
export type ImageOptions = HandleOptions<typeof imageOptions, typeof imageCssProperties>;
