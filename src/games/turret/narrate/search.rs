//! What the laser's search saw besides the route that it took.

use super::Scene;
use crate::base::grid::{Cell, Grid};
use crate::games::turret::rules::RouteStart;
use crate::games::turret::torus::{Direction, Step};

const UNREACHED: u32 = u32::MAX;

/// A breadth-first search from the end that the rules start at.
pub(super) struct Search<'a> {
    scene: &'a Scene<'a>,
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
    pub fn new(scene: &'a Scene<'a>, target: Cell) -> Self {
        let (start, goal) = match scene.rules.route_start {
            RouteStart::Attacker => (scene.attacker, target),
            RouteStart::Target => (target, scene.attacker),
        };
        let mut distances = scene.armed.map(|_| UNREACHED);
        distances[start] = 0;
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&from) = reached.get(next) {
            for (_, to) in exits(scene, from) {
                if distances[to] == UNREACHED {
                    distances[to] = distances[from] + 1;
                    reached.push(to);
                }
            }
            next += 1;
        }
        Self { scene, start, goal, distances, reached }
    }

    /// In the order that the search meets them. `route` runs from the attacker.
    pub fn forks(&self, route: &[Step]) -> Vec<Fork> {
        let mut leads_to_goal = self.distances.map(|_| false);
        leads_to_goal[self.goal] = true;
        for &cell in self.reached.iter().rev() {
            leads_to_goal[cell] |= self.onward(cell).any(|(_, to)| leads_to_goal[to]);
        }
        let walked: Vec<(Cell, Direction)> = match self.scene.rules.route_start {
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
        exits(self.scene, from).filter(move |&(_, to)| self.distances[to] == self.distances[from] + 1)
    }
}

/// The steps from a cell onto live turrets.
pub(super) fn exits(scene: &Scene<'_>, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
    scene.rules.directions.into_iter().filter_map(move |direction| {
        let to = scene.rules.laser_wrap.step(&scene.armed, from, direction.delta())?;
        (scene.armed[to] > 0).then_some((direction, to))
    })
}
