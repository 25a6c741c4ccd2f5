//! Where a minimap looks, and how the camera follows from that and from the map's bounds.

use super::camera::{Camera, Tilt};
use super::projection::Projection;
use crate::model::constants::MAX_PITCH;
use crate::model::minimap::generated::{MinimapShape, MinimapStyle};
use crate::model::minimap::geometry::{Bounds, length};

/// Fitted bounds leave this much room, so that the outermost markers aren't cut in half.
const FIT_MARGIN: f64 = 1.08;
/// A `geo` map that picks its own zoom shows at least this many metres along its shorter side.
pub const STREET: f64 = 250.0;
/// A map that picks its own zoom may always go this far, however small its `bounds` are.
const CLOSE_ZOOM: f64 = 4.0;
pub const ZOOM_RANGE: [f64; 2] = [1e-9, 1e12];

pub type VisitPlace<'a> = &'a mut dyn FnMut([f64; 2]);

/// What a minimap looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The world's x at the centre.
    pub x: f64,
    /// The world's y at the centre.
    pub y: f64,
    /// At 1 the bounds just fit.
    pub zoom: f64,
    /// How far the map is turned, in degrees clockwise.
    pub rotation: f64,
    /// How far the map is tilted away from the viewer, from 0 to 60 degrees. A base map may tilt it further.
    pub pitch: f64,
}

impl View {
    /// A view with no finite part, which changes nothing when it is set.
    pub(crate) const UNCHANGED: Self =
        Self { x: f64::NAN, y: f64::NAN, zoom: f64::NAN, rotation: f64::NAN, pitch: f64::NAN };

    /// A view that isn't turned or tilted.
    pub const fn new(x: f64, y: f64, zoom: f64) -> Self {
        Self { x, y, zoom, rotation: 0.0, pitch: 0.0 }
    }
}

/// The extent of some markers, which a map with no bounds of its own shows at zoom 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FittedBounds {
    /// The box that holds the markers. If it crosses the 180th meridian, its west is greater than its east.
    pub bounds: Bounds,
    /// The radius of the circle that holds the markers, as a share of the distance to the box's corners.
    pub roundness: f64,
}

/// All that decides a [`View`], so that another map can be made to look the same way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewpoint {
    /// The world's x at the centre. By default, the x of the bounds' centre.
    pub x: Option<f64>,
    /// The same for y.
    pub y: Option<f64>,
    /// At 1 the bounds just fit.
    pub zoom: f64,
    /// The zoom level that a `geo` map was set to. It then decides `zoom`, whatever the map's size and bounds are.
    pub zoom_level: Option<f64>,
    /// In degrees clockwise.
    pub rotation: f64,
    /// In degrees away from the viewer. By default, the style's `pitch`.
    pub pitch: Option<f64>,
    /// What the map last fitted.
    pub fitted: Option<FittedBounds>,
    /// Whether a fit has centred a `geo` map on the 180th meridian, though its bounds don't cross it.
    pub across_meridian: bool,
}

/// The view of a map that lies under a minimap, such as a vector base map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BaseView {
    /// Any place in the world. With a `pitch`, it must be the place that the camera looks at.
    pub place: [f64; 2],
    /// Where that place is, in logical pixels from the top left corner of the minimap's box.
    pub point: [f64; 2],
    /// Logical pixels to a unit of the world's x, at that place.
    pub scale: f64,
    /// In degrees clockwise.
    pub rotation: f64,
    /// How far the camera leans from looking straight down, in degrees.
    pub pitch: f64,
    /// How far the camera is turned about its line of sight, in degrees clockwise.
    pub roll: f64,
    /// From the camera to the place, in logical pixels. By default, 1.5 times the height of the minimap's box.
    pub distance: Option<f64>,
}

impl BaseView {
    /// A view from straight above that isn't turned.
    pub const fn new(place: [f64; 2], point: [f64; 2], scale: f64) -> Self {
        Self { place, point, scale, rotation: 0.0, pitch: 0.0, roll: 0.0, distance: None }
    }
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            x: None,
            y: None,
            zoom: 1.0,
            zoom_level: None,
            rotation: 0.0,
            pitch: None,
            fitted: None,
            across_meridian: false,
        }
    }
}

impl MinimapStyle {
    pub(crate) fn projection(&self) -> Projection {
        Projection { geo: self.geo, y_up: self.y_up, meridian: 0.0 }
    }

    /// The pitch of the home view.
    pub(crate) fn home_pitch(&self) -> f64 {
        if self.pitch > 0.0 { self.pitch.min(MAX_PITCH) } else { 0.0 }
    }

    /// The most pixels to a unit of the plane that the map picks for itself, at this y of the plane.
    pub(crate) fn closest_scale(&self, size: [f64; 2], down: f64) -> f64 {
        if !self.geo {
            return f64::INFINITY;
        }
        let projection = self.projection();
        let street = size[0].min(size[1]) / (STREET * projection.stretch(down));
        self.bounds.map_or(street, |bounds| {
            street.max(CLOSE_ZOOM * scale_to_hold(projection.box_to_plane(bounds), size))
        })
    }
}

impl FittedBounds {
    /// Fits the finite places that `each` visits. Returns nothing if there are none.
    pub(crate) fn around(each: &dyn Fn(VisitPlace), style: &MinimapStyle) -> Option<Self> {
        let mut bounds = Bounds::EMPTY;
        // The west and the east edge of a box that would cross the 180th meridian instead.
        let (mut west, mut east) = (f64::MAX, f64::MIN);
        each(&mut |[x, y]| {
            if !(x.is_finite() && y.is_finite()) {
                return;
            }
            if !bounds.contains([x, y]) {
                bounds = bounds.union(Bounds::new(x, y, x, y));
            }
            west = if (x >= 0.0) & (x < west) { x } else { west };
            east = if (x < 0.0) & (x > east) { x } else { east };
        });
        if bounds.min[0] > bounds.max[0] {
            return None;
        }
        let mut projection = style.projection();
        let is_wrapped = bounds.min[0] >= -180.0 && bounds.max[0] <= 180.0;
        if style.geo && is_wrapped && (180.0..=360.0).contains(&(west - east - 1e-9)) {
            (bounds.min[0], bounds.max[0], projection.meridian) = (west, east, 180.0);
        }
        let flat = projection.box_to_plane(bounds);
        if flat.min[0] == flat.max[0] && bounds.min[1] == bounds.max[1] {
            let half = if style.geo { 0.01 } else { (length(bounds.min) * 1e-9).max(1.0) };
            return Some(Self { bounds: Bounds::around(bounds.min, [half; 2]), roundness: 1.0 });
        }
        let mut roundness = 1.0;
        if style.shape == MinimapShape::Circle {
            let (camera, mut radius) = (Camera::new(flat.centre(), 1.0, 0.0), 0.0);
            each(&mut |place| {
                let distance = length(camera.project(projection.to_plane(place)));
                radius = if distance > radius && distance.is_finite() { distance } else { radius };
            });
            roundness = 2.0 * radius / length(flat.size());
        }
        Some(Self { bounds, roundness })
    }

    pub(crate) fn cross_meridian(&self) -> bool {
        self.bounds.min[0] > self.bounds.max[0]
    }

    /// Returns the scale at which a map of this `size` shows these bounds at zoom 1.
    pub(crate) fn scale(&self, style: &MinimapStyle, size: [f64; 2]) -> f64 {
        let down = style.projection().box_to_plane(self.bounds).centre()[1];
        self.tight_scale(style, size).min(style.closest_scale(size, down))
    }

    /// Returns the scale at which the bounds just fit, however small they are.
    pub(crate) fn tight_scale(&self, style: &MinimapStyle, size: [f64; 2]) -> f64 {
        let flat = style.projection().box_to_plane(self.bounds);
        let diameter = length(flat.size()) * self.roundness;
        let (scale, height) = match style.shape {
            MinimapShape::Rect => (scale_to_hold(flat, size), flat.size()[1]),
            MinimapShape::Circle => (size[0].min(size[1]) / diameter, diameter),
        };
        // A tilt enlarges the near edge, which must still fit.
        let growth = Tilt::new(style.home_pitch(), size).slope() * scale * height / 2.0;
        scale / (FIT_MARGIN + if growth > 0.0 { growth } else { 0.0 })
    }
}

impl Viewpoint {
    /// A part that isn't finite stays as it was.
    pub(crate) fn with(self, View { x, y, zoom, rotation, pitch }: View) -> Self {
        let given = |part: f64| part.is_finite().then_some(part);
        Self {
            x: given(x).or(self.x),
            y: given(y).or(self.y),
            zoom: given(zoom).map_or(self.zoom, |zoom| zoom.clamp(ZOOM_RANGE[0], ZOOM_RANGE[1])),
            zoom_level: self.zoom_level.filter(|_| !zoom.is_finite()),
            rotation: given(rotation).unwrap_or(self.rotation),
            pitch: given(pitch).map(|pitch| pitch.clamp(0.0, MAX_PITCH)).or(self.pitch),
            ..self
        }
    }

    pub(crate) fn view(&self, style: &MinimapStyle) -> View {
        let [x, down] = self.plane_bounds(style).centre();
        let y = self.y.unwrap_or_else(|| style.projection().world_y(down));
        View { x: self.x.unwrap_or(x), y, zoom: self.zoom, rotation: self.rotation, pitch: self.pitch(style) }
    }

    pub(crate) fn pitch(&self, style: &MinimapStyle) -> f64 {
        self.pitch.unwrap_or_else(|| style.home_pitch())
    }

    pub(crate) fn camera(&self, style: &MinimapStyle, size: [f64; 2]) -> Camera {
        let View { x, y, zoom, rotation, pitch } = self.view(style);
        Camera::new([x, style.projection().plane_y(y)], self.scale_at_zoom_one(style, size) * zoom, rotation)
            .tilted(Tilt::new(pitch, size))
    }

    /// The map's bounds, on the plane.
    pub(crate) fn plane_bounds(&self, style: &MinimapStyle) -> Bounds {
        let fallback = match &style.background {
            _ if style.geo => Bounds::new(-180.0, -90.0, 180.0, 90.0),
            Some(image) => Bounds::new(0.0, 0.0, image.width().into(), image.height().into()),
            None => Bounds::new(0.0, 0.0, 1.0, 1.0),
        };
        style
            .projection()
            .box_to_plane(style.bounds.or(self.fitted.map(|fitted| fitted.bounds)).unwrap_or(fallback))
    }

    pub(crate) fn scale_at_zoom_one(&self, style: &MinimapStyle, size: [f64; 2]) -> f64 {
        let scale = match (style.bounds, self.fitted) {
            (None, Some(fitted)) => fitted.scale(style, size),
            _ => scale_to_hold(self.plane_bounds(style), size),
        };
        if scale.is_normal() { scale } else { 1.0 }
    }
}

fn scale_to_hold(flat: Bounds, size: [f64; 2]) -> f64 {
    (size[0] / flat.size()[0]).min(size[1] / flat.size()[1])
}
