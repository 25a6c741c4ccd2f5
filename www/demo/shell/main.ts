import { find } from "./dom.js";
import { connectThemeButton } from "./theme.js";

connectThemeButton(find("#theme", HTMLButtonElement));

// A chosen backend goes along from page to page.
const backend = new URLSearchParams(location.search).get("backend");
if (backend) {
  for (const link of document.links) {
    const isPage = link.origin === location.origin && !link.getAttribute("href")?.startsWith("#");
    if (isPage) link.search = String(new URLSearchParams({ backend }));
  }
}
