// A counter is a backdrop, a quad for each wheel and mark, and the dividers between them.
//
// A wheel's quad stands still and its symbols slide through it. The wheel's position is below its
// base, so texture coordinates stay small whatever the amount. A point on the wheel adds up the two
// nearest symbols, each from its own padded tile, which leaves no seam where the strip wraps.
//
// Light and the overlay are applied to each quad's colour, which gives the same picture as
// applying them to the whole.

@group(1) @binding(0) var tiles: texture_2d<f32>;
@group(2) @binding(0) var marks: texture_2d<f32>;
@group(3) @binding(0) var overlay: texture_2d<f32>;

const WHEEL = 0u;
const MARK = 1u;
const BACKDROP = 2u;

const DRUM = 1u;
const CLIPPED = 2u;
const CHEAP_BLUR = 4u;
const COVER = 8u;
const TEXT = 16u;
const DIGITAL = 32u;
const FIXED_CARRY = 64u;

// As in `src/model/text/wheel_atlas.rs`.
const BLURRED_ROWS = 48.0;
// The height of the slight blur, in symbols. Taps this far apart merge into a streak.
const TAP_SPACING = 0.11;
const MOST_TAPS = 16.0;
// A wheel slower than this, in symbols for each exposure, is drawn sharp.
const FAINTEST_STREAK = 0.02;
// How far a drum curves away at its top and bottom, in radians.
const DRUM_ANGLE = 0.95;

struct Part {
    // From the counter's centre to the quad's, then half the counter's size.
    @location(3) housing: vec4f,
    // A mark: its corner and size in texture coordinates.
    // A wheel: the data index of its course, its fixed blur or -1, its pitch in pixels, and a tile's share of that.
    // For the fragment shader, the first two become its position and its streak, in symbols.
    // A divider: half its width.
    @location(4) face: vec4f,
    // From the centre, where a wheel starts to fade and where it is gone; then the pixels a texel takes.
    @location(5) window: vec3f,
    // A tile's size, then the size of the image.
    @location(6) sizes: vec4u,
    // The grid's columns and first blurred row, the symbols round the wheel, and those in the grid.
    @location(7) grid: vec4u,
    // A tile's padding, the phase to show, the phases for each symbol, and the overlay's strength.
    @location(8) details: vec4u,
    // What it is, then flags.
    @location(9) kind: vec2u,
    @location(10) color: vec4f,
    // A wheel's place's radix, its stride, its longest streak, and the speed that gives that streak.
    @location(11) wheel: vec4f,
    // Where the stops of a gradient are that multiplies its colour, and how many.
    @location(12) gradient: vec2u,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // From the quad's centre.
    @location(0) point: vec2f,
    @location(1) clip: vec4f,
    @location(2) @interpolate(flat, either) half_size: vec2f,
    @location(3) @interpolate(flat, either) housing: vec4f,
    @location(4) @interpolate(flat, either) face: vec4f,
    @location(5) @interpolate(flat, either) window: vec3f,
    @location(6) @interpolate(flat, either) sizes: vec4f,
    @location(7) @interpolate(flat, either) grid: vec4u,
    @location(8) @interpolate(flat, either) details: vec4u,
    @location(9) @interpolate(flat, either) kind: vec2u,
    @location(10) @interpolate(flat, either) color: vec4f,
    @location(11) @interpolate(flat, either) gradient: vec2u,
}

// A wheel's position and its streak.
fn wheel_face(part: Part) -> vec2f {
    let radix = part.wheel.x;
    let turn = divided(wheel_turn(u32(part.face.x), radix, (part.kind.y & FIXED_CARRY) != 0u), radix, part.wheel.y);
    if (part.kind.y & DIGITAL) != 0u {
        return vec2f(f32(u32(turn.position + 0.5) % part.grid.z), 0.0);
    }
    let measured = saturate((abs(turn.streak) - FAINTEST_STREAK) / part.wheel.w);
    let blur = select(part.face.y, measured, part.face.y < 0.0) * part.wheel.z;
    return vec2f(turn.position, select(blur, -blur, turn.streak < 0.0));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, part: Part) -> Fragment {
    // Opaque wheels meet along a hard edge: two soft ones would let the page through.
    let margin = quad_margin(quad) * vec2f(f32(part.kind.x >= BACKDROP), f32(part.kind.x != MARK));
    let point = quad_corner(index) * (quad.rect.zw + margin);
    let position = quad_position(quad, point);
    var face = part.face;
    if part.kind.x == WHEEL && quad.clip.z > 0u {
        face = vec4f(wheel_face(part), face.zw);
    }
    return Fragment(
        position, point, quad_clip(quad, position), quad.rect.zw, part.housing, face, part.window,
        vec4f(part.sizes), part.grid, part.details, part.kind, premultiplied(part.color), part.gradient,
    );
}

// A point of a wheel: `x` in texels across, `y` in symbols from the wheel's whole position.
struct Spot {
    x: f32,
    y: f32,
    // The height of a pixel there, in tiles.
    blur: f32,
    level: f32,
}

fn symbol_at(in: Fragment, steps: f32) -> u32 {
    // Enough whole turns to make it positive.
    return (u32(floor(in.face.x) + steps + 32.0 * f32(in.grid.z)) % in.grid.z) % in.grid.w;
}

fn tile_texel(in: Fragment, tile: u32, top: f32, rows: f32, texel: vec2f, level: f32) -> vec4f {
    let padding = f32(in.details.x);
    let size = vec2f(in.sizes.x, rows);
    let corner = vec2f(f32(tile % in.grid.x), f32(tile / in.grid.x)) * (size + 2.0 * padding) + padding;
    return textureSampleLevel(tiles, smooth_sampler, (vec2f(0.0, top) + corner + clamp(texel, vec2f(), size)) / in.sizes.zw, level);
}

fn sharp(in: Fragment, spot: Spot) -> vec4f {
    var sum = vec4f();
    for (var next = 0.0; next < 2.0; next += 1.0) {
        let steps = floor(spot.y) + next;
        let down = (spot.y - steps) / in.face.w;
        let tile = symbol_at(in, steps) * in.details.z + in.details.y;
        let inside = saturate((0.5 - abs(down)) / spot.blur + 0.5);
        sum += inside * tile_texel(in, tile, 0.0, in.sizes.y, vec2f(spot.x, (down + 0.5) * in.sizes.y), spot.level);
    }
    return sum;
}

fn blurred(in: Fragment, x: f32, y: f32, heavy: u32) -> vec4f {
    var sum = vec4f();
    for (var next = 0.0; next < 2.0; next += 1.0) {
        let steps = floor(y) + next;
        let row = ((y - steps) / in.face.w * 0.5 + 0.5) * BLURRED_ROWS;
        sum += tile_texel(in, symbol_at(in, steps) * 2u + heavy, f32(in.grid.y), BLURRED_ROWS, vec2f(x, row), 0.0);
    }
    return sum;
}

// Taps trail behind each symbol and fade, so that the streak shows which way it is going.
fn streaked(in: Fragment, spot: Spot) -> vec4f {
    let taps = min(ceil(abs(in.face.y) / TAP_SPACING), MOST_TAPS);
    var sum = vec4f();
    for (var tap = 0.5; tap < taps; tap += 1.0) {
        let age = tap / taps;
        sum += (1.5 - age) * blurred(in, spot.x, spot.y - in.face.y * (age - 0.42), 0u);
    }
    return sum / taps;
}

// `along` is the distance over the wheel's surface, of which a pixel covers `reach`.
fn wheel(in: Fragment, along: f32, reach: f32, level: f32) -> vec4f {
    let x = (in.point.x / in.half_size.x * 0.5 + 0.5) * in.sizes.x;
    let spot = Spot(x, fract(in.face.x) + along / in.face.z, reach / (in.face.z * in.face.w), level);
    let streak = abs(in.face.y);
    if streak == 0.0 {
        return sharp(in, spot);
    }
    if (in.kind.y & CHEAP_BLUR) != 0u {
        return mix(sharp(in, spot), blurred(in, x, spot.y, 1u), streak);
    }
    if streak < TAP_SPACING {
        return mix(sharp(in, spot), streaked(in, spot), streak / TAP_SPACING);
    }
    return streaked(in, spot);
}

// How far inside a rounded box a point is.
fn depth_in_box(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let beyond = abs(point) - half_size + radius;
    return radius - length(max(beyond, vec2f())) - min(max(beyond.x, beyond.y), 0.0);
}

// A lamp above the viewer: a soft body and a narrow gleam. Round the edge is the housing's rim,
// `rim` pixels wide, and its shadow.
fn lit(color: vec4f, angle: f32, depth: f32, pitch: f32, rim: f32) -> vec4f {
    let facing = max(cos(angle + 0.14), 0.0);
    let shadow = 1.0 - 0.55 * exp(-max(depth - rim, 0.0) / (0.05 * pitch));
    let gleam = (angle + 0.5) / 0.2;
    let light = (0.24 + 0.76 * facing * facing) * shadow;
    let surface = mix(color.rgb * light, vec3f(color.a), (0.14 * exp(-gleam * gleam) + 0.03 * facing) * shadow);
    let metal = vec3f(0.3, 0.31, 0.34) * (1.0 - 0.22 * angle) * color.a;
    return vec4f(mix(surface, metal, saturate(rim - depth + 0.5)), color.a);
}

fn overlaid(color: vec4f, picture: vec4f, strength: f32, cover: bool, fills: bool) -> vec4f {
    // -1 for black to 1 for white. Both 127 and 128 are mid-grey.
    let offset = picture.rgb / max(picture.a, 1e-5) * 255.0 - 127.5;
    let lean = sign(offset) * max(abs(offset) - 0.5, vec3f()) / 127.0;
    let amount = picture.a * strength;
    if cover {
        let opacity = max(max(abs(lean.r), abs(lean.g)), abs(lean.b)) * amount;
        return mix(color, vec4f(lean * 0.5 + 0.5, 1.0) * select(color.a, 1.0, fills), opacity);
    }
    return vec4f(color.rgb + min(color.rgb, color.a - color.rgb) * lean * amount, color.a);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let pixel = pixel_at(in.point);
    let reach = max(vec2f(length(vec2f(pixel.across.x, pixel.down.x)), length(vec2f(pixel.across.y, pixel.down.y))), vec2f(1e-4));
    let at = in.housing.xy + in.point;
    let picture = textureSample(overlay, smooth_sampler, at / in.housing.zw * 0.5 + 0.5);
    // Past this level, filtering would reach over a tile's padding.
    let level = clamp(log2(max(reach.x, reach.y) / in.window.z) - 0.25, 0.0, log2(f32(in.details.x)) + 1.0);

    let is_drum = (in.kind.y & DRUM) != 0u;
    let angle = asin(clamp(at.y / in.housing.w * sin(DRUM_ANGLE), -0.99, 0.99));
    var color = in.color;
    if in.gradient.y > 0u {
        color *= gradient_at(in.gradient.x, in.gradient.y, at.x / in.housing.z * 0.5 + 0.5, reach.x * 0.5 / in.housing.z);
    }
    let is_text = (in.kind.y & TEXT) != 0u;
    var coverage = 1.0;
    if in.kind.x == WHEEL {
        let radius = in.housing.w / sin(DRUM_ANGLE);
        let along = select(in.point.y, angle * radius, is_drum);
        color = inked(color, wheel(in, along, reach.y / select(1.0, cos(angle), is_drum), level), is_text);
        let fade = in.window.y - in.window.x;
        coverage = saturate(((in.window.x + in.window.y) * 0.5 - abs(in.point.y)) / max(fade, reach.y) + 0.5);
    } else if in.kind.x == MARK {
        let spot = in.face.xy + (in.point / in.half_size * 0.5 + 0.5) * in.face.zw;
        color = inked(color, textureSampleLevel(marks, smooth_sampler, spot, level), is_text);
    } else if in.kind.x != BACKDROP {
        let side = abs(in.point.x);
        coverage = saturate((in.face.x - side) / reach.x + 0.5) - saturate((-in.face.x - side) / reach.x + 0.5);
        // A drum's wheels are rounded off toward the gap.
        let bevel = saturate(1.0 - side / in.half_size.x);
        coverage = mix(coverage, 1.0, select(0.0, 0.4 * bevel * bevel, is_drum));
    }

    let corner = select(0.0, min(0.13 * in.face.z, min(in.housing.z, in.housing.w)), is_drum);
    let depth = depth_in_box(at, in.housing.zw, corner);
    if is_drum && in.kind.x != MARK {
        color = lit(color, angle, depth, in.face.z, max(round(0.03 * in.face.z), 1.0));
    } else if is_drum {
        color = lit(color, angle, 1e3, 1.0, 0.0);
    }
    if (in.kind.y & CLIPPED) != 0u {
        coverage *= saturate(depth / max(reach.x, reach.y) + 0.5);
    }
    color = overlaid(color, picture, f32(in.details.w) / 255.0, (in.kind.y & COVER) != 0u, in.kind.x == BACKDROP);
    return quad_output(color * coverage, in.clip);
}
