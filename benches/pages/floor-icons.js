// The least that draws the scene: one upload of positions, and one instanced draw.

import { bareProgram } from "../bare-program.js";
import { iconCanvas, interleaved } from "../workloads.js";

export default function ({ count, size, frames, degrees }) {
  const { gl, attribute, draw } = bareProgram(
    `in vec2 position; in float degrees; out vec2 uv;
    void main() {
      uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
      float c = cos(radians(degrees)), s = sin(radians(degrees));
      vec2 point = position + mat2(c, s, -s, c) * (uv - .5) * float(${size});
      gl_Position = vec4((point / WINDOW * 2. - 1.) * vec2(1, -1), 0, 1);
    }`,
    "in vec2 uv; uniform sampler2D icon; out vec4 color; void main() { color = texture(icon, uv); }",
  );
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, iconCanvas());
  gl.generateMipmap(gl.TEXTURE_2D);
  const positions = frames().map(interleaved);
  attribute("degrees", 1, degrees());
  attribute("position", 2, positions[0]);
  return (_time, frame) => draw(positions[frame % positions.length], count);
}
