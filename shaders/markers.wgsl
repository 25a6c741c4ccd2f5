// A minimap's picture, in one draw: its background, then a quad for each marker, then its pings.
// Markers come from one texture a column, so a column is uploaded alone, and a list of slots can
// choose which are drawn and in what order. Dots and icons are cut out of their quads by coverage.
// Lengths are physical pixels from the map's centre, and y grows downward.

const TAU = 6.28318531;
const QUADS_IN_A_BLOCK = 4096u;
const NO_COLOR = 0x01fe0200u;
const FIRST_ALIAS = 0x8000u;

// In `flags`. A column that has no texture has one value for every marker.
const HAS_LOW_PARTS = 1u;
const HAS_TRAILS = 2u;
const HAS_ORDER = 4u;
const HAS_ROTATIONS = 8u;
const HAS_SIZES = 16u;
const HAS_COLORS = 32u;
const HAS_ICONS = 64u;
const HAS_LAYERS = 128u;
const HAS_PINS = 256u;
const HAS_BACKGROUND = 512u;
const CIRCLE = 1024u;
const MASKED = 2048u;
const REDUCED_MOTION = 4096u;

const DOT = 0.0;
const TINTED_ICON = 1.0;
const PLAIN_ICON = 2.0;
const PING = 3.0;
const BACKGROUND = 4.0;

struct Scene {
    // The view's centre on the plane, from the markers' origin: the high parts, then the low.
    centre: vec4f,
    // From pixels to clip space: a scale, then an offset.
    to_clip: vec4f,
    // The background's u and v: a gradient, and the value at the centre. The last of u is its mip level.
    background_u: vec4f,
    background_v: vec4f,
    turn: vec2f,
    half_size: vec2f,
    sheet_texel: vec2f,
    // The mip levels that the sheet lost to fit the device.
    sheet_shrink: f32,
    scale: f32,
    pixel_ratio: f32,
    pin_margin: f32,
    glide: f32,
    now_fraction: f32,
    now: u32,
    flags: u32,
    marker_count: u32,
    ping_count: u32,
    icon_count: u32,
    cell_count: u32,
    map_color: u32,
    rotation: u32,
    size: u32,
    color: u32,
    icon: u32,
    layer: u32,
    pinned: u32,
    unused: u32,
    unused_pair: vec2u,
    layer_opacity: array<vec4f, 64>,
    spokes: array<vec4f, 16>,
    // The bits of a point and of a progress, then a colour.
    pings: array<vec4u, 32>,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var sheet: texture_2d<f32>;
@group(0) @binding(3) var background: texture_2d<f32>;
@group(0) @binding(4) var low_parts: texture_2d<u32>;
@group(0) @binding(5) var trails: texture_2d<u32>;
@group(0) @binding(6) var order: texture_2d<u32>;
@group(0) @binding(7) var rotations: texture_2d<u32>;
@group(0) @binding(8) var sizes: texture_2d<u32>;
@group(0) @binding(9) var colors: texture_2d<u32>;
@group(0) @binding(10) var icons: texture_2d<u32>;
@group(0) @binding(11) var layers: texture_2d<u32>;
@group(0) @binding(12) var pins: texture_2d<u32>;
@group(0) @binding(13) var places: texture_2d<u32>;
@group(0) @binding(14) var cells: texture_2d<u32>;

struct Point {
    @builtin(position) position: vec4f,
    // From the shape's centre along its own axes, then in its image.
    @location(0) point: vec4f,
    @location(1) @interpolate(flat, either) color: vec4f,
    // Half the size, the mip level, and the kind.
    @location(2) @interpolate(flat, either) shape: vec4f,
    // The icon's corner in the sheet, then the least and greatest texel from there that is its own.
    @location(3) @interpolate(flat, either) cell: vec4f,
    // A pinned marker's pointer: its tip, then its direction times its opacity.
    @location(4) @interpolate(flat, either) pointer: vec4f,
}

fn has(flag: u32) -> bool {
    return (scene.flags & flag) != 0u;
}

fn texel(slot: u32) -> vec2u {
    return vec2u(slot & 2047u, slot >> 11u);
}

// By its bits, since a shader compiler may assume that no float is NaN.
fn is_finite(bits: u32) -> bool {
    return (bits & 0x7f800000u) != 0x7f800000u;
}

fn turned(point: vec2f, turn: vec2f) -> vec2f {
    return vec2f(point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x);
}

fn unpacked(color: u32) -> vec4f {
    let straight = vec4f((vec4u(color) >> vec4u(24u, 16u, 8u, 0u)) & vec4u(255u)) / 255.0;
    return vec4f(straight.rgb * straight.a, straight.a);
}

fn halves(word: u32) -> vec2f {
    return vec2f(f32(word & 0xffffu), f32(word >> 16u));
}

fn clip_position(point: vec2f) -> vec4f {
    return vec4f(point * scene.to_clip.xy + scene.to_clip.zw, 0.0, 1.0);
}

fn nothing() -> Point {
    return Point(vec4f(2.0, 2.0, 0.0, 1.0), vec4f(), vec4f(), vec4f(), vec4f(), vec4f());
}

// An instance is a block of quads. GPUs, and software ones most of all, are slow at four-vertex instances.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let corner = vec2f(f32(index & 1u), f32((index >> 1u) & 1u)) * 2.0 - 1.0;
    let quad = block * QUADS_IN_A_BLOCK + (index >> 2u);
    if quad == 0u {
        return background_corner(corner);
    }
    if quad <= scene.marker_count {
        return marker_corner(quad - 1u, corner);
    }
    return ping_corner(quad - 1u - scene.marker_count, corner);
}

fn background_corner(corner: vec2f) -> Point {
    var out = nothing();
    if has(HAS_BACKGROUND) {
        let point = vec3f(corner * (scene.half_size + 2.0), 1.0);
        out.position = clip_position(point.xy);
        out.point = vec4f(0.0, 0.0, dot(point, scene.background_u.xyz), dot(point, scene.background_v.xyz));
        let pixels = 1.0 / max(vec2f(length(scene.background_u.xy), length(scene.background_v.xy)), vec2f(1e-18));
        out.shape = vec4f(pixels, scene.background_u.w, BACKGROUND);
    }
    return out;
}

fn ping_corner(ping: u32, corner: vec2f) -> Point {
    var out = nothing();
    if ping < scene.ping_count {
        let data = scene.pings[ping];
        let offset = corner * 34.0;
        out.position = clip_position(bitcast<vec2f>(data.xy) + offset * scene.pixel_ratio);
        out.point = vec4f(offset, 0.0, 0.0);
        out.color = unpacked(data.w);
        out.shape = vec4f(0.0, 0.0, bitcast<f32>(data.z), PING);
    }
    return out;
}

fn marker_corner(rank: u32, corner: vec2f) -> Point {
    var at = texel(rank);
    if has(HAS_ORDER) { at = texel(textureLoad(order, at, 0).x); }
    let place = textureLoad(places, at, 0).xy;
    var rotation = scene.rotation;
    var size = scene.size;
    var color = scene.color;
    var icon = scene.icon;
    var layer = scene.layer;
    var pinned = scene.pinned;
    if has(HAS_ROTATIONS) { rotation = textureLoad(rotations, at, 0).x; }
    if has(HAS_SIZES) { size = textureLoad(sizes, at, 0).x; }
    if has(HAS_COLORS) { color = textureLoad(colors, at, 0).x; }
    if has(HAS_ICONS) { icon = textureLoad(icons, at, 0).x; }
    if has(HAS_LAYERS) { layer = textureLoad(layers, at, 0).x; }
    if has(HAS_PINS) { pinned = textureLoad(pins, at, 0).x; }

    // The `max` keeps a compiler from adding the low parts first, which would lose them.
    var offset = max(bitcast<vec2f>(place) - scene.centre.xy, vec2f(-3e38)) - scene.centre.zw;
    if has(HAS_LOW_PARTS) { offset += bitcast<vec2f>(textureLoad(low_parts, at, 0).xy); }
    var heading = bitcast<f32>(rotation);
    if has(HAS_TRAILS) {
        let trail = textureLoad(trails, at, 0);
        let age = f32(bitcast<i32>(scene.now - trail.w)) + scene.now_fraction;
        let behind = bitcast<vec3f>(trail.xyz) * saturate(1.0 - age / scene.glide);
        offset += behind.xy;
        heading += behind.z;
    }
    var centre = turned(offset * scene.scale, scene.turn);

    let row = select(icon, icon - FIRST_ALIAS + scene.icon_count, icon >= FIRST_ALIAS);
    var cell = vec4u();
    if row < select(scene.icon_count, scene.cell_count, icon >= FIRST_ALIAS) { cell = textureLoad(cells, texel(row), 0); }
    let is_icon = cell.z != 0u;
    let width = min(select(select(8.0, bitcast<f32>(cell.z), is_icon), bitcast<f32>(size), is_finite(size)), 4096.0) * scene.pixel_ratio;
    let opacity = scene.layer_opacity[layer >> 2u][layer & 3u];
    if !(is_finite(place.x) && is_finite(place.y) && width > 0.0 && opacity > 0.0) {
        return nothing();
    }

    var out = nothing();
    let pixels = select(vec2f(1.0), halves(cell.y), is_icon);
    let half_size = vec2f(width, width * pixels.y / pixels.x) / 2.0;
    // From the anchor to the shape's centre.
    var shift = vec2f();
    var turn = vec2f(1.0, 0.0);
    out.color = unpacked(select(color, select(scene.map_color, 0xffffffffu, is_icon), color == NO_COLOR)) * opacity;
    out.shape = vec4f(half_size, 0.0, DOT);
    if is_icon {
        shift = (1.0 - halves(cell.w) / 16384.0) * half_size;
        if is_finite(rotation) {
            let angle = (fract(heading / 360.0 + 0.5) - 0.5) * TAU;
            turn = turned(vec2f(cos(angle), sin(angle)), scene.turn);
        }
        let last_level = ceil(log2(max(pixels.x, pixels.y)) - 1e-4);
        // A little under the exact level, which looks soft once two levels are mixed.
        let level = max(min(log2(pixels.x / width) - 0.4, last_level), scene.sheet_shrink);
        let inset = exp2(ceil(level)) / 2.0;
        out.shape = vec4f(half_size, level - scene.sheet_shrink, select(TINTED_ICON, PLAIN_ICON, color == NO_COLOR));
        out.cell = vec4f(halves(cell.x), inset, max(exp2(last_level) - inset, inset));
    }

    var point = corner * (half_size + 0.75);
    if pinned != 0u {
        let extent = half_size + abs(shift);
        let radius = max(extent.x, extent.y);
        let distance = max(length(centre), 1e-6);
        let share = pin_share(centre, distance, radius + scene.pin_margin);
        if share < 1.0 {
            let toward = turned(centre / distance, vec2f(turn.x, -turn.y));
            let reach = radius + 7.0 * scene.pixel_ratio;
            out.pointer = vec4f(toward * reach - shift, toward * saturate(distance * (1.0 - share) / (radius + scene.pin_margin)));
            point = corner * (reach + 2.0) - shift;
            centre *= share;
        }
    }
    out.position = clip_position(centre + turned(point + shift, turn));
    out.point = vec4f(point, (point / half_size + 1.0) / 2.0 * pixels);
    return out;
}

// How much of the way to its place a pinned marker can go. `Outline::pin` does the same sums.
fn pin_share(point: vec2f, distance: f32, inset: f32) -> f32 {
    let room = max(scene.half_size - inset, vec2f());
    let shares = room / max(abs(point), vec2f(1e-6));
    var share = select(min(shares.x, shares.y), min(room.x, room.y) / distance, has(CIRCLE));
    if has(MASKED) && distance > 0.01 {
        let unit = point / scene.half_size;
        let spoke = (atan2(unit.y, unit.x) / TAU + 1.0) * 64.0;
        let pair = (vec2u(u32(spoke)) + vec2u(0u, 1u)) & vec2u(63u);
        let rim = mix(scene.spokes[pair.x >> 2u][pair.x & 3u], scene.spokes[pair.y >> 2u][pair.y & 3u], fract(spoke));
        share = min(share, max(rim / length(unit) - inset / distance, 0.0));
    }
    return share;
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    let kind = in.shape.w;
    if kind == BACKGROUND {
        let inside = saturate(min(in.point.zw, 1.0 - in.point.zw) * in.shape.xy + 0.5);
        return textureSampleLevel(background, smooth_sampler, in.point.zw, in.shape.z) * inside.x * inside.y;
    }
    if kind == PING {
        let distance = length(in.point.xy);
        return in.color * saturate(ripple(distance, in.shape.z / 0.75) + ripple(distance, (in.shape.z - 0.25) / 0.75));
    }

    var color = in.color;
    if kind == DOT {
        // A dot smaller than a pixel grows fainter, and so doesn't flicker as it moves.
        let radius = max(in.shape.x, 0.6);
        color *= saturate(radius + 0.5 - length(in.point.xy)) * (in.shape.x * in.shape.x / (radius * radius));
    } else {
        let inside = min(saturate(in.shape.xy + 0.5 - abs(in.point.xy)), in.shape.xy * 2.0);
        let own_texel = in.cell.xy + clamp(in.point.zw, in.cell.zz, in.cell.ww);
        color *= textureSampleLevel(sheet, smooth_sampler, own_texel * scene.sheet_texel, in.shape.z) * (inside.x * inside.y);
    }
    let opacity = length(in.pointer.zw);
    if opacity > 0.0 {
        let along = turned(in.point.xy - in.pointer.xy, vec2f(in.pointer.z, -in.pointer.w) / opacity);
        let depth = min((-along.x - abs(along.y) * 1.2) * 0.64, along.x + 5.5 * scene.pixel_ratio);
        let paint = select(in.color, unpacked(scene.map_color) * in.color.a, kind == PLAIN_ICON);
        color += paint * (saturate(depth + 0.5) * opacity * (1.0 - color.a));
    }
    return color;
}

// One ring of a ping, with a faint fill. The distance is in logical pixels.
fn ripple(distance: f32, progress: f32) -> f32 {
    let left = 1.0 - progress;
    let radius = select(32.0 - 29.0 * left * left, 16.0, has(REDUCED_MOTION));
    let line = saturate((1.0 - abs(distance - radius)) * scene.pixel_ratio + 0.5);
    return select(0.0, max(line, 0.16 * step(distance, radius)) * saturate(left * 1.4), progress >= 0.0);
}
