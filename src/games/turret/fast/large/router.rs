//! The laser's route, or the proof that there is none.
//!
//! A [`Flood`] from the target gives the distances that the laser follows. If it is slow to arrive, a second
//! one starts from the attacker, which may be shut in a small pocket. A flood that runs dry has found an
//! island, and since turrets are never rebuilt, a route between two islands is never looked for again.

use super::flood::{Flood, Progress};
use super::terrain::Terrain;
use crate::base::grid::{Cell, Grid};
use crate::games::board::Board;

/// The detour from which the attacker's side is searched too.
const SUSPICIOUS_DETOUR: usize = 8;
/// How many times more work the target's side gets.
const TARGET_SHARE: u64 = 4;

pub(super) struct Router {
    terrain: Terrain,
    from_target: Flood,
    from_attacker: Flood,
    /// Turrets on different islands are not connected. Those on the same one may be.
    island: Grid<u32>,
    islands: u32,
}

impl Router {
    pub fn new(board: &Board) -> Self {
        let terrain = Terrain::new(board);
        let (from_target, from_attacker) = (Flood::new(&terrain), Flood::new(&terrain));
        let island = Grid::filled(board.rows(), board.cols(), 0);
        Self { terrain, from_target, from_attacker, island, islands: 0 }
    }

    pub fn block(&mut self, cell: Cell) {
        self.terrain.block(cell);
    }

    pub fn words_visited(&self) -> u64 {
        self.from_target.words_visited() + self.from_attacker.words_visited()
    }

    /// Whether there is a route. If so, calls `graze` with each turret between its ends.
    pub fn trace(&mut self, attacker: Cell, target: Cell, graze: impl FnMut(Cell)) -> bool {
        let connected = self.island[attacker] == self.island[target] && self.search(attacker, target);
        if connected {
            self.from_target.walk_back(&self.terrain, graze);
        }
        connected
    }

    fn search(&mut self, attacker: Cell, target: Cell) -> bool {
        let Self { terrain, from_target, from_attacker, .. } = self;
        let (target_before, attacker_before) = (from_target.words_visited(), from_attacker.words_visited());
        from_target.start(terrain, target, attacker);
        let mut attacker_side = Progress::Spreading;
        let dry = 'search: loop {
            match from_target.spread(terrain) {
                Progress::Arrived => return true,
                Progress::Dry => break from_target,
                Progress::Spreading if from_target.detour() < SUSPICIOUS_DETOUR => continue,
                Progress::Spreading => {}
            }
            if from_attacker.words_visited() == attacker_before {
                from_attacker.start(terrain, attacker, target);
            }
            let allowed = attacker_before + (from_target.words_visited() - target_before) / TARGET_SHARE;
            while attacker_side == Progress::Spreading && from_attacker.words_visited() <= allowed {
                attacker_side = from_attacker.spread(terrain);
                if attacker_side == Progress::Dry {
                    break 'search from_attacker;
                }
            }
        };
        self.islands += 1;
        dry.reached(terrain).for_each(|cell| self.island[cell] = self.islands);
        false
    }
}
