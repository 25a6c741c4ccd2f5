// The README's picture: the three widgets side by side, with the demo site's planes.

import { dataFiles } from "../site/data.js";

const data = dataFiles();
const FONT = "/node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2";
const small = (attributes, style, reading = "") =>
  `<hud-ring ${attributes} style="width:68px;${style}">${reading}</hud-ring>`;

const map = (attributes) => `<hud-minimap geo bounds="-126 23.5 -66 50" atlas="/www/demo/media/plane.svg" ${attributes}
  background="data:image/svg+xml,${encodeURIComponent(data["states.svg"])}"></hud-minimap>`;

const html = `<style>
  @font-face { font-family: Geist; font-weight: 100 900; src: url(${FONT}) }
  #console {
    display: grid; grid-template: auto 1fr / 290px 290px 420px; height: 360px;
    background: #0b0f16; color: #edf1f7; font: 600 15px Geist; --hud-track-color: #1f2632;
  }
  #console > * { display: grid; place-content: center; justify-items: center; gap: 22px; grid-row: 1 / 3; position: relative; padding-top: 24px }
  #console > * + * { border-left: 1px solid #1f2632 }
  #console h2 { position: absolute; top: 16px; left: 20px; margin: 0; color: #96a2b5; font: 500 13px Geist }
  #inset { position: absolute; right: 16px; bottom: 16px; width: 116px; border: 1.5px solid #4a566b; border-radius: 50%; background: #0b0f16 }
  #console p { display: flex; gap: 16px; margin: 0 }
</style>
<div id="console">
  <div>
    <h2>&lt;hud-ring&gt;</h2>
    <hud-ring value="0.86" start-angle="235" sweep="250" segments="36" segment-gap="3"
      style="width:196px;margin-bottom:-40px;font-size:44px;--hud-thickness:21%;--hud-gradient:#2f9bff,#8b5cf6 55%,#f43f5e 90%">86%</hud-ring>
    <p>
      ${small('value="0.72" cap="round"', "--hud-color:#3ddc97;--hud-thickness:22%", "72")}
      ${small('id="stack" cap="round"', "--hud-thickness:22%")}
      ${small('value="1.3" laps cap="round"', "--hud-color:#f43f5e;--hud-thickness:34%")}
    </p>
  </div>
  <div>
    <h2>&lt;hud-counter&gt;</h2>
    <hud-counter value="48213.4" look="drum" digits="6" decimals="0" analog visible-symbols="1.5" id="drum" style="font-size:42px;--hud-wheel-color:#232c3d"></hud-counter>
    <hud-counter value="92716.38" decimals="2" prefix-text="$" style="font-size:42px"></hud-counter>
    <hud-counter value="35995" groups="24:60:60" look="digital" style="font-size:36px;color:#5cb8ff"></hud-counter>
  </div>
  <div>
    <h2>&lt;hud-minimap&gt;</h2>
    ${map('fade="30" style="width:404px;height:310px"')}
    ${map('shape="circle" fade="8" id="inset"')}
  </div>
</div>
<script type="application/json" id="flights">${data["flights-batch.json"]}</script>`;

export default {
  hero: {
    html,
    async script() {
      await document.fonts.load("600 1em Geist");
      const [country, inset] = document.querySelectorAll("hud-minimap");
      for (const each of [country, inset]) {
        each.setMarkers(JSON.parse(document.querySelector("#flights").textContent));
        each.pushMarkers([{ id: "ours", x: -88.2, y: 38.4, icon: 0, rotation: 55, size: 28, color: "#fff" }]);
      }
      country.setView({ x: -83, y: 36.5, zoom: 1.7 });
      inset.setView({ zoom: 8 });
      inset.follow("ours", { rotate: true });
      document.querySelector("#drum").format = { useGrouping: false };
      document.querySelector("#stack").stack = [
        { value: 0.38, color: "#2f9bff" },
        { value: 0.26, color: "#8b5cf6" },
        { value: 0.18, color: "#f59e0b" },
      ];
    },
  },
};
