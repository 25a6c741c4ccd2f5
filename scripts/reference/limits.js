// The tables of docs/reference/limits.md. Each number is read from the constant that enforces it.

import { readFileSync } from "node:fs";

/** `npm run generate` writes the constants of spec/constants.ts here. */
const SHARED = "www/src/constants.ts";
const RUST_MAP = "src/model/minimap/layers";
const REFUSED = "It is refused.";

const used = new Set();

/** The value of a TypeScript or Rust constant, which must be a plain number. */
function constant(name, path = SHARED) {
  const [, text] = new RegExp(`const ${name}(?:: \\w+)? = ([\\d_.e+]+);`).exec(readFileSync(path, "utf8")) ?? [];
  if (!text) throw new Error(`${path} has no numeric constant ${name}`);
  if (path === SHARED) used.add(name);
  return Number(text.replaceAll("_", ""));
}

const written = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });
const of = (name, path) => written(constant(name, path));
const characters = (name, path) => `${of(name, path)} characters`;
const hours = (name) => `${constant(name) / 3_600_000} h`;

/** Each row says what is limited, gives the limit, and says what happens past it. */
export const LIMITS = {
  values: [
    [
      "Entries in `thresholds`, `zones`, `mappings`, `stack`, `--hud-gradient` or a layer's `colors`",
      of("MAX_STOPS"),
      REFUSED,
    ],
    ["The name of a level", characters("MAX_NAME_LENGTH", "www/src/gauge/levels.ts"), REFUSED],
    [
      "A `caption`, a `unit`, `prefix-text`, `suffix-text`, or the text of a mapping or a `format` function",
      characters("MAX_AFFIX_LENGTH", "www/src/text/number/options.ts"),
      REFUSED,
    ],
    ["A gauge's `segments`", of("MAX_SEGMENTS"), REFUSED],
    [
      "A gauge's ticks",
      of("MAX_TICKS"),
      "A list is refused. A step that is too small gives a `hud-error`, and automatic ticks are drawn until the range suits the step. A tape that has a step and doesn't repeat has no limit.",
    ],
    ["`minor-ticks`", of("MAX_MINOR_TICKS"), REFUSED],
    ["The text of a tick label", characters("MAX_LABEL_LENGTH", "www/src/gauge/dial-options.ts"), REFUSED],
    ["A gauge's `marks`", of("MAX_MARKS"), REFUSED],
    ["A counter's wheels", of("MAX_WHEELS"), REFUSED],
    ["A counter's `base`", `2 to ${of("MAX_BASE")}`, REFUSED],
    ["The size of one of a counter's `groups`", `2 to ${of("MAX_GROUP_SIZE")}`, REFUSED],
    [
      "One of a counter's `symbols`, with its combining marks",
      characters("MAX_SYMBOL_LENGTH", "www/src/counter/symbols.ts"),
      REFUSED,
    ],
    ["`visible-symbols`", `1 to ${of("MAX_VISIBLE_SYMBOLS")}`, REFUSED],
    ["`blur-length`", of("MAX_BLUR_LENGTH"), REFUSED],
    [
      "A sparkline's samples",
      of("MAX_SAMPLES"),
      "A longer list is refused. With `window`, the oldest samples are dropped.",
    ],
    [
      "Points in the `linear()` of `--hud-easing`",
      of("MAX_EASING_POINTS"),
      "Points are dropped evenly. `steps()` can have half as many steps.",
    ],
    ["A text in a hud", characters("MAX_CAPTION_LENGTH"), REFUSED],
  ],
  images: [
    [
      "The side of an image that you give a widget",
      `${of("MAX_SIDE", "www/src/widget/image-source.ts")} px`,
      "The image is scaled down.",
    ],
    ["The side of a picture from `toBlob`", `${of("MAX_BLOB_SIDE")} px`, REFUSED],
    [
      "The pixels in a canvas",
      `${of("MOST_PIXELS", "www/src/runtime/presenter.ts")}, or what the GPU allows`,
      "The canvas is drawn at a lower resolution.",
    ],
  ],
  markers: [
    ["Markers", of("MAX_MARKERS"), REFUSED],
    [
      "Named layers that are in use",
      of("FIRST_NAMED_LAYER", "www/src/minimap/data/columns.ts"),
      "It is refused. A name that no marker, shape or option uses is freed, and loses its place in the order.",
    ],
    [
      "A marker's `size`",
      `${of("LARGEST_SIZE", `${RUST_MAP}/markers/mod.rs`)} px`,
      "The marker is drawn at this size.",
    ],
    ["Icons", of("MAX_ICONS"), REFUSED],
    [
      "The different icon names that markers use",
      written(constant("NO_ICON") - constant("FIRST_ALIAS")),
      "The map fires `hud-error`, and draws the rest as dots.",
    ],
    [
      "The detail of an SVG icon",
      `${of("MOST_DETAIL", "www/src/minimap/layers/icons/icons.ts")} device pixels`,
      "The icon is enlarged.",
    ],
    [
      "Pinned markers that move apart at the edge",
      `${of("MOST_SPREAD", `${RUST_MAP}/markers/rim.rs`)} at the edge, and ${of("MOST_PINNED", `${RUST_MAP}/markers/rim.rs`)} on the map`,
      "They may overlap. They also overlap if the edge is too short for them.",
    ],
    ["`glide`", hours("MAX_GLIDE"), REFUSED],
    [
      'One move with `glide="auto"`',
      `${constant("MAX_AUTO_GLIDE") / 1000} s`,
      "The marker moves faster, to arrive in this time.",
    ],
    ["`trail`", hours("MAX_TRAIL"), REFUSED],
    [
      "Points in all of a map's trails, at 48 bytes each",
      of("MAX_TRAIL_POINTS"),
      "Points that are close in time are merged, down to 32 for each trail. Then the oldest are dropped.",
    ],
    [
      "Markers that fan out from a cluster",
      of("MOST_FANNED", `${RUST_MAP}/clusters/grouping.rs`),
      "The rest stay in the badge.",
    ],
    [
      "Cells across a heat map",
      of("MOST_CELLS", `${RUST_MAP}/markers/heat.rs`),
      "A small radius is drawn wider. A cell is also at least 1.5px.",
    ],
    [
      "Different texts",
      of("MAX_TEXTS"),
      "One batch with more is refused. If several batches add up to more, the map fires `hud-error` and doesn't draw the rest.",
    ],
    ["Texts in view", of("MAX_TEXTS_IN_VIEW"), "The texts of lower markers aren't drawn."],
    [
      "The length of a marker's text",
      characters("MOST_CHARACTERS", "www/src/minimap/layers/texts/text-painter.ts"),
      "The text is cut with an ellipsis. One that is over 2,048 device pixels wide is squeezed.",
    ],
    [
      "Colours that are watched for a change of theme",
      `The newest ${of("MOST_WATCHED", "www/src/minimap/data/theme-colors.ts")}`,
      "The others are updated when one of those changes.",
    ],
  ],
  shapes: [
    ["Shapes", of("MAX_SHAPES"), REFUSED],
    ["Vertices in all shapes, where a circle counts as one", of("MAX_VERTICES"), REFUSED],
    ["Shapes that are images", of("MAX_SHAPE_IMAGES"), REFUSED],
    ["A coordinate or a length", `±${constant("MAX_COORDINATE").toExponential().replace("+", "")}`, REFUSED],
    [
      "The nesting of GeoJSON's `GeometryCollection`",
      of("DEEPEST_COLLECTION", "www/src/minimap/data/geojson.ts"),
      REFUSED,
    ],
    [
      "With `geo`, circles whose radius is over half a degree of longitude",
      of("MOST_TRUE_CIRCLES", `${RUST_MAP}/shapes/store.rs`),
      "The rest are drawn as plain circles, which is less exact.",
    ],
  ],
  map: [
    [
      "`pitch` and `max-pitch`",
      `${of("MAX_PITCH")}°`,
      "It is refused. Over MapLibre, `setView` and the picture take any pitch that MapLibre allows.",
    ],
    ["Latitude, with `geo`", `±${of("MAX_LATITUDE")}°`, "A position nearer to a pole is drawn at this latitude."],
    ["Points in `pickPolygon`", of("MAX_POLYGON_POINTS"), REFUSED],
    ["Pings at once", of("MAX_PINGS"), "The oldest ping ends."],
    ["`tiles-max-zoom`", of("MAX_TILE_ZOOM"), REFUSED],
    ["Tile requests at once, for each map", of("MAX_TILE_REQUESTS"), "The rest wait."],
    ["Tiles in view", of("MAX_TILES_IN_VIEW"), "A coarser level is drawn."],
    [
      "Tiles that are kept while out of view",
      `${constant("SPARE_TILE_BYTES") / 2 ** 20} MiB of pixels`,
      "The least recently used tiles are dropped.",
    ],
    [
      "Cells of fog along the longer side of the bounds",
      of("FOG_CELLS"),
      "A radius smaller than a cell clears one cell.",
    ],
    [
      "Reveals that wait for the wasm or for bounds",
      of("MAX_WAITING_REVEALS"),
      "The map fires `hud-error`, and drops the rest.",
    ],
  ],
};

const unlisted = readFileSync(SHARED, "utf8")
  .match(/(?<=const )MAX_\w+/g)
  .filter((name) => !used.has(name));
if (unlisted.length > 0) throw new Error(`scripts/reference/limits.js has no row for ${unlisted.join(", ")}`);
