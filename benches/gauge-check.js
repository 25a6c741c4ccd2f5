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

export async function checkGauges(work, pictureAt) {
  const { count, sweep, zones, colors, valuesAt } = work;
  const [ones, eights] = [await pictureAt(-1), await pictureAt(-8)];
  const moments = [];
  for (const frame of [20, 55]) moments.push([await pictureAt(1, frame), valuesAt(1, frame).slice()]);

  for (let index = 0; index < count; index++) {
    const demand = (isTrue, what) => {
      if (!isTrue) throw new Error(`gauge ${index} ${what}`);
    };
    const ink = (picture, color) => inkOf(picture, work, index, color);
    for (const [picture, values] of moments) {
      const needle = ink(picture, colors.needle).filter((dot) => radius(dot) > HUB_END);
      const shown = needle.length > 0 ? valueToward(needle, sweep) : Number.NaN;
      demand(Math.abs(shown - values[index]) < 3, `points to ${shown.toFixed(1)} for ${values[index].toFixed(1)}`);
    }
    for (const { from, to, color } of zones) {
      const band = ink(ones, color).filter((dot) => radius(dot) > LABELS_END);
      demand(total(band) > 4 && Math.abs(valueToward(band, sweep) - (from + to) / 2) < 5, `has no zone from ${from}`);
    }
    const scale = ink(ones, colors.scale);
    const labels = total(scale.filter((dot) => radius(dot) < LABELS_END));
    demand(labels > 12, "has no labels");
    demand(total(scale) - labels > 8, "has no ticks");
    const [thin, thick] = [ones, eights].map((picture) => total(ink(picture, colors.readout)));
    demand(thin > 4 && thick > thin * 1.2, `has ${thin.toFixed()} pixels of ink for 11 and ${thick.toFixed()} for 88`);
  }
}
