import { find } from "../../shell/dom.js";

/** Calls back with a file that is dropped anywhere on the page, or chosen with the button. */
export function acceptFiles(open: (file: File) => void): void {
  const input = find("#file", HTMLInputElement);
  find("#open", HTMLButtonElement).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.[0]) open(input.files[0]);
    // Or the same file, once mended, couldn't be chosen again.
    input.value = "";
  });

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
    });
  }
}
