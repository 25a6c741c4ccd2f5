// A quad for each piece of a shape: a segment of its stroke, a circle, a triangle of its fill, or an edge that smooths
// those. Pieces overlap, yet a shape must paint each pixel once. So a fragment's depth is its shape's rank and then how
// well it fits, and the pieces come twice: the first round leaves only the best depth, and the second paints where it
// matches that. A piece is found on the ground, and then measured on the screen. So under a tilt, strokes keep their
// width and edges stay smooth.

// A piece's kind and flags.
const SEGMENT = 0u;
const RING = 1u;
const DISC = 2u;
const EDGE = 3u;
const TRIANGLE = 4u;
// The arrowheads whose middles are on one segment.
const ARROWS = 5u;
const KIND = 7u;
const PAINTS = 8u;
const WRAPPED = 16u;
// The texel of its style is in the bits from here up.
const STYLE_SHIFT = 5u;

// Half an arrowhead's length is the width of its stroke, plus this many logical pixels.
const ARROW_SIZE = 4u;

// Beyond so many pixels, an f32 is too coarse to place an edge that passes through the view.
const FAR = 32768.0;

struct Layer {
    view: View,
    // The view's centre on the plane, from the shapes' origin: the high parts, then the low.
    centre: vec4f,
    // The xs between which all shapes show, then those for wrapped ones.
    window: vec4f,
}

// A header of the ranks before its fills and its strokes, its opacity, and its count of strokes. Styles, the spacings
// of arrowheads, points and pieces follow.
@group(0) @binding(2) var mesh: texture_2d<u32>;

struct Point {
    @builtin(position) position: vec4f,
    // Each line is a normal, then a distance from the centre of the screen. For a circle: its centre on the ground,
    // its radius and its power.
    @location(0) @interpolate(flat, either) line: vec4f,
    // A segment's start and end along its line, and where its dashes start. An edge ends with the opacity of the fill
    // that will be drawn on its other side. For a triangle, a second line.
    @location(1) @interpolate(flat, either) ends: vec3f,
    // Half the width, a dash's length, a dash's with its gap, and the layer's opacity.
    @location(2) @interpolate(flat, either) pen: vec4f,
    // The kind and flags, the colour and the rank.
    @location(3) @interpolate(flat, either) piece: vec3u,
}

fn pixels(start: vec4f, end: vec4f) -> vec2f {
    return between(start, end) * layer.view.scale;
}

// The radius of a circle that holds the screen.
fn view_radius() -> f32 {
    return length(layer.view.half_size) + 2.0;
}

// A quarter turn clockwise.
fn right(way: vec2f) -> vec2f {
    return vec2f(-way.y, way.x);
}

// The cross and the dot product of two places as seen from the centre, in pixels. Far places cancel almost wholly, so
// they are cut into digits of base 256, whose products and sums an f32 holds exactly.
fn exact_products(first: vec4f, second: vec4f) -> vec2f {
    let largest = max(max(abs(first.xy), abs(second.xy)), abs(layer.centre.xy));
    let unit = bitcast<f32>(bitcast<u32>(max(largest.x, largest.y)) & 0x7f800000u) / 64.0;
    var rest = array(first / unit, second / unit, layer.centre / unit);
    var digits: array<vec4f, 7>;
    for (var place = 0; place < 7; place++) {
        let whole = array(round(rest[0]), round(rest[1]), round(rest[2]));
        rest = array((rest[0] - whole[0]) * 256.0, (rest[1] - whole[1]) * 256.0, (rest[2] - whole[2]) * 256.0);
        digits[place] = vec4f(whole[0].xy + whole[0].zw, whole[1].xy + whole[1].zw) - (whole[2].xy + whole[2].zw).xyxy;
    }
    var total = vec2f();
    var weight = 1.0;
    for (var column = 0; column < 13; column++) {
        var sum = vec2f();
        for (var place = max(column - 6, 0); place <= min(column, 6); place++) {
            let pair = vec4f(digits[place].xy, digits[column - place].zw);
            sum += vec2f(dot(right(pair.xy), pair.zw), dot(pair.xy, pair.zw));
        }
        total += max(sum, vec2f(-3e38)) * weight;
        weight /= 256.0;
    }
    return total * (unit * layer.view.scale) * (unit * layer.view.scale);
}

// The line through two places. Its normal is to the right of the way from the first.
fn line_through(start: vec4f, end: vec4f) -> vec3f {
    let way = pixels(start, end);
    let span = length(way);
    let normal = select(vec2f(0.0, 1.0), right(way) / span, span > 1e-12);
    let ends = array(pixels(layer.centre, start), pixels(layer.centre, end));
    if min(length(ends[0]), length(ends[1])) > FAR && span > FAR {
        return vec3f(normal, exact_products(end, start).x / span);
    }
    return vec3f(normal, dot(normal, select(ends[1], ends[0], length(ends[0]) < length(ends[1]))));
}

// A line of the ground, as it is seen.
fn on_screen(line: vec3f) -> vec3f {
    let seen = vec3f(line.xy, -line.z) * layer.view.inverse;
    return vec3f(seen.xy, -seen.z) / max(length(seen.xy), 1e-20);
}

// The box of the screen that holds a box of the ground. It is endless if a corner is behind the camera.
fn box_on_screen(low: vec2f, high: vec2f) -> vec4f {
    var box = vec4f(1e9, 1e9, -1e9, -1e9);
    var behind = 0u;
    for (var index = 0u; index < 4u; index++) {
        let ground = select(low, high, quad_corner(index) > vec2f());
        behind += u32(depth_of(ground) < near_depth());
        box = vec4f(min(box.xy, project(ground)), max(box.zw, project(ground)));
    }
    return select(select(box, vec4f(-1e9, -1e9, 1e9, 1e9), behind > 0u), vec4f(1e9), behind == 4u);
}

fn remainder(value: f32, period: f32) -> f32 {
    return period * fract(value / period);
}

// How far a line leaves room along `base`'s normal, anywhere in the view.
fn room_under(line: vec3f, base: vec3f) -> f32 {
    let slack = abs(dot(line.xy, right(base.xy))) * view_radius() - line.z + 0.25;
    // In perspective, a triangle's side may lean away from its base.
    return select(slack / max(-dot(line.xy, base.xy), 1e-6), 1e9, dot(line.xy, base.xy) > 0.0 && is_tilted());
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let piece = item(mesh, quad_number(index, block));
    let kind = piece.w & KIND;
    let header = item(mesh, 0u);
    let style = item(mesh, piece.w >> STYLE_SHIFT);
    let pen = bitcast<vec3f>(style.yzw) * layer.view.pixel_ratio;
    var out: Point;
    out.position = vec4f(2.0, 2.0, 0.0, 1.0);
    out.pen = vec4f(pen.x / 2.0, pen.y, select(0.0, pen.y + pen.z, pen.z > 0.0), bitcast<f32>(header.z));
    if kind == ARROWS {
        // A head is as a dash: the pen has how far it reaches, half its length, and the spacing.
        let half_length = f32(ARROW_SIZE) * layer.view.pixel_ratio + pen.x;
        let spacing = bitcast<f32>(item(mesh, (piece.w >> STYLE_SHIFT) + header.w).x) * layer.view.pixel_ratio;
        out.pen = vec4f(half_length, half_length, max(spacing, 2.0 * half_length), out.pen.w);
    }
    let rank = select(header.x, header.y, kind <= RING || kind == ARROWS) + (piece.w >> STYLE_SHIFT);
    out.piece = vec3u(piece.w, select(style.x, layer.view.color, style.x == NO_COLOR), rank);

    var start = bitcast<vec4f>(item(mesh, piece.x));
    var end = bitcast<vec4f>(item(mesh, piece.y));
    var third = end;
    if kind == TRIANGLE {
        third = bitcast<vec4f>(item(mesh, piece.z));
    }
    let a = pixels(layer.centre, start);
    let b = pixels(layer.centre, end);
    let c = pixels(layer.centre, third);
    let corner = quad_corner(index);
    let margin = out.pen.x + 1.0;
    let reach = view_radius() + margin;
    let near_view = vec2f(ground_radius(margin + 2.0));
    var point: vec2f;
    if kind == RING || kind == DISC {
        out.line = vec4f((a + b) / 2.0, pixels(start, end).x / 2.0, 0.0);
        if out.line.z > FAR {
            out.line.w = exact_products(start, end).y;
        }
        let slack = margin + out.line.z * 1e-6;
        point = project(clamp(out.line.xy + corner * (out.line.z + slack), vec2f(-reach), vec2f(reach)));
        if is_tilted() {
            let half = out.line.z * (1.0 + 1e-6);
            let box = box_on_screen(clamp(out.line.xy - half, -near_view, near_view), clamp(out.line.xy + half, -near_view, near_view));
            point = clamp(select(box.xy - margin, box.zw + margin, corner > vec2f()), vec2f(-reach), vec2f(reach));
        }
        if out.pen.z > 0.0 {
            // A whole number of dashes goes round.
            let around = TAU * out.line.z / out.pen.z;
            out.pen = vec4f(out.pen.x, out.pen.yz * around / max(round(around), 1.0), out.pen.w);
        }
    } else if any(min(min(a, b), c) > near_view) || any(max(max(a, b), c) < -near_view) {
        return out;
    } else if kind == TRIANGLE && max(max(length(a), length(b)), length(c)) < FAR {
        out.position = ground_position(select(select(a, b, corner.x > 0.0), c, corner.y > 0.0));
        return out;
    } else {
        if kind == TRIANGLE {
            // It becomes a box on its longest side, which the other two cut down.
            for (var turn = 0; turn < 2; turn++) {
                if length(pixels(start, end)) < max(length(pixels(end, third)), length(pixels(third, start))) {
                    let first = start;
                    start = end;
                    end = third;
                    third = first;
                }
            }
            if dot(right(pixels(start, end)), pixels(start, third)) < 0.0 {
                let first = start;
                start = end;
                end = first;
            }
        }
        let ground_line = line_through(start, end);
        let ground_way = -right(ground_line.xy);
        let along = vec2f(dot(pixels(layer.centre, start), ground_way), dot(pixels(layer.centre, end), ground_way));
        let line = on_screen(ground_line);
        let way = -right(line.xy);
        var ends = clamp(along, -near_view, near_view);
        if is_tilted() && kind == TRIANGLE {
            ends = vec2f(-reach, reach);
        } else if is_tilted() {
            let foot = ground_line.xy * ground_line.z;
            // Rounding may put the ends of a very short piece in the wrong order.
            ends = in_front(foot, ground_way, vec2f(ends.x, max(ends.x, ends.y)));
            if ends.x > ends.y {
                return out;
            }
            ends = vec2f(dot(project(foot + ground_way * ends.x), way), dot(project(foot + ground_way * ends.y), way));
            ends = vec2f(min(ends.x, ends.y), max(ends.x, ends.y));
        }
        ends = clamp(ends, vec2f(-reach), vec2f(reach));
        var box = vec4f(ends.x, line.z, ends.y, line.z) + vec4f(-margin, -margin, margin, margin);
        out.line = vec4f(line, 0.0);
        out.ends = vec3f(ends, 0.0);
        if kind == TRIANGLE {
            out.line = vec4f(on_screen(line_through(end, third)), 0.0);
            out.ends = on_screen(line_through(third, start));
            box = vec4f(ends.x - 0.25, line.z - 0.25, ends.y + 0.25, min(room_under(out.line.xyz, line), room_under(out.ends, line)));
        } else if kind == EDGE {
            out.ends.z = f32(piece.z) / 255.0 * out.pen.w;
        } else if out.pen.z > 0.0 {
            out.ends.z = remainder(along.x, out.pen.z) - remainder(bitcast<f32>(piece.z) * layer.view.scale, out.pen.z);
        }
        box = clamp(box, vec4f(-reach), vec4f(reach));
        let at = select(box.xy, max(box.xy, box.zw), corner > vec2f());
        point = way * at.x + line.xy * at.y;
    }
    out.position = clip_position(point);
    return out;
}

// How much of a pixel lies in a band, when its centre is `distance` from the band's middle.
fn band(distance: f32, half_width: f32) -> f32 {
    return saturate(min(distance + 0.5, half_width) - max(distance - 0.5, -half_width));
}

// Dashes are spaced on the ground. For a distance along a line of the screen, this gives the distance along that line on
// the ground, and how fast it grows.
fn along_ground(line: vec3f, along: f32) -> vec2f {
    if !is_tilted() {
        return vec2f(along, 1.0);
    }
    let point = line.xy * line.z - right(line.xy) * along;
    let step = ground_steps(point) * -right(line.xy);
    return vec2f(dot(unproject(point), normalize(step)), length(step));
}

// The distances are from the path's line and past its ends. `along` is from the start of a dash, as `along_ground` has it.
fn stroke(across: f32, beyond: f32, along: vec2f, pen: vec4f) -> f32 {
    let solid = band(length(vec2f(across, beyond)), pen.x);
    if pen.z <= 0.0 {
        return solid;
    }
    let from_middle = abs(remainder(along.x + (pen.z - pen.y) / 2.0, pen.z) - pen.z / 2.0) / along.y;
    if pen.y == 0.0 {
        return min(solid, band(length(vec2f(across, from_middle)), pen.x));
    }
    let dash = pen.yz / along.y;
    let dashed = saturate(band(from_middle, dash.x / 2.0) + band(dash.y - from_middle, dash.x / 2.0));
    // Distant dashes that are too fine for the pixels blend into a paler line.
    return solid * mix(dashed, pen.y / pen.z, saturate(min(along.y - 1.0, 3.0 - dash.y)));
}

// How much of a pixel the nearest arrowhead covers. The first head is half a spacing from the start of the path.
// Heads are spaced on the ground, as dashes are. They keep their size until the distance crowds them.
fn arrowhead(across: f32, along: f32, line: vec3f, ends: vec3f, pen: vec4f) -> f32 {
    let first = ends.z + pen.z / 2.0;
    let stretch = vec2f(along_ground(line, ends.x).x, along_ground(line, ends.y).x) - first;
    let range = vec2f(ceil((stretch.x - 0.01) / pen.z), floor((stretch.y + 0.01) / pen.z));
    let here = along_ground(line, along);
    let ahead = (here.x - first - pen.z * min(max(round((here.x - first) / pen.z), range.x), range.y)) / here.y;
    let half = min(pen.y, max(pen.z / 4.0, pen.y) / here.y);
    // The distances outside the head's sides, and behind its notched back.
    let side = (abs(across) - 0.45 * (half - ahead)) * 0.912;
    let back = (-0.5 * half - ahead - 0.555 * abs(across)) * 0.874;
    return select(0.0, saturate(0.5 - max(max(side, back), abs(ahead) - half)), range.x <= range.y);
}

// The direction from a circle's centre to its place that is nearest on the screen, where the circle is an ellipse.
// `offset` is from the centre, and `steps` is as `ground_steps` gives it. Newton's method finds the Lagrange multiplier.
fn nearest_on_circle(offset: vec2f, radius: f32, steps: mat2x2f) -> vec2f {
    let metric = steps * transpose(steps);
    var multiplier = 0.0;
    var nearest = offset + 1e-6;
    var solver = mat2x2f(1.0, 0.0, 0.0, 1.0);
    for (var turn = 0; turn < 3; turn++) {
        let way = normalize(nearest);
        multiplier += (length(nearest) / max(radius, 0.01) - 1.0) / dot(way, solver * (metric * way));
        multiplier = max(multiplier, -0.9 / (metric[0].x + metric[1].y));
        let part = vec3f(metric[1].y, -metric[0].y, metric[0].x) * multiplier + vec3f(1.0, 0.0, 1.0);
        solver = mat2x2f(part.xy, part.yz) * (1.0 / (part.x * part.z - part.y * part.y));
        nearest = solver * (offset + 1e-6);
    }
    // From near the ellipse's long axis the method stops short, and the rest of the way is across that axis.
    let across = normalize(select(metric[0], metric[1], metric[1].y > metric[0].x));
    let gone = dot(nearest, across);
    let needed = sqrt(gone * gone + max(radius * radius - dot(nearest, nearest), 0.0));
    return normalize(nearest + across * (select(needed, -needed, gone < 0.0) - gone));
}

struct Paint {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn fragment_with_depth(in: Point) -> Paint {
    let point = in.position.xy - layer.view.centre;
    let ground = unproject(point);
    let kind = in.piece.x & KIND;
    let inside = dot(point, in.line.xy) - in.line.z;
    let along = -dot(point, right(in.line.xy));
    let beyond = max(max(in.ends.x - along, along - in.ends.y), 0.0);
    var coverage = 1.0;
    var fit = 0.0;
    if kind == SEGMENT {
        coverage = stroke(inside, beyond, along_ground(in.line.xyz, along) - vec2f(in.ends.z, 0.0), in.pen);
        fit = coverage;
    } else if kind == ARROWS {
        coverage = arrowhead(inside, along, in.line.xyz, in.ends, in.pen);
        fit = coverage;
    } else if kind == EDGE {
        // The nearest edge decides, and triangles fill only what no edge is near.
        // A neighbour will blend over this fill's share of the pixel too, so the share grows by what it will lose.
        coverage = (0.5 + inside) / max(1.0 - in.ends.z * (0.5 - inside), 1e-6);
        fit = select(1.0 - 1.9 * abs(inside), -1.0, abs(inside) > 0.5 || beyond > 0.0);
    } else if kind == TRIANGLE {
        fit = select(0.0, -1.0, min(inside, dot(point, in.ends.xy) - in.ends.z) < -0.25);
    } else {
        let offset = ground - in.line.xy;
        var outside = length(offset) - in.line.z;
        var around = atan2(offset.x, -offset.y) * in.line.z;
        if in.line.z > FAR {
            outside = (dot(ground, ground - 2.0 * in.line.xy) + in.line.w) / (length(offset) + in.line.z);
            around = dot(ground, right(-normalize(in.line.xy))) + remainder(atan2(-in.line.x, in.line.y) * in.line.z, in.pen.z);
        }
        var rate = 1.0;
        if is_tilted() {
            // The distance on the screen is that from the nearest tangent.
            var normal = normalize(offset);
            var line = vec3f(normal, dot(normal, ground) - outside);
            if in.line.z <= FAR {
                normal = nearest_on_circle(offset, in.line.z, ground_steps(point));
                line = vec3f(normal, dot(normal, in.line.xy) + in.line.z);
                around = atan2(normal.x, -normal.y) * in.line.z;
            }
            let tangent = on_screen(line);
            outside = dot(point, tangent.xy) - tangent.z;
            rate = length(ground_steps(point) * right(tangent.xy));
        }
        coverage = select(stroke(outside, 0.0, vec2f(around, rate), in.pen), saturate(0.5 - outside) * saturate(TAU / 2.0 * in.line.z * in.line.z), kind == DISC);
        fit = coverage;
    }
    let window = select(layer.window.xy, layer.window.zw, (in.piece.x & WRAPPED) != 0u);
    let seen = below_horizon(point);
    if fit < 0.0 || seen == 0.0 || ground.x < window.x || ground.x >= window.y {
        discard;
    }
    let paints = (in.piece.x / PAINTS) & 1u;
    let color = unpacked(in.piece.y);
    // Floats just under 1 are in the order of their bits.
    let depth = bitcast<f32>(0x3f7fffffu - ((in.piece.z << 8u) | (u32(fit * 127.0) << 1u) | paints));
    return Paint(vec4f(color.rgb, 1.0) * (color.a * coverage * seen * in.pen.w * f32(paints)), depth);
}
