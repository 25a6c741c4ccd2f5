//! The public type. It holds a map's parts, and passes each call to the part that does the work.

use super::error::MinimapError;
use super::generated::{LayerStyle, MinimapStyle};
use super::geometry::Bounds;
use super::layer::{Activity, LayerCache, LayerContext};
use super::layers::Layers;
use super::layers::clusters::pick::PickedCluster;
use super::layers::markers::Markers;
use super::layers::markers::columns::MarkerColumns;
use super::layers::markers::focus::Focused;
use super::layers::markers::icons::Icon;
use super::layers::markers::marker::{Marker, Picked, PickedMarkers};
use super::layers::markers::spot::MarkerSpot;
use super::layers::pings::Ping;
use super::layers::shapes::shape::{PickedShape, Shape};
use super::layers::tiles::Tile;
use super::pass::{Draw, Framing, Painter, Pass};
use super::view::fit::{Content, FitOptions, fitted_viewpoint, snapped_to_level};
use super::view::home::Home;
use super::view::viewpoint::{BaseView, View, Viewpoint};
use super::view::{Mask, Navigator, Outline, Viewport};
use crate::model::color::Color;
use crate::model::constants::{
    AUTO_GLIDE, MAX_ICONS, MAX_MARKERS, MAX_SHAPE_IMAGES, MAX_SHAPES, MAX_TEXTS, MAX_VERTICES,
};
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
#[derive(Default)]
pub struct Minimap {
    /// How the map lays out the world and how it looks. Changes show in the next frame.
    pub style: MinimapStyle,
    pub(super) navigator: Navigator,
    home: Home,
    /// The markers are outside `layers`, because most layers read them.
    pub(super) markers: Markers,
    pub(super) layers: Layers,
    /// The style's mask as of the last update.
    mask: Option<Arc<Mask>>,
    /// Lets a renderer recognise this map, and see that it is gone.
    pub(crate) identity: Arc<()>,
}

impl std::fmt::Debug for Minimap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Minimap({} markers)", self.marker_count())
    }
}

/// Time, size and drawing.
impl Minimap {
    /// Gives queries the size of the map's box, in logical pixels. Drawing the map does so too.
    pub fn resize(&mut self, width: f32, height: f32) {
        if width > 0.0 && height > 0.0 {
            self.navigator.size = [width.into(), height.into()];
        }
    }

    /// Makes queries answer for `now` and for the present `style`. Writing markers or drawing the map does so too.
    pub fn update(&mut self, now: f64) {
        let Self { style, navigator, markers, layers, .. } = self;
        navigator.advance(style, now);
        if style.mask.as_ref() != self.mask.as_ref().map(|mask| &mask.image) {
            self.mask = style.mask.as_ref().map(|image| Arc::new(Mask::new(image)));
        }
        markers.store.glide.configure(style, &markers.layer_styles, &markers.store.layer, now);
        markers.value_colors.update(&markers.store, &markers.layer_styles);
        layers.shapes.set_projection(style.projection());
        self.home.keep_markers_in_view(style, navigator, &Content { markers, shapes: &layers.shapes });
        navigator.track(style, &markers.store);
        markers.layer_styles.set_zoom(navigator.viewpoint(style).zoom, navigator.zoom_level(style));

        let mut context = LayerContext { style, navigator, markers };
        layers.iter_mut().for_each(|layer| layer.update(&mut context));
        markers.moves.finish(&mut markers.store);
    }

    /// Whether a later frame would differ from this one.
    pub fn is_moving(&self, now: f64) -> bool {
        !self.is_settled(now) || self.layers.iter().any(|layer| layer.activity(now) == Activity::Fading)
    }

    /// Whether the map is at rest, apart from trails that have yet to fade.
    pub(crate) fn is_settled(&self, now: f64) -> bool {
        self.navigator.flight.is_none_or(|flight| flight.is_over(now))
            && !self.markers.store.glide.is_moving(now)
            && self.layers.iter().all(|layer| layer.activity(now) != Activity::Moving)
    }

    /// Works out what is in view. Call it after `update` and before `draw`.
    pub(crate) fn lay_out(&mut self) {
        self.home.mark_drawn();
        let viewport = self.update_clusters();
        let (layers, mut context) = self.parts();
        layers.iter_mut().for_each(|layer| layer.lay_out(&mut context, &viewport));
    }

    /// Gives the painter what the layers need, and returns what to draw. The renderer keeps `caches` for this map.
    pub(crate) fn draw(
        &self,
        painter: &mut dyn Painter,
        framing: Framing,
        caches: &mut Vec<LayerCache>,
    ) -> Vec<Draw> {
        let viewport = self.viewport();
        let mut pass = Pass::new(painter, &self.style, &self.markers, &viewport, framing);
        caches.resize_with(self.layers.iter().count(), LayerCache::default);
        self.layers.iter().zip(caches).for_each(|(layer, cache)| layer.draw(&mut pass, cache));
        pass.finish()
    }

    pub(crate) fn is_tilted(&self) -> bool {
        self.navigator.camera(&self.style).is_tilted()
    }

    pub(crate) fn viewport(&self) -> Viewport {
        let (style, navigator, camera) = (&self.style, &self.navigator, self.navigator.camera(&self.style));
        Viewport {
            camera,
            projection: navigator.projection(style, &camera),
            outline: Outline::new(style, navigator.size, self.mask.clone()),
            bounds: navigator.bounds(style),
            now: navigator.now,
            fog: self.layers.fog.shown(style),
        }
    }

    fn parts(&mut self) -> (&mut Layers, LayerContext<'_>) {
        (
            &mut self.layers,
            LayerContext { style: &self.style, navigator: &self.navigator, markers: &mut self.markers },
        )
    }

    /// Catches up with changes of the style or the markers, at the time of the last update.
    fn refresh(&mut self) {
        self.update(self.navigator.now);
    }

    /// Decides which markers are seen in their own places, which takes too long to do in every update.
    fn update_clusters(&mut self) -> Viewport {
        let (layers, context) = self.parts();
        layers.fog.reveal_around_standing_markers(&context);
        layers.texts.follow_shapes(&layers.shapes);
        let viewport = self.viewport();
        self.markers.update_clusters(&self.style, &self.navigator, &viewport);
        self.markers.spread_pins(&viewport);
        viewport
    }

    /// Returns the viewport to pick markers through, once all that a pick reads is up to date.
    fn picking_viewport(&mut self) -> Viewport {
        self.refresh();
        self.update_clusters()
    }
}

/// The view. Points are logical pixels from the top left corner of the map's box.
impl Minimap {
    /// What the map looks at now.
    pub fn view(&self) -> View {
        let view = self.viewpoint().view(&self.style);
        View { x: self.navigator.world_x(&self.style, view.x), ..view }
    }

    /// Looks there at once, and stops following. A part that isn't finite stays as it was.
    pub fn set_view(&mut self, view: View) {
        self.navigator.fly_to(&self.style, view, None, 0.0);
    }

    /// As [`set_view`](Self::set_view), over `duration` milliseconds. A long flight zooms out on the way. Any other
    /// change of the view ends the flight where it is.
    pub fn fly_to(&mut self, view: View, duration: f64, now: f64) {
        self.update(now);
        self.navigator.fly_to(&self.style, view, None, duration);
    }

    /// With `geo`, the zoom as Leaflet counts it: the world is 256 × 2^level logical pixels wide.
    pub fn zoom_level(&self) -> Option<f64> {
        self.navigator.zoom_level(&self.style)
    }

    /// As [`fly_to`](Self::fly_to), with a zoom level in place of the view's `zoom`. The map then keeps its level when
    /// its size or its bounds change.
    pub fn fly_to_level(&mut self, view: View, level: f64, duration: f64, now: f64) {
        self.update(now);
        self.navigator.fly_to(&self.style, view, Some(level), duration);
    }

    /// Lets a drag that ended at this velocity, in pixels a millisecond, glide to a stop.
    pub fn fling(&mut self, across: f64, down: f64, now: f64) {
        self.update(now);
        self.navigator.fling(&self.style, [across, down]);
    }

    /// Ends a flight or a fling where it is.
    pub fn stop_flight(&mut self) {
        self.navigator.flight = None;
    }

    /// Goes back to the bounds, and stops following.
    pub fn reset_view(&mut self) {
        self.set_viewpoint(Viewpoint { fitted: self.navigator.requested.fitted, ..Viewpoint::default() });
    }

    /// Brings all that is shown into view. A map without `bounds` makes that its view at zoom 1.
    pub fn fit(&mut self) {
        self.fit_with(&FitOptions::default(), self.navigator.now);
    }

    /// As [`fit`](Self::fit), but with `ids` the view at zoom 1 stays as it is. Returns false, and changes nothing, if
    /// there is nothing to show or no room for it.
    pub fn fit_with(&mut self, options: &FitOptions<'_>, now: f64) -> bool {
        self.update(now);
        let content = Content { markers: &self.markers, shapes: &self.layers.shapes };
        let goal = fitted_viewpoint(&self.style, &self.navigator, &content, options);
        goal.map(|goal| self.navigator.travel(&self.style, goal, options.duration, true)).is_some()
    }

    /// The centre and the zoom level to which a base map must go for this fit. It changes nothing. The level is a
    /// multiple of `step`, unless that is 0.
    pub fn base_map_fit(&mut self, options: &FitOptions<'_>, step: f64) -> Option<([f64; 2], f64)> {
        self.refresh();
        let content = Content { markers: &self.markers, shapes: &self.layers.shapes };
        let goal = fitted_viewpoint(&self.style, &self.navigator, &content, options)?;
        Some(snapped_to_level(&self.style, goal.camera(&self.style, self.navigator.size), options, step))
    }

    /// Where the map looks, within its limits. That includes a followed marker's present place and heading.
    pub fn viewpoint(&self) -> Viewpoint {
        self.navigator.viewpoint(&self.style)
    }

    /// Where the map will look once any flight has landed.
    pub fn destination(&self) -> Viewpoint {
        self.navigator.flight.map_or_else(|| self.viewpoint(), |flight| flight.goal)
    }

    /// Restores what [`viewpoint`](Self::viewpoint) gave, and stops following.
    pub fn set_viewpoint(&mut self, viewpoint: Viewpoint) {
        self.navigator.set_viewpoint(viewpoint);
    }

    /// Keeps a marker at the centre and, with `rotate`, its heading at the top. `None` stops following.
    /// If no marker has an id, `id` is an index.
    pub fn follow(&mut self, id: Option<u64>, rotate: bool) {
        self.navigator.follow(&self.style, id, rotate);
        self.navigator.track(&self.style, &self.markers.store);
    }

    /// Takes the view from a map that lies under this one, and ignores this map's own bounds, limits and calls.
    /// `None` ends that, and leaves the view where it is.
    pub fn set_base_view(&mut self, view: Option<BaseView>) {
        self.navigator.set_base_view(&self.style, view);
    }

    /// Drags the map by so many pixels, and stops following.
    pub fn pan(&mut self, across: f64, down: f64) {
        let [x, y] = self.navigator.size.map(|side| side / 2.0);
        self.apply_gesture([x, y], [x + across, y + down], 1.0, 0.0);
    }

    /// Enlarges the map by `factor` about a point, as a mouse wheel does.
    pub fn zoom_at(&mut self, x: f64, y: f64, factor: f64) {
        if factor != 1.0 {
            self.apply_gesture([x, y], [x, y], factor, 0.0);
        }
    }

    /// As [`zoom_at`](Self::zoom_at), over `duration` milliseconds, as a button or a double click does. The factor
    /// applies to where a flight would have landed, so quick clicks add up.
    pub fn zoom_over(&mut self, point: [f64; 2], factor: f64, duration: f64, now: f64) {
        self.update(now);
        self.navigator.zoom_over(&self.style, point, factor, duration);
    }

    /// The least and the greatest zoom that gestures can reach from here.
    pub fn gesture_zoom_range(&self) -> [f64; 2] {
        self.navigator.gesture_zoom_range(&self.style)
    }

    /// One step of a drag or a pinch: what is at `from` goes to `to`, while the map grows by `factor` and turns by
    /// `degrees`. Without a `min_zoom`, it zooms out no further than 0.5. A followed marker stays at the centre unless
    /// the step is a plain drag.
    pub fn apply_gesture(&mut self, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64) {
        self.navigator.apply_gesture(&self.style, from, to, factor, degrees);
    }

    /// Tilts the map by so many degrees more, as a gesture does, as far as `style.max_pitch` allows.
    pub fn tilt_by(&mut self, degrees: f64) {
        self.navigator.tilt_by(&self.style, degrees);
    }

    /// Returns the point at which a place in the world is drawn. It is NaN for a place behind a tilted map's camera.
    pub fn project(&self, x: f64, y: f64) -> [f64; 2] {
        let Viewport { camera, projection, outline, .. } = self.viewport();
        let [x, y] = camera.matrix.apply(camera.ground(projection.to_plane([x, y])));
        [x + outline.half[0], y + outline.half[1]]
    }

    /// The reverse of [`project`](Self::project). It is NaN for a point in the sky.
    pub fn unproject(&self, x: f64, y: f64) -> [f64; 2] {
        let [x, down] = self.navigator.camera(&self.style).unproject(self.navigator.centred([x, y]));
        [self.navigator.world_x(&self.style, x), self.style.projection().world_y(down)]
    }
}

/// The markers, their icons and the numbered layers.
impl Minimap {
    /// The most markers that a map holds.
    pub const MAX_MARKERS: usize = MAX_MARKERS;
    /// The most icons that a map holds.
    pub const MAX_ICONS: usize = MAX_ICONS;
    /// As a `glide`, it makes each marker travel for the time between its last two fixes, and for at most 30 seconds.
    /// A fix whose [`time`](Marker::time) is before the marker's last doesn't move it.
    pub const AUTO_GLIDE: f64 = AUTO_GLIDE;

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
        let store = &mut self.markers.store;
        if replace { store.set(columns, now) } else { store.push(columns, now) }?;
        self.markers.moves.is_jump = columns.jump;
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
        self.markers.store.remove(ids);
        self.navigator.track(&self.style, &self.markers.store);
    }

    /// Removes all the markers.
    pub fn clear_markers(&mut self) {
        _ = self.set_columns(&MarkerColumns::new(0), self.navigator.now);
    }

    /// How many markers there are.
    pub fn marker_count(&self) -> usize {
        self.markers.store.count()
    }

    /// The marker with this id.
    pub fn marker(&self, id: u64) -> Option<Marker> {
        self.markers.store.ids.find(id).map(|slot| self.markers.store.marker(slot))
    }

    /// The marker with this id, with the place and the heading that it is drawn at. Those differ while it glides.
    pub fn position_of(&self, id: u64) -> Option<Marker> {
        let store = &self.markers.store;
        store.gliding_marker(store.ids.find(id)?, self.style.projection(), self.navigator.now)
    }

    /// Where the marker with this id is seen, for a popup to stay beside it. There is no spot for a marker that has no
    /// place, or whose own opacity or layer's opacity is 0. If no marker has an id, `id` is an index.
    pub fn spot_of(&mut self, id: u64) -> Option<MarkerSpot> {
        let viewport = self.picking_viewport();
        self.markers.spot(&viewport, self.markers.store.find_by_id_or_index(id)?)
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
    pub(crate) fn largest_marker_size(&self) -> f64 {
        self.markers.largest_width(&self.viewport())
    }

    /// How a layer looks and acts.
    pub fn layer_style(&self, layer: u8) -> LayerStyle {
        self.markers.layer_styles.get(layer).clone()
    }

    /// Replaces a layer's style.
    pub fn set_layer_style(&mut self, layer: u8, style: LayerStyle) {
        if style.opacity > 0.0 && self.markers.layer_styles.get(layer).opacity <= 0.0 {
            self.home.recheck();
        }
        self.markers.layer_styles.set(layer, style);
    }

    /// Fades a layer. At 0 it is neither drawn nor picked.
    pub fn set_layer_opacity(&mut self, layer: u8, opacity: f32) {
        self.set_layer_style(layer, LayerStyle { opacity, ..self.layer_style(layer) });
    }

    /// Sends ripples out from a place in the world.
    pub fn ping(&mut self, x: f64, y: f64, color: Option<Color>, now: f64) {
        self.layers.pings.add(Ping { place: [x, y], color, start: now });
    }
}

/// Picking, the selection and the keyboard's focus. Points are logical pixels from the top left corner of the map's box.
impl Minimap {
    /// The top marker that is seen at a point. An icon's clear pixels count only where no marker shows through.
    pub fn pick(&mut self, x: f64, y: f64) -> Option<Picked> {
        self.pick_near(x, y, 0.0)
    }

    /// As [`pick`](Self::pick), for a finger: the point may miss by `tolerance` pixels.
    pub fn pick_near(&mut self, x: f64, y: f64, tolerance: f64) -> Option<Picked> {
        let viewport = self.picking_viewport();
        let slot = self.markers.pick(&viewport, self.navigator.centred([x, y]), tolerance)?;
        Some(self.markers.store.picked(slot))
    }

    /// The markers whose centres are in the box between two corners, clustered ones included.
    pub fn pick_rect(&mut self, first: [f64; 2], second: [f64; 2]) -> PickedMarkers {
        // The margin lets the box take a marker on its edge, however that was rounded.
        let corners = Bounds::holding(&[first, second]).grown(1e-6).corners();
        let is_valid = !(first[0] + first[1] + second[0] + second[1]).is_nan();
        self.pick_polygon(if is_valid { &corners } else { &[] })
    }

    /// As [`pick_rect`](Self::pick_rect), by the even-odd rule. The polygon needs at least three points, all finite.
    pub fn pick_polygon(&mut self, points: &[[f64; 2]]) -> PickedMarkers {
        let slots = self.slots_within(points, false);
        self.markers.store.picked_all(slots)
    }

    /// Ends a drag of a box or a lasso: selects the markers in the polygon that are within the map's outline. With
    /// `adds`, the markers that were selected stay so. Returns the whole selection.
    pub fn select_within(&mut self, points: &[[f64; 2]], adds: bool) -> PickedMarkers {
        let slots = self.slots_within(points, true);
        self.markers.selection.select_slots(&self.markers.store, &slots, adds)
    }

    fn slots_within(&mut self, points: &[[f64; 2]], must_be_in_view: bool) -> Vec<u32> {
        self.refresh();
        let points: Vec<_> = points.iter().map(|&point| self.navigator.centred(point)).collect();
        let viewport = self.viewport();
        self.markers.spread_pins(&viewport);
        self.markers.enclosed(&viewport, &points, must_be_in_view)
    }

    /// Highlights the markers that have these ids, now or later. If no marker has an id, they are indices.
    pub fn set_selection(&mut self, ids: Vec<u64>) {
        self.markers.selection.select_ids(ids);
    }

    /// The markers that are selected.
    pub fn selection(&mut self) -> PickedMarkers {
        self.markers.store.picked_all(self.markers.selection.slots(&self.markers.store))
    }

    /// The cluster whose badge is at a point, which may miss by `tolerance` pixels.
    pub fn pick_cluster(&mut self, x: f64, y: f64, tolerance: f64) -> Option<PickedCluster> {
        let viewport = self.picking_viewport();
        let index = self.markers.cluster_at(&viewport, self.navigator.centred([x, y]), tolerance)?;
        Some(self.markers.picked_cluster(&self.style, &self.navigator, &viewport, index))
    }

    /// Sets out the markers of the cluster at that point around its badge, where each can be seen and picked. They go
    /// back at the next call, wherever it points, or when the map zooms.
    pub fn fan_out_cluster(&mut self, x: f64, y: f64, tolerance: f64) {
        let viewport = self.picking_viewport();
        let index = self.markers.cluster_at(&viewport, self.navigator.centred([x, y]), tolerance);
        self.markers.toggle_fan(&viewport, index);
    }

    /// Moves the focus ring to the next marker or cluster in view, or the one before, in the order of the markers.
    /// The first follows the last.
    pub fn step_focus(&mut self, backward: bool) -> Option<Focused> {
        let viewport = self.picking_viewport();
        self.markers.step_focus(&viewport, backward);
        self.markers.focused(&viewport)
    }

    /// What has the focus, while it is in view.
    pub fn focused(&mut self) -> Option<Focused> {
        self.markers.focus?;
        let viewport = self.picking_viewport();
        self.markers.focused(&viewport)
    }

    /// Leaves nothing with the focus.
    pub fn clear_focus(&mut self) {
        self.markers.focus = None;
    }
}

/// The shapes.
impl Minimap {
    /// The most shapes that a map holds.
    pub const MAX_SHAPES: usize = MAX_SHAPES;
    /// The most vertices that its shapes have in all.
    pub const MAX_VERTICES: usize = MAX_VERTICES;
    /// The most images among them.
    pub const MAX_SHAPE_IMAGES: usize = MAX_SHAPE_IMAGES;

    /// Appends shapes. One whose id is known takes that shape's place.
    ///
    /// ```
    /// use hudlet::{Color, Geometry, Minimap, Shape};
    ///
    /// let mut map = Minimap::default();
    /// let mut yard = Shape::new(Geometry::Circle([500.0, 500.0], 120.0));
    /// (yard.id, yard.fill) = (Some(1), Some(Color::rgba(0x3388_ff40)));
    /// map.push_shapes([yard, Shape::new(Geometry::Line(vec![[0.0, 0.0], [900.0, 200.0]]))])?;
    ///
    /// let [x, y] = map.project(500.0, 500.0);
    /// assert_eq!(map.pick_shape(x, y).unwrap().id, Some(1));
    /// # Ok::<(), hudlet::MinimapError>(())
    /// ```
    pub fn push_shapes(&mut self, shapes: impl Into<Vec<Shape>>) -> Result<(), MinimapError> {
        self.write_shapes(shapes.into(), false)
    }

    /// Replaces all the shapes. One that keeps its id and its geometry isn't triangulated again.
    pub fn set_shapes(&mut self, shapes: impl Into<Vec<Shape>>) -> Result<(), MinimapError> {
        self.write_shapes(shapes.into(), true)
    }

    fn write_shapes(&mut self, shapes: Vec<Shape>, replace: bool) -> Result<(), MinimapError> {
        self.refresh();
        self.layers.shapes.write(shapes, replace)?;
        let content = Content { markers: &self.markers, shapes: &self.layers.shapes };
        self.home.fit_new_shapes(&self.style, &mut self.navigator, &content);
        Ok(())
    }

    /// Removes the shapes with these ids. The rest keep their order.
    pub fn remove_shapes(&mut self, ids: &[u64]) {
        self.layers.shapes.remove(ids);
    }

    /// Removes all the shapes.
    pub fn clear_shapes(&mut self) {
        _ = self.layers.shapes.write(Vec::new(), true);
    }

    /// How many shapes there are.
    pub fn shape_count(&self) -> usize {
        self.layers.shapes.count()
    }

    /// The shape with this id.
    pub fn shape(&self, id: u64) -> Option<&Shape> {
        self.layers.shapes.find(id).map(|index| &self.layers.shapes.entries[index].shape)
    }

    /// The markers inside the polygons and circles of the shapes with these ids. A marker counts at the place that it
    /// was last given, even if it is out of view or hidden.
    pub fn markers_in(&mut self, shape_ids: &[u64]) -> PickedMarkers {
        self.refresh();
        self.markers.store.picked_all(self.layers.shapes.enclosed(shape_ids, &self.markers.store))
    }

    /// The top shape whose stroke, fill or image is at a point, in logical pixels from the top left corner of the map's box.
    pub fn pick_shape(&mut self, x: f64, y: f64) -> Option<PickedShape> {
        self.pick_shape_near(x, y, 0.0)
    }

    /// As [`pick_shape`](Self::pick_shape), for a finger: the point may miss a stroke by `tolerance` pixels.
    pub fn pick_shape_near(&mut self, x: f64, y: f64, tolerance: f64) -> Option<PickedShape> {
        self.refresh();
        let (viewport, point) = (self.viewport(), self.navigator.centred([x, y]));
        self.layers.shapes.pick(&viewport, &self.markers.layer_styles, point, tolerance)
    }
}

/// The fog, which is drawn while `style.fog` is on. It needs bounds: the style's, a background's, fitted ones or
/// the Earth's.
impl Minimap {
    /// Clears the fog within `radius` of a place in the world. With `geo`, the radius is in metres.
    pub fn reveal(&mut self, x: f64, y: f64, radius: f64) {
        self.reveal_along([x, y], [x, y], radius);
    }

    /// Clears the fog within `radius` of the line between two places, as a gliding marker does.
    pub fn reveal_along(&mut self, from: [f64; 2], to: [f64; 2], radius: f64) {
        let (layers, context) = self.parts();
        layers.fog.reveal(&context, from, to, radius);
    }

    /// Covers everything again, apart from what the layers' markers reveal where they are.
    pub fn reset_fog(&mut self) {
        self.load_fog(&Image::from_premultiplied(1, 1, vec![u8::MAX; 4]));
    }

    /// A black image whose alpha is the fog. It covers [`fog_area`](Self::fog_area).
    pub fn save_fog(&mut self) -> Image {
        let (cells, width) = self.fog_cells();
        let pixels: Vec<_> = cells.iter().map(|&cell| [0, 0, 0, cell]).collect();
        Image::from_premultiplied(width as u32, (cells.len() / width) as u32, pixels.into_flattened())
    }

    /// The alpha channel and the width of [`save_fog`](Self::save_fog)'s image, without a copy.
    pub(crate) fn fog_cells(&mut self) -> (&[u8], usize) {
        self.refresh();
        let (layers, context) = self.parts();
        layers.fog.reveal_around_standing_markers(&context);
        let grid = &layers.fog.grid;
        (if grid.cells.varies() { grid.cells.values() } else { &[u8::MAX] }, grid.size[0])
    }

    /// The world's coordinates at the fog's left, top, right and bottom edge, once it has a place. They are those of
    /// the style's bounds if there are any. Otherwise the area grows to hold all that is revealed.
    pub fn fog_area(&self) -> Option<[f64; 4]> {
        self.layers.fog.grid.world_area()
    }

    /// Replaces the fog with an image's alpha, stretched over the bounds. A revealing marker that is moved before the
    /// next frame is taken to go to its saved place: it jumps, and reveals nothing where it was.
    pub fn load_fog(&mut self, image: &Image) {
        self.load_fog_over(image, None);
    }

    /// As [`load_fog`](Self::load_fog), over an area that [`fog_area`](Self::fog_area) gave.
    pub fn load_fog_over(&mut self, image: &Image, area: Option<[f64; 4]>) {
        self.resume_fog(image, area);
        self.layers.fog.expect_restored_markers(&mut self.markers);
    }

    /// As [`load_fog_over`](Self::load_fog_over), where the markers are in their places already.
    pub(crate) fn resume_fog(&mut self, image: &Image, area: Option<[f64; 4]>) {
        self.layers.fog.load(image, area, self.navigator.now);
    }
}

/// Raster tiles, which are drawn while `style.tiled` is on. You load them.
impl Minimap {
    /// The tiles that the view needs and the map doesn't hold, from the centre outward.
    pub fn wanted_tiles(&mut self) -> Vec<Tile> {
        self.layers.tiles.choose(&self.style, &self.viewport());
        self.layers.tiles.wanted()
    }

    /// Gives a tile its image. `None` means that there is no such tile, so its parent is wanted and drawn instead.
    pub fn set_tile(&mut self, tile: Tile, image: Option<Image>) {
        self.layers.tiles.set(tile, image, self.style.tile_size);
    }

    /// Forgets a tile, so that it is wanted again.
    pub fn remove_tile(&mut self, tile: Tile) {
        self.layers.tiles.remove(tile);
    }

    /// Wants every tile again, as for another source. Each old tile is drawn until its replacement is set.
    pub fn expire_tiles(&mut self) {
        self.layers.tiles.expire();
    }

    /// Forgets every tile.
    pub fn clear_tiles(&mut self) {
        self.layers.tiles = Default::default();
    }
}

/// Texts, which are drawn where `style.show_text` or a layer's says so. They are numbers here, and you paint them.
impl Minimap {
    /// No text's number is higher.
    pub const MAX_TEXTS: u32 = MAX_TEXTS;

    /// Gives the marker with this id a text, which it keeps for as long as it keeps its id.
    pub fn set_marker_text(&mut self, id: u64, text: Option<u32>) {
        if let Some(slot) = self.markers.store.ids.find(id) {
            self.layers.texts.set_caption(&mut self.markers.store, slot, text);
        }
    }

    /// Gives every marker its text, in order. Markers past the end get none.
    pub fn set_marker_texts(&mut self, texts: impl IntoIterator<Item = Option<u32>>) {
        self.layers.texts.set_captions(&mut self.markers.store, &mut texts.into_iter());
    }

    /// Replaces the names that are drawn in shapes. Each item is a shape's id and a text.
    pub fn set_shape_texts(&mut self, texts: impl IntoIterator<Item = (u64, u32)>) {
        self.layers.texts.set_names(&mut texts.into_iter());
    }

    /// Draws a text at the bottom of the map, as a source of tiles may require.
    pub fn set_attribution(&mut self, text: Option<u32>) {
        self.layers.texts.set_attribution(text);
    }

    /// Some texts that have room and no image. Give each one its image, and ask again until there are none.
    pub fn wanted_texts(&mut self) -> Vec<u32> {
        if !self.layers.texts.is_used {
            return Vec::new();
        }
        let viewport = self.picking_viewport();
        let (layers, mut context) = self.parts();
        layers.texts.wanted(&mut context, &viewport)
    }

    /// Gives a text its image, which is drawn as it is, halo and all. `None` forgets it, so the number can be used again.
    /// An image that has long been out of sight is dropped, and is wanted again when it returns.
    pub fn set_text_image(&mut self, text: u32, image: Option<&Image>) {
        self.layers.texts.set_image(text, image);
    }

    /// Forgets every text's image, as for another font. Later images have `pixel_ratio` pixels to a logical pixel.
    pub fn reset_text_images(&mut self, pixel_ratio: f32) {
        self.layers.texts.reset_images(pixel_ratio);
    }
}
