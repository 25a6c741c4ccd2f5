//! How far a ring's pixels are from the area that the true shape covers in each.

use super::art::{INNER, OUTER};
use super::rings::{Rings, Technique};
use super::{Lab, LabError};
use std::f32::consts::TAU;

/// A Fibonacci lattice, which finds a pixel's covered area to about 1% for an edge at any angle.
const SAMPLES: u32 = 610;
const STRIDE: u32 = 377;
/// Pixels this near to both a rim and an end are blamed on neither: in radii, then in turns.
const CORNER: [f32; 2] = [0.05, 0.03];

/// The worst pixel on each kind of edge, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct RingError {
    pub rim: f32,
    pub start: f32,
    pub head: f32,
}

impl RingError {
    /// Red is the fill's coverage, and alpha the band's.
    pub fn of(ring: &Rings, pixels: &[[u8; 4]]) -> Self {
        let (mut worst, unproject) = (Self::default(), ring.unprojection());
        for (index, pixel) in (0..).zip(pixels) {
            let (left, top) = ((index % ring.grid.size.x) as f32, (index / ring.grid.size.x) as f32);
            let [fill, band] = exact(ring.progress, |across, down| unproject(left + across, top + down));
            let error =
                (f32::from(pixel[0]) / 255.0 - fill).abs().max((f32::from(pixel[3]) / 255.0 - band).abs());
            if error == 0.0 {
                continue;
            }
            let [x, y] = unproject(left + 0.5, top + 0.5);
            let (radius, turns) = (x.hypot(y), turns(x, y));
            let [to_start, to_head] = [turns, turns - ring.progress].map(|gap| (gap - gap.round()).abs());
            let on_rim = !(INNER + CORNER[0]..OUTER - CORNER[0]).contains(&radius);
            let edge = match on_rim {
                true if to_start.min(to_head) < CORNER[1] => continue,
                true => &mut worst.rim,
                false if to_start < to_head => &mut worst.start,
                false => &mut worst.head,
            };
            *edge = edge.max(error);
        }
        worst
    }

    /// The worst over twelve values and start angles.
    pub async fn survey(lab: &Lab, technique: Technique, tilt: f32) -> Result<Self, LabError> {
        let mut worst = Self::default();
        for step in (0..12_u8).map(f32::from) {
            let ring = Rings::specimen(technique, 0.08 + step * 0.0763, 7.0 + step * 137.5, tilt);
            let Self { rim, start, head } = Self::of(&ring, &lab.picture(&ring).await?);
            worst =
                Self { rim: worst.rim.max(rim), start: worst.start.max(start), head: worst.head.max(head) };
        }
        Ok(worst)
    }
}

/// How far a ring's head moves when it is asked to move each of these distances, in pixels along the
/// middle of its band. The answer comes from the area that is filled.
pub async fn head_travel(lab: &Lab, technique: Technique, distances: &[f64]) -> Result<Vec<f64>, LabError> {
    let first = Rings::specimen(technique, 0.3, 0.0, 0.0);
    let lap = f64::from(TAU * (INNER + OUTER) * first.size / 4.0);
    let mut heads = Vec::new();
    for distance in [0.0].iter().chain(distances) {
        let ring = Rings { progress: first.progress + (distance / lap) as f32, ..first };
        let red: f64 = lab.picture(&ring).await?.iter().map(|pixel| f64::from(pixel[0]) / 255.0).sum();
        heads.push(red / f64::from((OUTER - INNER) * ring.size / 2.0));
    }
    Ok(heads[1..].iter().map(|head| head - heads[0]).collect())
}

fn turns(x: f32, y: f32) -> f32 {
    (-x).atan2(y) / TAU + 0.5
}

/// The shares of a pixel that the fill and the band cover. `locate` takes a point of the pixel to the sprite.
fn exact(progress: f32, locate: impl Fn(f32, f32) -> [f32; 2]) -> [f32; 2] {
    let sample = |across, down| {
        let [x, y] = locate(across, down);
        let in_band = (INNER * INNER..OUTER * OUTER).contains(&(x * x + y * y));
        // The last changes across the start, so that a fill or a gap thinner than a pixel is noticed.
        (in_band && turns(x, y) < progress, in_band, in_band && x > 0.0)
    };
    let first = sample(0.0, 0.0);
    let is_even = sample(1.0, 0.0) == first && sample(0.0, 1.0) == first && sample(1.0, 1.0) == first;
    let (samples, mut sums) = (if is_even { 1 } else { SAMPLES }, [0, 0]);
    for index in 0..samples {
        let share = |step: u32| (step as f32 + 0.5) / SAMPLES as f32;
        let (fill, band, _) = sample(share(index), share(index * STRIDE % SAMPLES));
        sums = [sums[0] + u32::from(fill), sums[1] + u32::from(band)];
    }
    sums.map(|sum| sum as f32 / samples as f32)
}
