// A track in the shape of an image.

@group(1) @binding(0) var mask: texture_2d<f32>;

// The mask's alpha, worn away by `inset`.
fn mask_coverage(uv: Pixel, inset: vec2f) -> f32 {
    var least = 1.0;
    for (var tap = 0; tap < select(1, 12, inset.x > 0.0); tap++) {
        let at = uv.at + heading(f32(tap) * TAU / 12.0) * inset;
        let depth = 0.5 - abs(at - 0.5);
        let inside = edge_coverage(uv, vec2f(1.0, 0.0), depth.x) * edge_coverage(uv, vec2f(0.0, 1.0), depth.y);
        least = min(least, inside * textureSampleGrad(mask, smooth_sampler, at, uv.across * 0.7, uv.down * 0.7).a);
    }
    return least;
}
