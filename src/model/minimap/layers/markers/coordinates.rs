//! The x or the y of every marker. Coordinates that all came as f32 are stored as f32, and reach the GPU unconverted.

use crate::model::minimap::error::MinimapError;
use crate::model::minimap::storage::{Changes, Column, Slots};

#[derive(Clone)]
pub enum Coordinates {
    F32(Column<f32>),
    F64(Column<f64>),
}

macro_rules! either {
    ($coordinates:expr, $column:ident => $body:expr) => {
        match $coordinates {
            Coordinates::F32($column) => $body,
            Coordinates::F64($column) => $body,
        }
    };
}

impl Default for Coordinates {
    fn default() -> Self {
        Self::F64(Column::new(f64::NAN))
    }
}

impl Coordinates {
    #[inline(always)]
    pub fn get(&self, slot: usize) -> f64 {
        match self {
            Self::F32(column) => column.get(slot).into(),
            Self::F64(column) => column.get(slot),
        }
    }

    pub fn read(&self, first: usize, into: &mut [f64]) {
        either!(self, column => column.read_wide(first, into));
    }

    /// The values must fit the column's type.
    pub fn write(&mut self, first: usize, values: &[f64]) {
        match self {
            Self::F32(column) => column.write_narrow(first, values),
            Self::F64(column) => column.overwrite(first..first + values.len()).copy_from_slice(values),
        }
    }

    pub fn len(&self) -> usize {
        either!(self, column => column.len())
    }

    /// False until some marker has been given this coordinate.
    pub fn varies(&self) -> bool {
        either!(self, column => column.varies())
    }

    pub fn revision(&self) -> u32 {
        either!(self, column => column.revision)
    }

    pub fn changes(&self) -> &Changes {
        either!(self, column => &column.changes)
    }

    pub fn slots(&mut self) -> &mut dyn Slots {
        either!(self, column => column)
    }

    pub fn reserve(&mut self, len: usize) -> Result<(), MinimapError> {
        either!(self, column => column.reserve(len))
    }

    pub fn gather(&mut self, sources: &[u32]) {
        either!(self, column => column.gather(sources, f64::NAN as _));
    }

    pub fn unset(&mut self, slot: usize) {
        either!(self, column => column.set(slot, f64::NAN as _));
    }

    /// Changes the column's type for the values to come. Stored f64s are never narrowed, so nothing is rounded.
    pub fn prepare_for(&mut self, is_f32: bool) -> Result<(), MinimapError> {
        match self {
            Self::F64(column) if is_f32 && !column.varies() => {
                *self = Self::F32(column.converted(|value| value as f32)?);
            }
            Self::F32(column) if !is_f32 => *self = Self::F64(column.converted(f64::from)?),
            _ => {}
        }
        Ok(())
    }
}
