// What every layer of a map shares. Lengths are physical pixels from the map's centre, and y grows downward.
// A position on the ground is one that the camera's matrix hasn't turned yet. A point is a position on the screen.
// Under a tilt, a position's depth is its distance along the line of sight, where the view's centre is at 1.

const TAU = 6.28318531;
// The ground ends at this depth. `camera.rs` must agree.
const HORIZON = 1.0 / 0.15;
// The renderer turns this on in the pipelines of a tilted map, so a flat map pays nothing for the code that it guards.
const TILTED = false;
const QUADS_IN_A_BLOCK = 4096u;
const NO_COLOR = 0x01fe0200u;

struct View {
    // From the ground to the screen, and back.
    matrix: mat3x3f,
    inverse: mat3x3f,
    // The size of one of the picture's pixels in clip space.
    to_clip: vec2f,
    // Where the map's centre is in the picture.
    centre: vec2f,
    half_size: vec2f,
    // Pixels to a unit of the plane.
    scale: f32,
    pixel_ratio: f32,
    // The fog's cells to a pixel of the ground, the cell at the map's centre, and the count of cells. With no fog, 0.
    fog_scale: vec2f,
    fog_centre: vec2f,
    fog_size: vec2f,
    // The fog's cells in a turn of the globe, where the plane runs on past the 180th meridian. Elsewhere, 0.
    fog_period: f32,
    // The map's own colour.
    color: u32,
}

// Each shader declares its `Layer`, which starts with a `View`. Its textures are bound from 2 on.
@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(1) var smooth_sampler: sampler;

// The way from one place of the plane to another. Each place is two high parts and then two low parts, which together
// have nearly double precision. The `max` keeps a compiler from adding the low parts first, which would lose them.
fn between(start: vec4f, end: vec4f) -> vec2f {
    return max(end.xy - start.xy, vec2f(-3e38)) + (end.zw - start.zw);
}

// `turn` is a cosine and a sine.
fn turned(point: vec2f, turn: vec2f) -> vec2f {
    return vec2f(point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x);
}

// From the ground to the screen.
fn project(ground: vec2f) -> vec2f {
    let point = layer.view.matrix * vec3f(ground, 1.0);
    return point.xy / select(1.0, point.z, is_tilted());
}

fn unproject(point: vec2f) -> vec2f {
    let ground = layer.view.inverse * vec3f(point, 1.0);
    return ground.xy / select(1.0, ground.z, is_tilted());
}

// Call this instead of reading the constant, which the translation to GLSL would fold into an expression.
fn is_tilted() -> bool {
    return TILTED;
}

// How far each part of `inverse * point` strays from its value at the centre, in the map's box and a margin round it.
fn inverse_range(margin: f32) -> vec3f {
    let half = layer.view.half_size + margin;
    return abs(layer.view.inverse[0]) * half.x + abs(layer.view.inverse[1]) * half.y;
}

// A depth that is well nearer than all that is in view.
fn near_depth() -> f32 {
    return 0.5 / max(layer.view.inverse[2].z + inverse_range(0.0).z, 1.0 / HORIZON);
}

// The radius of a circle on the ground that holds the view, with a margin of so many pixels of the screen.
fn ground_radius(margin: f32) -> f32 {
    if !is_tilted() {
        return length(layer.view.half_size) + margin;
    }
    let centre = layer.view.inverse[2];
    let range = inverse_range(margin);
    return length(abs(centre.xy) + range.xy) / max(centre.z - range.z, 1.0 / HORIZON);
}

fn depth_of(ground: vec2f) -> f32 {
    return (layer.view.matrix * vec3f(ground, 1.0)).z;
}

// From 1 where a point shows the ground, to 0 in the sky.
fn below_horizon(point: vec2f) -> f32 {
    if !is_tilted() {
        return 1.0;
    }
    return saturate(((layer.view.inverse * vec3f(point, 1.0)).z - 1.0 / HORIZON) * 100.0);
}

// The direction on the screen, at a point, of a direction on the ground. Both have a length of 1, unless it is 0.
fn screen_way(point: vec2f, way: vec2f) -> vec2f {
    let step = layer.view.matrix * vec3f(way, 0.0);
    if !is_tilted() {
        return step.xy;
    }
    let seen = step.xy - point * step.z;
    return seen / max(length(seen), 1e-20);
}

// How far the ground moves for a step of one pixel from a point: to the right, and down.
fn ground_steps(point: vec2f) -> mat2x2f {
    let inverse = layer.view.inverse;
    let ground = inverse * vec3f(point, 1.0);
    let at = ground.xy / ground.z;
    return mat2x2f(inverse[0].xy - at * inverse[0].z, inverse[1].xy - at * inverse[1].z) * (1.0 / ground.z);
}

// The most that the ground's x and its y change in one pixel from a point.
fn ground_rates(point: vec2f) -> vec2f {
    let steps = ground_steps(point);
    return sqrt(steps[0] * steps[0] + steps[1] * steps[1]);
}

// Cuts off what is behind the camera from a stretch of a line on the ground. The stretch runs between two distances
// from `start`, along `way`. If nothing is left, the first of the results is the greater.
fn in_front(start: vec2f, way: vec2f, stretch: vec2f) -> vec2f {
    if !is_tilted() {
        return stretch;
    }
    let room = depth_of(start) - near_depth();
    let slope = (layer.view.matrix * vec3f(way, 0.0)).z;
    let cut = -room / max(abs(slope), 1e-20);
    return select(vec2f(stretch.x, min(stretch.y, -cut)), vec2f(max(stretch.x, cut), stretch.y), slope >= 0.0);
}

// As `clip_position(project(ground))`, but the GPU cuts off what is behind the camera, and interpolates in perspective.
fn ground_position(ground: vec2f) -> vec4f {
    let point = layer.view.matrix * vec3f(ground, 1.0);
    return vec4f((point.xy + layer.view.centre * point.z) * layer.view.to_clip + vec2f(-1.0, 1.0) * point.z, 0.0, point.z);
}

fn clip_position(point: vec2f) -> vec4f {
    return vec4f((point + layer.view.centre) * layer.view.to_clip + vec2f(-1.0, 1.0), 0.0, 1.0);
}

// The ground that a fragment shows.
fn ground_at(position: vec4f) -> vec2f {
    return unproject(position.xy - layer.view.centre);
}

// An instance is a block of quads. GPUs, and software ones most of all, are slow at four-vertex instances.
fn quad_number(index: u32, block: u32) -> u32 {
    return block * QUADS_IN_A_BLOCK + (index >> 2u);
}

// From (-1, -1) to (1, 1).
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
}

// Reads a slot of a column, whose texture has rows of 2,048.
fn item(column: texture_2d<u32>, slot: u32) -> vec4u {
    return textureLoad(column, vec2u(slot & 2047u, slot >> 11u), 0);
}

// By its bits, since a shader compiler may assume that no float is NaN.
fn is_finite(bits: u32) -> bool {
    return (bits & 0x7f800000u) != 0x7f800000u;
}

// A marker's own opacity, from its bits. A marker that has none has NaN.
fn own_opacity(bits: u32) -> f32 {
    return select(1.0, saturate(bitcast<f32>(bits)), is_finite(bits));
}

// From 0xRRGGBBAA. The result isn't premultiplied.
fn unpacked(color: u32) -> vec4f {
    return vec4f((vec4u(color) >> vec4u(24u, 16u, 8u, 0u)) & vec4u(255u)) / 255.0;
}

fn opaque(color: u32) -> vec4f {
    return vec4f(unpacked(color).rgb, 1.0);
}

fn has_fog() -> bool {
    return layer.view.fog_size.x > 0.0;
}

fn fog_cell(ground: vec2f) -> vec2f {
    let cell = ground * layer.view.fog_scale + layer.view.fog_centre;
    let turns = round((cell.x - layer.view.fog_size.x / 2.0) / max(layer.view.fog_period, 1.0));
    return vec2f(cell.x - turns * layer.view.fog_period, cell.y);
}

// From 0 for clear to 1. Past the grid it is the same as at the grid's edge. `FogGrid::thickness` must agree.
fn fog_at(cells: texture_2d<u32>, cell: vec2f) -> f32 {
    let last = layer.view.fog_size - 1.0;
    let inner = clamp(cell - 0.5, vec2f(), last);
    let near = vec2u(inner);
    let far = min(near + 1u, vec2u(last));
    let at = vec4u(near.y, near.y, far.y, far.y) * u32(layer.view.fog_size.x) + vec4u(near.x, far.x, near.x, far.x);
    let four = vec4f(vec4u(item(cells, at.x).x, item(cells, at.y).x, item(cells, at.z).x, item(cells, at.w).x));
    let rows = mix(four.xz, four.yw, fract(inner.x));
    return mix(rows.x, rows.y, fract(inner.y)) / 255.0;
}

// How much shows of a marker or a trail. Nothing does from half the fog's thickness on. Call it only with a fog.
fn seen_through_fog(cells: texture_2d<u32>, ground: vec2f) -> f32 {
    let cell = fog_cell(ground);
    if any(cell <= vec2f(-0.01)) || any(cell >= layer.view.fog_size + 0.01) {
        return 1.0;
    }
    return saturate(4.0 - 8.0 * fog_at(cells, cell));
}
