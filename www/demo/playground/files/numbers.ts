// Numbers as spreadsheets write them, in any country.

export const tidy = (cell = "") => cell.replace(/\s/g, "").replace("−", "-");

export const isMissing = (text: string) => /^(|#?n\/?a|nan|null|-)$/i.test(text);

const isGrouped = (text: string, separator: string) =>
  new RegExp(`^[-+]?[1-9]\\d{0,2}([${separator}]\\d{3})+$`).test(text);

/** The decimal mark, by the first number that can be read only one way. */
export function findDecimalMark(numbers: string[]): string | undefined {
  for (const text of numbers) {
    const [last, ...earlier] = text.match(/[.,]/g)?.reverse() ?? [];
    if (!last) continue;
    if (!isGrouped(text, last)) return last;
    if (earlier.length > 0) return last === "," ? "." : ",";
  }
  return undefined;
}

const SIDE = "(north|south|east|west|[nsew])?";
const PART = String.raw`(\d*[.,]?\d+(?:e[-+]?\d+)?|\d+\.)`;
/** Degrees, perhaps with minutes and seconds, and a hemisphere before or after them. */
const ANGLE = new RegExp(
  String.raw`^${SIDE}\s*([-+−])?\s*${PART}(?:[\s°º˚:]+${PART}(?:[\s'′’:]+${PART})?)?[\s°º˚'′’"″”]*${SIDE}$`,
  "i",
);

/** Degrees east or north, or NaN. A minus sign and a W mean the same, and so do both together. */
export function readDegrees(text = ""): number {
  const [, before, sign, ...rest] = (text.length < 60 && ANGLE.exec(text.trim())) || [];
  // No angle is large enough to have its digits grouped.
  const parts = rest.slice(0, 3).flatMap((part) => (part ? Number(part.replace(",", ".")) : []));
  const [degrees = Number.NaN, minutes = 0, seconds = 0] = parts;
  if (parts.length > 1 && (!Number.isInteger(degrees) || Math.max(minutes, seconds) > 60)) return Number.NaN;
  const isNegative = /^[sw]/i.test(before ?? rest[3] ?? "") || (sign !== undefined && sign !== "+");
  return (degrees + minutes / 60 + seconds / 3600) * (isNegative ? -1 : 1);
}

/** Whether a cell is a length or an angle. */
export const isNumeric = (cell = "") =>
  /^[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)?$/i.test(tidy(cell)) || !Number.isNaN(readDegrees(cell));

export function readLength(text: string, mark: string): number {
  const separator = mark === "," ? "." : ",";
  const [whole = "", ...fraction] = text.split(mark);
  if (whole.includes(separator) && !isGrouped(whole, separator)) return Number.NaN;
  return Number([whole.replaceAll(separator, ""), ...fraction].join("."));
}

export const isOnGlobe = (x = "", y = "") => Math.abs(readDegrees(x)) <= 360 && Math.abs(readDegrees(y)) <= 90;
