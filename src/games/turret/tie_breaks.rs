//! The criteria by which the attacker and the target are chosen.

use std::cmp::Ordering;

use crate::base::grid::Cell;
use crate::base::tie_break;

/// A turret as the tie-breaks see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub cell: Cell,
    pub power: u64,
    /// The turn that it last fired in; 0 for never.
    pub fired: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Power,
    Fired,
    RowPlusColumn,
    Column,
    /// Decides only under mistaken rules.
    Row,
}

impl Key {
    /// Rows and columns count from 0 here.
    pub fn of(self, turret: &Standing) -> u64 {
        match self {
            Self::Power => turret.power,
            Self::Fired => turret.fired.into(),
            Self::RowPlusColumn => (turret.cell.row + turret.cell.col) as u64,
            Self::Column => turret.cell.col as u64,
            Self::Row => turret.cell.row as u64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    Lowest(Key),
    Highest(Key),
}

impl Criterion {
    pub const fn key(self) -> Key {
        let (Self::Lowest(key) | Self::Highest(key)) = self;
        key
    }

    pub const fn flipped(self) -> Self {
        match self {
            Self::Lowest(key) => Self::Highest(key),
            Self::Highest(key) => Self::Lowest(key),
        }
    }
}

impl tie_break::Criterion<Standing> for Criterion {
    fn compare(self, a: &Standing, b: &Standing) -> Ordering {
        match self {
            Self::Lowest(key) => key.of(a).cmp(&key.of(b)),
            Self::Highest(key) => key.of(b).cmp(&key.of(a)),
        }
    }
}
