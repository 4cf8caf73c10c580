//! The two loops of wind.

use super::mistakes::{Fault, LowerLoop, Rules};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::flood::Leg;
use crate::base::grid::Cell;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Upper,
    Lower,
}

impl Half {
    /// Of its loop's four sides.
    pub fn ways(self) -> [Direction; 4] {
        if self == Self::Upper { [Right, Up, Left, Down] } else { [Right, Down, Left, Up] }
    }
}

pub(super) struct Wind {
    /// From the purifier round to the purifier.
    pub route: Vec<Leg>,
    /// The last cell before the purifier.
    pub intake: Cell,
    /// Each leg hands its dust on, in this order.
    pub handovers: Vec<Leg>,
}

impl Wind {
    /// `upper` is the row of the purifier's upper cell.
    pub fn new(half: Half, upper: usize, (rows, cols): (usize, usize), rules: &Rules) -> Self {
        let (first, far, last) = match (half, rules.lower_loop) {
            (Half::Upper, _) => (upper, 0, upper),
            (_, LowerLoop::Own) => (upper + 1, rows - 1, upper + 1),
            (_, LowerLoop::FromUpperRow) => (upper, rows - 1, upper + 1),
            (_, LowerLoop::AsTallAsUpper) => (upper + 1, (2 * upper + 1).min(rows - 1), upper + 1),
        };
        let lengths = [cols - 1, first.abs_diff(far), cols - 1, far.abs_diff(last)];
        let mut at = Cell::new(first, 0);
        let mut sides: [Vec<Leg>; 4] = Default::default();
        for (side, direction) in half.ways().into_iter().enumerate() {
            for _ in 0..lengths[side] {
                sides[side].push(Leg { from: at, direction, to: at.moved(direction.delta()) });
                at = at.moved(direction.delta());
            }
        }
        let route = sides.concat();
        let intake = sides[3].pop().expect("a loop returns").from;

        // Against the wind, so that nothing is overwritten before it has moved.
        sides.iter_mut().for_each(|side| side.reverse());
        match rules.faults[half as usize] {
            Fault::None => {}
            Fault::StopsShort(side) => drop(sides[side].remove(0)),
            Fault::StartsLate(side) => drop(sides[side].pop()),
            // The first cell is still emptied last.
            Fault::Smears(0) => sides[0][..cols - 2].reverse(),
            Fault::Smears(side) => sides[side].reverse(),
            // The purifier holds no dust.
            Fault::ZeroesIntake => sides[3][0].from = route[0].from,
        }
        sides.reverse();
        Self { route, intake, handovers: sides.concat() }
    }
}
