import type { Constant } from "./schema.js";

/** Limits, and the other numbers that both languages need. */
export const constants = {
  DEFAULT_DURATION: { rust: "f64", value: 400, doc: "The milliseconds that a new value takes to arrive." },
  MAX_STOPS: { rust: "usize", value: 32, doc: "The most thresholds, gradient stops or stacked parts." },
  MAX_SEGMENTS: { rust: "u32", value: 360, doc: "The most blocks in a track." },
  MAX_TICKS: { rust: "usize", value: 1000, doc: "The most ticks, or texts for them, on a scale." },
  MAX_MINOR_TICKS: { rust: "u32", value: 99, doc: "The most minor ticks between two ticks." },
  MAX_EASING_POINTS: { rust: "usize", value: 1023, doc: "The most points in an easing." },
  STALE_OPACITY: { rust: "f32", value: 0.38, doc: "How much shows of a stale widget." },
  THRESHOLD_TOLERANCE: { rust: "f64", value: 1e-12, doc: "Lets 0.7 reach 70%, however either was rounded." },
  MAX_CAPTION_LENGTH: { value: 2000, doc: "The most characters in a hud's text." },
  MAX_BLOB_SIDE: { value: 8192, doc: "The longest side of what `toBlob` gives, in pixels." },

  MAX_WHEELS: { rust: "usize", value: 64, doc: "The most wheels in a counter." },
  MAX_BASE: { rust: "usize", value: 256, doc: "The most symbols round a wheel." },
  MAX_GROUP_SIZE: { rust: "u32", value: 10_000, doc: "The largest part of a mixed radix." },
  MAX_VISIBLE_SYMBOLS: { rust: "f32", value: 15, doc: "The most symbols that a wheel's window shows." },
  MAX_BLUR_LENGTH: { rust: "f32", value: 4, doc: "The longest streak, in symbols." },
  ROLL_SHARE_OF_FEED: {
    rust: "f64",
    value: 0.8,
    doc: "Under a steady feed the wheels stop before the next update, so that each value can be read.",
  },
  SHORTEST_ROLL: { rust: "f64", value: 90, doc: "A feed too fast to read flows instead, over this many milliseconds." },
  DRUM_FORESHORTENING: {
    rust: "f32",
    value: 0.856,
    doc: "A drum's height for each unit of its curved surface: sin θ / θ of the shader's `DRUM_ANGLE`.",
  },

  MAX_MARKERS: { rust: "usize", value: 8_000_000, doc: "The most markers on a map." },
  MAX_ICONS: { rust: "usize", value: 4096, doc: "The most icons on a map." },
  MAX_GLIDE: { rust: "f64", value: 3_600_000, doc: "The longest glide, in milliseconds." },
  MAX_TRAIL: { value: 86_400_000, doc: "The longest trail, in milliseconds." },
  MAX_PINGS: { rust: "usize", value: 32, doc: "The most pings at once." },
  PING_DURATION: { rust: "f64", value: 1400, doc: "How long a ping lasts, in milliseconds." },
  MAX_LATITUDE: { rust: "f64", value: 85.0511287798066, doc: "Where Web Mercator's square ends." },
  NO_COLOR: {
    rust: "u32",
    value: 0x01fe0200,
    doc: "Stands for the map's own colour. It is fully transparent, so no visible colour is lost to it.",
  },
  NO_ICON: { rust: "u16", value: 0xffff, doc: "The icon of a dot." },
  FIRST_ALIAS: { rust: "u16", value: 0x8000, doc: "Icon numbers from here on are looked up among the aliases." },
} satisfies Record<string, Constant>;
