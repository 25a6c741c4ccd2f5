use super::grid::Grid;
use super::rival::{Rival, Rivals};
use crate::Frame;
use crate::render::gpu::Gpu;

/// What scenes make their drawings with.
pub struct Resources<'a> {
    pub(super) gpu: &'a Gpu,
    pub(super) rivals: &'a Rivals,
}

/// One technique's frame.
pub trait Scene {
    fn grid(&self) -> Grid;

    /// The red that the frame should hold, in whole pixels, worked out without drawing it.
    fn ink(&self) -> f64;

    fn drawing(&self, resources: Resources<'_>) -> Drawing;
}

pub enum Drawing {
    Rival(Rival),
    /// `draw_calls` holds each frame to its work: a minimap that reused its picture would make one fewer.
    Shipped {
        now: f64,
        draw_calls: u32,
        fill: Box<dyn FnMut(&mut Frame<'_>)>,
    },
}
