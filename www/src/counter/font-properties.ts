import { type CssPropertyValues, inheritedProperty } from "../widget/css-properties.js";

/** What text takes from the page, apart from its size and spacing. */
export const fontCssProperties = {
  fontFamily: inheritedProperty(),
  fontWeight: inheritedProperty(),
  fontStyle: inheritedProperty(),
  fontStretch: inheritedProperty(),
  fontVariantNumeric: inheritedProperty(),
  fontFeatureSettings: inheritedProperty(),
  fontVariationSettings: inheritedProperty(),
  direction: inheritedProperty(),
};

export type Face = CssPropertyValues<typeof fontCssProperties>;

export interface FontCss extends Face {
  fontSize: string;
  letterSpacing: string;
}
