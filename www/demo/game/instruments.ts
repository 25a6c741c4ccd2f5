// Everything that Hudlet draws for the game. CSS lays out empty boxes, and the handles are put over them.

import type { BarHandle, CounterHandle, Hud, Marker, MinimapHandle, RingHandle } from "hudlet";
import { type Box, boxOver, find } from "../shell/dom.js";
import { type Camera, COLORS, onGround } from "./scene.js";
import { type Ability, ARENA, type Kind, type Thing, TOP_SPEED, type World } from "./world.js";

const TRACK = "#ffffff24";
const GLASS = "#070b1ce0";
/** How far from the craft the radar's fog clears. */
const SIGHT = 400;
const MARKERS: Record<Kind, Marker> = {
  spark: { size: 3.5, color: COLORS.spark },
  mine: { size: 6, color: COLORS.mine },
  beacon: { size: 18, color: COLORS.beacon, icon: "diamond", pinned: true },
};

const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

function floorPlan(): string {
  const lines = Array.from({ length: 16 }, (_, step) => `M${step * 100} 0v1500M0 ${step * 100}h1500`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1500" height="1500">
    <path d="M0 0h1500v1500H0z" fill="#6f8cff22" stroke="#6f8cff" stroke-width="12"/>
    <path d="${lines}" stroke="#6f8cff48" stroke-width="2.5"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export class Instruments {
  #canvas: HTMLCanvasElement;
  #world: World;
  #speed: RingHandle;
  /** The dark discs behind the round instruments, by the ids of their boxes. */
  #discs: [string, RingHandle][];
  #radar: MinimapHandle;
  #north: RingHandle;
  #hull: BarHandle;
  #signal: BarHandle;
  #cooldowns: [Ability, RingHandle][];
  #score: CounterHandle;

  constructor(hud: Hud, canvas: HTMLCanvasElement, world: World) {
    this.#canvas = canvas;
    this.#world = world;
    this.#speed = hud.addRing({
      label: "Speed",
      meter: true,
      max: TOP_SPEED,
      startAngle: 205,
      sweep: 310,
      segments: 28,
      segmentGap: 4,
      thickness: "13%",
      gradient: `${COLORS.spark} 35%, #b79cff 70%, #ff7ad9`,
      trackColor: TRACK,
      duration: 0,
    });
    this.#discs = ["radar", "pulse", "boost"].map((id) => [id, hud.addRing({ thickness: "100%", trackColor: GLASS })]);
    this.#radar = hud.addMinimap({ label: "Radar", bounds: [0, 0, ARENA, ARENA], shape: "circle", fade: 3 });
    // The pinned beacons show through the fog.
    this.#radar.set({ background: floorPlan(), fog: true, fogColor: "#1b2246" });
    this.#radar.setLayer("craft", { reveal: SIGHT });
    this.#radar.setIcons({ arrow: "media/arrow.svg", diamond: "media/diamond.svg" });
    this.#radar.setView({ zoom: 2.1 });
    this.#radar.follow("player", { rotate: true });
    this.#north = hud.addRing({ value: 0.04, thickness: 3, cap: "round", color: "#fff", trackColor: TRACK });
    const bar = { meter: true, max: 100, segmentGap: 2, trackColor: TRACK };
    this.#hull = hud.addBar({
      ...bar,
      label: "Hull",
      segments: 10,
      lag: true,
      lagColor: "#fff",
      readout: true,
      thresholds: `${COLORS.mine}, 30 ${COLORS.beacon}, 60 #3ddc97`,
      duration: 200,
    });
    this.#signal = hud.addBar({ ...bar, label: "Beacon signal", segments: 24, color: COLORS.beacon, duration: 0 });
    const cooldown = { cap: "round", thickness: "14%", color: "#8794c4", trackColor: TRACK, duration: 0 } as const;
    this.#cooldowns = [
      ["pulse", hud.addRing({ ...cooldown, label: "Pulse charge", thresholds: "100% #b79cff" })],
      ["boost", hud.addRing({ ...cooldown, label: "Boost charge", thresholds: `100% ${COLORS.spark}` })],
    ];
    this.#score = hud.addCounter({ label: "Score", look: "drum", digits: 6, format: { useGrouping: false } });
    this.#score.set({ wheelColor: "#1b2450", duration: 700 });
  }

  arrange(camera: Camera): void {
    const box = (id: string) => boxOver(this.#canvas, find(`#${id}`, HTMLElement));
    const font = (size: number) => `600 ${Math.round(size)}px Geist, sans-serif`;
    const [hull, score] = [box("hull"), box("score")];
    this.#speed.set(onGround(camera, 50));
    for (const [id, disc] of this.#discs) disc.set(box(id));
    this.#radar.set(inset(box("radar"), 4));
    this.#north.set(box("radar"));
    this.#hull.set({ ...hull, font: font(hull.height) });
    this.#signal.set(box("signal"));
    for (const [ability, ring] of this.#cooldowns) ring.set(inset(box(ability), 3));
    this.#score.set({ ...score, font: font(score.height * 0.76) });
  }

  update(): void {
    const { player, things, hull, score } = this.#world;
    const heading = (player.heading * 180) / Math.PI;
    this.#radar.setMarkers([
      ...things.map(({ kind, x, y }) => ({ ...MARKERS[kind], x, y })),
      {
        id: "player",
        x: player.x,
        y: player.y,
        rotation: heading,
        icon: "arrow",
        size: 16,
        color: "#fff",
        layer: "craft",
      },
    ]);
    this.#north.startAngle = -heading - 7;
    this.#speed.value = Math.round(Math.abs(player.speed));
    this.#hull.value = hull;
    this.#signal.setProgress(this.#world.signal);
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
