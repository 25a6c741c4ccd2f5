//! Large allocations that return an error when memory runs out. A plain `Vec` would abort instead.

use crate::model::minimap::error::MinimapError;

/// Makes room for `len` values in all.
pub fn reserve<T>(values: &mut Vec<T>, len: usize) -> Result<(), MinimapError> {
    values.try_reserve_exact(len.saturating_sub(values.len())).map_err(|_| MinimapError::OutOfMemory)
}

pub fn with_capacity<T>(len: usize) -> Result<Vec<T>, MinimapError> {
    let mut values = Vec::new();
    reserve(&mut values, len).map(|()| values)
}

/// Checks that so many bytes could be allocated now.
pub fn check(bytes: usize) -> Result<(), MinimapError> {
    // The compiler would drop an allocation that nothing uses.
    with_capacity::<u8>(bytes).map(|block| drop(std::hint::black_box(block)))
}

/// Checks that there is memory for the temporary buffers that writing and drawing so many rows need.
pub fn check_headroom(rows: usize) -> Result<(), MinimapError> {
    check(if rows == 0 { 0 } else { (rows * 16).clamp(1 << 18, 1 << 22) })
}
