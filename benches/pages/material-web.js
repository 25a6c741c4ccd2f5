import "@material/web/progress/circular-progress.js";
import { repeated } from "../dom.js";

export default function ({ count, side, thickness, valuesAt }) {
  // It leaves 4px round the ring, and takes the stroke's width as a percentage.
  const css = `md-circular-progress { margin: -4px; --md-circular-progress-size: ${side + 8}px;
    --md-circular-progress-active-indicator-color: red; --md-circular-progress-active-indicator-width: ${(100 * thickness) / side} }`;
  const rings = repeated(
    count,
    (index) => `<md-circular-progress aria-label="Load ${index}"></md-circular-progress>`,
    css,
  );
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) rings[index].value = values[index];
  };
}
