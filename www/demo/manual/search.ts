// The search box. The results take the article's place, as a step in the browser's history with `?q=` in its address.
// So Back returns from a result to the results, and from the results to the reader's place in the article.

import { find } from "../shell/dom.js";
import { listResults } from "./results.js";

/** The state of a history entry that the box added, which therefore has the article just before it. */
const ADDED = "search";

const [box, panel] = [find("#search", HTMLInputElement), find("#results", HTMLElement)];
/** Going back takes a moment, in which the address must not be written. */
let goingBack: Promise<unknown> | undefined;

const links = () => [...panel.querySelectorAll("a")];

function showAddress(): void {
  const query = new URLSearchParams(location.search).get("q");
  panel.hidden = !query;
  if (!query) return;
  box.value = query;
  listResults(query);
}

function close(): void {
  if (panel.hidden || goingBack) return;
  if (history.state === ADDED) {
    goingBack = new Promise((resolve) => addEventListener("popstate", resolve, { once: true })).then(() => {
      goingBack = undefined;
    });
    history.back();
  } else {
    history.replaceState(null, "", location.pathname);
    panel.hidden = true;
  }
}

/** Shows the results of what the box holds, and gives the first. */
async function search(): Promise<HTMLElement | undefined> {
  await goingBack;
  const query = box.value.trim();
  if (!query) return void close();
  const address = `?${new URLSearchParams({ q: query })}`;
  if (panel.hidden) history.pushState(ADDED, "", address);
  else history.replaceState(history.state, "", address);
  panel.hidden = false;
  scrollTo(0, 0);
  await listResults(query);
  return links()[0];
}

function onKey(event: KeyboardEvent): void {
  const { key, target, isComposing } = event;
  if (isComposing) return;
  if (key === "Escape" && !panel.hidden) {
    // The query stays. The browser clears it at a second Escape.
    box.focus({ preventScroll: true });
    close();
  } else if (target === box && key === "Enter") search().then((first) => first?.click());
  else if (target === box && key === "ArrowDown") search().then((first) => first?.focus());
  else if (target instanceof HTMLAnchorElement && (key === "ArrowDown" || key === "ArrowUp")) {
    const stops = [box, ...links()];
    stops[stops.indexOf(target) + (key === "ArrowDown" ? 1 : -1)]?.focus();
  } else return;
  event.preventDefault();
}

export function connectSearch(): void {
  box.addEventListener("input", search);
  for (const each of [box, panel]) each.addEventListener("keydown", onKey);
  addEventListener("popstate", showAddress);
  showAddress();
  // Back from a result loads this page again, and the keys go on from the box.
  if (!panel.hidden) box.focus();
}
