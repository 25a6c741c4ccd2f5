// Adds up a frame's red in 64 × 64 blocks, so that checking it needs no large copy and leaves the GPU no time to slow down.

@fragment
fn tally(in: Point) -> @location(0) u32 {
    let size = textureDimensions(art);
    let block = vec2u(in.position.xy);
    let first = block * size / 64u;
    let end = (block + 1u) * size / 64u;
    var sum = 0.0;
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x; x < end.x; x++) {
            sum += textureLoad(art, vec2u(x, y), 0).r;
        }
    }
    return u32(round(sum * 255.0));
}
