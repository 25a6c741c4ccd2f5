// An image on the plane. The quad covers the whole map, so that no corner is far away at a deep zoom.

struct Layer {
    view: View,
    // Each is a gradient over the map's pixels, then the value at its centre. The last of u is the mip level,
    // and that of v the opacity.
    u: vec4f,
    v: vec4f,
}

@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(2) var image: texture_2d<f32>;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Point {
    let point = vec3f(quad_corner(index) * (layer.view.half_size + 2.0), 1.0);
    return Point(clip_position(layer.view, point.xy), vec2f(dot(point, layer.u.xyz), dot(point, layer.v.xyz)));
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    let steps = max(vec2f(length(layer.u.xy), length(layer.v.xy)), vec2f(1e-18));
    let inside = saturate(min(in.uv, 1.0 - in.uv) / steps + 0.5);
    return textureSampleLevel(image, smooth_sampler, in.uv, layer.u.w) * (inside.x * inside.y * layer.v.w);
}
