//! Breadth-first search over a grid.

use super::direction::Direction;
use super::grid::{Cell, Grid};
use super::tie_break::Placed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reached {
    pub cell: Cell,
    pub distance: usize,
    /// The index of the cell that it was first reached from, and the way from there.
    from: (usize, Direction),
}

impl Placed for Reached {
    fn distance(&self) -> isize {
        self.distance as isize
    }

    fn row(&self) -> isize {
        self.cell.row as isize
    }

    fn col(&self) -> isize {
        self.cell.col as isize
    }
}

/// One step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub from: Cell,
    pub direction: Direction,
    pub to: Cell,
}

/// The cells that a search meets, in that order, from its start. Routes of one length are met in the order of
/// their directions.
pub(crate) struct Flood(pub Vec<Reached>);

impl Flood {
    /// `step` gives the cell that a step comes out on, if it may be taken. The search ends at `goal`.
    pub fn new<T: Copy>(
        grid: &Grid<T>,
        (start, goal): (Cell, Option<Cell>),
        order: [Direction; 4],
        step: impl Fn(Cell, Direction) -> Option<Cell>,
    ) -> Self {
        let mut seen = Grid::filled(grid.rows(), grid.cols(), false);
        seen[start] = true;
        let mut reached = Vec::with_capacity(grid.values().len());
        reached.push(Reached { cell: start, distance: 0, from: (0, order[0]) });
        let mut next = 0;
        while let Some(&here) = reached.get(next).filter(|here| Some(here.cell) != goal) {
            for direction in order {
                if let Some(cell) = step(here.cell, direction).filter(|&cell| !seen[cell]) {
                    seen[cell] = true;
                    reached.push(Reached { cell, distance: here.distance + 1, from: (next, direction) });
                }
            }
            next += 1;
        }
        Self(reached)
    }

    pub fn route_to(&self, goal: Cell) -> Option<Vec<Leg>> {
        let mut here = *self.0.iter().rfind(|reached| reached.cell == goal)?;
        let mut legs = Vec::with_capacity(here.distance);
        while here.distance > 0 {
            let (before, direction) = (self.0[here.from.0], here.from.1);
            legs.push(Leg { from: before.cell, direction, to: here.cell });
            here = before;
        }
        legs.reverse();
        Some(legs)
    }
}
