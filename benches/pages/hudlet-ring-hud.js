import { createHud } from "hudlet";
import { fullCanvas } from "../dom.js";

export default async function ({ count, side, columns, thickness, valuesAt }, options) {
  const hud = await createHud(fullCanvas(), options);
  const look = { width: side, height: side, thickness, color: "red", trackColor: "#ddd" };
  const rings = Array.from({ length: count }, (_, index) =>
    hud.addRing({
      ...look,
      x: (index % columns) * side,
      y: Math.floor(index / columns) * side,
      label: `Load ${index}`,
    }),
  );
  await hud.settled;
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) rings[index].setProgress(values[index]);
  };
}
