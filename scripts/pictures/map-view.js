import { captioned, onBoth } from "../lib/figures.js";

const figure = (caption, attributes, width) =>
  captioned("minimap", caption, attributes, `width:${width}px;height:240px;--hud-color:light-dark(#0f766e,#5eead4)`);
const STATES = 'class="airports" geo bounds="-126 23 -66 50"';

export default {
  "map-clusters": {
    html: onBoth([
      figure("cluster: 44", `${STATES} data-cluster="44"`, 420),
      figure("selection", 'class="airports" geo bounds="-92 29 -84 35"', 260),
      figure("at one spot", 'class="spot" bounds="0 0 2 2"', 180),
    ]),
    async script() {
      const rows = (await (await fetch("/node_modules/vega-datasets/data/airports.csv")).text()).trim().split("\n");
      const airports = rows.slice(1).map((row) => row.split(","));
      const markers = airports.map((row) => ({ id: row[0], x: row.at(-1), y: row.at(-2), size: 6 }));
      for (const map of document.querySelectorAll(".airports")) {
        map.setLayer(0, { cluster: map.dataset.cluster });
        map.setMarkers(markers.filter(({ x }) => x < 0));
        if (!map.dataset.cluster)
          map.selection = map.pickPolygon([
            [60, 40],
            [220, 70],
            [130, 190],
          ]).ids;
      }
      for (const map of document.querySelectorAll(".spot")) {
        map.setLayer(0, { cluster: 44 });
        map.setMarkers(
          Array.from({ length: 7 }, (_, id) => ({ x: 1, y: 1, size: 14, color: `oklch(0.7 0.15 ${id * 51})` })),
        );
        await map.settled;
        const { left, top, width, height } = map.getBoundingClientRect();
        const centre = { clientX: left + width / 2, clientY: top + height / 2, isPrimary: true };
        for (const type of ["pointerdown", "pointerup"]) map.dispatchEvent(new PointerEvent(type, centre));
      }
    },
  },
};
