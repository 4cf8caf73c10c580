//! Each rule that people get wrong: a method whose comment is the rule, and whose other branches are what
//! mistakes make of it. The first choice of each enum is the real one.

use super::STRONGEST;
use super::mistakes::{NO_STOP_AT_ONE_TURRET, WEAKEST_SEARCH_CAPPED};
use super::sim::{Fight, Hit, Pick};
use super::tie_breaks::{Criterion, Key, Standing};
use super::torus::{self, AROUND, Wrap};
use crate::base::direction::Direction;
use crate::base::flood::Leg;
use crate::base::grid::{Cell, Grid};
use crate::base::tie_break::{self, Choice};
use crate::model::Log;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub attacker_order: &'static [Criterion],
    pub target_order: &'static [Criterion],
    /// The search for the attacker overlooks powers from this one up.
    pub weakest_cap: Option<u64>,
    pub fired: Fired,
    /// The turn recorded for a shot in the first turn; "never fired" is 0.
    pub first_turn: u32,
    pub bonus: Bonus,
    pub targeting: Targeting,
    pub directions: [Direction; 4],
    pub route_start: RouteStart,
    pub laser_wrap: Wrap,
    pub shortest_laser: usize,
    pub longest_laser: LongestLaser,
    /// Whether the laser can reach a target that it is about to break.
    pub reaches_doomed_target: bool,
    pub splash_wrap: Wrap,
    pub spared: Spared,
    pub splash_power: SplashPower,
    pub graze_rounding: Rounding,
    pub splash_rounding: Rounding,
    pub stale: Stale,
    pub repairs_broken: bool,
    pub last_turret: LastTurret,
}

impl Rules {
    pub const RIGHT: Self = {
        use Criterion::{Highest, Lowest};
        use Key::{Column, Fired as Turn, Power, RowPlusColumn};
        Self {
            attacker_order: &[Lowest(Power), Highest(Turn), Highest(RowPlusColumn), Highest(Column)],
            target_order: &[Highest(Power), Lowest(Turn), Lowest(RowPlusColumn), Lowest(Column)],
            weakest_cap: None,
            fired: Fired::Attacker,
            first_turn: 1,
            bonus: Bonus::RowsPlusColumns,
            targeting: Targeting::AmongTheOthers,
            directions: Direction::ALL,
            route_start: RouteStart::Attacker,
            laser_wrap: Wrap::Around,
            shortest_laser: 0,
            longest_laser: LongestLaser::Unlimited,
            reaches_doomed_target: true,
            splash_wrap: Wrap::Around,
            spared: Spared::Attacker,
            splash_power: SplashPower::Fixed,
            graze_rounding: Rounding::Down,
            splash_rounding: Rounding::Down,
            stale: Stale::Nobody,
            repairs_broken: false,
            last_turret: LastTurret::Stops,
        }
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Laser(Vec<Leg>),
    Shell {
        /// The target's neighbours, broken and spared ones too.
        area: Vec<Cell>,
        /// The length of a route that mistaken rules passed over.
        unused_route: Option<usize>,
    },
}

impl Rules {
    /// The weakest turret, unless fewer than two are left.
    pub(super) fn attacker(&self, fight: &Fight, log: &mut Log) -> Option<Pick> {
        let (is_alone, weakest) = (fight.is_down_to_one(), Choice::among(fight.live(), self.attacker_order));
        let is_capped = |weakest: &Pick| self.weakest_cap.is_some_and(|cap| weakest.winner.power >= cap);
        if is_alone {
            log.pitfall(&NO_STOP_AT_ONE_TURRET);
        }
        // A program may look for the weakest before it notices that only one is left.
        if weakest?.winner.power >= STRONGEST as u64 {
            log.pitfall(&WEAKEST_SEARCH_CAPPED);
        }
        match self.last_turret {
            LastTurret::Stops if is_alone => None,
            LastTurret::GainsOneBonus if fight.turns_alone > 0 => None,
            _ if is_capped(&weakest?) => {
                Some(Choice { winner: fight.standing(Cell::new(0, 0)), runner_up: None })
            }
            _ => weakest,
        }
    }

    /// The strongest of the others.
    pub(super) fn target(&self, fight: &Fight, attacker: Standing, log: &mut Log) -> Option<Pick> {
        let (power, fired) = (attacker.power + self.bonus(&fight.powers), self.turn_stamp(fight.turn));
        let armed = self.may_target_itself(fight).then_some(Standing { power, fired, ..attacker });
        let others = fight.live().filter(|turret| turret.cell != attacker.cell);
        let target = Choice::among(others.chain(armed), self.target_order)?;
        // Mismatched tie-breaks can put one turret first in both orders, and not every program rules that out.
        log.unsure_if(
            armed.is_none() && tie_break::order(self.target_order, &attacker, &target.winner).is_lt(),
        );
        Some(target)
    }

    pub(super) fn may_target_itself(&self, fight: &Fight) -> bool {
        match fight.is_down_to_one() {
            true => self.last_turret == LastTurret::ShootsItself,
            false => self.targeting != Targeting::AmongTheOthers,
        }
    }

    /// N + M.
    pub fn bonus(&self, powers: &Grid<u64>) -> u64 {
        (match self.bonus {
            Bonus::RowsPlusColumns => powers.rows() + powers.cols(),
            Bonus::TwiceTheRows => 2 * powers.rows(),
            Bonus::TwiceTheColumns => 2 * powers.cols(),
        }) as u64
    }

    /// What is recorded for a turret that fires in `turn`.
    pub fn turn_stamp(&self, turn: u32) -> u32 {
        turn - 1 + self.first_turn
    }

    /// The laser if it has a route, and else a shell.
    pub fn weapon(&self, powers: &Grid<u64>, from: Cell, to: Cell) -> Weapon {
        let search = |ends| torus::route(powers, ends, self.directions, self.laser_wrap);
        let turned = |leg: &Leg| Leg { from: leg.to, direction: leg.direction.opposite(), to: leg.from };
        let route = match self.route_start {
            RouteStart::Attacker => search([from, to]),
            RouteStart::Target => search([to, from]).map(|back| back.iter().rev().map(turned).collect()),
        };
        let is_taken = |route: &[Leg]| {
            (self.shortest_laser..=self.longest_laser.on(powers.rows(), powers.cols())).contains(&route.len())
                && (self.reaches_doomed_target || powers[to] > powers[from])
                && (from != to
                    || matches!(self.targeting, Targeting::AmongTheOthers | Targeting::MayLaserItself))
        };
        match route {
            Some(route) if is_taken(&route) => Weapon::Laser(route),
            unused => Weapon::Shell {
                area: AROUND.iter().filter_map(|&delta| self.splash_wrap.step(powers, to, delta)).collect(),
                unused_route: unused.map(|route| route.len()),
            },
        }
    }

    /// The live turrets that take half damage: on the laser's way, or around a shell but for the attacker.
    pub fn grazed(
        &self,
        powers: &Grid<u64>,
        weapon: &Weapon,
        from: Cell,
        to: Cell,
        log: &mut Log,
    ) -> Vec<Cell> {
        let area = match weapon {
            Weapon::Laser(route) => return route.iter().skip(1).map(|leg| leg.from).collect(),
            Weapon::Shell { area, .. } => area,
        };
        let is_hit =
            |&cell: &Cell| powers[cell] > 0 && !self.spared.covers(cell, from, torus::across_edge(to, cell));
        let grazed: Vec<Cell> = area.iter().copied().filter(is_hit).collect();
        // Whether a broken cell is marked as hit matters only if it would be repaired.
        log.unsure_if(self.repairs_broken && area.iter().any(|&cell| powers[cell] == 0));
        // Who comes after the attacker depends on the order of a program's eight directions.
        log.unsure_if(self.splash_power != SplashPower::Fixed && grazed.len() > 1 && grazed.contains(&from));
        grazed
    }

    /// Half of the attacker's `strength`, rounded down. `left` is its power by now.
    pub fn half_damage(&self, weapon: &Weapon, strength: u64, left: u64) -> u64 {
        match (weapon, self.splash_power) {
            (Weapon::Laser(_), _) => self.graze_rounding.half(strength),
            (_, SplashPower::Fixed) => self.splash_rounding.half(strength),
            _ => self.splash_rounding.half(left),
        }
    }

    /// All of the attacker's `strength`.
    pub fn full_damage(&self, weapon: &Weapon, strength: u64, left: u64, is_itself: bool) -> u64 {
        match (weapon, self.splash_power) {
            _ if is_itself && self.targeting == Targeting::MayShellItselfUnharmed => 0,
            (Weapon::Shell { .. }, SplashPower::RereadForSplashAndTarget) => left,
            _ => strength,
        }
    }

    /// The attacker and all who were hit go without repair in this turn.
    pub(super) fn mark_involved(&self, fight: &mut Fight, attacker: Cell, hits: &[Hit]) {
        // Each with whether it was hit, and whether as the target.
        let victims = hits.iter().enumerate().map(|(place, hit)| (hit.cell, true, place + 1 == hits.len()));
        for (cell, is_hit, is_target) in victims.chain([(attacker, false, false)]) {
            let for_good = match self.stale {
                Stale::Nobody => false,
                Stale::Involved => true,
                Stale::Hit => is_hit,
                Stale::Grazed => is_hit && !is_target,
                Stale::InvolvedPastColumnN => cell.col >= fight.powers.rows(),
            };
            fight.involved_until[cell] =
                fight.involved_until[cell].max(if for_good { u32::MAX } else { fight.turn });
            if self.fired == Fired::AlsoEveryoneHit || (self.fired == Fired::AlsoTheTarget && is_target) {
                fight.fired[cell] = self.turn_stamp(fight.turn);
            }
        }
    }

    /// Tells from a turret's power, and from until when it is involved, whether it is repaired: if live and not
    /// involved.
    pub(super) fn repairs(&self, fight: &Fight, log: &mut Log) -> impl Fn(u64, u32) -> bool + Copy + use<> {
        let (turn, revives) = (fight.turn, self.repairs_broken);
        // Programs count the survivors before the repair or after it, which differs only if it revives some.
        log.unsure_if(revives && fight.is_down_to_one());
        move |power, involved_until| involved_until < turn && (power > 0 || revives)
    }
}

/// Who is recorded as having fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fired {
    Attacker,
    AlsoTheTarget,
    AlsoEveryoneHit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bonus {
    RowsPlusColumns,
    TwiceTheRows,
    TwiceTheColumns,
}

/// Who may become the target and, where that is the attacker with its bonus, what it does to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Targeting {
    AmongTheOthers,
    MayLaserItself,
    MayShellItself,
    MayShellItselfUnharmed,
}

/// The end that the direction order is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteStart {
    Attacker,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LongestLaser {
    Unlimited,
    Steps(usize),
    RowsPlusColumns,
    UnderRowsPlusColumns,
}

impl LongestLaser {
    pub fn on(self, rows: usize, cols: usize) -> usize {
        match self {
            Self::Unlimited => usize::MAX,
            Self::Steps(steps) => steps,
            Self::RowsPlusColumns => rows + cols,
            Self::UnderRowsPlusColumns => rows + cols - 1,
        }
    }
}

/// Whom a shell's splash leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spared {
    Attacker,
    Nobody,
    AttackerUnlessAcrossEdge,
    AttackersRow,
    AttackersColumn,
    AttackersRowAndColumn,
}

impl Spared {
    pub fn covers(self, cell: Cell, attacker: Cell, across_edge: bool) -> bool {
        match self {
            Self::Attacker => cell == attacker,
            Self::Nobody => false,
            Self::AttackerUnlessAcrossEdge => cell == attacker && !across_edge,
            Self::AttackersRow => cell.row == attacker.row,
            Self::AttackersColumn => cell.col == attacker.col,
            Self::AttackersRowAndColumn => cell.row == attacker.row || cell.col == attacker.col,
        }
    }
}

/// Which of a shell's hits read the attacker's power again, after the splash may have lowered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SplashPower {
    Fixed,
    RereadForSplash,
    RereadForSplashAndTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rounding {
    Down,
    Up,
}

impl Rounding {
    pub fn half(self, power: u64) -> u64 {
        match self {
            Self::Down => power / 2,
            Self::Up => power.div_ceil(2),
        }
    }
}

/// Who stays marked as involved, and so unrepaired, after the turn is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stale {
    Nobody,
    Involved,
    Hit,
    Grazed,
    InvolvedPastColumnN,
}

/// What happens once one turret is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LastTurret {
    Stops,
    GainsOneBonus,
    GainsEveryTurn,
    ShootsItself,
}
