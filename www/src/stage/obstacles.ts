// Keeps the reasons why a stage's widgets draw themselves.

import type { Runtime } from "../runtime/runtime.js";
import type { Unstaged } from "./api.js";
import type { Member } from "./membership.js";
import type { Obstacle } from "./surroundings.js";

/** From this many on, their canvases cost more than the rest of the stage. */
const WARN_AT = 24;

let hasWarned = false;

function nameOf({ localName, id, classList }: Element): string {
  return `<${localName}${id ? ` id="${id}"` : classList[0] ? ` class="${classList[0]}"` : ""}>`;
}

export class Obstacles {
  #runtime: Runtime;
  #known = new Map<Member, Obstacle>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  set(member: Member, obstacle: Obstacle | undefined): void {
    if (obstacle) {
      this.#known.set(member, obstacle);
      this.#runtime.unstaged.add(member.widget);
    } else if (this.#known.delete(member)) this.#runtime.unstaged.delete(member.widget);
  }

  explain(): Unstaged[] {
    return Array.from(this.#known, ([{ element }, { cause, reason }]) => ({
      widget: element,
      cause,
      reason: `${nameOf(cause)} ${reason}`,
    }));
  }

  /** Once for the page, and not for what will pass: printing, a drag or an animation. */
  warnIfMany(): void {
    if (hasWarned || this.#known.size < WARN_AT || this.#runtime.isPrinting) return;
    let checked = 0;
    for (const { cause } of this.#known.values()) {
      if (cause.matches(":active") || cause.getAnimations().length > 0) return;
      if (++checked === WARN_AT) break;
    }
    hasWarned = true;
    const [first] = this.explain();
    console.warn(
      `hud-stage: ${this.#known.size} widgets draw themselves, which is slow. For one, ${first?.reason}. The stage's explain() lists them all`,
    );
  }
}
