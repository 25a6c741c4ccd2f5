//! Allocations that grow with the markers. Running out of memory is then an error, where `Vec` would abort.

use crate::model::minimap::error::MinimapError;

/// Makes room for `len` values in all.
pub fn reserve<T>(values: &mut Vec<T>, len: usize) -> Result<(), MinimapError> {
    values.try_reserve_exact(len.saturating_sub(values.len())).map_err(|_| MinimapError::OutOfMemory)
}

pub fn with_capacity<T>(len: usize) -> Result<Vec<T>, MinimapError> {
    let mut values = Vec::new();
    reserve(&mut values, len).map(|()| values)
}

/// Whether so many bytes can be had just now.
pub fn check(bytes: usize) -> Result<(), MinimapError> {
    // The compiler would drop an allocation that nothing uses.
    with_capacity::<u8>(bytes).map(|block| drop(std::hint::black_box(block)))
}

/// Checks for the memory that writing and drawing so many rows take, a piece at a time.
pub fn check_headroom(rows: usize) -> Result<(), MinimapError> {
    check(if rows == 0 { 0 } else { (rows * 16).clamp(1 << 18, 1 << 22) })
}
