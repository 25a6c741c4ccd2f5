// The least that draws the scene: one float a ring, with no animation, layout or accessibility.

import { bareProgram } from "../bare-program.js";

export default function ({ count, side, columns, thickness, valuesAt }) {
  const shape = `const float RADIUS = float(${side / 2}), THICKNESS = float(${thickness}), TURN = 6.2831853;`;
  const { attribute, draw } = bareProgram(
    `${shape} in float value; out vec2 point; flat out float head;
    void main() {
      point = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * RADIUS;
      head = value * TURN;
      vec2 centre = (vec2(gl_InstanceID % ${columns}, gl_InstanceID / ${columns}) * 2. + 1.) * RADIUS;
      gl_Position = vec4(((centre + point) / WINDOW * 2. - 1.) * vec2(1, -1), 0, 1);
    }`,
    `${shape} in vec2 point; flat in float head; out vec4 color;
    void main() {
      float radius = length(point), angle = mod(atan(point.x, -point.y), TURN);
      float band = clamp(min(RADIUS - radius, radius - RADIUS + THICKNESS) + .5, 0., 1.);
      float filled = clamp(min(angle, head - angle) * radius + .5, 0., 1.);
      color = vec4(mix(vec3(.867), vec3(1, 0, 0), filled), 1) * band;
    }`,
  );
  const values = new Float32Array(count);
  attribute("value", 1, values);
  return (time) => {
    values.set(valuesAt(time));
    draw(values, count);
  };
}
