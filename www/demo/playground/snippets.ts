// The code that makes a design. It needs nothing but the `pkg/` folder beside the page in which it is pasted.

import type { Design, MarkerFile } from "./design.js";
import type { Field, WidgetName } from "./fields.js";

const NEXT_STEP: Record<WidgetName, string> = {
  ring: "ring.setProgress(0.9);",
  bar: "bar.setProgress(0.9);",
  counter: "counter.setAmount(98765);",
  sparkline: "sparkline.push(42);",
  minimap: 'minimap.pushMarkers([{ id: "van-7", x: -97, y: 38 }]);',
};
/** A listing of more rows than this would slow every edit. */
const LISTED_ROWS = 200;

/** The text of the site's files, by their paths. */
type Assets = ReadonlyMap<string, string>;

export const batchPath = (sample: string) => `data/${sample}-batch.json`;

const isSiteImage = ({ isUrl, choices }: Field) => isUrl && choices !== undefined;
const dataUrl = (svg = "") => `data:image/svg+xml,${encodeURIComponent(svg)}`;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** The fields that have a value and take this route. */
function taking(route: Field["route"], { settings }: Design, fields: Field[]) {
  return fields.flatMap((field) => {
    const value = settings[field.name] ?? (field.isInherited ? field.initial : "");
    return value && field.route === route ? [{ ...field, value }] : [];
  });
}

/** The paths of the site's files that the code holds. */
export function assetsOf(design: Design, fields: Field[]): string[] {
  return [
    ...taking("attribute", design, fields)
      .filter(isSiteImage)
      .map(({ value }) => value),
    ...taking("markers", design, fields).map(({ value }) => batchPath(value)),
  ];
}

export function htmlFor(design: Design, fields: Field[], assets: Assets): string {
  const tag = `hud-${design.widget}`;
  const attributes = taking("attribute", design, fields).map((field) => {
    const { name, type, value } = field;
    if (isSiteImage(field)) return `${name}="${dataUrl(assets.get(value))}"`;
    return type !== "text" && value === "true" ? name : `${name}="${escaped(value)}"`;
  });
  const styles = taking("style", design, fields)
    .filter(({ name, value }) => CSS.supports(name, value))
    .map(({ name, value }) => `${name}: ${escaped(value)};`);
  if (styles.length > 0) attributes.push(`style="\n    ${styles.join("\n    ")}\n  "`);
  const opening = attributes.map((attribute) => `\n  ${attribute}`).join("") + (attributes.length > 0 ? "\n" : "");
  const content = escaped(design.settings.content ?? "");
  return `<script type="module" src="./pkg/hudlet.js"></script>\n\n<${tag}${opening}>${content}</${tag}>`;
}

/** As it would be written by hand. No text in it can end a script tag. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 2)
    .replace(/^( *)"([a-z]\w*)":/gim, "$1$2:")
    .replace(/\n {4}|\n {2}(?=\})/g, " ")
    .replaceAll("<", "\\u003c");
}

/** Text that isn't JSON can't be run, so it is left out. */
function assignment(target: string, json: string): string[] {
  try {
    return [`${target} = ${literal(JSON.parse(json))};`];
  } catch {
    return [];
  }
}

function fileLines({ markers }: MarkerFile): string[] {
  const rest = markers.length - LISTED_ROWS;
  return [
    ...(rest > 0 ? [`// Your file has ${rest.toLocaleString("en")} more. Give them in the same way.`] : []),
    `minimap.setMarkers(${literal(markers.slice(0, LISTED_ROWS))});`,
  ];
}

function sampleLines(json = "{}"): string[] {
  const columns = Object.entries(JSON.parse(json)).map(([name, column]) => `  ${name}: ${JSON.stringify(column)},`);
  return ["minimap.setMarkers({", ...columns.map((line) => line.replaceAll("<", "\\u003c")), "});"];
}

/** How to hear of an alarm or of a new setpoint. */
function listenerLines({ widget, settings: { thresholds = "", adjustable } }: Design): string[] {
  const listen = (type: string, listener: string) => [`${widget}.addEventListener("${type}", ${listener});`];
  return [
    ...(/warning|critical/.test(thresholds)
      ? listen("hud-level-change", "({ detail }) => console.log(detail.level)")
      : []),
    ...(adjustable ? listen("change", `() => console.log(${widget}.target)`) : []),
  ];
}

export function scriptFor(design: Design, fields: Field[], assets: Assets): string {
  const { widget, settings, file } = design;
  return [
    `await customElements.whenDefined("hud-${widget}");`,
    `const ${widget} = document.querySelector("hud-${widget}");`,
    ...taking("markers", design, fields).flatMap(({ value }) => sampleLines(assets.get(batchPath(value)))),
    ...(file && !settings.markers ? fileLines(file) : []),
    ...taking("property", design, fields).flatMap(({ name, value }) => assignment(`${widget}.${name}`, value)),
    ...listenerLines(design),
    "",
    "// Whenever your data changes:",
    `// ${NEXT_STEP[widget]}`,
  ].join("\n");
}
