// Shows a minimap's finished picture through its outline, so that a pile of markers at the rim fades as one.
// The backdrop and the rim are painted here too, so they have the same edge as the picture.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(2) @binding(0) var mask: texture_2d<f32>;

const CIRCLE = 1u;
const MASKED = 2u;

struct Minimap {
    // From a point to the picture's texture: a scale, then an offset.
    @location(3) to_picture: vec4f,
    // The width of the soft edge, then that of the rim.
    @location(4) widths: vec2f,
    @location(5) shape: u32,
    @location(6) backdrop: vec4f,
    @location(7) rim_color: vec4f,
}

struct MinimapPoint {
    @builtin(position) position: vec4f,
    // From the centre, then in the picture.
    @location(0) point: vec4f,
    @location(1) clip: vec4f,
    // Half the size, then the two widths.
    @location(2) @interpolate(flat, either) outline: vec4f,
    @location(3) @interpolate(flat, either) shape: u32,
    @location(4) @interpolate(flat, either) backdrop: vec4f,
    @location(5) @interpolate(flat, either) rim_color: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad, map: Minimap) -> MinimapPoint {
    let point = quad_corner(index) * (quad.rect.zw + quad_margin(quad));
    let in_picture = point * map.to_picture.xy + map.to_picture.zw;
    let position = quad_position(quad, point);
    return MinimapPoint(
        position,
        vec4f(point, in_picture),
        quad_clip(quad, position),
        vec4f(quad.rect.zw, map.widths),
        map.shape,
        premultiplied(map.backdrop),
        premultiplied(map.rim_color),
    );
}

fn shape_coverage(pixel: Pixel, half_size: vec2f, shape: u32) -> f32 {
    if (shape & CIRCLE) != 0u {
        return disc_coverage(pixel, vec2f(), min(half_size.x, half_size.y));
    }
    let depth = half_size - abs(pixel.at);
    return edge_coverage(pixel, vec2f(1.0, 0.0), depth.x) * edge_coverage(pixel, vec2f(0.0, 1.0), depth.y);
}

fn mask_alpha(pixel: Pixel, offset: vec2f, half_size: vec2f) -> f32 {
    let scale = 0.5 / half_size;
    return textureSampleGrad(mask, smooth_sampler, (pixel.at + offset) * scale + 0.5, pixel.across * scale, pixel.down * scale).a;
}

@fragment
fn fragment(in: MinimapPoint) -> @location(0) vec4f {
    let pixel = pixel_at(in.point.xy);
    let color = textureSample(picture, smooth_sampler, in.point.zw);
    let half_size = in.outline.xy;
    let alpha = mask_alpha(pixel, vec2f(), half_size);
    let outer = shape_coverage(pixel, half_size, in.shape);
    var shown = outer;
    if in.outline.z > 0.0 {
        let depth = select(half_size - abs(pixel.at), vec2f(min(half_size.x, half_size.y) - length(pixel.at), 1e9), (in.shape & CIRCLE) != 0u);
        // The product rounds a rectangle's corners, where the nearer edge alone would leave a crease.
        let faded = smoothstep(vec2f(), vec2f(in.outline.z), depth);
        shown = min(outer, faded.x * faded.y);
    }
    let width = in.outline.w;
    if width <= 0.0 {
        return quad_output((color + in.backdrop * (1.0 - color.a)) * shown * alpha, in.clip);
    }

    // The rim is what the shape loses when its edge is worn away. The backdrop reaches the rim, and doesn't fade.
    var inner = alpha;
    for (var tap = 0; tap < select(0, 16, (in.shape & MASKED) != 0u); tap++) {
        let angle = f32(tap) * TAU / 16.0;
        inner = min(inner, mask_alpha(pixel, vec2f(cos(angle), sin(angle)) * width, half_size));
    }
    let whole = outer * alpha;
    let rim = in.rim_color * saturate(1.0 - inner * shape_coverage(pixel, half_size - width, in.shape) / max(whole, 1e-5));
    let content = color * shown / max(outer, 1e-5);
    return quad_output((rim + (content + in.backdrop * (1.0 - content.a)) * (1.0 - rim.a)) * whole, in.clip);
}
