//! Decides where a `geo` map is cut open. The plane shows each longitude once, within 180° of a central meridian. The
//! central meridian is Greenwich, unless the bounds, a fit or a close view lie across the 180th.

use super::camera::Camera;
use super::projection::Projection;
use super::viewpoint::Viewpoint;
use crate::model::minimap::generated::MinimapStyle;

impl Viewpoint {
    fn bounds_cross_meridian(&self, style: &MinimapStyle) -> bool {
        let bounds = style.bounds.or(self.fitted.map(|fitted| fitted.bounds));
        style.geo && bounds.is_some_and(|bounds| bounds.min[0] > bounds.max[0])
    }

    /// The projection that the bounds or the last fit call for. The viewpoint's own x is measured in this projection.
    pub(crate) fn projection(&self, style: &MinimapStyle) -> Projection {
        let meridian = match self.bounds_cross_meridian(style) {
            true => self.plane_bounds(style).centre()[0],
            false => 180.0 * f64::from(style.geo && self.across_meridian),
        };
        Projection { meridian, ..style.projection() }
    }

    /// The projection to draw with. It moves the cut out of a close view, without moving anything that is in that view.
    pub(crate) fn seen_projection(
        &self,
        style: &MinimapStyle,
        size: [f64; 2],
        camera: &Camera,
        is_overlay: bool,
    ) -> Projection {
        if !style.geo {
            return style.projection();
        }
        let mut projection = if is_overlay { style.projection() } else { self.projection(style) };
        let shown = style.ground_shown(size, camera);
        let (centre, half) = (camera.centre[0], shown.max[0].max(-shown.min[0]) / camera.scale);
        let is_close = half <= 90.0;
        // The cut can't move under a background, which doesn't repeat. Nor can it for bounds that go past 180, since
        // the page then wraps longitudes itself.
        let has_fixed_image = style.background.is_some() && !self.bounds_cross_meridian(style);
        let bounds = self.plane_bounds(style);
        let may_move =
            projection.meridian != 0.0 || !has_fixed_image && bounds.max[0].max(-bounds.min[0]) <= 180.01;
        if has_fixed_image && !is_close && !is_overlay {
            projection.meridian = 0.0;
        } else if (centre - projection.meridian).abs() + half > 180.0 && (is_overlay || is_close && may_move)
        {
            // The meridian moves in large steps, because each step sends the markers to the GPU again.
            let step = if half <= 135.0 {
                90.0
            } else if half <= 175.0 {
                10.0
            } else {
                360.0
            };
            projection.meridian = (centre / step + 0.5).floor() * step;
        }
        projection
    }
}
