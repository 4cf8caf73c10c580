//! Every rule that people get wrong, as a value. The first choice of each is the real one.

use super::{Placement, placements};
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::base::tie_break::{self, Placed, Preference};
use crate::games::board::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rules {
    pub range: Range,
    pub reach: Reach,
    /// Which enemy in reach an archer prefers.
    pub priority: &'static [Criterion],
    pub volley: Volley,
    pub counts_every_shot: bool,
    pub marches_first: bool,
    pub length: Length,
    pub tried: Tried,
}

impl Rules {
    pub const RIGHT: Self = Self {
        range: Range::AsGiven,
        reach: Reach::Steps,
        priority: &[Criterion::NEAREST, Criterion::LEFTMOST],
        volley: Volley::Together,
        counts_every_shot: false,
        marches_first: false,
        length: Length::UntilEmpty,
        tried: Tried::All,
    };

    /// Every offset that an archer reaches, the most preferred first.
    pub fn sights(&self, board: &Board) -> Vec<Offset> {
        let (range, widest) = (self.range.on(board), board.cols() as i16 - 1);
        let mut sights: Vec<Offset> = (1..=board.rows() as i16)
            .flat_map(|up| (-widest..=widest).map(move |side| Offset { up, side }))
            .filter(|&offset| self.reach.covers(offset, range))
            .collect();
        sights.sort_unstable_by(|a, b| tie_break::order(self.priority, a, b));
        sights
    }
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
    pub fn from(self, archer: Cell) -> Cell {
        archer.moved((self.row(), self.col()))
    }

    /// The Manhattan distance.
    pub fn steps(self) -> u32 {
        u32::from(self.up.unsigned_abs() + self.side.unsigned_abs())
    }

    fn straight_squared(self) -> u32 {
        u32::from(self.up.unsigned_abs()).pow(2) + u32::from(self.side.unsigned_abs()).pow(2)
    }
}

impl Placed for Offset {
    fn distance(&self) -> isize {
        self.steps() as isize
    }

    fn row(&self) -> isize {
        -isize::from(self.up)
    }

    fn col(&self) -> isize {
        self.side.into()
    }
}

pub(crate) type Criterion = Preference<Offset>;

impl Criterion {
    pub const NEAREST_IN_STRAIGHT_LINE: Self = Self {
        key: |offset| offset.straight_squared() as isize,
        ties: Text::new("just as near in a straight line", "직선 거리"),
        wins: Text::new("nearer in a straight line", "직선 거리로 더 가깝습니다"),
    };
    pub const NEAREST_COLUMN: Self = Self {
        key: |offset| offset.col().abs(),
        ties: Text::new("as many columns from the archer", "궁수와의 열 차이"),
        wins: Text::new("fewer columns from the archer", "궁수와 더 가까운 열에 있습니다"),
    };
    pub const SIDES_FIRST: Self = Self {
        key: |offset| if offset.side == 0 { 2 } else { offset.col().signum() },
        ties: Text::new("on the same side of the archer", "궁수에게서 본 방향"),
        wins: Text::new(
            "met first by a search to the left, right, then up",
            "좌, 우, 상 순서의 탐색에서 먼저 나옵니다",
        ),
    };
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
            Self::Steps => enemy.steps() <= range,
            Self::StepsAndOverrun => enemy.steps() <= range + u32::from(enemy.up == 2),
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
    /// Which of the archers that are `waiting` fire next.
    pub fn next(self, waiting: [bool; 3], aims: [Option<Offset>; 3]) -> [bool; 3] {
        let rank = |archer: usize| match self {
            _ if !waiting[archer] => usize::MAX,
            Self::Together => 0,
            Self::LeftToRight => archer,
            Self::RightToLeft => 2 - archer,
            Self::NearestFirst => aims[archer].map_or(0, |aim| aim.steps() as usize),
        };
        let ranks = [0, 1, 2].map(rank);
        ranks.map(|rank| ranks.iter().all(|&other| rank <= other))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    UntilEmpty,
    Columns,
    RowsLessOne,
    Fixed(usize),
}

impl Length {
    pub fn most_turns(self, board: &Grid<u8>) -> usize {
        match self {
            Self::UntilEmpty => board.rows(),
            Self::Columns => board.cols(),
            Self::RowsLessOne => board.rows() - 1,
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
    pub fn on(self, board: &Grid<u8>) -> impl Iterator<Item = Placement> + use<> {
        placements(match self {
            Self::All | Self::AllOnLeftovers => board.cols(),
            Self::OnlyTheFirst => 3,
            Self::WithinRowCount => board.cols().min(board.rows()),
            Self::WithoutLastColumn => board.cols() - 1,
        })
    }
}
