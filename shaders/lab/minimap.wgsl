// The whole map is one quad, and every pixel asks every marker whether it is there.
// `setting.value` is an icon's width. The sheet is a row of square cells at twice that size.

@fragment
fn pixel_loop(in: Point) -> @location(0) vec4f {
    let pixel = (in.point * 0.5 + 0.5) * setting.size;
    let sheet = vec2f(textureDimensions(art));
    var color = vec4f();
    for (var index = 0; index < 256; index++) {
        let marker = setting.markers[index];
        let offset = (pixel - marker.xy) / setting.value;
        if all(abs(offset) < vec2f(0.5)) {
            let in_cell = saturate(turned(offset, vec2f(cos(marker.z), -sin(marker.z))) + 0.5);
            let uv = vec2f((marker.w + in_cell.x) * sheet.y / sheet.x, in_cell.y);
            let icon = textureSampleLevel(art, smooth_sampler, uv, 0.6);
            color = icon + color * (1.0 - icon.a);
        }
    }
    return color;
}
