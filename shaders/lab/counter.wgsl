// A counter at rest as one quad. Each column shifts the strip by the whole amount over its place,
// so the larger the amount, the fewer of a float's bits are left for the row within a symbol.

const WHEELS = 10.0;
const BASE = 10.0;

@fragment
fn shifted_uv(in: Point) -> @location(0) vec4f {
    let uv = (in.point * 0.5 + 0.5) * vec2f(WHEELS, 1.0);
    var place = 1.0;
    for (var column = floor(uv.x) + 1.0; column < WHEELS; column += 1.0) {
        place *= BASE;
    }
    let v = (uv.y + floor(setting.value / place)) / BASE;
    // `fract` is what a repeating sampler does.
    return FILL * textureSampleLevel(art, smooth_sampler, fract(vec2f(uv.x, v)), 0.0).a;
}
