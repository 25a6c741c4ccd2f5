import { createHud } from "hudlet";
import { fullCanvas } from "../dom.js";

export default async function ({ count, columns, cell, updateAt }) {
  const hud = await createHud(fullCanvas());
  const look = { ...cell, color: "red", font: `${cell.height * 0.7}px "DejaVu Sans"`, motionBlur: "accurate" };
  const counters = Array.from({ length: count }, (_, index) =>
    hud.addCounter({
      ...look,
      x: (index % columns) * cell.width,
      y: Math.floor(index / columns) * cell.height,
      label: `Total ${index}`,
      value: 100_000,
    }),
  );
  await hud.settled;
  return (time) => updateAt(time, (index, amount) => counters[index].setAmount(amount));
}
