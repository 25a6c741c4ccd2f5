// Stands in for a probe in a worker or on a server, which have no CSS engine. A worker's canvas parses colours and
// fonts, and what else is written in absolute terms needs no resolving.

import { parseColor, plainContext } from "../css/color.js";
import { PALETTE_CARRIER } from "../css/probe.js";
import { type CssProperty, kebabCase, spreadStops } from "../css/properties.js";
import { server } from "../runtime/realm.js";
import { describe, splitList } from "../widget/options.js";
import type { Schema } from "../widget/schema.js";

const textColor = () => server?.textColor ?? "#000";
const DEFAULT_FONT = "16px sans-serif";
const FONT = /^(.*?)([\d.]+px) (.+)$/;
const EASING =
  /^(linear|ease(-in)?(-out)?|step-(start|end)|cubic-bezier\(([-\d. ]+,){3}[-\d. ]+\)|steps\(\d+(, ?[a-z-]+)?\)|linear\([-\d.%, ]+\))$/;

const withColor = (css: string, color: string) => css.replace(/currentcolor/gi, color);

export const plainColor = (css: string, declarations: Record<string, string> = {}): number | undefined =>
  parseColor(withColor(css, mainColor(declarations)));

const mainColor = (declarations: Record<string, string>, initial = textColor()) =>
  withColor(declarations["--hud-color"] || initial, textColor());

const CHECKS: Record<NonNullable<CssProperty["syntax"]> | "font", [example: string, test: (css: string) => unknown]> = {
  "<color>": ['"teal"', (css) => plainColor(css) !== undefined],
  "<color>#": [
    '"teal, gold 60%"',
    (css) =>
      css === "none" || splitList(css, /,/).every((stop) => plainColor(splitList(stop, / /)[0] ?? "") !== undefined),
  ],
  "<length-percentage>": ['8 or "20%"', (css) => /^[\d.e-]+(px|%)$|^calc\([\d.]+(px|%) [-+] [\d.]+(px|%)\)$/.test(css)],
  "<time>": ['250 or "1s"', (css) => /^[\d.e-]+m?s$/.test(css)],
  "<number>": ["0.5", (css) => Number.isFinite(Number(css))],
  "<easing-function>": ['"ease-out"', (css) => EASING.test(css)],
  font: ['"600 24px sans-serif"', (css) => /\dp[xt][ /]/.test(css) && parseFont(css)],
};

/** Throws if a worker can't use the value. */
export function checkPlain(syntax: keyof typeof CHECKS, css: string, name: string): void {
  const [example, test] = CHECKS[syntax];
  if (css && !test(css))
    throw new TypeError(
      `${name} must be a plain value such as ${example} ${server ? "on a server" : "in a worker"}, which has no CSS, not ${describe(css)}`,
    );
}

function parseFont(css: string): Record<string, string> | undefined {
  if (server) return server.parseFont(css);
  const context = plainContext();
  if (!context) return undefined;
  // A canvas ignores a font that it can't parse.
  context.font = "0px serif";
  context.font = css;
  const [, words = "", fontSize = "0px", fontFamily = ""] = FONT.exec(context.font) ?? [];
  if (fontSize === "0px") return undefined;
  const [fontStyle = "normal", fontWeight = "400"] = [/italic|oblique/, /bold|\d+/].map(
    (word) => word.exec(words)?.[0],
  );
  return { fontSize, fontFamily, fontStyle, fontWeight, fontStretch: /condensed/.test(css) ? "75%" : "100%" };
}

/** As the browser computes `linear()`: each point has one time. */
function withTimes(easing: string): string {
  const list = /^linear\((.*)\)$/.exec(easing)?.[1];
  if (!list) return easing;
  const points = splitList(list, /,/).flatMap((item) => {
    const [done, ...times] = splitList(item, / /);
    return (times.length > 0 ? times : [""]).map((time) => ({ done, at: Number.parseFloat(time) / 100 }));
  });
  return `linear(${spreadStops(points).map(({ done, at }) => `${done} ${at * 100}%`)})`;
}

/** What a probe with these declarations would give, as `parseSample` takes it. */
export function plainSample({ cssProperties }: Schema, declarations: Record<string, string>): string {
  const color = mainColor(declarations, cssProperties.color.initial);
  const inherited: Record<string, string | undefined> = {
    ...parseFont(declarations.font || DEFAULT_FONT),
    textAlign: declarations["text-align"],
    direction: "ltr",
  };
  const lines = Object.entries(cssProperties).map(([name, { syntax, initial = "", followsText }]) => {
    if (!syntax) return inherited[name] ?? "normal";
    const css =
      name === "color" ? color : declarations[`--hud-${kebabCase(name)}`] || (followsText ? textColor() : initial);
    return syntax === "<color>#" && css !== "none" ? `linear-gradient(${css})` : withTimes(css);
  });
  const sample = [declarations[PALETTE_CARRIER] ?? "", ...lines].map((line) => line.replace(/\s+/g, " "));
  return withColor(sample.join("\n"), color);
}
