// What the tracks of rings and bars share: their instance, and what is filled at this moment.
// Places along a track are radians on a ring, and pixels on a bar.

const BACKWARD = 1u;
const ROUND_TRACK = 2u;
const ROUND_FILL = 4u;
const STACKED = 8u;
const MASKED = 16u;
const SPINNING = 32u;
const PULSING = 64u;
const LAPS = 128u;
const CLOSED = 256u;
const WRAPS = 512u;
const UNFILLED = 1024u;
const STRAIGHT = 2048u;
const UPRIGHT = 4096u;
const LAGGING = 8192u;
const SLIVER = 16384u;

struct Track {
    // The track's start and sweep, then the share of it that the fill grows from.
    @location(3) course: vec3f,
    // The radius or half the length, the thickness, the outline's width and the segments' gap.
    @location(4) widths: vec4f,
    // The least length of a fill: from the track's start, and from elsewhere.
    @location(5) sliver: vec2f,
    @location(6) color: vec4f,
    @location(7) track_color: vec4f,
    @location(8) outline_color: vec4f,
    // Two indices into the data texture. The first points to these, in order:
    // - the value's motion, whose extra numbers are its whole laps and whether there is a value;
    // - for each threshold, a colour and a distance from the motion's end;
    // - the lag's motion and colour.
    // The second points to a colour and a motion for each stop.
    @location(9) data: vec2u,
    // How many stops, segments and thresholds; then flags.
    @location(10) counts: vec4u,
}

// What is filled at this moment. Places are from the track's start.
struct Fill {
    tail: f32,
    head: f32,
    // The tip of a later lap, or 0.
    lap_tip: f32,
    opacity: f32,
    color: vec4f,
    // A threshold's colour outranks the gradient.
    is_past_threshold: bool,
    is_sliver: bool,
}

// A bar's fill ends on a whole pixel. So that only an empty bar looks empty and only a full one looks full, any other
// share is kept a sliver away from the origin and from both ends.
fn distinct_from_ends(bar: Track, share: f32) -> f32 {
    let origin = bar.course.z;
    if share == origin || share <= 0.0 || share >= 1.0 {
        return share;
    }
    // A short round fill is a dot, which needs twice the room to be seen.
    let least = bar.sliver.x / max(bar.course.y, 1.0) * select(1.0, 2.0, (bar.counts.w & ROUND_FILL) != 0u);
    let room = min(least, 0.5);
    return clamp(select(min(share, origin - room), max(share, origin + room), share > origin), room, 1.0 - room);
}

fn track_fill(track: Track) -> Fill {
    let sweep = track.course.y;
    let flags = track.counts.w;
    var fill = Fill(0.0, 0.0, 0.0, 1.0, premultiplied(track.color), false, false);
    if (flags & SPINNING) != 0u {
        let pulses = (flags & PULSING) != 0u;
        let arc = select(select(frame.spinner_arcs.zw, frame.spinner_arcs.xy, (flags & CLOSED) != 0u), vec2f(0.0, 0.3), pulses) * sweep;
        return Fill(arc.x, arc.y, 0.0, select(1.0, frame.spinner_opacity, pulses), fill.color, false, false);
    }
    var value = motion_at(track.data.x);
    if value.extra.y == 0.0 || (flags & UNFILLED) != 0u {
        return fill;
    }
    if (flags & WRAPS) != 0u {
        value.distance -= floor(value.end + value.distance);
    }
    var highest = -3e38;
    for (var index = 1u; index <= track.counts.z; index++) {
        let ahead = data_texel(track.data.x + index * 2u + 1u).x;
        if ahead <= value.distance && ahead >= highest {
            highest = ahead;
            fill.color = data_texel(track.data.x + index * 2u);
            fill.is_past_threshold = true;
        }
    }

    let within_laps = value.end + value.distance;
    var progress = max(within_laps + value.extra.x, 0.0);
    if (flags & STRAIGHT) != 0u {
        progress = distinct_from_ends(track, progress);
    }
    let has_lapped = (flags & LAPS) != 0u && progress > 1.0;
    let origin = select(track.course.z, 0.0, has_lapped);
    fill.lap_tip = select(0.0, within_laps - ceil(within_laps) + 1.0, has_lapped) * sweep;
    fill.tail = min(origin, progress) * sweep;
    fill.head = min(max(origin, progress), 1.0) * sweep;

    let least = select(track.sliver.x, track.sliver.y, fill.tail > 0.0);
    if (flags & SLIVER) != 0u && fill.head - fill.tail < least {
        fill.head = min(fill.tail + least, sweep);
        fill.tail = fill.head - least;
        fill.is_sliver = true;
    }
    return fill;
}

// The unit vector at an angle. A GPU's own sine may be 0.0005 out, half a pixel on a large ring,
// so this squares a short series for an eighth of the angle three times.
fn heading(angle: f32) -> vec2f {
    let x = (angle - TAU * round(angle / TAU)) / 8.0;
    let s = x * x;
    var turn = vec2f(1.0 + s * (-0.5 + s * (1.0 / 24.0 - s / 720.0)), x * (1.0 + s * (-1.0 / 6.0 + s * (1.0 / 120.0 - s / 5040.0))));
    turn = doubled(doubled(doubled(turn)));
    return vec2f(turn.y, -turn.x);
}

fn doubled(turn: vec2f) -> vec2f {
    return vec2f(turn.x * turn.x - turn.y * turn.y, 2.0 * turn.x * turn.y);
}

// The way that the track runs at a heading.
fn onward(heading: vec2f) -> vec2f {
    return vec2f(-heading.y, heading.x);
}

// Where a stacked part ends at this moment, as a share of the track.
fn part_end(stops: u32, index: u32) -> f32 {
    let motion = motion_at(stops + index * 3u + 1u);
    return motion.end + motion.distance;
}

// Converts an offset from a bar's centre to a distance from the bar's start and a distance from its middle line.
fn on_bar(bar: Track, point: vec2f) -> vec2f {
    let turned = select(point, vec2f(-point.y, point.x), (bar.counts.w & UPRIGHT) != 0u);
    return vec2f(bar.widths.x + select(turned.x, -turned.x, (bar.counts.w & BACKWARD) != 0u), turned.y);
}
