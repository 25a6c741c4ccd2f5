// floor-icons.js on WebGPU, which tells the browser's cost from Hudlet's.

import { bareWebGpu } from "../bare-webgpu.js";
import { iconCanvas, interleaved } from "../workloads.js";

export default async function ({ count, size, frames, degrees }) {
  const positions = frames().map(interleaved);
  const draw = await bareWebGpu(
    `@group(0) @binding(0) var icon: texture_2d<f32>; @group(0) @binding(1) var linear: sampler;
    struct Point { @builtin(position) position: vec4f, @location(0) uv: vec2f }
    @vertex fn vertex(@builtin(vertex_index) index: u32, @location(0) place: vec2f, @location(1) angle: f32) -> Point {
      let c = cos(radians(angle)); let s = sin(radians(angle));
      return Point(clip(place + mat2x2f(c, s, -s, c) * (corner(index) - .5) * ${size}), corner(index));
    }
    @fragment fn fragment(in: Point) -> @location(0) vec4f { return textureSample(icon, linear, in.uv); }`,
    [
      [2, positions[0]],
      [1, degrees()],
    ],
    iconCanvas(),
  );
  return (_time, frame) => draw(positions[frame % positions.length], count);
}
