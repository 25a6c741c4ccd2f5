// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

/// The milliseconds that a new value takes to arrive.
pub const DEFAULT_DURATION: f64 = 400.0;
/// The most thresholds, gradient stops or stacked parts.
pub const MAX_STOPS: usize = 32;
/// The most blocks in a track.
pub const MAX_SEGMENTS: u32 = 360;
/// The most ticks, or texts for them, on a scale.
pub const MAX_TICKS: usize = 1000;
/// How many spans a long tape is marked for, on each side of its centre.
pub const TAPE_REACH: f64 = 6.0;
/// The most minor ticks between two ticks.
pub const MAX_MINOR_TICKS: u32 = 99;
/// The most marks on a gauge.
pub const MAX_MARKS: usize = 8;
/// The most points in an easing.
pub const MAX_EASING_POINTS: usize = 1023;
/// How much shows of a stale widget.
pub const STALE_OPACITY: f32 = 0.38;
/// Lets 0.7 reach 70%, however either was rounded.
pub const THRESHOLD_TOLERANCE: f64 = 1e-12;
/// The most wheels in a counter.
pub const MAX_WHEELS: usize = 64;
/// The most symbols round a wheel.
pub const MAX_BASE: usize = 256;
/// The largest part of a mixed radix.
pub const MAX_GROUP_SIZE: u32 = 10000;
/// The most symbols that a wheel's window shows.
pub const MAX_VISIBLE_SYMBOLS: f32 = 15.0;
/// The longest streak, in symbols.
pub const MAX_BLUR_LENGTH: f32 = 4.0;
/// Under a steady feed the wheels stop before the next update, so that each value can be read.
pub const ROLL_SHARE_OF_FEED: f64 = 0.8;
/// A feed too fast to read flows instead, over this many milliseconds.
pub const SHORTEST_ROLL: f64 = 90.0;
/// A drum's height for each unit of its curved surface: sin θ / θ of the shader's `DRUM_ANGLE`.
pub const DRUM_FORESHORTENING: f32 = 0.856;
/// The most samples in a sparkline.
pub const MAX_SAMPLES: usize = 1000000;
/// The samples that a sparkline keeps if nothing says how many.
pub const DEFAULT_SAMPLES: usize = 100;
/// The most markers on a map.
pub const MAX_MARKERS: usize = 8000000;
/// The most icons on a map.
pub const MAX_ICONS: usize = 4096;
/// A sparkline is flat if its samples differ by less than this share of their size, and by less than 1.
pub const ROUNDING_NOISE: f64 = 1e-14;
/// How far a map tilts by itself, in degrees.
pub const MAX_PITCH: f64 = 60.0;
/// The longest glide, in milliseconds.
pub const MAX_GLIDE: f64 = 3600000.0;
/// The `glide` that stands for "auto".
pub const AUTO_GLIDE: f64 = -1.0;
/// The longest glide with "auto", in milliseconds.
pub const MAX_AUTO_GLIDE: f64 = 30000.0;
/// The longest trail, in milliseconds.
pub const MAX_TRAIL: f64 = 86400000.0;
/// The most points in a map's trails.
pub const MAX_TRAIL_POINTS: usize = 2097152;
/// The most different texts on a map.
pub const MAX_TEXTS: u32 = 1000000;
/// The most texts that compete for room in a view.
pub const MAX_TEXTS_IN_VIEW: usize = 100000;
/// The fog's cells along the longer side of the bounds.
pub const FOG_CELLS: usize = 1024;
/// The finest level of tiles.
pub const MAX_TILE_ZOOM: u8 = 30;
/// Where more tiles would be in view, coarser ones are drawn.
pub const MAX_TILES_IN_VIEW: usize = 400;
/// The cache of a map's tiles that are out of view.
pub const SPARE_TILE_BYTES: usize = 33554432;
/// The most shapes on a map.
pub const MAX_SHAPES: usize = 1000000;
/// The most vertices in a map's shapes.
pub const MAX_VERTICES: usize = 4000000;
/// The most images among a map's shapes.
pub const MAX_SHAPE_IMAGES: usize = 1024;
/// The largest coordinate or length in a shape.
pub const MAX_COORDINATE: f64 = 1000000000000000.0;
/// The width of a shape's stroke, in logical pixels.
pub const DEFAULT_STROKE_WIDTH: f32 = 2.0;
/// The most pings at once.
pub const MAX_PINGS: usize = 32;
/// How long a ping lasts, in milliseconds.
pub const PING_DURATION: f64 = 1400.0;
/// Where Web Mercator's square ends.
pub const MAX_LATITUDE: f64 = 85.0511287798066;
/// Stands for the map's own colour. It is fully transparent, so no visible colour is lost to it.
pub const NO_COLOR: u32 = 33423872;
/// The icon of a dot.
pub const NO_ICON: u16 = 65535;
/// Icon numbers from here on are looked up among the aliases.
pub const FIRST_ALIAS: u16 = 32768;
