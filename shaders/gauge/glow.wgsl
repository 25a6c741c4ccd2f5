// The halo round a fill, drawn under its track. The instance is the track's, with the halo's reach as its outline.

struct GlowPoint {
    @builtin(position) position: vec4f,
    // On a bar, or from the centre of a ring that starts at 12 o'clock.
    @location(0) point: vec2f,
    @location(1) clip: vec4f,
    // The fill's tail and head, the track's length, and the fill's opacity.
    @location(2) @interpolate(flat, either) fill: vec4f,
    @location(3) @interpolate(flat, either) widths: vec4f,
    @location(4) @interpolate(flat, either) color: vec4f,
    @location(5) @interpolate(flat, either) lists: vec3u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, track: Track) -> GlowPoint {
    let flags = track.counts.w;
    let corner = quad_corner(index) * (quad.rect.zw + track.widths.z);
    let position = quad_position(quad, corner);
    let start = heading(track.course.x);
    let on_ring = vec2f(dot(corner, onward(start)) * select(1.0, -1.0, (flags & BACKWARD) != 0u), -dot(corner, start));
    let fill = track_fill(track);
    return GlowPoint(
        position,
        select(on_ring, on_bar(track, corner), (flags & STRAIGHT) != 0u),
        quad_clip(quad, position),
        vec4f(fill.tail, fill.head, track.course.y, fill.opacity),
        track.widths,
        fill.color,
        vec3u(track.data.y, select(track.counts.x, 0u, fill.is_past_threshold), flags),
    );
}

@fragment
fn fragment(in: GlowPoint) -> @location(0) vec4f {
    let half = in.widths.y * 0.5;
    let middle = (in.fill.x + in.fill.y) * 0.5;
    // Along the track and across it, and the pixels in a unit along it.
    var at = in.point;
    var stretch = 1.0;
    if (in.lists.z & STRAIGHT) == 0u {
        let angle = atan2(in.point.x + 1e-6, -in.point.y);
        stretch = max(length(in.point), 1e-3);
        at = vec2f(angle + TAU * round((middle - angle) / TAU), stretch - in.widths.x + half);
    }
    let is_whole = (in.lists.z & CLOSED) != 0u && in.fill.y - in.fill.x >= in.fill.z;
    let size = vec2f(select((in.fill.y - middle) * stretch, 1e9, is_whole), half);
    let radius = select(0.0, min(size.x, size.y), (in.lists.z & ROUND_FILL) != 0u);
    let past = abs(vec2f((at.x - middle) * stretch, at.y)) - size + radius;
    let nearness = 1.0 - saturate((length(max(past, vec2f())) - radius) / in.widths.z);

    var color = in.color;
    let share = clamp(at.x, in.fill.x, in.fill.y) / max(in.fill.z, 1e-6);
    if (in.lists.z & STACKED) != 0u {
        for (var index = in.lists.y; index > 0u; index--) {
            color = select(color, stop_color(in.lists.x, index - 1u), share <= part_end(in.lists.x, index - 1u));
        }
    } else if in.lists.y > 0u {
        color = gradient_at(in.lists.x, in.lists.y, share, 0.03);
    }
    let strength = 0.5 * nearness * nearness * (0.4 + 0.6 * nearness) * saturate(size.x * 2.0 / in.widths.z);
    return quad_output(color * strength * in.fill.w, in.clip);
}
