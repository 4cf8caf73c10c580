//! Destroy the Turret, played as the statement reads. What mistakes do to each rule is in [`super::rules`].

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use fearless_simd::Level;
use serde_json::json;

use super::rules::{Rules, Weapon};
use super::tie_breaks::{Criterion, Standing};
use super::{fast, mistakes, situation, situations, tell};
use crate::base::grid::{Cell, Grid};
use crate::base::tie_break::Choice;
use crate::games::board::Board;
use crate::model::{
    Answer, Budget, Catalogue, Input, Log, Mirror, Plan, Scene, Simulator, Solution, StepName, TooLong,
};

pub(super) const ATTACKER: StepName = StepName::new("attacker", "Attacker", "공격자");
pub(super) const TARGET: StepName = StepName::new("target", "Target", "대상");
const BONUS: StepName = StepName::new("bonus", "Bonus", "강화");
pub(super) const ROUTE: StepName = StepName::new("route", "Route", "경로");
pub(super) const DAMAGE: StepName = StepName::new("damage", "Damage", "피해");
const REPAIR: StepName = StepName::new("repair", "Repair", "정비");

pub(super) type Pick = Choice<Standing, Criterion>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hit {
    pub cell: Cell,
    pub damage: u64,
    pub before: u64,
    pub after: u64,
}

pub(super) struct Fight {
    pub rules: Rules,
    pub turns: u32,
    pub turn: u32,
    pub powers: Grid<u64>,
    /// The turn in which each last fired; 0 for never.
    pub fired: Grid<u32>,
    /// The same as it truly was, which mistaken rules may record otherwise.
    pub really_fired: Grid<u32>,
    /// The last turn in which a turret goes without repair.
    pub involved_until: Grid<u32>,
    /// How many turns have begun with only one turret left.
    pub turns_alone: u32,
}

impl Simulator for Fight {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;
    const MIRRORS: &[Mirror] = super::mirrors::ALL;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let Board { grid, param: turns } = Board::of(input);
        let [fired, really_fired, involved_until] = [(); 3].map(|()| grid.map(|_| 0));
        log.say(|voice| tell::introduction(grid.occupied(), turns, voice.lang));
        log.situation(&situation::MORE_ROWS, || grid.rows() > grid.cols());
        log.situation(&situation::MORE_COLUMNS, || grid.cols() > grid.rows());
        let powers = grid.map(|power| power as u64);
        Self { rules, turns, turn: 0, powers, fired, really_fired, involved_until, turns_alone: 0 }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let rules = self.rules;
        let Some(attacker) = (self.turn < self.turns).then(|| rules.attacker(self, log)).flatten() else {
            log.tell(|told, voice| told.sentences = tell::ending(self, voice));
            return Break(());
        };
        let from = attacker.winner.cell;
        self.turn += 1;
        self.turns_alone += u32::from(self.is_down_to_one());
        log.fact("attacker", || json!(from.one_based()));
        log.tell(|told, voice| tell::choice::attacker(told, self, &attacker, voice));
        log.step(ATTACKER, || self.scene());

        let target = rules.target(self, attacker.winner, log);
        if let Some(target) = &target {
            log.fact("target", || json!(target.winner.cell.one_based()));
            log.tell(|told, voice| tell::choice::target(told, self, from, target, voice));
            log.step(TARGET, || self.scene());
        }

        self.powers[from] += rules.bonus(&self.powers);
        (self.fired[from], self.really_fired[from]) = (rules.turn_stamp(self.turn), self.turn);
        log.tell(|told, voice| tell::bonus(told, self, attacker.winner, target, voice));
        log.step(BONUS, || self.scene());

        let hits = target.map_or_else(Vec::new, |target| self.attack(attacker, target, log));
        rules.mark_involved(self, from, &hits);
        self.repair(from, &hits, log);
        situations::of_outcome(self, &hits, log);
        Continue(())
    }

    fn scene(&self) -> Scene {
        let gauges = vec![self.highest_power() as i64, self.powers.occupied() as i64];
        Scene { grid: self.powers.map(|power| power as i64), actors: Vec::new(), gauges }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.highest_power())
    }

    fn cost(input: &Input) -> u64 {
        (input.size() as u64 + 20) * (u64::from(Board::of(input).param) + 1)
    }

    fn solve(input: &Input, budget: &Budget<'_>) -> Result<Solution, TooLong> {
        fast::solve(&Board::of(input), budget)
    }

    fn solve_each(inputs: &[Input], level: Level) -> Vec<Solution> {
        fast::solve_each(&inputs.iter().map(Board::of).collect::<Vec<_>>(), level)
    }

    fn worst_case(input: &Input) -> Duration {
        fast::worst_case(&Board::of(input))
    }
}

impl Fight {
    pub fn highest_power(&self) -> u64 {
        self.powers.values().iter().copied().max().unwrap_or(0)
    }

    pub fn standing(&self, cell: Cell) -> Standing {
        Standing { cell, power: self.powers[cell], fired: self.fired[cell] }
    }

    pub fn live(&self) -> impl Iterator<Item = Standing> {
        self.powers.cells().map(|cell| self.standing(cell)).filter(|turret| turret.power > 0)
    }

    pub fn is_down_to_one(&self) -> bool {
        self.live().nth(1).is_none()
    }

    /// The hits in the order that they land, the target's last.
    fn attack(&mut self, attacker: Pick, target: Pick, log: &mut Log) -> Vec<Hit> {
        let (rules, from, to) = (self.rules, attacker.winner.cell, target.winner.cell);
        let (strength, weapon) = (self.powers[from], rules.weapon(&self.powers, from, to));
        let grazed = rules.grazed(&self.powers, &weapon, from, to, log);
        situations::of_shot(self, [attacker, target], &weapon, log);
        log.fact("weapon", || json!(if matches!(weapon, Weapon::Laser(_)) { "laser" } else { "shell" }));
        log.fact("grazed", || grazed.iter().map(|cell| json!(cell.one_based())).collect());
        log.tell(|told, voice| tell::route::shot(told, self, [from, to], &weapon, &grazed, voice));
        log.step(ROUTE, || self.scene());

        let mut hits = Vec::with_capacity(grazed.len() + 1);
        for &cell in &grazed {
            hits.push(self.hit(cell, rules.half_damage(&weapon, strength, self.powers[from])));
        }
        hits.push(self.hit(to, rules.full_damage(&weapon, strength, self.powers[from], from == to)));
        log.tell(|told, voice| tell::damage::hits(told, self, (from, strength), &weapon, &hits, voice));
        log.step(DAMAGE, || self.scene());
        hits
    }

    fn hit(&mut self, cell: Cell, damage: u64) -> Hit {
        let before = self.powers[cell];
        self.powers[cell] = before.saturating_sub(damage);
        Hit { cell, damage, before, after: self.powers[cell] }
    }

    fn repair(&mut self, attacker: Cell, hits: &[Hit], log: &mut Log) {
        let repairs = self.rules.repairs(self, log);
        log.tell(|told, voice| tell::damage::repair(told, self, attacker, hits, repairs, voice));
        for (power, &involved_until) in self.powers.values_mut().iter_mut().zip(self.involved_until.values())
        {
            *power += u64::from(repairs(*power, involved_until));
        }
        log.step(REPAIR, || self.scene());
    }
}
