// What each scene asks of a page, shared by the pages that draw it and the runner that checks them.

/** A seeded source of numbers from 0 up to 1. */
export function seeded(state) {
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Rings fill the window in rows, and each has a new value in each frame. */
export function ringWork(count, { width, height }) {
  const side = Math.floor(Math.min(width / 48, Math.sqrt((width * height) / count) * 0.98));
  const offsets = Float64Array.from({ length: count }, seeded(1));
  const values = new Float64Array(count);
  return {
    count,
    side,
    columns: Math.floor(width / side),
    thickness: side / 10,
    valuesAt(time) {
      const level = 0.4 + 0.3 * Math.sin(time / 300);
      for (let index = 0; index < count; index++) values[index] = level + 0.2 * offsets[index];
      return values;
    },
  };
}

/** Each unit walks a circle in a cell of its own, and a fiftieth of them lose or gain health in each frame. */
export function unitWork(count, { width, height }) {
  const side = Math.floor(Math.sqrt((width * height) / count) * 0.97);
  const [columns, bar] = [Math.floor(width / side), { width: Math.floor(side / 2), height: 4 }];
  const phases = Array.from({ length: count }, seeded(4));
  const [cosines, sines] = [Math.cos, Math.sin].map((wave) => Float32Array.from(phases, (turn) => wave(turn * 6.283)));
  const [positions, values] = [new Float32Array(2 * count), new Float32Array(count)];
  return {
    count,
    bar,
    /** The bars' top left corners. The frame's number turns the circle, so every bar moves at any frame rate. */
    positionsAt(frame) {
      const [cos, sin] = [(Math.cos(frame / 3) * side) / 5, (Math.sin(frame / 3) * side) / 5];
      for (let index = 0; index < count; index++) {
        positions[2 * index] = ((index % columns) + 0.25) * side + cosines[index] * cos - sines[index] * sin;
        positions[2 * index + 1] =
          (Math.floor(index / columns) + 0.4) * side + sines[index] * cos + cosines[index] * sin;
      }
      return positions;
    },
    valuesAt(frame) {
      for (let index = 0; index < count; index++) values[index] = Math.floor((frame + index) / 50) % 2 ? 0.25 : 0.75;
      return values;
    },
  };
}

/** Rows of ten rings fill the window's height. With `isStill`, each keeps one value. */
export function rowWork(rows, window, isStill = false) {
  const side = Math.floor(window.height / rows);
  const work = { ...ringWork(rows * 10, window), rows, side, thickness: side / 10 };
  return isStill ? { ...work, valuesAt: () => new Float64Array(rows * 10).fill(0.6) } : work;
}

/** Gauges from 0 to 100 fill the window in rows. Each part has a colour of its own, so that a picture shows them apart. */
export function gaugeWork(count, { width, height }) {
  let columns = Math.ceil(Math.sqrt((count * width) / height));
  while (Math.ceil(count / columns) * Math.floor(width / columns) > height) columns++;
  const phases = Float64Array.from({ length: count }, seeded(3));
  const values = new Float64Array(count);
  return {
    count,
    columns,
    side: Math.floor(width / columns),
    sweep: 240,
    ticks: [0, 20, 40, 60, 80, 100],
    minorTicks: 3,
    zones: [
      { from: 0, to: 60, color: "#0ff" },
      { from: 60, to: 80, color: "#ff0" },
      { from: 80, to: 100, color: "#f0f" },
    ],
    colors: { needle: "#f00", scale: "#0f0", readout: "#00f" },
    /** Each moves by over 1 a frame, so that its readout changes at any frame rate. A negative time holds them all at one digit. */
    valuesAt(time, frame) {
      if (time < 0) return values.fill(-time * 11);
      const tremor = Math.sin(time) / 100;
      for (let index = 0; index < count; index++)
        values[index] = 5 + Math.abs(((frame * 1.3 + phases[index] * 180) % 180) - 90) + tremor;
      return values;
    },
  };
}

/** Each counter changes twice a second, and they take turns evenly. */
export function counterWork(count, { width }, columns = 10, aspect = 4) {
  const random = seeded(2);
  const turns = new Array(count).fill(-1);
  return {
    count,
    columns,
    cell: { width: width / columns, height: width / columns / aspect },
    /** Calls `set(index, amount)` for those that are due. A negative time holds them all at one digit. */
    updateAt(time, set) {
      for (let index = 0; index < count; index++) {
        const turn = Math.floor(time / 500 + index / count);
        if (time < 0) set(index, -time * 111_111);
        else if (turn !== turns[index]) set(index, 100_000 + Math.floor(random() * 900_000));
        turns[index] = turn;
      }
    },
  };
}

/** Markers leave a stripe this wide empty, so that a picture shows which frame it is of. */
export const STRIPE = 60;

function scatter(count, width, height, stripeLeft, seed) {
  const random = seeded(seed);
  const [x, y] = [new Float32Array(count), new Float32Array(count)];
  for (let index = 0; index < count; index++) {
    const across = random() * (width - STRIPE);
    x[index] = across < stripeLeft ? across : across + STRIPE;
    y[index] = random() * height;
  }
  return { x, y };
}

/** Positions for four frames are made beforehand, and shown in turn. */
export function iconWork(count, { width, height }) {
  const stripeAt = (_time, frame) => (width * (1 + (frame % 4))) / 6;
  return {
    count,
    size: 8,
    stripeAt,
    frames: () => [0, 1, 2, 3].map((frame) => scatter(count, width, height, stripeAt(0, frame), frame + 1)),
    degrees: () => Float32Array.from({ length: count }, seeded(9)).map((share) => share * 360),
  };
}

/** The same frames in degrees, for a Mercator map that is 120° wide. */
export function onTheGlobe({ frames }, width, height) {
  const longitude = (x) => (x / width - 0.5) * 120;
  const latitude = (y) => (Math.atan(Math.sinh(((height / 2 - y) / width) * ((2 * Math.PI) / 3))) * 180) / Math.PI;
  return {
    bounds: [-60, latitude(height), 60, latitude(0)],
    frames: () => frames().map(({ x, y }) => ({ x: x.map(longitude), y: y.map(latitude) })),
  };
}

/** The world is ten windows wide and ten high, and the view circles in it. */
export function panWork(count, { width, height }) {
  const centreAt = (time) => ({
    x: width * (5 + 0.3 * Math.sin(time / 400)),
    y: height * (5 + 3 * Math.cos(time / 1500)),
  });
  return {
    count,
    size: 6,
    centreAt,
    stripeAt: (time) => width * 5.5 - centreAt(time).x,
    points: () => scatter(count, width * 10, height * 10, width * 5, 5),
  };
}

export function interleaved({ x, y }) {
  return Float32Array.from({ length: x.length * 2 }, (_, index) => (index % 2 ? y : x)[index >> 1]);
}

/** A red arrow. */
export function iconCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const context = canvas.getContext("2d");
  context.fillStyle = "#f00";
  context.fill(new Path2D("M16 1 30 31 16 23 2 31z"));
  return canvas;
}

/**
 * Ragged areas and winding lines of 500 vertices each, in the cells of a grid over 32 by 18 degrees at the equator.
 * The view circles, and zooms between all of them and a few.
 */
export function shapeWork(vertices, { width, height }) {
  const each = 500;
  const columns = Math.round(Math.sqrt(((vertices / each) * 16) / 9));
  const [count, side] = [vertices / each, 32 / columns];
  const cell = (index) => ({
    x: -16 + ((index % columns) + 0.5) * side,
    y: -9 + (Math.floor(index / columns) + 0.5) * side,
    isArea: (index + Math.floor(index / columns) * (columns + 1)) % 2 === 0,
  });
  function feature(index, random) {
    const { x, y, isArea } = cell(index);
    // Waves of every length, as a coast has.
    const waves = [3, 7, 17, 41, 97, 211].map((turns) => [turns, random() * 7]);
    const wobble = (angle) => waves.reduce((sum, [turns, phase]) => sum + Math.sin(turns * angle + phase) / turns, 0);
    const points = Array.from({ length: each }, (_, step) => {
      const angle = (2 * Math.PI * (step % (each - 1))) / (each - 1);
      if (!isArea) return [x + side * 0.8 * (step / each - 0.5), y + side * 0.3 * wobble(angle)];
      const reach = side * (0.33 + 0.15 * wobble(angle));
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
    const geometry = isArea ? { type: "Polygon", coordinates: [points] } : { type: "LineString", coordinates: points };
    return { type: "Feature", properties: {}, geometry };
  }
  return {
    count,
    side,
    cell,
    lineWidth: 2,
    /** `scale` is pixels to a degree of longitude. */
    viewAt: (time) => ({
      x: 8 * Math.sin(time / 700),
      y: 4 * Math.cos(time / 1100),
      scale: Math.min(width / 32, height / 18) * (columns / 4) ** (0.5 - 0.5 * Math.cos(time / 160)),
    }),
    data() {
      const random = seeded(6);
      return {
        type: "FeatureCollection",
        features: Array.from({ length: count }, (_, index) => feature(index, random)),
      };
    },
  };
}
