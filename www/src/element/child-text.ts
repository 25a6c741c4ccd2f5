// The text of an element's children, which names a widget that has no label.

import { isElement, perDocument, viewOf } from "../runtime/realm.js";

const UNSPOKEN = "script,style,template,[hidden],[aria-hidden=true],[slot=placeholder]";
/** Tags that may stand within a word. */
const INLINE = /^(a|abbr|b|bdi|code|data|em|i|mark|s|slot|span|strong|sub|sup|time|tspan|u)$/;

function textOf(node: Node): string {
  if (!isElement(node)) return node.nodeType === node.TEXT_NODE ? (node as Text).data : "";
  if (node.matches(UNSPOKEN)) return "";
  const slotted = (node as HTMLSlotElement).assignedNodes?.() ?? [];
  const text =
    node.getAttribute("aria-label") ??
    node.getAttribute("alt") ??
    (node as { formatted?: string }).formatted ??
    (slotted.length > 0 ? slotted : [...node.childNodes]).map(textOf).join("");
  return INLINE.test(node.localName) ? text : ` ${text} `;
}

export function childText(element: Element): string {
  return element.firstChild ? [...element.childNodes].map(textOf).join("").replace(/\s+/g, " ").trim() : "";
}

const listeners = new WeakMap<Node, () => void>();

function notify(nodes: (EventTarget | null)[]): void {
  const affected = new Set<(() => void) | undefined>();
  for (const node of nodes) for (let at = node as Node | null; at; at = at.parentNode) affected.add(listeners.get(at));
  for (const changed of affected) changed?.();
}

const onEvent = ({ target }: Event) => notify([(target as Node).parentNode]);
const observerOf = perDocument(
  (document) => new (viewOf(document).MutationObserver)((records) => notify(records.map(({ target }) => target))),
);

/** Calls `changed` whenever that text may have changed, for as long as the element lives. */
export function watchChildText(element: Element, changed: () => void): void {
  listeners.set(element, changed);
  const attributeFilter = ["hidden", "aria-hidden", "alt"];
  observerOf(element.ownerDocument).observe(element, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter,
  });
  element.addEventListener("slotchange", onEvent);
  // A counter's text is in its shadow root.
  element.addEventListener("hud-settle", onEvent, true);
}
