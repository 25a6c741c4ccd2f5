import { captioned, onBoth, svg } from "../lib/figures.js";

const WIDE = "width:312px;height:208px";
const ARROW = svg(
  24,
  24,
  '<path d="M12 2 20.5 21 12 16.5 3.5 21Z" fill="#fff" stroke="#10151d" stroke-width="1.5" stroke-linejoin="round"/>',
);
/** Each tile is the same few blocks of a town. */
const BLOCKS = svg(104, 104, '<path d="M5 5h42v42H5zM57 5h42v94H57zM5 57h42v42H5z" fill="#8894a82e"/>');
const LAND = svg(
  312,
  208,
  `<path d="M0 0h312v208H0z" fill="#4c7d5b"/>
  <g fill="none"><path d="M0 170C70 190 110 120 170 110S260 40 280 0" stroke="#4f9bc9" stroke-width="14"/>
  <path d="M20 40C90 60 120 150 200 150S280 120 312 130" stroke="#d6c69b" stroke-width="4"/></g>`,
);

export default {
  "map-layers": {
    html: onBoth([
      `<figure><canvas class="fleet" data-tiles="${BLOCKS}#{z}/{x}/{y}" data-atlas="${ARROW}" style="${WIDE}"></canvas>
        <figcaption>tiles, trails, texts</figcaption></figure>`,
      captioned(
        "minimap",
        "any script",
        'class="cities" geo bounds="-15 12 145 62" show-text',
        `${WIDE};--hud-color:#f43f5e`,
      ),
      captioned("minimap", "fog", `class="game" bounds="0 0 312 208" background="${LAND}" atlas="${ARROW}" fog`, WIDE),
    ]),
    async script() {
      const all = (name) => document.querySelectorAll(`.${name}`);
      const cities = {
        Lisboa: [-9.1, 38.7],
        Αθήνα: [23.7, 38],
        Київ: [30.5, 50.5],
        Tromsø: [19, 66],
        القاهرة: [31.2, 26],
        Հայաստան: [62, 43],
        Hà_Nội: [105.8, 21],
        Magadan: [140, 60],
      };
      for (const map of all("cities"))
        map.setMarkers(
          Object.entries(cities).map(([text, [x, y]]) => ({ x, y, size: 6, text: text.replace("_", " ") })),
        );
      for (const map of all("game")) {
        map.setLayer("party", { reveal: 32 });
        map.reveal(262, 48, 28);
        map.setMarkers([
          { x: 262, y: 48, color: "#fde7b0" },
          { x: 185, y: 128, color: "#f87171" },
          { x: 60, y: 170, color: "#f87171" },
          { x: 280, y: 175, color: "#fbbf24", size: 10, pinned: true },
        ]);
        for (let step = 0; step <= 30; step++) {
          const [x, y] = [30 + step * 5, 95 - 52 * Math.cos(step / 10)];
          map.pushMarkers([{ id: "hero", x, y, layer: "party", icon: 0, rotation: 100, size: 18 }]);
        }
      }
      const routes = [
        ["#3b82f6", [52, 208], [104, 208], [104, 104], [208, 104], [208, 40]],
        ["#f59e0b", [400, 0], [312, 0], [312, 104], [312, 208], [240, 208]],
        ["#10b981", [-52, 104], [0, 104], [0, 52], [0, 0], [70, 0]],
      ];
      // A hud's own clock holds the trails still for the picture.
      for (const canvas of all("fleet")) {
        const hud = await hudlet.createHud(canvas, { loop: false });
        const look = { ...canvas.dataset, tileSize: 104, attribution: "© A town", showText: true, glide: 1000 };
        const map = hud.addMinimap({ width: 312, height: 208, bounds: [0, -104, 416, 312], ...look });
        map.setView({ zoom: 1.5, x: 190 });
        map.setLayer(0, { trail: 4500 });
        for (let step = 1; step <= 5; step++) {
          hud.render(step * 1000);
          await new Promise((resolve) => setTimeout(resolve, 500));
          const van = ([color, ...stops], id) => {
            const [x, y] = stops[step - 1];
            return { id, x, y, color, icon: 0, size: 18, rotation: [0, 270, 90][id], text: `Van ${id + 7}` };
          };
          map.setMarkers(routes.map(van));
        }
        hud.render(6000);
      }
    },
  },
};
