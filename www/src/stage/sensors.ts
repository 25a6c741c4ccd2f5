// Some changes have no event: `insertRule()`, `animate()`, or a `checked` that a script sets. So a stage asks the
// browser to report their effects on a widget's place and look. The browser checks only in frames that it lays out anyway.

import { viewOf } from "../runtime/realm.js";
import type { Edges } from "./geometry.js";
import type { Member } from "./membership.js";
import type { Measured } from "./stage-canvas.js";

/** Of more widgets than this, an even sample is watched. */
const MOST_WATCHED = 64;
/** The observed area ends this far across and down a widget, so that any move or resize changes its share. */
const [ACROSS, DOWN] = [0.75, 0.65];
const THRESHOLDS = Array.from({ length: 257 }, (_, step) => step / 256);
/** This hidden element inherits the widget's visibility, opacity and filter, and its transitions report any change in them. */
const SENSOR_STYLE =
  "display:contents;opacity:inherit;filter:inherit;transition:1ms;transition-property:visibility,opacity,filter";

/** Chromium also says whether an element is faded, filtered or covered, at most this often. It costs a hit test. */
const VISIBILITY_TRACKING = { trackVisibility: true, delay: 100 } as IntersectionObserverInit;

interface PlaceSensor {
  box: Edges;
  rootMargin: string;
  observer: IntersectionObserver;
}

export class Sensors {
  #changed: () => void;
  #places = new Map<Member, PlaceSensor>();
  /** For each widget, a function that stops watching its look. */
  #looks = new Map<Member, () => void>();
  /** Whether the stage has few enough widgets to afford hit tests, now and at the last `arrange`. */
  #isSmall = false;
  #wasSmall = false;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Watches these widgets where they are now. Returns whether one has moved since the last call. */
  measure(drawn: readonly Measured[], isSmall: boolean): boolean {
    const before = this.#places;
    [this.#places, this.#isSmall] = [new Map(), isSmall];
    let hasMoved = false;
    const count = Math.min(MOST_WATCHED, drawn.length);
    for (let index = 0; index < count; index++) {
      const measured = drawn[Math.round((index * (drawn.length - 1)) / Math.max(1, count - 1))] as Measured;
      const { member, box, surroundings } = measured;
      const [old, rootMargin] = [before.get(member), marginFor(measured)];
      hasMoved ||= old !== undefined && (old.box.left !== box.left || old.box.top !== box.top);
      const isKept = old?.rootMargin === rootMargin && old.observer.root === surroundings.anchor;
      if (isKept) before.delete(member);
      const observer = isKept ? old.observer : this.#watchPlace(measured, rootMargin);
      this.#places.set(member, { box, rootMargin, observer });
    }
    for (const { observer } of before.values()) observer.disconnect();
    return hasMoved;
  }

  arrange(): void {
    for (const [member, stop] of this.#looks) {
      if (this.#places.has(member) && this.#isSmall === this.#wasSmall) continue;
      stop();
      this.#looks.delete(member);
    }
    this.#wasSmall = this.#isSmall;
    for (const member of this.#places.keys())
      if (!this.#looks.has(member)) this.#looks.set(member, this.#watchLook(member));
  }

  #watchLook({ element, box }: Member): () => void {
    const sensor = element.ownerDocument.createElement("span");
    sensor.style.cssText = SENSOR_STYLE;
    sensor.addEventListener("transitionrun", this.#changed);
    element.shadowRoot?.append(sensor);
    let wasVisible = false;
    const onEntries = (entries: (IntersectionObserverEntry & { isVisible?: boolean })[]) => {
      for (const { isIntersecting, isVisible = false } of entries) {
        if (wasVisible && isIntersecting && !isVisible) this.#changed();
        wasVisible = isVisible;
      }
    };
    const observer = this.#isSmall ? new (viewOf(box).IntersectionObserver)(onEntries, VISIBILITY_TRACKING) : undefined;
    observer?.observe(box);
    return () => {
      sensor.remove();
      observer?.disconnect();
    };
  }

  #watchPlace({ member, surroundings: { anchor } }: Measured, rootMargin: string): IntersectionObserver {
    const { scrollLeft, scrollTop } = anchor;
    let reports = 0;
    const onEntries = (entries: unknown[]) => {
      // The first report only says where the widget is. Scrolling needs no response, since the canvas scrolls with the widget.
      reports += entries.length;
      if (reports > 1 && anchor.scrollLeft === scrollLeft && anchor.scrollTop === scrollTop) this.#changed();
    };
    const options = { root: anchor, rootMargin, threshold: THRESHOLDS };
    const observer = new (viewOf(anchor).IntersectionObserver)(onEntries, options);
    observer.observe(member.box);
    return observer;
  }
}

/** The `rootMargin` that puts the observed area's right and bottom edges inside the widget, and its other edges far away. */
function marginFor({ box, surroundings }: Measured): string {
  const anchor = surroundings.anchor as HTMLElement;
  const scale = viewOf(anchor).devicePixelRatio * surroundings.scale;
  const [right, bottom] = surroundings.scrollers.includes(anchor)
    ? [anchor.clientLeft + anchor.clientWidth, anchor.clientTop + anchor.clientHeight]
    : [anchor.offsetWidth, anchor.offsetHeight];
  const x = (box.left + (box.right - box.left) * ACROSS) / scale - anchor.scrollLeft;
  const y = (box.top + (box.bottom - box.top) * DOWN) / scale - anchor.scrollTop;
  return `9999px ${Math.round(x - right)}px ${Math.round(y - bottom)}px 9999px`;
}
