//! Castle Defense, played as the statement reads.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::rules::{Criterion, Offset, Rules, Tried};
use super::{Placement, archers, fast, mistakes, situation, tell};
use crate::base::grid::{Cell, Grid};
use crate::base::tie_break::Choice;
use crate::games::board::Board;
use crate::model::{
    Actor, Answer, Budget, Catalogue, Input, Log, Mirror, Plan, Scene, Simulator, Solution, StepName, TooLong,
};

pub(super) const LABELS: [char; 3] = ['A', 'B', 'C'];
pub(super) const AIMS: [StepName; 3] = [
    StepName::new("aim-a", "Archer A", "궁수 A"),
    StepName::new("aim-b", "Archer B", "궁수 B"),
    StepName::new("aim-c", "Archer C", "궁수 C"),
];
pub(super) const KILLS: StepName = StepName::new("kills", "Kills", "적 제거");
pub(super) const MARCH: StepName = StepName::new("march", "March", "적 이동");

pub(super) type Aim = Option<Choice<Offset, Criterion>>;

#[derive(Clone)]
pub(super) struct Siege {
    pub rules: Rules,
    pub range: u32,
    /// Every offset that an archer reaches, the most preferred first.
    sights: Arc<[Offset]>,
    pub archers: Placement,
    pub enemies: Grid<u8>,
    pub enemies_left: usize,
    pub turn: usize,
    moves: usize,
    pub kills: usize,
    /// Where the dead stood at the start.
    shot: Vec<Cell>,
    pub escaped: usize,
}

impl Simulator for Siege {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;
    const MIRRORS: &[Mirror] = super::mirrors::ALL;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, plan: Plan, log: &mut Log) -> Self {
        let (board, archers) = (Board::of(input), archers(plan));
        let (rows, cols, enemies_left) = (board.rows(), board.cols(), board.grid.occupied());
        let (sights, enemies) = (rules.sights(&board).into(), board.grid.map(|value| value as u8));
        let (turn, moves, kills, shot, escaped) = Default::default();
        let siege = Self {
            rules,
            range: board.param,
            sights,
            archers,
            enemies,
            enemies_left,
            turn,
            moves,
            kills,
            shot,
            escaped,
        };
        log.tell(|told, voice| told.sentences = tell::introduction(&siege, &board, voice));
        log.situation(&situation::MORE_ROWS, || rows > cols);
        log.situation(&situation::MORE_COLUMNS, || cols > rows);
        log.situation(&situation::ADJACENT_ARCHERS, || archers.windows(2).any(|pair| pair[0] + 1 == pair[1]));
        log.situation(&situation::EDGE_ARCHER, || archers[0] == 0 || archers[2] + 1 == cols);
        log.situation(&situation::THREE_COLUMNS, || cols == 3);
        log.situation(&situation::RANGE_BEYOND_ROWS, || board.param as usize > rows);
        log.situation(&situation::CROWDED, || 4 * enemies_left >= 3 * rows * cols);
        log.situation(&situation::EMPTY, || enemies_left == 0);
        siege
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        if self.enemies_left == 0 || self.turn == self.rules.length.most_turns(&self.enemies) {
            log.tell(|told, voice| told.sentences = tell::ending(self, voice.lang));
            return Break(());
        }
        self.turn += 1;
        if self.rules.marches_first {
            self.march(log);
            self.shoot(log);
        } else {
            self.shoot(log);
            self.march(log);
        }
        Continue(())
    }

    fn scene(&self) -> Scene {
        Scene {
            grid: self.enemies.map(i64::from),
            actors: (0..3).map(|archer| Actor::new(0, LABELS[archer], self.post(archer))).collect(),
            gauges: vec![self.kills as i64, self.enemies_left as i64],
        }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.kills as u64)
    }

    fn cost(input: &Input) -> u64 {
        let (rows, cols) = (input.header()[0] as u64, input.header()[1] as u64);
        let placements = cols * (cols - 1) * (cols - 2) / 6;
        8 * placements * rows + 2 * rows * cols
    }

    fn plans(input: &Input) -> Vec<Plan> {
        let board = Board::of(input).grid.map(|value| value as u8);
        Rules::RIGHT.tried.on(&board).map(Plan::of).collect()
    }

    fn search(input: &Input, rules: Rules, log: &mut Log) -> Option<Solution> {
        let siege = Self::start(input, rules, Plan::default(), log);
        // Columns counted up to a larger N put archers off the board, which programs take in different ways.
        log.unsure_if(rules.tried == Tried::WithinRowCount && siege.enemies.rows() > siege.enemies.cols());
        siege
            .scores()
            .min_by_key(|&(_, kills)| Reverse(kills))
            .map(|(archers, kills)| fast::solution(kills, archers))
    }

    fn solve(input: &Input, budget: &Budget<'_>) -> Result<Solution, TooLong> {
        fast::solve(&Board::of(input), budget)
    }

    fn worst_case(input: &Input) -> Duration {
        fast::worst_case(&Board::of(input))
    }
}

impl Siege {
    /// Each placement with its kills, in lexicographic order.
    pub fn scores(&self) -> impl Iterator<Item = (Placement, usize)> {
        let mut start = self.clone();
        self.rules.tried.on(&self.enemies).map(move |archers| {
            let (mut game, mut quiet) = (Self { archers, ..start.clone() }, Log::default());
            while game.turn(&mut quiet).is_continue() {}
            if start.rules.tried == Tried::AllOnLeftovers {
                game.shot.iter().for_each(|&cell| start.enemies[cell] = 0);
                start.enemies_left -= game.shot.len();
            }
            (archers, game.kills)
        })
    }

    /// An archer's place, just below the board.
    pub fn post(&self, archer: usize) -> Cell {
        Cell::new(self.enemies.rows(), self.archers[archer])
    }

    /// The cells that an archer can shoot, the most preferred first.
    pub fn reach(&self, archer: usize) -> impl Iterator<Item = (Offset, Cell)> {
        let post = self.post(archer);
        let cells = self.sights.iter().map(move |&offset| (offset, offset.from(post)));
        cells.filter(|(_, cell)| cell.col < self.enemies.cols())
    }

    pub fn target(&self, archer: usize, aim: Aim) -> Option<Cell> {
        aim.map(|aim| aim.winner.from(self.post(archer)))
    }

    fn aim(&self, archer: usize) -> Aim {
        let in_reach = self.reach(archer).filter(|&(_, cell)| self.enemies[cell] == 1);
        Choice::first_of(in_reach.map(|(offset, _)| offset), self.rules.priority)
    }

    /// By the rules there is one volley, of all three archers.
    fn shoot(&mut self, log: &mut Log) {
        let (mut aims, mut waiting) = ([None; 3], [true; 3]);
        while waiting.contains(&true) {
            (0..3).filter(|&archer| waiting[archer]).for_each(|archer| aims[archer] = self.aim(archer));
            let firing = self.rules.volley.next(waiting, aims.map(|aim| aim.map(|aim| aim.winner)));
            let mut volley = [None; 3];
            for archer in (0..3).filter(|&archer| firing[archer]) {
                (volley[archer], waiting[archer]) = (aims[archer], false);
                self.log_aim(archer, &volley, log);
            }
            self.kill(&volley, log);
        }
        let shot = |archer: usize| json!({"archer": self.archers[archer] + 1, "target": self.target(archer, aims[archer]).map(Cell::one_based)});
        log.fact("shots", || (0..3).map(shot).collect());
    }

    fn log_aim(&self, archer: usize, volley: &[Aim; 3], log: &mut Log) {
        let aim = volley[archer];
        log.situation(&situation::IDLE_ARCHER, || aim.is_none());
        log.situation(&situation::DISTANCE_TIE, || {
            aim.and_then(|aim| aim.settled_by()) == Some(Criterion::LEFTMOST)
        });
        log.situation(&situation::FULL_RANGE, || aim.is_some_and(|aim| aim.winner.steps() == self.range));
        log.situation(&situation::LONG_SHOT, || aim.is_some_and(|aim| aim.winner.steps() >= 8));
        log.tell(|told, voice| tell::aim(told, self, archer, volley, voice));
        log.step(AIMS[archer], || self.scene());
    }

    fn kill(&mut self, volley: &[Aim; 3], log: &mut Log) {
        for target in [0, 1, 2].map(|archer| self.target(archer, volley[archer])).into_iter().flatten() {
            let is_alive = std::mem::take(&mut self.enemies[target]) == 1;
            if is_alive {
                self.enemies_left -= 1;
                self.shot.push(Cell::new(target.row - self.moves, target.col));
            }
            self.kills += usize::from(is_alive || self.rules.counts_every_shot);
            log.situation(&situation::SHARED_TARGET, || !is_alive);
            log.situation(&situation::TOP_ROW_KILL, || target.row == self.moves);
        }
        log.tell(|told, voice| tell::kills(told, self, volley, voice));
        log.step(KILLS, || self.scene());
    }

    fn march(&mut self, log: &mut Log) {
        log.tell(|told, voice| tell::march(told, &self.enemies, voice));
        let escaping: usize =
            self.enemies.row(self.enemies.rows() - 1).iter().copied().map(usize::from).sum();
        self.enemies.move_down();
        (self.enemies_left, self.escaped, self.moves) =
            (self.enemies_left - escaping, self.escaped + escaping, self.moves + 1);
        log.situation(&situation::ESCAPE, || escaping > 0);
        log.step(MARCH, || self.scene());
    }
}
