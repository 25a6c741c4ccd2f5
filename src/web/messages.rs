// Generated from spec/ by `npm run generate`. Edit the spec, not this file.

#![allow(clippy::too_many_arguments, clippy::field_reassign_with_default)]

use super::wire::{Decode, Encode, Input, WireError};
use hudlet::typeset::*;
use hudlet::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WidgetKind {
    #[default]
    Ring,
    Counter,
    Minimap,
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

pub struct WheelImages {
    pub sharp: Image,
    pub blurred: Option<Image>,
    pub columns: u32,
    pub rows: u32,
    pub symbols: u32,
    pub phases: u32,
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

impl Decode for WidgetKind {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Ring, Self::Counter, Self::Minimap])
    }
}

impl Decode for Placement {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.rect = input.read();
        value.clip = input.read();
        value.transform = input.read();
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

impl Decode for RingStyle {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.scale = input.read();
        value.color = input.read();
        value.track_color = input.read();
        value.thickness = input.read();
        value.outline_width = input.read();
        value.outline_color = input.read();
        value.start_angle = input.read();
        value.sweep = input.read();
        value.counterclockwise = input.read();
        value.origin = input.read();
        value.cap = input.read();
        value.sliver = input.read();
        value.segments = input.read();
        value.segment_gap = input.read();
        value.thresholds = input.read();
        value.gradient = input.read();
        value.laps = input.read();
        value.indeterminate = input.read();
        value.reduced_motion = input.read();
        value.mask = input.read();
        value
    }
}

impl Decode for Scale {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.min = input.read();
        value.max = input.read();
        value
    }
}

impl Decode for Cap {
    fn decode(input: &mut Input<'_>) -> Self {
        input.choice(&[Self::Butt, Self::Round])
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

impl Decode for WheelImages {
    fn decode(input: &mut Input<'_>) -> Self {
        Self {
            sharp: input.read(),
            blurred: input.read(),
            columns: input.read(),
            rows: input.read(),
            symbols: input.read(),
            phases: input.read(),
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
        value.glide = input.read();
        value.reduced_motion = input.read();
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

impl Decode for Viewpoint {
    fn decode(input: &mut Input<'_>) -> Self {
        let mut value = Self::default();
        value.x = input.read();
        value.y = input.read();
        value.zoom = input.read();
        value.rotation = input.read();
        value.fitted = input.read();
        value
    }
}

impl Decode for FittedBounds {
    fn decode(input: &mut Input<'_>) -> Self {
        Self { bounds: input.read(), roundness: input.read() }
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

pub trait RuntimeMessages {
    fn create_widget(&mut self, id: usize, kind: WidgetKind);
    fn remove_widget(&mut self, id: usize);
    fn place_widget(&mut self, id: usize, placement: Placement);
    /// Moves a widget into a scene, or to another height in the one that it is in.
    fn join_scene(&mut self, id: usize, scene: usize, z_index: i32);
    fn leave_scene(&mut self, id: usize);
    /// Clears a surface, and draws these on it.
    fn draw_surface(&mut self, id: usize, width: u32, height: u32, viewports: Vec<Viewport>);
}

pub trait RingMessages {
    fn set_ring_style(&mut self, widget: usize, style: RingStyle);
    /// With no duration it shows at once.
    fn set_ring_progress(&mut self, widget: usize, progress: f64, duration: f64);
    fn set_ring_stack(&mut self, widget: usize, parts: Vec<StackPart>, duration: f64);
}

pub trait CounterMessages {
    fn set_counter_style(&mut self, widget: usize, style: CounterStyle);
    /// A reading must follow, with this typeface's marks.
    fn set_counter_typeface(
        &mut self,
        widget: usize,
        wheels: WheelImages,
        tinted: bool,
        marks: Image,
        wheel_width: f32,
        tile_left: f32,
        pitch: f32,
        metrics: TextMetrics,
    );
    /// With no duration it shows at once.
    fn show_reading(&mut self, widget: usize, digits: Digits, cells: Vec<RowCell>, duration: f64);
}

pub trait MinimapMessages {
    fn set_map_style(&mut self, widget: usize, style: MinimapStyle);
    fn resize_map(&mut self, widget: usize, width: f32, height: f32);
    /// A part that is NaN stays as it was.
    fn set_view(&mut self, widget: usize, view: MapView);
    fn set_viewpoint(&mut self, widget: usize, viewpoint: Viewpoint);
    fn reset_view(&mut self, widget: usize);
    fn fit_view(&mut self, widget: usize);
    fn follow_marker(&mut self, widget: usize, key: f64, rotate: bool);
    fn apply_gesture(&mut self, widget: usize, from: [f64; 2], to: [f64; 2], factor: f64, degrees: f64);
    fn set_layer_opacity(&mut self, widget: usize, layer: u8, opacity: f32);
    fn add_ping(&mut self, widget: usize, x: f64, y: f64, color: Option<Color>);
    fn set_icons(&mut self, widget: usize, sprites: Vec<Sprite>);
    fn set_icon_aliases(&mut self, widget: usize, icons: Vec<u16>);
    fn remove_markers(&mut self, widget: usize, keys: Vec<f64>);
    fn count_markers(&mut self, widget: usize) -> usize;
    /// No marker's icon number is higher. It is -1 if none has one.
    fn highest_icon(&mut self, widget: usize) -> i32;
    fn get_view(&mut self, widget: usize) -> MapView;
    fn get_viewpoint(&mut self, widget: usize) -> Viewpoint;
    fn project(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2];
    fn unproject(&mut self, widget: usize, x: f64, y: f64) -> [f64; 2];
    fn pick_marker(&mut self, widget: usize, x: f64, y: f64, tolerance: f64) -> Option<FoundMarker>;
    fn find_marker(&mut self, widget: usize, key: f64) -> Option<FoundMarker>;
    /// How many markers with no id come before this one.
    fn count_unnamed_before(&mut self, widget: usize, index: usize) -> usize;
}

/// Reads one message whole, and only then hands it over.
pub fn dispatch(
    receiver: &mut (impl RuntimeMessages + RingMessages + CounterMessages + MinimapMessages),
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
            let width = input.read();
            let height = input.read();
            let viewports = input.read();
            input.finish()?;
            receiver.draw_surface(id, width, height, viewports);
        }
        6 => {
            let style = input.read();
            input.finish()?;
            receiver.set_ring_style(id, style);
        }
        7 => {
            let progress = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.set_ring_progress(id, progress, duration);
        }
        8 => {
            let parts = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.set_ring_stack(id, parts, duration);
        }
        9 => {
            let style = input.read();
            input.finish()?;
            receiver.set_counter_style(id, style);
        }
        10 => {
            let wheels = input.read();
            let tinted = input.read();
            let marks = input.read();
            let wheel_width = input.read();
            let tile_left = input.read();
            let pitch = input.read();
            let metrics = input.read();
            input.finish()?;
            receiver.set_counter_typeface(id, wheels, tinted, marks, wheel_width, tile_left, pitch, metrics);
        }
        11 => {
            let digits = input.read();
            let cells = input.read();
            let duration = input.read();
            input.finish()?;
            receiver.show_reading(id, digits, cells, duration);
        }
        12 => {
            let style = input.read();
            input.finish()?;
            receiver.set_map_style(id, style);
        }
        13 => {
            let width = input.read();
            let height = input.read();
            input.finish()?;
            receiver.resize_map(id, width, height);
        }
        14 => {
            let view = input.read();
            input.finish()?;
            receiver.set_view(id, view);
        }
        15 => {
            let viewpoint = input.read();
            input.finish()?;
            receiver.set_viewpoint(id, viewpoint);
        }
        16 => {
            input.finish()?;
            receiver.reset_view(id);
        }
        17 => {
            input.finish()?;
            receiver.fit_view(id);
        }
        18 => {
            let key = input.read();
            let rotate = input.read();
            input.finish()?;
            receiver.follow_marker(id, key, rotate);
        }
        19 => {
            let from = input.read();
            let to = input.read();
            let factor = input.read();
            let degrees = input.read();
            input.finish()?;
            receiver.apply_gesture(id, from, to, factor, degrees);
        }
        20 => {
            let layer = input.read();
            let opacity = input.read();
            input.finish()?;
            receiver.set_layer_opacity(id, layer, opacity);
        }
        21 => {
            let x = input.read();
            let y = input.read();
            let color = input.read();
            input.finish()?;
            receiver.add_ping(id, x, y, color);
        }
        22 => {
            let sprites = input.read();
            input.finish()?;
            receiver.set_icons(id, sprites);
        }
        23 => {
            let icons = input.read();
            input.finish()?;
            receiver.set_icon_aliases(id, icons);
        }
        24 => {
            let keys = input.read();
            input.finish()?;
            receiver.remove_markers(id, keys);
        }
        25 => {
            input.finish()?;
            receiver.count_markers(id).encode(answer);
        }
        26 => {
            input.finish()?;
            receiver.highest_icon(id).encode(answer);
        }
        27 => {
            input.finish()?;
            receiver.get_view(id).encode(answer);
        }
        28 => {
            input.finish()?;
            receiver.get_viewpoint(id).encode(answer);
        }
        29 => {
            let x = input.read();
            let y = input.read();
            input.finish()?;
            receiver.project(id, x, y).encode(answer);
        }
        30 => {
            let x = input.read();
            let y = input.read();
            input.finish()?;
            receiver.unproject(id, x, y).encode(answer);
        }
        31 => {
            let x = input.read();
            let y = input.read();
            let tolerance = input.read();
            input.finish()?;
            receiver.pick_marker(id, x, y, tolerance).encode(answer);
        }
        32 => {
            let key = input.read();
            input.finish()?;
            receiver.find_marker(id, key).encode(answer);
        }
        33 => {
            let index = input.read();
            input.finish()?;
            receiver.count_unnamed_before(id, index).encode(answer);
        }
        _ => return Err(WireError::Unknown(tag)),
    }
    Ok(())
}
