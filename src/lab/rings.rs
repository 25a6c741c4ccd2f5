//! Eight ways to draw a progress ring.

use super::art::{FILL, INNER, OUTER};
use super::rival::{Setting, Shading};
use super::{Drawing, Grid, Mesh, Resources, Scene};
use crate::{Color, Length, Placement, Ring};
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// From the eye to a tilted ring's centre, in pixels.
const EYE: f32 = 400.0;
/// `TRACK` in the shader.
const TRACK: Color = Color::rgb(0x00_1a33);

techniques! {
    Sprites = "Layered sprites",
    CoarseMesh = "Coarse mesh",
    FineMesh = "Fine mesh",
    ArcTangent = "Arc tangent",
    Gradient8 = "8-bit gradient",
    Gradient16 = "16-bit gradient",
    RotatedMask = "Rotated mask",
    Hudlet = "Hudlet",
}

#[derive(Clone, Copy, Debug)]
pub struct Rings {
    pub technique: Technique,
    pub grid: Grid,
    /// The sprite's side in pixels.
    pub size: f32,
    pub progress: f32,
    /// In degrees clockwise from 12 o'clock.
    pub start: f32,
    /// In degrees, with the top leaning away.
    pub tilt: f32,
}

impl Rings {
    /// The one ring that pictures and errors are taken from.
    pub fn specimen(technique: Technique, progress: f32, start: f32, tilt: f32) -> Self {
        Self { technique, grid: Grid::one(288, 288), size: 256.0, progress, start, tilt }
    }

    pub fn mesh(&self) -> Mesh {
        match self.technique {
            Technique::Sprites => layered(self.progress),
            Technique::CoarseMesh => band(16),
            Technique::FineMesh => band(128),
            // As `quad_margin` in the shipped shader.
            Technique::Hudlet if self.tilt == 0.0 => Mesh::square(OUTER + 2.0 / self.size),
            Technique::Hudlet => Mesh::square(OUTER * 1.2 + 4.0 / self.size),
            _ => Mesh::square(1.0),
        }
    }

    /// The mesh's triangles, in pixels from the ring's centre.
    pub fn wireframe(&self) -> Vec<[Vec2; 3]> {
        let turn = if self.technique == Technique::Hudlet { Vec2::X } else { self.turn() };
        let [shrink, depth] = self.perspective();
        let project = |point: Vec2| {
            let flat = turn.rotate(point) * self.size / 2.0;
            flat * vec2(1.0, shrink) / (1.0 + flat.y * depth)
        };
        self.mesh().corners().map(|corners| corners.map(project)).collect()
    }

    /// From the target's pixels to the sprite, which runs from -1 to 1.
    pub(super) fn unprojection(&self) -> impl Fn(f32, f32) -> [f32; 2] + use<> {
        let ([shrink, depth], centre) = (self.perspective(), self.grid.size.as_vec2() / 2.0);
        let [cos, sin] = (self.turn() * 2.0 / self.size).into();
        move |across, down| {
            let y = (down - centre.y) / (shrink - depth * (down - centre.y));
            let x = (across - centre.x) * (1.0 + depth * y);
            [x * cos + y * sin, y * cos - x * sin]
        }
    }

    fn turn(&self) -> Vec2 {
        Vec2::from_angle(self.start.to_radians())
    }

    fn perspective(&self) -> [f32; 2] {
        let (sin, cos) = self.tilt.to_radians().sin_cos();
        [cos, -sin / EYE]
    }

    fn shipped(self) -> Drawing {
        let (radius, mut ring) = (OUTER * self.size / 2.0, Ring::default());
        ring.style.color = FILL;
        ring.style.track_color = TRACK;
        ring.style.thickness = Length::percent(100.0 * (1.0 - INNER / OUTER));
        ring.style.start_angle = self.start.into();
        ring.set_progress(self.progress.into(), 0.0);
        let [shrink, depth] = self.perspective();
        let mut matrix = glam::Mat4::IDENTITY;
        matrix.y_axis = glam::vec4(0.0, shrink, 0.0, depth);
        let transform = (self.tilt != 0.0).then_some(matrix.to_cols_array());
        let fill = move |frame: &mut crate::Frame<'_>| {
            for corner in self.grid.centres().map(|centre| centre - radius) {
                let placement = Placement::new(corner.x, corner.y, 2.0 * radius, 2.0 * radius);
                frame.ring(&ring, &Placement { transform, ..placement });
            }
        };
        Drawing::Shipped { now: 0.0, draw_calls: 1, fill: Box::new(fill) }
    }
}

impl Scene for Rings {
    fn grid(&self) -> Grid {
        self.grid
    }

    fn ink(&self) -> f64 {
        let band = PI * (OUTER * OUTER - INNER * INNER) * self.size * self.size / 4.0;
        f64::from(band * self.progress) * f64::from(self.grid.count())
    }

    fn drawing(&self, Resources { gpu, rivals }: Resources<'_>) -> Drawing {
        let shading = match self.technique {
            Technique::Sprites => Shading::blended("sprites"),
            Technique::CoarseMesh | Technique::FineMesh => Shading::blended("mesh"),
            Technique::ArcTangent => Shading::blended("arc_tangent"),
            Technique::Gradient8 => Shading::blended("gradient_8"),
            Technique::Gradient16 => Shading::blended("gradient_16"),
            Technique::RotatedMask => Shading { vertex: "turn_mask", ..Shading::blended("rotated_mask") },
            Technique::Hudlet => return self.shipped(),
        };
        let mut setting = Setting::new(self.grid, Vec2::splat(self.size / 2.0), self.progress);
        (setting.turn, setting.tilt) = (self.turn().into(), self.perspective());
        let gradient =
            if self.technique == Technique::Gradient8 { &rivals.gradient_8 } else { &rivals.gradient_16 };
        Drawing::Rival(rivals.rival(gpu, shading, &self.mesh(), setting, [&rivals.band, gradient], &[]))
    }
}

fn heading(turns: f32) -> Vec2 {
    -Vec2::from_angle(turns * TAU).perp()
}

/// The track's square, and over it the slice of another that shows the fill.
fn layered(progress: f32) -> Mesh {
    let corners = [0.125, 0.375, 0.625, 0.875].into_iter().filter(|&corner| corner < progress);
    let rim = [0.0].into_iter().chain(corners).chain([progress]).map(heading);
    let slice = Mesh::fan([Vec2::ZERO].into_iter().chain(rim.map(|way| way / way.abs().max_element())));
    let mut mesh = Mesh::square(1.0);
    mesh.triangles.extend(slice.triangles.iter().map(|triangle| triangle.map(|index| index + 4)));
    mesh.vertices.extend(slice.vertices.iter().map(|&(point, _)| (point, 1.0)));
    mesh
}

/// A strip round the band, wide enough to hold its soft edges, that knows how far along it is.
fn band(segments: u32) -> Mesh {
    let radii = [INNER - (1.0 - OUTER), 1.0 / (PI / segments as f32).cos()];
    let spokes = (0..=segments).map(|spoke| spoke as f32 / segments as f32);
    Mesh {
        vertices: spokes
            .flat_map(|along| radii.map(|radius| (heading(along.fract()) * radius, along)))
            .collect(),
        triangles: (0..2 * segments).map(|first| [first, first + 1, first + 2]).collect(),
    }
}
