import { repeated } from "../dom.js";

export default async function ({ count, side, thickness, valuesAt }, wrapper = "hud-stage", arrange = repeated) {
  const css = `hud-ring { width: ${side}px; --hud-color: red; --hud-track-color: #ddd; --hud-thickness: ${thickness}px }`;
  const rings = arrange(count, (index) => `<hud-ring label="Load ${index}"></hud-ring>`, css, wrapper);
  await rings[0].settled;
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) rings[index].setProgress(values[index]);
  };
}
