import { createHud } from "hudlet";
import { fullCanvas } from "../dom.js";

export async function ringsInHud({ count, side, columns, thickness }, options) {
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
  return { hud, rings };
}

export default async function (work, options) {
  const [{ rings }, { count, valuesAt }] = [await ringsInHud(work, options), work];
  return (time) => {
    const values = valuesAt(time);
    for (let index = 0; index < count; index++) rings[index].setProgress(values[index]);
  };
}
