import { captioned, onBoth, svg } from "../lib/figures.js";

const figure = (caption, attributes, style = "") =>
  captioned("counter", caption, attributes, `font-size:30px;${style}`);

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const pip = (spot, face) =>
  `<circle cx="${14 + (spot % 3) * 10}" cy="${face * 48 + 14 + Math.floor(spot / 3) * 10}" r="3.6" fill="#fff"/>`;
const DICE = svg(
  48,
  288,
  PIPS.map(
    (spots, face) =>
      `<rect x="3" y="${face * 48 + 3}" width="42" height="42" rx="9" fill="#e11d48"/>${spots.map((spot) => pip(spot, face)).join("")}`,
  ).join(""),
);
const GLASS = svg(
  200,
  40,
  '<rect width="200" height="40" fill="#808080"/><path d="M0 0H200V10Q100 26 0 20Z" fill="#a4a4a4"/>',
);
const LETTERS = 'symbols=" ABCDEFGHIJKLMNOPQRSTUVWXYZ"';
const MONO = "font-family:'DejaVu Sans Mono';";

/** Starts each counter toward its `data-to`, and stops the clock `data-at` milliseconds later. */
async function freeze() {
  const counters = [...document.querySelectorAll("hud-counter")];
  await Promise.all(counters.map((counter) => counter.settled));
  const request = requestAnimationFrame;
  const frames = async () => {
    for (let count = 0; count < 4; count++) await new Promise(request);
  };
  let now = performance.now() + 1000;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => request(() => callback(now));
  const moment = now + 400;
  for (const counter of counters.sort((a, b) => b.dataset.at - a.dataset.at)) {
    now = moment - counter.dataset.at;
    counter.setAmount(counter.dataset.to);
    // It will never come to rest.
    Object.defineProperty(counter, "settled", {});
    await frames();
  }
  now = moment;
  await frames();
}

const rolling = (caption, attributes, to, at) =>
  figure(caption, `digits="6" data-to="${to}" data-at="${at}" ${attributes}`);
const journey = (look) => [
  rolling("a carry", `look="${look}" value="1999"`, 2000, 125),
  rolling("accurate blur", `look="${look}" value="1200"`, 1340, 260),
  rolling("cheap blur", `look="${look}" value="1200" motion-blur="cheap"`, 1340, 260),
  rolling("no blur", `look="${look}" value="1200" motion-blur="none"`, 1340, 260),
  rolling("direct", `look="${look}" value="1200" roll="direct"`, 471593, 170),
];

export default {
  "counter-looks": {
    html: onBoth([
      figure("plain", 'value="1234.5" decimals="2"'),
      figure("drum", 'value="4071.9" decimals="1" digits="5" look="drum"', "font-weight:600"),
      figure("visible-symbols", 'value="386.4" analog look="drum" visible-symbols="2"', "font-weight:600"),
      figure("plain, with neighbours", 'value="507" visible-symbols="3"', "font-size:22px"),
      figure(
        "digital",
        'value="45296" groups="24:60:60" look="digital"',
        `${MONO}--hud-color:#4ade80;background:#052e16;padding:2px 10px;border-radius:6px`,
      ),
    ]),
  },
  "counter-symbols": {
    html: onBoth([
      figure("base", 'value="48879" base="16" prefix-text="0x"', MONO),
      figure("text", `text="GATE B" ${LETTERS} look="drum"`, `${MONO}--hud-color:#fcd34d`),
      figure("locale", 'value="2025.5" decimals="1" locale="ar-EG"'),
      figure("strip", `value="101" base="6" strip="${DICE}"`),
      figure(
        "overlay, dividers",
        `value="815" overlay="${GLASS}" overlay-mode="cover"`,
        "letter-spacing:.3em;--hud-color:#fff;--hud-wheel-color:#1d4ed8;--hud-divider-width:1px",
      ),
    ]),
  },
  "counter-motion": {
    html: `<div class="light">${journey("plain").join("")}</div><div class="dark" style="font-weight:600">${journey("drum").join("")}</div>`,
    script: freeze,
  },
};
