// Finds the rows in which a spreadsheet sums up the others.

import { isNumeric } from "./numbers.js";
import type { Row } from "./table.js";

const SUMMARY =
  /^((grand |sub-? ?)?totals?( g[eé]n[eé]ral)?|sum|average|avg|mean|median|summe|gesamt(summe|ergebnis)?|totale|totaal|合計|合计|总计)\W*(\(.*\))?$/i;
const SUBTOTAL = /^sub-? ?total\b/i;

/** A row's first text that isn't a number. */
const nameOf = ({ cells }: Row) => cells.find((cell) => cell.trim() !== "" && !isNumeric(cell))?.trim() ?? "";

/** Gives those rows a fault. "Total" is also a brand of fuel, so it counts only at the end, and only if it is the first. */
export function markTotals(rows: Row[]): void {
  const names = rows.map(nameOf);
  const lastPlace = rows.findLastIndex(
    ({ cells }, index) => !SUMMARY.test(names[index] ?? "") && cells.filter(isNumeric).length >= 2,
  );
  const placeNames = new Set(names.slice(0, lastPlace + 1));
  // Excel ends each group with a row such as "North Total", and the table with "Grand Total".
  const hasGroups = names.slice(lastPlace + 1).some((name) => /^grand /i.test(name));
  for (const [index, row] of rows.entries()) {
    const name = names[index] ?? "";
    const isLast = index > lastPlace && SUMMARY.test(name) && !placeNames.has(name);
    if (isLast || SUBTOTAL.test(name) || (hasGroups && /\btotal$/i.test(name)))
      row.fault = `is called "${name.slice(0, 30)}", so it is taken for a summary of other rows`;
  }
}
