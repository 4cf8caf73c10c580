//! Destroy the Turret, played as the statement reads, with a record of every decision.

mod record;
#[cfg(test)]
mod tests;

pub(crate) use record::{Attack, Hit, Turn, Weapon};

use super::rules::{
    Criterion, Fired, LastTurret, RouteStart, Rules, SplashPower, Stale, Standing, Targeting,
};
use super::torus::{self, AROUND, Step};
use crate::base::grid::{Cell, Grid};
use crate::base::tie_break::{self, Choice};
use crate::board::Board;

/// A game in progress. Each item is the record of a turn.
pub(crate) struct Sim {
    rules: Rules,
    turns: u32,
    turn: u32,
    powers: Grid<u64>,
    fired: Grid<u32>,
    /// The last turn in which a turret goes without repair.
    involved_until: Grid<u32>,
    unsure: bool,
}

impl Iterator for Sim {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.turn == self.turns {
            return None;
        }
        let attacker = self.choose_attacker()?;
        let alone = self.live().nth(1).is_none();
        if alone && self.rules.last_turret == LastTurret::Stops {
            return None;
        }
        self.turn += 1;
        if alone && self.rules.last_turret == LastTurret::GainsOneBonus {
            self.turns = self.turn;
        }

        let from = attacker.winner.cell;
        let bonus = self.rules.bonus.on(self.powers.rows(), self.powers.cols());
        self.powers[from] += bonus;
        self.record_fired(from);
        let attack = self.choose_target(attacker.winner, alone).map(|target| self.attack(from, target));
        self.mark_involved(from, attack.as_ref());
        Some(Turn { number: self.turn, attacker, bonus, attack, repaired: self.repair() })
    }
}

impl Sim {
    pub fn new(board: &Board, rules: Rules) -> Self {
        let never = board.grid.map(|_| 0);
        let powers = board.grid.map(u64::from);
        Self {
            rules,
            turns: board.param,
            turn: 0,
            powers,
            fired: never.clone(),
            involved_until: never,
            unsure: false,
        }
    }

    pub fn powers(&self) -> &Grid<u64> {
        &self.powers
    }

    pub fn turns_played(&self) -> u32 {
        self.turn
    }

    pub fn highest_power(&self) -> u64 {
        self.powers.values().iter().copied().max().unwrap_or(0)
    }

    /// Whether mistaken rules have led somewhere that programs with those mistakes handle in different ways.
    pub fn is_unsure(&self) -> bool {
        self.unsure
    }

    pub fn live(&self) -> impl Iterator<Item = Standing> {
        self.powers.cells().map(|cell| self.standing(cell)).filter(|turret| turret.power > 0)
    }

    fn standing(&self, cell: Cell) -> Standing {
        Standing { cell, power: self.powers[cell], fired: self.fired[cell] }
    }

    fn choose_attacker(&self) -> Option<Choice<Standing, Criterion>> {
        let weakest = Choice::among(self.live(), self.rules.attacker_order)?;
        if self.rules.weakest_cap.is_some_and(|cap| weakest.winner.power >= cap) {
            return Some(Choice { winner: self.standing(Cell::new(0, 0)), runner_up: None });
        }
        Some(weakest)
    }

    fn choose_target(&mut self, attacker: Standing, alone: bool) -> Option<Choice<Standing, Criterion>> {
        let Rules { target_order, targeting, last_turret, .. } = self.rules;
        let includes_attacker = if alone {
            last_turret == LastTurret::ShootsItself
        } else {
            targeting != Targeting::AmongTheOthers
        };
        let candidates = self.live().filter(|turret| includes_attacker || turret.cell != attacker.cell);
        let target = Choice::among(candidates, target_order)?;
        // Mismatched tie-breaks can put one turret first in both orders, and not every program rules that out.
        self.unsure |=
            !includes_attacker && tie_break::order(target_order, &attacker, &target.winner).is_lt();
        Some(target)
    }

    fn attack(&mut self, from: Cell, target: Choice<Standing, Criterion>) -> Attack {
        let to = target.winner.cell;
        let mut strength = self.powers[from];
        let (weapon, grazed) = match self.find_route(from, to) {
            Some(route) if self.laser_takes(&route, from, to) => {
                let damage = self.rules.graze_rounding.half(strength);
                let grazed = route.iter().skip(1).map(|step| self.hit(step.from, damage)).collect();
                (Weapon::Laser(route), grazed)
            }
            unused_route => {
                let area: Vec<Cell> = AROUND
                    .iter()
                    .filter_map(|&delta| self.rules.splash_wrap.step(&self.powers, to, delta))
                    .collect();
                let grazed = self.splash(&area, from, to);
                if self.rules.splash_power == SplashPower::RereadForSplashAndTarget {
                    strength = self.powers[from];
                }
                (Weapon::Shell { area, unused_route }, grazed)
            }
        };
        let unharmed = from == to && self.rules.targeting == Targeting::MayShellItselfUnharmed;
        Attack { target, weapon, grazed, direct: self.hit(to, if unharmed { 0 } else { strength }) }
    }

    fn find_route(&self, from: Cell, to: Cell) -> Option<Vec<Step>> {
        let search = |ends| torus::route(&self.powers, ends, self.rules.directions, self.rules.laser_wrap);
        let turned =
            |step: &Step| Step { from: step.to, direction: step.direction.opposite(), to: step.from };
        match self.rules.route_start {
            RouteStart::Attacker => search([from, to]),
            RouteStart::Target => Some(search([to, from])?.iter().rev().map(turned).collect()),
        }
    }

    fn laser_takes(&self, route: &[Step], from: Cell, to: Cell) -> bool {
        let Rules { shortest_laser, longest_laser, reaches_doomed_target, targeting, .. } = self.rules;
        (shortest_laser..=longest_laser.on(self.powers.rows(), self.powers.cols())).contains(&route.len())
            && (reaches_doomed_target || self.powers[to] > self.powers[from])
            && (from != to || matches!(targeting, Targeting::AmongTheOthers | Targeting::MayLaserItself))
    }

    fn splash(&mut self, area: &[Cell], from: Cell, to: Cell) -> Vec<Hit> {
        let Rules { spared, splash_power, splash_rounding, .. } = self.rules;
        let (strength, rereads) = (self.powers[from], splash_power != SplashPower::Fixed);
        // Whether a broken cell is marked as hit matters only if it would be repaired.
        self.unsure |= self.rules.repairs_broken && area.iter().any(|&cell| self.powers[cell] == 0);
        let mut grazed = Vec::new();
        for &cell in area {
            if self.powers[cell] > 0 && !spared.covers(cell, from, torus::across_edge(to, cell)) {
                let power = if rereads { self.powers[from] } else { strength };
                grazed.push(self.hit(cell, splash_rounding.half(power)));
            }
        }
        // Who comes after the attacker depends on the order of a program's eight directions.
        self.unsure |= rereads && grazed.len() > 1 && self.powers[from] < strength;
        grazed
    }

    fn hit(&mut self, cell: Cell, damage: u64) -> Hit {
        let before = self.powers[cell];
        self.powers[cell] = before.saturating_sub(damage);
        Hit { cell, damage, before, after: self.powers[cell] }
    }

    fn record_fired(&mut self, cell: Cell) {
        self.fired[cell] = self.turn - 1 + self.rules.first_turn;
    }

    fn mark_involved(&mut self, attacker: Cell, attack: Option<&Attack>) {
        let Rules { stale, fired, .. } = self.rules;
        self.mark(attacker, false);
        let Some(attack) = attack else { return };
        self.mark(attack.direct.cell, stale == Stale::Hit);
        if fired != Fired::Attacker {
            self.record_fired(attack.direct.cell);
        }
        for hit in &attack.grazed {
            self.mark(hit.cell, matches!(stale, Stale::Hit | Stale::Grazed));
            if fired == Fired::AlsoEveryoneHit {
                self.record_fired(hit.cell);
            }
        }
    }

    fn mark(&mut self, cell: Cell, stale_in_its_role: bool) {
        let for_good = match self.rules.stale {
            Stale::Involved => true,
            Stale::InvolvedPastColumnN => cell.col >= self.powers.rows(),
            Stale::Nobody | Stale::Hit | Stale::Grazed => stale_in_its_role,
        };
        self.involved_until[cell] =
            if for_good { u32::MAX } else { self.turn.max(self.involved_until[cell]) };
    }

    fn repair(&mut self) -> Vec<Cell> {
        // Programs count the survivors before the repair or after it, which differs only if it revives some.
        self.unsure |= self.rules.repairs_broken && self.live().nth(1).is_none();
        let mut repaired = Vec::with_capacity(self.powers.values().len());
        self.powers.cells().for_each(|cell| {
            if self.involved_until[cell] < self.turn && (self.powers[cell] > 0 || self.rules.repairs_broken) {
                self.powers[cell] += 1;
                repaired.push(cell);
            }
        });
        repaired
    }
}
