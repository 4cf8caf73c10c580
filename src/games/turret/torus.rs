//! Steps and routes on a board whose edges wrap around.

use crate::base::direction::Direction;
use crate::base::flood::{Flood, Leg};
use crate::base::grid::{Cell, Grid};

/// The eight neighbours, in reading order.
pub(crate) const AROUND: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Where a step past an edge comes out. The first choice is the real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrap {
    Around,
    Never,
    ColumnsModuloN,
    RowsModuloM,
    SidesSwapped,
    /// `if col == N { col = 0 }`
    RightEdgeAtN,
    /// `if col >= N { col = 0 }`
    RightEdgeFromN,
}

impl Wrap {
    /// The cell `delta` away from `from`. Only a mistaken wrap can end off the board.
    pub fn step<T: Copy>(self, grid: &Grid<T>, from: Cell, delta: (isize, isize)) -> Option<Cell> {
        let (n, m) = (grid.rows() as isize, grid.cols() as isize);
        let (row, col) = (from.row as isize + delta.0, from.col as isize + delta.1);
        // Most steps cross no edge, and division is slow.
        let modulo = |at: isize, side: isize| if (0..side).contains(&at) { at } else { at.rem_euclid(side) };
        let (row, col) = match self {
            Self::Around => (modulo(row, n), modulo(col, m)),
            Self::Never => (row, col),
            Self::ColumnsModuloN => (modulo(row, n), modulo(col, n)),
            Self::RowsModuloM => (modulo(row, m), modulo(col, m)),
            Self::SidesSwapped => (modulo(row, m), modulo(col, n)),
            Self::RightEdgeAtN | Self::RightEdgeFromN if col < 0 => (modulo(row, n), m - 1),
            Self::RightEdgeAtN => (modulo(row, n), if col == n { 0 } else { col }),
            Self::RightEdgeFromN => (modulo(row, n), if col >= n { 0 } else { col }),
        };
        ((0..n).contains(&row) && (0..m).contains(&col)).then(|| Cell::new(row as usize, col as usize))
    }
}

/// Whether getting from one cell to its neighbour means crossing an edge.
pub(crate) fn across_edge(from: Cell, to: Cell) -> bool {
    from.row.abs_diff(to.row) > 1 || from.col.abs_diff(to.col) > 1
}

/// Searches over live turrets from `start`, as far as `goal`.
pub(crate) fn flood(
    powers: &Grid<u64>,
    ends: (Cell, Option<Cell>),
    order: [Direction; 4],
    wrap: Wrap,
) -> Flood {
    Flood::new(powers, ends, order, |from, way| {
        wrap.step(powers, from, way.delta()).filter(|&to| powers[to] > 0)
    })
}

/// The shortest route over live turrets whose steps come first in `order`.
pub(crate) fn route(
    powers: &Grid<u64>,
    [start, goal]: [Cell; 2],
    order: [Direction; 4],
    wrap: Wrap,
) -> Option<Vec<Leg>> {
    flood(powers, (start, Some(goal)), order, wrap).route_to(goal)
}
