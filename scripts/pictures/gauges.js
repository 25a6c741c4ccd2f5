import { readFileSync } from "node:fs";
import { captioned, onBoth } from "../lib/figures.js";

// The picture is of the manual's own snippet.
const [speed, compass, pressure, level, bullet, health] = readFileSync("docs/reference/gauges.md", "utf8")
  .match(/```html\n([\s\S]*?)```/)[1]
  .split("\n\n");

const BOILER = `value="96" max="120" start-angle="240" sweep="240" fit="arc" ticks="20" minor-ticks="3" tick-labels
  zones="#14b8a6, 80 #f59e0b, 100 #ef4444" indicator="needle" target="70" readout unit="°C"`;
const bar = (caption, attributes, style = "") => captioned("bar", caption, attributes, `width:130px;${style}`);
const BLUE = "--hud-color:#3b82f6;";

export default {
  gauges: {
    html: onBoth([speed, compass, pressure, level, `<div style="display:grid;gap:48px">${bullet}${health}</div>`]),
    script() {
      for (const row of document.querySelectorAll(".light, .dark")) row.style.alignItems = "center";
      for (const meter of document.querySelectorAll("[hold]")) for (const value of [-5, -14]) meter.value = value;
    },
  },
  "gauge-sizes": {
    html: onBoth([48, 72, 112, 160, 240].map((side) => captioned("ring", `${side}px`, BOILER, `width:${side}px`))),
  },
  "bar-basics": {
    html: onBoth([
      bar("no styling", 'value="0.72"'),
      bar("cap", 'value="0.72" cap="round"', BLUE),
      bar("segments", 'value="0.625" segments="8"', "--hud-color:#10b981"),
      bar("gradient", 'value="0.9" cap="round"', "--hud-gradient:#22c55e,#facc15 60%,#ef4444"),
      bar("stack", 'class="stack" max="100"'),
      bar("origin", 'min="-10" max="10" origin="0" value="-6"', BLUE),
    ]),
    script() {
      for (const bar of document.querySelectorAll(".stack")) {
        bar.stack = [
          { value: 38, color: "#3b82f6" },
          { value: 24, color: "#14b8a6" },
          { value: 16, color: "#f59e0b" },
        ];
      }
    },
  },
};
