// Shows which of a file's columns are used, and lets the visitor change them.

import { create, find } from "../../shell/dom.js";
import { type Mapping, SYSTEMS, type Table } from "./table.js";

const ROLES = { x: "x or longitude", y: "y or latitude", label: "Label", color: "Colour" };

/** With no file, it hides. */
export function showChooser(file: { table: Table; mapping: Mapping } | undefined, change: (to: Mapping) => void): void {
  const panel = find("#columns", HTMLElement);
  panel.hidden = !file;
  if (!file) return;
  const chooser = (key: keyof Mapping, name: string, options: [string, string | number][]) => {
    const select = create("select", { name: key }, ...options.map(([text, value]) => new Option(text, String(value))));
    select.value = String(file.mapping[key]);
    select.addEventListener("change", () => {
      change({ ...file.mapping, [key]: key === "system" ? select.value : Number(select.value) });
      // The panel has been made again.
      find(`[name=${key}]`, HTMLSelectElement, panel).focus();
    });
    return create("label", { className: "caption" }, create("span", {}, name), select);
  };
  const columns = file.table.headings.map((name, index): [string, number] => [name || `Column ${index + 1}`, index]);
  panel.replaceChildren(
    ...(["x", "y", "label", "color"] as const).map((role) => chooser(role, ROLES[role], [["none", -1], ...columns])),
    chooser(
      "system",
      "Coordinates",
      Object.entries(SYSTEMS).map(([system, name]) => [name, system]),
    ),
  );
}
