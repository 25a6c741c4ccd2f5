// floor-rings.js on WebGPU, which tells the browser's cost from Hudlet's.

import { bareWebGpu } from "../bare-webgpu.js";

export default async function ({ count, side, columns, thickness, valuesAt }) {
  const values = new Float32Array(count);
  const draw = await bareWebGpu(
    `const RADIUS = f32(${side / 2}); const THICKNESS = f32(${thickness}); const TURN = 6.2831853;
    struct Point { @builtin(position) position: vec4f, @location(0) point: vec2f, @location(1) head: f32 }
    @vertex fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) ring: u32, @location(0) value: f32) -> Point {
      let point = (corner(index) * 2 - 1) * RADIUS;
      let centre = (vec2f(vec2u(ring % ${columns}, ring / ${columns})) * 2 + 1) * RADIUS;
      return Point(clip(centre + point), point, value * TURN);
    }
    @fragment fn fragment(in: Point) -> @location(0) vec4f {
      let radius = length(in.point);
      let angle = fract(atan2(in.point.x, -in.point.y) / TURN) * TURN;
      let band = saturate(min(RADIUS - radius, radius - RADIUS + THICKNESS) + .5);
      let filled = saturate(min(angle, in.head - angle) * radius + .5);
      return vec4f(mix(vec3f(.867), vec3f(1, 0, 0), filled), 1) * band;
    }`,
    [[1, values]],
  );
  return (time) => {
    values.set(valuesAt(time));
    draw(values, count);
  };
}
