import { createHud } from "hudlet";
import { fullCanvas } from "../dom.js";
import { iconCanvas } from "../workloads.js";

// With the scene's own clock, the trails are whole from the first frame and cost nothing between runs.
export default async function ({ count, size, trailSeconds, texts, advance }, glide = 1000) {
  const hud = await createHud(fullCanvas(), { loop: false });
  const [width, height] = [innerWidth, innerHeight];
  const look = { showText: true, font: '12px "DejaVu Sans"', textColor: "blue", color: "red" };
  const map = hud.addMinimap({ width, height, bounds: [0, 0, width, height], glide, label: "Fleet", ...look });
  await map.setIcons({ arrow: iconCanvas() });
  map.setLayer(0, { trail: trailSeconds * 1000 });
  const id = Uint32Array.from({ length: count }, (_, row) => row);
  map.setMarkers({ id, text: texts, size, icon: "arrow" });
  return (time) => {
    const { clock, reports } = advance(time);
    for (const { second, x, y, rotation } of reports) {
      // A frame before the last left the clock within a frame of the report's time.
      if (reports.length > 1) hud.render(second * 1000);
      // Reports that were left out after a pause would otherwise make one long glide.
      const animate = reports.length <= trailSeconds + 1 || second > reports[0].second;
      map.pushMarkers({ id, x, y, rotation, time: second * 1000 }, { animate });
    }
    hud.render(clock);
  };
}
