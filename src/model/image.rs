use super::text::GlyphSheet;
use std::sync::{Arc, OnceLock, Weak};

/// Pixels for a mask, an icon or a background. Clones share them, on the CPU and on the GPU.
#[derive(Clone)]
pub struct Image(Arc<Pixels>);

struct Pixels {
    width: u32,
    height: u32,
    premultiplied: Vec<u8>,
    description: OnceLock<Description>,
}

/// How an image is written in SVG.
#[derive(Clone)]
pub enum Description {
    /// As a picture, which is at this URL.
    Url(String),
    /// As the text that it shows.
    Text(GlyphSheet),
}

/// Why pixels don't make an [`Image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// A side is zero or longer than [`Image::MAX_SIDE`].
    #[error("an image's sides must be from 1 to {} pixels", Image::MAX_SIDE)]
    Size,
    /// The data isn't four bytes for each pixel.
    #[error("an image needs width × height × 4 bytes")]
    Length,
}

impl Image {
    /// The longest side that an image may have.
    pub const MAX_SIDE: u32 = 8192;

    /// Takes RGBA rows from the top down, with straight alpha.
    pub fn from_rgba(width: u32, height: u32, mut rgba: Vec<u8>) -> Result<Self, ImageError> {
        if [width, height].iter().any(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(ImageError::Size);
        }
        if rgba.len() != (width * height * 4) as usize {
            return Err(ImageError::Length);
        }
        for pixel in rgba.chunks_exact_mut(4) {
            let alpha = u32::from(pixel[3]);
            for channel in &mut pixel[..3] {
                *channel = ((u32::from(*channel) * alpha + 127) / 255) as u8;
            }
        }
        Ok(Self::from_premultiplied(width, height, rgba))
    }

    pub(crate) fn from_premultiplied(width: u32, height: u32, premultiplied: Vec<u8>) -> Self {
        Self(Arc::new(Pixels { width, height, premultiplied, description: OnceLock::new() }))
    }

    /// An image with a size and no pixels, which only the SVG painter can use.
    pub(crate) fn hollow(width: u32, height: u32) -> Self {
        Self::from_premultiplied(width, height, Vec::new())
    }

    /// An image keeps the first description that it is given.
    pub(crate) fn describe_with(&self, describe: impl FnOnce() -> Description) -> &Description {
        self.0.description.get_or_init(describe)
    }

    pub(crate) fn glyphs(&self) -> Option<&GlyphSheet> {
        if let Description::Text(sheet) = self.0.description.get()? { Some(sheet) } else { None }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// RGBA rows from the top down, with each colour multiplied by its alpha.
    pub fn premultiplied(&self) -> &[u8] {
        &self.0.premultiplied
    }

    pub(crate) fn watch(&self) -> ImageWatch {
        ImageWatch(Arc::downgrade(&self.0))
    }

    /// The next mip level: the whole picture at half the size, each pixel the mean of those it covers.
    pub(crate) fn halved(&self) -> Self {
        let (width, height) = (self.width() as usize, self.height() as usize);
        let (half_width, half_height) = ((width / 2).max(1), (height / 2).max(1));
        let mut halved = Vec::with_capacity(half_width * half_height * 4);
        for y in 0..half_height {
            let rows = y * height / half_height..(y + 1) * height / half_height;
            for x in 0..half_width {
                let columns = x * width / half_width..(x + 1) * width / half_width;
                let count = rows.len() * columns.len();
                let mut sum = [count / 2; 4];
                for row in rows.clone() {
                    let span = (row * width + columns.start) * 4..(row * width + columns.end) * 4;
                    for (index, &byte) in self.premultiplied()[span].iter().enumerate() {
                        sum[index % 4] += usize::from(byte);
                    }
                }
                halved.extend(sum.map(|channel| (channel / count) as u8));
            }
        }
        Self::from_premultiplied(half_width as u32, half_height as u32, halved)
    }
}

/// Images are equal when one is a clone of the other.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Image({}×{})", self.width(), self.height())
    }
}

/// Lets a cache recognise an image without keeping its pixels alive.
pub struct ImageWatch(Weak<Pixels>);

impl ImageWatch {
    pub fn is(&self, image: &Image) -> bool {
        self.0.as_ptr() == Arc::as_ptr(&image.0)
    }

    pub fn is_dropped(&self) -> bool {
        self.0.strong_count() == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_pixels_that_do_not_fit_the_size() {
        assert_eq!(Image::from_rgba(0, 1, vec![]), Err(ImageError::Size));
        assert_eq!(Image::from_rgba(u32::MAX, u32::MAX, vec![]), Err(ImageError::Size));
        assert_eq!(Image::from_rgba(2, 1, vec![0; 4]), Err(ImageError::Length));
    }

    #[test]
    fn a_transparent_pixel_lends_no_colour_to_a_mip_level() {
        let image = Image::from_rgba(3, 1, vec![255, 0, 0, 255, 0, 255, 0, 0, 255, 0, 0, 255]).unwrap();
        assert_eq!(image.halved().premultiplied(), [170, 0, 0, 170]);
    }
}
