// Every sparkline in one 2D canvas, with a path for each.

import { fullCanvas } from "../dom.js";
import { histories } from "../sparklines.js";

export default function (work) {
  const { count, points, columns, cell, lineWidth, feed } = work;
  const context = Object.assign(fullCanvas().getContext("2d"), { strokeStyle: "red", lineWidth, lineJoin: "bevel" });
  const { lists, push } = histories(work);
  const [across, up] = [cell.width / (points - 1), cell.height / 100];
  return (time) => {
    feed(time, push);
    context.clearRect(0, 0, innerWidth, innerHeight);
    for (let index = 0; index < count; index++) {
      const [left, bottom] = [(index % columns) * cell.width, (Math.floor(index / columns) + 1) * cell.height];
      const list = lists[index];
      context.beginPath();
      for (let sample = 0; sample < points; sample++)
        context.lineTo(left + sample * across, bottom - list[sample] * up);
      context.stroke();
    }
  };
}
