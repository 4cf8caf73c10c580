//! Compares the boards in a learner's debug prints with the right game, for castle and turret.
//!
//! Nothing says how a log was printed, so every likely reading is tried, and the one under which most boards
//! are exactly right is believed. [`scan`] and [`framing`] find grids, [`games`] splits them by placement,
//! [`anchors`] pins the right ones to a [`timeline`], and [`suspect`] picks the first wrong one.

mod anchors;
mod beat;
mod framing;
mod games;
mod likeness;
mod scan;
mod suspect;
#[cfg(test)]
mod tests;
mod timeline;
mod verdict;
mod wording;

pub(crate) use verdict::{Comparison, NoComparison};
pub(crate) use wording::print_line;

use self::beat::Proof;
use self::framing::{Framing, Printed};
use self::games::Alignment;
use self::scan::Wanted;
use self::timeline::{Phase, Timeline, View};
use self::verdict::Assumption;
use super::castle::{self, Placement, placements};
use super::turret;
use crate::model::{Game, Input, Plan};

/// How many cells of right boards are kept, 128 MB of them.
const BUDGET: usize = 16 << 20;
/// A reading that accounts for this many boards needs no rivals, which are slow to try on a long log.
const BEYOND_CHANCE: usize = 500;

pub(crate) static GAMES: [&Game; 2] = [&castle::GAME, &turret::GAME];

/// Whether logs of this game can be compared.
pub(crate) fn knows(game: &Game) -> bool {
    GAMES.iter().any(|known| known.spec.id == game.spec.id)
}

/// Of a program's streams, the one to believe is the one that says more.
pub(crate) fn compare_streams(
    game: &Game,
    input: &Input,
    logs: &[String],
    plan: Option<Plan>,
) -> Result<Comparison, NoComparison> {
    if !knows(game) {
        return Err(NoComparison::NoBoard);
    }
    let archers = plan.map(castle::archers);
    let worth = |comparison: &Result<Comparison, NoComparison>| match comparison {
        Ok(comparison) => (comparison.boards_compared, comparison.first_difference.is_some()),
        Err(reason) => (0, *reason != NoComparison::NoBoard),
    };
    let comparisons = logs.iter().map(|log| compare(game, input, log, archers));
    comparisons.max_by_key(worth).unwrap_or(Err(NoComparison::NoBoard))
}

/// With `archers`, only that placement's game is compared.
fn compare(
    game: &Game,
    input: &Input,
    log: &str,
    archers: Option<Placement>,
) -> Result<Comparison, NoComparison> {
    let cuts = cuts(game, input, log);
    if cuts.is_empty() {
        return Err(NoComparison::NoBoard);
    }
    let (played, favourite) = placements_to_play(game, input, archers)?;
    let views: &[View] = match game.plans.is_some() {
        true => &[View::AsStated, View::ArchersWalk, View::ArchersWalkAndClear],
        false => &[View::AsStated],
    };
    let (mut readings, mut steady) = (Vec::new(), Vec::new());
    let filled = |printed: &[Printed]| printed.iter().filter(|grid| !grid.is_blank()).count();
    let most_filled = cuts.iter().map(|(_, printed)| filled(printed)).max().unwrap_or(0);
    'views: for &view in views {
        let play = |&archers| Timeline::new(game, input, archers, view, BUDGET / played.len());
        let timelines: Vec<Timeline> = played.iter().map(play).collect();
        for (framing, printed) in &cuts {
            let read = |alignment: &Alignment<'_>| Reading::new(alignment, *framing, archers, played.len());
            if view == View::AsStated
                && game.plans.is_some()
                && let Some(found) = beat::steady(printed, &timelines, favourite, archers.is_some())
            {
                let reading = read(&found.alignment);
                let is_in_order = reading.is_clean || found.alignment.wrong.iter().any(Option::is_none);
                if found.boards > BEYOND_CHANCE && found.proof != Proof::None && is_in_order {
                    return reading.verdict;
                }
                steady.push((reading, found.proof, found.boards));
            }
            readings.extend(
                games::alignments(printed, &timelines, favourite, archers.is_some()).iter().map(read),
            );
            let is_settled = |reading: &Reading| {
                (reading.is_clean && reading.anchored == most_filled)
                    || (reading.anchored > BEYOND_CHANCE && 2 * reading.anchored > filled(printed))
            };
            if readings.iter().any(is_settled) {
                break 'views;
            }
        }
    }
    believed(readings, steady)
}

/// The grids of `log` under each framing that finds any.
fn cuts(game: &Game, input: &Input, log: &str) -> Vec<(Framing, Vec<Printed>)> {
    let (rows, cols) = game.spec.board_size(input.header());
    let with_spacing = |double_spaced| {
        let runs = scan::runs(
            log,
            Wanted { rows, cols, may_be_packed: game.spec.parts[1].field(0).highest() < 10, double_spaced },
        );
        let mut cuts: Vec<(Framing, Vec<Printed>)> = Vec::new();
        for framing in Framing::all(game.plans.is_some()) {
            let printed = framing.cut(&runs, rows, cols);
            let fingerprints =
                |printed: &[Printed]| printed.iter().map(|grid| grid.fingerprint).collect::<Vec<_>>();
            if !printed.is_empty()
                && cuts.iter().all(|(_, other)| fingerprints(other) != fingerprints(&printed))
            {
                cuts.push((framing, printed));
            }
        }
        cuts
    };
    Some(with_spacing(false)).filter(|cuts| !cuts.is_empty()).unwrap_or_else(|| with_spacing(true))
}

/// The games that the log may hold, and which of them a log of one game is most likely to be.
fn placements_to_play(
    game: &Game,
    input: &Input,
    archers: Option<Placement>,
) -> Result<(Vec<Option<Placement>>, usize), NoComparison> {
    if game.plans.is_none() {
        return Ok((vec![None], 0));
    }
    let board = &input.tables[1];
    let affordable = BUDGET / (board.values().len() * (2 * board.rows() + 1));
    if placements(board.cols()).nth(affordable.min(2_000)).is_some() {
        return archers.map(|archers| (vec![Some(archers)], 0)).ok_or(NoComparison::TooManyPlacements);
    }
    let favourite = archers.or_else(|| Some(castle::archers(game.solve(input).plan)));
    let all: Vec<_> = placements(board.cols()).map(Some).collect();
    let index = all.iter().position(|&placement| placement == favourite).unwrap_or(0);
    Ok((all, index))
}

/// One guess at how the log was printed, and what follows from it.
struct Reading {
    framing: Framing,
    anchored: usize,
    /// How many of those could be right by chance, given the freedom that this reading took.
    doubt: usize,
    games: usize,
    /// How many moments of a turn are printed.
    moments: usize,
    is_clean: bool,
    skips_turns: bool,
    wrong_cells: usize,
    verdict: Result<Comparison, NoComparison>,
}

impl Reading {
    fn new(alignment: &Alignment<'_>, framing: Framing, asked: Option<Placement>, placements: usize) -> Self {
        let verdict = verdict::of(alignment, framing, asked, placements);
        let (games, is_clean) = (&alignment.games, alignment.is_clean() && verdict.is_ok());
        let is_freely_paired =
            !is_clean && (alignment.order == games::Order::ByContent || games.len() < placements);
        let is_unusual =
            framing != Framing::default() || games.iter().any(|game| game.timeline.view != View::AsStated);
        let anchored = alignment.anchored();
        let grids = games.iter().flat_map(|game| game.printed).filter(|grid| !grid.is_blank()).count();
        Self {
            framing,
            anchored,
            doubt: usize::from(is_freely_paired) * games.len() / 2
                + usize::from(is_unusual && anchored < grids),
            games: games.len(),
            moments: [Phase::Attacked, Phase::Ended]
                .into_iter()
                .filter(|&phase| alignment.pattern.prints(phase))
                .count(),
            is_clean,
            skips_turns: alignment.skips_turns(),
            wrong_cells: alignment.wrong_cells(),
            verdict,
        }
    }
}

/// The reading with most right boards; among those, one that finds no fault; and then the plainest. A steady
/// reading overrules it, unless it shows that a right program could have printed the log.
fn believed(
    readings: Vec<Reading>,
    steady: Vec<(Reading, Proof, usize)>,
) -> Result<Comparison, NoComparison> {
    let best = readings.into_iter().min_by_key(|reading| {
        let right = std::cmp::Reverse(reading.anchored.saturating_sub(reading.doubt));
        let is_baseless = reading.anchored == 0 && reading.framing != Framing::default();
        (
            right,
            is_baseless,
            reading.verdict.is_err(),
            !reading.is_clean,
            reading.skips_turns,
            reading.wrong_cells,
        )
    });
    let best = best.ok_or(NoComparison::NoBoard)?;
    let Some((steady, proof, boards)) =
        steady.into_iter().find(|(steady, ..)| steady.framing == best.framing)
    else {
        return best.verdict;
    };
    let prints_every_turn = match proof {
        Proof::None => false,
        Proof::Length => best.games == steady.games && best.moments <= steady.moments,
        Proof::Labels => true,
    };
    // On a tiny board, a whole game for every placement can also pass for one game with many other grids.
    let has_too_few_games = proof != Proof::None && best.games == 1 && steady.games > 1;
    let could_be_right = best.is_clean
        && best.anchored >= boards
        && !(best.skips_turns && prints_every_turn)
        && !has_too_few_games;
    match steady.verdict {
        Err(_) => best.verdict,
        Ok(Comparison { first_difference: Some(difference), .. }) if could_be_right => {
            best.verdict.map(|mut clean| {
                if best.skips_turns {
                    clean.assumptions.push(Assumption::NotEveryTurn { else_wrong_at: difference.turn });
                }
                clean
            })
        }
        believed => believed,
    }
}
