//! A tie-break is an ordered list of named criteria. The same list makes a decision and explains it.

use std::cmp::Ordering;

pub(crate) trait Criterion<T>: Copy {
    /// `Less` where `a` is preferred.
    fn compare(self, a: &T, b: &T) -> Ordering;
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
