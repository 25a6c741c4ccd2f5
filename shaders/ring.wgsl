// A ring by rotated masks. An arc is a band cut by two half-planes, one turned to each of its ends.
// The vertex shader does the turning, so a pixel needs a dot product for each end and no angle.
// Track and fill share out each pixel's coverage in one pass, so neither fringes the other.

const COUNTERCLOCKWISE = 1u;
const ROUND_TRACK = 2u;
const ROUND_FILL = 4u;
const STACKED = 8u;
const MASKED = 16u;
const SPINNING = 32u;
const PULSING = 64u;
const LAPS = 128u;

struct Ring {
    // The track's start and sweep in radians, then the share of it that the fill grows from.
    @location(3) track: vec3f,
    // The radius, the thickness, the outline's width and the segments' gap.
    @location(4) widths: vec4f,
    // The least angle of a fill: from the track's start, and from elsewhere.
    @location(5) sliver: vec2f,
    @location(6) color: vec4f,
    @location(7) track_color: vec4f,
    @location(8) outline_color: vec4f,
    // Two data indices. At the first: the value's motion, with its whole laps and whether there is a value; then for
    // each threshold a colour and its distance from the motion's end. At the second: a colour and a motion for each stop.
    @location(9) data: vec2u,
    // How many stops, segments and thresholds; then flags.
    @location(10) counts: vec4u,
}

// What is filled at this moment. Angles are from the track's start.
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

fn ring_fill(ring: Ring) -> Fill {
    let sweep = ring.track.y;
    let flags = ring.counts.w;
    var fill = Fill(0.0, 0.0, 0.0, 1.0, premultiplied(ring.color), false, false);
    if (flags & SPINNING) != 0u {
        let pulses = (flags & PULSING) != 0u;
        let arc = select(select(frame.spinner_arcs.zw, frame.spinner_arcs.xy, is_closed(sweep)), vec2f(0.0, 0.3), pulses) * sweep;
        return Fill(arc.x, arc.y, 0.0, select(1.0, frame.spinner_opacity, pulses), fill.color, false, false);
    }
    let value = motion_at(ring.data.x);
    if value.extra.y == 0.0 {
        return fill;
    }
    var highest = -3e38;
    for (var index = 1u; index <= ring.counts.z; index++) {
        let ahead = data_texel(ring.data.x + index * 2u + 1u).x;
        if ahead <= value.distance && ahead >= highest {
            highest = ahead;
            fill.color = data_texel(ring.data.x + index * 2u);
            fill.is_past_threshold = true;
        }
    }

    let within_laps = value.end + value.distance;
    let progress = max(within_laps + value.extra.x, 0.0);
    let has_lapped = (flags & LAPS) != 0u && progress > 1.0;
    let origin = select(ring.track.z, 0.0, has_lapped);
    fill.lap_tip = select(0.0, within_laps - ceil(within_laps) + 1.0, has_lapped) * sweep;
    fill.tail = min(origin, progress) * sweep;
    fill.head = min(max(origin, progress), 1.0) * sweep;

    let least = select(ring.sliver.x, ring.sliver.y, fill.tail > 0.0);
    if fill.head - fill.tail < least {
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

// The difference of two discs, which stays right for a band thinner than the pixel.
fn band_coverage(pixel: Pixel, outer: f32, inner: f32) -> f32 {
    let normal = direction(pixel.at);
    let distance = length(pixel.at);
    let hole = select(0.0, edge_coverage(pixel, normal, inner - distance), inner > 0.0);
    return max(edge_coverage(pixel, normal, outer - distance) - hole, 0.0);
}

// The wedge of `span` radians between two headings, with both cuts moved in by `inset`.
fn wedge_coverage(pixel: Pixel, tail: vec2f, head: vec2f, span: f32, inset: f32) -> f32 {
    if is_closed(span) {
        return 1.0;
    }
    let depths = vec2f(dot(pixel.at, onward(tail)), -dot(pixel.at, onward(head))) - inset;
    let wide = span > PI;
    // Few pixels are on a cut.
    if min(abs(depths.x), abs(depths.y)) > length(abs(pixel.across) + abs(pixel.down)) * 0.5 {
        return f32(span > 0.0 && select(min(depths.x, depths.y), max(depths.x, depths.y), wide) > 0.0);
    }
    let past_tail = edge_coverage(pixel, onward(tail), depths.x);
    let before_head = edge_coverage(pixel, onward(head), depths.y);
    // Up to half a turn the wedge is where both masks are; past it, where either is. Masks that
    // face each other divide a pixel between them, so their coverages add, which also leaves no
    // line opposite a thin wedge. Masks that face the same way overlap, so one of them decides.
    let added = clamp(past_tail + before_head - select(1.0, 0.0, wide), 0.0, 1.0);
    let decided = select(min(past_tail, before_head), max(past_tail, before_head), wide);
    let coverage = mix(added, decided, smoothstep(0.0, PI, min(span, TAU - span)));
    return select(coverage, 0.0, span <= 0.0);
}

fn is_closed(span: f32) -> bool {
    return span > TAU - 1e-5;
}
