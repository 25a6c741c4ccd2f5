// Anti-aliasing by area: how much of a square pixel lies inside an edge.

const PI = 3.14159265;
const TAU = 6.28318531;

// A pixel's centre and its two sides, in a shape's own coordinates.
struct Pixel {
    at: vec2f,
    across: vec2f,
    down: vec2f,
}

// Only the position is differentiated, never a distance. The position is smooth everywhere, so
// this holds under perspective and at a circle's centre. Call it outside any branch.
fn pixel_at(point: vec2f) -> Pixel {
    return Pixel(point, dpdx(point), dpdy(point));
}

// The share of the pixel inside a straight edge, when its centre is `depth` inside. Seen along the
// edge's normal a square is a trapezoid, and this is that trapezoid's integral.
fn edge_coverage(pixel: Pixel, normal: vec2f, depth: f32) -> f32 {
    let reach = abs(vec2f(dot(normal, pixel.across), dot(normal, pixel.down)));
    let wide = max(max(reach.x, reach.y), 1e-6);
    let narrow = max(min(reach.x, reach.y), wide * 0.001);
    let cut = max((wide + narrow) * 0.5 - abs(depth), 0.0);
    let corner = min(cut, narrow);
    let beyond = (cut - corner + corner * corner * 0.5 / narrow) / wide;
    return select(beyond, 1.0 - beyond, depth > 0.0);
}

// The direction of `offset`, or any direction if it has none.
fn direction(offset: vec2f) -> vec2f {
    return normalize(offset + vec2f(1e-6, 0.0));
}

fn disc_coverage(pixel: Pixel, centre: vec2f, radius: f32) -> f32 {
    let offset = pixel.at - centre;
    let normal = direction(offset);
    // A disc smaller than the pixel can't cover more than its own area.
    let pixel_area = abs(pixel.across.x * pixel.down.y - pixel.across.y * pixel.down.x);
    let most = PI * radius * max(radius, 0.0) / max(pixel_area, 1e-9);
    return min(edge_coverage(pixel, normal, radius - length(offset)), most);
}

// What lies between two parallel edges, at `low` and `high` along their normal. It is exact however thin they are.
fn slab_coverage(pixel: Pixel, normal: vec2f, low: f32, high: f32) -> f32 {
    let along = dot(pixel.at, normal);
    return max(edge_coverage(pixel, normal, high - along) - edge_coverage(pixel, normal, low - along), 0.0);
}
