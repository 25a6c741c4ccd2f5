//! A program written against the crate's release 0.1.0. It must compile and pass as it is: add to it, but change nothing.

use hudlet::{
    Bounds, Cap, Color, ColorStop, Counter, CounterError, CounterStyle, Frame, Icon, Image, ImageError,
    Length, Look, Marker, Minimap, MinimapError, MinimapShape, MinimapStyle, MotionBlur, OverlayMode, Picked,
    Placement, Rect, Renderer, Ring, RingStyle, Roll, StackPart, Strip, Target, View,
};
use std::error::Error;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use wgpu::{CommandEncoder, CompareFunction, Device, Queue, RenderPass, TextureFormat};

/// Each of the types has the traits.
macro_rules! implement {
    ([$($traits:tt)+] $($kind:ty),+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$kind>();)+
        };
    };
}

implement!([Send + Sync + Unpin] Renderer, Frame<'_>);
implement!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug + 'static]
    Bounds, Cap, Color, ColorStop, Counter, CounterError, CounterStyle, Icon, Image, ImageError, Length, Look, Marker,
    Minimap, MinimapError, MinimapShape, MinimapStyle, MotionBlur, OverlayMode, Picked, Placement, Rect, Ring,
    RingStyle, Roll, StackPart, Strip, Target, View);
implement!([Clone] Counter, Ring);
implement!([Clone + PartialEq] CounterStyle, Icon, Image, MinimapStyle, RingStyle, Strip);
implement!([Copy + PartialEq] Bounds, ColorStop, Length, Marker, Picked, Placement, Rect, StackPart, Target, View);
implement!([Copy + Eq] Cap, Color, Look, MinimapShape, MotionBlur, OverlayMode, Roll);
implement!([Copy + Eq + Error] CounterError, ImageError, MinimapError);
implement!([Default]
    Cap, Color, CounterStyle, Length, Marker, Minimap, MinimapShape, MinimapStyle, Placement, Rect, Ring, RingStyle);
implement!([bytemuck::Pod] Color);

/// Each function has the signature.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)+) => { $(const _: $signature = $function;)+ };
}

signatures! {
    Bounds::new => fn(f64, f64, f64, f64) -> Bounds;
    Color::rgb => fn(u32) -> Color;
    Color::rgba => fn(u32) -> Color;
    Counter::new => fn(&Strip) -> Counter;
    Counter::set_amount => fn(&mut Counter, i128, f64) -> Result<(), CounterError>;
    Counter::set_text => fn(&mut Counter, &str, f64) -> Result<(), CounterError>;
    Counter::settle => fn(&mut Counter);
    Counter::is_moving => fn(&Counter, f64) -> bool;
    Frame::ring => fn(&mut Frame<'static>, &Ring, &Placement);
    Frame::counter => fn(&mut Frame<'static>, &Counter, &Placement);
    Frame::minimap => fn(&mut Frame<'static>, &mut Minimap, &Placement);
    Frame::finish => fn(Frame<'static>);
    Icon::new => fn(Image) -> Icon;
    Icon::grid => fn(&Image, u32, u32) -> Vec<Icon>;
    Image::from_rgba => fn(u32, u32, Vec<u8>) -> Result<Image, ImageError>;
    Image::width => fn(&Image) -> u32;
    Image::height => fn(&Image) -> u32;
    Length::pixels => fn(f32) -> Length;
    Length::percent => fn(f32) -> Length;
    Marker::new => fn(f64, f64) -> Marker;
    Minimap::pick => fn(&mut Minimap, f64, f64) -> Option<Picked>;
    Minimap::view => fn(&Minimap) -> View;
    Minimap::set_view => fn(&mut Minimap, View);
    Minimap::follow => fn(&mut Minimap, Option<u64>, bool);
    Minimap::fit => fn(&mut Minimap);
    Minimap::project => fn(&Minimap, f64, f64) -> [f64; 2];
    Minimap::unproject => fn(&Minimap, f64, f64) -> [f64; 2];
    Minimap::resize => fn(&mut Minimap, f32, f32);
    Minimap::push_markers => fn(&mut Minimap, &[Marker], f64) -> Result<(), MinimapError>;
    Minimap::set_markers => fn(&mut Minimap, &[Marker], f64) -> Result<(), MinimapError>;
    Minimap::remove_markers => fn(&mut Minimap, &[u64]);
    Minimap::clear_markers => fn(&mut Minimap);
    Minimap::marker_count => fn(&Minimap) -> usize;
    Minimap::marker => fn(&Minimap, u64) -> Option<Marker>;
    Minimap::set_icons => fn(&mut Minimap, &[Icon]) -> Result<(), MinimapError>;
    Minimap::set_layer_opacity => fn(&mut Minimap, u8, f32);
    Minimap::ping => fn(&mut Minimap, f64, f64, Option<Color>, f64);
    Minimap::is_moving => fn(&Minimap, f64) -> bool;
    Placement::new => fn(f32, f32, f32, f32) -> Placement;
    Rect::new => fn(f32, f32, f32, f32) -> Rect;
    Renderer::new => fn(&Device, &Queue) -> Renderer;
    Renderer::prepare => for<'a> fn(&'a mut Renderer, &'a mut CommandEncoder, &Target, f64) -> Frame<'a>;
    Renderer::render => fn(&Renderer, &mut RenderPass<'_>);
    Renderer::draw_calls => fn(&Renderer) -> u32;
    Renderer::gpu_bytes => fn(&Renderer) -> u64;
    Ring::set_progress => fn(&mut Ring, f64, f64);
    Ring::settle => fn(&mut Ring);
    Ring::set_stack => fn(&mut Ring, &[StackPart], f64);
    Ring::is_moving => fn(&Ring, f64) -> bool;
    Strip::new => fn(&Image, &str, &str) -> Result<Strip, CounterError>;
    Strip::with_blur => fn(&Image, &Image, &str, &str) -> Result<Strip, CounterError>;
    Target::new => fn(TextureFormat, u32, u32) -> Target;
    View::new => fn(f64, f64, f64) -> View;
    CounterError::UnknownSymbol => fn(char) -> CounterError;
    |picked| (picked.index, picked.marker) => fn(Picked) -> (usize, Marker);
}

const _: [Cap; 2] = [Cap::Butt, Cap::Round];
const _: [CounterError; 3] = [CounterError::Base, CounterError::StripSize, CounterError::TooManyWheels];
const _: [ImageError; 2] = [ImageError::Size, ImageError::Length];
const _: [Look; 3] = [Look::Plain, Look::Drum, Look::Digital];
const _: [MinimapError; 2] = [MinimapError::TooManyMarkers, MinimapError::TooManyIcons];
const _: [MinimapShape; 2] = [MinimapShape::Rect, MinimapShape::Circle];
const _: [MotionBlur; 3] = [MotionBlur::Accurate, MotionBlur::Cheap, MotionBlur::None];
const _: [OverlayMode; 2] = [OverlayMode::Overlay, OverlayMode::Cover];
const _: [Roll; 2] = [Roll::Geared, Roll::Direct];

/// Each field of the value is public, and has the type and the value.
macro_rules! fields {
    ($value:expr, { $($field:ident: $kind:ty = $expected:expr,)+ }) => {{
        let value = $value;
        $(
            let (actual, expected): (&$kind, $kind) = (&value.$field, $expected);
            assert_eq!(*actual, expected, "{}.{}", stringify!($value), stringify!($field));
        )+
    }};
}

#[test]
fn styles_keep_their_fields_and_defaults() {
    fields!(RingStyle::default(), {
        color: Color = Color::WHITE,
        track_color: Color = Color::rgba(0xffff_ff29),
        thickness: Length = Length::percent(16.0),
        outline_width: Length = Length::pixels(0.0),
        outline_color: Color = Color::WHITE,
        start_angle: f64 = 0.0,
        sweep: f64 = 360.0,
        counterclockwise: bool = false,
        origin: f64 = 0.0,
        cap: Cap = Cap::Butt,
        sliver: bool = false,
        segments: u32 = 0,
        segment_gap: f32 = 2.0,
        thresholds: Vec<ColorStop> = Vec::new(),
        gradient: Vec<ColorStop> = Vec::new(),
        laps: bool = false,
        indeterminate: bool = false,
        reduced_motion: bool = false,
        mask: Option<Image> = None,
        duration: f64 = 400.0,
    });
    fields!(CounterStyle::default(), {
        digits: u32 = 1,
        decimals: u32 = 0,
        wrap: bool = false,
        look: Look = Look::Plain,
        roll: Roll = Roll::Geared,
        roll_exponent: Option<f32> = None,
        visible_symbols: f32 = 1.0,
        motion_blur: MotionBlur = MotionBlur::Accurate,
        blur_amount: Option<f32> = None,
        blur_max: f32 = 2.0,
        blur_length: f32 = 1.0,
        overlay: Option<Image> = None,
        overlay_strength: f32 = 1.0,
        overlay_mode: OverlayMode = OverlayMode::Overlay,
        color: Color = Color::WHITE,
        wheel_color: Color = Color::TRANSPARENT,
        divider_width: f32 = 0.0,
        divider_color: Color = Color::rgba(0x8080_8080),
        align: f32 = 0.5,
        duration: f64 = 400.0,
    });
    fields!(MinimapStyle::default(), {
        bounds: Option<Bounds> = None,
        y_up: bool = false,
        geo: bool = false,
        background: Option<Image> = None,
        shape: MinimapShape = MinimapShape::Rect,
        mask: Option<Image> = None,
        fade: f32 = 0.0,
        color: Color = Color::WHITE,
        glide: f64 = 0.0,
        reduced_motion: bool = false,
    });
    let strip = Strip::new(&Image::from_rgba(4, 8, vec![0; 128]).unwrap(), "01", "").unwrap();
    fields!(Counter::new(&strip), { style: CounterStyle = CounterStyle::default(), });
    fields!(Ring::default(), { style: RingStyle = RingStyle::default(), });
    fields!(Minimap::default(), { style: MinimapStyle = MinimapStyle::default(), });
}

#[test]
fn values_keep_their_fields_and_constructors() {
    // A literal names every field, so these structs can gain none.
    let color = Color { r: 1_u8, g: 2_u8, b: 3_u8, a: 4_u8 };
    let rect = Rect { x: 1_f32, y: 2_f32, width: 3_f32, height: 4_f32 };
    assert_eq!(const { Color::rgba(0x0102_0304) }, color);
    assert_eq!(bytemuck::bytes_of(&color), [1, 2, 3, 4]);
    assert_eq!(const { Rect::new(1.0, 2.0, 3.0, 4.0) }, rect);
    assert_eq!(const { Bounds::new(1.0, 2.0, 3.0, 4.0) }, Bounds { min: [1_f64, 2.0], max: [3_f64, 4.0] });
    fields!(ColorStop { at: 0.5, color }, { at: f64 = 0.5, color: Color = color, });
    fields!(StackPart { share: 0.5, color }, { share: f64 = 0.5, color: Color = color, });

    fields!(const { Placement::new(1.0, 2.0, 3.0, 4.0) }, {
        rect: Rect = rect,
        clip: Option<Rect> = None,
        transform: Option<[f32; 16]> = None,
    });
    fields!(const { Target::new(TextureFormat::Rgba8Unorm, 3, 4) }, {
        format: TextureFormat = TextureFormat::Rgba8Unorm,
        width: u32 = 3,
        height: u32 = 4,
        scale: f32 = 1.0,
        sample_count: u32 = 1,
        depth: Option<(TextureFormat, CompareFunction)> = None,
        view_projection: Option<[f32; 16]> = None,
    });
    fields!(const { View::new(1.0, 2.0, 3.0) }, { x: f64 = 1.0, y: f64 = 2.0, zoom: f64 = 3.0, rotation: f64 = 0.0, });
    fields!(Marker::new(1.0, 2.0), {
        x: f64 = 1.0,
        y: f64 = 2.0,
        id: Option<u64> = None,
        icon: Option<u16> = None,
        rotation: Option<f32> = None,
        size: Option<f32> = None,
        color: Option<Color> = None,
        layer: u8 = 0,
        pinned: bool = false,
    });
    let image = Image::from_rgba(2, 1, vec![0; 8]).unwrap();
    fields!(Icon::new(image.clone()), { image: Image = image.clone(), width: f32 = 2.0, anchor: [f32; 2] = [0.5; 2], });
}

#[test]
fn constants_and_defaults_keep_their_values() {
    assert_eq!([Color::TRANSPARENT, Color::BLACK, Color::WHITE], [0, 0xff, u32::MAX].map(Color::rgba));
    assert_eq!(const { Color::rgb(0x01_0203) }, Color::rgba(0x0102_03ff));
    assert_eq!([Counter::MAX_WHEELS, Minimap::MAX_MARKERS, Minimap::MAX_ICONS], [64_usize, 8_000_000, 4096]);
    assert_eq!(Image::MAX_SIDE, 8192_u32);
    assert_eq!(Color::default(), Color::TRANSPARENT);
    assert_eq!((Cap::default(), MinimapShape::default()), (Cap::Butt, MinimapShape::Rect));
    assert_eq!([Length::default(); 2], const { [Length::pixels(0.0), Length::percent(0.0)] });
    assert_eq!(Rect::default(), Rect::new(0.0, 0.0, 0.0, 0.0));
    assert_eq!(Placement::default(), Placement::new(0.0, 0.0, 0.0, 0.0));
    assert_eq!(Marker::default(), Marker::new(0.0, 0.0));
    assert_eq!(Minimap::default().view().zoom, 1.0);
}
