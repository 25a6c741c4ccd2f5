// The README's picture: gauges, bars, counters and a map, with the demo site's planes.

import { dataFiles } from "../site/data.js";

const data = dataFiles();
const FONT = "/node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2";
const ZONES = "#3ddc97, 80 #f59e0b, 100 #f43f5e";
const small = (attributes, style) => `<hud-ring ${attributes} style="width:68px;${style}"></hud-ring>`;

const html = `<style>
  @font-face { font-family: Geist; font-weight: 100 900; src: url(${FONT}) }
  #console {
    display: grid; grid-template: auto 1fr / 300px 290px 430px; height: 380px;
    background: #0b0f16; color: #edf1f7; font: 500 15px Geist; --hud-track-color: #1f2632;
  }
  #console > * { display: grid; place-content: center; justify-items: center; gap: 24px; grid-row: 1 / 3; position: relative; padding-top: 24px }
  #console > * + * { border-left: 1px solid #1f2632 }
  #console h2 { position: absolute; top: 16px; left: 20px; margin: 0; color: #96a2b5; font: 500 13px Geist }
  #console p { display: flex; gap: 16px; margin: 0 }
  hud-counter { font-weight: 600 }
</style>
<div id="console">
  <div>
    <h2>&lt;hud-ring&gt;</h2>
    <hud-ring value="72" max="120" start-angle="240" sweep="240" fit="arc" ticks="20" minor-ticks="3" tick-labels
      zones="${ZONES}" indicator="needle" readout unit="°C" style="width:240px;height:200px;--hud-needle-color:#5cb8ff"></hud-ring>
    <p>
      ${small('value="72" max="100" cap="round" readout', "--hud-color:#3ddc97;--hud-thickness:22%")}
      ${small('value="0.86" start-angle="215" sweep="290" segments="18"', "--hud-thickness:30%;--hud-gradient:#2f9bff,#8b5cf6 55%,#f43f5e 90%")}
      ${small('value="1.3" laps cap="round"', "--hud-color:#f43f5e;--hud-thickness:34%")}
    </p>
  </div>
  <div>
    <h2>&lt;hud-counter&gt; &lt;hud-bar&gt;</h2>
    <hud-counter value="48213.4" look="drum" digits="6" decimals="0" grouping="false" analog visible-symbols="1.5"
      style="font-size:42px;--hud-wheel-color:#232c3d"></hud-counter>
    <hud-counter value="92716.38" decimals="2" prefix-text="$"
      style="font-size:46px;--hud-fraction-scale:.6;--hud-fraction-color:#96a2b5"></hud-counter>
    <hud-bar value="88" max="120" ticks="20" tick-labels target="100" zones="${ZONES}" style="width:232px;--hud-color:#2f9bff"></hud-bar>
    <hud-bar value="0.7" segments="20" style="width:232px;height:22px;--hud-gradient:#3ddc97 40%,#facc15 75%,#f43f5e"></hud-bar>
  </div>
  <div>
    <h2>&lt;hud-minimap&gt;</h2>
    <hud-minimap geo bounds="-126 23.5 -66 50" atlas="/www/demo/media/plane.svg" fade="30"
      background="data:image/svg+xml,${encodeURIComponent(data["states.svg"])}" style="width:414px;height:330px"></hud-minimap>
  </div>
</div>
<script type="application/json" id="flights">${data["flights-batch.json"]}</script>`;

export default {
  hero: {
    html,
    async script() {
      await document.fonts.load("600 1em Geist");
      const map = document.querySelector("hud-minimap");
      const [dallas, ours, newYork] = [
        [-97, 32.9],
        [-86.6, 37.6],
        [-73.8, 40.6],
      ];
      map.setMarkers(JSON.parse(document.querySelector("#flights").textContent));
      map.setLayer(0, { opacity: 0.7 });
      map.setLayer(2, { showText: true });
      const [x, y] = ours;
      map.pushMarkers([
        { id: "ours", x, y, icon: 0, rotation: 68, size: 28, color: "#fff", text: "Flight 207", layer: 2 },
      ]);
      map.setShapes([
        { line: [dallas, ours], color: "#fff", layer: 1 },
        { line: [ours, newYork], color: "#fff", dash: [2, 6], layer: 1 },
        { circle: newYork, radius: 260_000, color: "#3ddc97", fill: "#3ddc9733", layer: 1 },
      ]);
      map.setView({ x: -85, y: 36.5, zoom: 1.7 });
    },
  },
};
