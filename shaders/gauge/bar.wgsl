// A straight track. The vertex shader turns the plane, so that here x runs from its start and y across its middle.
// Every cut across the track is rounded to a pixel. The fragment shader finds how much of the pixel the track covers,
// and then divides that coverage among the colours.

struct BarPoint {
    @builtin(position) position: vec4f,
    // On the track, then in the mask.
    @location(0) point: vec4f,
    @location(1) clip: vec4f,
    // The fill's tail and head, the end of what lingers, and the fill's opacity.
    @location(2) @interpolate(flat, either) fill: vec4f,
    // The length, half the thickness, the outline's width and the segments' gap.
    @location(3) @interpolate(flat, either) widths: vec4f,
    @location(4) @interpolate(flat, either) color: vec4f,
    @location(5) @interpolate(flat, either) track_color: vec4f,
    @location(6) @interpolate(flat, either) outline_color: vec4f,
    @location(7) @interpolate(flat, either) lag_color: vec4f,
    // Where the stops are, how many stops and segments there are, and flags.
    @location(8) @interpolate(flat, either) lists: vec4u,
}

const ALONG = vec2f(1.0, 0.0);
const ACROSS = vec2f(0.0, 1.0);

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, bar: Track) -> BarPoint {
    let corner = quad_corner(index) * (quad.rect.zw + quad_margin(quad));
    let position = quad_position(quad, corner);
    let length = bar.course.y;
    let fill = track_fill(bar);
    var lag = fill.head;
    var lag_color = vec4f();
    if (bar.counts.w & LAGGING) != 0u {
        let at = bar.data.x + 2u + 2u * bar.counts.z;
        let motion = motion_at(at);
        lag = select(lag, max(lag, (motion.end + motion.distance) * length), motion.distance > 0.0);
        lag_color = data_texel(at + 2u);
    }
    return BarPoint(
        position,
        vec4f(on_bar(bar, corner), 0.5 + corner * 0.5 / quad.rect.zw),
        quad_clip(quad, position),
        vec4f(floor(vec3f(fill.tail, fill.head, lag) + 0.5), fill.opacity),
        vec4f(length, bar.widths.y * 0.5, bar.widths.zw),
        fill.color,
        premultiplied(bar.track_color),
        premultiplied(bar.outline_color),
        lag_color,
        vec4u(bar.data.y, select(bar.counts.x, 0u, fill.is_past_threshold), bar.counts.y, bar.counts.w & ~select(0u, ROUND_FILL, fill.is_sliver)),
    );
}

fn block_coverage(pixel: Pixel, tail: f32, head: f32, half: f32, is_round: bool, inset: f32) -> f32 {
    let square = slab_coverage(pixel, ALONG, tail + inset, head - inset) * slab_coverage(pixel, ACROSS, inset - half, half - inset);
    let size = vec2f((head - tail) * 0.5, half);
    let radius = min(size.x, size.y);
    let offset = pixel.at - vec2f((tail + head) * 0.5, 0.0);
    let past = abs(offset) - size + radius;
    if !is_round || any(past <= vec2f()) {
        return square;
    }
    return min(square, edge_coverage(pixel, direction(past * sign(offset)), radius - inset - length(past)));
}

fn silhouette(pixel: Pixel, bar: BarPoint, inset: f32) -> f32 {
    let count = max(f32(bar.lists.z), 1.0);
    let gap = bar.widths.w;
    let step = (bar.widths.x + gap) / count;
    let block = clamp(floor((pixel.at.x + gap * 0.5) / step), 0.0, count - 1.0);
    let ends = floor(vec2f(block, block + 1.0) * step + 0.5);
    return block_coverage(pixel, ends.x, ends.y - gap, bar.widths.y, (bar.lists.w & ROUND_TRACK) != 0u, inset);
}

// The share of the pixel's part of the track that a fill from its tail up to `head` takes.
fn filled(pixel: Pixel, bar: BarPoint, head: f32) -> f32 {
    let tail = bar.fill.x;
    if (bar.lists.w & ROUND_FILL) == 0u {
        return slab_coverage(pixel, ALONG, tail, head) / max(slab_coverage(pixel, ALONG, 0.0, bar.widths.x), 1e-4);
    }
    // A fill too short for its caps is a dot.
    let half = min(bar.widths.y, max(head - tail, 0.0) * 0.5);
    let whole = block_coverage(pixel, 0.0, bar.widths.x, bar.widths.y, true, bar.widths.z);
    return min(block_coverage(pixel, tail, head, half, true, bar.widths.z) / max(whole, 1e-4), 1.0);
}

@fragment
fn fragment(bar: BarPoint) -> @location(0) vec4f {
    let pixel = pixel_at(bar.point.xy);
    let uv = pixel_at(bar.point.zw);
    let length = bar.widths.x;
    let outline = bar.widths.z;
    var outer = silhouette(pixel, bar, 0.0);
    var inner = select(outer, silhouette(pixel, bar, outline), outline > 0.0);
    if (bar.lists.w & MASKED) != 0u {
        let inset = outline / vec2f(length, 2.0 * bar.widths.y);
        outer *= mask_coverage(uv, vec2f());
        inner *= mask_coverage(uv, select(inset, inset.yx, (bar.lists.w & UPRIGHT) != 0u));
    }

    let fill = filled(pixel, bar, bar.fill.y);
    var paint = bar.color * fill;
    if (bar.lists.w & STACKED) != 0u {
        // Each part takes what the fill up to its end adds to the fill before it.
        paint = vec4f();
        var taken = 0.0;
        for (var index = 0u; index < bar.lists.y; index++) {
            let reached = clamp(filled(pixel, bar, floor(part_end(bar.lists.x, index) * length + 0.5)), taken, fill);
            paint += stop_color(bar.lists.x, index) * (reached - taken);
            taken = reached;
        }
        paint += bar.color * (fill - taken);
    } else if bar.lists.y > 0u {
        // A spinner carries the whole gradient with it. Hard stops fall between pixels.
        let span = select(vec2f(0.0, length), bar.fill.xy, (bar.lists.w & SPINNING) != 0u);
        let blur = select(1e-3, abs(pixel.across.x) + abs(pixel.down.x), abs(pixel.across.x * pixel.down.x) > 1e-3);
        let reach = max(span.y - span.x, 1.0);
        paint = gradient_at(bar.lists.x, bar.lists.y, (pixel.at.x - span.x) / reach, blur / reach) * fill;
    }
    let lag = max(filled(pixel, bar, bar.fill.z) - fill, 0.0);
    let body = paint * bar.fill.w + bar.lag_color * lag + bar.track_color * (1.0 - fill - lag * bar.lag_color.a);
    return quad_output(body * inner + bar.outline_color * max(outer - inner, 0.0), bar.clip);
}
