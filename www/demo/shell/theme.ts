const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

function toggleTheme(): void {
  const wantsDark = !isDark();
  // Choosing what the system has goes back to following it.
  root.dataset.theme = wantsDark === system.matches ? "" : wantsDark ? "dark" : "light";
  try {
    localStorage.setItem("hudlet-theme", root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

/** Makes a button switch the theme. It is pressed while the theme is dark. */
export function connectThemeButton(button: HTMLButtonElement): void {
  const show = () => {
    button.ariaPressed = String(isDark());
  };
  button.addEventListener("click", () => {
    toggleTheme();
    show();
  });
  system.addEventListener("change", show);
  show();
}
