import { find } from "./dom.js";
import { isDark, toggleTheme, watchTheme } from "./theme.js";

const toggle = find("#theme", HTMLButtonElement);
toggle.addEventListener("click", toggleTheme);
watchTheme(() => {
  toggle.ariaPressed = String(isDark());
});

// A chosen backend goes along from page to page.
const backend = new URLSearchParams(location.search).get("backend");
for (const link of backend ? document.links : []) {
  const isPage = link.origin === location.origin && !link.getAttribute("href")?.startsWith("#");
  if (isPage && backend) link.search = String(new URLSearchParams({ backend }));
}
