// The code that makes a design. Its URLs are whole, so that it draws the same wherever it is pasted.

import { siteUrl } from "../shell/data.js";
import type { Design, MarkerFile } from "./design.js";
import type { Field, WidgetName } from "./fields.js";

const NEXT_STEP: Record<WidgetName, string> = {
  ring: "ring.setProgress(0.9);",
  bar: "bar.setProgress(0.9);",
  counter: "counter.setAmount(98765);",
  minimap: 'minimap.pushMarkers([{ id: "van-7", x: -97, y: 38 }]);',
};
/** A listing of more rows than this would slow every edit. */
const LISTED_ROWS = 200;

export const batchUrl = (sample: string) => siteUrl(`data/${sample}-batch.json`);

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** The fields that have a value and take this route. */
function taking(route: Field["route"], { settings }: Design, fields: Field[]) {
  return fields.flatMap((field) => {
    const value = settings[field.name];
    return value && field.route === route ? [{ ...field, value }] : [];
  });
}

export function htmlFor(design: Design, fields: Field[]): string {
  const tag = `hud-${design.widget}`;
  const attributes = taking("attribute", design, fields).map(({ name, type, isUrl, choices, value }) =>
    type !== "text" && value === "true" ? name : `${name}="${escaped(isUrl && choices ? siteUrl(value) : value)}"`,
  );
  const styles = taking("style", design, fields)
    .filter(({ name, value }) => CSS.supports(name, value))
    .map(({ name, value }) => `${name}: ${escaped(value)};`);
  if (styles.length > 0) attributes.push(`style="\n    ${styles.join("\n    ")}\n  "`);
  const opening = attributes.map((attribute) => `\n  ${attribute}`).join("") + (attributes.length > 0 ? "\n" : "");
  const content = escaped(design.settings.content ?? "");
  return `<script type="module" src="${siteUrl("pkg/hudlet.js")}"></script>\n\n<${tag}${opening}>${content}</${tag}>`;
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

export function scriptFor(design: Design, fields: Field[]): string {
  const { widget, settings, file } = design;
  return [
    `await customElements.whenDefined("hud-${widget}");`,
    `const ${widget} = document.querySelector("hud-${widget}");`,
    ...taking("markers", design, fields).map(
      ({ value }) => `const response = await fetch("${batchUrl(value)}");\nminimap.setMarkers(await response.json());`,
    ),
    ...(file && !settings.markers ? fileLines(file) : []),
    ...taking("property", design, fields).flatMap(({ name, value }) => assignment(`${widget}.${name}`, value)),
    "",
    "// Whenever your data changes:",
    `// ${NEXT_STEP[widget]}`,
  ].join("\n");
}
