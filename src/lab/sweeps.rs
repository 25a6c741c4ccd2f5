//! The timed comparisons. Each draws every technique at each of a few values of one variable.

use super::circles::{self, Circles};
use super::counter::{self, Counters};
use super::minimap::{self, Map};
use super::rings::{self, Rings};
use super::{Grid, Scene};

pub struct Sweep {
    pub name: &'static str,
    pub techniques: &'static [&'static str],
    pub values: &'static [f32],
    /// Whether each value costs more than the last, so that a slow GPU should stop early.
    pub grows: bool,
    /// From a technique's index, a value and the target's side, which is at least 512.
    pub scene: fn(usize, f32, u32) -> Box<dyn Scene>,
}

pub const SWEEPS: &[Sweep] = &[
    Sweep {
        name: "rings by size",
        techniques: rings::Technique::NAMES,
        values: &[16.0, 32.0, 64.0, 128.0, 256.0, 512.0],
        grows: false,
        scene: |technique, size, side| {
            let ring = Rings::specimen(rings::Technique::ALL[technique], 0.62, 0.0, 0.0);
            Box::new(Rings { grid: Grid::filling(side, size, size), size, ..ring })
        },
    },
    Sweep {
        name: "one circle by vertices",
        techniques: circles::Technique::NAMES.split_at(8).0,
        values: &[12.0, 48.0, 192.0, 768.0, 3072.0, 12_288.0, 49_152.0, 196_608.0],
        grows: true,
        scene: |technique, vertices, side| {
            let (technique, grid) = (circles::Technique::ALL[technique], Grid::one(side, side));
            Box::new(Circles { technique, grid, radius: side as f32 / 2.0 - 2.0, vertices: vertices as u32 })
        },
    },
    Sweep {
        name: "many circles by radius",
        techniques: circles::Technique::NAMES,
        values: &[2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 125.0, 250.0],
        grows: false,
        scene: |technique, radius, side| {
            // The pitch is no whole number, so the circles fall on the pixels in every way.
            let grid = Grid::filling(side, 2.0 * radius + 2.3, 2.0 * radius + 2.3);
            Box::new(Circles { technique: circles::Technique::ALL[technique], grid, radius, vertices: 48 })
        },
    },
    Sweep {
        name: "minimap by markers",
        techniques: minimap::Technique::NAMES,
        values: &[256.0, 1024.0, 4096.0, 16_384.0, 65_536.0],
        grows: true,
        scene: |technique, count, _| {
            Box::new(Map { technique: minimap::Technique::ALL[technique], side: 512, count: count as u32 })
        },
    },
    Sweep {
        name: "counters by blur",
        techniques: counter::Technique::NAMES.split_at(1).1,
        values: &[0.125, 0.25, 0.5, 1.0],
        grows: false,
        scene: |technique, blur, side| {
            let counter = Counters::resting(counter::Technique::ALL[technique + 1], 9_876_543_210);
            let grid = Grid::filling(side, counter::SIZE.x, counter::SIZE.y);
            Box::new(Counters { grid, blur: Some(blur), ..counter })
        },
    },
];
