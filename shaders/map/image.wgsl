// One patch of an image on the ground. Each pixel works out for itself whether it is in the patch, so two patches that
// meet leave no gap.

struct Layer {
    view: View,
    // Left, top, right and bottom, on the ground: of the patch, and of the box whose edges are smoothed.
    area: vec4f,
    limit: vec4f,
    // From the ground to the image: a scale, then an offset.
    to_image: vec4f,
    mip_level: f32,
    opacity: f32,
}

@group(0) @binding(2) var image: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let ground = select(layer.area.xy - 1.0, layer.area.zw + 1.0, quad_corner(index) > vec2f());
    return clip_position(project(ground));
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let ground = ground_at(position);
    let is_inside = all(ground >= layer.area.xy) && all(ground < layer.area.zw);
    let coverage = saturate(min(ground - layer.limit.xy, layer.limit.zw - ground) + 0.5);
    let color = textureSampleLevel(image, smooth_sampler, ground * layer.to_image.xy + layer.to_image.zw, layer.mip_level);
    return color * (coverage.x * coverage.y * f32(is_inside) * layer.opacity);
}
