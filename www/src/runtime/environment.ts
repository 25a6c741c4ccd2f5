// What the user's screen and settings ask of every widget.

export const preferences = { reducedMotion: false, forcedColors: false };

interface Listener {
  /** The pixel ratio or a preference changed. */
  changed(): void;
  hidden(): void;
  printing(isPrinting: boolean): void;
}

export function watchEnvironment({ changed, hidden, printing }: Listener): void {
  const watch = (name: keyof typeof preferences, query: string) => {
    const media = matchMedia(query);
    preferences[name] = media.matches;
    media.addEventListener("change", () => {
      preferences[name] = media.matches;
      changed();
    });
  };
  watch("reducedMotion", "(prefers-reduced-motion: reduce)");
  watch("forcedColors", "(forced-colors: active)");

  const watchRatio = () => {
    const onChange = () => {
      watchRatio();
      changed();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  };
  watchRatio();

  document.addEventListener("visibilitychange", hidden);
  addEventListener("beforeprint", () => printing(true));
  addEventListener("afterprint", () => printing(false));
}
