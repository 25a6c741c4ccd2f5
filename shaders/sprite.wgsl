// An image on a quad, with anti-aliased edges.

@group(1) @binding(0) var picture: texture_2d<f32>;

struct Sprite {
    @location(3) tint: vec4f,
    @location(4) is_text: u32,
}

struct SpritePoint {
    @builtin(position) position: vec4f,
    // From the centre.
    @location(0) point: vec2f,
    @location(1) clip: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    // Half the size, then 1 for text.
    @location(3) @interpolate(flat, either) shape: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, sprite: Sprite) -> SpritePoint {
    let point = quad_corner(index) * (quad.rect.zw + quad_margin(quad));
    let position = quad_position(quad, point);
    return SpritePoint(position, point, quad_clip(quad, position), premultiplied(sprite.tint), vec3f(quad.rect.zw, f32(sprite.is_text)));
}

@fragment
fn fragment(in: SpritePoint) -> @location(0) vec4f {
    let pixel = pixel_at(in.point);
    let half = in.shape.xy;
    // A finer level than the GPU would choose keeps small print readable.
    let texel = textureSampleBias(picture, smooth_sampler, (in.point / half + 1.0) / 2.0, -0.5);
    let coverage = slab_coverage(pixel, vec2f(1.0, 0.0), -half.x, half.x) * slab_coverage(pixel, vec2f(0.0, 1.0), -half.y, half.y);
    return quad_output(inked(in.tint, texel, in.shape.z > 0.0) * coverage, in.clip);
}
