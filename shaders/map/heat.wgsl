// A heat map is worked out on a coarse grid over the view, so a marker costs four fragments whatever the radius is.
//
// 1. The markers' shader shares each marker's weight among the four nearest cells, in one of several copies of the grid.
// 2. `total` adds the copies up.
// 3. `spread` spreads each cell's weight over the radius, which gives the density.
// 4. `peak` finds the greatest density in each block of the view, and the vertex shader finds the greatest of those.
// 5. `fragment` colours each pixel by its share of that density.
//
// From step 2 on, a texel holds the bits of a 32-bit float. Every GPU can draw to a texture of integers.
//
// Under a tilt the grid lies on the ground, turned as the view is. On the screen, an even crowd would be hottest at the
// horizon.

// The view is cut into this many blocks each way.
const BLOCKS = 16u;
// Below this share of the greatest density, the colour fades out.
const FADE = 0.15;

struct Layer {
    view: View,
    // The colour stops, in ascending order.
    levels: array<vec4f, 8>,
    colors: array<vec4f, 32>,
    // The count of cells. The grid is centred on the view.
    grid: vec2f,
    // Under a tilt: the turn from the grid to the ground, and where the grid's centre is before that turn.
    upright: vec2f,
    middle: vec2f,
    // A cell's width in pixels.
    cell: f32,
    // How far `spread` reaches, in cells.
    reach: f32,
    opacity: f32,
    stop_count: u32,
    is_round: u32,
}

@group(0) @binding(2) var sums: texture_2d<f32>;
@group(0) @binding(3) var cells: texture_2d<u32>;
@group(0) @binding(4) var peaks: texture_2d<u32>;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) densest: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
    // Before the last pass, `peaks` is a single texel.
    let side = textureDimensions(peaks).x;
    var densest = 0.0;
    for (var block = 0u; block < side * side; block++) {
        densest = max(densest, bitcast<f32>(textureLoad(peaks, vec2u(block % side, block / side), 0).x));
    }
    return Point(vec4f(quad_corner(index), 0.0, 1.0), densest);
}

fn cell_at(at: vec2i) -> f32 {
    return bitcast<f32>(textureLoad(cells, clamp(at, vec2i(), vec2i(layer.grid) - 1), 0).x);
}

// The density at any point of the grid, by a quadratic B-spline. Linear interpolation would show the cells as creases.
fn density(point: vec2f) -> f32 {
    let at = vec2i(floor(point));
    let part = fract(point);
    let before = 0.5 * (1.0 - part) * (1.0 - part);
    let after = 0.5 * part * part;
    let across = vec3f(before.x, 1.0 - before.x - after.x, after.x);
    let down = vec3f(before.y, 1.0 - before.y - after.y, after.y);
    var sum = 0.0;
    for (var row = 0; row < 3; row++) {
        let middle = at + vec2i(0, row - 1);
        sum += down[row] * dot(across, vec3f(cell_at(middle - vec2i(1, 0)), cell_at(middle), cell_at(middle + vec2i(1, 0))));
    }
    return sum;
}

fn is_in_view(point: vec2f) -> bool {
    var pixels = (point - layer.grid / 2.0) * layer.cell;
    if is_tilted() {
        let ground = turned(pixels + layer.middle, layer.upright);
        pixels = select(vec2f(1e9), project(ground), depth_of(ground) > 0.0 && depth_of(ground) <= HORIZON);
    }
    let half = layer.view.half_size;
    return all(abs(pixels) <= half) && (layer.is_round == 0u || length(pixels) <= min(half.x, half.y));
}

@fragment
fn total(in: Point) -> @location(0) vec4u {
    let size = textureDimensions(sums);
    var sum = vec4f();
    for (var y = u32(in.position.y); y < size.y; y += u32(layer.grid.y)) {
        for (var x = u32(in.position.x); x < size.x; x += u32(layer.grid.x)) {
            sum += textureLoad(sums, vec2u(x, y), 0);
        }
    }
    return vec4u(bitcast<u32>(dot(sum, vec4f(1.0))));
}

@fragment
fn spread(in: Point) -> @location(0) vec4u {
    let most = i32(layer.reach - 0.001);
    var sum = 0.0;
    for (var y = -most; y <= most; y++) {
        for (var x = -most; x <= most; x++) {
            let near = max(1.0 - f32(x * x + y * y) / (layer.reach * layer.reach), 0.0);
            sum += near * near * cell_at(vec2i(in.position.xy) + vec2i(x, y));
        }
    }
    return vec4u(bitcast<u32>(sum));
}

@fragment
fn peak(in: Point) -> @location(0) vec4u {
    let size = vec2i(ceil(layer.grid / f32(BLOCKS)));
    let corner = vec2i(in.position.xy) * size;
    var densest = 0.0;
    var best = vec2f();
    for (var index = 0; index < size.x * size.y; index++) {
        let at = corner + vec2i(index % size.x, index / size.x);
        if is_in_view(vec2f(at) + 0.5) && cell_at(at) > densest {
            densest = cell_at(at);
            best = vec2f(at) + 0.5;
        }
    }
    // The true peak lies between the cells' centres. Without it, a moving spot would pulse.
    densest = 0.0;
    for (var index = 0; index < 49; index++) {
        let point = best + vec2f(vec2i(index % 7, index / 7) - 3) * 0.25;
        if is_in_view(point) {
            densest = max(densest, density(point));
        }
    }
    return vec4u(bitcast<u32>(densest));
}

fn level(stop: u32) -> f32 {
    return layer.levels[stop >> 2u][stop & 3u];
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    var pixels = in.position.xy - layer.view.centre;
    let seen = below_horizon(pixels);
    if is_tilted() && seen > 0.0 {
        pixels = turned(unproject(pixels), layer.upright * vec2f(1.0, -1.0)) - layer.middle;
    }
    let share = saturate(density(pixels / layer.cell + layer.grid / 2.0) / max(in.densest, 1e-30));
    var color = layer.colors[0];
    for (var stop = 1u; stop < layer.stop_count; stop++) {
        let start = level(stop - 1u);
        color = mix(color, layer.colors[stop], saturate((share - start) / max(level(stop) - start, 1e-6)));
    }
    let clear = 1.0 - saturate(share / FADE);
    return color * ((1.0 - clear * clear) * layer.opacity * seen);
}
