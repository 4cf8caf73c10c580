//! What the laser's search saw besides the route that it took.

use crate::base::direction::Direction;
use crate::base::flood::Leg;
use crate::base::grid::{Cell, Grid};
use crate::games::turret::rules::RouteStart;
use crate::games::turret::sim::Fight;
use crate::games::turret::torus;

const UNREACHED: u32 = u32::MAX;

/// A breadth-first search from the end that the rules start at.
pub(super) struct Search<'a> {
    fight: &'a Fight,
    pub start: Cell,
    goal: Cell,
    distances: Grid<u32>,
    /// Nearest first, the start included.
    pub reached: Vec<Cell>,
}

/// A place on the route from which other directions were just as short.
pub(super) struct Fork {
    pub at: Cell,
    pub taken: Direction,
    pub passed_over: Vec<(Direction, Cell)>,
}

impl<'a> Search<'a> {
    pub fn new(fight: &'a Fight, [attacker, target]: [Cell; 2]) -> Self {
        let (start, goal) = match fight.rules.route_start {
            RouteStart::Attacker => (attacker, target),
            RouteStart::Target => (target, attacker),
        };
        let flood =
            torus::flood(&fight.powers, (start, None), fight.rules.directions, fight.rules.laser_wrap);
        let mut distances = fight.powers.map(|_| UNREACHED);
        flood.0.iter().for_each(|reached| distances[reached.cell] = reached.distance as u32);
        Self { fight, start, goal, distances, reached: flood.0.iter().map(|reached| reached.cell).collect() }
    }

    /// In the order that the search meets them. `route` runs from the attacker.
    pub fn forks(&self, route: &[Leg]) -> Vec<Fork> {
        let mut leads_to_goal = self.distances.map(|_| false);
        leads_to_goal[self.goal] = true;
        for &cell in self.reached.iter().rev() {
            leads_to_goal[cell] |= self.onward(cell).any(|(_, to)| leads_to_goal[to]);
        }
        let walked: Vec<(Cell, Direction)> = match self.fight.rules.route_start {
            RouteStart::Attacker => route.iter().map(|step| (step.from, step.direction)).collect(),
            RouteStart::Target => {
                route.iter().rev().map(|step| (step.to, step.direction.opposite())).collect()
            }
        };
        let fork = |(at, taken)| {
            let others = self.onward(at).filter(|&(direction, to)| direction != taken && leads_to_goal[to]);
            Fork { at, taken, passed_over: others.collect() }
        };
        walked.into_iter().map(fork).filter(|fork| !fork.passed_over.is_empty()).collect()
    }

    fn onward(&self, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        exits(self.fight, from).filter(move |&(_, to)| self.distances[to] == self.distances[from] + 1)
    }
}

/// The steps from a cell onto live turrets.
pub(super) fn exits(fight: &Fight, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
    fight.rules.directions.into_iter().filter_map(move |direction| {
        let to = fight.rules.laser_wrap.step(&fight.powers, from, direction.delta())?;
        (fight.powers[to] > 0).then_some((direction, to))
    })
}
