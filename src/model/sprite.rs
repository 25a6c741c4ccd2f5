use super::color::Color;
use super::image::Image;
use super::placement::Rect;

/// An image among the widgets: a frame, a crosshair, or a caption that you have rasterised.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// With none, it draws nothing.
    pub image: Option<Image>,
    /// Multiplies the image, so that a white one takes this colour.
    pub tint: Color,
    /// Where the image goes, in logical pixels from the box's top left corner. It may overhang the box, and
    /// by default it fills it. An image with a pixel for each of the target's is moved onto whole ones.
    pub area: Option<Rect>,
    /// Whether the image holds the coverage of light text in alpha and of dark text in red, and no colours.
    pub is_text: bool,
}

impl Sprite {
    /// Stretches `image` over the box, in its own colours.
    pub fn new(image: Image) -> Self {
        Self { image: Some(image), ..Self::default() }
    }
}

impl Default for Sprite {
    fn default() -> Self {
        Self { image: None, tint: Color::WHITE, area: None, is_text: false }
    }
}
