//! What the layers ask a painter to draw.

use super::super::pass::{BindingId, Framing, Painter, Scratch, Texture, UniformId};
use super::super::storage::{Changes, Key};
use super::*;
use crate::shaders::{self, Shader};
use std::ops::Range;

/// Remembers the shader of each uniform, and gives a binding its uniform's number.
#[derive(Default)]
struct Shaders(Vec<&'static Shader>);

impl Painter for Shaders {
    fn max_slots(&self) -> usize {
        usize::MAX
    }

    fn image(&mut self, image: &Image) -> (Texture, [u32; 2]) {
        (Texture::Image(0), [image.width(), image.height()])
    }

    fn column(&mut self, _: Key, _: usize, len: usize, _: &[&Changes]) -> (Texture, Vec<Range<usize>>) {
        (if len == 0 { Texture::NoColumn } else { Texture::Column(0) }, Vec::new())
    }

    fn write(&mut self, _: Texture, _: Range<usize>, _: &[u8]) {}

    fn uniform(&mut self, shader: &'static Shader, _: Vec<u8>) -> UniformId {
        self.0.push(shader);
        UniformId(self.0.len() - 1)
    }

    fn scratch(&mut self, kind: Scratch, _: [u32; 2]) -> Texture {
        Texture::Scratch(kind, 0)
    }

    fn has_wide_sums(&self) -> bool {
        false
    }

    fn bind_to(
        &mut self,
        _: Option<Texture>,
        uniform: UniformId,
        _: &'static str,
        _: &[Texture],
    ) -> BindingId {
        BindingId(uniform.0)
    }
}

/// Each draw's shader and its number of quads, from the bottom up.
fn draws(map: &mut Minimap) -> Vec<(&'static str, usize)> {
    let names =
        [(&shaders::MAP_MARKERS, "markers"), (&shaders::MAP_SHAPES, "shapes"), (&shaders::MAP_FOG, "fog")];
    let framing = Framing { size: [256.0; 2].into(), centre: [128.0; 2].into(), pixel_ratio: 1.0 };
    let mut painter = Shaders::default();
    map.update(0.0);
    map.lay_out();
    let draws = map.draw(&mut painter, framing, &mut Vec::new());
    let name = |shader| names.iter().find(|known| std::ptr::eq(known.0, shader)).unwrap().1;
    draws.iter().map(|draw| (name(painter.0[draw.binding.0]), draw.quads.len())).collect()
}

#[test]
fn markers_are_split_only_where_another_layer_lies_between_them() {
    let mut map = styled(|_| {});
    let markers = [3, 0, 2, 1, 2].map(|layer| Marker { layer, pinned: layer == 0, ..Marker::new(9.0, 9.0) });
    map.set_markers(&markers, 0.0).unwrap();
    assert_eq!(draws(&mut map), [("markers", 5), ("markers", 1)], "the markers, then the pointer");

    map.set_shapes([Shape { layer: 2, ..Shape::new(Geometry::Circle([9.0; 2], 5.0)) }]).unwrap();
    map.style.fog = true;
    assert_eq!(draws(&mut map), [("markers", 2), ("shapes", 1), ("markers", 3), ("fog", 1), ("markers", 2)]);
}
