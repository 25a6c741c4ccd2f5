use super::engine::Engine;
use super::marker_columns::{self, id_of, key_of};
use super::messages::{
    BaseMapGoal, FocusStop, FogCopy, FoundCluster, FoundMarker, FoundMarkers, FoundShape, FoundSpot, MapView,
    MarkerBatch, MinimapMessages, PaintedText, SentShape, Sprite, WriteResult,
};
use super::widgets::grown;
use hudlet::{
    BaseView, Color, FitOptions, Icon, Image, LayerStyle, Marker, MarkerColumn, MarkerColumns, Minimap,
    MinimapStyle, PickedMarkers, SpriteFrame, Tile, View, Viewpoint, bindings,
};
use js_sys::Float64Array;
use wasm_bindgen::JsValue;

impl Engine {
    pub(super) fn map(&mut self, widget: usize) -> &mut Minimap {
        let map = self.widgets.get_mut::<Minimap>(widget);
        map.update(self.now);
        map
    }
}

impl MinimapMessages for Engine {
    fn set_map_style(&mut self, widget: usize, style: MinimapStyle) {
        self.widgets.get_mut::<Minimap>(widget).style = style;
    }

    fn resize_map(&mut self, widget: usize, width: f32, height: f32) {
        self.map(widget).resize(width, height);
    }

    fn set_view(
        &mut self,
        widget: usize,
        MapView { x, y, zoom, rotation, pitch }: MapView,
        level: Option<f64>,
        duration: f64,
    ) {
        let mut view = View::new(x, y, zoom);
        (view.rotation, view.pitch) = (rotation, pitch);
        let now = self.now;
        match level {
            Some(level) => self.map(widget).fly_to_level(view, level, duration, now),
            None => self.map(widget).fly_to(view, duration, now),
        }
    }

    fn zoom_over(&mut self, widget: usize, point: [f64; 2], factor: f64, duration: f64) {
        let now = self.now;
        self.map(widget).zoom_over(point, factor, duration, now);
    }

    fn get_zoom_level(&mut self, widget: usize) -> Option<f64> {
        self.map(widget).zoom_level()
    }

    fn get_zoom_range(&mut self, widget: usize) -> [f64; 2] {
        self.map(widget).gesture_zoom_range()
    }

    fn set_base_view(&mut self, widget: usize, view: Option<BaseView>) {
        self.map(widget).set_base_view(view);
    }

    fn set_viewpoint(&mut self, widget: usize, viewpoint: Viewpoint) {
        self.map(widget).set_viewpoint(viewpoint);
    }

    fn reset_view(&mut self, widget: usize) {
        self.map(widget).reset_view();
    }

    fn fit_view(
        &mut self,
        widget: usize,
        keys: Option<Vec<f64>>,
        serials: Vec<f64>,
        padding: Option<[f64; 4]>,
        duration: f64,
    ) {
        let ids = keys.map(ids_of);
        let (shape_ids, mut options, now) = (ids_of(serials), FitOptions::default(), self.now);
        options.shape_ids = &shape_ids;
        (options.ids, options.padding, options.duration) = (ids.as_deref(), padding, duration);
        self.map(widget).fit_with(&options, now);
    }

    fn get_base_map_fit(
        &mut self,
        widget: usize,
        keys: Option<Vec<f64>>,
        serials: Vec<f64>,
        padding: Option<[f64; 4]>,
        step: f64,
    ) -> Option<BaseMapGoal> {
        let (ids, shape_ids, mut options) = (keys.map(ids_of), ids_of(serials), FitOptions::default());
        (options.ids, options.shape_ids, options.padding) = (ids.as_deref(), &shape_ids, padding);
        let ([x, y], zoom_level) = self.map(widget).base_map_fit(&options, step)?;
        Some(BaseMapGoal { x, y, zoom_level })
    }

    fn fling(&mut self, widget: usize, across: f64, down: f64) {
        let now = self.now;
        self.map(widget).fling(across, down, now);
    }

    fn stop_flight(&mut self, widget: usize) {
        self.map(widget).stop_flight();
    }

    fn follow_marker(&mut self, widget: usize, key: f64, rotate: bool) {
        self.map(widget).follow((!key.is_nan()).then(|| id_of(key)), rotate);
    }

    fn apply_gesture(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64) {
        self.map(widget).apply_gesture(from, to, factor, degrees);
    }

    fn tilt_by(&mut self, widget: usize, degrees: f64) {
        self.map(widget).tilt_by(degrees);
    }

    fn set_layer_style(&mut self, widget: usize, layer: u8, style: LayerStyle) {
        self.map(widget).set_layer_style(layer, style);
    }

    fn add_ping(&mut self, widget: usize, x: f64, y: f64, color: Option<Color>) {
        let now = self.now;
        self.map(widget).ping(x, y, color, now);
    }

    fn set_icons(&mut self, widget: usize, sprites: Vec<Sprite>) {
        // The script has refused what is over the limit.
        _ = self.map(widget).set_icons(&sprites.into_iter().map(icon).collect::<Vec<_>>());
    }

    fn set_icon_aliases(&mut self, widget: usize, icons: Vec<u16>) {
        self.map(widget).set_icon_aliases(&icons);
    }

    fn remove_markers(&mut self, widget: usize, keys: Vec<f64>) {
        self.map(widget).remove_markers(&ids_of(keys));
    }

    fn stage_shape(&mut self, _widget: usize, shape: SentShape) {
        self.staged_shapes.push(super::shapes::shape(shape));
    }

    fn write_shapes(&mut self, widget: usize, replace: bool) -> bool {
        let (shapes, map) = (std::mem::take(&mut self.staged_shapes), self.map(widget));
        if replace { map.set_shapes(shapes) } else { map.push_shapes(shapes) }.is_ok()
    }

    fn remove_shapes(&mut self, widget: usize, serials: Vec<f64>) {
        self.map(widget).remove_shapes(&ids_of(serials));
    }

    fn pick_shape(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundShape> {
        let picked = self.map(widget).pick_shape_near(x, y, tolerance)?;
        Some(FoundShape { index: picked.index, serial: picked.id? as f64 })
    }

    fn find_drawn_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker> {
        self.map(widget).position_of(id_of(key)).map(|marker| found(0, marker))
    }

    fn find_spot(&mut self, widget: usize, key: f64) -> Option<FoundSpot> {
        let spot = self.map(widget).spot_of((!key.is_nan()).then(|| id_of(key))?)?;
        Some(FoundSpot { marker: found(0, spot.marker), point: spot.point, radius: spot.radius })
    }

    fn markers_in(&mut self, widget: usize, serials: Vec<f64>) -> FoundMarkers {
        all_found(self.map(widget).markers_in(&ids_of(serials)))
    }

    fn set_shape_texts(&mut self, widget: usize, serials: Vec<f64>, texts: Vec<u32>) {
        self.map(widget).set_shape_texts(ids_of(serials).into_iter().zip(texts));
    }

    fn set_marker_text(&mut self, widget: usize, key: f64, text: Option<u32>) {
        self.widgets.get_mut::<Minimap>(widget).set_marker_text(id_of(key), text);
    }

    fn set_marker_texts(&mut self, widget: usize, texts: Vec<f64>) {
        self.map(widget).set_marker_texts(texts.into_iter().map(|text| (text >= 0.0).then_some(text as u32)));
    }

    fn set_attribution(&mut self, widget: usize, text: Option<u32>) {
        self.map(widget).set_attribution(text);
    }

    fn set_text_images(&mut self, widget: usize, sheet: Image, texts: Vec<PaintedText>) {
        let (map, mut frame) = (self.map(widget), SpriteFrame::default());
        for PaintedText { text, rect } in texts {
            frame.rect = rect;
            map.set_text_image(text, Icon::cut(&sheet, &frame).ok().as_ref().map(|cut| &cut.image));
        }
    }

    fn forget_texts(&mut self, widget: usize, texts: Vec<u32>) {
        let map = self.map(widget);
        texts.into_iter().for_each(|text| map.set_text_image(text, None));
    }

    fn reset_text_images(&mut self, widget: usize, pixel_ratio: f32) {
        self.map(widget).reset_text_images(pixel_ratio);
    }

    fn wanted_texts(&mut self, widget: usize) -> Vec<u32> {
        self.map(widget).wanted_texts()
    }

    fn reveal_fog(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], radius: f64) {
        self.map(widget).reveal_along(from, to, radius);
    }

    fn load_fog(&mut self, widget: usize, image: Option<Image>, area: Option<[f64; 4]>, is_resumed: bool) {
        match image {
            Some(image) if is_resumed => bindings::resume_fog(self.map(widget), &image, area),
            Some(image) => self.map(widget).load_fog_over(&image, area),
            None => self.map(widget).reset_fog(),
        }
    }

    fn set_tile(&mut self, widget: usize, tile: Tile, image: Option<Image>) {
        self.map(widget).set_tile(tile, image);
    }

    fn remove_tile(&mut self, widget: usize, tile: Tile) {
        self.map(widget).remove_tile(tile);
    }

    fn expire_tiles(&mut self, widget: usize) {
        self.map(widget).expire_tiles();
    }

    fn wanted_tiles(&mut self, widget: usize) -> Vec<Tile> {
        self.map(widget).wanted_tiles()
    }

    fn is_settled(&mut self, widget: usize) -> bool {
        bindings::is_settled(self.widgets.get_mut(widget), self.now)
    }

    fn count_markers(&mut self, widget: usize) -> usize {
        self.map(widget).marker_count()
    }

    fn highest_icon(&mut self, widget: usize) -> i32 {
        self.highest_icons.get(widget).copied().flatten().map_or(-1, i32::from)
    }

    fn largest_marker_size(&mut self, widget: usize) -> f64 {
        bindings::largest_marker_size(self.map(widget))
    }

    fn get_view(&mut self, widget: usize) -> MapView {
        let View { x, y, zoom, rotation, pitch, .. } = self.map(widget).view();
        MapView { x, y, zoom, rotation, pitch }
    }

    fn get_destination(&mut self, widget: usize) -> Viewpoint {
        self.map(widget).destination()
    }

    fn project(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2] {
        self.map(widget).project(x, y)
    }

    fn unproject(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2] {
        self.map(widget).unproject(x, y)
    }

    fn pick_marker(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundMarker> {
        self.map(widget).pick_near(x, y, tolerance).map(|picked| found(picked.index, picked.marker))
    }

    fn fan_out_cluster(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) {
        self.map(widget).fan_out_cluster(x, y, tolerance);
    }

    fn clear_focus(&mut self, widget: usize) {
        self.map(widget).clear_focus();
    }

    fn step_focus(&mut self, widget: usize, step: i32) -> Option<FocusStop> {
        let map = self.map(widget);
        let stop = if step == 0 { map.focused() } else { map.step_focus(step < 0) }?;
        let marker = found(stop.picked.index, stop.picked.marker);
        Some(FocusStop { marker, count: stop.count as usize, point: stop.point, radius: stop.radius })
    }

    fn find_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker> {
        let map = self.map(widget);
        Some(found(map.index_of(id_of(key))?, map.marker(id_of(key))?))
    }

    fn count_unnamed_before(&mut self, widget: usize, index: usize) -> usize {
        let MarkerColumn::Slice(ids) = self.map(widget).columns().id else { return index };
        ids.iter().take(index).filter(|&&id| id == MarkerColumns::NO_ID).count()
    }

    fn write_markers(
        &mut self,
        widget: usize,
        batch: MarkerBatch,
        replace: bool,
        jump: bool,
        max_texture_side: u32,
    ) -> WriteResult {
        let map = self.widgets.get_mut::<Minimap>(widget);
        map.set_max_texture_side(max_texture_side);
        marker_columns::write(map, batch, replace, jump, grown(&mut self.highest_icons, widget), self.now)
    }

    fn read_markers(&mut self, widget: usize) -> MarkerBatch {
        marker_columns::read(self.map(widget))
    }

    fn read_marker_keys(&mut self, widget: usize) -> JsValue {
        marker_columns::read_keys(self.map(widget))
    }

    fn pick_markers(&mut self, widget: usize, corners: Vec<f64>) -> FoundMarkers {
        let map = self.map(widget);
        all_found(match corners.as_chunks().0 {
            &[first, second] => map.pick_rect(first, second),
            corners => map.pick_polygon(corners),
        })
    }

    fn pick_cluster(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundCluster> {
        let cluster = self.map(widget).pick_cluster(x, y, tolerance)?;
        let ([x, y], markers) = (cluster.place, all_found(cluster.markers));
        Some(FoundCluster { markers, x, y, spread: cluster.spread, max_zoom: cluster.max_zoom })
    }

    fn select_within(&mut self, widget: usize, corners: Vec<f64>, adds: bool) -> FoundMarkers {
        all_found(self.map(widget).select_within(corners.as_chunks().0, adds))
    }

    fn set_selection(&mut self, widget: usize, keys: Float64Array) {
        self.map(widget).set_selection(ids_of(keys.to_vec()));
    }

    fn get_selection(&mut self, widget: usize) -> FoundMarkers {
        all_found(self.map(widget).selection())
    }

    fn read_fog(&mut self, widget: usize) -> Option<FogCopy> {
        let map = self.map(widget);
        let (cells, width) = bindings::fog_cells(map);
        Some(FogCopy { width, cells: cells.into(), area: map.fog_area()? })
    }
}

fn ids_of(keys: Vec<f64>) -> Vec<u64> {
    keys.into_iter().map(id_of).collect()
}

fn icon(Sprite { image, frame, width, anchor }: Sprite) -> Icon {
    let cut = image.and_then(|image| match frame {
        Some(frame) => Icon::cut(&image, &frame).ok(),
        None => Some(Icon::new(image)),
    });
    let width = if cut.is_some() { width } else { 0.0 };
    let mut icon =
        cut.unwrap_or_else(|| Icon::new(Image::from_rgba(1, 1, vec![0; 4]).expect("one pixel is an image")));
    (icon.width, icon.anchor) = (width, anchor);
    icon
}

fn found(index: usize, marker: Marker) -> FoundMarker {
    let Marker { id, x, y, rotation, size, color, icon, layer, pinned, opacity, value, time, .. } = marker;
    FoundMarker {
        index,
        key: id.map_or(f64::NAN, key_of),
        x,
        y,
        rotation,
        size,
        color,
        icon,
        layer,
        pinned,
        opacity,
        value,
        time,
    }
}

fn all_found(PickedMarkers { ids, indices, .. }: PickedMarkers) -> FoundMarkers {
    FoundMarkers { indices: indices[..].into(), keys: marker_columns::keys_of(&ids) }
}
