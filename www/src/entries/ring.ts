import { controlsOf } from "../controls.js";
import { defineElement } from "../element/element.js";
import { pageRuntime } from "../page-runtime.js";
import type * as ring from "../ring/api.js";
import { ringKind } from "../ring/ring.js";
import type { Controls } from "../status.js";
import type { ElementClass } from "../widget/api.js";
import { leanEdition } from "./lean-edition.js";

const runtime = pageRuntime(import.meta.url, leanEdition);
const controls = controlsOf(runtime);

export type HudRingElement = ring.HudRingElement;
export const HudRingElement: ElementClass<HudRingElement> = defineElement(runtime, ringKind);

export const configure: Controls["configure"] = controls.configure;
export const ready: Controls["ready"] = controls.ready;
export const stats: Controls["stats"] = controls.stats;
