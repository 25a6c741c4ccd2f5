//! A lane is a ring buffer in the data texture, for a widget that adds a texel at a time.
//!
//! Lanes of one length are interleaved in banks: texel 0 of each lane, then texel 1 of each, and so on. When many widgets
//! are fed together, their new texels are then neighbours, and a few small writes upload them all.

const MOST_IN_A_BANK: u32 = 64;

pub struct Lane {
    pub first: u32,
    /// The distance between two of its texels.
    pub stride: u32,
    /// Its length is 2 to this power.
    pub class: u32,
    /// For its user: the version of what it holds, and the number after the last that was written. A new lane has zeros.
    pub written: (u64, u64),
}

impl Lane {
    /// A number's place in the ring.
    pub fn slot(&self, number: u64) -> u32 {
        number as u32 & ((1 << self.class) - 1)
    }

    pub fn texel(&self, number: u64) -> usize {
        (self.first + self.slot(number) * self.stride) as usize
    }
}

#[derive(Default)]
pub struct Lanes {
    free: Vec<Lane>,
    /// How many there are of each class, free or not.
    counts: [u32; 32],
}

impl Lanes {
    /// `extend` adds so many texels to the texture, and returns the index of the first.
    pub fn take(&mut self, class: u32, extend: impl FnOnce(usize) -> u32) -> Lane {
        if let Some(index) = self.free.iter().rposition(|lane| lane.class == class) {
            return self.free.remove(index);
        }
        // Banks double in size, so that a lone widget pays for one lane only.
        let count = &mut self.counts[class as usize];
        let stride = (*count).clamp(1, MOST_IN_A_BANK);
        *count += stride;
        let first = extend((stride as usize) << class);
        let lane = |index: u32| Lane { first: first + index, stride, class, written: (0, 0) };
        self.free.extend((1..stride).rev().map(lane));
        lane(0)
    }

    pub fn give_back(&mut self, lane: Lane) {
        self.free.push(Lane { written: (0, 0), ..lane });
    }
}
