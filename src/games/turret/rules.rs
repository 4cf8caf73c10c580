//! Every rule that people get wrong, as a value. The first choice of each is the real one.

use std::cmp::Ordering;

use super::torus::{Direction, Wrap};
use crate::base::grid::Cell;
use crate::base::tie_break;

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
            directions: Direction::IN_ORDER,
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

/// A turret as the tie-breaks see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub cell: Cell,
    pub power: u64,
    /// The turn that it last fired in; 0 for never.
    pub fired: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Power,
    Fired,
    RowPlusColumn,
    Column,
    /// Decides only under mistaken rules.
    Row,
}

impl Key {
    /// Rows and columns count from 0 here.
    pub fn of(self, turret: &Standing) -> u64 {
        match self {
            Self::Power => turret.power,
            Self::Fired => turret.fired.into(),
            Self::RowPlusColumn => (turret.cell.row + turret.cell.col) as u64,
            Self::Column => turret.cell.col as u64,
            Self::Row => turret.cell.row as u64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    Lowest(Key),
    Highest(Key),
}

impl Criterion {
    pub const fn key(self) -> Key {
        let (Self::Lowest(key) | Self::Highest(key)) = self;
        key
    }

    pub const fn flipped(self) -> Self {
        match self {
            Self::Lowest(key) => Self::Highest(key),
            Self::Highest(key) => Self::Lowest(key),
        }
    }
}

impl tie_break::Criterion<Standing> for Criterion {
    fn compare(self, a: &Standing, b: &Standing) -> Ordering {
        match self {
            Self::Lowest(key) => key.of(a).cmp(&key.of(b)),
            Self::Highest(key) => key.of(b).cmp(&key.of(a)),
        }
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

impl Bonus {
    pub fn on(self, rows: usize, cols: usize) -> u64 {
        (match self {
            Self::RowsPlusColumns => rows + cols,
            Self::TwiceTheRows => 2 * rows,
            Self::TwiceTheColumns => 2 * cols,
        }) as u64
    }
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
