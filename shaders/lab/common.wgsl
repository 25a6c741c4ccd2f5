// Places copies of a rival's mesh on a grid. A mesh is in units of `radius`, with y downward.

const TAU = 6.28318531;
const FILL = vec4f(1.0, 0.4, 0.0, 1.0);

struct Setting {
    size: vec2f,
    // The cosine and sine of the mesh's turn.
    turn: vec2f,
    // How y shrinks, and how w grows with y.
    tilt: vec2f,
    columns: u32,
    rows: u32,
    radius: vec2f,
    // The copies in one instance.
    block: u32,
    value: f32,
    // x, y, the heading in radians, and the icon.
    markers: array<vec4f, 256>,
}

@group(0) @binding(0) var<uniform> setting: Setting;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var art: texture_2d<f32>;
@group(0) @binding(3) var gradient: texture_2d<f32>;

struct Vertex {
    @location(0) point: vec2f,
    @location(1) along: f32,
    @location(2) copy: f32,
    @builtin(instance_index) instance: u32,
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    @location(1) along: f32,
}

fn turned(point: vec2f, turn: vec2f) -> vec2f {
    return vec2f(point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x);
}

fn placed(in: Vertex) -> vec4f {
    let copy = in.instance * setting.block + u32(in.copy);
    let cell = vec2u(copy % setting.columns, copy / setting.columns);
    let centre = (vec2f(cell) + 0.5) / vec2f(f32(setting.columns), f32(setting.rows));
    let offset = turned(in.point * setting.radius, setting.turn);
    let w = 1.0 + offset.y * setting.tilt.y;
    let clip = (centre * w + offset * vec2f(1.0, setting.tilt.x) / setting.size) * 2.0 - w;
    return select(vec4f(2.0, 2.0, 0.0, 1.0), vec4f(clip.x, -clip.y, 0.0, w), cell.y < setting.rows);
}

@vertex
fn vertex(in: Vertex) -> Point {
    return Point(placed(in), in.point, in.along);
}
