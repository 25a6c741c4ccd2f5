// Shows a minimap's finished picture through its outline, so that a pile of markers at the rim fades as one.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(0) var mask: texture_2d<f32>;

struct Minimap {
    // From a point to the picture's texture: a scale, then an offset.
    @location(3) to_picture: vec4f,
    @location(4) fade: f32,
    @location(5) circle: u32,
}

struct MinimapPoint {
    @builtin(position) position: vec4f,
    // From the centre, then in the picture.
    @location(0) point: vec4f,
    @location(1) clip: vec4f,
    // Half the size, the fade, and 1 for a circle.
    @location(2) @interpolate(flat, either) outline: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, map: Minimap) -> MinimapPoint {
    let point = quad_corner(index) * (quad.rect.zw + quad_margin(quad));
    let in_picture = point * map.to_picture.xy + map.to_picture.zw;
    let position = quad_position(quad, point);
    return MinimapPoint(position, vec4f(point, in_picture), quad_clip(quad, position), vec4f(quad.rect.zw, map.fade, f32(map.circle)));
}

@fragment
fn fragment(in: MinimapPoint) -> @location(0) vec4f {
    let pixel = pixel_at(in.point.xy);
    let half_size = in.outline.xy;
    let color = textureSample(picture, smooth_sampler, in.point.zw) * textureSample(mask, smooth_sampler, (pixel.at / half_size + 1.0) / 2.0).a;

    var depth = half_size - abs(pixel.at);
    var coverage = edge_coverage(pixel, vec2f(1.0, 0.0), depth.x) * edge_coverage(pixel, vec2f(0.0, 1.0), depth.y);
    if in.outline.w > 0.0 {
        let radius = min(half_size.x, half_size.y);
        depth = vec2f(radius - length(pixel.at), 1e9);
        coverage = disc_coverage(pixel, vec2f(), radius);
    }
    if in.outline.z > 0.0 {
        // The product rounds a rectangle's corners, where the nearer edge alone would leave a crease.
        let faded = smoothstep(vec2f(), vec2f(in.outline.z), depth);
        coverage = min(coverage, faded.x * faded.y);
    }
    return quad_output(color * coverage, in.clip);
}
