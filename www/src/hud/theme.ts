// A suspended hud has no probes. So this watches for the usual causes of a change of theme, and doesn't keep the hud alive.

import { canResolveCss } from "../runtime/realm.js";

interface Sleeper {
  use(): void;
}

const references = new WeakMap<Sleeper, WeakRef<Sleeper>>();
const sleepers = new Set<WeakRef<Sleeper>>();
const collected = new FinalizationRegistry<WeakRef<Sleeper>>((reference) => sleepers.delete(reference));
let observer: MutationObserver | undefined;

function wakeAll(): void {
  for (const reference of sleepers) reference.deref()?.use();
}

/** Calls `use` at each change of the root element, the colour scheme or the fonts, for as long as `sleeper` lives. */
export function whenThemeChanges(sleeper: Sleeper): void {
  if (references.has(sleeper)) return;
  const reference = new WeakRef(sleeper);
  references.set(sleeper, reference);
  sleepers.add(reference);
  collected.register(sleeper, reference);
  if (observer || !canResolveCss()) return;
  observer = new MutationObserver(wakeAll);
  observer.observe(document.documentElement, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", wakeAll);
  document.fonts.addEventListener("loadingdone", wakeAll);
}
