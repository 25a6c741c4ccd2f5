import { find } from "../shell/dom.js";
import type { Ability, Steering } from "./world.js";

// By position, so that WASD is the same four keys on any layout.
const DIRECTIONS: Record<string, Partial<Steering>> = {
  ArrowUp: { thrust: 1 },
  KeyW: { thrust: 1 },
  ArrowDown: { thrust: -0.5 },
  KeyS: { thrust: -0.5 },
  ArrowLeft: { turn: -1 },
  KeyA: { turn: -1 },
  ArrowRight: { turn: 1 },
  KeyD: { turn: 1 },
};
const ABILITY_KEYS: Record<string, Ability> = { Space: "boost", KeyE: "pulse" };

const clamped = (value: number) => Math.max(-1, Math.min(1, value));

/** Listens to keys, a held pointer and the abilities' buttons. It gives the function that reads the steering. */
export function listen(game: HTMLElement, takeOver: () => void, use: (ability: Ability) => void): () => Steering {
  const held = new Map<string | number, Partial<Steering>>();
  let isInView = true;
  new IntersectionObserver(
    (entries) => {
      isInView = (entries.at(-1)?.intersectionRatio ?? 0) >= 0.5;
    },
    { threshold: 0.5 },
  ).observe(game);

  // Space presses a button that the keyboard went to, but not one that a click left the focus on.
  let wasClicked = false;
  addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") wasClicked = false;
    const [direction, ability] = [DIRECTIONS[event.code], ABILITY_KEYS[event.code]];
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || !isInView;
    const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement && !wasClicked;
    if (!(direction || ability) || isBrowsers || pressesButton) return;
    event.preventDefault();
    takeOver();
    if (direction) held.set(event.code, direction);
    if (ability) use(ability);
  });
  addEventListener("keyup", (event) => {
    held.delete(event.code);
    // Firefox presses a button as Space comes up.
    if (event.code === "Space" && wasClicked) event.preventDefault();
  });
  addEventListener("blur", () => held.clear());

  const surface = find("#hud", HTMLCanvasElement, game);
  const aim = ({ pointerId, offsetX }: PointerEvent) =>
    held.set(pointerId, { thrust: 1, turn: clamped((offsetX / surface.clientWidth - 0.5) * 3) });
  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    takeOver();
    aim(event);
  });
  surface.addEventListener("pointermove", (event) => held.has(event.pointerId) && aim(event));
  surface.addEventListener("lostpointercapture", ({ pointerId }) => held.delete(pointerId));

  for (const ability of Object.values(ABILITY_KEYS)) {
    // A second finger gives no click, and a keyboard no pointer.
    for (const type of ["pointerdown", "click"]) {
      find(`#${ability}`, HTMLButtonElement, game).addEventListener(type, (event) => {
        event.preventDefault();
        takeOver();
        use(ability);
      });
    }
  }

  const total = (axis: keyof Steering) => clamped([...held.values()].reduce((sum, each) => sum + (each[axis] ?? 0), 0));
  return () => ({ turn: total("turn"), thrust: total("thrust") });
}
