//! A dial's ticks, labels and pointers. `shaders/gauge/marks.wgsl` explains the technique.

use super::value::ValueBlock;
use crate::model::color::Color;
use crate::model::gauge::layout::{Bands, Layout, Patch};
use crate::model::gauge::lettering::Labels;
use crate::model::gauge::track::{Shape, Track};
use crate::model::gauge::{Hold, NEEDLE_TAIL};
use crate::model::text::snapped;
use crate::render::batches::Material;
use crate::render::draw_list::Placed;
use crate::render::program::{Program, Quad};
use crate::render::recorder::Recorder;
use crate::render::shaders;
use bytemuck::{Pod, Zeroable};
use wgpu::VertexFormat::{Float32x3, Float32x4, Uint16x2, Uint32, Unorm8x4};

static PROGRAM: Program = Program {
    shader: &shaders::GAUGE_MARKS,
    fields: &[Float32x4, Float32x3, Float32x4, Float32x4, Unorm8x4, Uint32, Uint16x2],
};

const SHAPE: u16 = 0;
const HALO: u16 = 1;
const NEEDLE_IMAGE: u16 = 2;
const LABEL: u16 = 3;
const TEXT_LABEL: u16 = 4;

const GOES_ROUND: u16 = 1;
const ON_PIXELS: u16 = 2;

const MINOR_LENGTH: f32 = 0.55;
const MINOR_OPACITY: f32 = 0.5;

/// `Mark` in the shader, which describes the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    quad: Quad,
    axis: [f32; 4],
    course: [f32; 3],
    wedge: [f32; 4],
    detail: [f32; 4],
    color: Color,
    motion: u32,
    kind: [u16; 2],
}

/// Lengths are physical pixels.
pub struct Marks<'a> {
    track: &'a Track<'a>,
    layout: &'a Layout,
    placed: &'a Placed,
    is_straight: bool,
    list: Vec<Instance>,
}

impl Marks<'_> {
    pub fn record(
        recorder: &mut Recorder<'_>,
        placed: &Placed,
        track: &Track<'_>,
        layout: &Layout,
        labels: Option<&Labels>,
        value: &ValueBlock,
    ) {
        let is_straight = matches!(track.shape, Shape::Bar(_));
        let mut marks = Marks { track, layout, placed, is_straight, list: Vec::new() };
        marks.add_ticks();
        if let Some(labels) = labels {
            layout.labels.iter().for_each(|&(index, patch)| marks.add_label(labels, index, patch));
        }
        marks.add_crossings(value);
        let has_pointers = !track.indeterminate;
        if has_pointers {
            marks.add_pointers(value);
        }
        let texture =
            labels.filter(|_| !layout.labels.is_empty()).map(|labels| recorder.texture(&labels.image));
        recorder.push(placed, Material { program: &PROGRAM, textures: [texture, None, None] }, &marks.list);

        if let Some(image) = track.needle_image().filter(|_| has_pointers) {
            let radius = layout.bands.track[1];
            let mut needle = marks.pointer(value, [-radius, radius, radius, radius], [0.0, 0.0, 1.0, 1.0]);
            (needle.kind[0], needle.color) = (NEEDLE_IMAGE, Color::WHITE.faded(track.opacity));
            let textures = [Some(recorder.texture(image)), None, None];
            recorder.push(placed, Material { program: &PROGRAM, textures }, &[needle]);
        }
    }

    fn line(&self, value: f64, [from, to]: [f32; 2], width: f32, color: Color) -> Instance {
        let (axis, origin) = (self.layout.axis, self.layout.axis.origin - self.placed.centre());
        Instance {
            quad: self.placed.quad,
            axis: [origin.x, origin.y, axis.travel.x, axis.travel.y],
            course: [axis.start, axis.sweep, self.track.scale.share(value) as f32],
            wedge: [from, to, width / 2.0, width / 2.0],
            detail: [0.0; 4],
            color: color.faded(self.track.opacity),
            motion: 0,
            kind: [SHAPE, u16::from(self.is_straight) * ON_PIXELS],
        }
    }

    fn snap(&self, length: f32) -> f32 {
        if self.is_straight { length.round() } else { length }
    }

    fn add_ticks(&mut self) {
        let (Layout { graduation, bands, sizes, .. }, color) = (self.layout, self.track.dial.tick_color);
        let [base, tip] = bands.ticks;
        for &value in &graduation.minor_ticks {
            let span = [base, base + self.snap((tip - base) * MINOR_LENGTH)];
            self.list.push(self.line(value, span, sizes.minor_width, color.faded(MINOR_OPACITY)));
        }
        for &value in &graduation.ticks {
            self.list.push(self.line(value, bands.ticks, sizes.tick_width, color));
        }
    }

    fn add_label(&mut self, labels: &Labels, index: usize, Patch { centre, half }: Patch) {
        let pixel = labels.pixel * self.placed.scale;
        // Text that was made for this scale falls on whole pixels, and stays sharp.
        let is_sharp = (pixel - 1.0).abs() < 1e-3;
        let pixel = if is_sharp { 1.0 } else { pixel };
        let mut left = centre.x - half.x;
        for mark in &labels.rows[index] {
            let (x, y) = (left + mark.target.x * pixel, centre.y + mark.target.y * pixel);
            let ((x, phase), y) = if is_sharp { (snapped(x, mark.phases), y.round()) } else { ((x, 0), y) };
            let size = glam::Vec2::new(mark.target.width, mark.target.height) * pixel / 2.0;
            let origin = glam::Vec2::new(x, y) + size - self.placed.centre();
            self.list.push(Instance {
                quad: self.placed.quad,
                axis: [origin.x, origin.y, 0.0, 0.0],
                wedge: [-size.y, size.y, size.x, size.x],
                detail: mark.texture_rect(&labels.image, phase),
                color: if mark.tinted { self.track.dial.tick_color } else { Color::WHITE }
                    .faded(self.track.opacity),
                kind: [if labels.is_text && mark.tinted { TEXT_LABEL } else { LABEL }, 0],
                ..Instance::zeroed()
            });
            left += mark.width * pixel;
        }
    }

    /// The target and the held extremes.
    fn add_crossings(&mut self, value: &ValueBlock) {
        let (Layout { bands, sizes, .. }, dial) = (self.layout, self.track.dial);
        for (motion, hold) in value.held.into_iter().zip([Hold::Min, Hold::Max]) {
            if dial.hold == hold || dial.hold == Hold::Both {
                let line = self.line(
                    0.0,
                    bands.track,
                    self.snap(1.3 * sizes.tick_width.max(1.2 * self.placed.scale)),
                    dial.needle_color,
                );
                self.add_outlined(Instance { motion, course: [line.course[0], line.course[1], 0.0], ..line });
            }
        }
        if let Some(target) =
            dial.target.filter(|&target| (-1e-9..=1.0 + 1e-9).contains(&self.track.scale.share(target)))
        {
            let width = self.snap(1.5 * sizes.tick_width.max(1.3 * self.placed.scale));
            let mut mark = self.line(target, self.overhanging(), width, dial.target_color);
            if !(dial.indicator.fill || self.is_straight) {
                // Ticks lie on this track too, so a head tells it from them.
                (mark.wedge[0], mark.detail) = (bands.track[0], [bands.track[0], 1.25 * width, 0.0, 0.0]);
            }
            self.add_outlined(mark);
        }
    }

    /// The track, and a little more where there is room.
    fn overhanging(&self) -> [f32; 2] {
        let (Bands { track, all, .. }, more) = (self.layout.bands, self.snap(self.layout.sizes.overhang()));
        [(track[0] - more).max(if self.is_straight { all[0] } else { 0.0 }), (track[1] + more).min(all[1])]
    }

    /// On a fill, which may be of its own colour, a mark gets an edge of the opposite shade.
    fn add_outlined(&mut self, mark: Instance) {
        if self.track.dial.indicator.fill {
            let (edge, [inner, outer]) = (
                self.snap(0.6 * self.layout.sizes.tick_width).max(self.placed.scale.round()),
                self.layout.bands.track,
            );
            let shade = mark.color.opposite_shade();
            let mut outline = Instance { color: shade.faded(0.92 * f32::from(mark.color.a) / 255.0), ..mark };
            match mark.detail[1] > 0.0 {
                true => outline.detail[1] += edge,
                false => outline.wedge = [inner, outer, mark.wedge[2] + edge, mark.wedge[3] + edge],
            }
            self.list.push(outline);
        }
        self.list.push(mark);
    }

    fn pointer(&self, value: &ValueBlock, wedge: [f32; 4], detail: [f32; 4]) -> Instance {
        let mut pointer = self.line(0.0, [0.0; 2], 0.0, self.track.dial.needle_color);
        pointer.course[2] = 0.0;
        pointer.kind[1] |=
            u16::from(self.track.wraps() || (self.track.has_laps() && self.track.is_closed())) * GOES_ROUND;
        Instance { wedge, detail, motion: value.head, ..pointer }
    }

    fn add_pointers(&mut self, value: &ValueBlock) {
        let (Layout { bands, sizes, .. }, indicator) = (self.layout, &self.track.dial.indicator);
        let [inner, outer] = bands.track;
        let (middle, half_line) = (f32::midpoint(inner, outer), sizes.tick_width / 2.0);
        if indicator.dot {
            let radius =
                bands.dot_radius - if indicator.fill { 0.6 * sizes.tick_width.max(1.7) } else { 0.0 };
            self.add_pointer(
                self.pointer(value, [middle, middle, 0.0, 0.0], [middle, radius, 0.0, 0.0]),
                true,
            );
        }
        if indicator.arrow {
            self.add_pointer(
                self.pointer(value, [bands.arrow[0], bands.arrow[1], 0.0, 0.6 * sizes.arrow], [0.0; 4]),
                false,
            );
        }
        if indicator.needle && self.is_straight {
            let ([from, to], half) =
                (self.overhanging(), (3.0 * half_line).max(self.placed.scale).round().max(2.0) / 2.0);
            self.add_pointer(self.pointer(value, [from, to, half, half], [0.0; 4]), true);
        } else if indicator.needle && self.track.needle_image().is_none() {
            // It ends among the ticks, or else short of a fill.
            let tip = match (self.layout.graduation.ticks.is_empty() || bands.side > 0.0, indicator.fill) {
                (false, _) => f32::midpoint(bands.ticks[0], bands.ticks[1]),
                (true, true) if inner > 0.5 * outer => inner - sizes.gap,
                (true, _) => middle.max(0.85 * outer),
            };
            let (base, hub) =
                (0.8 * self.placed.scale + 0.02 * outer, 1.2 * self.placed.scale + 0.055 * outer);
            let wedge = [-NEEDLE_TAIL * 0.97 * outer, tip, base, (0.55 * half_line).max(0.45)];
            self.add_pointer(self.pointer(value, wedge, [0.0, hub, 0.4 * hub, 0.0]), false);
        }
    }

    fn add_pointer(&mut self, pointer: Instance, is_on_track: bool) {
        if self.layout.sizes.glow > 0.0 && !self.track.dial.indicator.fill {
            let mut halo = Instance { kind: [HALO, pointer.kind[1]], ..pointer };
            halo.detail[3] = self.layout.sizes.glow;
            self.list.push(halo);
        }
        if is_on_track { self.add_outlined(pointer) } else { self.list.push(pointer) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::layout_check::{assert_instance, layout_of};

    #[test]
    fn the_instance_matches_the_shader() {
        assert_instance(
            &PROGRAM,
            "Mark",
            layout_of!(Instance: axis, course, wedge, detail, color, motion, kind),
        );
    }
}
