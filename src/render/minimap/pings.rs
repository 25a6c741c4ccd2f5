//! A quad for each ping.

use super::layer::{Bindings, Draw, LayerContext, LayerProgram, ViewUniform};
use crate::model::constants::MAX_PINGS;
use crate::model::minimap::MinimapStyle;
use crate::model::minimap::pings::Pings;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};

static PROGRAM: LayerProgram =
    LayerProgram { shader: &shaders::MAP_PINGS, fragment: "fragment", textures: Vec::new };

/// `Layer` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    view: ViewUniform,
    places: [[f32; 4]; MAX_PINGS],
    colors: [[f32; 4]; MAX_PINGS],
}

pub fn prepare(
    bindings: &mut Bindings,
    context: &mut LayerContext<'_>,
    pings: &Pings,
    style: &MinimapStyle,
) -> Option<Draw> {
    let (viewing, ratio) = (context.viewing, f64::from(context.framing.pixel_ratio));
    let (mut uniform, mut count) = (Uniform { view: context.view(), ..Uniform::zeroed() }, 0);
    for (ping, progress) in pings.spreading(viewing.now) {
        let point = viewing.camera.point(viewing.projection.place(ping.place));
        let [x, y] = point.map(|along| (along * ratio) as f32);
        if (x + y).is_finite() {
            uniform.places[count] = [x, y, progress, f32::from(style.reduced_motion)];
            uniform.colors[count] = ping.color.unwrap_or(style.color).premultiplied();
            count += 1;
        }
    }
    (count > 0).then(|| bindings.draw(context, &PROGRAM, bytemuck::bytes_of(&uniform), &[], count as u32))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_uniform, layout_of};

    #[test]
    fn the_uniform_matches_the_shader() {
        assert_uniform(&PROGRAM.shader.wgsl(false), "Layer", layout_of!(Uniform: view, places, colors));
    }
}
