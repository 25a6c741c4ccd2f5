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

export function readDegrees(text: string): number {
  const [, number, side] = /^([-+]?[\d.,]+(?:e[-+]?\d+)?)°?([NSEW])?$/i.exec(text) ?? [];
  // No angle is large enough to have its digits grouped.
  return Number(number?.replace(",", ".")) * (/[SW]/i.test(side ?? "") ? -1 : 1);
}

export function readLength(text: string, mark: string): number {
  const separator = mark === "," ? "." : ",";
  const [whole = "", ...fraction] = text.split(mark);
  if (whole.includes(separator) && !isGrouped(whole, separator)) return Number.NaN;
  return Number([whole.replaceAll(separator, ""), ...fraction].join("."));
}

export const isOnGlobe = (x: string, y: string) => Math.abs(readDegrees(x)) <= 360 && Math.abs(readDegrees(y)) <= 90;
