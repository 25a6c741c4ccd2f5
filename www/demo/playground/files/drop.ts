import { find } from "../../shell/dom.js";

/** Calls back with the files that are dropped anywhere on the page, or the one that is chosen with the button. */
export function acceptFiles(open: (first: File, others: File[]) => void): void {
  const take = (files: FileList | null) => {
    const [first, ...others] = Array.from(files ?? []);
    if (first) open(first, others);
  };
  const input = find("#file", HTMLInputElement);
  find("#open", HTMLButtonElement).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    take(input.files);
    // Or the same file, once mended, couldn't be chosen again.
    input.value = "";
  });

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    });
  }
}
