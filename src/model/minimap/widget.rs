use super::camera::{Camera, Viewing};
use super::error::MinimapError;
use super::generated::{LayerStyle, MinimapStyle};
use super::geometry::{Bounds, wrapped};
use super::icons::Icon;
use super::markers::columns::MarkerColumns;
use super::markers::layer::Markers;
use super::markers::marker::{Marker, Picked};
use super::outline::{Outline, SPOKES, spokes};
use super::pings::{Ping, Pings};
use super::viewpoint::{FittedBounds, View, Viewpoint, ZOOM_RANGE};
use crate::model::color::Color;
use crate::model::constants::{MAX_GLIDE, MAX_ICONS, MAX_MARKERS};
use crate::model::image::Image;
use std::sync::Arc;

/// A gesture zooms out no further than this.
const LEAST_GESTURE_ZOOM: f64 = 0.5;

#[derive(Clone, Copy)]
struct Following {
    id: u64,
    rotate: bool,
}

/// A map of markers. Times are milliseconds, on the clock that the renderer is given.
///
/// ```
/// use hudlet::{Marker, Minimap};
///
/// let mut map = Minimap::default();
/// let mut truck = Marker::new(120.0, 480.0);
/// truck.id = Some(7);
/// map.push_markers(&[truck, Marker::new(900.0, 100.0)], 0.0)?;
///
/// let [x, y] = map.project(120.0, 480.0);
/// assert_eq!(map.pick(x, y).unwrap().marker.id, Some(7));
/// # Ok::<(), hudlet::MinimapError>(())
/// ```
pub struct Minimap {
    /// How it lays out the world and how it looks. Changes show in the next frame.
    pub style: MinimapStyle,
    pub(super) markers: Markers,
    pub(super) pings: Pings,
    viewpoint: Viewpoint,
    following: Option<Following>,
    pub(super) size: [f64; 2],
    /// The time of the last update, which queries answer for.
    pub(super) now: f64,
    /// Lets a renderer recognise this map, and see that it is gone.
    pub(crate) identity: Arc<()>,
    spokes: [f32; SPOKES],
    /// The mask that `spokes` are of.
    measured_mask: Option<Image>,
}

impl Default for Minimap {
    fn default() -> Self {
        Self {
            style: MinimapStyle::default(),
            markers: Markers::default(),
            pings: Pings::default(),
            viewpoint: Viewpoint::default(),
            following: None,
            size: [256.0; 2],
            now: 0.0,
            identity: Arc::new(()),
            spokes: [0.0; SPOKES],
            measured_mask: None,
        }
    }
}

impl std::fmt::Debug for Minimap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Minimap({} markers)", self.marker_count())
    }
}

impl Minimap {
    /// The most markers that a map holds.
    pub const MAX_MARKERS: usize = MAX_MARKERS;
    /// The most icons that a map holds.
    pub const MAX_ICONS: usize = MAX_ICONS;

    /// Gives queries the size of the map's box, in logical pixels. Drawing the map does so too.
    pub fn resize(&mut self, width: f32, height: f32) {
        if width > 0.0 && height > 0.0 {
            self.size = [width.into(), height.into()];
        }
    }

    /// Makes queries answer for `now` and for the present `style`. Writing markers or drawing the map does so too.
    pub fn update(&mut self, now: f64) {
        self.now = now;
        let style = &self.style;
        if style.mask != self.measured_mask {
            self.spokes = style.mask.as_ref().map_or([0.0; SPOKES], spokes);
            self.measured_mask = style.mask.clone();
        }
        let glide = if style.glide > 0.0 && !style.reduced_motion { style.glide.min(MAX_GLIDE) } else { 0.0 };
        self.markers.store.glide.configure(glide, style.projection());
        self.fit_first_markers();
        for (layer, style) in self.markers.layer_styles.iter() {
            self.markers.layer_opacity[usize::from(layer)] = style.opacity_at(self.viewpoint.zoom);
        }
    }

    /// Whether a later frame would differ from this one.
    pub fn is_moving(&self, now: f64) -> bool {
        self.markers.store.glide.is_moving(now) || self.pings.is_moving(now)
    }

    /// Sends ripples out from a place in the world.
    pub fn ping(&mut self, x: f64, y: f64, color: Option<Color>, now: f64) {
        self.pings.add(Ping { place: [x, y], color, start: now });
    }

    /// The last step of an update for drawing: it chooses what is in view. Drawing itself changes nothing.
    pub(crate) fn cull(&mut self) {
        self.with_markers(Markers::cull);
    }

    pub(crate) fn viewing(&self) -> Viewing<'_> {
        let outline = outline(&self.style, self.size, &self.spokes);
        Viewing { camera: self.camera(), projection: self.style.projection(), outline, now: self.now }
    }

    pub(crate) fn flat_bounds(&self) -> Bounds {
        self.viewpoint.flat_bounds(&self.style)
    }

    /// For searches, which may build the markers' index.
    fn with_markers<T>(&mut self, search: impl FnOnce(&mut Markers, &Viewing<'_>) -> T) -> T {
        let outline = outline(&self.style, self.size, &self.spokes);
        let viewing =
            Viewing { camera: self.camera(), projection: self.style.projection(), outline, now: self.now };
        search(&mut self.markers, &viewing)
    }
}

/// The markers.
impl Minimap {
    /// Appends markers. One whose id is known takes that marker's place.
    pub fn push_markers(&mut self, markers: &[Marker], now: f64) -> Result<(), MinimapError> {
        self.push_columns(&MarkerColumns::of(markers), now)
    }

    /// Replaces all the markers. They match the old ones by id, else by index, so gliding and following go on.
    pub fn set_markers(&mut self, markers: &[Marker], now: f64) -> Result<(), MinimapError> {
        self.set_columns(&MarkerColumns::of(markers), now)
    }

    /// Appends markers by column. One whose id is known is updated, and keeps the fields that are absent.
    pub fn push_columns(&mut self, columns: &MarkerColumns<'_>, now: f64) -> Result<(), MinimapError> {
        self.write(columns, false, now)
    }

    /// As [`set_markers`](Self::set_markers), by column. It is the fastest way to feed a map.
    pub fn set_columns(&mut self, columns: &MarkerColumns<'_>, now: f64) -> Result<(), MinimapError> {
        self.write(columns, true, now)
    }

    fn write(&mut self, columns: &MarkerColumns<'_>, replace: bool, now: f64) -> Result<(), MinimapError> {
        columns.check()?;
        self.update(now);
        self.viewpoint = self.viewpoint();
        let store = &mut self.markers.store;
        if replace { store.set(columns, now) } else { store.push(columns, now) }?;
        self.fit_first_markers();
        Ok(())
    }

    /// Removes the markers with these ids. The rest keep their order.
    pub fn remove_markers(&mut self, ids: &[u64]) {
        self.viewpoint = self.viewpoint();
        self.markers.store.remove(ids);
    }

    /// Removes all the markers.
    pub fn clear_markers(&mut self) {
        _ = self.set_columns(&MarkerColumns::new(0), self.now);
    }

    /// How many markers there are.
    pub fn marker_count(&self) -> usize {
        self.markers.store.count()
    }

    /// The marker with this id.
    pub fn marker(&self, id: u64) -> Option<Marker> {
        self.markers.store.ids.find(id).map(|slot| self.markers.store.marker(slot))
    }

    /// The present place, in the order of the markers, of the one with this id.
    pub fn index_of(&self, id: u64) -> Option<usize> {
        self.markers.store.ids.find(id).map(|slot| self.markers.store.index_of(slot))
    }

    /// All the markers, in order. It first closes the gaps that removed ones have left.
    pub fn columns(&mut self) -> MarkerColumns<'_> {
        self.markers.store.columns()
    }

    /// Replaces the icons, which markers name by index.
    pub fn set_icons(&mut self, icons: &[Icon]) -> Result<(), MinimapError> {
        self.markers.icons.pack(icons)
    }

    /// Makes the icon number `Icon::FIRST_ALIAS + n` stand for `icons[n]`, until the icons are replaced.
    /// Markers can so be given icons that haven't loaded yet.
    pub fn set_icon_aliases(&mut self, icons: &[u16]) {
        self.markers.icons.set_aliases(icons);
    }

    /// How a layer looks and acts.
    pub fn layer_style(&self, layer: u8) -> LayerStyle {
        self.markers.layer_styles.get(layer).clone()
    }

    /// Replaces a layer's style.
    pub fn set_layer_style(&mut self, layer: u8, style: LayerStyle) {
        self.markers.layer_styles.set(layer, style);
    }

    /// Fades a layer. At 0 it is neither drawn nor picked.
    pub fn set_layer_opacity(&mut self, layer: u8, opacity: f32) {
        self.set_layer_style(layer, LayerStyle { opacity, ..self.layer_style(layer) });
    }

    /// The top marker that is seen at a point of the map's box, in logical pixels from its top left corner.
    /// An icon's clear pixels count only where no marker shows through.
    pub fn pick(&mut self, x: f64, y: f64) -> Option<Picked> {
        self.pick_near(x, y, 0.0)
    }

    /// As [`pick`](Self::pick), for a finger: the point may miss by `tolerance` pixels.
    pub fn pick_near(&mut self, x: f64, y: f64, tolerance: f64) -> Option<Picked> {
        self.update(self.now);
        let point = self.centred([x, y]);
        let slot = self.with_markers(|markers, viewing| markers.pick(viewing, point, tolerance))?;
        Some(Picked { index: self.markers.store.index_of(slot), marker: self.markers.store.marker(slot) })
    }
}

/// The view. Points are logical pixels from the top left corner of the map's box.
impl Minimap {
    /// What the map looks at now.
    pub fn view(&self) -> View {
        self.viewpoint().view(&self.style)
    }

    /// Looks there at once, and stops following. A part that isn't finite stays as it was.
    pub fn set_view(&mut self, view: View) {
        self.viewpoint = self.viewpoint();
        let viewpoint = &mut self.viewpoint;
        for (held, given) in [(&mut viewpoint.x, view.x), (&mut viewpoint.y, view.y)] {
            if given.is_finite() {
                (*held, self.following) = (Some(given), None);
            }
        }
        if view.zoom.is_finite() {
            viewpoint.zoom = view.zoom.clamp(ZOOM_RANGE[0], ZOOM_RANGE[1]);
        }
        if view.rotation.is_finite() {
            viewpoint.rotation = view.rotation;
        }
    }

    /// Goes back to the bounds, and stops following.
    pub fn reset_view(&mut self) {
        self.set_viewpoint(Viewpoint { fitted: self.viewpoint.fitted, ..Viewpoint::default() });
    }

    /// Where it looks, with a followed marker's present place and heading written in.
    pub fn viewpoint(&self) -> Viewpoint {
        let (mut viewpoint, store) = (self.viewpoint, &self.markers.store);
        let Some(Following { id, rotate }) = self.following else { return viewpoint };
        let Some(slot) = store.find_by_id_or_index(id) else { return viewpoint };
        let projection = self.style.projection();
        let ([x, down], heading) = store.drawn_at(slot, projection, self.now);
        if (x + down).is_finite() {
            let is_resting = store.glide.offset(slot, self.now)[1] == 0.0;
            viewpoint.x = Some(x);
            viewpoint.y = Some(if is_resting { store.y.get(slot) } else { projection.world_y(down) });
        }
        if rotate && heading.is_finite() {
            viewpoint.rotation = wrapped(360.0 - heading);
        }
        viewpoint
    }

    /// Restores what [`viewpoint`](Self::viewpoint) gave, and stops following.
    pub fn set_viewpoint(&mut self, viewpoint: Viewpoint) {
        let Viewpoint { x, y, zoom, rotation, fitted } = viewpoint;
        (self.viewpoint, self.following) = (Viewpoint { fitted, ..Viewpoint::default() }, None);
        self.set_view(View { x: x.unwrap_or(f64::NAN), y: y.unwrap_or(f64::NAN), zoom, rotation });
    }

    /// Keeps a marker at the centre and, with `rotate`, its heading at the top. `None` lets go.
    /// Where no marker has an id, `id` is an index.
    pub fn follow(&mut self, id: Option<u64>, rotate: bool) {
        self.viewpoint = self.viewpoint();
        self.following = id.map(|id| Following { id, rotate });
    }

    /// Brings every marker into view: by fitting the bounds again or, where they are given, by moving the view.
    pub fn fit(&mut self) {
        let Some(fitted) = FittedBounds::around(self.markers.store.places(), &self.style) else { return };
        let rotation = self.viewpoint().rotation;
        self.set_viewpoint(Viewpoint { fitted: Some(fitted), rotation, ..Viewpoint::default() });
        if self.style.bounds.is_some() {
            let projection = self.style.projection();
            let [x, down] = projection.flatten(fitted.bounds).centre();
            let zoom = fitted.scale(&self.style, self.size)
                / self.viewpoint.scale_at_zoom_one(&self.style, self.size);
            self.set_view(View { x, y: projection.world_y(down), zoom, rotation });
        }
    }

    /// Drags the map by so many pixels, and stops following.
    pub fn pan(&mut self, across: f64, down: f64) {
        self.apply_gesture([0.0; 2], [across, down], 1.0, 0.0);
    }

    /// Enlarges the map by `factor` about a point, as a mouse wheel does.
    pub fn zoom_at(&mut self, x: f64, y: f64, factor: f64) {
        if factor != 1.0 {
            self.apply_gesture([x, y], [x, y], factor, 0.0);
        }
    }

    /// One step of a drag or a pinch: what is at `from` goes to `to`, while the map grows by `factor` and turns by
    /// `degrees`. It zooms out no further than 0.5. A followed marker stays at the centre unless the step is a plain drag.
    pub fn apply_gesture(&mut self, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64) {
        let (view, before) = (self.view(), self.camera());
        let zoom = (view.zoom * factor).clamp(view.zoom.min(LEAST_GESTURE_ZOOM), ZOOM_RANGE[1]);
        let rotation = if degrees == 0.0 { view.rotation } else { wrapped(view.rotation + degrees) };
        let [x, down] = if self.following.is_some() && (factor != 1.0 || degrees != 0.0) {
            [f64::NAN; 2]
        } else {
            let about_held =
                Camera::new(before.place(self.centred(from)), before.scale * zoom / view.zoom, rotation);
            about_held.place(self.centred(to).map(|along| -along))
        };
        self.set_view(View { x, y: self.style.projection().world_y(down), zoom, rotation });
    }

    /// From the world to logical pixels from the top left corner of the map's box.
    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        let [x, y] = self.camera().point([x, self.style.projection().down(y)]);
        [x + self.size[0] / 2.0, y + self.size[1] / 2.0]
    }

    /// The reverse of [`project`](Self::project).
    pub fn unproject(&self, x: f64, y: f64) -> [f64; 2] {
        let [x, down] = self.camera().place(self.centred([x, y]));
        [x, self.style.projection().world_y(down)]
    }

    fn camera(&self) -> Camera {
        self.viewpoint().camera(&self.style, self.size)
    }

    pub(super) fn centred(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x - self.size[0] / 2.0, y - self.size[1] / 2.0]
    }

    fn fit_first_markers(&mut self) {
        if self.viewpoint.fitted.is_none() && self.style.bounds.is_none() {
            self.viewpoint.fitted = FittedBounds::around(self.markers.store.places(), &self.style);
        }
    }
}

fn outline<'a>(style: &'a MinimapStyle, size: [f64; 2], spokes: &'a [f32; SPOKES]) -> Outline<'a> {
    let half = size.map(|side| side / 2.0);
    let fade = f64::from(style.fade).max(0.0).min(half[0].min(half[1]));
    Outline { half, shape: style.shape, fade, mask: style.mask.as_ref(), spokes }
}
