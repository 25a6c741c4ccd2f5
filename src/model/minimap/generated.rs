// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

use super::geometry::Bounds;
use crate::model::color::{Color, ColorStop};
use crate::model::image::Image;
use crate::model::placement::{Length, Rect};

/// A minimap's outline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MinimapShape {
    /// The whole box.
    #[default]
    Rect,
    /// The largest circle in the box.
    Circle,
}

/// A field of a marker, other than its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MarkerField {
    /// Its x.
    #[default]
    X,
    /// Its y.
    Y,
    /// Its heading.
    Rotation,
    /// Its width.
    Size,
    /// Its colour.
    Color,
    /// Its icon.
    Icon,
    /// Its layer.
    Layer,
    /// Whether it is pinned.
    Pinned,
    /// Its opacity.
    Opacity,
    /// Its value.
    Value,
    /// The time of its fix.
    Time,
}

/// How a [`Minimap`](crate::Minimap) lays out the world and how it looks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MinimapStyle {
    /// What just fits at zoom 1. Without them, the map fits its data.
    pub bounds: Option<Bounds>,
    /// Makes the world's y grow upward. By default, it grows downward.
    pub y_up: bool,
    /// Treats x as longitude and y as latitude, in degrees, and draws them in Web Mercator.
    pub geo: bool,
    /// An image, such as a floor plan, that is stretched over the bounds, under the markers.
    pub background: Option<Image>,
    /// The shape that the map is cut to.
    pub shape: MinimapShape,
    /// An image that is stretched over the map's box. The map shows only where the image is opaque.
    pub mask: Option<Image>,
    /// Fades the map out toward its edge, over this many logical pixels.
    pub fade: f32,
    /// The colour of pings, and of dots and strokes that have none.
    pub color: Color,
    /// The colour of the rings round selected markers.
    pub selection_color: Color,
    /// A background colour that follows the map's `shape` or `mask`.
    pub map_color: Color,
    /// The width of an outline just inside the map's edge. A percentage refers to half of the map's shorter
    /// side.
    pub outline_width: Length,
    /// The colour of the map's outline.
    pub outline_color: Color,
    /// Milliseconds over which a moved marker travels and turns to its new place, or
    /// [`Minimap::AUTO_GLIDE`](crate::Minimap::AUTO_GLIDE).
    pub glide: f64,
    /// The minimum zoom, for both gestures and calls. By default, gestures can zoom out to 0.5.
    pub min_zoom: Option<f64>,
    /// The maximum zoom, for both gestures and calls.
    pub max_zoom: Option<f64>,
    /// How far the home view is tilted away from the viewer, in degrees.
    pub pitch: f64,
    /// How far the user may tilt the map, in degrees. At 0, gestures don't tilt it. Calls ignore this
    /// limit.
    pub max_pitch: f64,
    /// Keeps every corner of the view inside the bounds, and zooms in if that is necessary.
    pub confine: bool,
    /// Markers don't glide, the view doesn't fly, and pings fade without spreading.
    pub reduced_motion: bool,
    /// Draws markers' texts beside them.
    pub show_text: bool,
    /// Covers the map with fog, which hides the markers under it until you reveal that area.
    pub fog: bool,
    /// The colour of the fog. Even a translucent fog hides markers completely.
    pub fog_color: Color,
    /// Draws raster tiles under everything else.
    pub tiled: bool,
    /// The size at which a tile is meant to be shown, in logical pixels. The map draws the level whose
    /// tiles come nearest to this size.
    pub tile_size: f32,
    /// The highest level for which there are tiles. When the map zooms in further, it enlarges those tiles.
    pub tiles_max_zoom: u8,
}

impl Default for MinimapStyle {
    fn default() -> Self {
        Self {
            bounds: Default::default(),
            y_up: Default::default(),
            geo: Default::default(),
            background: Default::default(),
            shape: Default::default(),
            mask: Default::default(),
            fade: Default::default(),
            color: Color::WHITE,
            selection_color: Color::rgb(0x1e90ff),
            map_color: Default::default(),
            outline_width: Length::pixels(0.0),
            outline_color: Color::WHITE,
            glide: Default::default(),
            min_zoom: Default::default(),
            max_zoom: Default::default(),
            pitch: Default::default(),
            max_pitch: Default::default(),
            confine: Default::default(),
            reduced_motion: Default::default(),
            show_text: Default::default(),
            fog: Default::default(),
            fog_color: Color::rgb(0x1c_2026),
            tiled: Default::default(),
            tile_size: 256.0,
            tiles_max_zoom: 19,
        }
    }
}

/// What a marker's size is measured in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeUnits {
    /// Logical pixels, at any zoom.
    #[default]
    Pixels,
    /// The world's units, which are metres with `geo`.
    World,
}

/// How one of a [`Minimap`](crate::Minimap)'s layers looks and acts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayerStyle {
    /// At 0 the layer is neither drawn nor picked.
    pub opacity: f32,
    /// Whether its markers and shapes can be picked.
    pub pickable: bool,
    /// It is hidden below this zoom.
    pub min_zoom: f64,
    /// It is hidden above this zoom.
    pub max_zoom: Option<f64>,
    /// With `geo`, it is hidden below this zoom level.
    pub min_zoom_level: Option<f64>,
    /// With `geo`, it is hidden above this zoom level.
    pub max_zoom_level: Option<f64>,
    /// What its markers' sizes are measured in.
    pub size_units: SizeUnits,
    /// Milliseconds of fading path behind each of its markers.
    pub trail: f64,
    /// Markers within about this many logical pixels join in a cluster.
    pub cluster: f32,
    /// The radius, in the world, within which its markers clear the fog.
    pub reveal: f64,
    /// How its markers glide, as the map's `glide` says it. By default, as the map's.
    pub glide: Option<f64>,
    /// Up to 32 stops, in ascending order. Each marker and each stretch of its trail takes the colour of
    /// the last stop that its `value` has reached. With `heat`, they blend from 0 to 1, which is the
    /// densest place in view.
    pub colors: Vec<ColorStop>,
    /// Draws its markers as a heat map, with this radius in logical pixels.
    pub heat: f32,
    /// Whether its markers' texts are drawn. By default, as the map's.
    pub show_text: Option<bool>,
}

impl Default for LayerStyle {
    fn default() -> Self {
        Self {
            opacity: 1.0,
            pickable: true,
            min_zoom: Default::default(),
            max_zoom: Default::default(),
            min_zoom_level: Default::default(),
            max_zoom_level: Default::default(),
            size_units: Default::default(),
            trail: Default::default(),
            cluster: Default::default(),
            reveal: Default::default(),
            glide: Default::default(),
            colors: Default::default(),
            heat: Default::default(),
            show_text: Default::default(),
        }
    }
}

/// How a sprite's alpha gives a shape, for a marker's colour to fill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stencil {
    /// The alpha is the shape's coverage.
    #[default]
    Alpha,
    /// The alpha is a signed distance, as in MapLibre's sprites.
    Distance,
}

/// Where an icon lies in a sprite sheet, in the sheet's pixels.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SpriteFrame {
    /// The part of the sheet that it takes.
    pub rect: Rect,
    /// Whether it lies a quarter turn clockwise.
    pub rotated: bool,
    /// If its clear margins were cut off: where the rest goes in the whole icon, and the whole icon's size.
    pub trim: Option<Rect>,
    /// Makes it white, in the shape that its alpha gives.
    pub stencil: Option<Stencil>,
}
