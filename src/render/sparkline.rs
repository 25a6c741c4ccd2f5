//! Paints a sparkline as one quad. Its marks stay in a lane of the data texture, where a push writes one texel.

use super::counter;
use super::data_texture::Texel;
use super::draw_list::Placed;
use super::gauge::paint_label;
use super::program::{Program, Quad};
use super::recorder::{Record, Recorder};
use super::shaders;
use crate::model::color::Color;
use crate::model::constants::STALE_OPACITY;
use crate::model::motion::{greater, lesser};
use crate::model::placement::Placement;
use crate::model::sparkline::text::TextBox;
use crate::model::sparkline::trace::Mark;
use crate::model::sparkline::{Sparkline, SparklineKind};
use crate::svg::Paint;
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use wgpu::VertexFormat::{Float32x2, Float32x4, Uint16x2, Uint16x4, Uint32x2, Unorm8x4};

static PROGRAM: Program = Program {
    shader: &shaders::SPARKLINE,
    fields: &[Float32x4, Float32x4, Float32x4, Float32x2, Uint32x2, Uint16x4, Uint16x2, Unorm8x4],
};

/// As in the shader. Every real value is nearer to 0.
const GAP: f32 = 1e30;
const FARTHEST_VALUE: f64 = 1e20;
/// A mark that is farther from the anchor is brought in, so that a line to it stays precise.
const FARTHEST_PLACE: f64 = 65536.0;
/// A place where nothing shows.
const NOWHERE: f32 = -1e4;

/// `Sparkline` in the shader, which says what each field holds.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    axis: [f32; 4],
    values: [f32; 4],
    levels: [f32; 4],
    pointed: [f32; 2],
    data: [u32; 2],
    ring: [u16; 4],
    counts: [u16; 2],
    guide_color: Color,
}

impl Record for Sparkline {
    fn prepare(&mut self, placement: &Placement, scale: f32, now: f64) {
        self.update(placement.rect.width, placement.rect.height, scale, now);
    }

    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        let opacity = placement.opacity * if self.style.stale { STALE_OPACITY } else { 1.0 };
        let Some(placed) = recorder.place(&Placement { opacity, ..*placement }) else { return false };
        let corner = placed.centre() - placed.size / 2.0;
        let corner = if placed.quad.is_flat() { corner.round() } else { corner };
        if self.plot.size.min_element() > 0.0 {
            let area = placed.part(corner + self.plot.corner + self.plot.size / 2.0, self.plot.size);
            paint_plot(self, recorder, &area);
        }
        let size = Vec2::new(placement.rect.width, placement.rect.height);
        let target = TextBox { corner, size, scale: placed.scale };
        if let Some((labels, ink)) = self.caption_in(target) {
            paint_label(recorder, &placed, labels, ink, self.style.tick_color);
        }
        let is_sliding = self.readout_in(target).is_some_and(|(readout, line)| {
            counter::record(readout, recorder, &placed.part(line.centre, 2.0 * line.half))
        });
        is_sliding || self.scrolls()
    }

    fn as_paint(&self) -> Option<&dyn Paint> {
        Some(self)
    }

    fn needs_frame(&self, now: f64) -> bool {
        self.is_moving(now)
    }
}

fn paint_plot(sparkline: &Sparkline, recorder: &mut Recorder<'_>, placed: &Placed) {
    let Sparkline { style, trace, plot, anchor, .. } = sparkline;
    let (kind, unit) = (style.kind, plot.axis.unit());
    let within = |number: f64, most: f64| lesser(greater(number, -most), most) as f32;
    let place = |x: f64| within((x - anchor.place) / unit, FARTHEST_PLACE);
    let value = |value: f64| {
        if value.is_nan() { GAP } else { within((value - anchor.value) / anchor.value_unit, FARTHEST_VALUE) }
    };
    let texel = |Mark { x, low, high, last }| -> Texel {
        match kind {
            SparklineKind::States => [place(x), low as f32, high as f32, last as f32],
            SparklineKind::Bars => [place(x), value(low), value(high), place(last)],
            _ => [place(x), value(low), value(high), value(last)],
        }
    };

    let palette = recorder.data(|texels| {
        let mut add = |color: Color, from: f32| texels.extend([color.premultiplied(), [from, 0.0, 0.0, 0.0]]);
        add(style.color, 0.0);
        style.stops().iter().for_each(|stop| add(stop.color, value(stop.at)));
        style.mappings.iter().for_each(|mapping| add(mapping.color, 0.0));
    });

    let (lane, data) = recorder.lane(sparkline.most_marks());
    let end = trace.dropped + trace.len() as u64;
    let (version, written) = std::mem::replace(&mut lane.written, (trace.version, end));
    let unchanged = if version == trace.version { written.saturating_sub(2) } else { 0 };
    for number in unchanged.max(trace.dropped)..end {
        data.write_in_lane(
            lane,
            number,
            texel(trace.mark((number - trace.dropped) as usize, kind, &plot.axis)),
        );
    }

    let [bottom, top] = plot.range;
    let target = sparkline.target_y().map_or(NOWHERE, |y| y as f32);
    let pointed = sparkline.pointer.and_then(|x| sparkline.locate(x));
    let [pointed_x, pointed_value] =
        pointed.map_or([NOWHERE, GAP], |(sample, x)| [x as f32, value(sample.value)]);
    let instance = Instance {
        quad: placed.quad,
        axis: [place(plot.axis.end), (plot.axis.pitch * unit) as f32, plot.margin.x, plot.margin.y],
        values: [value(bottom), value(top), plot.radius, plot.scale],
        levels: [plot.baseline(kind) as f32, target, value(0.0), sparkline.overflow()],
        pointed: [pointed_x, pointed_value],
        data: [lane.first, palette],
        ring: [lane.slot(trace.dropped), trace.len() as u32, lane.slot(u64::MAX), lane.stride]
            .map(|each| each as u16),
        counts: [kind as u16, style.stops().len() as u16],
        guide_color: style.target_color,
    };
    recorder.draw(placed, &PROGRAM, None, &[instance]);
}

#[cfg(test)]
mod tests {
    use super::super::layout_check::{assert_instance, layout_of};
    use super::*;

    #[test]
    fn the_instance_matches_the_shader() {
        let layout = layout_of!(Instance: axis, values, levels, pointed, data, ring, counts, guide_color);
        assert_instance(&PROGRAM, "Sparkline", layout);
    }
}
