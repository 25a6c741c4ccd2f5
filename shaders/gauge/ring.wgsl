// A ring by rotated masks. An arc is a band cut by two half-planes, one turned to each of its ends.
// The vertex shader does the turning, so a pixel needs a dot product for each end and no angle.
// Track and fill share out each pixel's coverage in one pass, so neither fringes the other.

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
