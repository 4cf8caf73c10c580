//! What an alignment comes to: the first difference, and everything that was assumed on the way.

use super::anchors::{Anchor, Anchored};
use super::framing::Framing;
use super::games::{Alignment, Order};
use super::timeline::{Phase, View};
use crate::base::grid::{Cell, Grid};
use crate::games::castle::Placement;

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub first_difference: Option<Difference>,
    /// Up to and including the first that differs.
    pub boards_compared: usize,
    /// The placement that the difference is in or, without one, that of the only game compared.
    pub archers: Option<Placement>,
    pub(super) assumptions: Vec<Assumption>,
}

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    pub turn: u32,
    pub cells: Vec<Cell>,
    /// Where the wrong board starts in the log, counted from 1.
    pub line: usize,
    pub(super) phase: Phase,
    pub printed: Grid<i64>,
    pub right: Grid<u64>,
    /// The turn of the last right board before it; 0 for none.
    pub(super) right_until: u32,
    /// The right game was over before this turn.
    pub(super) is_past_the_end: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Assumption {
    Framed(Framing),
    View(View),
    PlacementFits(Placement),
    Games {
        order: Order,
        found: usize,
        placements: usize,
    },
    PrintsStart,
    PrintsAt(Vec<Phase>),
    SkipsTurns,
    /// The same log would be wrong, were it every turn.
    NotEveryTurn {
        else_wrong_at: u32,
    },
    EndsEarly {
        last: u32,
        turns: u32,
    },
    Negatives,
    OtherGrids {
        count: usize,
        first_line: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoComparison {
    NoBoard,
    OnlyTheStart,
    /// From this line on, the grids are neither right nor recognisably wrong.
    Unaligned {
        line: usize,
        right_until: u32,
    },
    /// The log's games cannot be shown to include the placement asked for.
    PlacementMissing,
    TooManyPlacements,
}

/// `asked` narrows the verdict to one placement's game.
pub(super) fn of(
    alignment: &Alignment<'_>,
    framing: Framing,
    asked: Option<Placement>,
    placements: usize,
) -> Result<Comparison, NoComparison> {
    let all = alignment.games.iter().zip(alignment.wrong.iter().copied());
    let mut games: Vec<_> =
        all.filter(|(game, _)| asked.is_none() || game.timeline.archers == asked).collect();
    if let Some(first_wrong) = games.iter().position(|(_, wrong)| wrong.is_some()) {
        games.truncate(first_wrong + 1);
    }
    let &(last_game, wrong) = games.last().ok_or(NoComparison::PlacementMissing)?;
    let seen: Vec<Seen> = games.iter().map(|&(game, wrong)| Seen::new(game, wrong)).collect();
    if wrong.is_none() {
        ensure_aligned(&seen)?;
    }

    let mut assumptions = Vec::new();
    let mut assume = |assumption: Option<Assumption>| assumptions.extend(assumption);
    let (timeline, pattern) = (last_game.timeline, &alignment.pattern);
    assume((framing != Framing::default()).then_some(Assumption::Framed(framing)));
    assume((timeline.view != View::AsStated).then_some(Assumption::View(timeline.view)));
    assume(match alignment.order {
        Order::OneGame => {
            timeline.archers.filter(|_| asked.is_none() && placements > 1).map(Assumption::PlacementFits)
        }
        order => Some(Assumption::Games { order, found: alignment.games.len(), placements }),
    });
    let is_seen = |phase| seen.iter().any(|seen| seen.phases().any(|other| other == phase));
    assume(is_seen(Phase::Start).then_some(Assumption::PrintsStart));
    let phases = [Phase::Armed, Phase::Attacked, Phase::Ended].into_iter().filter(|&phase| is_seen(phase));
    assume(Some(phases.collect::<Vec<_>>()).filter(|phases| !phases.is_empty()).map(Assumption::PrintsAt));
    let skips = |seen: &Seen| {
        let mut steps = seen.game.steps().take(seen.right.len());
        steps.any(|(after, anchor)| seen.game.skipped(after, anchor.state, pattern).next().is_some())
    };
    assume(seen.iter().any(skips).then_some(Assumption::SkipsTurns));
    let (last, turns) = (last_game.last_turn(), timeline.turns);
    assume((wrong.is_none() && !reaches_the_end(last_game)).then_some(Assumption::EndsEarly { last, turns }));
    let has_negatives =
        |seen: &Seen| seen.boards().any(|board| seen.game.printed[board.grid].signed.is_some());
    assume(seen.iter().any(has_negatives).then_some(Assumption::Negatives));
    let mut others = seen.iter().flat_map(Seen::other_lines);
    assume(others.next().map(|first_line| Assumption::OtherGrids { count: 1 + others.count(), first_line }));

    Ok(Comparison {
        first_difference: seen.last().and_then(Seen::difference),
        boards_compared: seen.iter().map(|seen| seen.boards().count()).sum(),
        archers: timeline.archers.filter(|_| wrong.is_some() || games.len() == 1),
        assumptions,
    })
}

/// Finding no difference means something only if the log's boards were recognised to its end.
fn ensure_aligned(seen: &[Seen<'_>]) -> Result<(), NoComparison> {
    let has_turn = |seen: &Seen| {
        let timeline = seen.game.timeline;
        timeline.turns == 0 && !seen.right.is_empty() || seen.right.iter().any(|anchor| anchor.state > 0)
    };
    if !seen.iter().any(has_turn) {
        return Err(match seen.iter().flat_map(Seen::other_lines).next() {
            Some(line) => NoComparison::Unaligned { line, right_until: 0 },
            None => NoComparison::OnlyTheStart,
        });
    }
    for &Seen { game, right, .. } in seen.iter().filter(|seen| !reaches_the_end(seen.game)) {
        let tail = right.last().map_or(0, |last| last.grid + 1);
        let longest_gap = right.windows(2).map(|pair| pair[1].grid - pair[0].grid - 1).max().unwrap_or(0);
        // One turn's worth of other grids may close a log, and a last grid of some other kind.
        let unknown = game.printed[tail..].iter().filter(|grid| game.timeline.find(grid).is_none()).count();
        if unknown
            > longest_gap.max(right.first().map_or(0, |first| first.grid))
                + 1
                + 2 * usize::from(right.len() < 2)
        {
            return Err(NoComparison::Unaligned {
                line: game.printed[tail].line,
                right_until: game.last_turn(),
            });
        }
    }
    Ok(())
}

fn reaches_the_end(game: &Anchored<'_>) -> bool {
    let timeline = game.timeline;
    let reached = game.anchors.last().and_then(|anchor| timeline.alike(anchor.state).last());
    !timeline.is_cut_short && reached.is_some_and(|state| timeline.states[state].turn >= timeline.turns)
}

/// A game as far as it was compared.
struct Seen<'a> {
    game: &'a Anchored<'a>,
    right: &'a [Anchor],
    wrong: Option<Anchor>,
}

impl<'a> Seen<'a> {
    fn new(game: &'a Anchored<'a>, wrong: Option<Anchor>) -> Self {
        let count = game.anchors.partition_point(|anchor| wrong.is_none_or(|wrong| anchor.grid < wrong.grid));
        Self { game, right: &game.anchors[..count], wrong }
    }

    fn boards(&self) -> impl Iterator<Item = Anchor> {
        self.right.iter().copied().chain(self.wrong)
    }

    fn phases(&self) -> impl Iterator<Item = Phase> {
        self.boards().map(|board| self.game.timeline.states[board.state].phase)
    }

    /// Where the grids that were passed over start.
    fn other_lines(&self) -> impl Iterator<Item = usize> {
        let grids = 0..self.wrong.map_or(self.game.printed.len(), |wrong| wrong.grid);
        let others =
            grids.filter(|grid| self.right.binary_search_by_key(grid, |anchor| anchor.grid).is_err());
        others.map(|grid| self.game.printed[grid].line)
    }

    fn difference(&self) -> Option<Difference> {
        let (timeline, wrong) = (self.game.timeline, self.wrong?);
        let (printed, state) = (&self.game.printed[wrong.grid], &timeline.states[wrong.state]);
        Some(Difference {
            turn: state.turn,
            cells: printed.grid.cells().filter(|&cell| printed.grid[cell] != state.grid[cell]).collect(),
            line: printed.line,
            phase: state.phase,
            printed: printed.signed.clone().unwrap_or_else(|| printed.grid.map(u64::cast_signed)),
            right: (*state.grid).clone(),
            right_until: self.right.last().map_or(0, |anchor| timeline.states[anchor.state].turn),
            is_past_the_end: state.turn > timeline.turns,
        })
    }
}
