// A ring that has only a track and a fill, and lies flat on the target. Walls hold thousands, so its
// fragment shader is kept short: it needs no derivatives, and the quad itself is cut to the clip.

struct PlainPoint {
    @builtin(position) position: vec4f,
    // From the centre.
    @location(0) point: vec2f,
    // The outer and inner radii, then the angles that the track and the fill span.
    @location(1) @interpolate(flat, either) sizes: vec4f,
    // The headings of an arc's two ends, in clockwise order.
    @location(2) @interpolate(flat, either) track_ends: vec4f,
    @location(3) @interpolate(flat, either) fill_ends: vec4f,
    @location(4) @interpolate(flat, either) color: vec4f,
    @location(5) @interpolate(flat, either) track_color: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, ring: Track) -> PlainPoint {
    let radius = ring.widths.x;
    let clip = vec4f(quad.clip) - quad.rect.xyxy;
    let corner = clamp(quad_corner(index) * (radius + 0.5), clip.xy, clip.zw);
    let fill = track_fill(ring);
    let along = vec4f(0.0, ring.course.y, fill.tail, fill.head);
    let ends = ring.course.x + select(along, -along.yxwz, (ring.counts.w & BACKWARD) != 0u);
    return PlainPoint(
        quad_position(quad, corner),
        corner,
        vec4f(radius, radius - ring.widths.y, along.y, along.w - along.z),
        vec4f(heading(ends.x), heading(ends.y)),
        vec4f(heading(ends.z), heading(ends.w)),
        fill.color * fill.opacity * quad_opacity(quad),
        premultiplied(ring.track_color) * quad_opacity(quad),
    );
}

@fragment
fn fragment(ring: PlainPoint) -> @location(0) vec4f {
    let pixel = Pixel(ring.point, vec2f(1.0, 0.0), vec2f(0.0, 1.0));
    // Most of the quad is hole and corners. A pixel reaches 0.71 from its centre.
    let distance = length(pixel.at);
    if max(distance - ring.sizes.x, ring.sizes.y - distance) > 0.71 {
        return vec4f();
    }
    let track = wedge_coverage(pixel, ring.track_ends.xy, ring.track_ends.zw, ring.sizes.z, 0.0);
    let fill = wedge_coverage(pixel, ring.fill_ends.xy, ring.fill_ends.zw, ring.sizes.w, 0.0);
    let color = ring.color * fill + ring.track_color * max(track - fill, 0.0);
    return for_target(color * band_coverage(pixel, ring.sizes.x, ring.sizes.y));
}
