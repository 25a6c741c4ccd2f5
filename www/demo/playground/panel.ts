// The column of controls, in groups, and the box that narrows it.

import { create, find } from "../shell/dom.js";
import { type Control, createControl, type Status } from "./controls.js";
import type { Settings } from "./design.js";
import type { Field } from "./fields.js";
import { grouped } from "./groups.js";

const list = find("#groups", HTMLElement);
const filter = find("#filter", HTMLInputElement);
let controls: Control[] = [];

function narrow(): void {
  const words = filter.value.toLowerCase().split(/\s+/);
  for (const group of list.querySelectorAll("details")) {
    const title = group.firstChild?.textContent;
    const rows = [...group.querySelectorAll<HTMLElement>(".option")];
    for (const row of rows)
      row.hidden = !words.every((word) => `${title} ${row.textContent}`.toLowerCase().includes(word));
    group.hidden = rows.every(({ hidden }) => hidden);
    group.open ||= filter.value !== "";
  }
}

export function buildControls(fields: Field[], isGauge: boolean, edit: (changes: Settings) => void): void {
  controls = [];
  const groups = grouped(fields).map(([title, members]) => {
    const made = members.map((field) => createControl(field, isGauge, (value) => edit({ [field.name]: value })));
    controls.push(...made);
    return create("details", { open: true }, create("summary", {}, title), ...made.map(({ row }) => row));
  });
  list.replaceChildren(...groups);
  list.scrollTop = 0;
  filter.value = "";
}

export function showControls(status: Status): void {
  for (const control of controls) control.show(status);
}

filter.addEventListener("input", narrow);
