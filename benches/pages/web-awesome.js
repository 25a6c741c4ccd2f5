import "@awesome.me/webawesome/dist/components/progress-ring/progress-ring.js";
import { repeated } from "../dom.js";

export default function ({ count, side, thickness, valuesAt }) {
  // It has a property that turns its transition off, which saves it work.
  const css = `wa-progress-ring { --size: ${side}px; --track-width: ${thickness}px; --track-color: #ddd;
    --indicator-color: red; --indicator-transition-duration: 0s }`;
  const rings = repeated(count, (index) => `<wa-progress-ring label="Load ${index}"></wa-progress-ring>`, css);
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) rings[index].value = values[index] * 100;
  };
}
