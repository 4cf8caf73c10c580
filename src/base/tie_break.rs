//! A tie-break is an ordered list of named criteria. The same list makes a decision and explains it.

use std::cmp::Ordering;

use super::text::Text;

pub(crate) trait Criterion<T>: Copy {
    /// `Less` where `a` is preferred.
    fn compare(self, a: &T, b: &T) -> Ordering;
}

/// A criterion that brings its own words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preference<T> {
    /// The lower is preferred.
    pub key: fn(&T) -> isize,
    /// That two tie on it. In English it follows "is"; in Korean it names what is equal.
    pub ties: Text,
    /// That one wins on it.
    pub wins: Text,
}

impl<T> PartialEq for Preference<T> {
    fn eq(&self, other: &Self) -> bool {
        self.wins == other.wins
    }
}

impl<T: Copy> Criterion<T> for Preference<T> {
    fn compare(self, a: &T, b: &T) -> Ordering {
        (self.key)(a).cmp(&(self.key)(b))
    }
}

/// A candidate that is some way off, in some row and column.
pub(crate) trait Placed {
    fn distance(&self) -> isize;
    fn row(&self) -> isize;
    fn col(&self) -> isize;
}

impl<T: Placed> Preference<T> {
    const ROW: Text = Text::new("in the same row", "행");
    const COLUMN: Text = Text::new("in the same column", "열");

    pub const NEAREST: Self = Self {
        key: T::distance,
        ties: Text::new("just as near", "거리"),
        wins: Text::new("nearer", "더 가깝습니다"),
    };
    pub const TOPMOST: Self =
        Self { key: T::row, ties: Self::ROW, wins: Text::new("further up", "더 위에 있습니다") };
    pub const BOTTOMMOST: Self = Self {
        key: |one| -one.row(),
        ties: Self::ROW,
        wins: Text::new("further down", "더 아래에 있습니다"),
    };
    pub const LEFTMOST: Self =
        Self {
            key: T::col, ties: Self::COLUMN, wins: Text::new("further left", "더 왼쪽에 있습니다")
        };
    pub const RIGHTMOST: Self = Self {
        key: |one| -one.col(),
        ties: Self::COLUMN,
        wins: Text::new("further right", "더 오른쪽에 있습니다"),
    };
}

/// A decision, and the closest alternative to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice<T, C> {
    pub winner: T,
    /// The next best, and the criterion that it lost on.
    pub runner_up: Option<(T, C)>,
}

impl<T: Copy, C: Criterion<T>> Choice<T, C> {
    /// The best of `candidates`, if there are any.
    pub fn among(candidates: impl Iterator<Item = T>, criteria: &[C]) -> Option<Self> {
        let beats = |a: &T, b: Option<T>| b.is_none_or(|b| order(criteria, a, &b).is_lt());
        let (mut best, mut second) = (None, None);
        for candidate in candidates {
            if beats(&candidate, second) {
                second = if beats(&candidate, best) { best.replace(candidate) } else { Some(candidate) };
            }
        }
        Self::first_of(best.into_iter().chain(second), criteria)
    }

    /// The first of candidates that are already in the order of `criteria`.
    pub fn first_of(mut ranked: impl Iterator<Item = T>, criteria: &[C]) -> Option<Self> {
        let winner = ranked.next()?;
        let runner_up = ranked.next().and_then(|other| {
            let settled_by = criteria.iter().find(|criterion| criterion.compare(&winner, &other).is_ne())?;
            Some((other, *settled_by))
        });
        Some(Self { winner, runner_up })
    }

    pub fn settled_by(&self) -> Option<C> {
        self.runner_up.map(|(_, criterion)| criterion)
    }
}

pub(crate) fn order<T>(criteria: &[impl Criterion<T>], a: &T, b: &T) -> Ordering {
    let mut verdicts = criteria.iter().map(|criterion| criterion.compare(a, b));
    verdicts.find(|verdict| verdict.is_ne()).unwrap_or(Ordering::Equal)
}
