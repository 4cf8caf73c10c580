//! Every rule that people get wrong, as a value. The first choice of each is the real one.

use std::cmp::Ordering;

use crate::base::tie_break;
use crate::board::Board;
use crate::game::{Placement, placements};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub range: Range,
    pub reach: Reach,
    /// Which enemy in reach an archer prefers.
    pub priority: &'static [Criterion],
    pub volley: Volley,
    pub scoring: Scoring,
    pub opening: Opening,
    pub length: Length,
    pub tried: Tried,
}

impl Rules {
    pub const RIGHT: Self = Self {
        range: Range::AsGiven,
        reach: Reach::Steps,
        priority: &[Criterion::Nearest, Criterion::Leftmost],
        volley: Volley::Together,
        scoring: Scoring::PerEnemy,
        opening: Opening::Shoot,
        length: Length::UntilEmpty,
        tried: Tried::All,
    };
}

/// Where an enemy stands, seen from an archer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset {
    /// Rows above the archer, at least 1.
    pub up: i16,
    /// Columns to the archer's right; negative to the left.
    pub side: i16,
}

impl Offset {
    /// The Manhattan distance.
    pub fn distance(self) -> u32 {
        u32::from(self.up.unsigned_abs() + self.side.unsigned_abs())
    }

    fn straight_squared(self) -> u32 {
        u32::from(self.up.unsigned_abs()).pow(2) + u32::from(self.side.unsigned_abs()).pow(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    Nearest,
    Leftmost,
    NearestInStraightLine,
    Rightmost,
    BottomRow,
    TopRow,
    NearestColumn,
    /// Left of the archer, then right of it, then straight ahead.
    SidesFirst,
}

impl tie_break::Criterion<Offset> for Criterion {
    fn compare(self, a: &Offset, b: &Offset) -> Ordering {
        match self {
            Self::Nearest => a.distance().cmp(&b.distance()),
            Self::Leftmost => a.side.cmp(&b.side),
            Self::NearestInStraightLine => a.straight_squared().cmp(&b.straight_squared()),
            Self::Rightmost => b.side.cmp(&a.side),
            Self::BottomRow => a.up.cmp(&b.up),
            Self::TopRow => b.up.cmp(&a.up),
            Self::NearestColumn => a.side.abs().cmp(&b.side.abs()),
            Self::SidesFirst => (a.side == 0, a.side > 0).cmp(&(b.side == 0, b.side > 0)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Range {
    AsGiven,
    OneLess,
    OneMore,
    CappedByRows,
}

impl Range {
    pub fn on(self, board: &Board) -> u32 {
        match self {
            Self::AsGiven => board.param,
            Self::OneLess => board.param - 1,
            Self::OneMore => board.param + 1,
            Self::CappedByRows => board.param.min(board.rows() as u32),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Steps,
    /// Also the cell above each end of the bottom row.
    StepsAndOverrun,
    RowsOnly,
    StraightLine,
}

impl Reach {
    pub fn covers(self, enemy: Offset, range: u32) -> bool {
        match self {
            Self::Steps => enemy.distance() <= range,
            Self::StepsAndOverrun => enemy.distance() <= range + u32::from(enemy.up == 2),
            Self::RowsOnly => u32::from(enemy.up.unsigned_abs()) <= range,
            Self::StraightLine => enemy.straight_squared() <= range * range,
        }
    }
}

/// Who fires before the dead are removed and the others aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Volley {
    Together,
    LeftToRight,
    RightToLeft,
    NearestFirst,
}

impl Volley {
    /// Of the archers still to fire, those with the lowest rank do so together.
    pub fn rank(self, archer: usize, aim: Offset) -> usize {
        match self {
            Self::Together => 0,
            Self::LeftToRight => archer,
            Self::RightToLeft => usize::MAX - archer,
            Self::NearestFirst => aim.distance() as usize,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    PerEnemy,
    PerShot,
}

/// What a turn begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Shoot,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    UntilEmpty,
    Columns,
    RowsLessOne,
    Fixed(u32),
}

impl Length {
    pub fn most_turns(self, board: &Board) -> u32 {
        match self {
            Self::UntilEmpty => board.rows() as u32,
            Self::Columns => board.cols() as u32,
            Self::RowsLessOne => board.rows() as u32 - 1,
            Self::Fixed(turns) => turns,
        }
    }
}

/// The placements that get to score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tried {
    All,
    OnlyTheFirst,
    /// Each without the enemies that those before it shot.
    AllOnLeftovers,
    WithinRowCount,
    WithoutLastColumn,
}

impl Tried {
    pub fn on(self, board: &Board) -> impl Iterator<Item = Placement> + use<> {
        placements(match self {
            Self::All | Self::AllOnLeftovers => board.cols(),
            Self::OnlyTheFirst => 3,
            Self::WithinRowCount => board.cols().min(board.rows()),
            Self::WithoutLastColumn => board.cols() - 1,
        })
    }
}
