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

// The reverse of `clip_position`, for a fragment.
fn point_at(view: View, position: vec4f) -> vec2f {
    return position.xy - (view.to_clip.zw + vec2f(1.0, -1.0)) / view.to_clip.xy;
}

// A column's texture has rows of 2,048.
fn item(column: texture_2d<u32>, index: u32) -> vec4u {
    return textureLoad(column, vec2u(index & 2047u, index >> 11u), 0);
}

// For each axis of the fog's grid: the cells to a pixel in x and in y, the cell at the map's centre, and their count.
struct Fog {
    across: vec4f,
    down: vec4f,
    // The cells in a turn of the globe, where the plane runs on past the 180th meridian. Elsewhere, 0.
    period: vec4f,
}

fn fog_cell(fog: Fog, point: vec2f) -> vec2f {
    let across = dot(fog.across.xyz, vec3f(point, 1.0));
    let turns = round((across - fog.across.w / 2.0) / max(fog.period.x, 1.0));
    return vec2f(across - turns * fog.period.x, dot(fog.down.xyz, vec3f(point, 1.0)));
}

// From 0 for clear to 1. Past the bounds it is as at their edge. `Fog::thickness` does the same sums.
fn fog_at(fog: Fog, cells: texture_2d<u32>, cell: vec2f) -> f32 {
    let last = vec2f(fog.across.w, fog.down.w) - 1.0;
    let inner = clamp(cell - 0.5, vec2f(), last);
    let near = vec2u(inner);
    let far = min(near + 1u, vec2u(last));
    let at = vec4u(near.y, near.y, far.y, far.y) * u32(fog.across.w) + vec4u(near.x, far.x, near.x, far.x);
    let four = vec4f(vec4u(item(cells, at.x).x, item(cells, at.y).x, item(cells, at.z).x, item(cells, at.w).x));
    let rows = mix(four.xz, four.yw, fract(inner.x));
    return mix(rows.x, rows.y, fract(inner.y)) / 255.0;
}

// How much shows of a marker or a trail at a point: nothing from half the fog's thickness on.
fn seen_through(fog: Fog, cells: texture_2d<u32>, point: vec2f) -> f32 {
    if fog.across.w == 0.0 {
        return 1.0;
    }
    let cell = fog_cell(fog, point);
    if any(cell <= vec2f(-0.01)) || any(cell >= vec2f(fog.across.w, fog.down.w) + 0.01) {
        return 1.0;
    }
    return saturate(4.0 - 8.0 * fog_at(fog, cells, cell));
}
