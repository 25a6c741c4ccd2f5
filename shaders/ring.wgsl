// A ring by rotated masks. An arc is a band cut by two half-planes, one turned to each of its ends.
// The vertex shader does the turning, so a pixel needs a dot product for each end and no angle.
// Track and fill share out each pixel's coverage in one pass, so neither fringes the other.
//
// The vertex shader also turns and mirrors the plane, so that here every track starts at
// 12 o'clock and runs clockwise.

const COUNTERCLOCKWISE = 1u;
const ROUND_TRACK = 2u;
const ROUND_FILL = 4u;
const STACKED = 8u;
const MASKED = 16u;
const SPINNING = 32u;

struct Ring {
    // In radians: the track's start and sweep, then the fill's tail and head from that start.
    @location(3) angles: vec4f,
    // The radius, the thickness, the outline's width and the segments' gap.
    @location(4) widths: vec4f,
    // The angle of a later lap's tip, or 0, and the fill's opacity.
    @location(5) lap_opacity: vec2f,
    @location(6) color: vec4f,
    @location(7) track_color: vec4f,
    @location(8) outline_color: vec4f,
    // Gradient stops or stacked parts, two data texels each: a colour, then an angle.
    @location(9) first_stop: u32,
    // How many stops, and how many segments.
    @location(10) counts: vec2u,
    @location(11) flags: u32,
}

struct RingPoint {
    @builtin(position) position: vec4f,
    // From the centre, then in the mask.
    @location(0) point: vec4f,
    @location(1) @interpolate(flat, either) clip: vec4f,
    // The masks: the headings of the fill's tail and head.
    @location(2) @interpolate(flat, either) fill_ends: vec4f,
    // The heading of the track's end, then `lap_opacity`.
    @location(3) @interpolate(flat, either) track_end: vec4f,
    @location(4) @interpolate(flat, either) angles: vec4f,
    @location(5) @interpolate(flat, either) widths: vec4f,
    @location(6) @interpolate(flat, either) color: vec4f,
    @location(7) @interpolate(flat, either) track_color: vec4f,
    @location(8) @interpolate(flat, either) outline_color: vec4f,
    // `first_stop`, `counts` and `flags`.
    @location(9) @interpolate(flat, either) lists: vec4u,
}

const NOON = vec2f(0.0, -1.0);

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

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, ring: Ring) -> RingPoint {
    let radius = ring.widths.x;
    let corner = quad_corner(index) * (radius + quad_margin(quad));
    let start = heading(ring.angles.x);
    let mirror = select(1.0, -1.0, (ring.flags & COUNTERCLOCKWISE) != 0u);
    return RingPoint(
        quad_position(quad, corner),
        vec4f(dot(corner, onward(start)) * mirror, -dot(corner, start), 0.5 + corner * 0.5 / radius),
        vec4f(quad.clip),
        vec4f(heading(ring.angles.z), heading(ring.angles.w)),
        vec4f(heading(ring.angles.y), ring.lap_opacity),
        ring.angles,
        ring.widths,
        premultiplied(ring.color),
        premultiplied(ring.track_color),
        premultiplied(ring.outline_color),
        vec4u(ring.first_stop, ring.counts, ring.flags),
    );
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
    let past_tail = edge_coverage(pixel, onward(tail), dot(pixel.at, onward(tail)) - inset);
    let before_head = edge_coverage(pixel, onward(head), -dot(pixel.at, onward(head)) - inset);
    // Up to half a turn the wedge is where both masks are; past it, where either is. Masks that
    // face each other divide a pixel between them, so their coverages add, which also leaves no
    // line opposite a thin wedge. Masks that face the same way overlap, so one of them decides.
    let wide = span > PI;
    let added = clamp(past_tail + before_head - select(1.0, 0.0, wide), 0.0, 1.0);
    let decided = select(min(past_tail, before_head), max(past_tail, before_head), wide);
    let coverage = mix(added, decided, smoothstep(0.0, PI, min(span, TAU - span)));
    return select(coverage, 0.0, span <= 0.0);
}

fn is_closed(span: f32) -> bool {
    return span > TAU - 1e-5;
}

@fragment
fn plain(ring: RingPoint) -> @location(0) vec4f {
    let pixel = pixel_at(ring.point.xy);
    let band = band_coverage(pixel, ring.widths.x, ring.widths.x - ring.widths.y);
    // Most of the quad is hole and corners.
    if band <= 0.0 {
        return vec4f();
    }
    let track = wedge_coverage(pixel, NOON, ring.track_end.xy, ring.angles.y, 0.0);
    let fill = wedge_coverage(pixel, ring.fill_ends.xy, ring.fill_ends.zw, ring.angles.w - ring.angles.z, 0.0);
    let color = ring.color * ring.track_end.w * fill + ring.track_color * max(track - fill, 0.0);
    return quad_output(color * band, ring.position, ring.clip);
}
