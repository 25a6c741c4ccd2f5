import { HudRingElement, ready } from "hudlet";
import "../shell/backend.js";
import { copyOnClick, showCode } from "../shell/code.js";
import { create, find } from "../shell/dom.js";
import { reason } from "../shell/errors.js";
import { type Control, createControl } from "./controls.js";
import { acceptFiles } from "./drop.js";
import { type Field, isWidget, loadFields, type WidgetName } from "./fields.js";
import { type Design, readLink, type Settings, writeLink } from "./link.js";
import { PRESETS, WORLD } from "./presets.js";
import { Preview } from "./preview.js";
import { htmlFor, scriptFor } from "./snippets.js";

const GROUPS: Record<string, (field: Field) => boolean> = {
  Markers: ({ route }) => route === "markers",
  Attributes: ({ route }) => route === "attribute",
  Content: ({ route }) => route === "content",
  CSS: ({ route }) => route === "style",
  "Properties, as JSON": ({ route }) => route === "property",
};
/** These all set what a widget reads, so the last one to be changed stands. */
const READINGS = ["value", "progress", "text"];
/** Safari refuses a page that rewrites its address as fast as a slider moves. */
const SAVE_MILLISECONDS = 250;
/** Closer in than this, the world map is too coarse to be of use. */
const WORLD_ZOOM = 8;

const fieldsOf = await loadFields();
const message = find("#message", HTMLElement);
const changeButton = find("#change", HTMLButtonElement);
let design: Design;
let preview: Preview;
let controls: Control[] = [];
let saveTimer = 0;

function say(text: string, isProblem = false): void {
  message.textContent = text;
  message.classList.toggle("problem", isProblem);
}

function showHint(): void {
  say(design.widget === "minimap" ? "Or drop CSV or GeoJSON. Nothing is uploaded." : "");
}

/** Shows new settings in the preview, the controls, the code and the address. Empty ones are dropped. */
function update(settings: Settings): void {
  const fields = fieldsOf(design.widget);
  design = { ...design, settings: Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== "")) };
  preview.show(design.settings, fields);
  for (const control of controls) control.show(design.settings);
  showCode(find("#html", HTMLElement), htmlFor(design, fields));
  showCode(find("#js", HTMLElement), scriptFor(design, fields));
  changeButton.disabled = design.widget === "minimap" && !design.settings.markers;
  const spelled = (each: Settings) => JSON.stringify(Object.entries(each).sort());
  for (const button of document.querySelectorAll<HTMLElement>("#presets button")) {
    button.ariaPressed = String(spelled(PRESETS[design.widget][button.textContent] ?? {}) === spelled(design.settings));
  }
  clearTimeout(saveTimer);
  const { hash } = location;
  saveTimer = window.setTimeout(() => {
    // Another link may have been opened meanwhile.
    if (location.hash === hash) history.replaceState(null, "", writeLink(design));
  }, SAVE_MILLISECONDS);
}

function edit(changes: Settings): void {
  showHint();
  const replaced = READINGS.some((name) => name in changes) ? READINGS.filter((name) => !(name in changes)) : [];
  update({ ...design.settings, ...Object.fromEntries(replaced.map((name) => [name, ""])), ...changes });

  const { element } = preview;
  if (element instanceof HudRingElement && !("content" in changes) && /^-?\d+%$/.test(design.settings.content ?? "")) {
    update({ ...design.settings, content: `${Math.round((element.progress ?? 0) * 100)}%` });
  }
}

function buildPanels(widget: WidgetName): void {
  find(`[name=widget][value=${widget}]`, HTMLInputElement).checked = true;
  find("#open", HTMLButtonElement).hidden = widget !== "minimap";
  changeButton.textContent = widget === "minimap" ? "Move markers" : "New value";
  const presets = Object.entries(PRESETS[widget]).map(([name, settings]) =>
    create("button", { type: "button", onclick: () => open(widget, settings) }, name),
  );
  find("#presets", HTMLElement).replaceChildren(...presets);

  controls = [];
  const groups = Object.entries(GROUPS).flatMap(([title, holds]) => {
    const made = fieldsOf(widget)
      .filter(holds)
      .map((field) => createControl(field, widget === "ring", (value) => edit({ [field.name]: value })));
    controls.push(...made);
    return made.length > 0 ? [create("div", {}, create("h2", {}, title), ...made.map(({ row }) => row))] : [];
  });
  find("#options", HTMLElement).replaceChildren(...groups);
  find("#options", HTMLElement).scrollTop = 0;
}

/** Starts afresh with a new element, so that nothing is left of the design before. */
function open(widget: WidgetName, settings = Object.values(PRESETS[widget])[0] ?? {}): void {
  if (widget !== design?.widget) buildPanels(widget);
  design = { widget, settings };
  preview = new Preview(widget, (problem) => say(problem, true));
  showHint();
  update(settings);
  find("#preview", HTMLElement).replaceChildren(preview.element);
}

function openLink(): void {
  const { widget, settings, problem } = readLink(location.hash, fieldsOf);
  open(widget, settings);
  if (!problem) return;
  say(problem, true);
  // The link stays as it came until something is changed.
  clearTimeout(saveTimer);
}

async function openFile(file: File): Promise<void> {
  try {
    const [{ readMarkerFile }, { backend }] = await Promise.all([import("./marker-file.js"), ready()]);
    if (backend === "none") throw new Error("this browser gave no GPU to draw it with");
    const { batch, isGeo, skipped } = await readMarkerFile(file);
    if (design.widget !== "minimap") open("minimap", { interactive: "true", width: "640px", "aspect-ratio": "16 / 9" });
    const map = preview.showFile(batch);
    if (!map) return;
    const noWorld = { bounds: "", background: "" };
    edit({ markers: "", view: "", glide: "", label: file.name, ...(isGeo ? WORLD : { ...noWorld, geo: "" }) });
    if (!design.settings["--hud-color"]) edit({ "--hud-color": "#2f9bff" });
    map.fit();
    if (isGeo && (map.view?.zoom ?? 0) > WORLD_ZOOM) {
      edit(noWorld);
      map.fit();
    }
    const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
    const rest = skipped > 0 ? `, and ${counted(skipped, "row")} without coordinates` : "";
    say(`${file.name}: ${counted(map.markerCount, "marker")}${rest}. A link won't hold them.`);
  } catch (error) {
    say(`${file.name} wasn't loaded: ${reason(error)}`, true);
  }
}

find("#widgets", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && isWidget(target.value)) open(target.value);
});
changeButton.addEventListener("click", () => edit(preview.vary()));
copyOnClick(find("#share", HTMLButtonElement), () => new URL(writeLink(design), location.href).href);
acceptFiles(openFile);
// The link that skips to the content changes the fragment too.
addEventListener("hashchange", () => (location.hash === "#main" ? update(design.settings) : openLink()));
openLink();
