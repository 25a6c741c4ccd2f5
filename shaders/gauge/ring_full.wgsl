// A ring with any of: round caps, segments, an outline, a mask, a gradient, stacked parts, laps, a transform.
// The fragment shader finds how much of the pixel the track covers, and then divides that coverage among the colours.
//
// The vertex shader turns and mirrors the plane, so that here every track starts at 12 o'clock
// and runs clockwise.

const NOON = vec2f(0.0, -1.0);

struct RingPoint {
    @builtin(position) position: vec4f,
    // From the centre, then in the mask.
    @location(0) point: vec4f,
    @location(1) clip: vec4f,
    // The masks: the headings of the fill's tail and head.
    @location(2) @interpolate(flat, either) fill_ends: vec4f,
    // The heading of the track's end, then the fill's `lap_tip` and `opacity`.
    @location(3) @interpolate(flat, either) track_end: vec4f,
    // The track's start and sweep, then the fill's tail and head.
    @location(4) @interpolate(flat, either) angles: vec4f,
    @location(5) @interpolate(flat, either) widths: vec4f,
    @location(6) @interpolate(flat, either) color: vec4f,
    @location(7) @interpolate(flat, either) track_color: vec4f,
    @location(8) @interpolate(flat, either) outline_color: vec4f,
    // Where the stops are, how many stops and segments there are, and flags.
    @location(9) @interpolate(flat, either) lists: vec4u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, ring: Track) -> RingPoint {
    let radius = ring.widths.x;
    let corner = quad_corner(index) * (radius + quad_margin(quad));
    let start = heading(ring.course.x);
    let mirror = select(1.0, -1.0, (ring.counts.w & BACKWARD) != 0u);
    let fill = track_fill(ring);
    let position = quad_position(quad, corner);
    let flags = ring.counts.w & ~select(0u, ROUND_FILL, fill.is_sliver);
    return RingPoint(
        position,
        vec4f(dot(corner, onward(start)) * mirror, -dot(corner, start), 0.5 + corner * 0.5 / radius),
        quad_clip(quad, position),
        vec4f(heading(fill.tail), heading(fill.head)),
        vec4f(heading(ring.course.y), fill.lap_tip, fill.opacity),
        vec4f(ring.course.xy, fill.tail, fill.head),
        ring.widths,
        fill.color,
        premultiplied(ring.track_color),
        premultiplied(ring.outline_color),
        vec4u(ring.data.y, select(ring.counts.x, 0u, fill.is_past_threshold), ring.counts.y, flags),
    );
}

// The track's centre line and half its thickness.
struct Band {
    middle: f32,
    half: f32,
}

// The angle of a point, within half a turn of `near`.
fn angle_near(point: vec2f, near: f32) -> f32 {
    let angle = atan2(point.x + 1e-6, -point.y);
    return angle + TAU * round((near - angle) / TAU);
}

fn inset_band(pixel: Pixel, band: Band, inset: f32) -> f32 {
    let inner = band.middle - band.half;
    return band_coverage(pixel, band.middle + band.half - inset, select(0.0, inner + inset, inner > 1e-3));
}

// The angle that a round cap takes up.
fn cap_angle(band: Band) -> f32 {
    return asin(min(band.half / band.middle, 1.0));
}

// An arc whose round caps touch the cuts that butt caps would make. An arc too short for both caps is a dot.
fn round_arc(pixel: Pixel, band: Band, tail: f32, head: f32, inset: f32) -> f32 {
    let span = head - tail;
    let whole = inset_band(pixel, band, inset);
    let cap = min(cap_angle(band), span * 0.5);
    let first = heading(tail + cap);
    let last = heading(head - cap);
    let radius = min(band.half, band.middle * heading(cap).x) - inset;
    let tail_cap = disc_coverage(pixel, first * band.middle, radius);
    let head_cap = disc_coverage(pixel, last * band.middle, radius);
    let caps = select(max(tail_cap, head_cap), tail_cap + head_cap, span > PI + 2.0 * cap);
    let body = wedge_coverage(pixel, first, last, span - 2.0 * cap, 0.0);
    return select(mix(min(caps, whole), whole, body), whole, is_closed(span));
}

// One segment, from the depths inside its nearer side and its nearer rim.
fn round_block(pixel: Pixel, band: Band, side: vec2f, side_depth: f32, corner: f32, inset: f32) -> f32 {
    let off_middle = length(pixel.at) - band.middle;
    let past = vec2f(corner - side_depth, corner - band.half + abs(off_middle));
    let outward = direction(pixel.at) * select(-1.0, 1.0, off_middle > 0.0);
    let in_corner = all(past > vec2f());
    let normal = select(select(outward, side, past.x > past.y), direction(outward * past.y - side * past.x), in_corner);
    let depth = corner - select(max(past.x, past.y), length(past), in_corner);
    return min(edge_coverage(pixel, normal, depth - inset), inset_band(pixel, band, inset));
}

// The block under the pixel plus its nearer neighbour, so that a gap can be thinner than a pixel.
fn segments_coverage(pixel: Pixel, ring: RingPoint, band: Band, inset: f32) -> f32 {
    let sweep = ring.angles.y;
    let count = f32(ring.lists.z);
    let closed = is_closed(sweep);
    let step = sweep / count;
    var boundary = round(angle_near(pixel.at, sweep * 0.5) / step);
    boundary = select(clamp(boundary, 0.0, count), boundary, closed);
    let side = onward(heading(boundary * step));
    let is_first = !closed && boundary == 0.0;
    let is_last = !closed && boundary == count;
    let half_gap = select(ring.widths.w * 0.5, 0.0, is_first || is_last);
    let along = dot(pixel.at, side);

    var blocks: vec2f;
    if (ring.lists.w & ROUND_TRACK) != 0u {
        let room = max(band.middle - band.half, band.middle * 0.5) * heading(min(step, PI) * 0.5).x;
        let corner = clamp(room - ring.widths.w * 0.5, 0.0, band.half);
        blocks = vec2f(
            round_block(pixel, band, side, along - half_gap, corner, inset),
            round_block(pixel, band, -side, -along - half_gap, corner, inset),
        );
    } else {
        blocks = inset_band(pixel, band, inset) * vec2f(
            edge_coverage(pixel, side, along - half_gap - inset),
            edge_coverage(pixel, side, -along - half_gap - inset),
        );
    }
    let ahead = dot(pixel.at, heading(boundary * step)) > 0.0 || closed;
    return min(dot(blocks, vec2f(f32(!is_last && ahead), f32(!is_first && ahead))), 1.0);
}

fn silhouette(pixel: Pixel, ring: RingPoint, band: Band, inset: f32) -> f32 {
    if ring.lists.z > 0u {
        return segments_coverage(pixel, ring, band, inset);
    }
    if (ring.lists.w & ROUND_TRACK) != 0u {
        return round_arc(pixel, band, 0.0, ring.angles.y, inset);
    }
    return inset_band(pixel, band, inset) * wedge_coverage(pixel, NOON, ring.track_end.xy, ring.angles.y, inset);
}

// An arc of the fill, to be divided by the whole track's arc.
fn fill_arc(pixel: Pixel, ring: RingPoint, band: Band, tail: f32, head: f32) -> f32 {
    if (ring.lists.w & ROUND_FILL) != 0u {
        return round_arc(pixel, band, tail, head, ring.widths.z);
    }
    return wedge_coverage(pixel, heading(tail), heading(head), head - tail, 0.0);
}

fn gradient_color(ring: RingPoint, angle: f32, blur: f32) -> vec4f {
    let sweep = max(ring.angles.y, 1e-6);
    return gradient_at(ring.lists.x, ring.lists.y, angle / sweep, blur / sweep);
}

fn gradient_fill(pixel: Pixel, ring: RingPoint, fill: f32) -> vec4f {
    let tail = ring.angles.z;
    let head = ring.angles.w;
    let way = onward(direction(pixel.at));
    let blur = length(vec2f(dot(way, pixel.across), dot(way, pixel.down))) / max(length(pixel.at), 1.0) + 1e-6;
    let angle = clamp(angle_near(pixel.at, (tail + head) * 0.5), tail, head);
    // A spinner's arc may cross the start, so it carries the whole gradient with it.
    let carried = (angle - tail) / max(head - tail, 1e-6) * ring.angles.y;
    let color = gradient_color(ring, select(angle, carried, (ring.lists.w & SPINNING) != 0u), blur);

    // Where the ends meet, a pixel holds some of each.
    let start = ring.fill_ends.xy;
    let past_tail = edge_coverage(pixel, onward(start), dot(pixel.at, onward(start)));
    if head - tail > 1.5 * PI && dot(pixel.at, start) > 0.0 && past_tail > 0.0 && past_tail < 1.0 {
        return mix(gradient_color(ring, head, blur), gradient_color(ring, tail, blur), min(past_tail / max(fill, 1e-3), 1.0));
    }
    return color;
}

// A later lap keeps the last colour. The lap beneath fades out just ahead of its tip, which shows
// the tip in any colour, as a shadow wouldn't on black.
fn lapped(pixel: Pixel, ring: RingPoint, band: Band, beneath: vec4f) -> vec4f {
    let tip = ring.track_end.z;
    let cap = select(0.0, cap_angle(band), (ring.lists.w & ROUND_FILL) != 0u);
    let end = heading(tip - cap);
    var cover = wedge_coverage(pixel, NOON, end, tip - cap, 0.0);
    let before_tip = edge_coverage(pixel, onward(end), -dot(pixel.at, onward(end)));
    var at_tip = before_tip;
    var ahead = dot(pixel.at, onward(end));
    if cap > 0.0 {
        let radius = band.half - ring.widths.z;
        let disc = disc_coverage(pixel, end * band.middle, radius) / max(inset_band(pixel, band, ring.widths.z), 1e-3);
        at_tip = mix(min(disc, 1.0), 1.0, before_tip);
        cover = max(cover, min(disc, 1.0));
        ahead = distance(pixel.at, end * band.middle) - radius;
    }
    let reach = min(band.half * 2.4, band.middle * 0.5);
    let fade = clamp(1.0 - ahead / reach, 0.0, 1.0);
    let notch = select(0.0, 0.85 * fade * fade * (1.0 - at_tip), dot(pixel.at, end) > 0.0);
    var top = ring.color;
    if ring.lists.y > 0u {
        top = gradient_color(ring, ring.angles.y, 1e-6);
    }
    return mix(mix(beneath, top, cover), ring.track_color, notch);
}

@fragment
fn fragment(ring: RingPoint) -> @location(0) vec4f {
    let pixel = pixel_at(ring.point.xy);
    let uv = pixel_at(ring.point.zw);
    let radius = ring.widths.x;
    let outline = ring.widths.z;
    let masked = (ring.lists.w & MASKED) != 0u;
    // A mask is cut from a pie that reaches its corners.
    let half = select(ring.widths.y * 0.5, radius, masked);
    let band = Band(select(radius - half, radius, masked), half);

    var outer = silhouette(pixel, ring, band, 0.0);
    if masked {
        outer *= mask_coverage(uv, vec2f());
    }
    if outer <= 0.0 {
        return vec4f();
    }
    var inner = outer;
    if outline > 0.0 {
        inner = silhouette(pixel, ring, band, outline);
        if masked {
            inner *= mask_coverage(uv, vec2f(outline * 0.5 / radius));
        }
    }

    let whole = max(fill_arc(pixel, ring, band, 0.0, ring.angles.y), 1e-4);
    let fill = min(fill_arc(pixel, ring, band, ring.angles.z, ring.angles.w) / whole, 1.0);
    var paint = ring.color * fill;
    if (ring.lists.w & STACKED) != 0u {
        // Each part takes what the arc up to its end adds to the arc before it.
        paint = vec4f();
        var taken = 0.0;
        for (var index = 0u; index < ring.lists.y; index++) {
            let reached = clamp(fill_arc(pixel, ring, band, 0.0, part_end(ring.lists.x, index) * ring.angles.y) / whole, taken, fill);
            paint += stop_color(ring.lists.x, index) * (reached - taken);
            taken = reached;
        }
        paint += ring.color * (fill - taken);
    } else if ring.lists.y > 0u {
        paint = gradient_fill(pixel, ring, fill) * fill;
    }
    var body = paint * ring.track_end.w + ring.track_color * (1.0 - fill);
    if ring.track_end.z > 0.0 {
        body = lapped(pixel, ring, band, body);
    }
    return quad_output(body * inner + ring.outline_color * max(outer - inner, 0.0), ring.clip);
}
