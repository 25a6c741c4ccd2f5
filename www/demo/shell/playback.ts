/** Whether a page's demonstrations move. A button switches it, and under reduced motion it starts off. */
export class Playback {
  #button: HTMLButtonElement;
  #isPlaying = false;

  constructor(button: HTMLButtonElement) {
    this.#button = button;
    button.addEventListener("click", () => {
      this.isPlaying = !this.isPlaying;
    });
    this.isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  set isPlaying(isPlaying: boolean) {
    this.#isPlaying = isPlaying;
    this.#button.textContent = isPlaying ? "Pause" : "Play";
    this.#button.classList.toggle("paused", !isPlaying);
    this.#button.dispatchEvent(new Event("change"));
  }

  /** Ticks on a timer, while playing and while the element is in view. */
  every(milliseconds: number, element: Element, tick: () => void): void {
    let isInView = false;
    new IntersectionObserver((entries) => {
      isInView = entries.at(-1)?.isIntersecting ?? false;
    }).observe(element);
    setInterval(() => this.#isPlaying && isInView && !document.hidden && tick(), milliseconds);
  }

  /** Calls back in each frame while playing, with the milliseconds since the frame before. */
  everyFrame(draw: (elapsed: number) => void): void {
    let request = 0;
    const frame = (before?: number) => (now: number) => {
      request = requestAnimationFrame(frame(now));
      if (before !== undefined) draw(now - before);
    };
    // Time spent paused or hidden isn't a frame's.
    const restart = () => {
      cancelAnimationFrame(request);
      if (this.#isPlaying) request = requestAnimationFrame(frame());
    };
    this.#button.addEventListener("change", restart);
    document.addEventListener("visibilitychange", restart);
    restart();
  }
}
