//! Writes places and headings where markers glide. A glide needs a row's x, y, heading and time together, so these are
//! written a few rows at a time, and not a column at a time as the other fields are.

use super::columns::CoordinateColumn;
use super::glide::is_same;
use super::plan::{PIECE, WritePlan};
use super::store::Store;
use crate::model::constants::AUTO_GLIDE;
use crate::model::minimap::generated::MarkerField;
use crate::model::minimap::storage::GRAIN;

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
        let [mut xs, mut ys, mut turns, mut times] = [(); 4].map(|()| vec![f64::NAN; len]);
        let (mut kept, mut old) = (vec![absent; len], [[0.0; GRAIN]; 3]);
        for piece in (0..batch.len).step_by(PIECE) {
            let len = PIECE.min(batch.len - piece);
            for (column, values) in [(&batch.x, &mut xs), (&batch.y, &mut ys)] {
                match column {
                    CoordinateColumn::F32(column) => {
                        column.widened().read(piece, &mut values[..len], f64::NAN)
                    }
                    CoordinateColumn::F64(column) => column.read(piece, &mut values[..len], f64::NAN),
                }
            }
            if given[2] || !is_plain {
                batch.rotation.widened().read(piece, &mut turns[..len], f64::NAN);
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
        if batch.jump {
            self.glide.find_end(now);
        } else if batch.len >= self.slots() {
            self.glide.check_step();
        }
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
        let differs = |axis: usize| old[axis].iter().zip(new[axis]).any(|(&old, &new)| !is_same(old, new));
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
        let is_late = time < last_time && !plan.batch.jump && self.glide.reads_times(self.layer.get(slot));
        let kept = if is_late { POSE } else { run.kept[row] & POSE };
        for axis in (0..3).filter(|&axis| kept & FIELDS[axis] != 0) {
            run.new[axis][row] = run.old[axis][row];
        }
        let has_moved = !(0..2).all(|axis| is_same(run.old[axis][row], run.new[axis][row]));
        // A replacing batch repeats the markers that have nothing new to report.
        let is_repeat = !has_moved && (time == last_time || plan.replacing && !time.is_finite());
        let is_fix = kept & PLACE != PLACE && !is_repeat;
        if is_fix && (time.is_finite() || plan.batch.jump) {
            self.fixes.times.set(slot, if time.is_finite() { time } else { f64::NAN });
        }

        let is_under_way = self.glide.velocities.get(slot) != [0.0; 2];
        let time_left = if is_under_way { self.glide.time_left(slot, now).into() } else { 0.0 };
        let mut auto = TURN.max(f64::ceil(time_left));
        if let Some(since) = self.glide.auto_since.filter(|_| is_fix) {
            let pace = &mut self.fixes.paces.overwrite(slot..slot + 1)[0];
            let waited = (now - std::mem::replace(&mut pace.arrival, now).max(since)).max(0.0);
            if has_moved {
                let is_timed = time > last_time && time.is_finite();
                auto = pace.advance(if is_timed { time - last_time } else { waited }, time_left);
            }
        }
        match duration {
            _ if plan.batch.jump && kept != POSE => 0.0,
            AUTO_GLIDE => auto,
            _ => duration,
        }
    }
}
