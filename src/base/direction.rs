//! The four ways from a cell to its neighbours.

use super::grid::Delta;
use super::text::{Lang, Text, join};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub const fn delta(self) -> Delta {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn name(self, lang: Lang) -> &'static str {
        const NAMES: [Text; 4] = [
            Text::new("right", "오른쪽"),
            Text::new("down", "아래쪽"),
            Text::new("left", "왼쪽"),
            Text::new("up", "위쪽"),
        ];
        NAMES[self as usize].get(lang)
    }

    pub const fn arrow(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }

    /// Korean consoles draw arrows two cells wide, so boards have these instead.
    pub const fn sign(self) -> char {
        ['>', 'v', '<', '^'][self as usize]
    }

    /// All 24 orders, starting with [`Self::ALL`].
    pub fn orders() -> impl Iterator<Item = [Self; 4]> {
        let sequences = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Self::ALL[code >> shift & 3]));
        sequences.filter(|order| Self::ALL.iter().all(|one| order.contains(one)))
    }

    /// "right, down, left, up"; in Korean, "우/하/좌/상".
    pub fn listed(order: [Self; 4], lang: Lang) -> String {
        match lang {
            Lang::En => join(order.map(|way| way.name(lang)), ", "),
            Lang::Ko => join(order.map(|way| ['우', '하', '좌', '상'][way as usize]), "/"),
        }
    }
}
