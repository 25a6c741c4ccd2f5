// What a stage's `toBlob` shows: every widget in it, in view or not, where the page has it.

import { viewOf } from "../runtime/realm.js";
import type { Runtime } from "../runtime/runtime.js";
import { scaledInto } from "../widget/placement.js";
import { sizeOf, snapshot } from "../widget/snapshot.js";
import { type Edges, intersection, rectIn } from "./geometry.js";
import { byDomOrder, layoutParent, type Member } from "./membership.js";

export function pictureStage(runtime: Runtime, stage: HTMLElement, members: Member[], options: unknown): Promise<Blob> {
  const byWidget = new Map(members.sort(byDomOrder).map((member) => [member.widget, member]));
  return snapshot(runtime, options, [...byWidget.keys()], () => {
    const origin = stage.getBoundingClientRect();
    const zoom = origin.width / stage.offsetWidth;
    return {
      width: stage.offsetWidth,
      height: stage.offsetHeight,
      scale: viewOf(stage).devicePixelRatio,
      placementOf(widget) {
        const { box, element } = byWidget.get(widget) as Member;
        if (!element.checkVisibility({ visibilityProperty: true })) return undefined;
        let [clip, opacity]: [Edges, number] = [origin, 1];
        for (let at: Element | null = element; at && at !== stage; at = layoutParent(at)) {
          const style = getComputedStyle(at);
          opacity *= Number(style.opacity);
          if (style.overflow !== "visible") clip = intersection(clip, at.getBoundingClientRect());
        }
        const rect = rectIn(origin, box.getBoundingClientRect(), zoom);
        const enlarged = Math.round((100 * rect.width) / sizeOf(box).width) / 100;
        return { ...scaledInto(rect, enlarged), clip: rectIn(origin, clip, zoom), opacity };
      },
    };
  });
}
