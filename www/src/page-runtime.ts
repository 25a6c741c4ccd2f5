// The page's one runtime. Only the entry points import it: everything else is given it.

import { browserPage } from "./runtime/browser-page.js";
import { Runtime } from "./runtime/runtime.js";

export const runtime = new Runtime(browserPage());
