//! Mercator's y, `atanh(sin(latitude))`, from a table of Taylor series. It is as exact as `sin` and `ln`, and many
//! times quicker.

use crate::model::constants::MAX_LATITUDE;
use crate::model::minimap::geometry::cos_sin;
use std::sync::LazyLock;

const KNOTS_IN_A_DEGREE: f64 = 8.0;
/// A power of two, so that a mask takes the place of a bounds check.
const KNOTS: usize = 1024;
const TERMS: usize = 8;
/// Adding this rounds a number, and leaves it in the low bits.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// The table has a knot every eighth of a degree, with the series' coefficients for a step from that knot.
#[derive(Clone, Copy)]
pub struct Mercator(&'static [[f64; TERMS]; KNOTS]);

impl Mercator {
    pub fn get() -> Self {
        static TABLE: LazyLock<Box<[[f64; TERMS]; KNOTS]>> = LazyLock::new(|| {
            let latitudes = (0..KNOTS).map(|knot| (knot as f64 / KNOTS_IN_A_DEGREE).min(89.0));
            latitudes.map(series).collect::<Box<[_]>>().try_into().unwrap_or_else(|_| unreachable!())
        });
        Self(&TABLE)
    }

    /// Returns Mercator's y in degrees, growing southward. A latitude that isn't finite gives NaN.
    #[inline(always)]
    pub fn plane_y(self, latitude: f64) -> f64 {
        let height = latitude.abs();
        // Unlike `min`, this needs no call in wasm. The product passes infinity on as NaN.
        let knots =
            if height > MAX_LATITUDE { MAX_LATITUDE + height * 0.0 } else { height } * KNOTS_IN_A_DEGREE;
        let rounded = knots + ROUNDER;
        let [a, b, c, d, e, f, g, h] = self.0[rounded.to_bits() as usize % KNOTS];
        let step = knots - (rounded - ROUNDER);
        let square = step * step;
        let (low, high) = (a + b * step + square * (c + d * step), e + f * step + square * (g + h * step));
        (low + square * square * high).copysign(-latitude)
    }
}

/// The derivative of Mercator's y is the secant. We get the secant's series by inverting the cosine's.
fn series(latitude: f64) -> [f64; TERMS] {
    let ([cos, sin], step) = (cos_sin(latitude), (1.0 / KNOTS_IN_A_DEGREE).to_radians());
    let (mut cosine, mut secant, mut terms) = ([0.0; TERMS], [0.0; TERMS], [0.0; TERMS]);
    terms[0] = ((1.0 + sin) / cos).ln().to_degrees();
    let mut scale = 1.0;
    for power in 0..TERMS - 1 {
        cosine[power] = [cos, -sin, -cos, sin][power % 4] * scale;
        scale *= step / (power + 1) as f64;
        let others: f64 = (1..=power).map(|index| cosine[index] * secant[power - index]).sum();
        secant[power] = (f64::from(u8::from(power == 0)) - others) / cos;
        terms[power + 1] = secant[power] / KNOTS_IN_A_DEGREE / (power + 1) as f64;
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_the_closed_form_at_every_latitude() {
        for step in -90_000..=90_000 {
            let latitude = f64::from(step) / 1000.0 + 1e-4;
            let exact = -latitude.clamp(-MAX_LATITUDE, MAX_LATITUDE).to_radians().tan().asinh().to_degrees();
            assert!((Mercator::get().plane_y(latitude) - exact).abs() < 3e-13, "{latitude}");
        }
        assert!([f64::NAN, f64::INFINITY].iter().all(|&latitude| Mercator::get().plane_y(latitude).is_nan()));
    }
}
