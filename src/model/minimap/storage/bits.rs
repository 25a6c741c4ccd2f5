use super::memory;
use crate::model::minimap::error::MinimapError;

/// A set of small numbers.
#[derive(Clone, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    /// Makes room for the numbers below `len`.
    pub fn reserve(&mut self, len: usize) -> Result<(), MinimapError> {
        memory::reserve(&mut self.0, len.div_ceil(64))
    }

    /// Returns true if the number wasn't in the set before.
    #[inline(always)]
    pub fn insert(&mut self, bit: usize) -> bool {
        if bit / 64 >= self.0.len() {
            self.0.resize(bit / 64 + 1, 0);
        }
        let (word, mask) = (&mut self.0[bit / 64], 1 << (bit % 64));
        std::mem::replace(word, *word | mask) & mask == 0
    }

    pub fn contains(&self, bit: usize) -> bool {
        self.0.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    pub fn count_below(&self, bit: usize) -> usize {
        let whole: u32 = self.0.iter().take(bit / 64).map(|word| word.count_ones()).sum();
        let part = self.0.get(bit / 64).map_or(0, |word| (word & ((1 << (bit % 64)) - 1)).count_ones());
        (whole + part) as usize
    }

    /// Moves the members to a list, in ascending order. The set keeps its memory.
    pub fn drain_into(&mut self, members: &mut Vec<u32>) {
        for (index, word) in self.0.iter_mut().enumerate() {
            while *word != 0 {
                members.push(index as u32 * 64 + word.trailing_zeros());
                *word &= *word - 1;
            }
        }
    }
}
