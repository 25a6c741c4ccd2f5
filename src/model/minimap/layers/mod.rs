//! The kinds of layer. Each module holds one kind's data, its update, its picking and its drawing.

pub mod clusters;
pub mod fog;
mod image;
pub mod markers;
pub mod pings;
pub mod shapes;
pub mod texts;
pub mod tiles;
pub mod trails;

use super::layer::Layer;

/// Declares `Layers`, which has a field for each kind and can also list them all.
macro_rules! layers {
    ($($name:ident: $kind:ty,)+) => {
        #[derive(Default)]
        pub struct Layers {
            $(pub $name: $kind,)+
        }

        impl Layers {
            pub fn iter(&self) -> impl Iterator<Item = &dyn Layer> {
                [$(&self.$name as &dyn Layer),+].into_iter()
            }

            pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut dyn Layer> {
                [$(&mut self.$name as &mut dyn Layer),+].into_iter()
            }
        }
    };
}

// Layers are updated in this order. They are drawn by `Level`, and in this order within a level.
layers! {
    // Loading a fog can end a marker's glide, and the trails must see that.
    fog: fog::Fog,
    tiles: tiles::Tiles,
    background: image::Background,
    shapes: shapes::store::Shapes,
    trails: trails::Trails,
    markers: markers::draw::MarkerLayer,
    badges: clusters::draw::Badges,
    pings: pings::Pings,
    texts: texts::Texts,
}
