//! A counter by arithmetic on texture coordinates, and the shipped one with each kind of blur.

use super::art::{self, FILL};
use super::rival::{Setting, Shading};
use super::{Drawing, Grid, Lab, LabError, Mesh, Resources, Scene};
use crate::{Counter, MotionBlur, Placement, Strip};
use glam::{Vec2, vec2};

/// `WHEELS` in the shader.
pub const WHEELS: u32 = 10;
pub const SIZE: Vec2 = vec2((WHEELS * art::DIGIT[0]) as f32, art::DIGIT[1] as f32);
/// A frame's exposure in milliseconds, and the sharp pictures that stand for it.
const SHUTTER: f64 = 1000.0 / 60.0;
const SLICES: u32 = 24;

techniques! {
    ShiftedUv = "Shifted UVs",
    Sharp = "No blur",
    CheapBlur = "Cheap blur",
    AccurateBlur = "Accurate blur",
}

#[derive(Clone, Copy, Debug)]
pub struct Counters {
    pub technique: Technique,
    pub grid: Grid,
    pub amount: u64,
    /// The shipped counter set off at time 0 to roll this much further.
    pub step: u64,
    pub now: f64,
    /// A fixed blur on every wheel, in place of one that follows its speed.
    pub blur: Option<f32>,
}

impl Counters {
    pub fn resting(technique: Technique, amount: u64) -> Self {
        let grid = Grid::one(SIZE.x as u32, SIZE.y as u32);
        Self { technique, grid, amount, step: 0, now: 0.0, blur: None }
    }

    /// One moment of a roll, with no blur.
    pub fn rolling(step: u64, now: f64) -> Self {
        Self { step, now, ..Self::resting(Technique::Sharp, 5432) }
    }

    /// The coverage that a counter at rest should have: its digits, copied from the strip.
    pub fn exact(&self) -> Vec<f32> {
        let (strip, [width, height]) = (art::digits(), art::DIGIT);
        let pixels = (0..WHEELS * width * height).map(|index| {
            let (x, y) = (index % (WHEELS * width), index / (WHEELS * width));
            let digit = (self.amount / 10_u64.pow(WHEELS - 1 - x / width) % 10) as u32;
            f32::from(strip.premultiplied()[((digit * height + y) * width + x % width) as usize * 4 + 3])
                / 255.0
        });
        pixels.collect()
    }

    /// The coverage that a camera would record: the mean of sharp pictures across one frame's exposure.
    pub async fn exposure(&self, lab: &Lab) -> Result<Vec<f32>, LabError> {
        let mut mean = vec![0.0; (SIZE.x * SIZE.y) as usize];
        for slice in 0..SLICES {
            let now = self.now + SHUTTER * ((f64::from(slice) + 0.5) / f64::from(SLICES) - 0.5);
            let sharp = lab.picture(&Self { technique: Technique::Sharp, now, ..*self }).await?;
            mean.iter_mut()
                .zip(sharp)
                .for_each(|(mean, pixel)| *mean += f32::from(pixel[3]) / 255.0 / SLICES as f32);
        }
        Ok(mean)
    }
}

/// The share of the last wheel's ink that is in the wrong place: 0 for a match, and 1 for no overlap.
pub fn last_wheel_error(pixels: &[[u8; 4]], truth: &[f32]) -> f32 {
    let wheel =
        (0..).zip(pixels.iter().zip(truth)).filter(|(index, _)| index / art::DIGIT[0] % WHEELS == WHEELS - 1);
    let pairs = wheel.map(|(_, (pixel, &truth))| (f32::from(pixel[3]) / 255.0, truth));
    let sums: Vec2 = pairs.map(|(drawn, truth)| vec2((drawn - truth).abs(), drawn + truth)).sum();
    sums.x / sums.y
}

impl Scene for Counters {
    fn grid(&self) -> Grid {
        self.grid
    }

    fn ink(&self) -> f64 {
        self.exact().into_iter().map(f64::from).sum::<f64>() * f64::from(self.grid.count())
    }

    fn drawing(&self, Resources { gpu, rivals }: Resources<'_>) -> Drawing {
        let motion_blur = match self.technique {
            Technique::Sharp => MotionBlur::None,
            Technique::CheapBlur => MotionBlur::Cheap,
            Technique::AccurateBlur => MotionBlur::Accurate,
            Technique::ShiftedUv => {
                let setting = Setting::new(self.grid, SIZE / 2.0, self.amount as f32);
                let (shading, quad) = (Shading::blended("shifted_uv"), Mesh::square(1.0));
                return Drawing::Rival(rivals.rival(gpu, shading, &quad, setting, [&rivals.digits; 2], &[]));
            }
        };
        let mut counter = Counter::new(lab_strip());
        let style = &mut counter.style;
        (style.digits, style.wrap, style.color, style.motion_blur) = (WHEELS, true, FILL, motion_blur);
        if self.blur.is_some() {
            (style.blur_amount, style.blur_max) = (self.blur, WHEELS as f32);
        }
        for amount in [self.amount, self.amount + self.step] {
            counter.set_amount(amount.into(), 0.0).expect("the strip has every digit");
        }
        let grid = self.grid;
        let fill = move |frame: &mut crate::Frame<'_>| {
            for corner in grid.centres().map(|centre| centre - SIZE / 2.0) {
                frame.counter(&counter, &Placement::new(corner.x, corner.y, SIZE.x, SIZE.y));
            }
        };
        Drawing::Shipped { now: self.now, draw_calls: 1, fill: Box::new(fill) }
    }
}

fn lab_strip() -> &'static Strip {
    static STRIP: std::sync::OnceLock<Strip> = std::sync::OnceLock::new();
    STRIP.get_or_init(|| Strip::new(&art::digits(), "0123456789", "").expect("the strip has ten equal tiles"))
}
