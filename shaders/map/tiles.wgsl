// One patch of tiles. Each pixel works out for itself which patch it is in, so two that meet leave no gap.

struct Layer {
    view: View,
    // Left, top, right and bottom, before the map turns: of the patch, and of all the tiles.
    area: vec4f,
    limit: vec4f,
    // From there to the image: a scale, then an offset.
    to_image: vec4f,
    level: vec4f,
}

@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(2) var image: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let point = select(layer.area.xy - 1.0, layer.area.zw + 1.0, quad_corner(index) > vec2f());
    return clip_position(layer.view, turned(point, layer.view.turn));
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let point = turned(point_at(layer.view, position), layer.view.turn * vec2f(1.0, -1.0));
    let is_inside = all(point >= layer.area.xy) && all(point < layer.area.zw);
    let coverage = saturate(min(point - layer.limit.xy, layer.limit.zw - point) + 0.5);
    let color = textureSampleLevel(image, smooth_sampler, point * layer.to_image.xy + layer.to_image.zw, layer.level.x);
    return color * (coverage.x * coverage.y * f32(is_inside));
}
