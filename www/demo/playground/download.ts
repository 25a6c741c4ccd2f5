// Saves the preview as a picture. Hudlet leaves an element's children out of a picture, so their text is added here.

import type { HudRingElement } from "hudlet";
import { create, svg } from "../shell/dom.js";

export type Format = "svg" | "png";
export type Pictured = HTMLElement & Pick<HudRingElement, "toBlob"> & { toSVG?(): Promise<string> };

/** Pixels of a PNG for each CSS pixel, so that it is sharp on a dense screen. */
const SCALE = 2;

/** The lines of the element's own text, each with the start of its baseline in CSS pixels from the top left corner. */
function linesOf(element: HTMLElement) {
  const node = element.firstChild;
  const pen = create("canvas").getContext("2d");
  if (!(node instanceof Text) || !pen) return [];
  const { fontWeight, fontSize, fontFamily, color } = getComputedStyle(node.assignedSlot ?? element);
  const font = `${fontWeight} ${fontSize} ${fontFamily}`;
  pen.font = font;
  const ascent = pen.measureText("").fontBoundingBoxAscent;
  const origin = element.getBoundingClientRect();
  const lines = new Map<number, { text: string; x: number; y: number; font: string; color: string }>();
  for (const { 0: word, index } of node.data.matchAll(/\S+\s*/g)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.trimEnd().length);
    const { x, y } = range.getBoundingClientRect();
    const before = lines.get(y);
    const left = Math.min(x - origin.x, before?.x ?? Infinity);
    lines.set(y, { text: (before?.text ?? "") + word, x: left, y: y - origin.y + ascent, font, color });
  }
  return [...lines.values()];
}

async function asSvg(element: Pictured): Promise<Blob> {
  if (!element.toSVG) throw new Error(`${element.localName} has no SVG`);
  const picture = new DOMParser().parseFromString(await element.toSVG(), "image/svg+xml");
  for (const { text, x, y, font, color } of linesOf(element))
    picture.documentElement.append(svg("text", { x, y, fill: color, style: `font: ${font}` }, text));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

async function asPng(element: Pictured): Promise<Blob> {
  const blob = await element.toBlob({ scale: SCALE });
  const lines = linesOf(element);
  if (lines.length === 0) return blob;
  const image = await createImageBitmap(blob);
  const canvas = new OffscreenCanvas(image.width, image.height);
  const pen = canvas.getContext("2d");
  if (!pen) return blob;
  pen.drawImage(image, 0, 0);
  pen.scale(SCALE, SCALE);
  for (const { text, x, y, font, color } of lines) Object.assign(pen, { font, fillStyle: color }).fillText(text, x, y);
  return canvas.convertToBlob();
}

/** Rejects with an error that names the cause. */
export async function download(element: Pictured, format: Format): Promise<void> {
  const href = URL.createObjectURL(await (format === "svg" ? asSvg : asPng)(element));
  const title = element.getAttribute("caption") ?? element.getAttribute("label") ?? "";
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? element.localName;
  create("a", { href, download: `${name}.${format}` }).click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
