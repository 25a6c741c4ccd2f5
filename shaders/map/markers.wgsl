// A quad for each marker. Each of the markers' fields has its own texture, so a field is uploaded alone. A list of slots
// can choose which markers are drawn and in what order. A crowd covers each pixel many times over, so the vertex shader
// does most of the work. The fragment shader then needs only one distance for a dot, or one texture read for an icon.

const FIRST_ALIAS = 0x8000u;

// In `flags`. A column that has no texture has one value for every marker.
const HAS_LOW_PARTS = 1u;
const HAS_LAGS = 2u;
const HAS_LIST = 4u;
const HAS_ROTATIONS = 8u;
const HAS_SIZES = 16u;
const HAS_COLORS = 32u;
const HAS_ICONS = 64u;
const HAS_LAYERS = 128u;
const HAS_PINS = 256u;
const CIRCLE = 512u;
const MASKED = 1024u;
// Each marker is drawn as a selection ring around itself.
const AS_RINGS = 2048u;
// Each marker is drawn at the point that follows its slot in the list, in logical pixels.
const FANNED = 4096u;
// The list has the pinned markers, and their pointers are drawn.
const AS_POINTERS = 8192u;
const HAS_TIMINGS = 0x100000u;
const HAS_OPACITIES = 0x200000u;
// Each marker adds its weight to a heat map's grid. `sizes` has the weights.
const AS_HEAT = 0x400000u;

// A quad's shape is one number. Below 0 it is minus a dot's radius, and from there up to these an icon's mip level.
const POINTER = 16.0;
// Plus its pixels to a texel.
const ENLARGED_ICON = 20.0;

struct Layer {
    view: View,
    // The view's centre, from the markers' origin: the high parts, then the low.
    centre: vec4f,
    // For `crowd`, whose markers have one colour: that of its icons, and of its dots. Both are opaque.
    icon_tint: vec4f,
    dot_tint: vec4f,
    atlas_texel: vec2f,
    // The mip levels that the atlas lost to fit the device.
    atlas_shrink: f32,
    pin_margin: f32,
    longest_glide: f32,
    now_fraction: f32,
    now: u32,
    flags: u32,
    // How many quads there are.
    count: u32,
    icon_count: u32,
    cell_count: u32,
    selection_color: u32,
    // The values of columns that have no texture.
    rotation: u32,
    size: u32,
    color: u32,
    icon: u32,
    // The number of the layer.
    number: u32,
    pinned: u32,
    opacity: u32,
    glide_end: u32,
    // For `AS_HEAT`: a cell's width in pixels, and what a weight is multiplied by.
    heat_cell: f32,
    heat_scale: f32,
    // From the textures' x and y to the plane's.
    signs: vec2f,
    // For sizes in the world: logical pixels to a length at the equator, then the radians of Mercator's y at the
    // view's centre and to a unit of the plane. Without `geo` those are 0.
    world_size: vec4f,
    // With `geo`, in degrees south: the view's centre, the steps from it to the map's two ends, and the plane's
    // distance from the true centre to that one, which stays within the map.
    latitudes: vec4f,
    // For `AS_HEAT`: the grid's count of cells each way, then the count of its copies each way.
    heat_grid: vec4f,
    // As `middle` in `heat.wgsl`.
    heat_middle: vec2f,
    // The turn on the ground that puts an icon the right way up for the viewer.
    upright: vec2f,
    // Negative for a layer whose sizes are in the world.
    layer_opacity: array<vec4f, 64>,
    spokes: array<vec4f, 16>,
    // Pinned markers that make room for others, two in each: a slot, then an x and a y in eighths of a logical pixel.
    // Zeros end the list.
    nudges: array<vec4u, 64>,
}

@group(0) @binding(2) var list: texture_2d<u32>;
@group(0) @binding(3) var atlas: texture_2d<f32>;
@group(0) @binding(4) var cells: texture_2d<u32>;
@group(0) @binding(5) var fog_cells: texture_2d<u32>;
@group(0) @binding(6) var xs: texture_2d<u32>;
@group(0) @binding(7) var ys: texture_2d<u32>;
@group(0) @binding(8) var low_parts: texture_2d<u32>;
@group(0) @binding(9) var velocities: texture_2d<u32>;
@group(0) @binding(10) var timings: texture_2d<u32>;
@group(0) @binding(11) var rotations: texture_2d<u32>;
@group(0) @binding(12) var sizes: texture_2d<u32>;
@group(0) @binding(13) var colors: texture_2d<u32>;
@group(0) @binding(14) var icons: texture_2d<u32>;
@group(0) @binding(15) var layers: texture_2d<u32>;
@group(0) @binding(16) var pins: texture_2d<u32>;
@group(0) @binding(17) var opacities: texture_2d<u32>;

// These are packed, since each further vec4 that the fragment shader reads makes a crowd a fifth slower.
struct Point {
    @builtin(position) position: vec4f,
    // In an image, or else from the shape's centre.
    @location(0) point: vec2f,
    // The shape's bits, with the opacity in place of the last eight.
    @location(1) @interpolate(flat, either) shape: u32,
    @location(2) @interpolate(flat, either) color: u32,
    // An enlarged icon's corner and size in the atlas.
    @location(3) @interpolate(flat, either) cell: vec2u,
}

fn has(flag: u32) -> bool {
    return (layer.flags & flag) != 0u;
}

// From 0 to 255.
fn alpha(color: u32) -> f32 {
    return f32(color & 255u);
}

fn shaped(shape: f32, opacity: f32) -> u32 {
    return (bitcast<u32>(shape) & 0xffffff00u) | u32(opacity + 0.5);
}

fn shape_of(bits: u32) -> f32 {
    return bitcast<f32>(bits & 0xffffff00u);
}

fn halves(word: u32) -> vec2f {
    return vec2f(f32(word & 0xffffu), f32(word >> 16u));
}

// Up to 90°. A GPU's own `sin` may be good only to a thousandth.
fn sine(angle: f32) -> f32 {
    let x = radians(angle);
    let s = x * x;
    return x * (1.0 + s * (-1.0 / 6.0 + s * (1.0 / 120.0 + s * (-1.0 / 5040.0 + s * (1.0 / 362880.0 - s / 39916800.0)))));
}

// How far down the plane a latitude is that lies `step` south of the centre. It works on the step and not on the
// latitude, so its error is a millionth of the distance from the view's centre, at any zoom.
fn mercator_step(step: f32) -> f32 {
    let half = clamp(step, layer.latitudes.y, layer.latitudes.z) / 2.0;
    let r = sine(half) / sine(90.0 - abs(layer.latitudes.x + half));
    let s = r * r;
    let near = 2.0 * r * (1.0 + s * (1.0 / 3.0 + s * (1.0 / 5.0 + s * (1.0 / 7.0 + s / 9.0))));
    return degrees(select(log((1.0 + r) / (1.0 - r)), near, s < 0.0625)) + layer.latitudes.w;
}

fn nothing() -> Point {
    return Point(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(), 0u, 0u, vec2u());
}

// A corner of a quad that is two cells wide, in one channel of one copy of the grid. `heat.wgsl` goes on from there.
fn heat_corner(centre: vec2f, corner: vec2f, weight: f32, rank: u32) -> Point {
    let grid = layer.heat_grid.xy;
    let cell = centre / layer.heat_cell + grid / 2.0;
    if !(weight > 0.0 && all(cell >= vec2f(1.0)) && all(cell <= grid - 1.0)) {
        return nothing();
    }
    // The golden ratio deals the markers out evenly, whatever pattern their order has.
    let copies = vec2u(layer.heat_grid.zw);
    let bin = (((rank * 0x9e3779b9u) >> 16u) * copies.x * copies.y) >> 14u;
    let copy = vec2f(vec2u((bin >> 2u) % copies.x, (bin >> 2u) / copies.x));
    let share = (copy * grid + cell + corner) / (grid * layer.heat_grid.zw);
    let position = vec4f(share * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
    return Point(position, corner, bitcast<u32>(weight * layer.heat_scale), bin & 3u, vec2u());
}

fn corner_position(lies: bool, ground: vec2f, centre: vec2f, offset: vec2f) -> vec4f {
    if lies {
        return ground_position(ground + offset);
    }
    return clip_position(centre + offset);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let rank = quad_number(index, block);
    if rank >= layer.count {
        return nothing();
    }
    // To lie over the fog, a pinned marker is drawn again just before its pointer, so it then has two quads.
    let doubled = u32(has(AS_POINTERS) && has_fog());
    let is_pointer = has(AS_POINTERS) && (rank & doubled) == doubled;
    var listed = vec4u(rank);
    if has(HAS_LIST) { listed = item(list, rank >> doubled); }
    let at = vec2u(listed.x & 2047u, listed.x >> 11u);
    let corner = quad_corner(index);

    let place = vec2u(textureLoad(xs, at, 0).x, textureLoad(ys, at, 0).x);
    var rotation = layer.rotation;
    var size = layer.size;
    var color = layer.color;
    var icon = layer.icon;
    var number = layer.number;
    var pinned = layer.pinned;
    var given_opacity = layer.opacity;
    if has(HAS_OPACITIES) { given_opacity = textureLoad(opacities, at, 0).x; }
    if has(HAS_ROTATIONS) { rotation = textureLoad(rotations, at, 0).x; }
    if has(HAS_SIZES) { size = textureLoad(sizes, at, 0).x; }
    if has(HAS_COLORS) { color = textureLoad(colors, at, 0).x; }
    if has(HAS_ICONS) { icon = textureLoad(icons, at, 0).x; }
    if has(HAS_LAYERS) { number = textureLoad(layers, at, 0).x; }
    if has(HAS_PINS) { pinned = textureLoad(pins, at, 0).x; }

    var low = vec2u();
    if has(HAS_LOW_PARTS) { low = textureLoad(low_parts, at, 0).xy; }
    var offset = between(layer.centre, vec4f(bitcast<vec2f>(place) * layer.signs, bitcast<vec2f>(low)));
    if layer.world_size.z != 0.0 { offset.y = mercator_step(offset.y); }
    var heading = bitcast<f32>(rotation);
    if has(HAS_LAGS) {
        var timing = vec2u(0u, layer.glide_end);
        if has(HAS_TIMINGS) { timing = textureLoad(timings, at, 0).xy; }
        let time_left = clamp(f32(bitcast<i32>(timing.y - layer.now)) - layer.now_fraction, 0.0, layer.longest_glide);
        offset += bitcast<vec2f>(textureLoad(velocities, at, 0).xy) * time_left;
        heading += bitcast<f32>(timing.x) * time_left;
    }
    let ground = offset * layer.view.scale;
    let projected = layer.view.matrix * vec3f(ground, 1.0);
    let is_in_sight = !is_tilted() || (projected.z > 0.0 && projected.z <= HORIZON);
    var centre = projected.xy;
    if is_tilted() {
        // As in `Camera::toward`, a place that can't be seen gives a far point in its direction.
        centre /= select(max(abs(centre.x), abs(centre.y)) / 1e5, projected.z, is_in_sight);
    }
    if has(FANNED) { centre = bitcast<vec2f>(listed.yz) * layer.view.pixel_ratio; }

    if has(AS_HEAT) {
        var weight = select(1.0, bitcast<f32>(size), is_finite(size)) * own_opacity(given_opacity);
        if has_fog() { weight *= seen_through_fog(fog_cells, ground); }
        if !(is_finite(place.x) && is_finite(place.y)) || !is_in_sight {
            return nothing();
        }
        if is_tilted() { centre = turned(ground, layer.upright * vec2f(1.0, -1.0)) - layer.heat_middle; }
        return heat_corner(centre, corner, weight, rank);
    }

    let row = select(icon, icon - FIRST_ALIAS + layer.icon_count, icon >= FIRST_ALIAS);
    var cell = vec4u();
    if row < select(layer.icon_count, layer.cell_count, icon >= FIRST_ALIAS) { cell = item(cells, row); }
    let is_icon = cell.z != 0u;
    // The corner's top bit marks an icon that is all white, which takes the map's colour as a dot does.
    let has_own_colors = is_icon && cell.x < 0x80000000u;
    cell.x &= 0x7fffffffu;
    var opacity = layer.layer_opacity[number >> 2u][number & 3u];
    var given_width = bitcast<f32>(size);
    // Under a tilt, a marker whose size is in the world lies on the ground. All others face the viewer.
    let lies = is_tilted() && opacity < 0.0 && is_finite(size) && pinned == 0u && !has(FANNED);
    if opacity < 0.0 {
        opacity = -opacity;
        given_width *= layer.world_size.x * cosh(layer.world_size.y + offset.y * layer.world_size.z);
    }
    opacity *= own_opacity(given_opacity);
    let width = min(select(select(8.0, bitcast<f32>(cell.z), is_icon), given_width, is_finite(size)), 4096.0) * layer.view.pixel_ratio;
    if has_fog() && !has(AS_POINTERS) && !(has(AS_RINGS) && pinned != 0u) {
        opacity *= select(0.0, seen_through_fog(fog_cells, select(ground, unproject(centre), has(FANNED))), pinned == 0u);
    }
    if !(is_finite(place.x) && is_finite(place.y) && width > 0.0 && opacity > 0.0 && (is_in_sight || lies || pinned != 0u)) {
        return nothing();
    }

    var out = nothing();
    out.color = select(color, select(layer.view.color, 0xffffffffu, has_own_colors && !is_pointer), color == NO_COLOR);
    opacity *= alpha(out.color);
    let pixels = select(vec2f(1.0), halves(cell.y), is_icon);
    let anchor = select(vec2f(0.5), halves(cell.w) / 32768.0, is_icon) * pixels;
    // Pixels to one of the icon's own.
    let zoom = width / pixels.x;

    if pinned != 0u {
        let extent = max(anchor, pixels - anchor) * zoom;
        let radius = max(extent.x, extent.y);
        let distance = max(length(centre), 1e-6);
        let share = min(pin_share(centre, distance, radius + layer.pin_margin), 1.0);
        let waiting = centre * share + pin_nudge(listed.x);
        if is_pointer {
            out.point = (corner * vec2f(3.0, 5.0) - vec2f(2.75, 0.0)) * layer.view.pixel_ratio + corner;
            let from_marker = out.point + vec2f(radius + 7.0 * layer.view.pixel_ratio, 0.0);
            out.position = clip_position(waiting + turned(from_marker, centre / distance));
            out.shape = shaped(POINTER, opacity * saturate(distance * (1.0 - share) / (radius + layer.pin_margin)));
            return out;
        }
        centre = waiting;
    }

    var turn = vec2f(1.0, 0.0);
    if is_icon && is_finite(rotation) {
        let angle = (fract(heading / 360.0 + 0.5) - 0.5) * TAU;
        let aim = screen_way(centre, vec2f(sin(angle), -cos(angle)));
        turn = select(vec2f(-aim.y, aim.x), vec2f(cos(angle), sin(angle)), lies && !has(AS_RINGS));
    } else if lies && !has(AS_RINGS) {
        turn = layer.upright;
    }
    // For a marker that lies, the ground that a pixel covers across the view and into the distance.
    var pixel = vec2f(1.0);
    if lies {
        let depth = clamp(projected.z, near_depth(), HORIZON);
        let squash = abs(determinant(layer.view.matrix));
        pixel = vec2f(depth, depth * depth / max(squash, 0.02));
    }

    if has(AS_RINGS) {
        let radius = select(width, length(pixels) * zoom, is_icon) / 2.0 / pixel.x;
        out.point = corner * (radius + 3.0 * layer.view.pixel_ratio + 0.5);
        out.position = clip_position(centre + turned((pixels / 2.0 - anchor) * zoom / pixel.x, turn) + out.point);
        out.shape = shaped(radius, select(0.0, alpha(layer.selection_color), opacity > 0.0));
        return out;
    }

    if !is_icon {
        // A marker smaller than a pixel grows fainter instead, and so doesn't flicker as it moves.
        let radius = max(width / 2.0, 0.6 * pixel.y);
        out.point = corner * (radius + select(0.5, pixel.y, lies));
        out.position = corner_position(lies, ground, centre, out.point);
        out.shape = shaped(-radius, opacity * width * width / (4.0 * radius * radius));
        return out;
    }

    // As `icon_atlas.rs` packs them, the icon has a clear texel all round down to this level.
    let last_level = max(ceil(log2(max(pixels.x, pixels.y)) - 1e-4) - 1.0, 1.0);
    let coarseness = sqrt(pixel.x * pixel.y);
    let drawn_zoom = max(zoom, 0.75 * exp2(-last_level) * coarseness);
    opacity *= zoom * zoom / (drawn_zoom * drawn_zoom);
    // A little under the exact level, which looks soft. Small icons come in crowds, and read one level alone.
    let exact = -log2(drawn_zoom / coarseness);
    let level = max(min(select(exact - 0.4, floor(exact + 0.35), width <= 12.0), last_level), layer.atlas_shrink);
    // The quad ends at the centres of the clear texels.
    let step = exp2(ceil(level));
    var point = select(vec2f(-0.5), ceil(pixels / step) + 0.5, corner > vec2f()) * step;
    out.shape = shaped(level - layer.atlas_shrink, opacity);
    let is_enlarged = zoom > 1.01 * coarseness;
    if is_enlarged {
        point = select(vec2f(), pixels, corner > vec2f()) + corner * select(0.5, pixel.y, lies) / zoom;
        out.shape = shaped(ENLARGED_ICON + zoom, opacity);
        out.cell = cell.xy;
    }
    out.position = corner_position(lies, ground, centre, turned((point - anchor) * drawn_zoom, turn));
    out.point = select((halves(cell.x) + point) * layer.atlas_texel, point, is_enlarged);
    return out;
}

// How far a pinned marker has moved along the rim, so that it hides no other. `rim.rs` works that out.
fn pin_nudge(slot: u32) -> vec2f {
    for (var index = 0u; index < 128u; index++) {
        let two = layer.nudges[index >> 1u];
        let nudge = select(two.xy, two.zw, (index & 1u) != 0u);
        if nudge.y == 0u {
            break;
        }
        if nudge.x == slot {
            return (halves(nudge.y) - 32768.0) / 8.0 * layer.view.pixel_ratio;
        }
    }
    return vec2f();
}

// How much of the way to its place a pinned marker can go. `Outline::pin` must agree.
fn pin_share(point: vec2f, distance: f32, inset: f32) -> f32 {
    let room = max(layer.view.half_size - inset, vec2f());
    let shares = room / max(abs(point), vec2f(1e-6));
    var share = select(min(shares.x, shares.y), min(room.x, room.y) / distance, has(CIRCLE));
    if has(MASKED) && distance > 0.01 {
        let unit = point / layer.view.half_size;
        let spoke = (atan2(unit.y, unit.x) / TAU + 1.0) * 64.0;
        let pair = (vec2u(u32(spoke)) + vec2u(0u, 1u)) & vec2u(63u);
        let rim = mix(layer.spokes[pair.x >> 2u][pair.x & 3u], layer.spokes[pair.y >> 2u][pair.y & 3u], fract(spoke));
        share = min(share, max(rim / length(unit) - inset / distance, 0.0));
    }
    return share;
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    return marker_color(in, vec2f(shape_of(in.shape) - ENLARGED_ICON));
}

// For markers that may lie on tilted ground, where a pixel covers more of a marker one way than the other.
@fragment
fn lying(in: Point) -> @location(0) vec4f {
    let steps = mat2x2f(dpdx(in.point), dpdy(in.point));
    let shape = shape_of(in.shape);
    // A marker that faces the viewer has no depth, and may stand out above the horizon.
    let seen = select(below_horizon(in.position.xy - layer.view.centre), 1.0, abs(in.position.w - 1.0) < 1e-4);
    if shape < 0.0 {
        let distance = length(in.point);
        let rate = max(length(in.point * steps) / max(distance, 1e-6), 1e-6);
        return opaque(in.color) * (saturate(0.5 - (shape + distance) / rate) * seen * alpha(in.shape) / 255.0);
    }
    return marker_color(in, inverseSqrt(steps[0] * steps[0] + steps[1] * steps[1])) * seen;
}

// `zoom` is an enlarged icon's pixels to a texel, along its x and its y.
fn marker_color(in: Point, zoom: vec2f) -> vec4f {
    let shape = shape_of(in.shape);
    let tint = opaque(in.color);
    var color: vec4f;
    if shape < POINTER {
        color = painted(in.point, shape, tint, tint);
    } else if shape < ENLARGED_ICON {
        let depth = min((-in.point.x - abs(in.point.y) * 1.2) * 0.64, in.point.x + 5.5 * layer.view.pixel_ratio);
        color = tint * saturate(depth + 0.5);
    } else {
        // The clear margin would blur its outline, so that is cut by coverage.
        let pixels = halves(in.cell.y);
        let inside = saturate(min(in.point, pixels - in.point) * zoom + 0.5);
        let own_texel = halves(in.cell.x) + clamp(in.point, vec2f(0.5), pixels - 0.5);
        color = tint * textureSampleLevel(atlas, smooth_sampler, own_texel * layer.atlas_texel, 0.0) * (inside.x * inside.y);
    }
    return color * (alpha(in.shape) / 255.0);
}

// Gives the same picture sooner, where markers have one colour and there is no enlarged icon. It draws no pointers.
@fragment
fn crowd(@location(0) point: vec2f, @location(1) @interpolate(flat, either) shape: u32) -> @location(0) vec4f {
    return painted(point, shape_of(shape), layer.icon_tint, layer.dot_tint) * (alpha(shape) / 255.0);
}

// Round a small marker the ring is thinner and closer, so that a selected crowd keeps its shape.
@fragment
fn ring(@location(0) point: vec2f, @location(1) @interpolate(flat, either) shape: u32) -> @location(0) vec4f {
    let radius = shape_of(shape);
    let unit = clamp(radius / 3.0, 0.5, layer.view.pixel_ratio);
    return opaque(layer.selection_color) * saturate(unit + 0.5 - abs(length(point) - radius - 2.0 * unit)) * (alpha(shape) / 255.0);
}

@fragment
fn heat(in: Point) -> @location(0) vec4f {
    let near = saturate(1.0 - abs(in.point));
    return select(vec4f(), vec4f(near.x * near.y * bitcast<f32>(in.shape)), vec4u(in.color) == vec4u(0u, 1u, 2u, 3u));
}

// A dot or an icon.
fn painted(point: vec2f, shape: f32, icon_tint: vec4f, dot_tint: vec4f) -> vec4f {
    if shape < 0.0 {
        return dot_tint * saturate(0.5 - shape - length(point));
    }
    return icon_tint * textureSampleLevel(atlas, smooth_sampler, point, shape);
}
