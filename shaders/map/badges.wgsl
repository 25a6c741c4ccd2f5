// A quad for each cluster's badge, and for each single ring. Lengths here are logical pixels.

const HALO = 3.0;
const SELECTION_RING = 0xffffu;
const FOCUS_RING = 0xfffeu;
// As `digits.rs` draws them: the glyphs, and one's cell and the greatest distance in its units.
const GLYPHS = 12.0;
const CELL = vec2f(84.0, 144.0);
const FARTHEST = 32.0;
// Pixels to one of those units, and the stroke's radius in them.
const UNIT = 0.086;
const WEIGHT = 8.6;

struct Layer {
    view: View,
}

@group(0) @binding(2) var glyphs: texture_2d<f32>;
@group(0) @binding(3) var badges: texture_2d<u32>;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    // The colour, then the text and the radius.
    @location(1) @interpolate(flat, either) badge: vec2u,
}

fn radius_of(badge: vec2u) -> f32 {
    return f32(badge.y >> 16u) / 16.0;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let badge = item(badges, quad_number(index, block));
    let point = quad_corner(index) * (radius_of(badge.zw) + 9.0);
    return Point(clip_position((bitcast<vec2f>(badge.xy) + point) * layer.view.pixel_ratio), point, badge.zw);
}

fn within(distance: f32, edge: f32) -> f32 {
    return saturate((edge - distance) * layer.view.pixel_ratio + 0.5);
}

// How much of a pixel the text covers. Each glyph takes four bits, from the lowest.
fn lettered(point: vec2f, text: u32) -> f32 {
    let count = f32(1u + u32(text > 0xfu) + u32(text > 0xffu) + u32(text > 0xfffu));
    let cells = point / (CELL * UNIT) + vec2f(count, 1.0) / 2.0;
    if any(cells <= vec2f()) || any(cells >= vec2f(count, 1.0)) {
        return 0.0;
    }
    let glyph = f32((text >> (4u * u32(cells.x))) & 15u) - 1.0;
    let at = vec2f((glyph + clamp(fract(cells.x), 0.025, 0.975)) / GLYPHS, cells.y);
    return within(textureSampleLevel(glyphs, smooth_sampler, at, 0.0).r * FARTHEST * UNIT, WEIGHT * UNIT);
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    let given = unpacked(in.badge.x);
    let color = vec4f(given.rgb, 1.0);
    let contrast = vec4f(vec3f(f32(dot(given.rgb * given.rgb, vec3f(0.21, 0.72, 0.07)) < 0.3)), 1.0);
    let text = in.badge.y & 0xffffu;
    let beyond = length(in.point) - radius_of(in.badge);
    if text == SELECTION_RING {
        return color * given.a * within(abs(beyond - 2.0), 1.0);
    }
    if text == FOCUS_RING {
        return mix(contrast, color, within(abs(beyond - 5.5), 1.0)) * within(abs(beyond - 5.5), 2.0);
    }
    return mix(color, contrast, lettered(in.point, text)) * given.a * mix(0.25 * within(beyond, HALO), 1.0, within(beyond, 0.0));
}
