import "../shell/code.js";
import "prismjs/components/prism-jsx.js";
import "prismjs/components/prism-rust.js";
import { find } from "../shell/dom.js";
import { connectSearch } from "./search.js";

connectSearch();

const narrow = matchMedia("(width < 54rem)");
const foldContents = () => {
  find("#contents", HTMLDetailsElement).open = !narrow.matches;
};
narrow.addEventListener("change", foldContents);
foldContents();

for (const frame of document.querySelectorAll("iframe")) {
  const fit = () => {
    const body = frame.contentDocument?.body;
    if (!body) return;
    new ResizeObserver(() => {
      // A change of height while sizes are being reported would be an error.
      requestAnimationFrame(() => frame.style.setProperty("--height", `${body.offsetHeight}px`));
    }).observe(body);
  };
  frame.addEventListener("load", fit);
  fit();
}
