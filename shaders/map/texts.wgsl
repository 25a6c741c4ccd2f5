// A quad for each text. Its corner is put on a whole pixel, which keeps it sharp.

struct Layer {
    view: View,
    // Pixels to one of an image's.
    zoom: f32,
}

@group(0) @binding(2) var quads: texture_2d<u32>;
@group(0) @binding(3) var pixels: texture_2d<u32>;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    // Its first pixel, its size, and its opacity.
    @location(1) @interpolate(flat, either) image: vec4u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) block: u32) -> Point {
    let quad = item(quads, quad_number(index, block));
    let size = vec2u(quad.w >> 20u, (quad.w >> 8u) & 4095u);
    let point = vec2f(size) * saturate(quad_corner(index));
    let corner = floor(bitcast<vec2f>(quad.xy) * layer.view.pixel_ratio + layer.view.centre + 0.49) - layer.view.centre;
    return Point(clip_position(corner + point * layer.zoom), point, vec4u(quad.z, size, quad.w & 255u));
}

@fragment
fn fragment(in: Point) -> @location(0) vec4f {
    let at = min(vec2u(in.point), in.image.yz - 1u);
    let bytes = vec4u(item(pixels, in.image.x + at.y * in.image.y + at.x).x) >> vec4u(0u, 8u, 16u, 24u);
    return vec4f(bytes & vec4u(255u)) * (f32(in.image.w) / 65025.0);
}
