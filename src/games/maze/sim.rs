//! Maze Runner, played as the statement reads. What mistakes do to each rule is in [`super::mistakes`].

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, AfterLast, NO_STOP_WHEN_EMPTY, Pick, Rules, Stacks};
use super::{EXIT, RUNNERS, WALLS, places, situation, tell};
use crate::base::grid::{Cell, Grid};
use crate::base::rect::Rect;
use crate::model::{Actor, Answer, Catalogue, Condition, Input, Log, Plan, Scene, Simulator, StepName};

pub(super) const MOVE: StepName = StepName::new("move", "Move", "이동");
pub(super) const SQUARE: StepName = StepName::new("square", "Square", "정사각형");
pub(super) const ROTATE: StepName = StepName::new("rotate", "Rotate", "회전");
pub(super) const WEAR: StepName = StepName::new("wear", "Wear", "내구도");

#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub number: usize,
    pub cell: Cell,
}

pub(super) struct Maze {
    pub rules: Rules,
    pub walls: Grid<u8>,
    pub exit: Cell,
    /// Those still in the maze, by number.
    pub runners: Vec<Runner>,
    /// The others, where they were last.
    gone: Vec<Runner>,
    pub total: i64,
    pub seconds: usize,
    pub played: usize,
    last_square: Option<Rect>,
    has_merged: bool,
}

/// The best square that holds both cells. The smallest always fits, as far up and left as it can go.
pub(super) fn square_round(exit: Cell, cell: Cell) -> Rect {
    square_reaching(exit, cell, exit.row.abs_diff(cell.row).max(exit.col.abs_diff(cell.col)))
}

pub(super) fn square_reaching(exit: Cell, cell: Cell, reach: usize) -> Rect {
    let start = |one: usize, other: usize| one.max(other).saturating_sub(reach);
    Rect::square(Cell::new(start(exit.row, cell.row), start(exit.col, cell.col)), reach + 1)
}

/// Returns the steps taken, and whether any was onto the exit. The loops over the runners are measurably
/// quicker out of line.
#[inline(never)]
fn step_all(runners: &mut [Runner], exit: Cell, walls: &Grid<u8>, rules: Rules) -> (i64, bool) {
    let (mut steps, mut has_escape) = (0, false);
    for runner in runners {
        if let Some(to) = rules.step(runner.cell, exit, walls) {
            (steps, has_escape) = (steps + runner.cell.steps_to(to) as i64, has_escape | (to == exit));
            runner.cell = to;
        }
    }
    (steps, has_escape)
}

/// Of the runners' squares. Comparing them as single numbers takes no branch.
#[inline(never)]
fn smallest(runners: &[Runner], exit: Cell) -> Rect {
    let squares = runners.iter().map(|runner| square_round(exit, runner.cell));
    let keys = squares.map(|one| one.rows << 16 | one.corner.row << 8 | one.corner.col);
    let key = keys.fold(usize::MAX, usize::min);
    Rect::square(Cell::new(key >> 8 & 0xff, key & 0xff), key >> 16)
}

#[inline(never)]
fn rotate_all(runners: &mut [Runner], square: Rect, rules: Rules) {
    // From the last, so that those with lower numbers are still where they were.
    for index in (0..runners.len()).rev() {
        runners[index].cell = rules.carried(runners[index].cell, square, &runners[..index]);
    }
}

impl Simulator for Maze {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let count = input.tables[RUNNERS].rows();
        let mut maze = Self {
            rules,
            walls: input.tables[WALLS].map(|strength| strength as u8),
            exit: places(input, EXIT).next().expect("the spec has an exit"),
            runners: places(input, RUNNERS).zip(1..).map(|(cell, number)| Runner { number, cell }).collect(),
            gone: Vec::with_capacity(count),
            total: 0,
            seconds: input.header()[2] as usize,
            played: 0,
            last_square: None,
            has_merged: false,
        };
        log.situation(&situation::STACKED_START, || (0..count).any(|index| maze.is_stacked(index)));
        log.situation(&situation::MORE_RUNNERS, || count > maze.walls.rows());
        log.situation(&situation::TEN_RUNNERS, || count >= 10);
        log.say(|voice| tell::introduction(&maze, voice));
        if matches!(rules.stacks, Stacks::MergedAtStart | Stacks::AlwaysMerged) {
            maze.merge(log);
        }
        maze
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let spins_on = self.rules.after_last == AfterLast::RotatesForEver && self.last_square.is_some();
        if self.played == self.seconds + self.rules.extra_seconds || (self.runners.is_empty() && !spins_on) {
            log.say(|voice| tell::ending(self, voice.lang));
            return Break(());
        }
        self.played += 1;
        self.run(log);
        if let Some(square) = self.choose(log) {
            self.rotate(square, log);
        }
        Continue(())
    }

    fn scene(&self) -> Scene {
        let mut actors = vec![Actor::new(0, "", self.exit); 1 + self.runners.len() + self.gone.len()];
        for (runners, condition) in [(&self.runners, Condition::Active), (&self.gone, Condition::Gone)] {
            for &Runner { number, cell } in runners {
                actors[number] = Actor { condition, ..Actor::new(1, number, cell) };
            }
        }
        Scene { grid: self.walls.map(i64::from), actors, gauges: vec![self.total, self.runners.len() as i64] }
    }

    fn answer(&self) -> Answer {
        Answer::Lines(vec![vec![self.total], self.exit.one_based().map(|place| place as i64).to_vec()])
    }

    fn cost(input: &Input) -> u64 {
        let [side, runners, seconds] = [0, 1, 2].map(|field| input.header()[field] as u64);
        (seconds + 1) * (side * side / 2 + 4 * runners + 10)
    }
}

impl Maze {
    /// Whether a runner with a lower number is on this one's cell.
    fn is_stacked(&self, index: usize) -> bool {
        self.runners[..index].iter().any(|other| other.cell == self.runners[index].cell)
    }

    fn merge(&mut self, log: &mut Log) {
        while let Some(index) = (0..self.runners.len()).find(|&index| self.is_stacked(index)) {
            log.say(|voice| tell::merged(self.runners[index], voice));
            self.gone.push(self.runners.remove(index));
            self.has_merged = true;
        }
    }

    fn run(&mut self, log: &mut Log) {
        log.if_watched(|log| {
            let step =
                |runner: &Runner| self.rules.step(runner.cell, self.exit, &self.walls).unwrap_or(runner.cell);
            let is_sideways = |one: &Runner| step(one).col != one.cell.col && one.cell.row != self.exit.row;
            log.situation(&situation::STUCK, || self.runners.iter().any(|one| step(one) == one.cell));
            log.situation(&situation::SIDEWAYS, || self.runners.iter().any(is_sideways));
            for runner in &self.runners {
                log.tell(|told, voice| tell::step(told, self, *runner, step(runner), voice));
            }
        });
        let (steps, has_escape) = step_all(&mut self.runners, self.exit, &self.walls, self.rules);
        self.total += steps;
        if has_escape {
            self.gone.extend(self.runners.iter().filter(|runner| runner.cell == self.exit));
            self.runners.retain(|runner| runner.cell != self.exit);
        }
        if matches!(self.rules.stacks, Stacks::MergedByStep | Stacks::AlwaysMerged) {
            self.merge(log);
        }
        let game = &*self;
        log.if_watched(move |log| {
            log.fact("steps", || json!(steps));
            log.say(|voice| tell::total(game, game.total - steps, voice.lang));
            log.step(MOVE, || game.scene());
        });
    }

    fn choose(&mut self, log: &mut Log) -> Option<Rect> {
        let square = if self.runners.is_empty() {
            log.situation(&situation::ALL_OUT, || true);
            log.pitfall(&NO_STOP_WHEN_EMPTY);
            // Programs that count the escapes are still waiting for the runners that they lost.
            log.unsure_if(self.has_merged);
            self.last_square.filter(|_| self.rules.after_last != AfterLast::Stops)?
        } else if self.rules.pick == Pick::Smallest {
            smallest(&self.runners, self.exit)
        } else {
            self.rules.square(self, log)
        };
        self.last_square = Some(square);
        log.if_watched(|log| self.report_choice(log));
        Some(square)
    }

    /// Ends the choice's step, and tells the rotation while all are still where they were.
    fn report_choice(&self, log: &mut Log) {
        let Some(square) = self.last_square else { return };
        let is_rival = |own: Rect| own.rows == square.rows && own != square;
        let is_stacked = |index: usize| square.contains(self.runners[index].cell) && self.is_stacked(index);
        log.situation(&situation::STACKED_TURN, || (0..self.runners.len()).any(is_stacked));
        log.situation(&situation::WALL_FALLS, || square.cells().any(|cell| self.walls[cell] == 1));
        log.situation(&situation::SQUARE_TIE, || {
            self.runners.iter().any(|runner| is_rival(square_round(self.exit, runner.cell)))
        });
        log.situation(&situation::PLAYS_ON, || !self.gone.is_empty());
        log.situation(&situation::EDGE_SQUARE, || square.last().one_based().contains(&self.walls.rows()));
        log.situation(&situation::WHOLE_MAZE, || square.rows == self.walls.rows());
        log.fact("square", || json!({ "top_left": square.corner.one_based(), "side": square.rows }));
        log.tell(|told, voice| tell::square(told, self, square, voice));
        log.step(SQUARE, || self.scene());
        log.tell(|told, voice| tell::rotation(told, self, square, voice));
    }

    fn rotate(&mut self, square: Rect, log: &mut Log) {
        self.exit = square.turned(self.exit);
        rotate_all(&mut self.runners, square, self.rules);
        // The exit can be turned onto a runner who was left behind.
        let is_on_exit = |runner: &Runner| runner.cell == self.exit;
        log.unsure_if(self.rules.stacks == Stacks::FirstRotates && self.runners.iter().any(is_on_exit));
        log.if_watched(|log| self.report_rotation(log));
        // Turning and wearing the walls in one pass is much quicker.
        self.walls.rotate_and_change(square, |strength| strength.saturating_sub(1));
        log.if_watched(|log| log.step(WEAR, || self.scene()));
    }

    /// While the walls have yet to turn.
    fn report_rotation(&self, log: &mut Log) {
        let Some(square) = self.last_square else { return };
        log.fact("exit", || json!(self.exit.one_based()));
        log.step(ROTATE, || {
            let mut scene = self.scene();
            scene.grid.rotate(square);
            scene
        });
        log.tell(|told, voice| tell::wear(told, &self.walls, square, voice));
    }
}
