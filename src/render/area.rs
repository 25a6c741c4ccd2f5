use glam::Vec2;

/// A part of the target, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn has_pixels(self) -> bool {
        self.min.x < self.max.x && self.min.y < self.max.y
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).has_pixels()
    }
}
