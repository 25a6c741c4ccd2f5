import { type CssPropertyValues, inheritedProperty } from "../css/properties.js";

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

/** From 0 for left to 1 for right. */
export function alignment({ textAlign, direction }: { textAlign: string; direction: string }): number {
  const start = direction === "rtl" ? 1 : 0;
  return { left: 0, center: 0.5, right: 1, end: 1 - start }[textAlign] ?? start;
}
