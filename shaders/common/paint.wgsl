// Gradients and text.

// A stop is three data texels: its colour, and a motion that ends at its place.
fn stop_color(stops: u32, index: u32) -> vec4f {
    return data_texel(stops + index * 3u);
}

// No step is narrower than `blur`, which anti-aliases hard stops.
fn gradient_at(stops: u32, count: u32, share: f32, blur: f32) -> vec4f {
    var color = stop_color(stops, 0u);
    var previous = data_texel(stops + 1u).w;
    for (var index = 1u; index < count; index++) {
        let next = data_texel(stops + index * 3u + 1u).w;
        color = mix(color, stop_color(stops, index), saturate(0.5 + (share - (previous + next) * 0.5) / max(next - previous, blur)));
        previous = next;
    }
    return color;
}

// Browsers draw dark text thinner than light. A text picture has the first's coverage in red, and
// the second's in alpha.
fn inked(color: vec4f, texel: vec4f, is_text: bool) -> vec4f {
    let lightness = dot(color.rgb, vec3f(0.3, 0.6, 0.1)) / max(color.a, 1e-5);
    return color * select(texel, vec4f(mix(texel.r, texel.a, lightness)), is_text);
}
