// Parses CSS colours with no browser: names, hexadecimal, rgb(), hsl(), hwb(), oklab(), oklch(), color(srgb) and
// color-mix(in srgb).

import { splitList } from "../widget/options.js";
import { NAMED_COLORS } from "./color-names.js";

/** Red, green, blue and alpha, each from 0 to 1. */
type Rgba = [number, number, number, number];
type Triple = [number, number, number];

const NUMBER = /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(%|deg|grad|rad|turn)?$/;
const DEGREES: Record<string, number> = { grad: 0.9, rad: 180 / Math.PI, turn: 360 };

const clamp = (share: number) => Math.min(1, Math.max(0, share));

/** `whole` is what 100% stands for. It is NaN for a hue, which may have an angle's unit instead. */
function parseNumber(word: string, whole: number): number {
  const [, digits, unit] = NUMBER.exec(word === "none" ? "0" : word) ?? [];
  if (unit === "%") return (Number(digits) * whole) / 100;
  return unit && !Number.isNaN(whole) ? Number.NaN : Number(digits) * (DEGREES[unit ?? ""] ?? 1);
}

function fromHsl([hue, saturation, lightness]: Triple): number[] {
  const light = clamp(lightness / 100);
  const reach = clamp(saturation / 100) * Math.min(light, 1 - light);
  return [0, 8, 4].map((offset) => {
    const hour = (((offset + hue / 30) % 12) + 12) % 12;
    return light - reach * Math.max(-1, Math.min(hour - 3, 9 - hour, 1));
  });
}

function fromHwb([hue, white, black]: Triple): number[] {
  const sum = Math.max(100, white + black);
  return fromHsl([hue, 100, 50]).map((pure) => (pure * (sum - white - black) + white) / sum);
}

/** The matrices are those of CSS Color 4. */
function fromOklab([lightness, a, b]: Triple): number[] {
  const long = (clamp(lightness) + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const medium = (clamp(lightness) - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const short = (clamp(lightness) - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
    -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
    -0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short,
  ].map((linear) => (linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : 12.92 * linear));
}

function fromOklch([lightness, chroma, hue]: Triple): number[] {
  const angle = (hue * Math.PI) / 180;
  return fromOklab([lightness, chroma * Math.cos(angle), chroma * Math.sin(angle)]);
}

const HUE = Number.NaN;
/** For each function: what 100% is in each component, and the way to sRGB. */
const SPACES = new Map<string, [Triple, (components: Triple) => number[]]>([
  ["rgb", [[255, 255, 255], (bytes) => bytes.map((byte) => byte / 255)]],
  ["color(srgb", [[1, 1, 1], (shares) => shares]],
  ["hsl", [[HUE, 100, 100], fromHsl]],
  ["hwb", [[HUE, 100, 100], fromHwb]],
  ["oklab", [[1, 0.4, 0.4], fromOklab]],
  ["oklch", [[1, 0.4, HUE], fromOklch]],
]);

function parseMix(list: string): Rgba | undefined {
  const [space, ...items] = splitList(list, /,/);
  const [first, second] = items.map((item) => {
    const words = splitList(item, / /);
    const share = words.find((word) => word.endsWith("%"));
    const color = parse(words.filter((word) => word !== share).join(" "));
    return { color, share: share === undefined ? undefined : parseNumber(share, 1) };
  });
  if (space !== "in srgb" || items.length !== 2 || !first?.color || !second?.color) return undefined;
  const [from, to] = [first.color, second.color];
  const own = first.share ?? 1 - (second.share ?? 0.5);
  const other = second.share ?? 1 - own;
  const alpha = own * from[3] + other * to[3];
  const channel = (at: 0 | 1 | 2) => (own * from[3] * from[at] + other * to[3] * to[at]) / alpha || 0;
  return [channel(0), channel(1), channel(2), alpha / Math.max(1, own + other)];
}

function parse(css: string): Rgba | undefined {
  const digits = NAMED_COLORS.get(css) ?? /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(css)?.[1];
  if (digits) {
    const pairs = `${digits.length < 6 ? digits.replace(/./g, "$&$&") : digits}ff`;
    return [0, 2, 4, 6].map((at) => Number.parseInt(pairs.slice(at, at + 2), 16) / 255) as Rgba;
  }
  if (css.startsWith("color-mix(") && css.endsWith(")")) return parseMix(css.slice("color-mix(".length, -1));
  const [, name = "", list = ""] = /^(color\(srgb(?= )|\w+(?=\())\(?(.*)\)$/.exec(css) ?? [];
  const [wholes, convert] = SPACES.get(name.replace(/^(rgb|hsl)a$/, "$1")) ?? [];
  const words = list.trim().split(/ ?[,/] ?| /);
  if (!wholes || !convert || words.length < 3 || words.length > 4) return undefined;
  const components = wholes.map((whole, index) => parseNumber(words[index] ?? "", whole)) as Triple;
  return [...convert(components), parseNumber(words[3] ?? "1", 1)].map(clamp) as Rgba;
}

/** A colour as `0xRRGGBBAA`. */
export function parseCssColor(css: string): number | undefined {
  const channels = parse(css.trim().toLowerCase().replace(/\s+/g, " "));
  if (!channels || channels.some(Number.isNaN)) return undefined;
  return channels.reduce((color, channel) => 256 * color + Math.round(255 * channel), 0);
}
