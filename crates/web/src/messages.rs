// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

#![allow(clippy::too_many_arguments)]

use super::wire::*;
use hudlet::bindings::*;
use hudlet::typeset::*;
use hudlet::*;

const HAS_MAP: bool = !cfg!(feature = "lean");

pub struct EasingCurve {
    pub bezier: Option<[f32; 4]>,
    pub points: Vec<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WidgetKind {
    #[default]
    Ring,
    Bar,
    Counter,
    Minimap,
    Sprite,
    Sparkline,
}

pub struct Viewport {
    pub area: Rect,
    pub scale: f32,
    pub is_scene: bool,
    pub id: usize,
}

pub struct SvgView {
    pub id: usize,
    pub scale: f32,
    pub is_empty: bool,
}

pub struct RowCell {
    pub mark: Option<Mark>,
    pub place: i32,
    pub stride: u32,
}

pub struct WheelSetting {
    pub sharp: Image,
    pub blurred: Option<Image>,
    pub columns: u32,
    pub rows: u32,
    pub symbols: u32,
    pub phases: u32,
    pub tinted: bool,
    pub width: f32,
    pub tile_left: f32,
    pub pitch: f32,
    pub metrics: TextMetrics,
}

pub struct TickRule {
    pub is_auto: bool,
    pub step: Option<f64>,
    pub values: Vec<f64>,
    pub has_labels: bool,
    pub text_count: usize,
    pub has_caption: bool,
}

pub struct ScalePoint {
    pub value: f64,
    pub is_on_scale: bool,
}

pub struct PaintedText {
    pub text: u32,
    pub rect: Rect,
}

pub struct Sprite {
    pub image: Option<Image>,
    pub frame: Option<SpriteFrame>,
    pub width: f32,
    pub anchor: [f32; 2],
}

pub struct MapView {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
    pub rotation: f64,
    pub pitch: f64,
}

pub struct FoundMarker {
    pub index: usize,
    pub key: f64,
    pub x: f64,
    pub y: f64,
    pub rotation: Option<f32>,
    pub size: Option<f32>,
    pub color: Option<Color>,
    pub icon: Option<u16>,
    pub layer: u8,
    pub pinned: bool,
    pub opacity: Option<f32>,
    pub value: Option<f32>,
    pub time: Option<f64>,
}

/// Which `Geometry` a part is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PartKind {
    /// A line.
    #[default]
    Line,
    /// A polygon.
    Polygon,
    /// A circle.
    Circle,
    /// An image.
    Image,
}

pub struct ShapePart {
    pub kind: PartKind,
    pub paths: Vec<Vec<f64>>,
}

pub struct SentShape {
    pub serial: f64,
    pub parts: Vec<ShapePart>,
    pub image: Option<Image>,
    pub color: Option<Color>,
    pub width: f32,
    pub dash: Option<[f32; 2]>,
    pub arrows: f32,
    pub fill: Option<Color>,
    pub layer: u8,
}

pub struct FoundShape {
    pub index: usize,
    pub serial: f64,
}

pub struct FocusStop {
    pub marker: FoundMarker,
    pub count: usize,
    pub point: [f64; 2],
    pub radius: f64,
}

pub struct FoundSpot {
    pub marker: FoundMarker,
    pub point: [f64; 2],
    pub radius: f64,
}

pub struct BaseMapGoal {
    pub x: f64,
    pub y: f64,
    pub zoom_level: f64,
}

pub struct FoundMarkers {
    pub indices: js_sys::Uint32Array,
    pub keys: js_sys::Float64Array,
}

pub struct FoundCluster {
    pub markers: FoundMarkers,
    pub x: f64,
    pub y: f64,
    pub spread: f64,
    pub max_zoom: f64,
}

pub struct MarkerBatch {
    pub length: usize,
    pub keys: wasm_bindgen::JsValue,
    pub fields: Vec<wasm_bindgen::JsValue>,
    pub kept: wasm_bindgen::JsValue,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WriteResult {
    #[default]
    Written,
    TooMany,
    OutOfMemory,
}

pub struct FogCopy {
    pub width: usize,
    pub cells: js_sys::Uint8Array,
    pub area: [f64; 4],
}

decode_choice!(WidgetKind, Ring, Bar, Counter, Minimap, Sprite, Sparkline);
decode_struct!(Rect, x, y, width, height);
decode_over_default!(Placement, rect, clip, transform, opacity);
decode_struct!(Viewport, area, scale, is_scene, id);
decode_struct!(GlyphFont, family, weight, slant, stretch, features, spacing);
decode_struct!(Glyph, text, corner, origin, size, advance);
decode_struct!(GlyphSheet, font, glyphs);
decode_struct!(SvgView, id, scale, is_empty);
decode_struct!(EasingCurve, bezier, points);
decode_over_default!(TextMetrics, pixel, window, indent, drop, shift);
decode_struct!(
    WheelSetting,
    sharp,
    blurred,
    columns,
    rows,
    symbols,
    phases,
    tinted,
    width,
    tile_left,
    pitch,
    metrics
);
decode_struct!(Place, radix, digit);
decode_struct!(Digits, places, lowest, fraction, laps);
decode_choice!(NumberPart, Whole, Fraction, Affix);
decode_over_default!(Mark, key, width, source, target, phases, tinted, part);
decode_struct!(RowCell, mark, place, stride);
decode_choice!(Look, Plain, Drum, Digital);
decode_choice!(Roll, Geared, Direct);
decode_choice!(MotionBlur, Accurate, Cheap, None);
decode_choice!(OverlayMode, Overlay, Cover);
decode_struct!(ColorStop, at, color);
decode_over_default!(
    CounterStyle,
    digits,
    wrap,
    look,
    roll,
    roll_exponent,
    visible_symbols,
    motion_blur,
    blur_amount,
    blur_max,
    blur_length,
    overlay,
    overlay_strength,
    overlay_mode,
    color,
    wheel_color,
    divider_width,
    divider_color,
    align,
    fraction_scale,
    fraction_color,
    affix_scale,
    affix_color,
    gradient,
    stale
);
decode_over_default!(Scale, min, max, logarithmic);
decode_choice!(Notation, Standard, Si, Binary, Duration);
decode_choice!(ScalePosition, Inside, Outside);
decode_over_default!(Indicator, fill, needle, arrow, dot);
decode_choice!(Hold, None, Max, Min, Both);
decode_over_default!(
    Dial,
    minor_ticks,
    notation,
    scale_position,
    zones,
    indicator,
    target,
    adjustable,
    hold,
    readout,
    readout_roll,
    tick_color,
    needle_color,
    target_color
);
decode_choice!(Cap, Butt, Round);
decode_choice!(Severity, None, Warning, Critical);
decode_over_default!(
    TrackStyle,
    scale,
    dial,
    color,
    track_color,
    outline_width,
    outline_color,
    zone_width,
    glow,
    origin,
    cap,
    sliver,
    segments,
    segment_gap,
    thresholds,
    severities,
    gradient,
    indeterminate,
    reduced_motion,
    mask,
    stale
);
decode_struct!(TickRule, is_auto, step, values, has_labels, text_count, has_caption);
decode_struct!(StackPart, share, color);
decode_choice!(MarkIndicator, Line, Needle, Arrow);
decode_over_default!(DialMark, value, color, indicator);
decode_choice!(Fit, Box, Arc);
decode_over_default!(
    RingStyle,
    thickness,
    start_angle,
    sweep,
    counterclockwise,
    fit,
    laps,
    shortest_turn,
    needle_image
);
decode_over_default!(
    BarStyle,
    vertical,
    right_to_left,
    lag,
    lag_color,
    tape,
    span,
    shortest_turn,
    tape_centre
);
decode_choice!(SparklineKind, Line, Area, Step, Bars, States);
decode_struct!(ColorMapping, values, color);
decode_over_default!(
    SparklineStyle,
    kind,
    points,
    window,
    min,
    max,
    target,
    thresholds,
    mappings,
    readout,
    readout_roll,
    tick_color,
    color,
    target_color,
    line_width,
    stale
);
decode_struct!(Bounds, min, max);
decode_choice!(MinimapShape, Rect, Circle);
decode_over_default!(
    MinimapStyle,
    bounds,
    y_up,
    geo,
    background,
    shape,
    mask,
    fade,
    color,
    selection_color,
    map_color,
    outline_width,
    outline_color,
    glide,
    min_zoom,
    max_zoom,
    pitch,
    max_pitch,
    confine,
    reduced_motion,
    show_text,
    fog,
    fog_color,
    tiled,
    tile_size,
    tiles_max_zoom
);
decode_struct!(MapView, x, y, zoom, rotation, pitch);
decode_struct!(BaseView, place, point, scale, rotation, pitch, roll, distance);
decode_struct!(FittedBounds, bounds, roundness);
decode_over_default!(Viewpoint, x, y, zoom, zoom_level, rotation, pitch, fitted, across_meridian);
decode_choice!(SizeUnits, Pixels, World);
decode_over_default!(
    LayerStyle,
    opacity,
    pickable,
    min_zoom,
    max_zoom,
    min_zoom_level,
    max_zoom_level,
    size_units,
    trail,
    cluster,
    reveal,
    glide,
    colors,
    heat,
    show_text
);
decode_choice!(Stencil, Alpha, Distance);
decode_over_default!(SpriteFrame, rect, rotated, trim, stencil);
decode_struct!(Sprite, image, frame, width, anchor);
decode_struct!(MarkerBatch, length, keys, fields, kept);
decode_struct!(PaintedText, text, rect);
decode_struct!(Tile, z, x, y);
decode_choice!(PartKind, Line, Polygon, Circle, Image);
decode_struct!(ShapePart, kind, paths);
decode_struct!(SentShape, serial, parts, image, color, width, dash, arrows, fill, layer);

encode_struct!(ScalePoint, value, is_on_scale);
encode_struct!(LabelPlan, size, values, texts, caption_size);
encode_struct!(Rect, x, y, width, height);
encode_struct!(GaugeLayout, centre, readout, content, label_count);
encode_struct!(SparklineLayout, plot, readout, is_stacked, caption_size);
encode_struct!(Sample, value, time);
encode_choice!(WriteResult);
encode_struct!(FoundMarkers, indices, keys);
encode_struct!(FogCopy, width, cells, area);
encode_struct!(Tile, z, x, y);
encode_struct!(FoundShape, index, serial);
encode_struct!(MapView, x, y, zoom, rotation, pitch);
encode_struct!(BaseMapGoal, x, y, zoom_level);
encode_struct!(Bounds, min, max);
encode_struct!(FittedBounds, bounds, roundness);
encode_struct!(Viewpoint, x, y, zoom, zoom_level, rotation, pitch, fitted, across_meridian);
encode_struct!(
    FoundMarker,
    index,
    key,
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
    time
);
encode_struct!(FoundCluster, markers, x, y, spread, max_zoom);
encode_struct!(MarkerBatch, length, keys, fields, kept);
encode_struct!(FoundSpot, marker, point, radius);
encode_struct!(FocusStop, marker, count, point, radius);

pub trait RuntimeMessages {
    fn create_widget(&mut self, id: usize, kind: WidgetKind);
    fn remove_widget(&mut self, id: usize);
    fn place_widget(&mut self, id: usize, placement: Placement);
    /// Moves a widget into a scene, or to another height in the one that it is in.
    fn join_scene(&mut self, id: usize, scene: usize, z_index: i32);
    fn leave_scene(&mut self, id: usize);
    /// Gives gauges new values. A row is an id, a share to jump to first or NaN, the new share and its
    /// duration.
    fn set_values(&mut self, id: usize, rows: Vec<f64>);
    /// Clears a surface, and draws these on it as they will be in `lead` milliseconds.
    fn draw_surface(&mut self, id: usize, width: u32, height: u32, viewports: Vec<Viewport>, lead: f64);
    /// Moves widgets, and changes nothing else. A row is an id, an x and a y.
    fn set_positions(&mut self, id: usize, rows: Vec<f64>);
    fn set_sprite(&mut self, id: usize, image: Option<Image>, tint: Color, area: Option<Rect>, is_text: bool);
}

pub trait SvgMessages {
    /// Says what an image of marks or of wheels reads.
    fn describe_text(&mut self, id: usize, image: Image, sheet: GlyphSheet);
    /// Says where an image is, whose pixels the wasm doesn't have.
    fn describe_url(&mut self, id: usize, image: Image, url: String);
    /// Gives one patch for all the views, in their order. `src/svg/picture.rs` describes it.
    fn patch_views(&mut self, id: usize, views: Vec<SvgView>, is_at_rest: bool) -> String;
    /// Gives a widget at rest as a whole document.
    fn write_document(&mut self, id: usize, label: String) -> String;
}

pub trait TextMessages {
    fn set_readout_style(&mut self, widget: usize, color: Color, align: f32, easing: EasingCurve);
    /// It addresses a counter, or a gauge's readout. A reading must follow, with this typeface's marks.
    fn set_counter_typeface(
        &mut self,
        widget: usize,
        whole: WheelSetting,
        fraction: Option<WheelSetting>,
        marks: Image,
    );
    /// With no duration, the reading shows at once.
    fn show_reading(&mut self, widget: usize, digits: Digits, cells: Vec<RowCell>, duration: f64);
}

pub trait CounterMessages {
    fn set_counter_style(&mut self, widget: usize, style: CounterStyle, easing: EasingCurve);
}

pub trait GaugeMessages {
    /// `setRingStyle` and `setBarStyle` reset this part of the style, so send it after them.
    fn set_track_style(&mut self, widget: usize, style: TrackStyle, ticks: TickRule, easing: EasingCurve);
    fn set_stack(&mut self, widget: usize, parts: Vec<StackPart>, duration: f64);
    fn set_marks(&mut self, widget: usize, marks: Vec<DialMark>, duration: f64);
    fn find_scale_point(&mut self, widget: usize, width: f32, height: f32, x: f32, y: f32) -> ScalePoint;
    fn set_held(&mut self, widget: usize, values: Option<[f64; 2]>);
    fn plan_labels(&mut self, widget: usize, width: f32, height: f32) -> LabelPlan;
    /// A row of marks for each label of the plan, and then one for the caption.
    fn set_labels(&mut self, widget: usize, image: Image, pixel: f32, rows: Vec<Vec<Mark>>);
    fn lay_out_gauge(
        &mut self,
        widget: usize,
        width: f32,
        height: f32,
        readout_ems: f32,
        unit_ems: [f32; 2],
        content: [f32; 2],
    ) -> GaugeLayout;
}

pub trait RingMessages {
    fn set_ring_style(&mut self, widget: usize, style: RingStyle);
}

pub trait BarMessages {
    fn set_bar_style(&mut self, widget: usize, style: BarStyle);
}

pub trait SparklineMessages {
    fn set_sparkline_style(&mut self, widget: usize, style: SparklineStyle, has_caption: bool);
    fn set_sparkline_caption(&mut self, widget: usize, image: Image, pixel: f32, marks: Vec<Mark>);
    fn set_samples(&mut self, widget: usize, values: js_sys::Float64Array, times: js_sys::Float64Array);
    fn push_sample(&mut self, widget: usize, value: f64, time: f64);
    fn set_window_end(&mut self, widget: usize, time: f64);
    fn lay_out_sparkline(
        &mut self,
        widget: usize,
        width: f32,
        height: f32,
        readout_ems: f32,
    ) -> SparklineLayout;
    fn set_pointer(&mut self, widget: usize, x: Option<f32>);
    /// The sample that the last frame marked.
    fn pointed_sample(&mut self, widget: usize) -> Option<Sample>;
}

pub trait MinimapMessages {
    fn set_map_style(&mut self, widget: usize, style: MinimapStyle);
    fn resize_map(&mut self, widget: usize, width: f32, height: f32);
    /// A field of the view that is NaN stays as it was.
    fn set_view(&mut self, widget: usize, view: MapView, level: Option<f64>, duration: f64);
    fn set_base_view(&mut self, widget: usize, view: Option<BaseView>);
    fn set_viewpoint(&mut self, widget: usize, viewpoint: Viewpoint);
    fn reset_view(&mut self, widget: usize);
    fn fit_view(
        &mut self,
        widget: usize,
        keys: Option<Vec<f64>>,
        serials: Vec<f64>,
        padding: Option<[f64; 4]>,
        duration: f64,
    );
    fn zoom_over(&mut self, widget: usize, point: [f64; 2], factor: f64, duration: f64);
    fn fling(&mut self, widget: usize, across: f64, down: f64);
    fn stop_flight(&mut self, widget: usize);
    fn follow_marker(&mut self, widget: usize, key: f64, rotate: bool);
    fn apply_gesture(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64);
    fn tilt_by(&mut self, widget: usize, degrees: f64);
    fn fan_out_cluster(&mut self, widget: usize, x: f64, y: f64, tolerance: f64);
    fn clear_focus(&mut self, widget: usize);
    fn set_layer_style(&mut self, widget: usize, layer: u8, style: LayerStyle);
    fn add_ping(&mut self, widget: usize, x: f64, y: f64, color: Option<Color>);
    fn set_icons(&mut self, widget: usize, sprites: Vec<Sprite>);
    fn set_icon_aliases(&mut self, widget: usize, icons: Vec<u16>);
    fn write_markers(
        &mut self,
        widget: usize,
        batch: MarkerBatch,
        replace: bool,
        jump: bool,
        max_texture_side: u32,
    ) -> WriteResult;
    fn set_selection(&mut self, widget: usize, keys: js_sys::Float64Array);
    fn select_within(&mut self, widget: usize, corners: Vec<f64>, adds: bool) -> FoundMarkers;
    fn remove_markers(&mut self, widget: usize, keys: Vec<f64>);
    fn set_marker_text(&mut self, widget: usize, key: f64, text: Option<u32>);
    /// A text of -1 is none.
    fn set_marker_texts(&mut self, widget: usize, texts: Vec<f64>);
    fn set_shape_texts(&mut self, widget: usize, serials: Vec<f64>, texts: Vec<u32>);
    fn set_attribution(&mut self, widget: usize, text: Option<u32>);
    fn set_text_images(&mut self, widget: usize, sheet: Image, texts: Vec<PaintedText>);
    fn forget_texts(&mut self, widget: usize, texts: Vec<u32>);
    fn reset_text_images(&mut self, widget: usize, pixel_ratio: f32);
    fn wanted_texts(&mut self, widget: usize) -> Vec<u32>;
    fn reveal_fog(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], radius: f64);
    /// With no image, the fog covers everything. `is_resumed` marks the map's own fog, from another wasm
    /// instance.
    fn load_fog(&mut self, widget: usize, image: Option<Image>, area: Option<[f64; 4]>, is_resumed: bool);
    /// There is no answer until the map has bounds.
    fn read_fog(&mut self, widget: usize) -> Option<FogCopy>;
    /// A tile with no image is missing, so its parent is drawn.
    fn set_tile(&mut self, widget: usize, tile: Tile, image: Option<Image>);
    fn remove_tile(&mut self, widget: usize, tile: Tile);
    /// The tiles are wanted again, and are drawn until new ones are set.
    fn expire_tiles(&mut self, widget: usize);
    fn wanted_tiles(&mut self, widget: usize) -> Vec<Tile>;
    fn stage_shape(&mut self, widget: usize, shape: SentShape);
    /// Writes the staged shapes, and tells whether there was memory for them.
    fn write_shapes(&mut self, widget: usize, replace: bool) -> bool;
    fn remove_shapes(&mut self, widget: usize, serials: Vec<f64>);
    fn pick_shape(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundShape>;
    fn is_settled(&mut self, widget: usize) -> bool;
    fn count_markers(&mut self, widget: usize) -> usize;
    /// Gives a number that no marker's icon is above, or -1 if no marker has an icon.
    fn highest_icon(&mut self, widget: usize) -> i32;
    fn largest_marker_size(&mut self, widget: usize) -> f64;
    fn get_view(&mut self, widget: usize) -> MapView;
    fn get_zoom_level(&mut self, widget: usize) -> Option<f64>;
    fn get_zoom_range(&mut self, widget: usize) -> [f64; 2];
    fn get_base_map_fit(
        &mut self,
        widget: usize,
        keys: Option<Vec<f64>>,
        serials: Vec<f64>,
        padding: Option<[f64; 4]>,
        step: f64,
    ) -> Option<BaseMapGoal>;
    fn get_destination(&mut self, widget: usize) -> Viewpoint;
    fn project(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2];
    fn unproject(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2];
    fn pick_marker(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundMarker>;
    /// Each corner is an x and a y. Two corners are a box, and more are a polygon.
    fn pick_markers(&mut self, widget: usize, corners: Vec<f64>) -> FoundMarkers;
    fn pick_cluster(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundCluster>;
    fn markers_in(&mut self, widget: usize, serials: Vec<f64>) -> FoundMarkers;
    fn get_selection(&mut self, widget: usize) -> FoundMarkers;
    fn read_markers(&mut self, widget: usize) -> MarkerBatch;
    /// There are no keys if no marker has an id.
    fn read_marker_keys(&mut self, widget: usize) -> wasm_bindgen::JsValue;
    fn find_drawn_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker>;
    fn find_spot(&mut self, widget: usize, key: f64) -> Option<FoundSpot>;
    /// A step of 0 leaves the focus where it is.
    fn step_focus(&mut self, widget: usize, step: i32) -> Option<FocusStop>;
    fn find_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker>;
    /// How many markers with no id come before this one.
    fn count_unnamed_before(&mut self, widget: usize, index: usize) -> usize;
}

/// Reads a message's fields in order, and hands them to its method.
pub fn dispatch(
    receiver: &mut (
             impl RuntimeMessages
             + SvgMessages
             + TextMessages
             + CounterMessages
             + GaugeMessages
             + RingMessages
             + BarMessages
             + SparklineMessages
             + MinimapMessages
         ),
    tag: u32,
    id: usize,
    input: &mut Input<'_>,
    answer: &mut Output<'_>,
) -> Result<(), WireError> {
    match tag {
        0 => receiver.create_widget(id, input.read()),
        1 => receiver.remove_widget(id),
        2 => receiver.place_widget(id, input.read()),
        3 => receiver.join_scene(id, input.read(), input.read()),
        4 => receiver.leave_scene(id),
        5 => receiver.set_values(id, input.read()),
        6 => receiver.draw_surface(id, input.read(), input.read(), input.read(), input.read()),
        7 => receiver.set_positions(id, input.read()),
        8 => receiver.set_sprite(id, input.read(), input.read(), input.read(), input.read()),
        9 => receiver.describe_text(id, input.read(), input.read()),
        10 => receiver.describe_url(id, input.read(), input.read()),
        11 => receiver.patch_views(id, input.read(), input.read()).encode(answer),
        12 => receiver.write_document(id, input.read()).encode(answer),
        13 => receiver.set_readout_style(id, input.read(), input.read(), input.read()),
        14 => receiver.set_counter_typeface(id, input.read(), input.read(), input.read()),
        15 => receiver.show_reading(id, input.read(), input.read(), input.read()),
        16 => receiver.set_counter_style(id, input.read(), input.read()),
        17 => receiver.set_track_style(id, input.read(), input.read(), input.read()),
        18 => receiver.set_stack(id, input.read(), input.read()),
        19 => receiver.set_marks(id, input.read(), input.read()),
        20 => receiver
            .find_scale_point(id, input.read(), input.read(), input.read(), input.read())
            .encode(answer),
        21 => receiver.set_held(id, input.read()),
        22 => receiver.plan_labels(id, input.read(), input.read()).encode(answer),
        23 => receiver.set_labels(id, input.read(), input.read(), input.read()),
        24 => receiver
            .lay_out_gauge(id, input.read(), input.read(), input.read(), input.read(), input.read())
            .encode(answer),
        25 => receiver.set_ring_style(id, input.read()),
        26 => receiver.set_bar_style(id, input.read()),
        27 => receiver.set_sparkline_style(id, input.read(), input.read()),
        28 => receiver.set_sparkline_caption(id, input.read(), input.read(), input.read()),
        29 => receiver.set_samples(id, input.read(), input.read()),
        30 => receiver.push_sample(id, input.read(), input.read()),
        31 => receiver.set_window_end(id, input.read()),
        32 => receiver.lay_out_sparkline(id, input.read(), input.read(), input.read()).encode(answer),
        33 => receiver.set_pointer(id, input.read()),
        34 => receiver.pointed_sample(id).encode(answer),
        35 if HAS_MAP => receiver.set_map_style(id, input.read()),
        36 if HAS_MAP => receiver.resize_map(id, input.read(), input.read()),
        37 if HAS_MAP => receiver.set_view(id, input.read(), input.read(), input.read()),
        38 if HAS_MAP => receiver.set_base_view(id, input.read()),
        39 if HAS_MAP => receiver.set_viewpoint(id, input.read()),
        40 if HAS_MAP => receiver.reset_view(id),
        41 if HAS_MAP => receiver.fit_view(id, input.read(), input.read(), input.read(), input.read()),
        42 if HAS_MAP => receiver.zoom_over(id, input.read(), input.read(), input.read()),
        43 if HAS_MAP => receiver.fling(id, input.read(), input.read()),
        44 if HAS_MAP => receiver.stop_flight(id),
        45 if HAS_MAP => receiver.follow_marker(id, input.read(), input.read()),
        46 if HAS_MAP => receiver.apply_gesture(id, input.read(), input.read(), input.read(), input.read()),
        47 if HAS_MAP => receiver.tilt_by(id, input.read()),
        48 if HAS_MAP => receiver.fan_out_cluster(id, input.read(), input.read(), input.read()),
        49 if HAS_MAP => receiver.clear_focus(id),
        50 if HAS_MAP => receiver.set_layer_style(id, input.read(), input.read()),
        51 if HAS_MAP => receiver.add_ping(id, input.read(), input.read(), input.read()),
        52 if HAS_MAP => receiver.set_icons(id, input.read()),
        53 if HAS_MAP => receiver.set_icon_aliases(id, input.read()),
        54 if HAS_MAP => {
            receiver.write_markers(id, input.read(), input.read(), input.read(), input.read()).encode(answer)
        }
        55 if HAS_MAP => receiver.set_selection(id, input.read()),
        56 if HAS_MAP => receiver.select_within(id, input.read(), input.read()).encode(answer),
        57 if HAS_MAP => receiver.remove_markers(id, input.read()),
        58 if HAS_MAP => receiver.set_marker_text(id, input.read(), input.read()),
        59 if HAS_MAP => receiver.set_marker_texts(id, input.read()),
        60 if HAS_MAP => receiver.set_shape_texts(id, input.read(), input.read()),
        61 if HAS_MAP => receiver.set_attribution(id, input.read()),
        62 if HAS_MAP => receiver.set_text_images(id, input.read(), input.read()),
        63 if HAS_MAP => receiver.forget_texts(id, input.read()),
        64 if HAS_MAP => receiver.reset_text_images(id, input.read()),
        65 if HAS_MAP => receiver.wanted_texts(id).encode(answer),
        66 if HAS_MAP => receiver.reveal_fog(id, input.read(), input.read(), input.read()),
        67 if HAS_MAP => receiver.load_fog(id, input.read(), input.read(), input.read()),
        68 if HAS_MAP => receiver.read_fog(id).encode(answer),
        69 if HAS_MAP => receiver.set_tile(id, input.read(), input.read()),
        70 if HAS_MAP => receiver.remove_tile(id, input.read()),
        71 if HAS_MAP => receiver.expire_tiles(id),
        72 if HAS_MAP => receiver.wanted_tiles(id).encode(answer),
        73 if HAS_MAP => receiver.stage_shape(id, input.read()),
        74 if HAS_MAP => receiver.write_shapes(id, input.read()).encode(answer),
        75 if HAS_MAP => receiver.remove_shapes(id, input.read()),
        76 if HAS_MAP => receiver.pick_shape(id, input.read(), input.read(), input.read()).encode(answer),
        77 if HAS_MAP => receiver.is_settled(id).encode(answer),
        78 if HAS_MAP => receiver.count_markers(id).encode(answer),
        79 if HAS_MAP => receiver.highest_icon(id).encode(answer),
        80 if HAS_MAP => receiver.largest_marker_size(id).encode(answer),
        81 if HAS_MAP => receiver.get_view(id).encode(answer),
        82 if HAS_MAP => receiver.get_zoom_level(id).encode(answer),
        83 if HAS_MAP => receiver.get_zoom_range(id).encode(answer),
        84 if HAS_MAP => receiver
            .get_base_map_fit(id, input.read(), input.read(), input.read(), input.read())
            .encode(answer),
        85 if HAS_MAP => receiver.get_destination(id).encode(answer),
        86 if HAS_MAP => receiver.project(id, input.read(), input.read()).encode(answer),
        87 if HAS_MAP => receiver.unproject(id, input.read(), input.read()).encode(answer),
        88 if HAS_MAP => receiver.pick_marker(id, input.read(), input.read(), input.read()).encode(answer),
        89 if HAS_MAP => receiver.pick_markers(id, input.read()).encode(answer),
        90 if HAS_MAP => receiver.pick_cluster(id, input.read(), input.read(), input.read()).encode(answer),
        91 if HAS_MAP => receiver.markers_in(id, input.read()).encode(answer),
        92 if HAS_MAP => receiver.get_selection(id).encode(answer),
        93 if HAS_MAP => receiver.read_markers(id).encode(answer),
        94 if HAS_MAP => receiver.read_marker_keys(id).encode(answer),
        95 if HAS_MAP => receiver.find_drawn_marker(id, input.read()).encode(answer),
        96 if HAS_MAP => receiver.find_spot(id, input.read()).encode(answer),
        97 if HAS_MAP => receiver.step_focus(id, input.read()).encode(answer),
        98 if HAS_MAP => receiver.find_marker(id, input.read()).encode(answer),
        99 if HAS_MAP => receiver.count_unnamed_before(id, input.read()).encode(answer),
        _ => return Err(WireError::Unknown(tag)),
    }
    Ok(())
}
