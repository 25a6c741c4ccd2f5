use super::parts::{PROGRAM, RowGeometry, Wheel};
use crate::model::counter::Counter;
use crate::model::counter::gears::{Carries, Course};
use crate::model::counter::layout::Setting;
use crate::model::counter::reading::Cell;
use crate::model::placement::Placement;
use crate::model::text::Typeface;
use crate::render::batches::Material;
use crate::render::data_texture::Texel;
use crate::render::draw_list::Placed;
use crate::render::motion::{EasingTable, HUGE, push_gradient};
use crate::render::recorder::{Record, Recorder};
use crate::svg::Paint;

const TEXELS_FOR_A_WHEEL: u32 = 3;

impl Record for Counter {
    fn record(&self, recorder: &mut Recorder<'_>, placement: &Placement) -> bool {
        recorder.place(placement).is_some_and(|placed| record(self, recorder, &placed))
    }

    fn as_paint(&self) -> Option<&dyn Paint> {
        Some(self)
    }

    fn needs_frame(&self, now: f64) -> bool {
        self.is_moving(now)
    }
}

/// Returns true while cells are sliding in or out. The counter must then be recorded again for the next frame.
pub fn record(counter: &Counter, recorder: &mut Recorder<'_>, placed: &Placed) -> bool {
    let (style, gears, now) = (&*counter.shown_style(), &counter.gears, recorder.now);
    let Some(typeface) = &counter.typeface else { return false };
    let setting = |cell: &Cell| Setting::new(typeface, style, cell.part());
    let cells = counter
        .row
        .cells(now)
        .map(|(cell, presence)| (cell, presence, setting(cell).width_of(cell) * presence));
    let width: f32 = cells.clone().map(|cell| cell.2).sum();
    if width <= 0.0 {
        return counter.row.is_moving(now);
    }
    let easing = EasingTable(recorder.data(|texels| EasingTable::fill(&gears.easing, texels)));
    let gradient = recorder.data(|texels| push_gradient(texels, &style.gradient));
    let mut next_course = recorder.data(|texels| {
        for (cell, ..) in cells.clone() {
            if let Cell::Wheel { place, .. } = *cell {
                texels.extend(course_texels(&gears.course(place), easing));
            }
        }
    });

    let row = RowGeometry::new(placed, width, style, typeface, gradient);
    let cells = cells.scan(row.layout.left, |left, (cell, presence, room)| {
        Some((cell, presence, std::mem::replace(left, *left + room * row.layout.texel)))
    });
    // Smaller decimals have their own texture, so they are pushed separately. The dividers go over both.
    let (mut parts, mut decimals) = (Vec::with_capacity(2 * cells.clone().count()), Vec::new());
    parts.extend(row.backdrop());
    for (cell, presence, left) in cells.clone() {
        match *cell {
            Cell::Wheel { place, stride } => {
                let digits = &gears.digits;
                let from_left =
                    (digits.end().saturating_sub(place)).max(1) as f32 / digits.places.len() as f32;
                let wheel = Wheel { course: gears.course(place), data: next_course, stride, from_left };
                next_course += TEXELS_FOR_A_WHEEL;
                let list = if place < 0 && typeface.fraction.is_some() { &mut decimals } else { &mut parts };
                list.push(row.wheel(left, presence, &wheel, setting(cell)));
            }
            Cell::Mark(ref mark) => parts.extend(row.mark(left, presence, mark, setting(cell))),
        }
    }
    let mut push = |wheels: &Typeface, parts: &[_]| {
        let images = [Some(&wheels.wheels.image), typeface.marks.as_ref(), style.overlay.as_ref()];
        let textures = images.map(|image| Some(recorder.texture(image?)));
        recorder.push(placed, Material { program: &PROGRAM, textures }, parts);
    };
    if let Some(fraction) = &typeface.fraction {
        push(typeface, &std::mem::take(&mut parts));
        push(fraction, &decimals);
    }
    parts.extend(cells.clone().zip(cells.skip(1)).filter_map(|(before, (cell, presence, left))| {
        let wheels = [before.0, cell].iter().filter(|cell| matches!(cell, Cell::Wheel { .. })).count();
        row.divider(left, presence.min(before.1), wheels)
    }));
    push(typeface, &parts);
    counter.row.is_moving(now)
}

/// What `wheel_turn` in `shaders/counter_wheel.wgsl` reads.
fn course_texels(course: &Course, easing: EasingTable) -> [Texel; TEXELS_FOR_A_WHEEL as usize] {
    let Some(Carries { first, period, last, later, opening }) = course.carries else {
        let [timing, curve] = easing.texels(&course.motion, course.target, 1.0, [0.0; 2]);
        return [timing, curve, [0.0; 4]];
    };
    // Steps of the lowest wheel may be too many or too small for an f32, so each wheel has its own unit.
    let unit = period.min(course.motion.offset.abs());
    let measure = |steps: f64| (steps / unit).clamp(1.0 / HUGE, HUGE) as f32;
    let extra = [measure(course.window.unwrap_or(1.0)), measure(period)];
    let [timing, curve] = easing.texels(&course.motion, course.target, unit, extra);
    [timing, curve, [measure(first), (last / unit) as f32, later as f32, opening as f32]]
}
