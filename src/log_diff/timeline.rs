//! Every board of the right game that a program might print, in order.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::rc::Rc;

use super::framing::{Printed, fingerprint};
use crate::base::grid::{Cell, Grid};
use crate::board::Board;
use crate::game::{Game, Placement, Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Start,
    /// The attacker has its bonus, and has not fired.
    Armed,
    /// Before the move or the repair.
    Attacked,
    Ended,
}

/// How a program keeps a board whose pieces move down a row each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    AsStated,
    /// The archers walk up instead, and leave the rows behind them as they are.
    ArchersWalk,
    /// The same, but they clear those rows.
    ArchersWalkAndClear,
}

pub(super) struct Stage {
    pub turn: u32,
    pub phase: Phase,
    pub grid: Rc<Grid<u64>>,
}

pub(super) struct Timeline {
    pub archers: Option<Placement>,
    pub view: View,
    pub stages: Vec<Stage>,
    /// The turns of the right game. A game that stops early has one more stage, for a program that plays on.
    pub turns: u32,
    /// The game goes on past the last stage.
    pub is_cut_short: bool,
    first_with: HashMap<u64, usize>,
    /// Grids of just the enemies shot in a turn, which programs keep beside the board.
    kill_marks: HashSet<u64>,
}

impl Timeline {
    /// Plays the game, keeping at most about `budget` cells.
    pub fn new(
        game: &dyn Game,
        board: &Board,
        archers: Option<Placement>,
        view: View,
        budget: usize,
    ) -> Self {
        let mut timeline = Self {
            archers,
            view,
            stages: Vec::new(),
            turns: 0,
            is_cut_short: false,
            first_with: HashMap::new(),
            kill_marks: HashSet::new(),
        };
        timeline.push(0, Phase::Start, board.grid.map(u64::from));
        game.snapshots(Play { archers, ..Play::right(board) }, &mut |snapshot| {
            if timeline.stages.len() * board.grid.values().len() > budget {
                timeline.is_cut_short = true;
                return ControlFlow::Break(());
            }
            timeline.push_turn(snapshot.turn, snapshot.after_attack, snapshot.after_turn);
            ControlFlow::Continue(())
        });
        if archers.is_none() && !timeline.is_cut_short && timeline.turns < board.param {
            timeline.push(timeline.turns + 1, Phase::Ended, (*timeline.last_grid()).clone());
        }
        timeline
    }

    /// The first stage whose board is `printed`.
    pub fn find(&self, printed: &Printed) -> Option<usize> {
        let found = self.first_with.get(&printed.fingerprint).copied();
        found.filter(|&stage| *self.stages[stage].grid == printed.grid)
    }

    /// How many of `printed` are boards of this game.
    pub fn hits(&self, printed: &[Printed]) -> usize {
        printed.iter().filter(|grid| self.find(grid).is_some()).count()
    }

    /// Whether a right program might print this at some time.
    pub fn has(&self, printed: &Printed) -> bool {
        self.find(printed).is_some() || self.is_kill_marks(printed)
    }

    pub fn is_kill_marks(&self, printed: &Printed) -> bool {
        self.kill_marks.contains(&printed.fingerprint)
    }

    /// `stage`, and the stages straight after it that have the same board.
    pub fn alike(&self, stage: usize) -> impl Iterator<Item = usize> + Clone {
        (stage..self.stages.len()).take_while(move |&other| self.are_alike(stage, other))
    }

    pub fn are_alike(&self, one: usize, other: usize) -> bool {
        Rc::ptr_eq(&self.stages[one].grid, &self.stages[other].grid)
    }

    /// The board as the turn of `stage` began.
    pub fn before(&self, stage: usize) -> &Grid<u64> {
        let turn = self.stages[stage].turn;
        &self.stages[..stage].iter().rfind(|earlier| earlier.turn < turn).unwrap_or(&self.stages[0]).grid
    }

    fn push_turn(&mut self, turn: u32, attacked: &Grid<u64>, ended: &Grid<u64>) {
        let before = self.last_grid();
        let cellwise = |value: &dyn Fn(Cell) -> u64| Grid::from_fn(before.rows(), before.cols(), value);
        // The cell as it stands after `moves` moves that the program did not make.
        let unmoved = |grid: &Grid<u64>, moves: u32| {
            cellwise(&|cell| match cell.row + moves as usize {
                row if row < grid.rows() => grid[Cell { row, ..cell }],
                _ if self.view == View::ArchersWalk => before[cell],
                _ => 0,
            })
        };
        let (attacked, ended) = match self.view {
            View::AsStated => (attacked.clone(), ended.clone()),
            View::ArchersWalk => (unmoved(attacked, turn - 1), unmoved(attacked, turn - 1)),
            View::ArchersWalkAndClear => (unmoved(attacked, turn - 1), unmoved(ended, turn)),
        };
        if self.archers.is_some() {
            self.kill_marks
                .insert(fingerprint(&cellwise(&|cell| before[cell].saturating_sub(attacked[cell]))));
        } else {
            self.push(turn, Phase::Armed, cellwise(&|cell| before[cell].max(attacked[cell])));
        }
        self.push(turn, Phase::Attacked, attacked);
        self.push(turn, Phase::Ended, ended);
        self.turns = turn;
    }

    fn push(&mut self, turn: u32, phase: Phase, grid: Grid<u64>) {
        self.first_with.entry(fingerprint(&grid)).or_insert(self.stages.len());
        let same = self.stages.last().filter(|last| *last.grid == grid);
        let grid = same.map_or_else(|| Rc::new(grid), |last| last.grid.clone());
        self.stages.push(Stage { turn, phase, grid });
    }

    fn last_grid(&self) -> Rc<Grid<u64>> {
        self.stages[self.stages.len() - 1].grid.clone()
    }
}
