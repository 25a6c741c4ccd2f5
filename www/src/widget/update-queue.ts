// Widgets are brought up to date in a microtask, once the running script has set all their options.

export interface Updatable {
  /** May read styles, and must not write them. */
  prepareUpdate?(): void;
  update(): void;
}

const waiting = new Set<Updatable>();

export function updateSoon(widget: Updatable): void {
  if (waiting.size === 0) queueMicrotask(updateWaiting);
  waiting.add(widget);
}

function updateWaiting(): void {
  const widgets = [...waiting];
  // Every style is read before any is written, so that the browser computes styles once.
  for (const widget of widgets) widget.prepareUpdate?.();
  waiting.clear();
  for (const widget of widgets) widget.update();
}
