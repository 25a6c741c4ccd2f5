//! Reads the numbers that `www/src/runtime/commands.ts` writes.

use crate::{Color, Image, Length, Placement, Rect};

pub const CREATE: u32 = 0;
pub const REMOVE: u32 = 1;
pub const PLACE: u32 = 2;
pub const UPDATE: u32 = 3;
pub const DRAW: u32 = 4;

pub struct Commands<'a> {
    numbers: &'a [f64],
    images: &'a [Option<Image>],
}

impl<'a> Commands<'a> {
    pub fn new(numbers: &'a [f64], images: &'a [Option<Image>]) -> Self {
        Self { numbers, images }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    #[inline]
    pub fn number(&mut self) -> f64 {
        *self.numbers.split_off_first().expect("a command ends early")
    }

    pub fn float(&mut self) -> f32 {
        self.number() as f32
    }

    #[inline]
    pub fn integer(&mut self) -> u32 {
        self.number() as u32
    }

    pub fn flag(&mut self) -> bool {
        self.number() != 0.0
    }

    pub fn color(&mut self) -> Color {
        Color::rgba(self.integer())
    }

    pub fn length(&mut self) -> Length {
        Length { pixels: self.float(), share: self.float() / 100.0 }
    }

    pub fn image(&mut self) -> Option<Image> {
        self.optional(|commands| commands.images.get(commands.integer() as usize).cloned())
            .flatten()
            .flatten()
    }

    pub fn rect(&mut self) -> Rect {
        Rect::new(self.float(), self.float(), self.float(), self.float())
    }

    pub fn placement(&mut self) -> Placement {
        Placement {
            rect: self.rect(),
            clip: self.optional(Self::rect),
            transform: self.optional(|commands| std::array::from_fn(|_| commands.float())),
        }
    }

    /// A flag, then the item if it is set.
    pub fn optional<T>(&mut self, item: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| item(self))
    }

    /// A count, then that many items.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.integer()).map(|_| item(self)).collect()
    }

    /// A count of numbers, which can then be read apart or skipped.
    pub fn block(&mut self) -> Self {
        let length = self.integer() as usize;
        Self::new(self.numbers.split_off(..length).expect("a command ends early"), self.images)
    }
}
