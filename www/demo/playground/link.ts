// A design as the address's fragment: `#v=2&widget=ring&value=0.72&--hud-color=teal`.
//
// A link spells out every setting and names no preset, so presets are free to change. A change to what
// a name means takes a new version, with a step here that brings the older ones up to it.

import type { Design, Settings } from "./design.js";
import { type Field, isWidget, type WidgetName } from "./fields.js";

const VERSION = "2";

export function writeLink({ widget, settings }: Design): string {
  return `#${new URLSearchParams({ v: VERSION, widget, ...settings })}`;
}

/** A fragment that is empty or only a widget's name gives no settings. `problem` says what was left out. */
export function readLink(
  fragment: string,
  fieldsOf: (widget: WidgetName) => Field[],
): { widget: WidgetName; settings?: Settings; problem?: string } {
  const { v: version, widget: named, ...given } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const asked = named ?? fragment.slice(1);
  const widget = isWidget(asked) ? asked : "ring";
  if (!fragment.includes("=")) return { widget };
  if (version !== "1" && version !== VERSION) {
    const problem = `This link's format is ${version ?? "missing"}, and this page reads formats 1 to ${VERSION}.`;
    return { widget, problem };
  }
  // In format 1, every readout rolled.
  if (version === "1" && given.readout && /^(ring|bar)$/.test(widget)) given["readout-roll"] ??= given.readout;
  if (widget !== asked) return { widget, problem: "This link names no widget that this page has." };

  // In the fields' order, whatever the link's, so `progress` and `text` stand over `value`.
  const settings: Settings = {};
  for (const { name, choices, isUrl } of fieldsOf(widget)) {
    const value = given[name];
    if (value !== undefined && (choices?.includes(value) ?? !isUrl)) settings[name] = value;
  }
  const refused = Object.keys(given).filter((name) => !Object.hasOwn(settings, name));
  return { widget, settings, ...(refused.length > 0 && { problem: `Left out of the link: ${refused.join(", ")}.` }) };
}
