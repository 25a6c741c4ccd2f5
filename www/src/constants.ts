// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

/** The milliseconds that a new value takes to arrive. */
export const DEFAULT_DURATION = 400;
/** The most thresholds, gradient stops or stacked parts. */
export const MAX_STOPS = 32;
/** The most blocks in a track. */
export const MAX_SEGMENTS = 360;
/** The most ticks, or texts for them, on a scale. */
export const MAX_TICKS = 1000;
/** How many spans a long tape is marked for, on each side of its centre. */
export const TAPE_REACH = 6;
/** The most minor ticks between two ticks. */
export const MAX_MINOR_TICKS = 99;
/** The most marks on a gauge. */
export const MAX_MARKS = 8;
/** The most points in an easing. */
export const MAX_EASING_POINTS = 1023;
/** How much shows of a stale widget. */
export const STALE_OPACITY = 0.38;
/** Lets 0.7 reach 70%, however either was rounded. */
export const THRESHOLD_TOLERANCE = 1e-12;
/** The most characters in a hud's text. */
export const MAX_CAPTION_LENGTH = 2000;
/** The longest side of what `toBlob` gives, in pixels. */
export const MAX_BLOB_SIDE = 8192;
/** The most wheels in a counter. */
export const MAX_WHEELS = 64;
/** The most symbols round a wheel. */
export const MAX_BASE = 256;
/** The largest part of a mixed radix. */
export const MAX_GROUP_SIZE = 10000;
/** The most symbols that a wheel's window shows. */
export const MAX_VISIBLE_SYMBOLS = 15;
/** The longest streak, in symbols. */
export const MAX_BLUR_LENGTH = 4;
/** Under a steady feed the wheels stop before the next update, so that each value can be read. */
export const ROLL_SHARE_OF_FEED = 0.8;
/** A feed too fast to read flows instead, over this many milliseconds. */
export const SHORTEST_ROLL = 90;
/** A drum's height for each unit of its curved surface: sin θ / θ of the shader's `DRUM_ANGLE`. */
export const DRUM_FORESHORTENING = 0.856;
/** The most samples in a sparkline. */
export const MAX_SAMPLES = 1000000;
/** The samples that a sparkline keeps if nothing says how many. */
export const DEFAULT_SAMPLES = 100;
/** The most markers on a map. */
export const MAX_MARKERS = 8000000;
/** The most icons on a map. */
export const MAX_ICONS = 4096;
/** A sparkline is flat if its samples differ by less than this share of their size, and by less than 1. */
export const ROUNDING_NOISE = 1e-14;
/** How far a map tilts by itself, in degrees. */
export const MAX_PITCH = 60;
/** The longest glide, in milliseconds. */
export const MAX_GLIDE = 3600000;
/** The `glide` that stands for "auto". */
export const AUTO_GLIDE = -1;
/** The longest glide with "auto", in milliseconds. */
export const MAX_AUTO_GLIDE = 30000;
/** The longest trail, in milliseconds. */
export const MAX_TRAIL = 86400000;
/** The most points in a map's trails. */
export const MAX_TRAIL_POINTS = 2097152;
/** The most different texts on a map. */
export const MAX_TEXTS = 1000000;
/** The most texts that compete for room in a view. */
export const MAX_TEXTS_IN_VIEW = 100000;
/** The fog's cells along the longer side of the bounds. */
export const FOG_CELLS = 1024;
/** The most reveals that wait for bounds or for the wasm. */
export const MAX_WAITING_REVEALS = 1000000;
/** The finest level of tiles. */
export const MAX_TILE_ZOOM = 30;
/** Where more tiles would be in view, coarser ones are drawn. */
export const MAX_TILES_IN_VIEW = 400;
/** The most tiles that a map fetches at once. */
export const MAX_TILE_REQUESTS = 8;
/** The cache of a map's tiles that are out of view. */
export const SPARE_TILE_BYTES = 33554432;
/** The most shapes on a map. */
export const MAX_SHAPES = 1000000;
/** The most vertices in a map's shapes. */
export const MAX_VERTICES = 4000000;
/** The most images among a map's shapes. */
export const MAX_SHAPE_IMAGES = 1024;
/** The largest coordinate or length in a shape. */
export const MAX_COORDINATE = 1000000000000000;
/** The width of a shape's stroke, in logical pixels. */
export const DEFAULT_STROKE_WIDTH = 2;
/** The most points in a polygon that picks markers. */
export const MAX_POLYGON_POINTS = 10000;
/** The most pings at once. */
export const MAX_PINGS = 32;
/** How long a ping lasts, in milliseconds. */
export const PING_DURATION = 1400;
/** Where Web Mercator's square ends. */
export const MAX_LATITUDE = 85.0511287798066;
/** Stands for the map's own colour. It is fully transparent, so no visible colour is lost to it. */
export const NO_COLOR = 33423872;
/** The icon of a dot. */
export const NO_ICON = 65535;
/** Icon numbers from here on are looked up among the aliases. */
export const FIRST_ALIAS = 32768;
