//! Spreads the pinned markers that wait on the map's rim, so that none hides another.
//!
//! Markers keep their order round the rim. Those that would overlap form a row, which is centred on their mean bearing.
//! Each marker is then drawn and picked a "nudge" away from the place where it would wait alone.

use super::Markers;
use crate::model::minimap::geometry::{cos_sin, length};
use crate::model::minimap::view::Viewport;
use crate::model::sort::sort_by;
use std::collections::VecDeque;

/// With more markers on the rim than this, none is moved. It is twice the length of `nudges` in `markers.wgsl`.
const MOST_SPREAD: usize = 128;
/// Nor is any moved on a map with more pinned markers than this, since each is looked at in every frame.
const MOST_PINNED: usize = 2048;
/// The space between neighbours, in logical pixels.
const GAP: f64 = 2.0;
/// The angle that two neighbours need depends on where they end up, so it is found by repeating.
const ROUNDS: usize = 6;
/// The shader gets a nudge in steps of this many logical pixels.
const STEP: f64 = 0.125;

/// The slot and the nudge of each marker that is moved, in logical pixels.
#[derive(Default)]
pub struct Nudges(Vec<(u32, [f64; 2])>);

struct Waiting {
    slot: u32,
    point: [f64; 2],
    /// In degrees.
    bearing: f64,
    radius: f64,
    /// It grows from 0 to 1 as the marker's place leaves the view, so that the marker doesn't jump aside.
    weight: f64,
}

impl Nudges {
    pub fn apply(&self, slot: usize, [x, y]: [f64; 2]) -> [f64; 2] {
        let [across, down] =
            self.0.iter().find(|nudge| nudge.0 as usize == slot).map_or([0.0; 2], |nudge| nudge.1);
        [x + across, y + down]
    }

    /// As `nudges` in `markers.wgsl`.
    pub fn packed(&self) -> [[u32; 4]; MOST_SPREAD / 2] {
        let mut pairs = [[0; 2]; MOST_SPREAD];
        for (pair, &(slot, nudge)) in pairs.iter_mut().zip(&self.0) {
            let [x, y] = nudge.map(|pixels| u32::from((pixels / STEP + 32768.5) as u16));
            *pair = [slot, x | y << 16];
        }
        bytemuck::cast(pairs)
    }
}

impl Markers {
    /// Brings the list of pinned markers and their nudges up to date.
    pub fn spread_pins(&mut self, viewport: &Viewport) {
        self.pins.update(&self.store);
        self.nudges.0.clear();
        if !(2..=MOST_PINNED).contains(&self.pins.slots.len()) {
            return;
        }
        let outline = &viewport.outline;
        let waiting = |&slot: &u32| {
            let drawn = self.drawn_unclustered(viewport, slot as usize)?;
            let (point @ [x, y], radius) = (drawn.centre, drawn.pin_radius());
            let weight = (drawn.overshoot / (radius + outline.margin())).min(1.0);
            // The slot breaks a tie, which rounding would otherwise break differently in each frame.
            let bearing =
                (y / x).atan().to_degrees() + if x < 0.0 { 180.0 } else { 0.0 } + f64::from(slot) * 1e-9;
            (weight > 0.0 && length(point) > 0.0).then_some(Waiting { slot, point, bearing, radius, weight })
        };
        let markers: Vec<_> = self.pins.slots.values().iter().filter_map(waiting).collect();
        if !(2..=MOST_SPREAD).contains(&markers.len()) {
            return;
        }
        let mut order: Vec<_> = (0..markers.len()).collect();
        sort_by(&mut order, |&first, &second| markers[first].bearing.total_cmp(&markers[second].bearing));
        let marker = |index: usize| &markers[order[index % order.len()]];
        let on_rim = |index: usize, bearing: f64| {
            outline.pin(cos_sin(bearing).map(|along| along * 1e6), marker(index).radius)
        };
        let room_after = |index: usize| {
            let room = |Waiting { radius, weight, .. }: &Waiting| (radius + GAP / 2.0) * weight;
            room(marker(index)) + room(marker(index + 1))
        };

        let wanted: Vec<_> = (0..order.len()).map(|index| marker(index).bearing).collect();
        let first_guess = |index: usize| (room_after(index) / length(marker(index).point)).to_degrees();
        let mut gaps: Vec<_> = (0..order.len()).map(first_guess).collect();
        let mut bearings = spread(&wanted, &gaps);
        for _ in 0..ROUNDS {
            for (index, gap) in gaps.iter_mut().enumerate() {
                let next = bearings.get(index + 1).copied().unwrap_or(bearings[0] + 360.0);
                let middle = f64::midpoint(bearings[index], next);
                let ([x, y], [next_x, next_y]) =
                    (on_rim(index, middle - *gap / 2.0), on_rim(index + 1, middle + *gap / 2.0));
                *gap = (*gap * room_after(index) / length([next_x - x, next_y - y])).min(180.0);
            }
            bearings = spread(&wanted, &gaps);
        }
        for (index, &bearing) in bearings.iter().enumerate() {
            let (&Waiting { slot, point, weight, .. }, moved) = (marker(index), on_rim(index, bearing));
            if (bearing - wanted[index]).abs() > 1e-6 {
                self.nudges.0.push((slot, [0, 1].map(|axis| (moved[axis] - point[axis]) * weight)));
            }
        }
    }
}

/// The bearings that are nearest to the ascending `wanted`, with at least `gaps[i]` from each to the next, all the
/// way round. Gaps that don't fit in a circle all shrink. This is the "pool adjacent violators" algorithm.
fn spread(wanted: &[f64], gaps: &[f64]) -> Vec<f64> {
    let total: f64 = gaps.iter().sum();
    let (shrink, slack) = ((360.0 / total).min(1.0), (360.0 - total).max(0.0));
    let mut offsets = vec![0.0];
    gaps.iter().for_each(|gap| offsets.push(offsets[offsets.len() - 1] + gap * shrink));

    // With the offsets taken away, bearings only have to ascend. A row is its members' mean, and their number.
    let mut rows: VecDeque<(f64, usize)> = VecDeque::new();
    let push = |rows: &mut VecDeque<(f64, usize)>, (mut mean, mut count): (f64, usize)| {
        while let Some(&(before, more)) = rows.back().filter(|row| row.0 > mean) {
            mean += (before - mean) * more as f64 / (count + more) as f64;
            count += more;
            rows.pop_back();
        }
        rows.push_back((mean, count));
    };
    wanted.iter().zip(&offsets).for_each(|(bearing, offset)| push(&mut rows, (bearing - offset, 1)));
    // While the last row runs into the first, the first moves on by a whole turn and joins it.
    let mut first = 0;
    while rows.len() > 1 && rows[rows.len() - 1].0 > rows[0].0 + slack {
        let (mean, count) = rows.pop_front().unwrap_or_default();
        first += count;
        push(&mut rows, (mean + slack, count));
    }

    let mut bearings = vec![0.0; wanted.len()];
    for (mean, place) in rows.iter().flat_map(|&(mean, count)| std::iter::repeat_n(mean, count)).zip(first..)
    {
        let (turns, index) = (place / wanted.len(), place % wanted.len());
        bearings[index] = mean - slack * turns as f64 + offsets[index];
    }
    bearings
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::model::seeded(256))]

        #[test]
        fn bearings_keep_their_gaps_all_the_way_round_and_their_mean(
            markers in prop::collection::vec((-90.0..270.0_f64, 0.0..40.0_f64), 2..24),
        ) {
            let (mut wanted, gaps): (Vec<_>, Vec<_>) = markers.into_iter().unzip();
            wanted.sort_by(f64::total_cmp);
            let (bearings, shrink) = (spread(&wanted, &gaps), (360.0 / gaps.iter().sum::<f64>()).min(1.0));
            for (index, gap) in gaps.iter().enumerate() {
                let next = bearings.get(index + 1).copied().unwrap_or(bearings[0] + 360.0);
                prop_assert!(next - bearings[index] > gap * shrink - 1e-9);
            }
            prop_assert!((bearings.iter().sum::<f64>() - wanted.iter().sum::<f64>()).abs() < 1e-6);
        }
    }
}
