// What every layer of a map shares. Lengths are physical pixels from the map's centre, and y grows downward.

const TAU = 6.28318531;
const QUADS_IN_A_BLOCK = 4096u;

struct View {
    // From pixels to clip space: a scale, then an offset.
    to_clip: vec4f,
    // The cosine and the sine of the camera's rotation.
    turn: vec2f,
    half_size: vec2f,
    // Pixels to a unit of the plane.
    scale: f32,
    pixel_ratio: f32,
    unused: vec2f,
}

// Binding 0 is the layer's own uniform, which starts with a `View`.
@group(0) @binding(1) var smooth_sampler: sampler;

fn clip_position(view: View, point: vec2f) -> vec4f {
    return vec4f(point * view.to_clip.xy + view.to_clip.zw, 0.0, 1.0);
}

// An instance is a block of quads. GPUs, and software ones most of all, are slow at four-vertex instances.
fn quad_number(index: u32, block: u32) -> u32 {
    return block * QUADS_IN_A_BLOCK + (index >> 2u);
}

// From (-1, -1) to (1, 1).
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
}

fn turned(point: vec2f, turn: vec2f) -> vec2f {
    return vec2f(point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x);
}
