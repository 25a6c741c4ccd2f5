//! Turned icons on a map, by a loop in each pixel or by a quad for each. The Lab page adds the DOM's way.

use super::rival::{Setting, Shading};
use super::{Drawing, Grid, Mesh, Resources, Scene, art};
use crate::{Bounds, Icon, Marker, Minimap, Placement, View};
use glam::Vec2;
use std::f32::consts::TAU;

const ICON_WIDTH: f32 = 16.0;
/// How far the shipped quads reach past a marker, in pixels, to hold its soft edge.
pub(super) const MARGIN: f32 = 0.75;

techniques! {
    PixelLoop = "Per-pixel loop",
    Hudlet = "Hudlet",
}

#[derive(Clone, Copy, Debug)]
pub struct Map {
    pub technique: Technique,
    pub side: u32,
    pub count: u32,
}

impl Map {
    /// x, y, the heading in radians, and the icon: scattered, but the same each time.
    pub fn markers(&self) -> Vec<[f32; 4]> {
        let mut state = 1_u64;
        let mut random = |range: f32| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 40) as f32 / (1 << 24) as f32 * range
        };
        let side = self.side as f32;
        (0..self.count)
            .map(|index| [random(side), random(side), random(TAU), (index % art::ICONS) as f32])
            .collect()
    }

    /// The triangles that are drawn, in pixels from the map's centre.
    pub fn wireframe(&self) -> Vec<[Vec2; 3]> {
        let half = self.side as f32 / 2.0;
        if self.technique == Technique::PixelLoop {
            return Mesh::square(half).corners().collect();
        }
        let quad = Mesh::square(ICON_WIDTH / 2.0 + MARGIN);
        let quads = self.markers().into_iter().flat_map(|[x, y, heading, _]| {
            let place = move |corner| Vec2::from_angle(heading).rotate(corner) + Vec2::new(x, y) - half;
            quad.corners().map(move |corners| corners.map(place))
        });
        quads.collect()
    }
}

impl Scene for Map {
    fn grid(&self) -> Grid {
        Grid::one(self.side, self.side)
    }

    /// Shapes thrown at random leave a point bare with a chance of e to the minus their mean depth.
    fn ink(&self) -> f64 {
        let shrink = f64::from(ICON_WIDTH) / f64::from(art::ICON_SIDE);
        let icon = art::area(&art::icons()) / f64::from(art::ICONS) * shrink * shrink;
        let map = f64::from(self.side).powi(2);
        map * (1.0 - (-f64::from(self.count) * icon / map).exp())
    }

    fn drawing(&self, Resources { gpu, rivals }: Resources<'_>) -> Drawing {
        let (grid, markers) = (self.grid(), self.markers());
        if self.technique == Technique::PixelLoop {
            let setting = Setting::new(grid, grid.size.as_vec2() / 2.0, ICON_WIDTH);
            let (shading, quad) = (Shading::blended("pixel_loop"), Mesh::square(1.0));
            return Drawing::Rival(rivals.rival(gpu, shading, &quad, setting, [&rivals.icons; 2], &markers));
        }
        let markers = markers.into_iter().map(|[x, y, heading, icon]| Marker {
            icon: Some(icon as u16),
            rotation: Some(heading.to_degrees()),
            size: Some(ICON_WIDTH),
            ..Marker::new(x.into(), y.into())
        });
        shipped(grid, &markers.collect::<Vec<_>>(), &Icon::grid(&art::icons(), art::ICONS, 1))
    }
}

/// A minimap that fills the target, with one unit to a pixel.
pub(super) fn shipped(grid: Grid, markers: &[Marker], icons: &[Icon]) -> Drawing {
    let size = grid.size.as_dvec2();
    let mut map = Minimap::default();
    map.style.bounds = Some(Bounds::new(0.0, 0.0, size.x, size.y));
    map.set_icons(icons)
        .and(map.set_markers(markers, 0.0))
        .expect("the scenes are within a minimap's limits");
    let mut nudge = 1e-3;
    let fill = move |frame: &mut crate::Frame<'_>| {
        // A map that stood still would keep its last picture.
        nudge = -nudge;
        map.set_view(View::new(size.x / 2.0 + nudge, size.y / 2.0, 1.0));
        frame.minimap(&mut map, &Placement::new(0.0, 0.0, size.x as f32, size.y as f32));
    };
    Drawing::Shipped { now: 0.0, draw_calls: 2, fill: Box::new(fill) }
}
