import { controlsOf } from "../controls.js";
import type * as counter from "../counter/api.js";
import { counterKind } from "../counter/counter.js";
import { defineElement } from "../element/element.js";
import { pageRuntime } from "../page-runtime.js";
import type { Controls } from "../status.js";
import type { ElementClass } from "../widget/api.js";
import { leanEdition } from "./lean-edition.js";

const runtime = pageRuntime(import.meta.url, leanEdition);
const controls = controlsOf(runtime);

export type HudCounterElement = counter.HudCounterElement;
export const HudCounterElement: ElementClass<HudCounterElement> = defineElement(runtime, counterKind);

export const configure: Controls["configure"] = controls.configure;
export const ready: Controls["ready"] = controls.ready;
export const stats: Controls["stats"] = controls.stats;
