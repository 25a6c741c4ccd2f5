// The rival rings. Each takes its band from a texture, and finds the fill's ends in its own way.
// `setting.value` is the progress.

const TRACK = vec4f(0.0, 0.1, 0.2, 1.0);

fn painted(point: vec2f, fill: f32) -> vec4f {
    return mix(TRACK, FILL, fill) * textureSample(art, smooth_sampler, point * 0.5 + 0.5).a;
}

fn soft_head(along: f32, pixel: f32) -> f32 {
    return smoothstep(-0.5, 0.5, (setting.value - along) / max(pixel, 1e-6));
}

// An angle jumps at the start, so its slope is also taken half a turn on, where it doesn't.
fn angle_head(turns: f32) -> f32 {
    return soft_head(turns, min(fwidth(turns), fwidth(fract(turns + 0.5))));
}

// `along` is 0 on the track's sprite and 1 on the fill's.
@fragment
fn sprites(in: Point) -> @location(0) vec4f {
    return painted(in.point, in.along);
}

@fragment
fn mesh(in: Point) -> @location(0) vec4f {
    return painted(in.point, soft_head(in.along, fwidth(in.along)));
}

@fragment
fn arc_tangent(in: Point) -> @location(0) vec4f {
    return painted(in.point, angle_head(atan2(-in.point.x, in.point.y) / TAU + 0.5));
}

// Flat steps have no slope to soften the edge by.
@fragment
fn gradient_8(in: Point) -> @location(0) vec4f {
    let last = vec2f(textureDimensions(gradient)) - 1.0;
    let texel = clamp((in.point * 0.5 + 0.5) * (last + 1.0), vec2f(), last);
    return painted(in.point, f32(textureLoad(gradient, vec2u(texel), 0).r < setting.value));
}

@fragment
fn gradient_16(in: Point) -> @location(0) vec4f {
    return painted(in.point, angle_head(textureSample(gradient, smooth_sampler, in.point * 0.5 + 0.5).r));
}

@vertex
fn turn_mask(in: Vertex) -> Point {
    let angle = setting.value * TAU;
    return Point(placed(in), in.point, -dot(in.point, vec2f(cos(angle), sin(angle))));
}

@fragment
fn rotated_mask(in: Point) -> @location(0) vec4f {
    let depths = vec2f(in.point.x, in.along);
    let masks = saturate(depths / fwidth(depths) + 0.5);
    let fill = select(min(masks.x, masks.y), max(masks.x, masks.y), setting.value > 0.5);
    // Two soft edges leave a line opposite a thin wedge, which a third mask hides.
    return painted(in.point, select(fill, 0.0, setting.value < 0.2 && in.point.y > 0.0));
}
