import { Gauge } from "../gauge/gauge.js";
import { describe } from "../widget/options.js";
import type { Feed } from "./api.js";
import type { HandleHost, HandleOwner } from "./handle.js";

export function createFeed(owner: HandleOwner, hosts: Iterable<HandleHost>, handles: unknown): Feed {
  if (!Array.isArray(handles)) throw new TypeError(`createFeed needs a list of handles, not ${describe(handles)}`);
  const hostOf = new Map([...hosts].map((host) => [host.events, host]));
  const members: HandleHost[] = [];
  const gauges = Array.from(handles, (handle, index) => {
    const host = hostOf.get(handle);
    if (!(host?.widget instanceof Gauge)) throw new TypeError(`item ${index} is not a ring or a bar of this hud`);
    members.push(host);
    return host.widget;
  });
  return {
    setProgress(fractions, options) {
      checkTyped(fractions, "fractions");
      if (fractions.length !== gauges.length)
        throw new RangeError(`the feed has ${gauges.length} handles, but got ${fractions.length} fractions`);
      const animate = gauges[0]?.shouldAnimate(options) ?? true;
      owner.use();
      for (let index = 0; index < gauges.length; index++)
        gauges[index]?.setShare(finiteOrNaN(fractions[index] as number), animate);
    },
    setPositions(xy) {
      checkTyped(xy, "positions");
      const { length } = members;
      if (xy.length !== 2 * length)
        throw new RangeError(`the feed has ${length} handles, so it needs ${2 * length} numbers, but got ${xy.length}`);
      owner.use();
      for (let index = 0; index < length; index++)
        members[index]?.slide(finiteOrNaN(xy[2 * index] as number), finiteOrNaN(xy[2 * index + 1] as number));
    },
  };
}

const finiteOrNaN = (value: number): number => (Number.isFinite(value) ? value : Number.NaN);

function checkTyped(list: unknown, name: string): void {
  if (!(ArrayBuffer.isView(list) && "length" in list))
    throw new TypeError(`${name} must be a typed array, not ${describe(list)}`);
}
