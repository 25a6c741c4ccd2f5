// A sparkline's plot. Each pixel searches the marks for the few that are near it, and takes the line that it is deepest in.
// So the joins of a translucent line are painted only once. `Mark` in `src/model/sparkline/trace.rs` describes a mark.
//
// Points are pixels from the plot's top left corner. Places and values are measured from the model's anchor.

// `SparklineKind`.
const AREA = 1u;
const STEP = 2u;
const BARS = 3u;
const STATES = 4u;

// Stands for a missing value.
const GAP = 1e29;

struct Sparkline {
    // The place at the right margin, the pixels for each unit, and the margins across and down.
    @location(3) axis: vec4f,
    // The values at the bottom and at the top, half the line's width, and the size of a logical pixel.
    @location(4) values: vec4f,
    // The baseline's y, the target's y, the value zero, and 1 or -1 if the newest value is beyond the top or the bottom.
    @location(5) levels: vec4f,
    // The x and the value of the sample that is pointed at.
    @location(6) pointed: vec2f,
    // Where the lane and the palette start. A colour is two texels: itself, and the value where its threshold starts.
    @location(7) data: vec2u,
    // The first mark's slot in the lane, the number of marks, the last slot, and the lane's stride.
    @location(8) ring: vec4u,
    // The kind, and the number of thresholds.
    @location(9) counts: vec2u,
    @location(10) guide_color: vec4f,
}

struct Plot {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    @location(1) clip: vec4f,
    @location(2) @interpolate(flat, either) axis: vec4f,
    @location(3) @interpolate(flat, either) values: vec4f,
    @location(4) @interpolate(flat, either) levels: vec4f,
    // The size, then `pointed`.
    @location(5) @interpolate(flat, either) size: vec4f,
    // `data`, then `counts`.
    @location(6) @interpolate(flat, either) data: vec4u,
    @location(7) @interpolate(flat, either) ring: vec4u,
    @location(8) @interpolate(flat, either) guide_color: vec4f,
}

// The point of the line that the pixel is deepest in.
struct Nearest {
    offset: vec2f,
    depth: f32,
    radius: f32,
    value: f32,
}

var<private> plot: Plot;
var<private> here: Pixel;
var<private> nearest: Nearest;

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, own: Sparkline) -> Plot {
    let half = quad.rect.zw;
    let point = quad_corner(index) * (half + quad_margin(quad));
    let position = quad_position(quad, point);
    return Plot(position, point + half, quad_clip(quad, position), own.axis, own.values, own.levels, vec4f(2.0 * half, own.pointed), vec4u(own.data, own.counts), own.ring, premultiplied(own.guide_color));
}

// Rounds to a whole pixel. A half always goes up, whatever error it carries.
fn snap(pixels: f32) -> f32 {
    return floor(pixels + 0.51);
}

// The edges of steps, bars and states lie on whole pixels.
fn x_of(place: f32) -> f32 {
    let x = plot.size.x - plot.axis.z + (place - plot.axis.x) * plot.axis.y;
    return select(x, snap(x), plot.data.z >= STEP);
}

fn y_of(value: f32) -> f32 {
    return mix(plot.size.y - plot.axis.w, plot.axis.w, (value - plot.values.x) / (plot.values.y - plot.values.x));
}

fn in_range(value: f32) -> f32 {
    let ends = plot.values.xy;
    return clamp(value, min(ends.x, ends.y), max(ends.x, ends.y));
}

// A mark, with its x in pixels. After the last mark comes a gap at the right edge.
fn mark_at(index: u32) -> vec4f {
    let mark = data_texel(plot.data.x + ((plot.ring.x + index) & plot.ring.z) * plot.ring.w);
    return select(vec4f(plot.size.x, vec3f(GAP)), vec4f(x_of(mark.x), mark.yzw), index < plot.ring.y);
}

fn numbered_color(number: f32) -> vec4f {
    return data_texel(plot.data.y + 2u * u32(max(number, 0.0))) * step(0.0, number);
}

fn color_of(value: f32) -> vec4f {
    var reached = vec2f(0.0, -GAP);
    for (var number = 1u; number <= plot.data.w; number++) {
        let start = data_texel(plot.data.y + 2u * number + 1u).x;
        if start <= value && start >= reached.y {
            reached = vec2f(f32(number), start);
        }
    }
    return numbered_color(reached.x);
}

fn across(left: f32, right: f32) -> f32 {
    return slab_coverage(here, vec2f(1.0, 0.0), left, right);
}

fn down(top: f32, bottom: f32) -> f32 {
    return slab_coverage(here, vec2f(0.0, 1.0), top, bottom);
}

// Makes `nearest` this line, if the pixel is deeper in it. The line has round ends, each given as an x and a value.
// An end that is out of range lies at the edge, but has the colour of its true value.
fn stroke(start: vec2f, end: vec2f, radius: f32) {
    let origin = vec2f(start.x, y_of(in_range(start.y)));
    let along = vec2f(end.x, y_of(in_range(end.y))) - origin;
    let share = saturate(dot(here.at - origin, along) / max(dot(along, along), 1e-9));
    approach(origin + along * share, select(start.y + (end.y - start.y) * share, end.y, share == 1.0), select(-GAP, radius, start.y < GAP));
}

fn approach(point: vec2f, value: f32, radius: f32) {
    let offset = here.at - point;
    let depth = radius - length(offset);
    if depth > nearest.depth {
        nearest = Nearest(offset, depth, radius, value);
    }
}

// As `stroke`, for a dot. A dot at an edge moves in, so that all of it shows.
fn spot(x: f32, value: f32, radius: f32) {
    let centre = min(max(vec2f(x, y_of(in_range(value))), vec2f(radius)), plot.size.xy - radius);
    approach(centre, value, select(-GAP, radius, value < GAP && x > -1.0 && x < plot.size.x + 1.0));
}

fn bar(mark: vec4f) -> vec4f {
    let right = x_of(mark.w);
    let width = right - mark.x;
    let gap = select(0.0, max(floor(0.18 * select(width, plot.axis.y, plot.axis.y > 1.01)), 1.0), width > 2.5 && abs(plot.axis.y - 2.0) > 0.98);
    let ends = vec2f(y_of(in_range(mark.y)), y_of(in_range(mark.z)));
    let base = plot.levels.x;
    var top = snap(min(min(ends.x, ends.y), base));
    var bottom = snap(max(max(ends.x, ends.y), base));
    // A value of zero still shows, unlike a gap.
    top = max(min(top, bottom - 1.0), 0.0);
    bottom = max(bottom, top + 1.0);
    return color_of(select(mark.y, mark.z, mark.z > plot.levels.z)) * across(mark.x + gap, right) * down(top, bottom);
}

fn over(front: vec4f, back: vec4f) -> vec4f {
    return front + back * (1.0 - front.a);
}

@fragment
fn fragment(in: Plot) -> @location(0) vec4f {
    plot = in;
    here = pixel_at(in.point);
    let kind = in.data.z;
    let radius = in.values.z;
    let scale = in.values.w;
    let dot_radius = radius + 0.75 * scale;
    let is_near_edge = min(in.point.x, in.size.x - in.point.x) < 2.0 * dot_radius;
    let reach = select(select(dot_radius + 0.5, 2.0 * dot_radius + 1.0, is_near_edge), 1.0, kind >= BARS);
    nearest = Nearest(vec2f(1.0), -1e4, 0.0, 0.0);

    // Finds the last mark that is left of what can reach this pixel.
    var index = 0u;
    var after = in.ring.y;
    while after > index + 1u {
        let middle = (index + after) / 2u;
        if mark_at(middle).x <= in.point.x - reach {
            index = middle;
        } else {
            after = middle;
        }
    }

    // Each kind has a loop of its own, because a software GPU runs both sides of every branch.
    var fill = vec4f();
    var mark = mark_at(index);
    let last = in.point.x + reach;
    for (; kind == STATES && index < in.ring.y && mark.x < last; index++) {
        let next = mark_at(index + 1u);
        fill += numbered_color(mark.y) * across(mark.x, min(mark.x + 1.0, next.x)) + numbered_color(mark.w) * across(mark.x + 1.0, next.x);
        mark = next;
    }
    for (; kind == BARS && index < in.ring.y && mark.x < last; index++) {
        fill += bar(mark) * f32(mark.y < GAP);
        mark = mark_at(index + 1u);
    }
    // The ends of the line that passes above or below the pixel.
    var overhead = vec4f(GAP);
    for (; index < in.ring.y && mark.x < last; index++) {
        let next = mark_at(index + 1u);
        let end = select(select(mark.xw, next.xw, next.w < GAP), vec2f(next.x, mark.w), kind == STEP);
        stroke(mark.xw, end, radius);
        if mark.y < mark.z {
            stroke(mark.xy, mark.xz, radius);
        } else {
            spot(mark.x, mark.y, dot_radius);
        }
        overhead = select(overhead, vec4f(mark.xw, end), mark.x <= in.point.x && in.point.x < end.x);
        mark = next;
    }
    if kind == AREA && overhead.y < GAP {
        let y = y_of(mix(in_range(overhead.y), in_range(overhead.w), (in.point.x - overhead.x) / (overhead.z - overhead.x)));
        let share = (in.size.y - in.axis.w - in.point.y) / (in.size.y - 2.0 * in.axis.w);
        let tint = mix(0.34, 0.08, in.point.y / in.size.y) * down(min(y, in.levels.x), max(y, in.levels.x));
        fill = color_of(mix(in.values.x, in.values.y, max(share, 0.0))) * tint;
    }

    let hair = max(snap(scale), 1.0);
    let target_top = snap(clamp(in.levels.y - hair / 2.0, 0.0, in.size.y - hair));
    let is_dash = in.levels.y >= 0.0 && fract(in.point.x / (6.0 * hair)) < 0.5;
    let pointer_left = snap(clamp(in.size.z - hair / 2.0, 0.0, in.size.x - hair));
    let guides = max(f32(is_dash) * down(target_top, target_top + hair), f32(in.size.z > -2.0) * across(pointer_left, pointer_left + hair));
    if kind < BARS {
        spot(in.size.z, in.size.w, dot_radius + 1.25 * scale);
    }

    // A triangle in the right corner points the way that the newest value has left the range.
    let corner = vec2f(abs(in.size.x - 4.0 * scale - in.point.x), select(in.size.y - in.point.y, in.point.y, in.levels.w > 0.0));
    let arrow = abs(in.levels.w) * saturate(0.8 * (0.7 * corner.y - corner.x) + 0.5) * saturate(6.0 * scale - corner.y + 0.5);

    let normal = direction(nearest.offset);
    let ink = edge_coverage(here, normal, nearest.depth) - edge_coverage(here, normal, nearest.depth - 2.0 * nearest.radius);
    let color = over(color_of(nearest.value) * ink, over(in.guide_color * 0.55 * guides, fill));
    return quad_output(over(in.guide_color * arrow, color) * across(0.0, in.size.x) * down(0.0, in.size.y), in.clip);
}
