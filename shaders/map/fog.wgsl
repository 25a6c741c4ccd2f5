// One quad over the whole picture, which reads the fog's grid at each pixel.

struct Layer {
    view: View,
    fog: Fog,
    color: vec4f,
}

@group(0) @binding(0) var<uniform> layer: Layer;
@group(0) @binding(2) var fog_cells: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(quad_corner(index), 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let fog = layer.fog;
    let cell = fog_cell(fog, point_at(layer.view, position));
    let pixel = vec2f(length(fog.across.xy), length(fog.down.xy));
    let inside = saturate(min(cell, vec2f(fog.across.w, fog.down.w) - cell) / max(pixel, vec2f(1e-30)) + 0.5);
    let is_endless = abs(fog.period.x - fog.across.w) < 0.5;
    return layer.color * (fog_at(fog, fog_cells, cell) * max(inside.x, f32(is_endless)) * inside.y);
}
