import { captioned, onBoth, svg } from "../lib/figures.js";

const figure = (...parts) => captioned("ring", ...parts);
const reading = (text) => `<b style="font-size:20px">${text}</b>`;

const BLUE = "--hud-color:#3b82f6;";
const DIAL = 'start-angle="225" sweep="270"';
const HEXAGON = svg(
  96,
  96,
  '<path d="M48 6 84 27V69L48 90 12 69V27Z" fill="none" stroke="#000" stroke-width="10" stroke-linejoin="round"/>',
);

export default {
  "ring-basics": {
    html: onBoth([
      figure("no styling", 'value="0.72"', "", reading("72%")),
      figure("cap", 'value="0.72" cap="round"', BLUE),
      figure("sweep", `value="0.6" cap="round" ${DIAL}`, BLUE),
      figure("origin", `min="-10" max="10" origin="0" value="-6" ${DIAL}`, BLUE, reading("−6")),
      figure("sliver", 'value="0" sliver', BLUE),
      figure("pie", 'value="0.3"', `${BLUE}--hud-thickness:100%`),
      figure("indeterminate", 'indeterminate cap="round"', BLUE),
    ]),
  },
  "ring-gauges": {
    html: onBoth([
      figure("segments", 'value="0.625" segments="8" segment-gap="5" cap="round"', "--hud-color:#10b981"),
      figure(
        "thresholds, outline",
        `value="0.8" segments="10" segment-gap="3" thresholds="70% #f59e0b, 90% #ef4444" ${DIAL}`,
        "--hud-thickness:32%;--hud-outline-width:1px",
      ),
      figure(
        "gradient",
        `value="0.9" cap="round" ${DIAL}`,
        "--hud-gradient:#22c55e,#facc15 60%,#ef4444;--hud-thickness:22%",
      ),
      figure("stack", 'id="stack" max="100"', "--hud-thickness:30%"),
      figure("stack, round", 'id="stack" max="100" cap="round"', "--hud-thickness:22%"),
      figure("laps", 'value="1.3" laps cap="round"', "--hud-color:#f43f5e;--hud-thickness:30%"),
      figure("mask", `value="0.62" mask="${HEXAGON}"`, "--hud-color:#8b5cf6"),
    ]),
    script() {
      for (const ring of document.querySelectorAll("#stack")) {
        ring.stack = [
          { value: 38, color: "#3b82f6" },
          { value: 24, color: "#14b8a6" },
          { value: 16, color: "#f59e0b" },
        ];
      }
    },
  },
};
