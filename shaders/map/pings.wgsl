// Two ripples for each ping, the second a little after the first.

struct Layer {
    view: View,
    // A point, a progress from 0 to 1, and 1 if the ripples mustn't spread.
    places: array<vec4f, 32>,
    colors: array<vec4f, 32>,
}

struct Point {
    @builtin(position) position: vec4f,
    // In logical pixels from the ping.
    @location(0) point: vec2f,
    @location(1) @interpolate(flat, either) timing: vec2f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
    let ping = quad_number(index, 0u);
    let place = layer.places[ping];
    let point = quad_corner(index) * 34.0;
    return Point(clip_position(place.xy + point * layer.view.pixel_ratio), point, place.zw, layer.colors[ping]);
}

// A line with a faint fill.
fn ripple(in: Point, delay: f32) -> f32 {
    let left = 1.0 - (in.timing.x - delay) / 0.75;
    let radius = select(32.0 - 29.0 * left * left, 16.0, in.timing.y > 0.0);
    let distance = length(in.point);
    let line = saturate((1.0 - abs(distance - radius)) * layer.view.pixel_ratio + 0.5);
    return select(0.0, max(line, 0.16 * step(distance, radius)) * saturate(left * 1.4), left <= 1.0);
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    return in.color * saturate(ripple(in, 0.0) + ripple(in, 0.25));
}
