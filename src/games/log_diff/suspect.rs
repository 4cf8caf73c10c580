//! Finds the first printed board of a game that is wrong, and the state that it stands for.
//!
//! A grid that matches no state is blamed only if it sits where a board is due and it looks like that board.
//! Everything else is taken for some other grid.

use std::collections::HashMap;
use std::ops::Range;

use super::anchors::{Anchor, Anchored, PrintPattern};
use super::framing::Printed;
use super::likeness::{Likeness, can_follow, could_be_repair, distance, is_half_done, likeness};
use super::timeline::Phase;

/// No program prints more other grids than this in one turn.
const MOST_TRIED_IN_A_GAP: usize = 12;

/// What the games of a log show about the program that printed them.
pub(super) struct Clues {
    pub pattern: PrintPattern,
    /// For each heading, how many grids under it are right boards.
    boards: HashMap<u64, usize>,
    /// For each heading, how many grids under it are certainly not the board.
    other_grids: HashMap<u64, usize>,
    skips_turns: bool,
    has_powers: bool,
}

impl Clues {
    pub fn gather(games: &mut [Anchored<'_>]) -> Self {
        let pattern = PrintPattern::of(games);
        games.iter_mut().for_each(|game| game.settle(&pattern));
        let (mut boards, mut other_grids) = (HashMap::new(), HashMap::new());
        for game in &*games {
            let anchored = game.anchors.iter().map(|anchor| &game.printed[anchor.grid]);
            for grid in anchored.filter(|grid| !grid.is_blank()) {
                *boards.entry(grid.heading).or_default() += 1;
            }
            for gap in gaps(game) {
                // A wrong power seldom comes right again.
                let is_spare = game.timeline.archers.is_none()
                    || (gap.after > 0 && game.due(gap.after, gap.before, &pattern).next().is_none());
                for grid in &game.printed[gap.grids] {
                    if (is_spare && gap.before < game.timeline.states.len()) || is_never_a_board(grid, game) {
                        *other_grids.entry(grid.heading).or_default() += 1;
                    }
                }
            }
        }
        let skips_turns = games.iter().any(|game| skips_turns(game, &pattern));
        let has_powers = games.iter().all(|game| game.timeline.archers.is_none());
        Self { pattern, boards, other_grids, skips_turns, has_powers }
    }

    /// How like the board a grid under `heading` must be, to be taken for it.
    fn demands(&self, heading: u64) -> Option<Likeness> {
        let Some(&others) = self.other_grids.get(&heading) else { return Some(Likeness::Possible) };
        // A program with no right board at all cannot be wronged by a lower bar.
        if self.boards.is_empty() && self.has_powers {
            return Some(Likeness::Possible);
        }
        let own = self.boards.get(&heading).copied().unwrap_or(0);
        let boards_are_elsewhere =
            self.pattern.is_known && others >= own && self.boards.values().any(|&count| count > own);
        (!boards_are_elsewhere).then_some(Likeness::Certain)
    }
}

fn is_never_a_board(grid: &Printed, game: &Anchored<'_>) -> bool {
    let timeline = game.timeline;
    if timeline.archers.is_none() {
        return grid.grid.values().iter().all(|&value| value <= 1) && !grid.is_blank();
    }
    let is_early_blank =
        grid.is_blank() && game.anchors.last().is_some_and(|last| game.printed[last.grid].line > grid.line);
    is_early_blank || !can_follow(&grid.grid, &timeline.states[0].grid)
}

/// Whether a turn is missing with no grid in its place.
fn skips_turns(game: &Anchored<'_>, pattern: &PrintPattern) -> bool {
    let mut inner = gaps(game).take(game.anchors.len());
    inner.any(|gap| game.skipped(gap.after, gap.before, pattern).count() > gap.grids.len())
}

/// The grids between two anchors.
struct Gap {
    grids: Range<usize>,
    after: usize,
    /// Past the last state, for the gap that ends the game.
    before: usize,
    /// How many anchors come before it.
    index: usize,
}

fn gaps(game: &Anchored<'_>) -> impl Iterator<Item = Gap> {
    (0..=game.anchors.len()).map(|index| {
        let (previous, next) =
            (index.checked_sub(1).map(|index| game.anchors[index]), game.anchors.get(index));
        Gap {
            grids: previous.map_or(0, |anchor| anchor.grid + 1)
                ..next.map_or(game.printed.len(), |anchor| anchor.grid),
            after: previous.map_or(0, |anchor| anchor.state),
            before: next.map_or(game.timeline.states.len(), |anchor| anchor.state),
            index,
        }
    })
}

/// The first wrong board, with the state that it should have been.
pub(super) fn first_wrong(game: &Anchored<'_>, clues: &Clues) -> Option<Anchor> {
    let search = Search { game, clues, pattern: &clues.pattern };
    gaps(game).find_map(|gap| search.unmatched(&gap).or_else(|| search.out_of_step(&gap)))
}

struct Search<'a> {
    game: &'a Anchored<'a>,
    clues: &'a Clues,
    pattern: &'a PrintPattern,
}

impl Search<'_> {
    fn turn(&self, state: usize) -> u32 {
        self.game.timeline.states[state].turn
    }

    fn phase(&self, state: usize) -> Phase {
        self.game.timeline.states[state].phase
    }

    /// The grid of `gap` that is a board gone wrong.
    fn unmatched(&self, gap: &Gap) -> Option<Anchor> {
        let (game, timeline) = (self.game, self.game.timeline);
        let next = game.anchors.get(gap.index).copied();
        if gap.grids.is_empty()
            || (next.is_some() && game.due(gap.after, gap.before, self.pattern).next().is_none())
        {
            return None;
        }
        let mut alike = gap
            .grids
            .clone()
            .take(MOST_TRIED_IN_A_GAP)
            .filter_map(|grid| self.stands_for(grid, gap))
            .peekable();
        while let Some(suspect) = alike.next() {
            let attack_goes_on = alike.peek().copied().or(next).is_some_and(|later| {
                self.turn(later.state) == self.turn(suspect.state)
                    && self.phase(later.state) == Phase::Attacked
            });
            let never_prints_attack = self.pattern.is_known && !self.pattern.prints(Phase::Attacked);
            let is_half_done = is_half_done(&game.printed[suspect.grid].grid, timeline, suspect.state);
            if !(is_half_done && (attack_goes_on || (never_prints_attack && next.is_some()))) {
                return Some(suspect);
            }
        }
        None
    }

    /// The state of `gap` that a grid is nearest to, if it looks like the board at all.
    fn stands_for(&self, grid: usize, gap: &Gap) -> Option<Anchor> {
        let (timeline, printed) = (self.game.timeline, &self.game.printed[grid]);
        let mut demanded = self.clues.demands(printed.heading)?;
        let is_alone = gap.grids.len() == 1 && printed.label.is_none();
        let is_right_again = gap.before < timeline.states.len();
        // Where turns are left out, anything may stand in a gap.
        if self.clues.skips_turns && (is_alone || is_right_again) {
            demanded = Likeness::Certain;
        }
        if timeline.has(printed) {
            return None;
        }
        let mut half_done = (gap.after + 1..timeline.states.len().min(gap.before + 1)).rev().take(2);
        if gap.before < timeline.states.len()
            && self.phase(gap.before) == Phase::Attacked
            && half_done.any(|state| {
                self.turn(state) == self.turn(gap.before) && is_half_done(&printed.grid, timeline, state)
            })
        {
            return None;
        }
        let (expected, certainty) = self.expected_turn(printed, gap);
        // Under its first label, a program may print the board that the turn begins with.
        let opens_labelled_turn = |state| {
            gap.after == 0
                && self.phase(state) == Phase::Ended
                && printed.label == Some(i64::from(self.turn(state)) + 1)
        };
        let cost = |&state: &usize| {
            let is_unusual = !self.pattern.prints(self.phase(state));
            2 * distance(&printed.grid, &timeline.states[state].grid)
                + if self.turn(state) == expected {
                    0
                } else if opens_labelled_turn(state) {
                    1
                } else {
                    certainty
                }
                + usize::from(is_unusual)
        };
        let is_open = |&state: &usize| {
            let is_usual = !self.pattern.is_known || self.pattern.prints(self.phase(state));
            let only_repair_is_left = timeline.archers.is_none()
                && self.turn(state) == self.turn(gap.after)
                && self.phase(gap.after) == Phase::Attacked;
            (is_usual || self.turn(state) > timeline.turns)
                && (!only_repair_is_left || could_be_repair(&printed.grid, &timeline.states[gap.after].grid))
                && (self.phase(state) != Phase::Armed || distance(&printed.grid, timeline.before(state)) <= 1)
        };
        let state = (gap.after + 1..gap.before).filter(is_open).min_by_key(cost)?;
        let is_beyond_reach = timeline.is_cut_short && self.turn(state) != expected;
        (likeness(&printed.grid, timeline, gap.after, state) >= demanded && !is_beyond_reach)
            .then_some(Anchor { grid, state })
    }

    /// The turn that the program's rhythm or its labels make next, and what it costs to doubt that.
    fn expected_turn(&self, printed: &Printed, gap: &Gap) -> (u32, usize) {
        const SURE: usize = 12;
        const UNSURE: usize = 2;
        let (game, reached) = (self.game, self.turn(gap.after));
        let earlier = &game.anchors[..gap.index];
        let stride = earlier.iter().rev().map(|anchor| self.turn(anchor.state)).find(|&turn| turn < reached);
        let labelled =
            earlier.iter().rev().find_map(|anchor| Some((game.printed[anchor.grid].label?, anchor.state)));
        let is_mid_turn = gap.after > 0
            && gap.after + 1 < game.timeline.states.len()
            && self.turn(gap.after + 1) == reached
            && (!self.pattern.is_known
                || game
                    .due(gap.after, gap.before, self.pattern)
                    .next()
                    .is_some_and(|due| self.turn(due) == reached));
        match (printed.label, labelled) {
            _ if is_mid_turn => (reached, if self.pattern.is_known { SURE } else { 0 }),
            (Some(label), Some((known, state))) if label > known => {
                (self.turn(state).saturating_add((label - known) as u32), SURE)
            }
            (Some(label), None) if reached == 0 => ((label as u32).max(1), 3 * UNSURE),
            _ => (
                2 * reached - stride.unwrap_or(0) + u32::from(reached == 0),
                UNSURE + 2 * usize::from(stride.is_some()),
            ),
        }
    }

    /// The anchor that ends `gap`, if it is a board of the right game but provably not the one that was due.
    fn out_of_step(&self, gap: &Gap) -> Option<Anchor> {
        let (game, pattern) = (self.game, self.pattern);
        let anchor = *game.anchors.get(gap.index)?;
        let (printed, turn) = (&game.printed[anchor.grid], self.turn(anchor.state));
        if self.clues.other_grids.contains_key(&printed.heading)
            || !gap.grids.is_empty() && printed.is_blank()
        {
            return None;
        }
        if self.is_unrepaired(gap, anchor) {
            return Some(Anchor { state: anchor.state + 1, ..anchor });
        }
        let label = u32::try_from(printed.label?).ok()?;
        let (earliest, latest) =
            match gap.index.checked_sub(1).map(|index| game.printed[game.anchors[index].grid].label) {
                Some(Some(previous)) => {
                    let reached = self.turn(game.timeline.alike(gap.after).last()?);
                    let next = reached.saturating_add(
                        label.checked_sub(u32::try_from(previous).ok()?).filter(|&step| step > 0)?,
                    );
                    (next, next)
                }
                // Turns may be counted from 0.
                _ if gap.after == 0 => (label, label.saturating_add(1)),
                _ => return None,
            };
        let due = game
            .skipped(gap.after, anchor.state, pattern)
            .find(|&due| (earliest..=latest).contains(&self.turn(due)))?;
        (turn > latest).then_some(Anchor { state: due, ..anchor })
    }

    /// Whether a program that prints after the repair has, this once, printed a board without it.
    fn is_unrepaired(&self, gap: &Gap, anchor: Anchor) -> bool {
        let (game, timeline) = (self.game, self.game.timeline);
        timeline.archers.is_none()
            && self.phase(anchor.state) == Phase::Attacked
            && !timeline.are_alike(anchor.state, anchor.state + 1)
            && self.pattern.sightings(Phase::Attacked) == 1
            && self.pattern.sightings(Phase::Ended) > 0
            && gap.index + 1 == game.anchors.len()
            && game.anchors[..gap.index]
                .iter()
                .any(|earlier| game.printed[earlier.grid].heading == game.printed[anchor.grid].heading)
    }
}
