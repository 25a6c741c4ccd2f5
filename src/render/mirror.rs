//! The CPU's copy of a buffer or a texture, which knows what the GPU has yet to see.

use crate::model::sort::sort_by;
use std::ops::Range;

/// Each write has a fixed cost, so nearby changes are merged. The widest gap that is merged is this many words, times
/// the number of changes in the frame. So two changes upload little, and thousands of changes take few writes.
const GAP_FOR_EACH_CHANGE: usize = 64;

#[derive(Default)]
pub struct Mirror {
    words: Vec<u32>,
    changes: Vec<Range<usize>>,
}

impl Mirror {
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// New words are zero.
    pub fn resize(&mut self, len: usize) {
        if len > self.len() {
            self.note(self.len()..len);
        }
        self.words.resize(len, 0);
        if len < self.words.capacity() / 8 {
            self.words.shrink_to_fit();
        }
    }

    /// Fills `room` with `words` and then zeros. Only what differs counts as a change.
    pub fn write(&mut self, room: Range<usize>, words: &[u32]) {
        let (mut first, mut last) = (usize::MAX, 0);
        for (index, old) in self.words[room.clone()].iter_mut().enumerate() {
            let new = words.get(index).copied().unwrap_or(0);
            if *old != new {
                (*old, first, last) = (new, first.min(index), index);
            }
        }
        if first <= last {
            self.note(room.start + first..room.start + last + 1);
        }
    }

    /// As `write`, for four words. It may be called any number of times between two flushes.
    #[inline(always)]
    pub fn write_four(&mut self, start: usize, words: [u32; 4]) {
        let Some(old) = self.words[start..].first_chunk_mut() else { return };
        // As one number, the words are compared with no call.
        if bytemuck::cast::<_, u128>(std::mem::replace(old, words)) != bytemuck::cast(words) {
            self.note(start..start + 4);
            if self.changes.len() > self.words.len() {
                self.change_all();
            }
        }
    }

    fn note(&mut self, range: Range<usize>) {
        match self.changes.last_mut() {
            Some(last) if (last.start..=last.end + GAP_FOR_EACH_CHANGE).contains(&range.start) => {
                last.end = last.end.max(range.end);
            }
            _ => self.changes.push(range),
        }
    }

    /// Marks every word as changed, for a new buffer or texture.
    pub fn change_all(&mut self) {
        self.changes.clear();
        self.note(0..self.len());
    }

    fn merge_changes(&mut self, gap: usize) {
        self.changes.dedup_by(|next, kept| {
            let is_near = next.start <= kept.end + gap;
            kept.end = if is_near { kept.end.max(next.end) } else { kept.end };
            is_near
        });
    }

    /// Hands over ranges of words that cover every change.
    pub fn flush(&mut self, mut upload: impl FnMut(Range<usize>, &[u32])) {
        sort_by(&mut self.changes, |first, second| first.start.cmp(&second.start));
        // Neighbours that were noted apart are merged first, so that they count as one change.
        self.merge_changes(GAP_FOR_EACH_CHANGE);
        self.merge_changes(self.changes.len() * GAP_FOR_EACH_CHANGE);
        for Range { start, end } in self.changes.drain(..) {
            if start < end.min(self.words.len()) {
                upload(start..end.min(self.words.len()), &self.words);
            }
        }
    }
}

/// The capacity to move to, if `needed` doesn't fit or leaves most of it unused.
pub fn new_capacity(capacity: usize, needed: usize) -> Option<usize> {
    let fitting = needed.next_power_of_two();
    (fitting > capacity || (fitting < capacity && needed * 8 <= capacity)).then_some(fitting)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn writes_that_are_never_flushed_take_bounded_memory() {
        let mut mirror = Mirror::default();
        mirror.resize(400);
        mirror.flush(|_, _| {});
        (0..10_000).for_each(|turn| mirror.write_four(396 - turn % 100 * 4, [turn as u32; 4]));
        assert!(mirror.changes.len() <= 400);
        let mut uploaded = [0; 400];
        mirror.flush(|range, words| uploaded[range.clone()].copy_from_slice(&words[range]));
        assert_eq!(uploaded, mirror.words());
    }

    proptest! {
        #![proptest_config(crate::model::seeded(256))]

        #[test]
        fn a_few_writes_turn_the_old_into_the_new(
            frames in prop::collection::vec((1..20_000_usize, prop::collection::vec(any::<(usize, u32)>(), 0..200)), 1..5),
        ) {
            let (mut mirror, mut uploaded) = (Mirror::default(), vec![7; 20_000]);
            for (len, edits) in frames {
                let has_grown = len > mirror.len();
                mirror.resize(len);
                edits.iter().for_each(|&(at, word)| mirror.write(at % len..at % len + 1, &[word]));
                let mut sizes = Vec::new();
                mirror.flush(|range, words| {
                    uploaded[range.clone()].copy_from_slice(&words[range.clone()]);
                    sizes.push(range.len());
                });
                prop_assert_eq!(&uploaded[..len], mirror.words());
                prop_assert!(sizes.len() <= (len / GAP_FOR_EACH_CHANGE).isqrt() + 1);
                prop_assert!(has_grown || sizes.iter().sum::<usize>() <= edits.len().pow(2) * GAP_FOR_EACH_CHANGE);
            }
        }
    }
}
