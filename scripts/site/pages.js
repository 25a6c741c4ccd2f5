/**
 * The site's pages, in the navigation's order. Each is a folder of www/demo/ with a page.html, which
 * goes inside <main>, a main.ts and a style.css.
 */
export const pages = [
  {
    folder: "front",
    file: "index.html",
    name: "Overview",
    title: "Hudlet: live instruments, drawn on the GPU",
    description: "Gauges, sparklines, rolling counters and maps for web dashboards, on WebGPU and WebGL2.",
  },
  {
    folder: "manual",
    file: "docs/index.html",
    name: "Manual",
    title: "Manual · Hudlet",
    description: "How to install and use Hudlet's gauges, counters and maps, with running examples and a reference.",
  },
  {
    folder: "fleet",
    file: "fleet.html",
    name: "Fleet",
    title: "Fleet console · Hudlet",
    description:
      "Simulated trains on London's real routes, with search, geofences, a heat map and a tilted view that follows a train.",
  },
  {
    folder: "plant",
    file: "plant.html",
    name: "Plant",
    title: "Plant wall · Hudlet",
    description: "A simulated boiler house: stat tiles, dials, trends, a status history, alarms and a setpoint.",
  },
  {
    folder: "game",
    file: "game.html",
    name: "Game HUD",
    title: "Game HUD · Hudlet",
    description: "A small game whose minimap, gauges and score are drawn in one canvas by createHud.",
  },
  {
    folder: "playground",
    file: "playground.html",
    name: "Playground",
    title: "Playground · Hudlet",
    description:
      "Try every option of the ring, the bar, the counter, the sparkline and the minimap. Copy the code, or download a picture.",
  },
  {
    folder: "stress",
    file: "stress.html",
    name: "Stress",
    title: "Stress test · Hudlet",
    description: "Measure thousands of rings, counters and markers on your own machine, beside SVG.",
  },
  {
    folder: "lab",
    file: "lab.html",
    name: "Lab",
    title: "Lab · Hudlet",
    description: "Rival ways to draw rings, circles, minimaps and counters, side by side and timed on your GPU.",
  },
];
