// The row of presets. It is one tab stop, and the arrow keys move along it.

import { create, find } from "../shell/dom.js";

export const OWN_DESIGN = "Yours";

const bar = find("#presets", HTMLElement);

export function buildPresets(names: string[], choose: (name: string) => void): void {
  const button = (name: string) => create("button", { type: "button", onclick: () => choose(name) }, name);
  bar.replaceChildren(...[...names, OWN_DESIGN].map(button));
}

export function showPresets(chosen: string, hasOwn: boolean): void {
  for (const button of bar.querySelectorAll("button")) {
    const isChosen = button.textContent === chosen;
    button.hidden = button.textContent === OWN_DESIGN && !hasOwn;
    button.tabIndex = isChosen ? 0 : -1;
    // On a phone the row scrolls sideways.
    if (isChosen && button.ariaPressed !== "true")
      bar.scrollLeft = button.offsetLeft - bar.offsetLeft - (bar.clientWidth - button.offsetWidth) / 2;
    button.ariaPressed = String(isChosen);
  }
}

bar.addEventListener("keydown", (event) => {
  const buttons = [...bar.querySelectorAll("button")].filter(({ hidden }) => !hidden);
  const at = buttons.findIndex((button) => button.matches(":focus"));
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(next)?.focus();
});
