import { isWorker, server, supportsCss } from "../runtime/realm.js";
import { describe } from "../widget/options.js";

const MAX_REMEMBERED = 1024;
const remembered = new Map<string, number | undefined>();
let shared: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D | null | undefined;

/** For parsing, and never drawn on. */
export function plainContext(): typeof shared {
  shared ??= isWorker ? new OffscreenCanvas(1, 1).getContext("2d") : document.createElement("canvas").getContext("2d");
  return shared;
}

/** Any CSS colour that needs no element, as `0xRRGGBBAA` in sRGB. The browser does the parsing. */
export function parseColor(css: string): number | undefined {
  if (remembered.has(css)) return remembered.get(css);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const canConvert = !server && (isWorker || globalThis.CSS?.supports?.("color", css));
  const color = canConvert ? convert(css) : server?.parseColor(css);
  remembered.set(css, color);
  return color;
}

/** A colour as it is inside `parent`, which gives `var()`, `currentColor` and `light-dark()` their meaning. */
export function resolveColor(css: string, parent: Element): number | undefined {
  const sample = parent.appendChild(document.createElement("span"));
  sample.style.cssText = "all:unset!important;forced-color-adjust:none!important";
  // `box-shadow` computes to `none` if a variable is missing, where `color` would inherit and hide the fault.
  sample.style.setProperty("box-shadow", `0 0 ${css}`, "important");
  const color = parseColor(getComputedStyle(sample).boxShadow.replace(/( 0px)+$/, ""));
  sample.remove();
  return color;
}

function convert(css: string): number | undefined {
  const context = plainContext();
  if (!context) return undefined;
  // A canvas ignores a colour that it can't parse, so a gradient is set first to reveal that.
  context.fillStyle = context.createLinearGradient(0, 0, 0, 0);
  // Whatever space the colour is in, this reads back in sRGB: as `color(srgb r g b / a)`, or in
  // Firefox as `#rrggbb` or `rgba(r, g, b, a)`.
  context.fillStyle = `color-mix(in srgb, ${css}, ${css})`;
  const srgb: unknown = context.fillStyle;
  if (typeof srgb !== "string") return undefined;
  if (srgb.startsWith("#")) return Number.parseInt(`${srgb.slice(1)}ff`, 16);
  const channels = srgb.match(/-?[\d.]+(e-?\d+)?|none/g) ?? [];
  const unit = (index: number) => (srgb.startsWith("rgb") && index < 3 ? 1 : 255);
  const byte = (index: number) =>
    Math.round(Math.min(255, Math.max(0, Number(channels[index] ?? 1) * unit(index) || 0)));
  return ((byte(0) << 24) | (byte(1) << 16) | (byte(2) << 8) | byte(3)) >>> 0;
}

/** Checks a colour given as CSS or `0xRRGGBB`, and returns it as CSS. It may use `var()` and `currentColor`. */
export function cssColor(input: unknown, name: string): string {
  if (typeof input === "number" && Number.isInteger(input) && input >= 0 && input <= 0xffffff) {
    return `#${input.toString(16).padStart(6, "0")}`;
  }
  // Keywords such as `inherit` are valid for the property, but not in a list of colours.
  if (
    typeof input === "string" &&
    (!isWorker || parseColor(input.replace(/currentcolor/gi, "red")) !== undefined) &&
    supportsCss("color", input) &&
    supportsCss("color", `color-mix(in srgb, ${input}, red)`)
  ) {
    return input.trim();
  }
  const needsPage = server && /(var|light-dark|calc|color|mix|\blab|\blch)\(/.test(describe(input));
  const onServer = needsPage ? " that a server can resolve, such as rgb() or oklch()," : "";
  const where = isWorker ? " with no var(), which a worker lacks," : onServer;
  throw new TypeError(`${name} must be a CSS colour${where} or 0xRRGGBB, not ${describe(input)}`);
}
