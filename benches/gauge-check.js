// What a picture of the gauges must show: in each one its zones, ticks, labels, needle and readout.

/** In radii. Every contender's ticks lie outside the first, and its needle's hub and tail inside the second. */
const [LABELS_END, HUB_END] = [0.66, 0.3];

/** Each pixel of a gauge that has a colour such as `#f0f`: how much of it, and where, in radii from the centre. */
function inkOf({ data, width }, { side, columns }, index, color) {
  const [left, top] = [(index % columns) * side, Math.floor(index / columns) * side];
  const [lit, unlit] = ["f", "0"].map((digit) => [0, 1, 2].filter((channel) => color[channel + 1] === digit));
  const dots = [];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const level = (channel) => data[((top + y) * width + left + x) * 4 + channel];
      const share = (Math.min(...lit.map(level)) - Math.max(...unlit.map(level))) / 255;
      if (share > 0.1) dots.push({ share, x: (2 * x + 1) / side - 1, y: (2 * y + 1) / side - 1 });
    }
  }
  return dots;
}

const total = (dots, weight = () => 1) => dots.reduce((sum, dot) => sum + dot.share * weight(dot), 0);
const radius = ({ x, y }) => Math.hypot(x, y);

/** The value that the middle of some ink points to. */
function valueToward(dots, sweep) {
  const angle = Math.atan2(
    total(dots, ({ x }) => x),
    -total(dots, ({ y }) => y),
  );
  return 50 + ((angle * 180) / Math.PI / sweep) * 100;
}

function faultOfGauge(work, picture, index, value) {
  const { sweep, zones, colors } = work;
  const ink = (color) => inkOf(picture, work, index, color);
  const needle = ink(colors.needle).filter((dot) => radius(dot) > HUB_END);
  if (needle.length === 0) return "has no needle";
  const shown = valueToward(needle, sweep);
  if (Math.abs(shown - (value ?? shown)) >= 3) return `points to ${shown.toFixed(1)} for ${value.toFixed(1)}`;
  for (const { from, to, color } of zones) {
    const band = ink(color).filter((dot) => radius(dot) > LABELS_END);
    if (!(total(band) > 4 && Math.abs(valueToward(band, sweep) - (from + to) / 2) < 5))
      return `has no zone from ${from}`;
  }
  const scale = ink(colors.scale);
  const labels = total(scale.filter((dot) => radius(dot) < LABELS_END));
  if (labels <= 12) return "has no labels";
  if (total(scale) - labels <= 8) return "has no ticks";
  return total(ink(colors.readout)) > 4 ? undefined : "has no readout";
}

/** Says what the first faulty gauge in a picture lacks. If there are `values`, the needles must point to them. */
export function faultOfGauges(work, picture, values = []) {
  for (let index = 0; index < work.count; index++) {
    const fault = faultOfGauge(work, picture, index, values[index]);
    if (fault) return `gauge ${index} ${fault}`;
  }
}

export async function checkGauges(work, pictureAt) {
  for (const frame of [20, 55]) {
    const fault = faultOfGauges(work, await pictureAt(1, frame), work.valuesAt(1, frame));
    if (fault) throw new Error(fault);
  }
  const pictures = [await pictureAt(-1), await pictureAt(-8)];
  for (let index = 0; index < work.count; index++) {
    const [thin, thick] = pictures.map((picture) => total(inkOf(picture, work, index, work.colors.readout)));
    if (thin <= 4 || thick <= thin * 1.2)
      throw new Error(`gauge ${index} has ${thin.toFixed()} pixels of ink for 11 and ${thick.toFixed()} for 88`);
  }
}
