// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

#![allow(clippy::too_many_arguments, clippy::field_reassign_with_default)]

use super::wire::{Decode, Encode, Input, WireError};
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
}

pub struct Viewport {
    pub area: Rect,
    pub scale: f32,
    pub is_scene: bool,
    pub id: usize,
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

impl Decode for WidgetKind {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Ring, Self::Bar, Self::Counter, Self::Minimap, Self::Sprite])
    }
}

impl Decode for Placement {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.rect = input.read();
        value.clip = input.read();
        value.transform = input.read();
        value.opacity = input.read();
        value
    }
}

impl Decode for Rect {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { x: input.read(), y: input.read(), width: input.read(), height: input.read() }
    }
}

impl Decode for Viewport {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { area: input.read(), scale: input.read(), is_scene: input.read(), id: input.read() }
    }
}

impl Decode for EasingCurve {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { bezier: input.read(), points: input.read() }
    }
}

impl Decode for WheelSetting {
    fn decode(input: &mut Input<'_>) -> Self {
        Self {
            sharp: input.read(),
            blurred: input.read(),
            columns: input.read(),
            rows: input.read(),
            symbols: input.read(),
            phases: input.read(),
            tinted: input.read(),
            width: input.read(),
            tile_left: input.read(),
            pitch: input.read(),
            metrics: input.read(),
        }
    }
}

impl Decode for TextMetrics {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.pixel = input.read();
        value.window = input.read();
        value.indent = input.read();
        value.drop = input.read();
        value.shift = input.read();
        value
    }
}

impl Decode for Digits {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { places: input.read(), lowest: input.read(), fraction: input.read(), laps: input.read() }
    }
}

impl Decode for Place {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { radix: input.read(), digit: input.read() }
    }
}

impl Decode for RowCell {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { mark: input.read(), place: input.read(), stride: input.read() }
    }
}

impl Decode for Mark {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.key = input.read();
        value.width = input.read();
        value.source = input.read();
        value.target = input.read();
        value.phases = input.read();
        value.tinted = input.read();
        value.part = input.read();
        value
    }
}

impl Decode for NumberPart {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Whole, Self::Fraction, Self::Affix])
    }
}

impl Decode for CounterStyle {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.digits = input.read();
        value.wrap = input.read();
        value.look = input.read();
        value.roll = input.read();
        value.roll_exponent = input.read();
        value.visible_symbols = input.read();
        value.motion_blur = input.read();
        value.blur_amount = input.read();
        value.blur_max = input.read();
        value.blur_length = input.read();
        value.overlay = input.read();
        value.overlay_strength = input.read();
        value.overlay_mode = input.read();
        value.color = input.read();
        value.wheel_color = input.read();
        value.divider_width = input.read();
        value.divider_color = input.read();
        value.align = input.read();
        value.fraction_scale = input.read();
        value.fraction_color = input.read();
        value.affix_scale = input.read();
        value.affix_color = input.read();
        value.gradient = input.read();
        value.stale = input.read();
        value
    }
}

impl Decode for Look {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Plain, Self::Drum, Self::Digital])
    }
}

impl Decode for Roll {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Geared, Self::Direct])
    }
}

impl Decode for MotionBlur {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Accurate, Self::Cheap, Self::None])
    }
}

impl Decode for OverlayMode {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Overlay, Self::Cover])
    }
}

impl Decode for ColorStop {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { at: input.read(), color: input.read() }
    }
}

impl Decode for StackPart {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { share: input.read(), color: input.read() }
    }
}

impl Decode for RingStyle {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.thickness = input.read();
        value.start_angle = input.read();
        value.sweep = input.read();
        value.counterclockwise = input.read();
        value.fit = input.read();
        value.laps = input.read();
        value.shortest_turn = input.read();
        value.needle_image = input.read();
        value.scale = input.read();
        value.dial = input.read();
        value.color = input.read();
        value.track_color = input.read();
        value.outline_width = input.read();
        value.outline_color = input.read();
        value.zone_width = input.read();
        value.glow = input.read();
        value.origin = input.read();
        value.cap = input.read();
        value.sliver = input.read();
        value.segments = input.read();
        value.segment_gap = input.read();
        value.thresholds = input.read();
        value.gradient = input.read();
        value.indeterminate = input.read();
        value.reduced_motion = input.read();
        value.mask = input.read();
        value.stale = input.read();
        value
    }
}

impl Decode for Fit {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Box, Self::Arc])
    }
}

impl Decode for Scale {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.min = input.read();
        value.max = input.read();
        value.logarithmic = input.read();
        value
    }
}

impl Decode for Dial {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.minor_ticks = input.read();
        value.scale_position = input.read();
        value.zones = input.read();
        value.indicator = input.read();
        value.target = input.read();
        value.hold = input.read();
        value.readout = input.read();
        value.readout_roll = input.read();
        value.tick_color = input.read();
        value.needle_color = input.read();
        value.target_color = input.read();
        value
    }
}

impl Decode for ScalePosition {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Inside, Self::Outside])
    }
}

impl Decode for Indicator {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.fill = input.read();
        value.needle = input.read();
        value.arrow = input.read();
        value.dot = input.read();
        value
    }
}

impl Decode for Hold {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::None, Self::Max, Self::Min, Self::Both])
    }
}

impl Decode for Cap {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Butt, Self::Round])
    }
}

impl Decode for TickRule {
    fn decode(input: &mut Input<'_>) -> Self {
        Self {
            is_auto: input.read(),
            step: input.read(),
            values: input.read(),
            has_labels: input.read(),
            text_count: input.read(),
        }
    }
}

impl Decode for BarStyle {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.vertical = input.read();
        value.right_to_left = input.read();
        value.lag = input.read();
        value.lag_color = input.read();
        value.scale = input.read();
        value.dial = input.read();
        value.color = input.read();
        value.track_color = input.read();
        value.outline_width = input.read();
        value.outline_color = input.read();
        value.zone_width = input.read();
        value.glow = input.read();
        value.origin = input.read();
        value.cap = input.read();
        value.sliver = input.read();
        value.segments = input.read();
        value.segment_gap = input.read();
        value.thresholds = input.read();
        value.gradient = input.read();
        value.indeterminate = input.read();
        value.reduced_motion = input.read();
        value.mask = input.read();
        value.stale = input.read();
        value
    }
}

impl Decode for MinimapStyle {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.bounds = input.read();
        value.y_up = input.read();
        value.geo = input.read();
        value.background = input.read();
        value.shape = input.read();
        value.mask = input.read();
        value.fade = input.read();
        value.color = input.read();
        value.selection_color = input.read();
        value.glide = input.read();
        value.min_zoom = input.read();
        value.max_zoom = input.read();
        value.confine = input.read();
        value.reduced_motion = input.read();
        value.show_text = input.read();
        value.fog = input.read();
        value.fog_color = input.read();
        value.tiled = input.read();
        value.tile_size = input.read();
        value.tiles_max_zoom = input.read();
        value
    }
}

impl Decode for Bounds {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { min: input.read(), max: input.read() }
    }
}

impl Decode for MinimapShape {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Rect, Self::Circle])
    }
}

impl Decode for MapView {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { x: input.read(), y: input.read(), zoom: input.read(), rotation: input.read() }
    }
}

impl Decode for BaseView {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { place: input.read(), point: input.read(), scale: input.read(), rotation: input.read() }
    }
}

impl Decode for Viewpoint {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.x = input.read();
        value.y = input.read();
        value.zoom = input.read();
        value.rotation = input.read();
        value.fitted = input.read();
        value.across_meridian = input.read();
        value
    }
}

impl Decode for FittedBounds {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { bounds: input.read(), roundness: input.read() }
    }
}

impl Decode for LayerStyle {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.opacity = input.read();
        value.pickable = input.read();
        value.min_zoom = input.read();
        value.max_zoom = input.read();
        value.size_units = input.read();
        value.trail = input.read();
        value.cluster = input.read();
        value.reveal = input.read();
        value.show_text = input.read();
        value
    }
}

impl Decode for SizeUnits {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Pixels, Self::World])
    }
}

impl Decode for Sprite {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { image: input.read(), frame: input.read(), width: input.read(), anchor: input.read() }
    }
}

impl Decode for SpriteFrame {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.rect = input.read();
        value.rotated = input.read();
        value.trim = input.read();
        value.stencil = input.read();
        value
    }
}

impl Decode for Stencil {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Alpha, Self::Distance])
    }
}

impl Decode for PaintedText {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { text: input.read(), rect: input.read() }
    }
}

impl Decode for Tile {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { z: input.read(), x: input.read(), y: input.read() }
    }
}

impl Decode for SentShape {
    fn decode(input: &mut Input<'_>) -> Self {
        Self {
            serial: input.read(),
            parts: input.read(),
            image: input.read(),
            color: input.read(),
            width: input.read(),
            dash: input.read(),
            fill: input.read(),
            layer: input.read(),
        }
    }
}

impl Decode for ShapePart {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { kind: input.read(), paths: input.read() }
    }
}

impl Decode for PartKind {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Line, Self::Polygon, Self::Circle, Self::Image])
    }
}

impl Encode for LabelPlan {
    fn encode(&self, output: &mut Vec<f64>) {
        self.size.encode(output);
        self.values.encode(output);
        self.texts.encode(output);
    }
}

impl Encode for GaugeLayout {
    fn encode(&self, output: &mut Vec<f64>) {
        self.centre.encode(output);
        self.readout.encode(output);
        self.content.encode(output);
    }
}

impl Encode for Rect {
    fn encode(&self, output: &mut Vec<f64>) {
        self.x.encode(output);
        self.y.encode(output);
        self.width.encode(output);
        self.height.encode(output);
    }
}

impl Encode for Tile {
    fn encode(&self, output: &mut Vec<f64>) {
        self.z.encode(output);
        self.x.encode(output);
        self.y.encode(output);
    }
}

impl Encode for FoundShape {
    fn encode(&self, output: &mut Vec<f64>) {
        self.index.encode(output);
        self.serial.encode(output);
    }
}

impl Encode for MapView {
    fn encode(&self, output: &mut Vec<f64>) {
        self.x.encode(output);
        self.y.encode(output);
        self.zoom.encode(output);
        self.rotation.encode(output);
    }
}

impl Encode for Viewpoint {
    fn encode(&self, output: &mut Vec<f64>) {
        self.x.encode(output);
        self.y.encode(output);
        self.zoom.encode(output);
        self.rotation.encode(output);
        self.fitted.encode(output);
        self.across_meridian.encode(output);
    }
}

impl Encode for FittedBounds {
    fn encode(&self, output: &mut Vec<f64>) {
        self.bounds.encode(output);
        self.roundness.encode(output);
    }
}

impl Encode for Bounds {
    fn encode(&self, output: &mut Vec<f64>) {
        self.min.encode(output);
        self.max.encode(output);
    }
}

impl Encode for FoundMarker {
    fn encode(&self, output: &mut Vec<f64>) {
        self.index.encode(output);
        self.key.encode(output);
        self.x.encode(output);
        self.y.encode(output);
        self.rotation.encode(output);
        self.size.encode(output);
        self.color.encode(output);
        self.icon.encode(output);
        self.layer.encode(output);
        self.pinned.encode(output);
    }
}

impl Encode for FocusStop {
    fn encode(&self, output: &mut Vec<f64>) {
        self.marker.encode(output);
        self.count.encode(output);
        self.point.encode(output);
        self.radius.encode(output);
    }
}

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
    fn set_sprite(&mut self, id: usize, image: Option<Image>, tint: Color, area: Option<Rect>, is_text: bool);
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
    fn set_stack(&mut self, widget: usize, parts: Vec<StackPart>, duration: f64);
    fn set_held(&mut self, widget: usize, values: Option<[f64; 2]>);
    fn plan_labels(&mut self, widget: usize, width: f32, height: f32) -> LabelPlan;
    /// A row of marks for each label of the plan.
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
    fn set_ring_style(&mut self, widget: usize, style: RingStyle, ticks: TickRule, easing: EasingCurve);
}

pub trait BarMessages {
    fn set_bar_style(&mut self, widget: usize, style: BarStyle, ticks: TickRule, easing: EasingCurve);
}

pub trait MinimapMessages {
    fn set_map_style(&mut self, widget: usize, style: MinimapStyle);
    fn resize_map(&mut self, widget: usize, width: f32, height: f32);
    /// A part that is NaN stays as it was.
    fn set_view(&mut self, widget: usize, view: MapView, duration: f64);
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
    fn fling(&mut self, widget: usize, across: f64, down: f64);
    fn stop_flight(&mut self, widget: usize);
    fn follow_marker(&mut self, widget: usize, key: f64, rotate: bool);
    fn apply_gesture(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64);
    fn fan_out_cluster(&mut self, widget: usize, x: f64, y: f64, tolerance: f64);
    fn clear_focus(&mut self, widget: usize);
    fn set_layer_style(&mut self, widget: usize, layer: u8, style: LayerStyle);
    fn add_ping(&mut self, widget: usize, x: f64, y: f64, color: Option<Color>);
    fn set_icons(&mut self, widget: usize, sprites: Vec<Sprite>);
    fn set_icon_aliases(&mut self, widget: usize, icons: Vec<u16>);
    fn remove_markers(&mut self, widget: usize, keys: Vec<f64>);
    fn set_marker_text(&mut self, widget: usize, key: f64, text: Option<u32>);
    /// A text of -1 is none.
    fn set_marker_texts(&mut self, widget: usize, texts: Vec<f64>);
    fn set_attribution(&mut self, widget: usize, text: Option<u32>);
    fn set_text_images(&mut self, widget: usize, sheet: Image, texts: Vec<PaintedText>);
    fn forget_texts(&mut self, widget: usize, texts: Vec<u32>);
    fn reset_text_images(&mut self, widget: usize, pixel_ratio: f32);
    fn wanted_texts(&mut self, widget: usize) -> Vec<u32>;
    fn reveal_fog(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], radius: f64);
    /// With no image, it covers everything. `is_resumed` marks the map's own fog, from another wasm
    /// instance.
    fn load_fog(&mut self, widget: usize, image: Option<Image>, area: Option<[f64; 4]>, is_resumed: bool);
    /// With no image, its parent is drawn.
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
    /// No marker's icon number is higher. It is -1 if none has one.
    fn highest_icon(&mut self, widget: usize) -> i32;
    fn largest_marker_size(&mut self, widget: usize) -> f64;
    fn get_view(&mut self, widget: usize) -> MapView;
    fn get_destination(&mut self, widget: usize) -> Viewpoint;
    fn project(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2];
    fn unproject(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2];
    fn pick_marker(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundMarker>;
    fn find_drawn_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker>;
    /// A step of 0 only asks.
    fn step_focus(&mut self, widget: usize, step: i32) -> Option<FocusStop>;
    fn find_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker>;
    /// How many markers with no id come before this one.
    fn count_unnamed_before(&mut self, widget: usize, index: usize) -> usize;
}

/// Reads one message whole, and only then hands it over.
pub fn dispatch(
    receiver: &mut (
             impl RuntimeMessages
             + TextMessages
             + CounterMessages
             + GaugeMessages
             + RingMessages
             + BarMessages
             + MinimapMessages
         ),
    tag: u32,
    id: usize,
    mut input: Input<'_>,
    answer: &mut Vec<f64>,
) -> Result<(), WireError> {
    match tag {
        0 => {
            let kind = input.read();
            input.finish()?;
            receiver.create_widget(id, kind);
        }
        1 => {
            input.finish()?;
            receiver.remove_widget(id);
        }
        2 => {
            let placement = input.read();
            input.finish()?;
            receiver.place_widget(id, placement);
        }
        3 => {
            let scene = input.read();
            let z_index = input.read();
            input.finish()?;
            receiver.join_scene(id, scene, z_index);
        }
        4 => {
            input.finish()?;
            receiver.leave_scene(id);
        }
        5 => {
            let rows = input.read();
            input.finish()?;
            receiver.set_values(id, rows);
        }
        6 => {
            let width = input.read();
            let height = input.read();
            let viewports = input.read();
            let lead = input.read();
            input.finish()?;
            receiver.draw_surface(id, width, height, viewports, lead);
        }
        7 => {
            let image = input.read();
            let tint = input.read();
            let area = input.read();
            let is_text = input.read();
            input.finish()?;
            receiver.set_sprite(id, image, tint, area, is_text);
        }
        8 => {
            let color = input.read();
            let align = input.read();
            let easing = input.read();
            input.finish()?;
            receiver.set_readout_style(id, color, align, easing);
        }
        9 => {
            let whole = input.read();
            let fraction = input.read();
            let marks = input.read();
            input.finish()?;
            receiver.set_counter_typeface(id, whole, fraction, marks);
        }
        10 => {
            let digits = input.read();
            let cells = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.show_reading(id, digits, cells, duration);
        }
        11 => {
            let style = input.read();
            let easing = input.read();
            input.finish()?;
            receiver.set_counter_style(id, style, easing);
        }
        12 => {
            let parts = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.set_stack(id, parts, duration);
        }
        13 => {
            let values = input.read();
            input.finish()?;
            receiver.set_held(id, values);
        }
        14 => {
            let width = input.read();
            let height = input.read();
            input.finish()?;
            receiver.plan_labels(id, width, height).encode(answer);
        }
        15 => {
            let image = input.read();
            let pixel = input.read();
            let rows = input.read();
            input.finish()?;
            receiver.set_labels(id, image, pixel, rows);
        }
        16 => {
            let width = input.read();
            let height = input.read();
            let readout_ems = input.read();
            let unit_ems = input.read();
            let content = input.read();
            input.finish()?;
            receiver.lay_out_gauge(id, width, height, readout_ems, unit_ems, content).encode(answer);
        }
        17 => {
            let style = input.read();
            let ticks = input.read();
            let easing = input.read();
            input.finish()?;
            receiver.set_ring_style(id, style, ticks, easing);
        }
        18 => {
            let style = input.read();
            let ticks = input.read();
            let easing = input.read();
            input.finish()?;
            receiver.set_bar_style(id, style, ticks, easing);
        }
        19 if HAS_MAP => {
            let style = input.read();
            input.finish()?;
            receiver.set_map_style(id, style);
        }
        20 if HAS_MAP => {
            let width = input.read();
            let height = input.read();
            input.finish()?;
            receiver.resize_map(id, width, height);
        }
        21 if HAS_MAP => {
            let view = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.set_view(id, view, duration);
        }
        22 if HAS_MAP => {
            let view = input.read();
            input.finish()?;
            receiver.set_base_view(id, view);
        }
        23 if HAS_MAP => {
            let viewpoint = input.read();
            input.finish()?;
            receiver.set_viewpoint(id, viewpoint);
        }
        24 if HAS_MAP => {
            input.finish()?;
            receiver.reset_view(id);
        }
        25 if HAS_MAP => {
            let keys = input.read();
            let serials = input.read();
            let padding = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.fit_view(id, keys, serials, padding, duration);
        }
        26 if HAS_MAP => {
            let across = input.read();
            let down = input.read();
            input.finish()?;
            receiver.fling(id, across, down);
        }
        27 if HAS_MAP => {
            input.finish()?;
            receiver.stop_flight(id);
        }
        28 if HAS_MAP => {
            let key = input.read();
            let rotate = input.read();
            input.finish()?;
            receiver.follow_marker(id, key, rotate);
        }
        29 if HAS_MAP => {
            let from = input.read();
            let to = input.read();
            let factor = input.read();
            let degrees = input.read();
            input.finish()?;
            receiver.apply_gesture(id, from, to, factor, degrees);
        }
        30 if HAS_MAP => {
            let x = input.read();
            let y = input.read();
            let tolerance = input.read();
            input.finish()?;
            receiver.fan_out_cluster(id, x, y, tolerance);
        }
        31 if HAS_MAP => {
            input.finish()?;
            receiver.clear_focus(id);
        }
        32 if HAS_MAP => {
            let layer = input.read();
            let style = input.read();
            input.finish()?;
            receiver.set_layer_style(id, layer, style);
        }
        33 if HAS_MAP => {
            let x = input.read();
            let y = input.read();
            let color = input.read();
            input.finish()?;
            receiver.add_ping(id, x, y, color);
        }
        34 if HAS_MAP => {
            let sprites = input.read();
            input.finish()?;
            receiver.set_icons(id, sprites);
        }
        35 if HAS_MAP => {
            let icons = input.read();
            input.finish()?;
            receiver.set_icon_aliases(id, icons);
        }
        36 if HAS_MAP => {
            let keys = input.read();
            input.finish()?;
            receiver.remove_markers(id, keys);
        }
        37 if HAS_MAP => {
            let key = input.read();
            let text = input.read();
            input.finish()?;
            receiver.set_marker_text(id, key, text);
        }
        38 if HAS_MAP => {
            let texts = input.read();
            input.finish()?;
            receiver.set_marker_texts(id, texts);
        }
        39 if HAS_MAP => {
            let text = input.read();
            input.finish()?;
            receiver.set_attribution(id, text);
        }
        40 if HAS_MAP => {
            let sheet = input.read();
            let texts = input.read();
            input.finish()?;
            receiver.set_text_images(id, sheet, texts);
        }
        41 if HAS_MAP => {
            let texts = input.read();
            input.finish()?;
            receiver.forget_texts(id, texts);
        }
        42 if HAS_MAP => {
            let pixel_ratio = input.read();
            input.finish()?;
            receiver.reset_text_images(id, pixel_ratio);
        }
        43 if HAS_MAP => {
            input.finish()?;
            receiver.wanted_texts(id).encode(answer);
        }
        44 if HAS_MAP => {
            let from = input.read();
            let to = input.read();
            let radius = input.read();
            input.finish()?;
            receiver.reveal_fog(id, from, to, radius);
        }
        45 if HAS_MAP => {
            let image = input.read();
            let area = input.read();
            let is_resumed = input.read();
            input.finish()?;
            receiver.load_fog(id, image, area, is_resumed);
        }
        46 if HAS_MAP => {
            let tile = input.read();
            let image = input.read();
            input.finish()?;
            receiver.set_tile(id, tile, image);
        }
        47 if HAS_MAP => {
            let tile = input.read();
            input.finish()?;
            receiver.remove_tile(id, tile);
        }
        48 if HAS_MAP => {
            input.finish()?;
            receiver.expire_tiles(id);
        }
        49 if HAS_MAP => {
            input.finish()?;
            receiver.wanted_tiles(id).encode(answer);
        }
        50 if HAS_MAP => {
            let shape = input.read();
            input.finish()?;
            receiver.stage_shape(id, shape);
        }
        51 if HAS_MAP => {
            let replace = input.read();
            input.finish()?;
            receiver.write_shapes(id, replace).encode(answer);
        }
        52 if HAS_MAP => {
            let serials = input.read();
            input.finish()?;
            receiver.remove_shapes(id, serials);
        }
        53 if HAS_MAP => {
            let x = input.read();
            let y = input.read();
            let tolerance = input.read();
            input.finish()?;
            receiver.pick_shape(id, x, y, tolerance).encode(answer);
        }
        54 if HAS_MAP => {
            input.finish()?;
            receiver.is_settled(id).encode(answer);
        }
        55 if HAS_MAP => {
            input.finish()?;
            receiver.count_markers(id).encode(answer);
        }
        56 if HAS_MAP => {
            input.finish()?;
            receiver.highest_icon(id).encode(answer);
        }
        57 if HAS_MAP => {
            input.finish()?;
            receiver.largest_marker_size(id).encode(answer);
        }
        58 if HAS_MAP => {
            input.finish()?;
            receiver.get_view(id).encode(answer);
        }
        59 if HAS_MAP => {
            input.finish()?;
            receiver.get_destination(id).encode(answer);
        }
        60 if HAS_MAP => {
            let x = input.read();
            let y = input.read();
            input.finish()?;
            receiver.project(id, x, y).encode(answer);
        }
        61 if HAS_MAP => {
            let x = input.read();
            let y = input.read();
            input.finish()?;
            receiver.unproject(id, x, y).encode(answer);
        }
        62 if HAS_MAP => {
            let x = input.read();
            let y = input.read();
            let tolerance = input.read();
            input.finish()?;
            receiver.pick_marker(id, x, y, tolerance).encode(answer);
        }
        63 if HAS_MAP => {
            let key = input.read();
            input.finish()?;
            receiver.find_drawn_marker(id, key).encode(answer);
        }
        64 if HAS_MAP => {
            let step = input.read();
            input.finish()?;
            receiver.step_focus(id, step).encode(answer);
        }
        65 if HAS_MAP => {
            let key = input.read();
            input.finish()?;
            receiver.find_marker(id, key).encode(answer);
        }
        66 if HAS_MAP => {
            let index = input.read();
            input.finish()?;
            receiver.count_unnamed_before(id, index).encode(answer);
        }
        _ => return Err(WireError::Unknown(tag)),
    }
    Ok(())
}
