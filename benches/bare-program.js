import { fullCanvas } from "./dom.js";

/** A bare WebGL2 program that blends instanced quads. `attribute` binds one of its inputs to a new buffer. */
export function bareProgram(vertex, fragment) {
  const gl = fullCanvas().getContext("webgl2", { antialias: false, depth: false });
  const program = gl.createProgram();
  const preamble = `#version 300 es\nprecision highp float; const vec2 WINDOW = vec2(${innerWidth}, ${innerHeight});`;
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, preamble + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return {
    gl,
    attribute(name, size, data) {
      const location = gl.getAttribLocation(program, name);
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, data, gl.DYNAMIC_DRAW);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, size, gl.FLOAT, false, 0, 0);
      gl.vertexAttribDivisor(location, 1);
    },
    /** Puts `data` in the last attribute's buffer, and draws. */
    draw(data, count) {
      gl.bufferSubData(gl.ARRAY_BUFFER, 0, data);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    },
  };
}
