import { find } from "./dom.js";
import { connectThemeButton } from "./theme.js";

connectThemeButton(find("#theme", HTMLButtonElement));
