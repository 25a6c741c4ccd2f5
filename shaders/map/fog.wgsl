// One quad over the whole picture, which reads the fog's grid at each pixel.

struct Layer {
    view: View,
    color: vec4f,
}

@group(0) @binding(2) var fog_cells: texture_2d<u32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(quad_corner(index), 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let cell = fog_cell(ground_at(position));
    var pixel = layer.view.fog_scale;
    var color = layer.color;
    if is_tilted() {
        let point = position.xy - layer.view.centre;
        if below_horizon(point) == 0.0 {
            return vec4f();
        }
        pixel *= ground_rates(point);
        color *= below_horizon(point);
    }
    let inside = saturate(min(cell, layer.view.fog_size - cell) / max(pixel, vec2f(1e-30)) + 0.5);
    let is_endless = abs(layer.view.fog_period - layer.view.fog_size.x) < 0.5;
    return color * (fog_at(fog_cells, cell) * max(inside.x, f32(is_endless)) * inside.y);
}
