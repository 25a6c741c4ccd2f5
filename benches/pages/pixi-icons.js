import { autoDetectRenderer, CanvasSource, Particle, ParticleContainer, Texture } from "pixi.js";
import { fullCanvas } from "../dom.js";
import { iconCanvas } from "../workloads.js";

export default async function ({ count, size, frames, degrees }) {
  const renderer = await autoDetectRenderer({
    canvas: fullCanvas(),
    width: innerWidth,
    height: innerHeight,
    preference: "webgl",
    background: "white",
  });
  const texture = new Texture({ source: new CanvasSource({ resource: iconCanvas(), autoGenerateMipmaps: true }) });
  const shape = { texture, anchorX: 0.5, anchorY: 0.5, scaleX: size / 32, scaleY: size / 32 };
  const particles = Array.from(degrees(), (angle) => new Particle({ ...shape, rotation: (angle * Math.PI) / 180 }));
  const container = new ParticleContainer({ texture, particles, dynamicProperties: { position: true } });
  container.update();
  const positions = frames();
  return (_time, frame) => {
    const { x, y } = positions[frame % positions.length];
    for (let index = 0; index < count; index++) {
      particles[index].x = x[index];
      particles[index].y = y[index];
    }
    renderer.render(container);
  };
}
