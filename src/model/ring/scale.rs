use super::generated::Scale;

impl Scale {
    /// From `min` at the start of the track to `max` at its end. `min` may be the greater.
    pub fn new(min: f64, max: f64) -> Self {
        Self { min, max }
    }

    /// Where a value is along the track, from 0 at `min` to 1 at `max`. It is NaN if the range is empty.
    pub fn share(&self, value: f64) -> f64 {
        if self.min == self.max { f64::NAN } else { (value - self.min) / (self.max - self.min) }
    }
}
