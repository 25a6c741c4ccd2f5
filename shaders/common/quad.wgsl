// Places one quad for each instance. Lengths are physical pixels, and y grows downward.

struct Frame {
    size: vec2f,
    // In milliseconds: the nearest f32, then what that leaves out.
    now: vec2f,
    // A spinner's tail and head on a full circle, then on a track with ends.
    spinner_arcs: vec4f,
    spinner_opacity: f32,
}

@group(0) @binding(0) var frame_data: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var<uniform> frame: Frame;

struct Quad {
    // The centre, then half the size.
    @location(0) rect: vec4f,
    // Left, top, right and bottom, on the target.
    @location(1) clip: vec4u,
    // `quad_matrix` and `quad_opacity` in one word, since WebGL2 has few attributes.
    @location(2) effects: u32,
}

// The data texel where its matrix starts. 0 is flat on the target.
fn quad_matrix(quad: Quad) -> u32 {
    return quad.effects & 0xffffffu;
}

fn quad_opacity(quad: Quad) -> f32 {
    return 1.0 - f32(quad.effects >> 24u) / 255.0;
}

fn data_texel(index: u32) -> vec4f {
    return textureLoad(frame_data, vec2u(index & 1023u, index >> 10u), 0);
}

// A corner of the strip, from (-1, -1) to (1, 1).
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

// How far past a shape its quad must reach to hold the soft edge. A transform may shrink it.
fn quad_margin(quad: Quad) -> f32 {
    return select(1.0, 2.0 + 0.2 * min(quad.rect.z, quad.rect.w), quad_matrix(quad) != 0u);
}

// The clip-space position of a point given from the quad's centre.
fn quad_position(quad: Quad, point: vec2f) -> vec4f {
    let placed = quad.rect.xy + point;
    let matrix = quad_matrix(quad);
    // A slot that was given up holds zeros, and must cover no pixel.
    if matrix == 0u {
        return vec4f((placed / frame.size * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0)) * f32(quad.clip.z > 0u), 0.0, 1.0);
    }
    return data_texel(matrix) * placed.x + data_texel(matrix + 1u) * placed.y + data_texel(matrix + 3u);
}

// How far inside each edge of the clip a position is. Only the signs are right once it is interpolated.
// The fragment's own position would do, but for a pass's viewport.
// They are scaled so that the pair down, over the pair across, is the opacity, which then needs no varying.
fn quad_clip(quad: Quad, position: vec4f) -> vec4f {
    let pixel = (position.xy * vec2f(0.5, -0.5) + 0.5 * position.w) * frame.size;
    let edges = vec4f(quad.clip) * position.w;
    let scale = vec2f(1.0, quad_opacity(quad)) / max(vec2f(quad.clip.zw) - vec2f(quad.clip.xy), vec2f(1.0));
    return vec4f(pixel - edges.xy, edges.zw - pixel) * scale.xyxy;
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

// Converts a colour for the target's format.
fn for_target(color: vec4f) -> vec4f {
    if !LINEAR_OUTPUT {
        return color;
    }
    let srgb = color.rgb / max(color.a, 1e-5);
    let light = select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb < vec3f(0.04045));
    return vec4f(light * color.a, color.a);
}

// `clip` is from `quad_clip`.
fn quad_output(color: vec4f, clip: vec4f) -> vec4f {
    let opacity = saturate((clip.y + clip.w) / (clip.x + clip.z));
    return select(vec4f(), for_target(color) * opacity, all(clip >= vec4f()));
}
