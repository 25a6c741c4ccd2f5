// The colour names that Grafana writes in its thresholds, and that CSS lacks.

const SHADES = ["super-light", "light", "semi-dark", "dark"];
/** Each hue in those shades, as Grafana's default theme has them. A hue's plain name keeps its CSS meaning. */
const HUES: Record<string, number[]> = {
  red: [0xffa6b0, 0xff7383, 0xe02f44, 0xc4162a],
  orange: [0xffcb7d, 0xffb357, 0xff780a, 0xfa6400],
  yellow: [0xfff899, 0xffee52, 0xf2cc0c, 0xe0b400],
  green: [0xc8f2c2, 0x96d98d, 0x56a64b, 0x37872d],
  blue: [0xc0d8ff, 0x8ab8ff, 0x3274d9, 0x1f60c4],
  purple: [0xdeb6f2, 0xca95e5, 0xa352cc, 0x8f3bb8],
};

/** The colour that one of Grafana's names stands for. Any other input gives `undefined`. */
export function grafanaColor(input: unknown): number | string | undefined {
  if (typeof input !== "string") return undefined;
  const [, shade = "", hue = ""] = /^(.+)-([a-z]+)$/.exec(input) ?? [];
  return input === "text" ? "currentColor" : HUES[hue]?.[SHADES.indexOf(shade)];
}
