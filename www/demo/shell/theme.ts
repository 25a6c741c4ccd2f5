const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

export function isDark(): boolean {
  return root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
}

/** Calls back now, and whenever the theme changes. */
export function watchTheme(paint: () => void): void {
  system.addEventListener("change", paint);
  new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme"] });
  paint();
}

export function toggleTheme(): void {
  const wantsDark = !isDark();
  // Choosing what the system has goes back to following it.
  root.dataset.theme = wantsDark === system.matches ? "" : wantsDark ? "dark" : "light";
  try {
    localStorage.setItem("hudlet-theme", root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}
