// The options by what they are for. One that no group names goes by the way that it is set.

import type { Field } from "./fields.js";

const GROUPS: Record<string, RegExp> = {
  Data: /^(markers|src|value|progress|text|min|max|origin|stack|indeterminate|laps|label|content|meter)$/,
  Size: /^(width|height|aspect-ratio|fit|font-.*|line-height)$/,
  Track: /^(start-angle|sweep|counterclockwise|vertical|cap|segment.*|thresholds|--hud-(thickness|outline-.*))$/,
  "Scale and needle": /tick|scale-position|zone|logarithmic|indicator|needle|target|hold|shortest-turn/,
  "Number and text": /^(readout.*|unit|decimals|locale|format|group.*|base|symbols|(pre|suf)fix-text|digits|wrap)$/,
  Wheels: /^(look|visible-symbols|strip|overlay.*|--hud-divider-.*)$/,
  "World and view": /^(bounds|y-up|geo|view|interactive|controls|inertia|confine|m..-zoom|zoomLevel|select|selection)$/,
  Layers: /^(background|tile.*|attribution|fog|atlas.*|show-text)$/,
  Outline: /^(shape|mask|fade)$/,
  Motion: /^(from|stale-after|lag|glide|roll.*|analog|.*blur.*|--hud-(duration|easing))$/,
};
const [OTHER_STYLES, OTHERS] = ["Colour and look", "Other options"];

const groupOf = ({ name, route }: Field) =>
  Object.entries(GROUPS).find(([, names]) => names.test(name))?.[0] ?? (route === "style" ? OTHER_STYLES : OTHERS);

export function grouped(fields: Field[]): [title: string, fields: Field[]][] {
  const [first, second, ...rest] = Object.keys(GROUPS);
  return [first, second, OTHER_STYLES, ...rest, OTHERS].flatMap((title = "") => {
    const members = fields.filter((field) => groupOf(field) === title);
    return members.length > 0 ? [[title, members]] : [];
  });
}
