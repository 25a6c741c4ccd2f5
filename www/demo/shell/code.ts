// Importing this colours the page's code, and makes each listing's Copy button work.

import Prism from "prismjs";
import "prismjs/components/prism-bash.js";
import { find } from "./dom.js";

export function showCode(code: HTMLElement, text: string): void {
  code.textContent = text;
  Prism.highlightElement(code);
}

export function copyOnClick(button: HTMLButtonElement, text: () => string): void {
  const name = button.textContent;
  button.ariaLive = "polite";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser refused";
    }
    setTimeout(() => {
      button.textContent = name;
    }, 1600);
  });
}

for (const listing of document.querySelectorAll(".listing")) {
  const code = find("code", HTMLElement, listing);
  copyOnClick(find("button", HTMLButtonElement, listing), () => code.textContent);
}
