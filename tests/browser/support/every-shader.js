// A hud that needs every shader of the package, and ends at rest.

export const EVERY_SHADER =
  '<canvas id=hud style="display:block; width:480px; height:300px; background:#123"></canvas>';

/** Runs in the page. `tiles` is the template of a tile server. */
export async function drawEveryShader(tiles) {
  const picture = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  Object.assign(picture.getContext("2d"), { fillStyle: "#fc0" }).fillRect(2, 2, 12, 6);
  window.hud = await hudlet.createHud($("#hud"));
  const box = (x) => ({ x, width: 96, height: 96, color: "tomato" });
  hud.addRing({ ...box(0), value: 0.3 });
  hud.addRing({ ...box(96), value: 0.6, sweep: 270, cap: "round", ticks: 0.25, tickLabels: true, glow: 6 });
  hud.addBar({ ...box(192), height: 16, value: 0.4 });
  hud.addSparkline({ ...box(384), height: 40, values: "3 5 4 9 2", type: "area" });
  hud.addBar({ ...box(384), y: 50, height: 40, tape: true, span: 0.5, value: 0.4, ticks: 0.1 });
  hud.addImage({ ...box(192), y: 30, height: 60, image: picture });
  hud.addCounter({ ...box(288), value: 472, font: "40px 'DejaVu Sans'" });

  const area = { y: 100, width: 240, height: 200, bounds: "0 0 240 200", color: "white" };
  const game = hud.addMinimap({ ...area, background: picture, fog: true, showText: true });
  game.reveal(120, 100, 110);
  game.setLayer(0, { trail: 50 });
  game.setLayer(1, { cluster: 40 });
  await game.setIcons({ flag: picture });
  game.setMarkers([
    { id: "a", x: 60, y: 60, text: "Scout", icon: "flag", rotation: 30 },
    ...[0, 1, 2].map((step) => ({ x: 150 + step, y: 120, layer: 1 })),
  ]);
  game.setShapes([{ circle: [110, 130], radius: 30, fill: "#0af8", dash: [6, 3] }]);
  const world = hud.addMinimap({ ...area, x: 240, geo: true, bounds: "-90 -60 90 60", tiles });
  world.setLayer(1, { heat: 30 });
  world.setMarkers({ x: [-40, 30, 0], y: [10, -20, 30], layer: [0, 0, 1] });
  await hud.settled;
  game.pushMarkers([{ id: "a", x: 80, y: 70 }]);
  game.ping(120, 100);
  await hud.settled;
}
