//! Tells a board gone wrong from another grid of the same size, by its numbers alone.

use super::timeline::{Phase, Timeline, View};
use crate::base::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Unlike,
    /// A wrong turn could give this, but so might a grid of marks or counters.
    Possible,
    /// Most of what it holds is exactly right.
    Close,
    /// Both.
    Certain,
}

fn pairs<'a>(one: &'a Grid<u64>, other: &'a Grid<u64>) -> impl Iterator<Item = (u64, u64)> + 'a {
    one.values().iter().copied().zip(other.values().iter().copied())
}

pub(super) fn distance(one: &Grid<u64>, other: &Grid<u64>) -> usize {
    pairs(one, other).filter(|(one, other)| one != other).count()
}

/// Whether `later` is some of `earlier`'s enemies, `moves` rows further down.
fn is_remainder(later: &Grid<u64>, earlier: &Grid<u64>, moves: usize) -> bool {
    let (top, rest) = later.values().split_at(moves * later.cols());
    top.iter().all(|&value| value == 0)
        && rest.iter().zip(earlier.values()).all(|(later, earlier)| later <= earlier)
}

/// Whether shots and moves could turn `earlier` into `later`.
pub(super) fn can_follow(later: &Grid<u64>, earlier: &Grid<u64>) -> bool {
    (0..=later.rows()).any(|moves| is_remainder(later, earlier, moves))
}

/// Whether some aiming takes one board to the other. Each comes with its state: two to a turn, the shots and
/// the move.
pub(super) fn is_legal_step((earlier, from): (&Grid<u64>, usize), (later, to): (&Grid<u64>, usize)) -> bool {
    let (volleys, moves) = (to.div_ceil(2) - from.div_ceil(2), (to / 2 - from / 2).min(later.rows()));
    let staying = &earlier.values()[..(later.rows() - moves) * later.cols()];
    is_remainder(later, earlier, moves)
        && staying.iter().sum::<u64>() as usize <= later.occupied() + 3 * volleys
}

/// Whether a repair, however wrong, could turn `attacked` into `grid`: nothing falls, and nothing gains a bonus.
pub(super) fn could_be_repair(grid: &Grid<u64>, attacked: &Grid<u64>) -> bool {
    pairs(grid, attacked).all(|(value, before)| (before..=before + 2).contains(&value))
}

/// Whether `grid` is the attack of `state`'s turn, carried out in part.
pub(super) fn is_half_done(grid: &Grid<u64>, timeline: &Timeline, state: usize) -> bool {
    let turn = timeline.states[state].turn;
    let mut nearby = timeline.states[state.saturating_sub(1)..].iter().take(3);
    nearby.find(|other| other.turn == turn && other.phase == Phase::Attacked).is_some_and(|attacked| {
        let ends = pairs(timeline.before(state), &attacked.grid);
        grid.values().iter().zip(ends).all(|(&value, (before, after))| value == before || value == after)
    })
}

/// How like `state` a grid is, where the last right board was that of the state `after`.
pub(super) fn likeness(grid: &Grid<u64>, timeline: &Timeline, after: usize, state: usize) -> Likeness {
    let right = &*timeline.states[state].grid;
    let same = pairs(grid, right).filter(|&(value, right)| value > 0 && value == right).count();
    let is_close = same >= 2 && same > distance(grid, right);
    let is_possible = if timeline.archers.is_some() {
        if grid.values().iter().any(|&value| value > 1) {
            return Likeness::Unlike;
        }
        let earlier = &*timeline.states[after].grid;
        match timeline.view {
            View::AsStated => is_legal_step((earlier, after), (grid, state)),
            _ => {
                is_remainder(grid, earlier, 0) && distance(grid, right) <= 3 * (state - after).div_ceil(2) + 1
            }
        }
    } else {
        could_be_powers(grid, timeline, state)
    };
    match (is_close, is_possible) {
        (true, true) => Likeness::Certain,
        (true, false) => Likeness::Close,
        (_, true) => Likeness::Possible,
        _ => Likeness::Unlike,
    }
}

/// An attack leaves some turret at least half its bonus, which no grid of marks reaches, and leaves many
/// turrets near a power that the right turn has too.
fn could_be_powers(grid: &Grid<u64>, timeline: &Timeline, state: usize) -> bool {
    let (before, right) = (timeline.before(state), &*timeline.states[state].grid);
    let strongest = grid.values().iter().copied().max().unwrap_or(0);
    if timeline.states[state].turn > timeline.turns {
        // The last turret, playing on alone.
        return pairs(grid, right).all(|(value, right)| right > 0 || value == 0);
    }
    let bonus = (grid.rows() + grid.cols()) as u64;
    let is_near = |value: u64, power: u64| value > 0 && value.abs_diff(power) <= power / 2;
    let near = grid.values().iter().zip(pairs(before, right)).filter(|&(&value, (before, right))| {
        before > 0 && [before, before + bonus, right].into_iter().any(|power| is_near(value, power))
    });
    let on_ruins = pairs(grid, before).filter(|&(value, before)| before == 0 && value == 1).count();
    2 * strongest > bonus && 3 * near.count() >= (grid.occupied() - on_ruins).max(1)
}
