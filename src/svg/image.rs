//! Paints images. Their pixels are written into the document, so that it needs no other file.

use super::png;
use super::writer::{Id, Ink, Svg};
use crate::model::image::{Description, Image};
use crate::model::placement::Rect;
use glam::Vec2;

/// Stretches an image over a rectangle.
pub fn paint(svg: &mut Svg, image: &Image, corner: Vec2, size: Vec2) {
    // The URL is kept with the image, because a gauge is painted again whenever its style changes.
    if let Description::Url(url) = image.describe_with(|| Description::Url(png::data_url(image))) {
        svg.open("image").rect(corner, size).set("preserveAspectRatio", "none").set("href", url).close();
    }
}

/// Paints parts of images, and writes each image only once.
pub struct Tiles<'a> {
    /// The id that the next definition gets.
    next: Id,
    written: Vec<(&'a Image, Id)>,
}

impl<'a> Tiles<'a> {
    pub fn new(first: Id) -> Self {
        Self { next: first, written: Vec::new() }
    }

    fn take_id(&mut self) -> Id {
        self.next.1 += 1;
        self.next
    }

    /// With an `ink`, the tile gives only the shape.
    pub fn paint(
        &mut self,
        svg: &mut Svg,
        image: &'a Image,
        source: Rect,
        [corner, size]: [Vec2; 2],
        ink: Option<Ink>,
    ) {
        let known = self.written.iter().find(|(known, _)| *known == image).map(|&(_, id)| id);
        let id = known.unwrap_or_else(|| {
            let (id, size) = (self.take_id(), Vec2::new(image.width() as f32, image.height() as f32));
            paint(svg.open("defs").define("g", id), image, Vec2::ZERO, size);
            svg.close().close();
            self.written.push((image, id));
            id
        });
        let mask = self.take_id();
        if ink.is_some() {
            svg.effect("mask", mask, [corner, corner + size]).set("mask-type", "alpha");
        }
        svg.open("svg").rect(corner, size).set("preserveAspectRatio", "none").attribute("viewBox");
        svg.numbers(&[source.x, source.y, source.width, source.height]).reuse(id).close().close();
        if let Some(ink) = ink {
            svg.close().open("rect").rect(corner, size).ink(ink).refer("mask", mask).close();
        }
    }
}
