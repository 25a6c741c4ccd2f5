// A canvas that lies over something, such as a game, ignores the pointer except over an interactive widget.
// What is below gets the browser's own events, and the canvas's listeners get copies that don't bubble.

import { canResolveCss, viewOf } from "../runtime/realm.js";
import { isInside } from "../stage/membership.js";

const FOLLOWERS = "pointerup pointercancel mousedown mousemove mouseup click dblclick contextmenu wheel".split(" ");

function copyTo(target: Element | null, event: MouseEvent, bubbles: boolean, type = event.type): void {
  const fields = new Proxy(event, { get: (_, name) => (name === "bubbles" ? bubbles : Reflect.get(event, name)) });
  const copy = new (event.constructor as typeof MouseEvent)(type, fields);
  if (target?.dispatchEvent(copy) === false && type !== "wheel") event.preventDefault();
}

export class PassThrough {
  /** Whether a widget has been interactive. Until then there is no listener that could delay a scroll. */
  takesTouches = false;
  #canvas: HTMLCanvasElement;
  #isInteractiveAt: (x: number, y: number) => boolean;
  #listening: AbortController | undefined;
  /** Sets `pointer-events`, and leaves the `style` attribute to the page. There is none while nothing is below. */
  #override: Animation | undefined;
  #isCatching = false;
  /** Whether the page has itself turned the canvas's events off. */
  #isDeaf = false;
  #isOver = false;
  #ownsTouch = false;

  constructor(canvas: HTMLCanvasElement, isInteractiveAt: (x: number, y: number) => boolean) {
    [this.#canvas, this.#isInteractiveAt] = [canvas, isInteractiveAt];
  }

  /** This reads layout. Calling it again is harmless. */
  start(): void {
    if (!canResolveCss()) return;
    const { x, y, width, height } = this.#canvas.getBoundingClientRect();
    this.#lookBelow(x + width / 2, y + height / 2);
    this.#listening?.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const listen = <Kind extends Event>(types: string[], listener: (event: Kind) => void) => {
      for (const type of types) {
        const options = { signal, capture: true, passive: /wheel|touchmove/.test(type) };
        viewOf(this.#canvas).addEventListener(type, (event) => event.isTrusted && listener(event as Kind), options);
      }
    };
    listen<PointerEvent>(["pointerdown", "pointermove"], (event) => this.#route(event));
    listen<MouseEvent>(FOLLOWERS, (event) => this.#echo(event));
    // Touch events go to the element where the touch began, which is the one below the canvas.
    listen(this.takesTouches ? ["touchstart", "touchmove", "touchend"] : [], (event) => {
      if (!this.#ownsTouch) return;
      event.stopPropagation();
      if (event.type === "touchstart") event.preventDefault();
    });
  }

  stop(): void {
    this.#listening?.abort();
    this.#override?.cancel();
    this.#override = undefined;
    this.#isCatching = this.#isOver = false;
  }

  get #root(): Document {
    return this.#canvas.getRootNode() as Document;
  }

  #lookBelow(x: number, y: number): void {
    if (this.#override) return;
    const [canvas, pile] = [this.#canvas, this.#root.elementsFromPoint(x, y)];
    const below = pile.includes(canvas) && pile[pile.indexOf(canvas) + 1];
    this.#isDeaf = getComputedStyle(canvas).pointerEvents === "none";
    if (this.#isDeaf || (below && !isInside(canvas, below)))
      this.#override = canvas.animate({ pointerEvents: ["none", "none"] }, { fill: "both" });
  }

  #catch(isCatching: boolean): void {
    if (isCatching === this.#isCatching) return;
    this.#isCatching = isCatching;
    const value = isCatching ? "auto" : "none";
    (this.#override?.effect as KeyframeEffect | undefined)?.setKeyframes({ pointerEvents: [value, value] });
  }

  #route(event: PointerEvent): void {
    const [canvas, { clientX, clientY, pointerId }] = [this.#canvas, event];
    const [isHit, isPress] = [event.composedPath()[0] === canvas, event.type === "pointerdown"];
    if (isHit) this.#lookBelow(clientX, clientY);
    // A drag stays with what it began on.
    const isDrag = !isPress && event.buttons !== 0;
    if (!this.#override || (isHit && isDrag)) return;

    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    const isWithin = Math.min(across, down) >= 0 && Math.max(across, down) < 1;
    const wasOver = this.#isOver;
    // Only the browser knows whether a menu or a dialog is in the way.
    this.#catch(isWithin);
    this.#isOver =
      isWithin && !this.#root.pointerLockElement && this.#root.elementFromPoint(clientX, clientY) === canvas;
    const { paddingLeft, paddingTop } = getComputedStyle(canvas);
    const x = across * canvas.offsetWidth - canvas.clientLeft - Number.parseFloat(paddingLeft);
    const y = down * canvas.offsetHeight - canvas.clientTop - Number.parseFloat(paddingTop);
    const isWanted = this.#isOver && !isDrag && this.#isInteractiveAt(x, y);
    this.#catch(isWanted && event.pointerType !== "touch");
    if (isPress) this.#ownsTouch = isWanted && !isHit;

    // This event reached the wrong element, because a touch has no hover before it, or a mouse has only just crossed a widget's
    // edge.
    if (isHit !== isWanted) {
      const target = isWanted ? canvas : this.#root.elementFromPoint(clientX, clientY);
      event.stopPropagation();
      if (isPress) {
        event.preventDefault();
        target?.setPointerCapture(pointerId);
      }
      copyTo(target, event, true);
    }
    if (wasOver && !this.#isOver) copyTo(canvas, event, false, "pointerleave");
    else if (!isWanted && this.#isOver && !this.#isDeaf) copyTo(canvas, event, false);
  }

  #echo(event: MouseEvent): void {
    // A key may click too, and then has no pointer.
    const isFromKey = event.type === "click" && event.detail === 0;
    if (this.#isOver && !this.#isDeaf && !isFromKey && event.composedPath()[0] !== this.#canvas)
      copyTo(this.#canvas, event, false);
  }
}
