//! Every board of the right game that a program might print, in order.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::framing::{Printed, fingerprint};
use crate::base::grid::{Cell, Grid};
use crate::games::castle::Placement;
use crate::model::{Game, Input, Plan, Play, Story};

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

pub(super) struct State {
    pub turn: u32,
    pub phase: Phase,
    pub grid: Rc<Grid<u64>>,
}

pub(super) struct Timeline {
    pub archers: Option<Placement>,
    pub view: View,
    pub states: Vec<State>,
    /// The turns of the right game. A game that stops early has one more state, for a program that plays on.
    pub turns: u32,
    /// The game goes on past the last state.
    pub is_cut_short: bool,
    first_with: HashMap<u64, usize>,
    /// Grids of just the enemies shot in a turn, which programs keep beside the board.
    kill_marks: HashSet<u64>,
}

/// Each turn's board after its attack, and at its end.
pub(super) fn turns(game: &Game, play: Play<'_>) -> impl Iterator<Item = [Grid<u64>; 2]> + use<> {
    let mut story = Story::new(game, play, None);
    std::iter::from_fn(move || {
        story.advance().then(|| {
            let attack =
                story.steps.iter().rfind(|step| ["kills", "damage", "bonus"].contains(&step.name.id));
            [attack.map_or(&story.scene, |step| &step.after), &story.scene]
                .map(|scene| scene.grid.map(|value| value as u64))
        })
    })
}

impl Timeline {
    /// Plays the game, keeping at most about `budget` cells.
    pub fn new(game: &Game, input: &Input, archers: Option<Placement>, view: View, budget: usize) -> Self {
        let mut timeline = Self {
            archers,
            view,
            states: Vec::new(),
            turns: 0,
            is_cut_short: false,
            first_with: HashMap::new(),
            kill_marks: HashSet::new(),
        };
        timeline.push(0, Phase::Start, input.tables[1].map(|value| value as u64));
        let plan = archers.map(Plan::of).unwrap_or_default();
        for (turn, [attacked, ended]) in (1..).zip(turns(game, Play { input, mistakes: &[], plan })) {
            if timeline.states.len() * input.size() > budget {
                timeline.is_cut_short = true;
                break;
            }
            timeline.push_turn(turn, &attacked, &ended);
        }
        if archers.is_none()
            && !timeline.is_cut_short
            && timeline.turns < game.spec.turns(input).unwrap_or(0) as u32
        {
            timeline.push(timeline.turns + 1, Phase::Ended, (*timeline.last_grid()).clone());
        }
        timeline
    }

    /// The first state whose board is `printed`.
    pub fn find(&self, printed: &Printed) -> Option<usize> {
        let found = self.first_with.get(&printed.fingerprint).copied();
        found.filter(|&state| *self.states[state].grid == printed.grid)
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

    /// `state`, and the states straight after it that have the same board.
    pub fn alike(&self, state: usize) -> impl Iterator<Item = usize> + Clone {
        (state..self.states.len()).take_while(move |&other| self.are_alike(state, other))
    }

    pub fn are_alike(&self, one: usize, other: usize) -> bool {
        Rc::ptr_eq(&self.states[one].grid, &self.states[other].grid)
    }

    /// The board as the turn of `state` began.
    pub fn before(&self, state: usize) -> &Grid<u64> {
        let turn = self.states[state].turn;
        &self.states[..state].iter().rfind(|earlier| earlier.turn < turn).unwrap_or(&self.states[0]).grid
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
        self.first_with.entry(fingerprint(&grid)).or_insert(self.states.len());
        let same = self.states.last().filter(|last| *last.grid == grid);
        let grid = same.map_or_else(|| Rc::new(grid), |last| last.grid.clone());
        self.states.push(State { turn, phase, grid });
    }

    fn last_grid(&self) -> Rc<Grid<u64>> {
        self.states[self.states.len() - 1].grid.clone()
    }
}
