// The options by what they are for. One that no group names goes by the way that it is set.

import type { Field } from "./fields.js";

const GROUPS: Record<string, RegExp> = {
  Data: /^(markers|src|values?|type|points|window|progress|text|min|max|origin|stack|indeterminate|laps|label|caption|content|meter)$/,
  Size: /^(width|height|aspect-ratio|fit|font-.*|line-height)$/,
  "Number and text":
    /^(readout.*|unit|notation|mappings|decimals|locale|format|group.*|base|symbols|(pre|suf)fix-text|digits|wrap)$/,
  Alarms: /^(thresholds|deadband|stale-after|updated-at)$/,
  Track: /^(start-angle|sweep|counterclockwise|vertical|cap|segment.*|--hud-thickness)$/,
  "Scale and needle":
    /tick|scale-position|zone|logarithmic|indicator|needle|target|hold|shortest-turn|^(tape|span|marks|adjustable|step)$/,
  Wheels: /^(look|visible-symbols|strip|overlay.*|--hud-divider-.*)$/,
  "World and view":
    /^(bounds|y-up|geo|view|zoomLevel|(max-)?pitch|controls|interactive|inertia|confine|m..-zoom|select|selection)$/,
  Layers: /^(background|tile.*|attribution|fog|atlas.*|show-text)$/,
  Outline: /^(shape|mask|fade|--hud-outline-.*)$/,
  Motion: /^(from|lag|glide|roll.*|analog|.*blur.*|--hud-(duration|easing))$/,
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
