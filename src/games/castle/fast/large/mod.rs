//! Boards of any size: branch and bound over the placements.
//!
//! Each column's archer first plays alone. Archers 2D − 1 or more columns apart never see the same enemy, so
//! their scores simply add up, and the best partner that far to the left or right of a column is a prefix or
//! suffix maximum. That settles the placements with two wide gaps, and leaves to be played
//!
//! ```text
//!   a . b . c              two narrow gaps
//!   a . b . . . . . best   a narrow gap, and the best far partner on either side
//! ```
//!
//! A placement is skipped if its solo scores cannot beat the best so far, and given up in mid-game as soon as
//! what is left of them cannot.

mod field;

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use fearless_simd::{Level, dispatch};

use self::field::{Field, Scratch, Solo};
use super::solution;
use crate::base::rng::Rng;
use crate::games::board::Board;
use crate::games::castle::{Placement, placements};
use crate::model::{Budget, Solution, TooLong, nanoseconds};

/// The time to pass over a placement without playing it.
const NANOS_PER_SKIP: f64 = 1.0;

pub(super) fn worst_case(board: &Board) -> Duration {
    let games = board.cols() as f64 + Gaps::of(board).placements_from(0);
    nanoseconds(games * field::longest_game_nanos(board))
}

pub(super) fn solve(board: &Board, budget: &Budget<'_>) -> Result<Solution, TooLong> {
    let field = dispatch!(budget.level, _ => Field::new(board));
    let search = Search::new(&field, Gaps::of(board), budget);
    search.settle_wide_placements();
    if worst_case(board) > budget.limit {
        budget.admit(search.estimate())?;
    }
    let total = search.gaps.placements_from(0);
    budget.share(
        board.cols() - 1,
        || field.scratch(),
        |scratch, a| {
            (budget.progress)(1.0 - search.gaps.placements_from(a) / total);
            search.gaps.near(a).for_each(|b| search.try_pair(a, b, scratch));
        },
    );
    Ok(search.best.solution())
}

/// Which columns are near enough for their archers to meet.
#[derive(Clone, Copy)]
struct Gaps {
    cols: usize,
    /// The least gap at which two archers are independent.
    wide: usize,
}

impl Gaps {
    fn of(board: &Board) -> Self {
        Self { cols: board.cols(), wide: (2 * board.param as usize - 1).min(board.cols()) }
    }

    /// The columns a narrow gap to the right of `col`.
    fn near(self, col: usize) -> Range<usize> {
        col + 1..(col + self.wide).min(self.cols)
    }

    /// About how many placements are left to try once the narrow pairs before column `a` are done.
    fn placements_from(self, a: usize) -> f64 {
        let (cols, near) = ((self.cols - a) as f64, self.wide as f64 + 1.0);
        (cols * near * near).min(cols * cols * cols / 6.0)
    }
}

/// The best placement so far, as one number that is greater for more kills, and then for an earlier placement.
struct Best(AtomicU64);

impl Best {
    fn rank(kills: usize, archers: Placement) -> u64 {
        archers.iter().fold(kills as u64, |rank, &col| rank << 16 | u64::from(!(col as u16)))
    }

    fn offer(&self, kills: usize, archers: Placement) {
        self.0.fetch_max(Self::rank(kills, archers), Relaxed);
    }

    /// The kills with which `archers` would take the lead.
    fn to_beat(&self, archers: Placement) -> usize {
        let best = self.0.load(Relaxed);
        let kills = (best >> 48) as usize;
        kills + usize::from(Self::rank(kills, archers) <= best)
    }

    fn solution(&self) -> Solution {
        let best = self.0.load(Relaxed);
        solution((best >> 48) as usize, [32, 16, 0].map(|shift| usize::from(!((best >> shift) as u16))))
    }
}

struct Search<'a> {
    field: &'a Field,
    gaps: Gaps,
    level: Level,
    solos: Vec<Solo>,
    /// The first column with the highest solo score, of those up to each column.
    best_up_to: Vec<usize>,
    /// The same, of those from each column on.
    best_from: Vec<usize>,
    best: Best,
}

impl<'a> Search<'a> {
    fn new(field: &'a Field, gaps: Gaps, budget: &Budget<'_>) -> Self {
        /// Neighbouring archers read the same memory, so one thread takes several.
        const STRIP: usize = 16;
        let solos: Vec<OnceLock<Solo>> = (0..gaps.cols).map(|_| OnceLock::new()).collect();
        budget.share(
            gaps.cols.div_ceil(STRIP),
            || field.scratch(),
            |scratch, strip| {
                for (col, solo) in solos.iter().enumerate().skip(strip * STRIP).take(STRIP) {
                    solo.get_or_init(
                        || dispatch!(budget.level, simd => field.play_alone(simd, col, scratch)),
                    );
                }
            },
        );
        let solos: Vec<Solo> = solos.into_iter().filter_map(OnceLock::into_inner).collect();

        let keep_best = |best: &mut usize, col: usize| {
            *best = std::cmp::max_by_key(*best, col, |&col| (solos[col].kills(), Reverse(col)));
            Some(*best)
        };
        let best_up_to = (0..gaps.cols).scan(0, keep_best).collect();
        let mut best_from: Vec<usize> = (0..gaps.cols).rev().scan(gaps.cols - 1, keep_best).collect();
        best_from.reverse();
        let best = Best(Best::rank(0, [0, 1, 2]).into());
        Self { field, gaps, level: budget.level, solos, best_up_to, best_from, best }
    }

    fn far_left_of(&self, col: usize) -> Option<usize> {
        col.checked_sub(self.gaps.wide).map(|last| self.best_up_to[last])
    }

    fn far_right_of(&self, col: usize) -> Option<usize> {
        self.best_from.get(col + self.gaps.wide).copied()
    }

    fn solo_sum(&self, archers: Placement) -> usize {
        archers.iter().map(|&col| self.solos[col].kills()).sum()
    }

    fn settle_wide_placements(&self) {
        for b in 0..self.gaps.cols {
            if let (Some(a), Some(c)) = (self.far_left_of(b), self.far_right_of(b)) {
                self.best.offer(self.solo_sum([a, b, c]), [a, b, c]);
            }
        }
    }

    /// Tries the placements around the narrow pair `a`, `b`.
    fn try_pair(&self, a: usize, b: usize, scratch: &mut Scratch) {
        if let Some(left) = self.far_left_of(a) {
            self.try_placement([left, a, b], scratch);
        }
        let Some(&strongest) = self.best_from.get(b + 1) else { return };
        if self.solo_sum([a, b, strongest]).min(self.field.most_kills) >= self.best.to_beat([a, b, b + 1]) {
            for c in self.gaps.near(b).chain(self.far_right_of(b)) {
                self.try_placement([a, b, c], scratch);
            }
        }
    }

    #[inline]
    fn try_placement(&self, archers: Placement, scratch: &mut Scratch) {
        let needed = self.best.to_beat(archers);
        if self.solo_sum(archers).min(self.field.most_kills) < needed {
            return;
        }
        let solos = archers.map(|col| &self.solos[col]);
        let kills = dispatch!(self.level, simd => self.field.play(simd, archers, solos, needed, scratch));
        if let Some(kills) = kills {
            self.best.offer(kills, archers);
        }
    }

    /// Scales up the work that a fixed sample of the placements takes.
    fn estimate(&self) -> Duration {
        // The sample should be pruned much as the search will be, so a good placement is needed first. Where
        // many reach the bound, it is an early one.
        let Gaps { cols, wide } = self.gaps;
        let mut rng = Rng::new(0, 0);
        let mut random = std::iter::repeat_with(|| {
            let a = rng.below(cols);
            let b = a + rng.size(1..=wide);
            [a, b, b + rng.size(1..=wide)]
        })
        .filter(|archers| archers[2] < cols);
        self.trial([[0, cols / 2, cols - 1]].into_iter().chain(random.by_ref()));
        self.trial(placements(cols));
        nanoseconds(self.gaps.placements_from(0) * self.trial(random))
    }

    /// Tries placements for a moment, and returns the average nanoseconds of one.
    fn trial(&self, placements: impl Iterator<Item = Placement>) -> f64 {
        const MOST_PLACEMENTS: usize = 20_000;
        const MOST_NANOS: f64 = 5e7;
        let (mut scratch, mut tried) = (self.field.scratch(), 0.0);
        for archers in placements.take(MOST_PLACEMENTS) {
            self.try_placement(archers, &mut scratch);
            tried += 1.0;
            if scratch.nanos() > MOST_NANOS {
                break;
            }
        }
        NANOS_PER_SKIP + scratch.nanos() / tried
    }
}
