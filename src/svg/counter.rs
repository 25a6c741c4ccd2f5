//! Paints a counter, or a gauge's readout, as it is at rest. Its wheels don't roll.

use super::Paint;
use super::gradient::{self, add_stop};
use super::picture::{AT_REST, Picture};
use super::text::Line;
use super::writer::{Id, Ink, Svg};
use crate::model::color::Color;
use crate::model::constants::{DRUM_FORESHORTENING, STALE_OPACITY};
use crate::model::counter::layout::{RowLayout, Setting, window_height};
use crate::model::counter::reading::Cell;
use crate::model::counter::{Counter, Look};
use crate::model::gauge::display_list::TargetBox;
use glam::Vec2;

/// How far a drum curves away at its top and bottom, in radians. `shaders/counter.wgsl` has it too.
const DRUM_ANGLE: f32 = 0.95;
const DRUM_RIM: Color = Color::rgb(0x4c_4f57);
const WINDOW: Id = Id("window", 0);

impl Paint for Counter {
    fn paint(&self, picture: &mut Picture, TargetBox { centre, size, scale, .. }: TargetBox) {
        picture.opacity = if self.style.stale { STALE_OPACITY } else { 1.0 };
        picture.live(move |svg, widget, _| {
            widget.downcast_ref().into_iter().for_each(|counter| paint(svg, counter, centre, size, scale));
        });
    }
}

pub fn paint(svg: &mut Svg, counter: &Counter, centre: Vec2, size: Vec2, scale: f32) {
    let (style, digits) = (&*counter.shown_style(), &counter.gears.digits);
    let Some(typeface) = &counter.typeface else { return };
    let cells =
        counter.row.cells(AT_REST).map(|(cell, _)| (cell, Setting::new(typeface, style, cell.part())));
    let width: f32 = cells.clone().map(|(cell, setting)| setting.width_of(cell)).sum();
    if width <= 0.0 {
        return;
    }
    let row = RowLayout::new(centre, size, scale, width, style, typeface);
    let ([min, max], is_drum) = (row.housing, style.look == Look::Drum);
    if row.wheel_color.a > 0 {
        open_housing(svg, &row, 0.0).fill(row.wheel_color).close();
    }
    let main_ink = match style.gradient.as_slice() {
        [] => Ink::Color(style.color),
        stops => gradient::linear(svg, Id("ink", 0), [min, min.with_x(max.x)], stops),
    };

    let (mut line, mut left, mut neighbours, mut dividers) =
        (Line::new("digit"), row.left, Vec::new(), Vec::new());
    let mut wheel_before = None;
    for (cell, setting) in cells {
        let (pixel, ink) = (row.texel * setting.zoom, setting.color.map_or(main_ink, Ink::Color));
        let is_wheel = matches!(cell, Cell::Wheel { .. });
        if wheel_before
            .replace(is_wheel)
            .is_some_and(|before| row.divides(u8::from(before) + u8::from(is_wheel)))
        {
            dividers.push(left);
        }
        match (*cell, &typeface.marks) {
            (Cell::Mark(mark), Some(marks)) if mark.source.width > 0.0 => {
                let corner = Vec2::new(left, row.mark_middle(setting))
                    + Vec2::new(mark.target.x, mark.target.y) * pixel;
                line.add_mark(svg, marks, &mark, corner, pixel, ink);
            }
            (Cell::Mark(_), _) => {}
            (Cell::Wheel { place, stride }, _) => {
                let (wheels, radix) = (setting.wheels, digits.place(place).map_or(1, |place| place.radix));
                let position = if stride == 1 {
                    digits.resting(place)
                } else {
                    (digits.resting(place) / f64::from(stride)).floor()
                };
                let position = if style.look == Look::Digital { position.round() } else { position } as f32;
                let (pitch, tile) = (wheels.pitch * pixel, wheels.wheels.height as f32 * pixel);
                let surface =
                    window_height(style, wheels) * pixel / if is_drum { DRUM_FORESHORTENING } else { 1.0 };
                let reach = (surface + tile) / (2.0 * pitch) - 0.02;
                let corner = Vec2::new(left + wheels.tile_left * pixel, row.middle_of(setting) - tile / 2.0);
                let count = radix.div_ceil(stride).min(wheels.wheels.symbols).max(1) as i32;
                for step in (position - reach).ceil() as i32..=(position + reach).floor() as i32 {
                    let (symbol, along) = (step.rem_euclid(count) as u32, (step as f32 - position) * pitch);
                    if along == 0.0 {
                        line.add_symbol(svg, wheels, symbol, corner, pixel, ink);
                    } else {
                        neighbours.push((wheels, symbol, corner, pixel, ink, along));
                    }
                }
            }
        }
        left += setting.width_of(cell) * row.texel;
    }
    line.finish(svg, style.align);

    // These are the symbols that aren't in the middle of the window. On a drum they curve away.
    if !neighbours.is_empty() {
        define_window(svg, &row);
        svg.open("g").refer("mask", WINDOW);
        for (wheels, symbol, corner, pixel, ink, along) in neighbours {
            let radius = (max.y - min.y) / 2.0 / DRUM_ANGLE.sin();
            let (sine, cosine) = (along / radius).sin_cos();
            let (drop, squeeze) = if is_drum { (radius * sine, cosine.max(0.0)) } else { (along, 1.0) };
            svg.open("g")
                .attribute("transform")
                .raw("translate(0 ")
                .number(row.middle + drop)
                .raw(") scale(1 ");
            svg.number(squeeze).raw(")");
            line.add_symbol(svg, wheels, symbol, corner - Vec2::Y * row.middle, pixel, ink);
            line.finish(svg, 0.5);
            svg.close();
        }
        svg.close();
    }
    let divider = Vec2::new(row.divider_width.round().max(1.0), max.y - min.y);
    for x in dividers {
        svg.open("rect")
            .rect(min.with_x((x - divider.x / 2.0).round()), divider)
            .fill(row.divider_color)
            .close();
    }
    if is_drum {
        paint_light(svg, &row);
    }
}

/// A mask of the housing. Plain glyphs fade out from the resting tile to the housing's edge.
fn define_window(svg: &mut Svg, row: &RowLayout<'_>) {
    let ([min, max], fade, tile) = (row.housing, Id("window-fade", 0), row.typeface.wheels.height as f32);
    let is_cut_off = row.style.look == Look::Drum || row.typeface.pitch <= tile;
    let margin = if is_cut_off { 0.0 } else { 0.5 - 0.5 * tile * row.texel / (max.y - min.y) };
    gradient::open_linear(svg, fade, [min, min.with_y(max.y)]);
    for (offset, opacity) in [(0.0, 0.0), (margin, 1.0), (1.0 - margin, 1.0), (1.0, 0.0)] {
        add_stop(svg, offset, Color::WHITE.faded(opacity));
    }
    open_housing(svg.close().effect("mask", WINDOW, row.housing), row, 0.0)
        .refer("fill", fade)
        .close()
        .close();
}

/// Opens a rectangle with the outline of the housing, moved inward by `inset`.
fn open_housing<'a>(svg: &'a mut Svg, row: &RowLayout<'_>, inset: f32) -> &'a mut Svg {
    let [min, max] = row.housing;
    let radius =
        if row.style.look == Look::Drum { 0.13 * row.typeface.pitch * row.texel - inset } else { 0.0 };
    svg.open("rect").rect(min + inset, max - min - 2.0 * inset).length("rx", radius.max(0.0))
}

/// A drum's shade, its gleam and its rim, which follow `lit` in the shader.
fn paint_light(svg: &mut Svg, row: &RowLayout<'_>) {
    let [min, max] = row.housing;
    for (index, color) in [Color::BLACK, Color::WHITE].into_iter().enumerate() {
        gradient::open_linear(svg, Id("light", index), [min, min.with_y(max.y)]);
        for step in -8..=8_i8 {
            let angle = DRUM_ANGLE * f32::from(step) / 8.0;
            let (facing, gleam) = ((angle + 0.14).cos(), (1.0 - ((angle + 0.5) / 0.36).powi(2)).max(0.0));
            let opacity = if index == 0 {
                0.76 * (1.0 - facing * facing)
            } else {
                0.14 * gleam * gleam + 0.03 * facing
            };
            add_stop(svg, 0.5 + 0.5 * angle.sin() / DRUM_ANGLE.sin(), color.faded(opacity));
        }
        open_housing(svg.close(), row, 0.0).refer("fill", Id("light", index)).close();
    }
    let rim = (0.03 * row.typeface.pitch * row.texel).round().max(1.0);
    open_housing(svg, row, rim / 2.0).set("fill", "none").color("stroke", "stroke-opacity", DRUM_RIM);
    svg.length("stroke-width", rim).close();
}
