// Everything that Hudlet draws for the game. Anchors keep the instruments at the canvas's edges, whatever its size.

import type { BarHandle, CounterHandle, Feed, Hud, Marker, MinimapHandle, RingHandle } from "hudlet";
import { COLORS, type Scene } from "./scene.js";
import { type Ability, ARENA, type Kind, type Thing, TOP_SPEED, type World } from "./world.js";

const TRACK = "#ffffff24";
const GLASS = "#070b1cb8";
const FONT = "600 12px Geist, sans-serif";
/** The space between an instrument and the canvas's edge. */
const INSET = 16;
const ARMOUR_BAR = { width: 26, height: 4 };
/** How far from the craft the radar's fog clears. */
const SIGHT = 400;
const MARKERS: Record<Kind, Marker> = {
  spark: { size: 3.5, color: COLORS.spark },
  mine: { size: 6, color: COLORS.mine },
  beacon: { size: 14, color: COLORS.beacon, icon: "diamond", pinned: true },
};

const degrees = (radians: number) => (radians * 180) / Math.PI;

function floorPlan(): string {
  const lines = Array.from({ length: 16 }, (_, step) => `M${step * 100} 0v1500M0 ${step * 100}h1500`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1500" height="1500">
    <path d="M0 0h1500v1500H0z" fill="#6f8cff22" stroke="#6f8cff" stroke-width="12"/>
    <path d="${lines}" stroke="#6f8cff48" stroke-width="2.5"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export class Instruments {
  #world: World;
  #scene: Scene;
  #armour: Feed;
  #compass: BarHandle;
  #speed: BarHandle;
  #hull: BarHandle;
  #radar: MinimapHandle;
  #cooldowns: [Ability, RingHandle][];
  #score: CounterHandle;

  constructor(hud: Hud, world: World, scene: Scene) {
    this.#world = world;
    this.#scene = scene;
    // These come first, so that they pass under the instruments.
    this.#armour = hud.createFeed(
      world.mines.map(() => hud.addBar({ ...ARMOUR_BAR, color: COLORS.mine, trackColor: "#ffffff50", duration: 200 })),
    );

    const glass = { trackColor: GLASS, outlineWidth: 1, outlineColor: "#5d6aa866" };
    const tape = { ...glass, tape: true, meter: true, font: FONT, tickColor: "#c3cdf0", duration: 0 };
    this.#compass = hud.addBar({
      ...tape,
      label: "Heading",
      anchor: "top",
      y: INSET,
      width: 288,
      max: 360,
      span: 150,
      shortestTurn: true,
      ticks: 45,
      minorTicks: 4,
      tickLabels: "N NE E SE S SW W NW",
      targetColor: COLORS.beacon,
    });
    this.#score = hud.addCounter({ label: "Score", look: "drum", digits: 6, format: { useGrouping: false } });
    this.#score.set({ anchor: "top", y: 60, width: 144, height: 32, align: "center" });
    this.#score.set({ font: "600 24px Geist, sans-serif", wheelColor: "#1b2450", duration: 700 });

    const upright = { vertical: true, y: -16, height: 150, readout: true };
    this.#speed = hud.addBar({
      ...tape,
      ...upright,
      label: "Speed",
      anchor: "left",
      x: INSET,
      width: 52,
      max: TOP_SPEED,
      span: 250,
      ticks: 50,
      minorTicks: 4,
      tickLabels: true,
      scalePosition: "outside",
      zones: `300 ${COLORS.spark}`,
    });
    this.#hull = hud.addBar({
      ...upright,
      label: "Hull",
      meter: true,
      anchor: "right",
      x: -INSET,
      width: 22,
      max: 100,
      segments: 10,
      lag: true,
      lagColor: "#fff",
      font: FONT,
      trackColor: TRACK,
      thresholds: `${COLORS.mine}, 30 ${COLORS.beacon}, 60 #3ddc97`,
      duration: 200,
    });
    const caption = { y: -104, width: 52, font: "500 11px Geist Mono, monospace", color: "#f4f7ff" };
    hud.addText({ ...caption, text: "SPEED", anchor: "left", x: INSET, align: "center" });
    hud.addText({ ...caption, text: "HULL", anchor: "right", x: -INSET, align: "right" });

    this.#radar = hud.addMinimap({ label: "Radar", bounds: [0, 0, ARENA, ARENA], shape: "circle" });
    this.#radar.set({ anchor: "bottom-left", x: INSET, y: -INSET, width: 148, height: 148 });
    this.#radar.set({ mapColor: GLASS, outlineWidth: 2, outlineColor: "#5d6aa8" });
    // The pinned beacons show through the fog.
    this.#radar.set({ background: floorPlan(), fog: true, fogColor: "#1b2246" });
    this.#radar.setLayer("craft", { reveal: SIGHT });
    this.#radar.setIcons({ arrow: "media/arrow.svg", diamond: "media/diamond.svg" });
    this.#radar.setView({ zoom: 2.1 });
    this.#radar.follow("player", { rotate: true });

    const button = { anchor: "bottom-right", y: -36, width: 60, height: 60 } as const;
    const cooldown = (label: string, x: number, color: string) => {
      hud.addRing({ ...button, x, thickness: "100%", trackColor: GLASS });
      const look = { cap: "round", thickness: 4, color: "#8794c4", trackColor: TRACK, duration: 0 } as const;
      return hud.addRing({ ...button, ...look, x, label, thresholds: `100% ${color}` });
    };
    this.#cooldowns = [
      ["pulse", cooldown("Pulse charge", -INSET - 68, "#b79cff")],
      ["boost", cooldown("Boost charge", -INSET, COLORS.spark)],
    ];
  }

  update(): void {
    const { player, things, mines, hull, score, course } = this.#world;
    const heading = degrees(player.heading);
    this.#radar.setMarkers([
      ...things.map(({ kind, x, y }) => ({ ...MARKERS[kind], x, y })),
      {
        id: "player",
        x: player.x,
        y: player.y,
        rotation: heading,
        icon: "arrow",
        size: 14,
        color: "#fff",
        layer: "craft",
      },
    ]);
    const corners = mines.flatMap((mine) => {
      const [x, y] = this.#scene.pointOver(mine);
      return [x - ARMOUR_BAR.width / 2, y - ARMOUR_BAR.height];
    });
    this.#armour.setPositions(Float32Array.from(corners));
    this.#armour.setProgress(Float32Array.from(mines, ({ armour }) => armour));
    this.#compass.value = heading;
    this.#compass.target = Math.round(degrees(course) + 360) % 360;
    this.#speed.value = Math.round(Math.abs(player.speed));
    this.#hull.value = hull;
    this.#score.setAmount(score);
    for (const [ability, ring] of this.#cooldowns) ring.setProgress(this.#world.charge(ability));
  }

  /** Covers the radar again, for a new pilot. */
  forget(): void {
    this.#radar.resetFog();
  }

  ping({ kind, x, y }: Thing): void {
    this.#radar.ping(x, y, { color: COLORS[kind] });
  }
}
