// Rectangles for a stage, in whole device pixels from the origin of what they scroll with.
// They stay true while the page scrolls.

import type { Rect } from "../runtime/messages.js";
import type { Overlay } from "./overlays.js";
import type { Clip, Surroundings } from "./surroundings.js";

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function intersection(a: Edges, b: Edges): Edges {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Edges, b: Edges): Edges {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlap(a: Edges, b: Edges): boolean {
  return Math.max(a.left, b.left) < Math.min(a.right, b.right) && Math.max(a.top, b.top) < Math.min(a.bottom, b.bottom);
}

function contains(outer: Edges, inner: Edges): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

/** From the corner of `origin`, in units of `scale` pixels. */
export function rectIn(origin: Edges, { left, top, right, bottom }: Edges, scale: number): Rect {
  return {
    x: (left - origin.left) / scale,
    y: (top - origin.top) / scale,
    width: (right - left) / scale,
    height: (bottom - top) / scale,
  };
}

function grown({ left, top, right, bottom }: Edges, by: number): Edges {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function memo<Key, Value>(compute: (key: Key, surroundings: Surroundings) => Value): typeof compute {
  const known = new Map<Key, Value>();
  return (key, surroundings) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key, surroundings);
      known.set(key, value);
    }
    return value;
  };
}

/** One pass of measuring. Each ancestor is read once. */
export class Measurer {
  #margin: number;
  #view: Window;
  #ratio: number;

  /** `margin` is how far past the visible area, in CSS pixels, widgets are still drawn. */
  constructor(view: Window, margin: number) {
    this.#view = view;
    this.#ratio = view.devicePixelRatio;
    this.#margin = margin;
  }

  #origin = memo((anchor: Element, { scale }) => {
    const { left, top } = anchor.getBoundingClientRect();
    return {
      x: Math.round((left - anchor.scrollLeft * scale) * this.#ratio),
      y: Math.round((top - anchor.scrollTop * scale) * this.#ratio),
    };
  });

  /** Not rounded. */
  exact({ left, top, right, bottom }: Edges, surroundings: Surroundings): Edges {
    const [{ x, y }, ratio] = [this.#origin(surroundings.anchor, surroundings), this.#ratio];
    return { left: left * ratio - x, top: top * ratio - y, right: right * ratio - x, bottom: bottom * ratio - y };
  }

  /** Rounded as a standalone widget's canvas is: its corner, and then its size. */
  snapped(client: Edges, surroundings: Surroundings): Edges {
    const exact = this.exact(client, surroundings);
    const [left, top] = [Math.round(exact.left), Math.round(exact.top)];
    return {
      left,
      top,
      right: left + Math.round(exact.right - exact.left),
      bottom: top + Math.round(exact.bottom - exact.top),
    };
  }

  isNearView(element: Element, surroundings: Surroundings): boolean {
    return overlap(this.snapped(element.getBoundingClientRect(), surroundings), this.window(surroundings));
  }

  /** The part of an anchor's content that is seen, or nearly. */
  window(surroundings: Surroundings): Edges {
    return this.#window(surroundings.anchor, surroundings);
  }

  #window = memo((_anchor: Element, surroundings) => {
    let seen: Edges = { left: 0, top: 0, right: this.#view.innerWidth, bottom: this.#view.innerHeight };
    for (const scroller of surroundings.scrollers) seen = intersection(seen, scroller.getBoundingClientRect());
    return this.snapped(grown(seen, this.#margin), surroundings);
  });

  #clip = memo(({ element, clipsX, clipsY, radius, scale }: Clip, surroundings) => {
    const outer = element.getBoundingClientRect();
    const [left, top] = [outer.left + element.clientLeft * scale, outer.top + element.clientTop * scale];
    const edges = this.snapped(
      { left, top, right: left + element.clientWidth * scale, bottom: top + element.clientHeight * scale },
      surroundings,
    );
    if (!clipsX) [edges.left, edges.right] = [-Infinity, Infinity];
    if (!clipsY) [edges.top, edges.bottom] = [-Infinity, Infinity];
    const longer = Math.max(outer.width, outer.height);
    const radii = radius.map((length) => Number.parseFloat(length) * (length.endsWith("%") ? longer / 100 : scale));
    return { edges, corner: Math.max(...radii) * this.#ratio };
  });

  /** Where an overlay is, or may get to in `slide` CSS pixels of scrolling each way. */
  overlay(
    { element, part, sticksX, sticksY }: Overlay,
    surroundings: Surroundings,
    slide: [x: number, y: number],
  ): Edges {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    if (part) {
      const { scale } = surroundings;
      [left, top] = [left + (element.clientLeft + part.x) * scale, top + (element.clientTop + part.y) * scale];
      [right, bottom] = [left + part.width * scale, top + part.height * scale];
    }
    const [x, y] = [sticksX ? slide[0] : 0, sticksY ? slide[1] : 0];
    const reach = { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
    // Rounding alone doesn't make neighbours overlap.
    return grown(this.exact(reach, surroundings), -0.5);
  }

  /** What the clips leave of a box, or else the clip whose rounded corner cuts it. */
  visiblePart(box: Edges, surroundings: Surroundings): Edges | Clip {
    let visible = box;
    for (const clip of surroundings.clips) {
      const { edges, corner } = this.#clip(clip, surroundings);
      if (!contains(edges, visible)) visible = intersection(visible, edges);
      const intoCorner = (before: number, after: number) => Math.max(0, corner - Math.min(before, after));
      const across = intoCorner(visible.left - edges.left, edges.right - visible.right);
      const down = intoCorner(visible.top - edges.top, edges.bottom - visible.bottom);
      if (across > 0 && down > 0 && !(Math.hypot(across, down) <= corner) && overlap(visible, edges)) return clip;
    }
    return visible;
  }
}
