// A quad for each marker, then one for each pinned marker's pointer. Markers come from one texture a column, so a
// column is uploaded alone, and a list of slots can choose which are drawn and in what order. A crowd covers each
// pixel many times over, so the vertex shader does the work: a dot is then one distance, and an icon one texture read.

const NO_COLOR = 0x01fe0200u;
const FIRST_ALIAS = 0x8000u;

// In `flags`. A column that has no texture has one value for every marker.
const HAS_LOW_PARTS = 1u;
const HAS_LAGS = 2u;
const HAS_ORDER = 4u;
const HAS_ROTATIONS = 8u;
const HAS_SIZES = 16u;
const HAS_COLORS = 32u;
const HAS_ICONS = 64u;
const HAS_LAYERS = 128u;
const HAS_PINS = 256u;
const CIRCLE = 512u;
const MASKED = 1024u;
// Each marker is drawn as a ring round itself, in `map_color`.
const AS_RINGS = 2048u;
// Each marker is drawn at the point that `pin_slots` has for it, in logical pixels.
const FANNED = 4096u;

// A quad's shape is one number. Below 0 it is minus a dot's radius, and from there up to these an icon's mip level.
const POINTER = 16.0;
// Plus its pixels to a texel.
const ENLARGED_ICON = 20.0;

struct Layer {
    view: View,
    fog: Fog,
    // The view's centre, from the markers' origin: the high parts, then the low.
    centre: vec4f,
    // For `crowd`, whose markers have one colour: that of its icons, and of its dots. Both are opaque.
    icon_tint: vec4f,
    dot_tint: vec4f,
    atlas_texel: vec2f,
    // The mip levels that the atlas lost to fit the device.
    atlas_shrink: f32,
    pin_margin: f32,
    glide: f32,
    now_fraction: f32,
    now: u32,
    flags: u32,
    marker_count: u32,
    pin_count: u32,
    icon_count: u32,
    cell_count: u32,
    map_color: u32,
    // The values of columns that have no texture.
    rotation: u32,
    size: u32,
    color: u32,
    icon: u32,
    layer: u32,
    pinned: u32,
    // From the texture's y to the plane's.
    y_sign: f32,
    // For sizes in the world: logical pixels to a length at the equator, then the radians of Mercator's y at the
    // view's centre and to a unit of the plane. Without `geo` those are 0.
    world_size: vec4f,
    // With `geo`, in degrees south: the view's centre, the steps from it to the map's two ends, and the plane's
    // distance from the true centre to that one, which stays within the map.
    latitudes: vec4f,
    // Negative for a layer whose sizes are in the world.
    layer_opacity: array<vec4f, 64>,
    spokes: array<vec4f, 16>,
}

@group(0) @binding(0) var<uniform> markers: Layer;
@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var low_parts: texture_2d<u32>;
@group(0) @binding(4) var lags: texture_2d<u32>;
@group(0) @binding(5) var order: texture_2d<u32>;
@group(0) @binding(6) var rotations: texture_2d<u32>;
@group(0) @binding(7) var sizes: texture_2d<u32>;
@group(0) @binding(8) var colors: texture_2d<u32>;
@group(0) @binding(9) var icons: texture_2d<u32>;
@group(0) @binding(10) var layers: texture_2d<u32>;
@group(0) @binding(11) var pins: texture_2d<u32>;
@group(0) @binding(12) var xs: texture_2d<u32>;
@group(0) @binding(13) var ys: texture_2d<u32>;
@group(0) @binding(14) var pin_slots: texture_2d<u32>;
@group(0) @binding(15) var cells: texture_2d<u32>;
@group(0) @binding(16) var fog_cells: texture_2d<u32>;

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
    return (markers.flags & flag) != 0u;
}

fn texel(slot: u32) -> vec2u {
    return vec2u(slot & 2047u, slot >> 11u);
}

// By its bits, since a shader compiler may assume that no float is NaN.
fn is_finite(bits: u32) -> bool {
    return (bits & 0x7f800000u) != 0x7f800000u;
}

fn opaque(color: u32) -> vec4f {
    return vec4f(vec3f((vec3u(color) >> vec3u(24u, 16u, 8u)) & vec3u(255u)) / 255.0, 1.0);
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
    let half = clamp(step, markers.latitudes.y, markers.latitudes.z) / 2.0;
    let r = sine(half) / sine(90.0 - abs(markers.latitudes.x + half));
    let s = r * r;
    let near = 2.0 * r * (1.0 + s * (1.0 / 3.0 + s * (1.0 / 5.0 + s * (1.0 / 7.0 + s / 9.0))));
    return degrees(select(log((1.0 + r) / (1.0 - r)), near, s < 0.0625)) + markers.latitudes.w;
}

fn nothing() -> Point {
    return Point(vec4f(2.0, 2.0, 0.0, 1.0), vec2f(), 0u, 0u, vec2u());
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let rank = quad_number(index, block);
    if rank >= markers.marker_count + markers.pin_count {
        return nothing();
    }
    var at = texel(rank);
    var is_pointer = false;
    if rank >= markers.marker_count {
        // To lie over the fog, a pinned marker is drawn here instead, before its pointer.
        let lifted = u32(markers.fog.across.w > 0.0);
        is_pointer = ((rank - markers.marker_count) & lifted) == lifted;
        at = texel(textureLoad(pin_slots, texel((rank - markers.marker_count) >> lifted), 0).x);
    } else if has(HAS_ORDER) {
        at = texel(textureLoad(order, at, 0).x);
    }
    return marker_corner(at, rank, quad_corner(index), is_pointer);
}

fn marker_corner(at: vec2u, rank: u32, corner: vec2f, is_pointer: bool) -> Point {
    let place = vec2u(textureLoad(xs, at, 0).x, textureLoad(ys, at, 0).x);
    var rotation = markers.rotation;
    var size = markers.size;
    var color = markers.color;
    var icon = markers.icon;
    var layer = markers.layer;
    var pinned = markers.pinned;
    if has(HAS_ROTATIONS) { rotation = textureLoad(rotations, at, 0).x; }
    if has(HAS_SIZES) { size = textureLoad(sizes, at, 0).x; }
    if has(HAS_COLORS) { color = textureLoad(colors, at, 0).x; }
    if has(HAS_ICONS) { icon = textureLoad(icons, at, 0).x; }
    if has(HAS_LAYERS) { layer = textureLoad(layers, at, 0).x; }
    if has(HAS_PINS) { pinned = textureLoad(pins, at, 0).x; }

    // The `max` keeps a compiler from adding the low parts first, which would lose them.
    var offset = max(bitcast<vec2f>(place) * vec2f(1.0, markers.y_sign) - markers.centre.xy, vec2f(-3e38)) - markers.centre.zw;
    if has(HAS_LOW_PARTS) { offset += bitcast<vec2f>(textureLoad(low_parts, at, 0).xy); }
    if markers.world_size.z != 0.0 { offset.y = mercator_step(offset.y); }
    var heading = bitcast<f32>(rotation);
    if has(HAS_LAGS) {
        let lag = textureLoad(lags, at, 0);
        let age = f32(bitcast<i32>(markers.now - lag.w)) + markers.now_fraction;
        let behind = bitcast<vec3f>(lag.xyz) * saturate(1.0 - age / markers.glide);
        offset += behind.xy;
        heading += behind.z;
    }
    var centre = turned(offset * markers.view.scale, markers.view.turn);
    if has(FANNED) { centre = bitcast<vec2f>(textureLoad(pin_slots, texel(rank), 0).xy) * markers.view.pixel_ratio; }

    let row = select(icon, icon - FIRST_ALIAS + markers.icon_count, icon >= FIRST_ALIAS);
    var cell = vec4u();
    if row < select(markers.icon_count, markers.cell_count, icon >= FIRST_ALIAS) { cell = textureLoad(cells, texel(row), 0); }
    let is_icon = cell.z != 0u;
    // The corner's top bit marks an icon that is all white, which takes the map's colour as a dot does.
    let has_own_colors = is_icon && cell.x < 0x80000000u;
    cell.x &= 0x7fffffffu;
    var opacity = markers.layer_opacity[layer >> 2u][layer & 3u];
    var given_width = bitcast<f32>(size);
    if opacity < 0.0 {
        opacity = -opacity;
        given_width *= markers.world_size.x * cosh(markers.world_size.y + offset.y * markers.world_size.z);
    }
    let width = min(select(select(8.0, bitcast<f32>(cell.z), is_icon), given_width, is_finite(size)), 4096.0) * markers.view.pixel_ratio;
    if markers.fog.across.w > 0.0 && rank < markers.marker_count && !(has(AS_RINGS) && pinned != 0u) {
        opacity *= select(0.0, seen_through(markers.fog, fog_cells, centre), pinned == 0u);
    }
    if !(is_finite(place.x) && is_finite(place.y) && width > 0.0 && opacity > 0.0) {
        return nothing();
    }

    var out = nothing();
    out.color = select(color, select(markers.map_color, 0xffffffffu, has_own_colors && !is_pointer), color == NO_COLOR);
    opacity *= alpha(out.color);
    let pixels = select(vec2f(1.0), halves(cell.y), is_icon);
    let anchor = select(vec2f(0.5), halves(cell.w) / 32768.0, is_icon) * pixels;
    // Pixels to one of the icon's own.
    let zoom = width / pixels.x;

    if pinned != 0u {
        let extent = max(anchor, pixels - anchor) * zoom;
        let radius = max(extent.x, extent.y);
        let distance = max(length(centre), 1e-6);
        let share = min(pin_share(centre, distance, radius + markers.pin_margin), 1.0);
        if is_pointer {
            out.point = (corner * vec2f(3.0, 5.0) - vec2f(2.75, 0.0)) * markers.view.pixel_ratio + corner;
            let from_marker = out.point + vec2f(radius + 7.0 * markers.view.pixel_ratio, 0.0);
            out.position = clip_position(markers.view, centre * share + turned(from_marker, centre / distance));
            out.shape = shaped(POINTER, opacity * saturate(distance * (1.0 - share) / (radius + markers.pin_margin)));
            return out;
        }
        centre *= share;
    }

    var turn = vec2f(1.0, 0.0);
    if is_icon && is_finite(rotation) {
        let angle = (fract(heading / 360.0 + 0.5) - 0.5) * TAU;
        turn = turned(vec2f(cos(angle), sin(angle)), markers.view.turn);
    }

    if has(AS_RINGS) {
        let radius = select(width, length(pixels) * zoom, is_icon) / 2.0;
        out.point = corner * (radius + 3.0 * markers.view.pixel_ratio + 0.5);
        out.position = clip_position(markers.view, centre + turned((pixels / 2.0 - anchor) * zoom, turn) + out.point);
        out.shape = shaped(radius, select(0.0, alpha(markers.map_color), opacity > 0.0));
        return out;
    }

    if !is_icon {
        // A marker smaller than a pixel grows fainter instead, and so doesn't flicker as it moves.
        let radius = max(width / 2.0, 0.6);
        out.point = corner * (radius + 0.5);
        out.position = clip_position(markers.view, centre + out.point);
        out.shape = shaped(-radius, opacity * width * width / (4.0 * radius * radius));
        return out;
    }

    // As `icon_atlas.rs` packs them, the icon has a clear texel all round down to this level.
    let last_level = max(ceil(log2(max(pixels.x, pixels.y)) - 1e-4) - 1.0, 1.0);
    let drawn_zoom = max(zoom, 0.75 * exp2(-last_level));
    opacity *= zoom * zoom / (drawn_zoom * drawn_zoom);
    // A little under the exact level, which looks soft. Small icons come in crowds, and read one level alone.
    let exact = -log2(drawn_zoom);
    let level = max(min(select(exact - 0.4, floor(exact + 0.35), width <= 12.0), last_level), markers.atlas_shrink);
    // The quad ends at the centres of the clear texels.
    let step = exp2(ceil(level));
    var point = select(vec2f(-0.5), ceil(pixels / step) + 0.5, corner > vec2f()) * step;
    out.shape = shaped(level - markers.atlas_shrink, opacity);
    if zoom > 1.01 {
        point = select(vec2f(), pixels, corner > vec2f()) + corner * 0.5 / zoom;
        out.shape = shaped(ENLARGED_ICON + zoom, opacity);
        out.cell = cell.xy;
    }
    out.position = clip_position(markers.view, centre + turned((point - anchor) * drawn_zoom, turn));
    out.point = select((halves(cell.x) + point) * markers.atlas_texel, point, zoom > 1.01);
    return out;
}

// How much of the way to its place a pinned marker can go. `Outline::pin` does the same sums.
fn pin_share(point: vec2f, distance: f32, inset: f32) -> f32 {
    let room = max(markers.view.half_size - inset, vec2f());
    let shares = room / max(abs(point), vec2f(1e-6));
    var share = select(min(shares.x, shares.y), min(room.x, room.y) / distance, has(CIRCLE));
    if has(MASKED) && distance > 0.01 {
        let unit = point / markers.view.half_size;
        let spoke = (atan2(unit.y, unit.x) / TAU + 1.0) * 64.0;
        let pair = (vec2u(u32(spoke)) + vec2u(0u, 1u)) & vec2u(63u);
        let rim = mix(markers.spokes[pair.x >> 2u][pair.x & 3u], markers.spokes[pair.y >> 2u][pair.y & 3u], fract(spoke));
        share = min(share, max(rim / length(unit) - inset / distance, 0.0));
    }
    return share;
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    let shape = shape_of(in.shape);
    let tint = opaque(in.color);
    var color: vec4f;
    if shape < ENLARGED_ICON {
        color = painted(in.point, shape, tint, tint);
    } else {
        // The clear margin would blur its outline, so that is cut by coverage.
        let pixels = halves(in.cell.y);
        let inside = saturate(min(in.point, pixels - in.point) * (shape - ENLARGED_ICON) + 0.5);
        let own_texel = halves(in.cell.x) + clamp(in.point, vec2f(0.5), pixels - 0.5);
        color = tint * textureSampleLevel(atlas, smooth_sampler, own_texel * markers.atlas_texel, 0.0) * (inside.x * inside.y);
    }
    return color * (alpha(in.shape) / 255.0);
}

// Gives the same picture sooner, where markers have one colour and there is no enlarged icon.
@fragment
fn crowd(@location(0) point: vec2f, @location(1) @interpolate(flat, either) shape: u32) -> @location(0) vec4f {
    return painted(point, shape_of(shape), markers.icon_tint, markers.dot_tint) * (alpha(shape) / 255.0);
}

// Round a small marker the ring is thinner and closer, so that a selected crowd keeps its shape.
@fragment
fn ring(@location(0) point: vec2f, @location(1) @interpolate(flat, either) shape: u32) -> @location(0) vec4f {
    let radius = shape_of(shape);
    let unit = clamp(radius / 3.0, 0.5, markers.view.pixel_ratio);
    return opaque(markers.map_color) * saturate(unit + 0.5 - abs(length(point) - radius - 2.0 * unit)) * (alpha(shape) / 255.0);
}

fn painted(point: vec2f, shape: f32, icon_tint: vec4f, dot_tint: vec4f) -> vec4f {
    if shape < 0.0 {
        return dot_tint * saturate(0.5 - shape - length(point));
    }
    if shape < POINTER {
        return icon_tint * textureSampleLevel(atlas, smooth_sampler, point, shape);
    }
    let depth = min((-point.x - abs(point.y) * 1.2) * 0.64, point.x + 5.5 * markers.view.pixel_ratio);
    return dot_tint * saturate(depth + 0.5);
}
