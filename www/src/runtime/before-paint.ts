// A browser reports sizes after a frame's `requestAnimationFrame` callbacks and before its paint, and
// reports each element once when it is first observed, even outside the document.

import { canResolveCss } from "./realm.js";

/** Deeper than any element of a page. */
const DEPTH = 256;

let chain: [shallow: Element, deep: Element] | undefined;

function createChain(): [shallow: Element, deep: Element] {
  const shallow = document.createElement("div");
  let deep = shallow;
  for (let depth = 0; depth < DEPTH; depth++) deep = deep.appendChild(document.createElement("div"));
  return [shallow, deep];
}

/**
 * Calls back just before the next paint. Sizes are reported in rounds, each for deeper elements than
 * the last, and one that is passed over raises an error on the page. So the page may be changed only
 * in the round of the shallow element. The deep one withdraws a request that came too late for that.
 */
export function beforePaint(callback: (mayChangePage: boolean) => void): void {
  if (!canResolveCss()) return;
  chain ??= createChain();
  // Observers are called in the order that they were made, so a new one hears last.
  const observer = new ResizeObserver((entries) => {
    observer.disconnect();
    callback(entries.length === 2);
  });
  for (const element of chain) observer.observe(element);
}
