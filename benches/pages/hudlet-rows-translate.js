import { byTranslate, inRows } from "../dom.js";
import start from "./hudlet-ring-stage.js";

export default (work) => start(work, "hud-stage", inRows(work.side, byTranslate));
