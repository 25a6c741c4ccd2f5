// The numbers of the grid that is drawn with a visitor's markers.

/** Round numbers from `least` to `most`, at most `count` steps in all. */
export function gridLines(least: number, most: number, count: number): number[] {
  const rough = (most - least) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * power).find((each) => each >= rough && each > 0);
  if (!step) return [];
  const first = Math.ceil(least / step);
  const lines = Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
  return lines.filter((line) => line <= most);
}

/** A longitude or a latitude, such as `8.5° E`. */
export function degrees(value: number, axis: "x" | "y"): string {
  const wrapped = value - 360 * Math.round(value / 360);
  const size = Number(Math.abs(wrapped).toFixed(8));
  return size % 180 === 0 ? `${size}°` : `${size}° ${{ x: "WE", y: "SN" }[axis][Number(wrapped > 0)]}`;
}
