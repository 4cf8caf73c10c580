//! Magical Forest Exploration, played as the statement reads.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, BAD_RESET, Rules};
use super::woods::{ABOVE, Golem, Woods};
use super::{situation, tell};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::Cell;
use crate::model::{Actor, Answer, Body, Catalogue, Condition, Input, Log, Plan, Scene, Simulator, StepName};

pub(super) const ENTER: StepName = StepName::new("enter", "Enter", "출발");
pub(super) const FALL: StepName = StepName::new("fall", "Go south", "남쪽으로");
pub(super) const ROLL: StepName = StepName::new("roll", "Roll", "회전");
pub(super) const OVERFLOW: StepName = StepName::new("overflow", "Empty", "숲 비우기");
pub(super) const WALK: StepName = StepName::new("walk", "Spirit", "정령 이동");

pub(super) struct Descent {
    rules: Rules,
    woods: Woods,
    /// The indexes of the golems in sight. The last may be on its way down.
    first: usize,
    next: usize,
    total: u64,
}

impl Simulator for Descent {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let golems = input.tables[1].each_row().map(|line| {
            let centre = Cell::new(rules.start_row, line[0] as usize - 1);
            Golem { centre, exit: [Up, Right, Down, Left][line[1] as usize], reached: 0, visitor: 0 }
        });
        let (rows, cols) = (input.header()[0] as usize, input.header()[1] as usize);
        log.say(|voice| tr!(voice.lang, "The forest starts empty.", "숲은 비어 있습니다."));
        Self { rules, woods: Woods::new(rows, cols, golems.collect()), first: 0, next: 0, total: 0 }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let index = self.next;
        if index == self.woods.golems.len() {
            log.say(|voice| tr!(voice.lang, "Every golem has come down.", "골렘이 모두 내려왔습니다."));
            return Break(());
        } else if index == self.first && index > 0 {
            log.pitfall(&BAD_RESET);
            log.situation(&situation::AFTER_OVERFLOW, || true);
        }
        self.next += 1;
        log.tell(|told, voice| tell::entry(told, index, &self.woods.golems[index], voice));
        log.step(ENTER, || self.scene());
        self.descend(index, log);
        let centre = self.woods.golems[index].centre;
        log.fact("centre", || json!([centre.row as i64 + 1 - ABOVE as i64, centre.col + 1]));
        log.situation(&situation::JUST_OUT, || centre.row == ABOVE);
        log.situation(&situation::JUST_IN, || centre.row == ABOVE + 1);
        if centre.row < self.rules.highest_stop {
            self.overflow(index, log);
        } else {
            self.walk(index, log);
        }
        Continue(())
    }

    fn scene(&self) -> Scene {
        let actor = |(index, golem): (usize, &Golem)| {
            let is_in_sight = (self.first..self.next).contains(&index);
            let condition = if is_in_sight { Condition::Active } else { Condition::Gone };
            // One mistake starts a row above those that are drawn.
            let cell = Cell::new(golem.centre.row.max(1), golem.centre.col);
            Actor { body: Body::Cross, facing: Some(golem.exit), condition, ..Actor::new(0, index + 1, cell) }
        };
        Scene {
            grid: self.woods.owners.map(i64::from),
            actors: self.woods.golems.iter().enumerate().map(actor).collect(),
            gauges: vec![self.total as i64, (self.next - self.first) as i64],
        }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.total)
    }

    fn cost(input: &Input) -> u64 {
        let (cells, golems) = ((input.header()[0] * input.header()[1]) as u64, input.header()[2] as u64);
        cells / 4 + golems * (30 + cells / 50)
    }
}

impl Descent {
    /// Each golem as it comes to rest in the right game.
    pub fn at_rest(input: &Input) -> Vec<Golem> {
        let mut game = Self::start(input, Rules::RIGHT, Plan::default(), &mut Log::default());
        while game.turn(&mut Log::default()).is_continue() {}
        game.woods.golems
    }

    fn descend(&mut self, index: usize, log: &mut Log) {
        let mut last = Down;
        while let from = self.woods.golems[index].centre
            && let Some((way, to)) = self.rules.ways(last).into_iter().find_map(|way| self.moved(from, way))
        {
            let golem = &mut self.woods.golems[index];
            let turned = |quarters: usize| Direction::ALL[(golem.exit as usize + quarters) % 4];
            (golem.centre, golem.exit) = (to, turned([1, 0, 3, 0][way as usize]));
            log.situation(&situation::ROLLS_WEST, || way == Left);
            log.situation(&situation::ROLLS_EAST, || way == Right);
            log.situation(&situation::ROLLS_ABOVE, || way != Down && from.row < ABOVE);
            log.situation(&situation::EITHER_WAY, || way == Left && self.moved(from, Right).is_some());
            log.situation(&situation::FALLS_AGAIN, || way == Down && last != Down);
            log.tell(|told, voice| tell::movement(told, &self.woods, index, from, voice));
            log.step(if way == Down { FALL } else { ROLL }, || self.scene());
            last = way;
        }
    }

    /// Where one roll ends, or going south as far as it can.
    fn moved(&self, from: Cell, way: Direction) -> Option<(Direction, Cell)> {
        if way == Down {
            return self.woods.fits(from.moved(Down.delta())).then(|| (way, self.woods.lowest_from(from)));
        }
        let (aside, to) = (from.moved(way.delta()), from.moved(way.delta()).moved(Down.delta()));
        let may_roll = from.row >= self.rules.first_rolling_row;
        (may_roll && self.woods.fits(aside) && self.woods.fits(to)).then_some((way, to))
    }

    fn overflow(&mut self, index: usize, log: &mut Log) {
        log.situation(&situation::OVERFLOW, || true);
        log.fact("row", || json!(null));
        log.tell(|told, voice| tell::overflow(told, &self.woods.golems[index], voice));
        self.woods.empty(self.rules.rows_lost);
        self.first = self.next;
        log.step(OVERFLOW, || self.scene());
    }

    fn walk(&mut self, index: usize, log: &mut Log) {
        self.woods.settle(index);
        let deepest = self.rules.walk.deepest(&mut self.woods, index);
        let row = deepest + 1 - ABOVE;
        self.woods.golems[index].reached = deepest;
        self.total += row as u64;
        let route = || self.rules.walk.route(&self.woods, index, deepest);
        log.situation(&situation::CROSSES, || deepest > self.woods.golems[index].centre.row + 1);
        log.situation(&situation::CROSSES_TWICE, || tell::passed(&self.woods, &route()).len() > 1);
        log.situation(&situation::WALKS_NORTH, || route().iter().any(|leg| leg.direction == Up));
        log.fact("row", || json!(row));
        log.tell(|told, voice| tell::walk(told, &self.woods, index, route(), self.total, voice));
        log.step(WALK, || self.scene());
    }
}
