import { controlsOf } from "../controls.js";
import { defineElement } from "../element/element.js";
import type * as minimap from "../minimap/api.js";
import { minimapKind } from "../minimap/minimap.js";
import { pageRuntime } from "../page-runtime.js";
import type { Controls } from "../status.js";
import type { ElementClass } from "../widget/api.js";
import { fullEdition } from "./full-edition.js";

const runtime = pageRuntime(import.meta.url, fullEdition);
const controls = controlsOf(runtime);

export type HudMinimapElement = minimap.HudMinimapElement;
export const HudMinimapElement: ElementClass<HudMinimapElement> = defineElement(runtime, minimapKind);

export const configure: Controls["configure"] = controls.configure;
export const ready: Controls["ready"] = controls.ready;
export const stats: Controls["stats"] = controls.stats;
