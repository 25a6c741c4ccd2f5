// Keeps designs in the browser's history, so that Back undoes a preset, a file or a change of widget.

import type { Design, MarkerFile } from "./design.js";

/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const SAVE_MILLISECONDS = 250;

type Entry = Omit<Design, "file"> & { file: string | undefined };

/** A file is too large for an entry, which has only its key here. */
const files = new Map<string, MarkerFile>();
const keys = new WeakMap<MarkerFile, string>();
let timer = 0;
let pending: (() => void) | undefined;

function entryFor({ file, ...design }: Design): Entry {
  if (file && !keys.has(file)) {
    const key = `${performance.timeOrigin} ${files.size}`;
    keys.set(file, key);
    files.set(key, file);
  }
  return { ...design, file: file && keys.get(file), lostFile: file?.name ?? design.lostFile };
}

/** Drops a save that hasn't happened yet. */
export function cancelSave(): void {
  clearTimeout(timer);
  pending = undefined;
}

/** Rewrites the present entry, soon. */
export function save(design: Design, link: string): void {
  cancelSave();
  const { hash } = location;
  pending = () => {
    cancelSave();
    // Another link may have been opened meanwhile.
    if (location.hash === hash) history.replaceState(entryFor(design), "", link);
  };
  timer = window.setTimeout(pending, SAVE_MILLISECONDS);
}

/** Ends the present entry, and starts one for this design. */
export function push(design: Design, link: string): void {
  pending?.();
  history.pushState(entryFor(design), "", link);
}

/** The design that the present entry holds, unless it came from a link. */
export function saved(): Design | undefined {
  const entry: Entry | null = history.state;
  if (!entry) return undefined;
  const file = files.get(entry.file ?? "");
  return { ...entry, file, lostFile: file ? undefined : entry.lostFile };
}
