// One patch of an image on the ground. Each pixel works out for itself whether it is in the patch, so two patches that
// meet leave no gap.

struct Layer {
    view: View,
    // The box that is drawn. It is on the ground, but on the screen under a tilt.
    quad: vec4f,
    // Left, top, right and bottom, on the ground: of the patch, and of the box whose edges are smoothed.
    area: vec4f,
    limit: vec4f,
    // From the ground to the image: a scale, then an offset.
    to_image: vec4f,
    // For a pixel of the ground. It may be below 0.
    mip_level: f32,
    opacity: f32,
}

@group(0) @binding(2) var image: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    let corner = select(layer.quad.xy, layer.quad.zw, quad_corner(index) > vec2f());
    return clip_position(select(project(corner), corner, is_tilted()));
}

fn color_at(ground: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(image, smooth_sampler, ground * layer.to_image.xy + layer.to_image.zw, max(level, 0.0));
}

// `pixel` is how much of the ground's x and y a pixel spans.
fn opacity_at(ground: vec2f, pixel: vec2f) -> f32 {
    let is_inside = all(ground >= layer.area.xy) && all(ground < layer.area.zw);
    let coverage = saturate(min(ground - layer.limit.xy, layer.limit.zw - ground) / pixel + 0.5);
    return coverage.x * coverage.y * f32(is_inside) * layer.opacity;
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let point = position.xy - layer.view.centre;
    let ground = unproject(point);
    if !is_tilted() {
        return color_at(ground, layer.mip_level) * opacity_at(ground, vec2f(1.0));
    }
    let opacity = opacity_at(ground, ground_rates(point)) * below_horizon(point);
    if below_horizon(point) == 0.0 || opacity == 0.0 {
        return vec4f();
    }
    // A pixel covers a long strip of tilted ground. One mip level would blur that, so up to eight samples are taken along it.
    let steps = ground_steps(point);
    let strip = select(steps[1], steps[0], length(steps[0]) > length(steps[1]));
    let width = abs(steps[0].x * steps[1].y - steps[0].y * steps[1].x) / length(strip);
    let count = clamp(ceil(length(strip) / width - 0.25), 1.0, 8.0);
    let level = layer.mip_level + log2(max(width, length(strip) / count));
    var sum = vec4f();
    for (var taken = 0.5; taken < count; taken += 1.0) {
        sum += color_at(ground + strip * (1.0 - width / length(strip)) * (taken / count - 0.5), level);
    }
    return sum * (opacity / count);
}
