import { byTranslate, inRows } from "../dom.js";
import start from "./svg-rings.js";

export default (work) => start(work, inRows(work.side, byTranslate));
