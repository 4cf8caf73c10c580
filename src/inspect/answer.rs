//! Where the answer is worked out, for a program whose state stays right to the end.

use super::blame::Lead;
use super::fit::{Fit, Pairing, Run, by_run};
use super::outline::{Outline, SiteId, SiteKind, VariableId};
use super::recording::Time;
use super::trail::Trail;
use super::value::Value;
use super::words::Part;
use crate::base::text::Lang;
use crate::model::Answer;

/// Runs on which a variable must have held what was printed.
const FEWEST_RUNS: usize = 6;

/// The statement that is, as a rule, the first to put what gets printed into a variable that always ends up with it.
pub(super) fn origin(pairings: &[Pairing], outline: &Outline) -> Option<SiteId> {
    let is_whole = |games: &&[Pairing]| printed(games[0].run).is_some() && !games[0].run.recording.is_cut;
    let runs: Vec<&[Pairing]> = by_run(pairings).filter(is_whole).collect();
    let holds = |variable: VariableId, games: &[Pairing]| {
        let at = |time: Time| games[0].run.recording.value(variable, time).and_then(Value::number);
        let at_ends = games.iter().filter_map(|game| at(*game.bout.bounds.last()?)).max();
        [at_ends, at(Time::MAX)].contains(&printed(games[0].run))
    };
    let always = |&variable: &VariableId| runs.iter().all(|games| holds(variable, games));
    let holders: Vec<VariableId> =
        (0..outline.variables.len()).filter(|_| runs.len() >= FEWEST_RUNS).filter(always).collect();
    let first_to_reach_it = |games: &&[Pairing]| {
        let run = games[0].run;
        let writes = holders.iter().flat_map(|&variable| &run.recording.histories[variable]);
        let time =
            writes.filter(|write| write.value.number() == printed(run)).map(|write| write.time).min()?;
        Some(run.recording.moments.get(time)?.site)
    };
    let sites: Vec<SiteId> = runs.iter().filter_map(first_to_reach_it).collect();
    sites.iter().copied().max_by_key(|site| sites.iter().filter(|&other| other == site).count())
}

/// `games` are those of one run, which printed a wrong answer.
pub(super) fn blame(
    games: &[Pairing],
    origin: Option<SiteId>,
    fit: &Fit,
    trail: &Trail,
    lang: Lang,
) -> Option<(String, Vec<Lead>)> {
    let (run, last, outline) = (games[0].run, games.last()?, trail.outline);
    let (recording, end) = (&run.recording, *last.bout.bounds.last()?);
    let site_at = |time: Time| recording.moments[time].site;
    let best = run.scripts.iter().map(|script| &script.answer).max()?;
    if !games.iter().flat_map(|game| &game.scripts).any(|script| script.answer == *best) {
        let message = tr!(
            lang,
            "Every game that the program plays is right, but it never plays the best one.",
            "프로그램이 진행한 게임은 모두 맞지만, 가장 좋은 경우를 시도하지 않습니다."
        );
        let around =
            recording.stack(games[0].bout.bounds[0]).flat_map(|time| outline.ancestry(site_at(time)));
        let mut loops: Vec<_> =
            around.filter(|&it| it != fit.clock && outline.sites[it].kind == SiteKind::Round).collect();
        loops.dedup();
        return Some((message, loops.into_iter().map(|site| (site, Part::Repeats)).collect()));
    }

    let message = tr!(
        lang,
        "`{}` stays right to the end of the game, but the answer is wrong.",
        "`{}` 값은 게임이 끝날 때까지 맞지만 답이 틀립니다.",
        outline.variables[fit.anchor.variable].name
    );
    // With no variable for it, the answer is worked out where it is printed, if anything follows the loop.
    let is_statement = |&time: &Time| outline.sites[site_at(time)].kind == SiteKind::Statement;
    let is_mirrored = || run.scripts.len() == 1 && matches!(best, Answer::Number(_));
    let last_statement =
        || (end..recording.moments.len()).rfind(is_statement).filter(|_| is_mirrored()).map(site_at);
    let site = origin.or_else(last_statement)?;
    let inner = outline.loop_around(site);
    let outer = inner.and_then(|round| outline.loop_around(outline.sites[round].parent?));
    let loops = [inner, outer].map(|round| (round.filter(|&it| it != fit.clock), Part::Repeats));
    let last_run = (0..recording.moments.len()).rfind(|&time| site_at(time) == site);
    let origins = trail.origins(last_run);
    let [nearest, next] = [0, 1].map(|place| (origins.get(place).copied(), Part::Supplies));
    let leads = [
        (Some(site), Part::Answers),
        nearest,
        next,
        loops[0],
        (outline.guard(site), Part::Decides),
        loops[1],
    ];
    Some((message, leads.into_iter().filter_map(|(site, part)| Some((site?, part))).collect()))
}

fn printed(run: &Run) -> Option<i64> {
    run.answer.as_ref()?.number()?.try_into().ok()
}
