import { Gauge } from "../gauge/gauge.js";
import { describe } from "../widget/options.js";
import type { Feed } from "./api.js";
import type { HandleHost, HandleOwner } from "./handle.js";

export function createFeed(owner: HandleOwner, hosts: Iterable<HandleHost>, handles: unknown): Feed {
  if (!Array.isArray(handles)) throw new TypeError(`createFeed needs a list of handles, not ${describe(handles)}`);
  const widgets = new Map([...hosts].map(({ events, widget }) => [events, widget]));
  const gauges = Array.from(handles, (handle, index) => {
    const widget = widgets.get(handle);
    if (widget instanceof Gauge) return widget;
    throw new TypeError(`item ${index} is not a ring or a bar of this hud`);
  });
  return {
    setProgress(fractions, options) {
      if (!(ArrayBuffer.isView(fractions) && "length" in fractions))
        throw new TypeError(`fractions must be a typed array, not ${describe(fractions)}`);
      if (fractions.length !== gauges.length)
        throw new RangeError(`the feed has ${gauges.length} handles, but got ${fractions.length} fractions`);
      const animate = gauges[0]?.shouldAnimate(options) ?? true;
      owner.use();
      for (let index = 0; index < gauges.length; index++) {
        const share = fractions[index] as number;
        gauges[index]?.setShare(Number.isFinite(share) ? share : Number.NaN, animate);
      }
    },
  };
}
