// The code that makes a design.

import type { Field, WidgetName } from "./fields.js";
import type { Design } from "./link.js";

const NEXT_STEP: Record<WidgetName, string> = {
  ring: "ring.setProgress(0.9);",
  counter: "counter.setAmount(98765);",
  minimap: 'minimap.pushMarkers([{ id: "van-7", x: -97, y: 38 }]);',
};

export const batchUrl = (sample: string) => `data/${sample}-batch.json`;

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
  const attributes = taking("attribute", design, fields).map(({ name, type, value }) =>
    type === "flag" ? name : `${name}="${escaped(value)}"`,
  );
  const styles = taking("style", design, fields).map(({ name, value }) => `${name}: ${escaped(value)};`);
  if (styles.length > 0) attributes.push(`style="\n    ${styles.join("\n    ")}\n  "`);
  const opening = attributes.map((attribute) => `\n  ${attribute}`).join("") + (attributes.length > 0 ? "\n" : "");
  const content = escaped(design.settings.content ?? "");
  return `<script type="module" src="pkg/hudlet.js"></script>\n\n<${tag}${opening}>${content}</${tag}>`;
}

/** JSON as it would be written by hand. Text that isn't JSON can't be run, so it is left out. */
function literal(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), null, 2)
      .replace(/^( *)"([a-z]\w*)":/gim, "$1$2:")
      .replace(/\n {4}|\n {2}(?=\})/g, " ");
  } catch {
    return "null";
  }
}

export function scriptFor(design: Design, fields: Field[]): string {
  const { widget } = design;
  return [
    `await customElements.whenDefined("hud-${widget}");`,
    `const ${widget} = document.querySelector("hud-${widget}");`,
    ...taking("property", design, fields).map(({ name, value }) => `${widget}.${name} = ${literal(value)};`),
    ...taking("markers", design, fields).map(
      ({ value }) => `const response = await fetch("${batchUrl(value)}");\nminimap.setMarkers(await response.json());`,
    ),
    "",
    "// Whenever your data changes:",
    NEXT_STEP[widget],
  ].join("\n");
}
