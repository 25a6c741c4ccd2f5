// Exact coverage, worked out from a shape's definition with no part of the renderer.

const SAMPLES = 16;

/** Turns clockwise from 12 o'clock, from 0 up to 1. */
export function turns(x, y, startAngle = 0) {
  const turned = Math.atan2(x, -y) / (2 * Math.PI) - startAngle / 360;
  return turned - Math.floor(turned);
}

/** A test for the part of a band from `from` to `to` turns. Points are from the centre. */
export function arc({ radius, thickness, to, from = 0, startAngle = 0 }) {
  return (x, y) => {
    const distance = Math.sqrt(x * x + y * y);
    if (distance >= radius || distance < radius - thickness) return false;
    const at = turns(x, y, startAngle);
    return at >= from && at < to;
  };
}

/** The same, with round caps inside its length, or a dot where they don't fit. */
export function roundArc({ radius, thickness, to, from = 0, startAngle = 0 }) {
  const middle = radius - thickness / 2;
  const cap = Math.min(Math.asin(thickness / 2 / middle) / (2 * Math.PI), (to - from) / 2);
  const body = arc({ radius, thickness, from: from + cap, to: to - cap, startAngle });
  const centres = [from + cap, to - cap]
    .map((at) => (at + startAngle / 360) * 2 * Math.PI)
    .map((angle) => [middle * Math.sin(angle), -middle * Math.cos(angle)]);
  const capRadius = middle * Math.sin(cap * 2 * Math.PI);
  return (x, y) => body(x, y) || centres.some(([cx, cy]) => (x - cx) ** 2 + (y - cy) ** 2 < capRadius ** 2);
}

/**
 * How far one channel of a square picture is from a shape's coverage at 16×16 samples a pixel: the
 * mean over pixels that an edge crosses, and the worst anywhere. Pixels that `mayCover` rules out
 * must be empty, and aren't sampled.
 */
export function coverageError(
  pixels,
  channel,
  inside,
  { left = 0, top = 0, side = pixels.width, mayCover = () => true } = {},
) {
  let [edges, edgeError, worst, area] = [0, 0, 0, 0];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const [x, y] = [column - side / 2, row - side / 2];
      let hits = 0;
      if (mayCover(x + 0.5, y + 0.5)) {
        for (let sample = 0; sample < SAMPLES * SAMPLES; sample++) {
          if (inside(x + ((sample % SAMPLES) + 0.5) / SAMPLES, y + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES))
            hits++;
        }
      }
      const exact = hits / SAMPLES ** 2;
      const error = Math.abs(pixels.data[((top + row) * pixels.width + left + column) * 4 + channel] / 255 - exact);
      worst = Math.max(worst, error);
      area += exact;
      if (exact > 0 && exact < 1) [edges, edgeError] = [edges + 1, edgeError + error];
    }
  }
  return { mean: edges > 0 ? edgeError / edges : 0, worst, area };
}

export function nearBand(radius, thickness) {
  return (x, y) => Math.abs(Math.sqrt(x * x + y * y) - radius + thickness / 2) < thickness / 2 + 1;
}
