//! The x or the y of every marker. Those that all came as f32 stay so, and reach the GPU as they are.

use super::changes::Changes;
use super::column::{Column, Slots};
use crate::model::minimap::error::MinimapError;

#[derive(Clone)]
pub enum Coordinates {
    Narrow(Column<f32>),
    Wide(Column<f64>),
}

macro_rules! either {
    ($coordinates:expr, $column:ident => $body:expr) => {
        match $coordinates {
            Coordinates::Narrow($column) => $body,
            Coordinates::Wide($column) => $body,
        }
    };
}

impl Default for Coordinates {
    fn default() -> Self {
        Self::Wide(Column::new(f64::NAN))
    }
}

impl Coordinates {
    #[inline(always)]
    pub fn get(&self, slot: usize) -> f64 {
        match self {
            Self::Narrow(column) => column.get(slot).into(),
            Self::Wide(column) => column.get(slot),
        }
    }

    pub fn len(&self) -> usize {
        either!(self, column => column.len())
    }

    /// Whether any marker has had one.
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

    /// Gets ready for f32s or for f64s. A column that holds f64s isn't narrowed, so nothing is rounded.
    pub fn expect(&mut self, narrow: bool) -> Result<(), MinimapError> {
        match self {
            Self::Wide(column) if narrow && !column.varies() => {
                *self = Self::Narrow(column.converted(|value| value as f32)?);
            }
            Self::Narrow(column) if !narrow => *self = Self::Wide(column.converted(f64::from)?),
            _ => {}
        }
        Ok(())
    }
}
