import { canReadBack } from "../runtime/read-back.js";
import type { Runtime } from "../runtime/runtime.js";

/** Whether elements are painted as SVG on the screen. A browser that won't read canvases back can give the GPU no text. */
export const prefersSvg = ({ connection }: Runtime): boolean => connection.backend === "svg" || !canReadBack();
