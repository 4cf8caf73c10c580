//! Watches everything on small inputs to learn what mirrors the game, then only that on inputs which fail.

use super::blame::Lead;
use super::departure::{Departure, Finder};
use super::duties::Duties;
use super::fit::{Fit, Pairing, Run, by_run};
use super::location::{Kind, Location};
use super::outline::{Outline, SiteId, SiteKind, VariableId};
use super::recording::{self, End, Recording, Request, Time};
use super::table::{Script, Table};
use super::text::Text;
use super::trail::Trail;
use super::{Case, Recorder, answer, comparison, tree, vote, words};
use crate::base::rng::Rng;
use crate::model::{Answer, Game, Input, Limits, Play};

const SMALL_INPUTS: usize = 18;
const FAILING_INPUTS: usize = 10;
const MOST_PLANS: usize = 60;
/// For all the small inputs together; and for one, without plans and with them, where the first few will do.
const DISCOVERY_TICKS: usize = 200_000;
const SMALL_TICKS: [usize; 2] = [45_000, 12_000];
const FAILING_TICKS: usize = 60_000;

pub(super) fn locate(case: &Case, recorder: &mut dyn Recorder) -> Option<Location> {
    let (game, outline) = (case.game, recorder.outline().clone());
    let everything: Vec<VariableId> = (0..outline.variables.len()).collect();
    if game.engine.branches() > 0 {
        return tree::locate(case, &outline, &searches(case, recorder, &everything)?);
    }
    let mut runs = discover(case, recorder, &everything)?;
    let tables = Table::all(game, &runs.iter().flat_map(|run| &run.scripts).collect::<Vec<_>>());
    let track = |runs: &mut [Run]| {
        runs.iter_mut().flat_map(|run| &mut run.scripts).for_each(|it| it.track(game, &tables))
    };
    track(&mut runs);
    let fit = Fit::find(game, &outline, &tables, &runs)?;

    let failing = case.failures.iter().take(FAILING_INPUTS).map(|(input, _)| input.clone()).collect();
    let origin = answer::origin(&fit.pairings(&outline, &runs), &outline);
    let watched: Vec<VariableId> = fit.views().map(|view| view.variable).collect();
    let mut hunted = play(case, recorder, failing, &watched, FAILING_TICKS)?;
    // Without one failure seen again, nothing shows that the probes leave the program as it is.
    hunted.iter().find(|run| run.answer.is_some())?;
    track(&mut hunted);
    runs.splice(..0, hunted);

    let pairings = fit.pairings(&outline, &runs);
    let duties = Duties::learn(&fit, &outline, &pairings);
    let finder = Finder { outline: &outline, fit: &fit, duties: &duties };
    let text = Text::new(case.source, &outline);
    let mut trail_of = |input: &Input, end: Time| Trail {
        recording: record(game, recorder, std::slice::from_ref(input), &everything, [end + 1; 2])
            .pop()
            .unwrap_or_default(),
        outline: &outline,
        text: &text,
        trusted: fit.views().filter(|view| view.member.is_none()).map(|view| view.variable).collect(),
        clock: Some(fit.clock),
    };
    let Some(vote::Outcome { shown, has_others, follows_unseen_choice }) =
        vote::elect(&finder, &pairings, &tables, &|it| is_foreseen(it, case))
    else {
        return blame_the_answer(case, &finder, &pairings, origin, &mut trail_of);
    };
    let mut message = words::message(&shown, game, &outline, case.voice);
    let is_in_doubt = follows_unseen_choice && case.mistakes.is_empty();
    message.extend(is_in_doubt.then(|| format!(" {}", words::doubt(case.voice.lang))));
    let trail = trail_of(&shown.pairing.run.input, shown.span()[1]);
    let location = located(case, &outline, message, &finder.leads(&shown, &trail), &shown.pairing.run.input)?;
    Some(Location {
        turn: Some(shown.turn),
        step: shown.step_id(),
        rule: words::rule(&shown, game, case.voice),
        has_others,
        comparison: comparison::of(&shown, &fit, &outline, case.voice.lang),
        ..location
    })
}

/// Whether a game with the named mistakes goes wrong in that very entry and turn.
fn is_foreseen(departure: &Departure, case: &Case) -> bool {
    let Departure { pairing, script, view, turn, entry, .. } = *departure;
    !case.mistakes.is_empty() && {
        let play = Play { input: &pairing.run.input, mistakes: &case.mistakes, plan: script.plan };
        let mut mistaken = Script::new(case.game, play, case.voice);
        mistaken.track(case.game, &[view.table]);
        mistaken.after_turn(view.table, turn)[entry] != script.after_turn(view.table, turn)[entry]
    }
}

/// The start of a search of a tree of moves, on the smallest failing inputs.
fn searches(
    case: &Case,
    recorder: &mut dyn Recorder,
    everything: &[VariableId],
) -> Option<Vec<(Input, Recording)>> {
    const MOST_TICKS: usize = 1_000_000;
    let inputs: Vec<Input> =
        case.failures.iter().take(FAILING_INPUTS).map(|(input, _)| input.clone()).collect();
    // The first is played to its end, to show that the probes leave the program as it is.
    let mut recordings =
        record(case.game, recorder, inputs.get(..1)?, everything, [SMALL_TICKS[1], MOST_TICKS]);
    answer_of(case.game, recordings.first()?).filter(|answer| *answer == case.failures[0].1)?;
    recordings.extend(record(case.game, recorder, &inputs[1..], everything, [SMALL_TICKS[1]; 2]));
    Some(inputs.into_iter().zip(recordings).collect())
}

/// Watches everything, on as many small inputs as the first few show to be affordable.
fn discover(case: &Case, recorder: &mut dyn Recorder, everything: &[VariableId]) -> Option<Vec<Run>> {
    const FIRST: usize = 3;
    let (mut inputs, ticks) = (small_inputs(case.game), SMALL_TICKS[usize::from(case.game.plans.is_some())]);
    let mut rest = inputs.split_off(FIRST.min(inputs.len()));
    let mut runs = play(case, recorder, inputs, everything, ticks)?;
    let used: usize = runs.iter().map(|run| run.recording.moments.len()).sum();
    rest.truncate(FIRST * DISCOVERY_TICKS.saturating_sub(used) / used.max(1));
    runs.extend(play(case, recorder, rest, everything, ticks)?);
    Some(runs)
}

fn blame_the_answer<'a>(
    case: &Case,
    finder: &Finder<'a>,
    pairings: &'a [Pairing<'a>],
    origin: Option<SiteId>,
    trail_of: &mut dyn FnMut(&Input, Time) -> Trail<'a>,
) -> Option<Location> {
    let is_flawless = |games: &&'a [Pairing]| {
        let run = games[0].run;
        let is_whole =
            run.answer.is_some() && !run.recording.is_cut && run.scripts.iter().all(|it| it.ending.is_some());
        run.is_wrong && is_whole && games.iter().all(|game| finder.first(game).is_none())
    };
    let games = by_run(pairings).find(is_flawless)?;
    let trail = trail_of(&games[0].run.input, games[0].run.recording.moments.len());
    let (message, leads) = answer::blame(games, origin, finder.fit, &trail, case.voice.lang)?;
    located(case, finder.outline, message, &leads, &games[0].run.input)
}

fn located(
    case: &Case,
    outline: &Outline,
    message: String,
    leads: &[Lead],
    input: &Input,
) -> Option<Location> {
    let lines = |&(site, part): &Lead| {
        let site = &outline.sites[site];
        // The slip in a long condition may be on any of its lines.
        let last_line = if site.kind == SiteKind::Branch { site.last_line } else { site.line };
        (site.line..=last_line).map(move |line| (line, part.label(case.voice.lang).to_owned()))
    };
    Location::new(Kind::Departure, message, leads.iter().flat_map(lines), outline, input)
}

/// A few turns on boards just large enough for things to happen.
fn small_inputs(game: &Game) -> Vec<Input> {
    let [rows, cols] = game.spec.board_sizes(Limits::Judge);
    let kinds = game.usual_kinds();
    let small = |index: usize| {
        let mut rng = Rng::new(0, index as u64);
        let [rows, cols] =
            [&rows, &cols].map(|sizes| (rng.size(0..=1) + 4.max(*sizes.start())).min(*sizes.end()));
        let cols = if game.spec.is_square() { rows } else { cols };
        let mut input = (kinds[index % kinds.len()].fill)(&mut rng, rows, cols);
        if let Some(field) = game.spec.turns_field() {
            input.tables[0].values_mut()[field] = rng.value(2..=4);
        }
        input
    };
    let is_short = |input: &Input| {
        game.spec.admits(input, Limits::Judge)
            && (game.plans.is_some() || (2..=6).contains(&game.solve(input).turns))
    };
    (0..40 * SMALL_INPUTS).map(small).filter(is_short).take(SMALL_INPUTS).collect()
}

fn record(
    game: &Game,
    recorder: &mut dyn Recorder,
    inputs: &[Input],
    watched: &[VariableId],
    [traced_ticks, most_ticks]: [usize; 2],
) -> Vec<Recording> {
    let span = recording::span(game, inputs);
    let texts: Vec<String> = inputs.iter().map(Input::to_string).collect();
    recorder.record(&texts, &Request { watched: watched.to_vec(), span, traced_ticks, most_ticks })
}

/// `None` if the instrumented program answers otherwise than the real one did.
fn play(
    case: &Case,
    recorder: &mut dyn Recorder,
    mut inputs: Vec<Input>,
    watched: &[VariableId],
    traced_ticks: usize,
) -> Option<Vec<Run>> {
    let game = case.game;
    inputs.retain(|input| (1..=MOST_PLANS).contains(&game.engine.plans(input).len()));
    let recordings = record(game, recorder, &inputs, watched, [traced_ticks, 4 * traced_ticks]);

    let run = |(input, recording): (Input, Recording)| {
        let answer = answer_of(game, &recording);
        let known = case.failures.iter().find(|(failed, _)| *failed == input).map(|(_, answer)| answer);
        if known.is_some_and(|known| recording.end != End::Stopped && answer.as_ref() != Some(known)) {
            return None;
        }
        let is_wrong =
            known.is_some() || (recording.end != End::Stopped && answer != Some(game.solve(&input).answer));
        let scripts = game
            .engine
            .plans(&input)
            .into_iter()
            .map(|plan| Script::new(game, Play { input: &input, mistakes: &[], plan }, case.voice))
            .collect();
        Some(Run { input, recording, scripts, answer, is_wrong })
    };
    inputs.into_iter().zip(recordings).map(run).collect()
}

fn answer_of(game: &Game, recording: &Recording) -> Option<Answer> {
    let (text, output) = (String::from_utf8_lossy(&recording.stdout), game.spec.output);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    output
        .read(&lines[lines.len().saturating_sub(output.lines())..].join("\n"))
        .filter(|_| recording.end == End::Finished)
}
