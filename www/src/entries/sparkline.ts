import { controlsOf } from "../controls.js";
import { defineElement } from "../element/element.js";
import { pageRuntime } from "../page-runtime.js";
import type * as sparkline from "../sparkline/api.js";
import { sparklineKind } from "../sparkline/sparkline.js";
import type { Controls } from "../status.js";
import type { ElementClass } from "../widget/api.js";
import { leanEdition } from "./lean-edition.js";

const runtime = pageRuntime(import.meta.url, leanEdition);
const controls = controlsOf(runtime);

export type HudSparklineElement = sparkline.HudSparklineElement;
export const HudSparklineElement: ElementClass<HudSparklineElement> = defineElement(runtime, sparklineKind);

export const configure: Controls["configure"] = controls.configure;
export const ready: Controls["ready"] = controls.ready;
export const stats: Controls["stats"] = controls.stats;
