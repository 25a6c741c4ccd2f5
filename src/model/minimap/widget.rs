use super::camera::Viewing;
use super::clusters::badges::Badge;
use super::error::MinimapError;
use super::flight::Flight;
use super::fog::Fog;
use super::fog::restart::Restart;
use super::generated::{LayerStyle, MinimapStyle};
use super::geometry::{Bounds, wrapped};
use super::icons::Icon;
use super::markers::column::Column;
use super::markers::columns::MarkerColumns;
use super::markers::layer::Markers;
use super::markers::marker::{Marker, Picked};
use super::markers::numbering::Bookmark;
use super::moves::Moves;
use super::outline::{Outline, SPOKES, spokes};
use super::pings::{Ping, Pings};
use super::shapes::store::Shapes;
use super::texts::Texts;
use super::tiles::Tiles;
use super::viewpoint::{BaseView, Following, Home, Viewpoint};
use crate::model::color::Color;
use crate::model::constants::{MAX_GLIDE, MAX_ICONS, MAX_MARKERS};
use crate::model::image::Image;
use std::sync::Arc;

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
    pub(crate) markers: Markers,
    pub(crate) shapes: Shapes,
    pub(super) home: Home,
    pub(super) pings: Pings,
    pub(super) viewpoint: Viewpoint,
    pub(super) following: Option<Following>,
    pub(super) flight: Option<Flight>,
    pub(super) base_view: Option<BaseView>,
    pub(super) moves: Moves,
    pub(super) fog: Fog,
    pub(super) fog_restart: Option<Box<Restart>>,
    pub(super) tiles: Tiles,
    /// There are none until a text is given.
    pub(super) texts: Option<Box<Texts>>,
    pub(super) focus: Option<Bookmark>,
    pub(super) badges: Column<Badge>,
    /// Of those that belong to clusters, which come first.
    pub(super) badge_layers: Vec<u8>,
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
            shapes: Shapes::default(),
            home: Home::default(),
            pings: Pings::default(),
            moves: Moves::default(),
            fog: Fog::default(),
            fog_restart: None,
            tiles: Tiles::default(),
            texts: None,
            viewpoint: Viewpoint::default(),
            following: None,
            flight: None,
            base_view: None,
            focus: None,
            badges: Column::default(),
            badge_layers: Vec::new(),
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
        self.advance_view(now);
        let style = &self.style;
        if style.mask != self.measured_mask {
            self.spokes = style.mask.as_ref().map_or([0.0; SPOKES], spokes);
            self.measured_mask = style.mask.clone();
        }
        let glide = if style.glide > 0.0 && !style.reduced_motion { style.glide.min(MAX_GLIDE) } else { 0.0 };
        self.markers.store.glide.configure(glide, style.projection(), self.now);
        self.shapes.set_projection(style.projection());
        self.keep_markers_in_view();
        let zoom = self.viewpoint().zoom;
        for (layer, style) in self.markers.layer_styles.iter() {
            self.markers.layer_opacity[usize::from(layer)] = style.opacity_at(zoom);
        }
        self.update_fog();
        self.note_moves();
    }

    /// Whether a later frame would differ from this one.
    pub fn is_moving(&self, now: f64) -> bool {
        !self.is_settled(now) || self.has_trails(now)
    }

    /// Whether it is at rest, but for trails that have yet to fade.
    pub fn is_settled(&self, now: f64) -> bool {
        !(self.flight.is_some_and(|flight| !flight.is_over(now))
            || self.markers.store.glide.is_moving(now)
            || self.pings.is_moving(now)
            || self.texts.as_ref().is_some_and(|texts| texts.is_moving))
    }

    /// Sends ripples out from a place in the world.
    pub fn ping(&mut self, x: f64, y: f64, color: Option<Color>, now: f64) {
        self.pings.add(Ping { place: [x, y], color, start: now });
    }

    /// The last step of an update for drawing: it chooses what is in view. Drawing itself changes nothing.
    pub(crate) fn cull(&mut self) {
        self.home.drawn();
        if let Some(restart) = &mut self.fog_restart {
            restart.was_drawn = true;
        }
        self.shapes.group();
        self.update_clusters();
        self.with_markers(Markers::cull);
        self.place_badges();
        self.choose_tiles();
        self.place_texts();
    }

    pub(crate) fn viewing(&self) -> Viewing<'_> {
        let outline = outline(&self.style, self.size, &self.spokes);
        let (camera, projection) = self.sight();
        Viewing { camera, projection, outline, now: self.now, fog: self.fog.shown(&self.style) }
    }

    pub(crate) fn flat_bounds(&self) -> Bounds {
        self.viewpoint.flat_bounds(&self.style)
    }

    /// For searches, which may build the markers' index.
    pub(super) fn with_markers<T>(&mut self, search: impl FnOnce(&mut Markers, &Viewing<'_>) -> T) -> T {
        let outline = outline(&self.style, self.size, &self.spokes);
        let (camera, projection) = self.sight();
        let viewing =
            Viewing { camera, projection, outline, now: self.now, fog: self.fog.shown(&self.style) };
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
        self.hold_followed_view();
        let store = &mut self.markers.store;
        if replace { store.set(columns, now) } else { store.push(columns, now) }?;
        self.update(now);
        Ok(())
    }

    /// Tells the map its device's `max_texture_dimension_2d`. A device that allows only 2,048 can draw 4,194,304
    /// markers, and a write that would pass that number then fails.
    pub fn set_max_texture_side(&mut self, side: u32) {
        self.markers.store.set_texture_side(side);
    }

    /// Removes the markers with these ids. The rest keep their order.
    pub fn remove_markers(&mut self, ids: &[u64]) {
        self.hold_followed_view();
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

    /// The marker with this id, with the place and the heading that it is drawn at, in mid-glide too.
    pub fn position_of(&self, id: u64) -> Option<Marker> {
        let (store, projection) = (&self.markers.store, self.style.projection());
        let slot = store.ids.find(id)?;
        let mut marker = store.marker(slot);
        if store.glide.offset(slot, self.now) != [0.0; 3] {
            let ([x, down], heading) = store.drawn_at(slot, projection, self.now);
            let turns = if projection.geo && marker.x.abs() <= 180.0 { (x / 360.0).round() } else { 0.0 };
            (marker.x, marker.y) = (x - turns * 360.0, projection.world_y(down));
            marker.rotation = marker.rotation.map(|_| wrapped(heading) as f32);
        }
        (marker.x + marker.y).is_finite().then_some(marker)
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

    /// No marker's `size` comes to more logical pixels than this, near the present view. An icon that is made from a
    /// vector image needs no more detail.
    pub fn largest_marker_size(&self) -> f64 {
        let (camera, projection) = self.sight();
        let in_world = camera.scale * projection.stretch(camera.centre[1]);
        let factor = if self.markers.layer_styles.has_world_sizes() { in_world.max(1.0) } else { 1.0 };
        f64::from(self.markers.store.largest) * factor
    }

    /// How a layer looks and acts.
    pub fn layer_style(&self, layer: u8) -> LayerStyle {
        self.markers.layer_styles.get(layer).clone()
    }

    /// Replaces a layer's style.
    pub fn set_layer_style(&mut self, layer: u8, style: LayerStyle) {
        if style.opacity > 0.0 && self.markers.layer_styles.get(layer).opacity <= 0.0 {
            self.home.look_again();
        }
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
        self.update_clusters();
        let point = self.centred([x, y]);
        let slot = self.with_markers(|markers, viewing| markers.pick(viewing, point, tolerance))?;
        Some(Picked { index: self.markers.store.index_of(slot), marker: self.markers.store.marker(slot) })
    }
}

fn outline<'a>(style: &'a MinimapStyle, size: [f64; 2], spokes: &'a [f32; SPOKES]) -> Outline<'a> {
    let half = size.map(|side| side / 2.0);
    let fade = f64::from(style.fade).max(0.0).min(half[0].min(half[1]));
    Outline { half, shape: style.shape, fade, mask: style.mask.as_ref(), spokes }
}
