//! Reads a log of moving enemies as the same prints in every turn.
//!
//! Boards of 0 and 1 often match some state by chance, which misleads [`super::anchors`]. But if the whole log
//! plays out as legal games to one beat, however badly aimed, then each board's state follows from its place.

use std::cmp::Reverse;

use super::anchors::{Anchor, Anchored, PrintPattern};
use super::framing::Printed;
use super::games::{Alignment, Order};
use super::likeness::is_legal_step;
use super::timeline::Timeline;

/// What one turn prints, as states counted from its start: 0 before it, 1 after the shots, 2 after the move.
const BEATS: [&[usize]; 7] = [&[2], &[1], &[0], &[1, 2], &[0, 2], &[0, 1], &[0, 1, 2]];

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Never,
    Once,
    EachGame,
}

/// Why the log cannot be that of a right program which leaves turns out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof {
    None,
    /// It has a board for every row, or many games to the same beat.
    Length,
    Labels,
}

pub(super) struct Steady<'a> {
    pub alignment: Alignment<'a>,
    pub proof: Proof,
    /// How many grids with something on them it takes for boards.
    pub boards: usize,
}

/// The best reading of `printed` to a beat. The other arguments are those of [`super::games::alignments`].
pub(super) fn steady<'a>(
    printed: &'a [Printed],
    timelines: &'a [Timeline],
    favourite: usize,
    is_given: bool,
) -> Option<Steady<'a>> {
    let rows = timelines[0].states[0].grid.rows();
    // Without another grid in each turn if possible; else with one before the boards, or after them.
    let with_others = |others: &[Option<bool>]| {
        let mut found = Vec::new();
        for (&other_first, beat) in others.iter().flat_map(|other| BEATS.map(|beat| (other, beat))) {
            let mut slots: Vec<Option<usize>> = beat.iter().copied().map(Some).collect();
            if let Some(first) = other_first {
                slots.insert(if first { 0 } else { beat.len() }, None);
            }
            for start in [Start::Never, Start::Once, Start::EachGame] {
                // A loop over the wrong bound plays every placement on past the last row.
                let starts = [0, 1, timelines.len()][start as usize];
                let each = printed.len().saturating_sub(starts) / (timelines.len() * slots.len());
                for most_turns in
                    [rows].into_iter().chain(Some(each).filter(|&each| each > rows && timelines.len() > 1))
                {
                    if let Some(games) = games(printed, &timelines[0], &slots, start, most_turns) {
                        found.extend(paired(&games, timelines, favourite, is_given));
                    }
                }
            }
        }
        found.into_iter().min_by_key(|Steady { alignment, .. }| {
            (!alignment.is_clean(), alignment.wrong_cells(), Reverse(alignment.anchored()))
        })
    };
    with_others(&[None]).or_else(|| with_others(&[Some(false), Some(true)]))
}

/// One game of the log, with a state for each of its boards.
struct Placed<'a> {
    printed: &'a [Printed],
    boards: Vec<Anchor>,
    turns: usize,
    /// Whether its turns carry labels that count up by one.
    is_counted: bool,
}

/// `None` unless every grid has a place.
fn games<'a>(
    mut rest: &'a [Printed],
    any: &Timeline,
    slots: &[Option<usize>],
    start: Start,
    most_turns: usize,
) -> Option<Vec<Placed<'a>>> {
    let mut games = Vec::new();
    while !rest.is_empty() {
        let has_start = start == Start::EachGame || (start == Start::Once && games.is_empty());
        let game = game(rest, any, slots, has_start, most_turns)?;
        rest = &rest[game.printed.len()..];
        games.push(game);
    }
    Some(games)
}

/// The longest legal game that `printed` starts with.
fn game<'a>(
    printed: &'a [Printed],
    any: &Timeline,
    slots: &[Option<usize>],
    has_start: bool,
    most_turns: usize,
) -> Option<Placed<'a>> {
    let start = &*any.states[0].grid;
    if has_start && printed[0].grid != *start {
        return None;
    }
    // The starting board under a heading of its own is not a first turn without a kill.
    let is_lone_heading = printed.get(slots.len()).is_some_and(|next| next.heading != printed[0].heading);
    if !has_start && slots[0] == Some(1) && printed[0].grid == *start && is_lone_heading {
        return None;
    }
    let first = usize::from(has_start);
    let mut boards: Vec<Anchor> = has_start.then_some(Anchor { grid: 0, state: 0 }).into_iter().collect();
    let (mut length, mut labels) = (first, Vec::new());
    for (turn, grids) in printed[first..].chunks(slots.len()).take(most_turns).enumerate() {
        let kept = boards.len();
        let is_legal = grids.iter().zip(slots).enumerate().all(|(place, (grid, slot))| {
            let Some(state) = slot.map(|slot| 2 * turn + slot) else { return true };
            let (earlier, reached) =
                boards.last().map_or((start, 0), |last| (&printed[last.grid].grid, last.state));
            boards.push(Anchor { grid: length + place, state });
            is_legal_step((earlier, reached), (&grid.grid, state))
        });
        let mut named = grids.iter().filter_map(|grid| grid.label);
        let label = named.next();
        let is_next_label = match labels.last() {
            None => label.is_none_or(|label| label <= 1),
            Some(&last) => label == Option::map(last, |last: i64| last + 1),
        };
        if !is_legal || !is_next_label || named.any(|other| Some(other) != label) {
            boards.truncate(kept);
            break;
        }
        length += grids.len();
        labels.push(label);
    }
    let is_counted = labels.iter().all(Option::is_some);
    (length > first).then(|| Placed { printed: &printed[..length], boards, turns: labels.len(), is_counted })
}

fn paired<'a>(
    games: &[Placed<'a>],
    timelines: &'a [Timeline],
    favourite: usize,
    is_given: bool,
) -> Option<Steady<'a>> {
    let alignment = match games {
        [game] => {
            let rivals = timelines.iter().filter(|_| !is_given);
            let all = [&timelines[favourite]].into_iter().chain(rivals);
            all.map(|timeline| compared(Order::OneGame, [(game, timeline)]))
                .min_by_key(|one| Reverse(one.fit()))?
        }
        _ if games.len() == timelines.len() => {
            let forwards = compared(Order::Lexicographic, games.iter().zip(timelines));
            let backwards = compared(Order::ByContent, games.iter().zip(timelines.iter().rev()));
            let faults = |alignment: &Alignment| alignment.wrong.iter().flatten().count();
            if 2 * faults(&backwards) < faults(&forwards) { backwards } else { forwards }
        }
        _ => return None,
    };
    let rows = timelines[0].states[0].grid.rows();
    let proof = if games.iter().all(|game| game.is_counted) {
        Proof::Labels
    } else if games.iter().all(|game| game.turns >= rows)
        || games.iter().filter(|game| game.turns >= 3).count() >= 3
    {
        Proof::Length
    } else {
        Proof::None
    };
    let filled =
        |game: &Placed| game.boards.iter().filter(|board| !game.printed[board.grid].is_blank()).count();
    Some(Steady { alignment, proof, boards: games.iter().map(filled).sum() })
}

fn compared<'a, 'b>(
    order: Order,
    pairs: impl IntoIterator<Item = (&'b Placed<'a>, &'a Timeline)>,
) -> Alignment<'a>
where
    'a: 'b,
{
    let (games, wrong): (Vec<_>, _) = pairs
        .into_iter()
        .map(|(&Placed { printed, ref boards, .. }, timeline)| {
            // Once the right game is over, its empty board stands.
            let within =
                |board: &Anchor| Anchor { state: board.state.min(timeline.states.len() - 1), ..*board };
            let is_right = |board: &Anchor| printed[board.grid].grid == *timeline.states[board.state].grid;
            let anchors: Vec<Anchor> = boards.iter().map(within).take_while(is_right).collect();
            let wrong = boards.get(anchors.len()).map(within);
            (Anchored { printed, timeline, anchors }, wrong)
        })
        .unzip();
    Alignment { order, pattern: PrintPattern::of_all(&games), games, wrong }
}
