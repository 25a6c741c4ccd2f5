import { PNG } from "pngjs";

/** A screenshot's pixels, as straight RGBA from 0 to 255. */
export class Pixels {
  constructor(source) {
    const { width, height, data } = source.data ? source : PNG.sync.read(source);
    Object.assign(this, { width, height, data });
  }

  crop(x, y, width, height) {
    const part = new PNG({ width, height });
    PNG.bitblt(this, part, x, y, width, height);
    return new Pixels(part);
  }

  at(x, y) {
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [...this.data.subarray(start, start + 4)];
  }

  /** The pixel at an angle, in degrees clockwise from 12 o'clock, and a distance from the centre. */
  polar(degrees, radius) {
    const angle = (degrees * Math.PI) / 180;
    return this.at(this.width / 2 + radius * Math.sin(angle), this.height / 2 - radius * Math.cos(angle));
  }

  /** The sum of `weigh([r, g, b, a], x, y)` over every pixel. */
  sum(weigh) {
    let total = 0;
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) total += Number(weigh(this.at(x, y), x, y));
    return total;
  }

  get isBlank() {
    return this.data.every((byte, index) => byte === this.data[index % 4]);
  }

  /** The largest and the mean difference of any channel. A blank picture is an error. */
  difference(other) {
    if (this.width !== other.width || this.height !== other.height) throw new Error("the pictures' sizes differ");
    if (this.isBlank || other.isBlank) throw new Error("a picture is blank");
    let [worst, total] = [0, 0];
    for (let index = 0; index < this.data.length; index++) {
      const difference = Math.abs(this.data[index] - other.data[index]);
      worst = Math.max(worst, difference);
      total += difference;
    }
    return { worst, mean: total / this.data.length };
  }
}

/** A screenshot of a locator, or of a page with `{ clip }`. */
export async function shoot(target, options) {
  return new Pixels(await target.screenshot(options));
}
