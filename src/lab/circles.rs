//! Six triangulations of a circle, and five ways to cut one out of a larger shape.

use super::art::FILL;
use super::minimap::{MARGIN, shipped};
use super::rival::{Setting, Shading};
use super::{Drawing, Grid, Mesh, Resources, Scene};
use crate::Marker;
use glam::Vec2;
use std::f64::consts::{PI, TAU};

techniques! {
    Naive = "Naive",
    Fan = "Fan",
    Strip = "Strip",
    UnalignedStrip = "Unaligned strip",
    QuadFan = "Quad fan",
    MaxArea = "Max area",
    TriangleCutout = "Triangle cutout",
    QuadCutout = "Quad cutout",
    TriangleBlended = "Triangle, blended",
    QuadBlended = "Quad, blended",
    Hudlet = "Hudlet",
}

impl Technique {
    pub fn is_triangulation(self) -> bool {
        self as u8 <= Self::MaxArea as u8
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Circles {
    pub technique: Technique,
    pub grid: Grid,
    pub radius: f32,
    /// A multiple of 4.
    pub vertices: u32,
}

impl Circles {
    pub fn mesh(&self) -> Mesh {
        let (count, soft) = (self.vertices, 1.0 + MARGIN / self.radius);
        let turn = if self.technique == Technique::UnalignedStrip { 0.2 } else { 0.0 };
        let mut mesh = Mesh::fan(polygon(count, turn));
        mesh.triangles = match self.technique {
            Technique::Naive => mesh.triangles,
            Technique::Fan => {
                mesh.vertices.push((Vec2::ZERO, 0.0));
                (0..count).map(|first| [count, first, (first + 1) % count]).collect()
            }
            Technique::Strip | Technique::UnalignedStrip => {
                let zigzag =
                    |step: u32| if step % 2 == 1 { step.div_ceil(2) } else { (count - step / 2) % count };
                (2..count).map(|last| [last - 2, last - 1, last].map(zigzag)).collect()
            }
            Technique::QuadFan => {
                let side = count / 4;
                let fan =
                    |first: u32| (first + 1..first + side).map(move |next| [first, next, (next + 1) % count]);
                let quad = [[0, side, 2 * side], [0, 2 * side, 3 * side]];
                quad.into_iter().chain((0..4).flat_map(|corner| fan(corner * side))).collect()
            }
            Technique::MaxArea => max_area(count),
            Technique::TriangleCutout => return triangle(1.0),
            Technique::TriangleBlended => return triangle(soft),
            Technique::QuadCutout => return Mesh::square(1.0),
            Technique::QuadBlended | Technique::Hudlet => return Mesh::square(soft),
        };
        mesh
    }

    /// The mesh's triangles, in pixels from the circle's centre.
    pub fn wireframe(&self) -> Vec<[Vec2; 3]> {
        self.mesh().corners().map(|corners| corners.map(|point| point * self.radius)).collect()
    }
}

impl Scene for Circles {
    fn grid(&self) -> Grid {
        self.grid
    }

    fn ink(&self) -> f64 {
        let sides = f64::from(self.vertices);
        let area = if self.technique.is_triangulation() { sides / 2.0 * (TAU / sides).sin() } else { PI };
        area * f64::from(self.radius).powi(2) * f64::from(self.grid.count())
    }

    fn drawing(&self, Resources { gpu, rivals }: Resources<'_>) -> Drawing {
        let shading = match self.technique {
            Technique::TriangleCutout | Technique::QuadCutout => Shading::opaque("cutout"),
            Technique::TriangleBlended | Technique::QuadBlended => Shading::blended("blended"),
            Technique::Hudlet => {
                let dot = Marker { size: Some(2.0 * self.radius), color: Some(FILL), ..Marker::default() };
                let dots = self.grid.centres().map(|at| Marker { x: at.x.into(), y: at.y.into(), ..dot });
                return shipped(self.grid, &dots.collect::<Vec<_>>(), &[]);
            }
            _ => Shading::opaque("solid"),
        };
        let setting = Setting::new(self.grid, Vec2::splat(self.radius), 0.0);
        Drawing::Rival(rivals.rival(gpu, shading, &self.mesh(), setting, [&rivals.band; 2], &[]))
    }
}

fn polygon(sides: u32, turn: f64) -> impl Iterator<Item = Vec2> {
    (0..sides)
        .map(move |index| glam::DVec2::from_angle(turn + TAU * f64::from(index) / f64::from(sides)).as_vec2())
}

/// The upright triangle round a circle of this radius.
fn triangle(radius: f32) -> Mesh {
    Mesh::fan(polygon(3, -PI / 2.0).map(|corner| corner * 2.0 * radius))
}

/// A central triangle, then one on the middle of each open edge, level by level.
fn max_area(count: u32) -> Vec<[u32; 3]> {
    let (second, third) = (count / 3, 2 * count / 3);
    let mut triangles = vec![[0, second, third]];
    let mut edges = std::collections::VecDeque::from([(0, second), (second, third), (third, count)]);
    while let Some((from, to)) = edges.pop_front() {
        if to - from > 1 {
            let middle = from.midpoint(to);
            triangles.push([from, middle, to % count]);
            edges.extend([(from, middle), (middle, to)]);
        }
    }
    triangles
}
