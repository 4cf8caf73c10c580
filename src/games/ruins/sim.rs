//! Ancient Ruin Exploration, played as the statement reads.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, AtZero, By, NO_STOP_AT_ZERO, Rules};
use super::site::{Cells, Site};
use super::{situation, tell};
use crate::base::grid::Cell;
use crate::base::tie_break::Choice;
use crate::model::{Answer, Catalogue, Input, Log, Plan, Scene, Simulator, StepName};

pub(super) const ROTATE: StepName = StepName::new("rotate", "Rotate", "회전");
pub(super) const COLLECT: StepName = StepName::new("collect", "Collect", "유물 획득");
pub(super) const REFILL: StepName = StepName::new("refill", "Refill", "채우기");

/// One of a turn's 27 options.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub centre: Cell,
    pub quarters: u8,
    /// The place of its angle in a tie.
    pub rank: usize,
    pub value: usize,
}

pub(super) struct Dig {
    rules: Rules,
    site: Site,
    wall: Vec<u8>,
    /// Of the wall's pieces; more than it has, once it has run out.
    pub used: usize,
    turns_left: i32,
    /// Of the turn under way.
    score: usize,
    pub scores: Vec<i64>,
}

impl Simulator for Dig {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let wall: Vec<u8> = input.tables[2].values().iter().map(|&piece| piece as u8).collect();
        log.say(|voice| tell::introduction(&wall, voice));
        let (site, turns_left) = (Site::of(&input.tables[1]), input.header()[0]);
        Self { rules, site, wall, used: 0, turns_left, score: 0, scores: Vec::new() }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        if self.turns_left == 0 || self.has_run_out() {
            log.situation(&situation::TEN_TURNS, || self.scores.len() >= 10);
            log.situation(&situation::WALL_USED_UP, || self.used == self.wall.len());
            log.say(|voice| tell::ending(self.has_run_out(), voice));
            return Break(());
        }
        let choice = self.choose(log);
        let is_barren = choice.is_none_or(|choice| choice.winner.value == 0);
        if is_barren {
            log.pitfall(&NO_STOP_AT_ZERO);
            log.situation(&situation::ENDS_EARLY, || true);
            // A program that prints nothing has no answer to compare.
            log.unsure_if(self.scores.is_empty());
            log.say(|voice| tell::nothing_to_find(self.rules.at_zero, voice));
            if self.rules.at_zero == AtZero::Stops {
                return Break(());
            }
        }
        self.turns_left -= 1;
        self.score = if self.rules.prints_total { self.score } else { 0 };
        if let Some(choice) = choice.filter(|_| !is_barren || self.rules.at_zero == AtZero::PlaysOn) {
            self.explore(choice, log);
        } else {
            self.scores.push(0);
            self.turns_left = 0;
            log.step(ROTATE, || self.scene());
        }
        Continue(())
    }

    fn scene(&self) -> Scene {
        Scene {
            grid: self.site.grid(),
            actors: Vec::new(),
            gauges: vec![self.score as i64, self.used as i64],
        }
    }

    fn answer(&self) -> Answer {
        let first = if self.rules.prints_total { self.scores.len().saturating_sub(1) } else { 0 };
        Answer::Lines(vec![self.scores[first..].to_vec()])
    }

    fn cost(input: &Input) -> u64 {
        200 * input.header()[0] as u64 + input.size() as u64
    }
}

impl Dig {
    /// The right game, for at most so many `turns`.
    pub fn played(input: &Input, turns: usize) -> Self {
        let log = &mut Log::default();
        let mut dig = Self::start(input, Rules::RIGHT, Plan::default(), log);
        while dig.scores.len() < turns && dig.turn(log).is_continue() {}
        dig
    }

    pub fn has_run_out(&self) -> bool {
        self.used > self.wall.len()
    }

    fn choose(&self, log: &mut Log) -> Option<Choice<Rotation, By>> {
        let options = (0..27).map(|option| {
            let (centre, rank) = (Cell::new(1 + option / 3 % 3, 1 + option / 9), option % 3);
            let quarters = self.rules.angles[rank];
            let site = self.site.rotated(centre, self.rules.shuffle(quarters));
            let value =
                if self.rules.looks_ahead { self.chain_from(site, log) } else { site.relics().count() };
            Rotation { centre, quarters, rank, value }
        });
        // Comparing is what takes the time, so an option that two others surely beat is left out.
        let mut two_best = [0; 2];
        let contends = |&Rotation { value, centre, .. }: &Rotation| {
            two_best = [two_best[0].max(value), two_best[1].max(two_best[0].min(value))];
            value >= two_best[1] && (value > 0 || centre == Cell::new(1, 1))
        };
        Choice::among(options.filter(self.rules.considers()).filter(contends), self.rules.order())
    }

    /// What a whole turn would score from `site`.
    fn chain_from(&self, mut site: Site, log: &mut Log) -> usize {
        let mut used = self.used;
        while site.relics().count() > 0 && used <= self.wall.len() {
            let holes = site.relics();
            site.refill(holes, &self.wall[used..]);
            used += holes.count();
        }
        log.unsure_if(used > self.wall.len());
        used - self.used
    }

    fn explore(&mut self, choice: Choice<Rotation, By>, log: &mut Log) {
        let (Rotation { centre, quarters, value, .. }, used) = (choice.winner, self.used);
        self.site = self.site.rotated(centre, self.rules.shuffle(quarters));
        log.situation(&situation::HALF_TURN, || quarters == 2);
        log.situation(&situation::THREE_QUARTERS, || quarters == 3);
        log.situation(&situation::ANGLE_TIE, || choice.settled_by() == Some(mistakes::ANGLE));
        log.situation(&situation::COLUMN_TIE, || choice.settled_by() == Some(mistakes::COLUMN));
        log.situation(&situation::ROW_TIE, || choice.settled_by() == Some(mistakes::ROW));
        log.fact("centre", || json!(centre.one_based()));
        log.fact("angle", || json!(90 * u32::from(quarters)));
        log.tell(|told, voice| tell::rotation(told, choice, &self.rules, voice));
        log.step(ROTATE, || self.scene());

        while self.site.relics().count() > 0 && !self.has_run_out() {
            log.situation(&situation::CHAIN, || self.used > used);
            log.situation(&situation::LONG_CHAIN, || self.used > used + value);
            self.collect(self.site.relics(), log);
        }
        // Only mistaken rules get past the wall's end.
        log.unsure_if(self.has_run_out());
        log.fact("score", || json!(self.score));
        self.scores.extend((self.used > used).then_some(self.score as i64));
    }

    fn collect(&mut self, relics: Cells, log: &mut Log) {
        log.situation(&situation::TWO_RELICS, || tell::groups(self.site, relics).len() > 1);
        log.tell(|told, voice| tell::relics(told, self.site, relics, self.score, voice));
        self.score += relics.count();
        self.site.refill(relics, &[]);
        log.step(COLLECT, || self.scene());
        self.site.refill(relics, &self.wall[self.used..]);
        log.say(|voice| tell::refill(relics, &self.wall[self.used..], voice));
        self.used += relics.count();
        log.step(REFILL, || self.scene());
    }
}
