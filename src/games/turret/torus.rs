//! Steps and routes on a board whose edges wrap around.

use crate::base::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const IN_ORDER: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The change in row and column.
    pub const fn delta(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        Self::IN_ORDER[(self as usize + 2) % 4]
    }
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
}

/// The shortest route over live turrets whose steps come first in the order of `directions`.
///
/// A breadth-first search meets routes of one length in exactly that order.
pub(crate) fn route(
    powers: &Grid<u64>,
    [start, goal]: [Cell; 2],
    directions: [Direction; 4],
    wrap: Wrap,
) -> Option<Vec<Step>> {
    let mut seen = powers.map(|power| power == 0);
    seen[start] = true;
    // Each cell reached, with the index of the one before it and the step between them.
    let mut reached = Vec::with_capacity(powers.values().len());
    reached.push((start, 0, Direction::Right));
    let mut next = 0;
    while reached.get(next)?.0 != goal {
        for direction in directions {
            if let Some(cell) =
                wrap.step(powers, reached[next].0, direction.delta()).filter(|&cell| !seen[cell])
            {
                seen[cell] = true;
                reached.push((cell, next, direction));
            }
        }
        next += 1;
    }
    let mut steps = Vec::new();
    while next != 0 {
        let (to, before, direction) = reached[next];
        steps.push(Step { from: reached[before].0, direction, to });
        next = before;
    }
    steps.reverse();
    Some(steps)
}
