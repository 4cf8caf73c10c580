//! A board that people's programs keep, though the statement has no such thing.

use super::{Scene, Step};
use crate::base::text::Text;

pub(crate) struct Mirror {
    /// What a cell that is not 0 stands for.
    pub name: Text,
    /// Whether it has a 1 where a program's table changes in this turn, to whatever number.
    pub is_stamp: bool,
    /// Its cells in reading order, after these steps from this scene. `None` may be anything.
    pub grid: fn(&Scene, &[Step]) -> Vec<Option<i64>>,
}
