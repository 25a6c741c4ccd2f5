import { controlsOf } from "../controls.js";
import { pageRuntime } from "../page-runtime.js";
import type * as stage from "../stage/api.js";
import { defineStage } from "../stage/element.js";
import type { Controls } from "../status.js";
import type { ElementClass } from "../widget/api.js";
import { leanEdition } from "./lean-edition.js";

const runtime = pageRuntime(import.meta.url, leanEdition);
const controls = controlsOf(runtime);

export type HudStageElement = stage.HudStageElement;
export const HudStageElement: ElementClass<HudStageElement> = defineStage(runtime);

export const configure: Controls["configure"] = controls.configure;
export const ready: Controls["ready"] = controls.ready;
export const stats: Controls["stats"] = controls.stats;
