//! Writes places and headings where markers glide. A glide needs a row's x, y, heading and time together, so these are
//! written a few rows at a time, and not a column at a time as the other fields are.

use super::columns::CoordinateColumn;
use super::coordinates::Coordinates;
use super::plan::{PIECE, WritePlan};
use super::store::Store;
use crate::model::constants::AUTO_GLIDE;
use crate::model::minimap::generated::MarkerField;
use crate::model::minimap::storage::{GRAIN, same_bytes};

const FIELDS: [u16; 3] = [MarkerField::X.bit(), MarkerField::Y.bit(), MarkerField::Rotation.bit()];
const PLACE: u16 = FIELDS[0] | FIELDS[1];
const POSE: u16 = PLACE | FIELDS[2];
/// With `AUTO_GLIDE`, the least milliseconds for a turn that comes without a fix.
const TURN: f64 = 500.0;

/// Rows that go to consecutive slots within one grain.
struct Run<'a> {
    first: usize,
    /// The x, the y and the heading that the markers had, and those that the rows give.
    old: &'a mut [[f64; GRAIN]; 3],
    new: [&'a mut [f64]; 3],
    times: &'a [f64],
    /// The bits of the fields that each marker keeps.
    kept: &'a [u16],
}

impl Store {
    /// The markers' layers must be written first, since they decide how each marker glides.
    pub(super) fn write_motion(&mut self, plan: &WritePlan, now: f64) {
        let batch = plan.batch;
        let given = [batch.x.is_given(), batch.y.is_given(), batch.rotation.is_given()];
        let absent = (0..3).filter(|&axis| !given[axis] && !plan.replacing).map(|axis| FIELDS[axis]).sum();
        plan.new.clone().for_each(|slot| self.rotation.set(slot, f32::NAN));
        if absent == POSE {
            return;
        }
        self.glide.begin(now);
        // Most feeds give every row a whole pose and one duration, so that no row needs a look of its own.
        let is_plain = !(batch.keep.is_given() || batch.time.is_given() || batch.jump)
            && self.glide.auto_since.is_none()
            && absent & PLACE == 0
            && (absent == 0 || !self.rotation.varies() && self.rotation.get(0).is_nan());

        let len = batch.len.min(PIECE);
        let mut wide = [(); 3].map(|()| vec![f64::NAN; len]);
        let mut narrow = [(); 3].map(|()| vec![f32::NAN; len]);
        let (mut times, mut kept, mut old) = (vec![f64::NAN; len], vec![absent; len], [[0.0; GRAIN]; 3]);
        let is_f32 = [&batch.x, &batch.y].map(|column| matches!(column, CoordinateColumn::F32(_)));
        let is_f32 = [is_f32[0], is_f32[1], true];
        let may_be_together = is_plain && is_f32 == [true; 3] && !self.layer.varies();
        for piece in (0..batch.len).step_by(PIECE) {
            let len = PIECE.min(batch.len - piece);
            for (axis, column) in [&batch.x, &batch.y].into_iter().enumerate() {
                match column {
                    CoordinateColumn::F32(column) => column.read(piece, &mut narrow[axis][..len], f32::NAN),
                    CoordinateColumn::F64(column) => column.read(piece, &mut wide[axis][..len], f64::NAN),
                }
            }
            if given[2] {
                batch.rotation.read(piece, &mut narrow[2][..len], f32::NAN);
            }
            if !is_plain {
                batch.time.read(piece, &mut times[..len], f64::NAN);
            }
            if batch.keep.is_given() && !plan.replacing {
                batch.keep.read(piece, &mut kept[..len], 0);
                kept.iter_mut().for_each(|kept| *kept |= absent);
            }
            let mut row = 0;
            while row < len {
                let slots = plan.run(piece + row, len - row);
                let rows = row..row + slots.len();
                row = rows.end;
                self.glide.go_to(slots.start);
                if may_be_together
                    && slots.len() == GRAIN
                    && slots.end <= plan.new.start
                    && self.write_together(slots.start, &narrow, rows.start, given[2], now).is_some()
                {
                    continue;
                }
                for axis in (0..3).filter(|&axis| is_f32[axis]) {
                    let pairs = wide[axis][rows.clone()].iter_mut().zip(&narrow[axis][rows.clone()]);
                    pairs.for_each(|(wide, &narrow)| *wide = narrow.into());
                }
                let [xs, ys, turns] = &mut wide;
                let new = [&mut xs[rows.clone()], &mut ys[rows.clone()], &mut turns[rows.clone()]];
                let (times, kept) = (&times[rows.clone()], &kept[rows]);
                self.write_run(
                    Run { first: slots.start, old: &mut old, new, times, kept },
                    plan,
                    is_plain,
                    now,
                );
            }
        }
        self.glide.go_to(0);
        if batch.jump {
            self.glide.find_end(now);
        }
    }

    /// Writes the grain at `first` from these rows on, if `Glide::start_together` can take it.
    fn write_together(
        &mut self,
        first: usize,
        new: &[Vec<f32>; 3],
        row: usize,
        has_headings: bool,
        now: f64,
    ) -> Option<()> {
        fn grain(values: &[f32], first: usize) -> Option<&[f32; GRAIN]> {
            values.get(first..)?.first_chunk()
        }
        let (Coordinates::F32(x), Coordinates::F32(y)) = (&mut self.x, &mut self.y) else { return None };
        let new = [grain(&new[0], row)?, grain(&new[1], row)?, grain(&new[2], row)?];
        let place = [[grain(x.values(), first)?, new[0]], [grain(y.values(), first)?, new[1]]];
        let turns = has_headings || self.rotation.varies() || !self.rotation.get(0).is_nan();
        let headings = if turns { Some([grain(self.rotation.values(), first)?, new[2]]) } else { None };
        let duration = self.glide.duration(self.layer.get(first)) as u32;
        (duration > 0 && self.glide.start_together(first, place, headings, duration, now)).then_some(())?;
        // A column that stays the same isn't uploaded again.
        for (column, new) in [x, y, &mut self.rotation].into_iter().zip(new).take(2 + usize::from(turns)) {
            if !column.holds(first, new) {
                column.overwrite(first..first + GRAIN).copy_from_slice(new);
            }
        }
        self.index.moved(first..first + GRAIN);
        Some(())
    }

    fn write_run(&mut self, mut run: Run<'_>, plan: &WritePlan, is_plain: bool, now: f64) {
        let (first, len) = (run.first, run.times.len());
        self.x.read(first, &mut run.old[0][..len]);
        self.y.read(first, &mut run.old[1][..len]);
        self.rotation.read_wide(first, &mut run.old[2][..len]);
        let mut durations = [self.glide.duration(self.layer.get(first)) as u32; GRAIN];
        if !is_plain || self.layer.varies() {
            (0..len).for_each(|row| durations[row] = self.time_row(&mut run, row, plan, now) as u32);
        }
        let known = plan.new.start.saturating_sub(first).min(len);
        let old = [&run.old[0][..len], &run.old[1][..len], &run.old[2][..len]];
        let new = [&*run.new[0], &*run.new[1], &*run.new[2]];
        let differs =
            |axis: usize| !same_bytes(bytemuck::cast_slice(old[axis]), bytemuck::cast_slice(new[axis]));
        let changed = [differs(0), differs(1), differs(2)];

        let starts = if plan.batch.jump { self.glide.is_moving(now) } else { changed.contains(&true) };
        if starts && known > 0 && self.glide.is_on() {
            self.glide.start(first, old, new, &durations[..known], now);
        }
        if changed[0] {
            self.x.write(first, new[0]);
        }
        if changed[1] {
            self.y.write(first, new[1]);
        }
        if changed[0] || changed[1] {
            self.index.moved(first..first + len);
        }
        if changed[2] {
            self.rotation.write_narrow(first, new[2]);
        }
    }

    /// Returns the milliseconds that a row's marker glides for. It puts the marker's old values into the row wherever
    /// the marker keeps them, which is everywhere if the fix is late.
    fn time_row(&mut self, run: &mut Run<'_>, row: usize, plan: &WritePlan, now: f64) -> f64 {
        let (slot, time) = (run.first + row, run.times[row]);
        let (duration, last_time) = (self.glide.duration(self.layer.get(slot)), self.fixes.times.get(slot));
        let is_late = time < last_time
            && !plan.batch.jump
            && self.glide.reads_times(self.layer.get(slot))
            && !self.fixes.paces.unwatched(slot).finds_clock_error(time, last_time, now);
        let kept = if is_late { POSE } else { run.kept[row] & POSE };
        for axis in (0..3).filter(|&axis| kept & FIELDS[axis] != 0) {
            run.new[axis][row] = run.old[axis][row];
        }
        let has_moved = (0..2).any(|axis| run.old[axis][row].to_bits() != run.new[axis][row].to_bits());
        // A replacing batch repeats the markers that have nothing new to report.
        let is_repeat = !has_moved && (time == last_time || plan.replacing && !time.is_finite());
        let is_fix = kept & PLACE != PLACE && !is_repeat;
        if is_fix && (time.is_finite() || plan.batch.jump && !last_time.is_nan()) {
            *self.fixes.times.unwatched(slot) = if time.is_finite() { time } else { f64::NAN };
        }

        let is_under_way = self.glide.velocities.get(slot) != [0.0; 2];
        let time_left = if is_under_way { self.glide.time_left(slot, now).into() } else { 0.0 };
        let mut auto = if time_left > TURN { f64::ceil(time_left) } else { TURN };
        if let Some(since) = self.glide.auto_since.filter(|_| is_fix) {
            let pace = self.fixes.paces.unwatched(slot);
            let last_arrival = pace.arrive(now);
            let waited = now - if last_arrival > since { last_arrival } else { since };
            if has_moved {
                let is_timed = time > last_time && time.is_finite();
                let [old, new] = [[run.old[0][row], run.old[1][row]], [run.new[0][row], run.new[1][row]]];
                let steps_left = self.glide.steps_left(slot, old, new, now);
                auto = pace.advance(
                    if is_timed { time - last_time } else { waited },
                    is_timed,
                    time_left,
                    steps_left,
                );
            }
        }
        match duration {
            _ if plan.batch.jump && kept != POSE => 0.0,
            AUTO_GLIDE => auto,
            _ => duration,
        }
    }
}
