// A circle is its triangles, or is cut out of a larger shape.

@fragment
fn solid() -> @location(0) vec4f {
    return FILL;
}

@fragment
fn cutout(in: Point) -> @location(0) vec4f {
    if dot(in.point, in.point) > 1.0 {
        discard;
    }
    return FILL;
}

@fragment
fn blended(in: Point) -> @location(0) vec4f {
    return FILL * saturate((1.0 - length(in.point)) * setting.radius.x + 0.5);
}
