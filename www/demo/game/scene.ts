// The game's own picture, in Canvas 2D: a plain seen from behind the craft. Hudlet has no part in it.

import { ARENA, type Kind, PULSE_RANGE, type Thing, type World } from "./world.js";

export const COLORS = { spark: "#5ce1ff", mine: "#ff5c7a", beacon: "#ffc24b" } satisfies Record<Kind, string>;

/** Where the camera is from the craft, in the world's units. */
const BEHIND = 170;
const ABOVE = 88;
const NEAR = 70;
const FAR = 1900;
const GRID = 100;
/** How far ahead a thing is large enough to carry a label, and how high over the ground the label is. */
const LABEL_RANGE = 700;
const LABEL_HEIGHT = 28;

interface Camera {
  width: number;
  height: number;
  horizon: number;
  /** In CSS pixels. */
  focalLength: number;
}

function cameraFor(width: number, height: number): Camera {
  return { width, height, horizon: height * 0.36, focalLength: Math.min(height * 0.74, width * 0.8) };
}

function project({ width, horizon, focalLength }: Camera, right: number, ahead: number) {
  const scale = focalLength / (ahead + BEHIND);
  return { x: width / 2 + right * scale, y: horizon + ABOVE * scale, scale };
}

export class Scene {
  #context: CanvasRenderingContext2D;
  #world: World;
  #camera = cameraFor(1, 1);

  constructor(canvas: HTMLCanvasElement, world: World) {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("the game needs a 2D canvas");
    this.#context = context;
    this.#world = world;
  }

  resize(width: number, height: number): void {
    const camera = cameraFor(width, height);
    this.#camera = camera;
    this.#context.canvas.width = camera.width * devicePixelRatio;
    this.#context.canvas.height = camera.height * devicePixelRatio;
    this.#context.scale(devicePixelRatio, devicePixelRatio);
  }

  /** The point of the picture just over a thing. It is NaN for a thing that is too far or too near to label. */
  pointOver(thing: Thing): [x: number, y: number] {
    const { right, ahead } = this.#world.relative(thing);
    if (ahead > LABEL_RANGE || ahead + BEHIND < 1.5 * NEAR) return [Number.NaN, Number.NaN];
    const { x, y, scale } = project(this.#camera, right, ahead);
    return [x, y - LABEL_HEIGHT * scale];
  }

  draw(): void {
    const { width, height } = this.#camera;
    this.#context.clearRect(0, 0, width, height);
    this.#drawHills();
    this.#drawGrid();
    this.#drawPulse();
    const inSight = this.#world.things
      .map((thing) => ({ kind: thing.kind, ...this.#world.relative(thing) }))
      .filter(({ kind, ahead }) => ahead + BEHIND > NEAR && (ahead < FAR || kind === "beacon"))
      .sort((one, other) => other.ahead - one.ahead);
    for (const { kind, right, ahead } of inSight) this.#drawThing(kind, right, ahead);
    this.#drawCraft();
  }

  #polygon(fill: string | CanvasGradient, ...points: [number, number][]): void {
    this.#context.beginPath();
    for (const point of points) this.#context.lineTo(...point);
    this.#context.fillStyle = fill;
    this.#context.fill();
  }

  #fade(fromY: number, toY: number, from: string, to: string): CanvasGradient {
    const gradient = this.#context.createLinearGradient(0, fromY, 0, toY);
    gradient.addColorStop(0, from);
    gradient.addColorStop(1, to);
    return gradient;
  }

  #drawHills(): void {
    const { width, horizon, focalLength } = this.#camera;
    for (const [fill, tall, shift] of [
      ["#26306a", 0.085, 0],
      ["#141c46", 0.045, 2],
    ] as const) {
      const ridge = Array.from({ length: 161 }, (_, step): [number, number] => {
        const x = (step * width) / 160;
        const bearing = shift + this.#world.player.heading + (x - width / 2) / focalLength;
        const peak = (waves: number) => Math.asin(Math.sin(bearing * waves)) / Math.PI;
        return [x, horizon - focalLength * tall * (0.75 + 0.8 * peak(5) + 0.45 * peak(13) + 0.15 * peak(31))];
      });
      this.#polygon(fill, [0, horizon + 1], ...ridge, [width, horizon + 1]);
    }
  }

  #drawGrid(): void {
    const [context, camera] = [this.#context, this.#camera];
    const line = (x: number, y: number, toX: number, toY: number) => {
      const ends = [this.#world.relative({ x, y }), this.#world.relative({ x: toX, y: toY })] as const;
      const [near, far] = ends[0].ahead < ends[1].ahead ? ends : [ends[1], ends[0]];
      if (far.ahead + BEHIND <= NEAR) return;
      // The part behind the camera is cut off.
      const cut = Math.max(0, (NEAR - BEHIND - near.ahead) / (far.ahead - near.ahead));
      const from = project(camera, near.right + (far.right - near.right) * cut, Math.max(near.ahead, NEAR - BEHIND));
      const to = project(camera, far.right, far.ahead);
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    };
    context.beginPath();
    for (let place = 0; place <= ARENA; place += GRID) {
      line(place, 0, place, ARENA);
      line(0, place, ARENA, place);
    }
    context.lineWidth = 1;
    context.strokeStyle = this.#fade(camera.horizon, camera.height * 0.7, "#6f8cff00", "#6f8cff58");
    context.stroke();
  }

  #drawPulse(): void {
    const [context, phase] = [this.#context, this.#world.phase("pulse")];
    if (phase >= 1) return;
    context.beginPath();
    for (let step = 0; step <= 96; step++) {
      const [angle, radius] = [(step * Math.PI) / 48, phase * PULSE_RANGE];
      const ahead = Math.max(-Math.cos(angle) * radius, NEAR - BEHIND - 30);
      const { x, y } = project(this.#camera, Math.sin(angle) * radius, ahead);
      context.lineTo(x, y);
    }
    context.fillStyle = `rgb(183 156 255 / ${0.4 * (1 - phase)})`;
    context.fill();
  }

  #drawThing(kind: Kind, right: number, ahead: number): void {
    const [context, color] = [this.#context, COLORS[kind]];
    const { x, y, scale } = project(this.#camera, right, ahead);
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    context.globalAlpha = kind === "beacon" ? 1 : Math.min(1, (FAR - ahead) / 900, (ahead + BEHIND - NEAR) / 60);
    const radius = kind === "beacon" ? 60 : 14;
    context.beginPath();
    context.ellipse(0, 0, radius, (radius * ABOVE) / (ahead + BEHIND), 0, 0, 2 * Math.PI);
    context.fillStyle = `${color}30`;
    context.fill();
    if (kind === "beacon") {
      for (const [half, alpha] of [
        [22, "38"],
        [9, "70"],
        [2.5, "ff"],
      ] as const) {
        context.fillStyle = this.#fade(0, -620, color + alpha, `${color}00`);
        context.fillRect(-half, -620, 2 * half, 620);
      }
    } else if (kind === "spark") {
      const edge = 7 * Math.sin(this.#world.time * 2);
      this.#polygon("#1d9fd0", [0, -30], [7, -19], [0, -8], [-7, -19]);
      this.#polygon(color, [0, -30], [edge, -19], [0, -8], [-7, -19]);
    } else {
      this.#polygon("#a8274b", [0, -24], [12, -1], [2, 2], [-12, -1]);
      this.#polygon(color, [0, -24], [2, 2], [-12, -1]);
    }
    context.restore();
  }

  #drawCraft(): void {
    const [context, { player, time, hurtAt }] = [this.#context, this.#world];
    const { x, y, scale } = project(this.#camera, 0, 0);
    const isHurt = time - hurtAt < 0.3;
    context.save();
    context.translate(x, y);
    context.scale(scale * 0.72, scale * 0.72);
    this.#polygon("#0007", [0, -9], [18, 8], [0, 4], [-18, 8]);
    context.translate(0, -9 + Math.sin(time * 3) * 0.7);
    context.rotate(player.bank * 0.35);
    const flame = 5 + Math.max(0, player.speed) / 18;
    this.#polygon(this.#fade(2, flame, COLORS.spark, `${COLORS.spark}00`), [-4.5, 1], [4.5, 1], [0, flame]);
    this.#polygon(isHurt ? COLORS.mine : "#f4f7ff", [0, -15], [0, 2], [-20, 7]);
    this.#polygon(isHurt ? "#a8274b" : "#aebbe0", [0, -15], [20, 7], [0, 2]);
    this.#polygon("#1b2555", [0, -10], [3, -3], [0, -1], [-3, -3]);
    context.restore();
  }
}
