// The ticks, zones and labels of a tape, each an upright quad. The vertex shader slides them by the value's motion.
// They move by whole pixels, so that thin lines and text stay sharp and don't shimmer.

@group(1) @binding(0) var picture: texture_2d<f32>;

const WEDGE = 0u;
const TEXT_LABEL = 2u;

// The share of the window over which the ribbon fades out, at each end.
const FADE = 0.15;

struct TapeMark {
    // Its centre, from the quad's, while it lies under the pointer. Then half its size.
    @location(3) rect: vec4f,
    // From the window's start to its end, then the whole scale's length, and 1 if the scale wraps.
    @location(4) window: vec4f,
    // For a wedge: half its width at its middle, and how that grows with x and y. For a label, its place in the texture.
    @location(5) detail: vec4f,
    // How many pixels along the ribbon it is, apart from any motion of its own.
    @location(6) place: f32,
    @location(7) color: vec4f,
    // The data index of the tape's motion, then that of the mark's own, or 0. Both are in shares of the scale.
    @location(8) motions: vec2u,
    @location(9) kind: u32,
}

struct TapePoint {
    @builtin(position) position: vec4f,
    // For a wedge, along the tape from its centre, then half its width there. For a label, in the texture.
    @location(0) point: vec2f,
    @location(1) clip: vec4f,
    // From -0.5 at the window's start to 0.5 at its end.
    @location(2) in_window: f32,
    @location(3) @interpolate(flat, either) color: vec4f,
    @location(4) @interpolate(flat, either) kind: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, mark: TapeMark) -> TapePoint {
    let scroll = motion_at(mark.motions.x);
    let window = length(mark.window.xy);
    let along = mark.window.xy / window;
    let whole = mark.window.z;
    var color = premultiplied(mark.color) * scroll.extra.y;
    var place = mark.place;
    if mark.motions.y != 0u {
        let own = motion_at(mark.motions.y);
        place += floor((own.end + own.distance) * whole + 0.75);
        color *= own.extra.y;
    }
    // Round values often fall on half a pixel. The bias keeps that from being a tie, which a mark might lose.
    place -= floor((scroll.end + scroll.distance) * whole + 0.75);
    place -= mark.window.w * whole * round(place / whole);

    // The quad is cut at the window's ends, so that what is out of sight covers no pixel.
    let centre = mark.rect.xy + along * place;
    let uncut = centre + quad_corner(index) * mark.rect.zw;
    let in_window = clamp(dot(uncut, along) / window, -0.5, 0.5);
    let cut = uncut + along * (in_window * window - dot(uncut, along));
    let offset = cut - centre;
    let position = quad_position(quad, cut);
    let in_wedge = vec2f(dot(offset, along), mark.detail.x + dot(offset, mark.detail.yz));
    let in_texture = mark.detail.xy + (offset / mark.rect.zw * 0.5 + 0.5) * mark.detail.zw;
    return TapePoint(position, select(in_texture, in_wedge, mark.kind == WEDGE), quad_clip(quad, position), in_window, color, mark.kind);
}

@fragment
fn fragment(mark: TapePoint) -> @location(0) vec4f {
    let pixel = pixel_at(mark.point);
    var color: vec4f;
    if mark.kind == WEDGE {
        let sides = edge_coverage(pixel, vec2f(1.0, -1.0), pixel.at.y - pixel.at.x) + edge_coverage(pixel, vec2f(1.0, 1.0), pixel.at.y + pixel.at.x);
        color = mark.color * max(sides - 1.0, 0.0);
    } else {
        let texel = textureSampleGrad(picture, smooth_sampler, pixel.at, pixel.across * 0.7, pixel.down * 0.7);
        color = inked(mark.color, texel, mark.kind == TEXT_LABEL);
    }
    return quad_output(color * saturate((0.5 - abs(mark.in_window)) / FADE), mark.clip);
}
