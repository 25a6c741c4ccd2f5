import { ready } from "hudlet";
import { isGpu, whyNoGpu } from "../shell/backend.js";
import { copyOnClick } from "../shell/code.js";
import { find } from "../shell/dom.js";
import { reason } from "../shell/errors.js";
import { orReport } from "../shell/notice.js";
import { changed, type Design, type Settings } from "./design.js";
import { download } from "./download.js";
import { isWidget, loadFields, type WidgetName } from "./fields.js";
import { showChooser } from "./files/chooser.js";
import { acceptFiles } from "./files/drop.js";
import { framed } from "./files/framing.js";
import { placeRows } from "./files/place.js";
import type { Mapping, Table } from "./files/table.js";
import { cancelSave, push, save, saved } from "./journal.js";
import { readLink, writeLink } from "./link.js";
import { showListings, wholeCode } from "./listings.js";
import { buildControls, showControls } from "./panel.js";
import { buildPresets, OWN_DESIGN, showPresets } from "./preset-bar.js";
import { presetsOf } from "./presets.js";
import { Preview } from "./preview.js";
import { isGauge, newValue } from "./variation.js";

const fieldsOf = await orReport(loadFields());
const message = find("#message", HTMLElement);
const changeButton = find("#change", HTMLButtonElement);
/** For each widget, the design that it last showed, and the last that was the visitor's own work. */
const [lastShown, ownDesigns] = [new Map<WidgetName, Design>(), new Map<WidgetName, Design>()];
let design: Design;
let preview: Preview;
/** Why a link or a file was refused. It stays until the next edit. */
let refusal = "";
/** What became of the other files in the last drop. It stays until the next edit or design. */
let unopened = "";

const spelled = (settings: Settings) => JSON.stringify(Object.entries(settings).sort());
const presetOf = ({ widget, settings, file, preset }: Design) =>
  preset ?? presetsOf(widget).find(([, each]) => !file && spelled(each) === spelled(settings))?.[0];
const link = () => writeLink({ ...design, settings: preview.applied });

function hint({ widget, settings, file, lostFile }: Design): string {
  if (lostFile && !settings.markers) return `${lostFile} wasn't kept when the page reloaded. Open it again.`;
  if (widget !== "minimap") {
    const level = "level" in preview.element && preview.element.level;
    if (level) return `Its level is “${level}”, so the element matches :state(${level}).`;
    return settings.adjustable ? "Drag the setpoint, or move it with the arrow keys." : "";
  }
  if (!file || settings.markers) return "Open or drop a CSV or GeoJSON file. Nothing is uploaded.";
  const note = file.mapping === file.table.mapping ? file.table.note : undefined;
  return `${file.name}: ${file.summary} ${note ?? ""} It was read as ${file.table.encoding}. A link won't hold the markers.`;
}

function showMessage(): void {
  const problems = [refusal, ...preview.problems.values()].filter(Boolean);
  message.textContent = `${problems.join(" · ") || hint(design)}${unopened}`;
  message.classList.toggle("problem", problems.length > 0);
}

/** Brings the controls, the code and the address up to the preview. */
function showState(): void {
  const { applied, problems } = preview;
  const [fields, preset] = [fieldsOf(design.widget), presetOf(design)];
  lastShown.set(design.widget, design);
  if (!preset) ownDesigns.set(design.widget, design);
  showControls({ settings: design.settings, applied, problems });
  showListings({ ...design, settings: applied }, fields).catch((error) => refuse(reason(error)));
  showMessage();
  changeButton.disabled = design.widget === "minimap" && !design.settings.markers;
  showPresets(preset ?? OWN_DESIGN, ownDesigns.has(design.widget));
  save(design, link());
}

function makePreview(): void {
  preview = new Preview(design, fieldsOf(design.widget), {
    faulted: showState,
    alarmed: showMessage,
    moved(changes) {
      design = { ...design, settings: changed(design.settings, changes), preset: presetOf(design) };
      showState();
    },
  });
}

/** `preset` is the preset that the design remains. With none, it becomes the visitor's own. */
function edit(changes: Settings, preset?: string): void {
  if (refusal) showColumns();
  [refusal, unopened] = ["", ""];
  design = { ...design, settings: changed(design.settings, changes), preset };
  // A widget reports each fault once, so only a new one can say which still apply.
  if (preview.problems.size > 0) makePreview();
  else preview.show(design);
  showState();
  // By then a bad reading has been reported, and has made way for the one before.
  if (!("content" in changes)) setTimeout(updatePercentage);
}

function updatePercentage(): void {
  const { element } = preview;
  if (!isGauge(element) || !/^-?\d+%$/.test(design.settings.content ?? "")) return;
  const content = `${Math.round((element.progress ?? 0) * 100)}%`;
  design = { ...design, settings: { ...design.settings, content } };
  preview.show(design);
  showState();
}

function buildPanels(widget: WidgetName): void {
  find(`[name=widget][value=${widget}]`, HTMLInputElement).checked = true;
  find("#open", HTMLButtonElement).hidden = widget !== "minimap";
  find("#svg", HTMLButtonElement).hidden = widget === "minimap";
  changeButton.textContent = widget === "minimap" ? "Move markers" : "New value";
  const presets = new Map(presetsOf(widget));
  buildPresets([...presets.keys()], (name) => {
    const settings = presets.get(name);
    go(settings ? { widget, settings } : (ownDesigns.get(widget) ?? design));
  });
  buildControls(fieldsOf(widget), widget === "ring" || widget === "bar", edit);
}

const firstPreset = (widget: WidgetName): Design => ({ widget, settings: presetsOf(widget)[0]?.[1] ?? {} });

/** Starts afresh with a new element, so that nothing is left of the design before. */
function open(next: Design): void {
  if (next.widget !== design?.widget) buildPanels(next.widget);
  [design, refusal, unopened] = [next, "", ""];
  makePreview();
  showColumns();
  showState();
}

/** Opens a design as a step that Back undoes. */
function go(next: Design): void {
  push(next, writeLink(next));
  open(next);
}

function openEntry(): void {
  const { widget, settings, problem } = readLink(location.hash, fieldsOf);
  open(saved() ?? (settings ? { widget, settings: changed({}, settings) } : firstPreset(widget)));
  if (!problem || saved()) return;
  refuse(problem);
  // The link stays as it came until something is changed.
  cancelSave();
}

function refuse(problem: string): void {
  refusal = problem;
  showMessage();
}

function showColumns(file: { name: string; table: Table; mapping: Mapping } | undefined = design.file): void {
  showChooser(file, (mapping) => file && showTable(file.name, file.table, mapping));
}

/** A table that is refused leaves the design as it was, and shows its columns so that others can be tried. */
function showTable(name: string, table: Table, mapping: Mapping): void {
  try {
    const file = { name, table, mapping, ...placeRows(table, mapping) };
    go({ widget: "minimap", settings: framed(lastShown.get("minimap")?.settings, file), file });
  } catch (error) {
    refuse(`${name} wasn't loaded: ${reason(error)} (read as ${table.encoding})`);
    showColumns({ name, table, mapping });
  }
}

async function openFile(file: File, others: File[]): Promise<void> {
  try {
    const [{ readTable }, { backend }] = await Promise.all([import("./files/read.js"), ready()]);
    if (!isGpu(backend)) throw new Error(await whyNoGpu());
    const table = await readTable(file);
    showTable(file.name, table, table.mapping);
  } catch (error) {
    refuse(`${file.name} wasn't loaded: ${reason(error)}`);
    showColumns();
  }
  const more = others.length > 1 ? ` and ${others.length - 1} more were` : " was";
  unopened = others[0] ? ` · Only one file is opened at a time, so ${others[0].name}${more} left out.` : "";
  showMessage();
}

find("#widgets", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && isWidget(target.value))
    go(lastShown.get(target.value) ?? firstPreset(target.value));
});
changeButton.addEventListener("click", () =>
  design.widget === "minimap" ? preview.moveMarkers() : edit(newValue(preview.element), presetOf(design)),
);
copyOnClick(find("#share", HTMLButtonElement), () => new URL(link(), location.href).href);
copyOnClick(find("#copy", HTMLButtonElement), wholeCode);
for (const format of ["svg", "png"] as const) {
  find(`#${format}`, HTMLButtonElement).addEventListener("click", () =>
    download(preview.element, format).catch((error) => refuse(`The picture wasn't saved: ${reason(error)}`)),
  );
}
acceptFiles(openFile);
// The link that skips to the content changes the fragment too.
addEventListener("popstate", () => (location.hash === "#main" ? showState() : openEntry()));
openEntry();
