//! Checks one program, as `gridsiege check --verbose` does.

use serde_json::{Value, json};

use super::probe::Probe;
use super::program::{self, Build, Language, Program, Source};
use super::{doubts, hints, own_input};
use crate::base::text::{Lang, Voice};
use crate::check::{self, Fault, Schedule, showcase};
use crate::inspect;
use crate::model::Game;
use crate::report::check::{self as report, Case, Inspection, Judgement, Verdict};
use crate::report::html::document::render;
use crate::report::{Block, Document, Length};

pub(super) fn check(game: &'static Game, source: &Source, voice: Voice) -> Value {
    let (judgement, doubt) = judge(game, source, voice);
    let mut document = report::document(&judgement, Length::Full, voice);
    // The replay takes the place of the command that would tell the game.
    document.sections.retain(|it| !it.blocks.iter().any(|block| matches!(block, Block::Command { .. })));
    if let Some(doubt) = &doubt {
        cast_doubt(&mut document, judgement.verdict, doubt, voice.lang);
    }
    let replay = judgement.finding.as_ref().and_then(|finding| {
        let mistakes = finding.diagnosis.playable_mistakes();
        let plays = showcase::plays(game, &finding.counterexample.input, &mistakes);
        own_input::replay(game, &plays[..=usize::from(!mistakes.is_empty())], voice)
    });
    let pointers = judgement.inspection.iter().flat_map(|inspection| &inspection.location.pointers);
    json!({
        "verdict": judgement.verdict.id(),
        "doubtful": doubt.is_some(),
        "report": render(&document, voice),
        "replay": replay,
        "marks": pointers.map(|it| json!({"line": it.line, "label": it.label})).collect::<Value>(),
        "input": judgement.counterexample.as_ref().map(|case| &case.input),
        "json": report::json::document(&judgement, None),
    })
}

/// Also gives the reason why the browser may be to blame for an error, if there is one.
pub(super) fn build(game: &'static Game, source: &Source, lang: Lang) -> (Build, Judgement, Option<String>) {
    let build = Build::ask();
    let mut judgement = Judgement::new(game, source.name.clone(), Schedule::default().seed, false);
    let error = build.error.as_deref();
    let doubt = error.and_then(|message| doubts::of_compile_error(source, message, lang));
    match error.and_then(|message| hints::compile_hint(message, lang)) {
        Some(hint) => judgement.remarks.push(hint),
        None if doubt.is_none() => judgement.remarks = doubts::remarks(source, &build, lang),
        None => {}
    }
    judgement.compiler_message = build.error.clone();
    (build, judgement, doubt)
}

fn judge(game: &'static Game, source: &Source, voice: Voice) -> (Judgement, Option<String>) {
    let lang = voice.lang;
    let (build, mut judgement, mut doubt) = build(game, source, lang);
    if build.error.is_some() {
        return (judgement, doubt);
    }
    let mut program = Program::new(game, source.language);
    let mut examination = check::examine(game, &mut program, &Schedule::default());
    judgement.verdict = examination.failure.as_ref().map_or(Verdict::Accepted, Verdict::of);
    if let Some(finding) = &examination.failure {
        let (trial, trials) = (&finding.counterexample, &examination.trials);
        let run = &program.runs[&trial.input];
        // No accident of the browser's gives a known mistake's very answers.
        if finding.diagnosis.exact_mistakes().is_empty() {
            doubt = doubts::of_run(source, run, program::is_light(game, &trial.input), lang);
        }
        if source.language == Language::Python && run.ending != program::Ending::Unsupported {
            program::announce("inspection", 4);
            let probe = |_| Probe::prepare(&source.text);
            let location = inspect::failure::locate(game, &source.text, (finding, trials), voice, probe);
            let (file, source) = (source.name.clone(), source.text.clone());
            judgement.inspection = location.map(|location| Inspection { location, file, source });
        }
        judgement.counterexample = Some(Case {
            input: trial.input.to_string(),
            expected: trial.expected.to_string(),
            actual: trial.actual(),
            run: run.transcript(lang),
        });
        let others = examination.faults().into_iter().filter(|(fault, _)| *fault != finding.fault);
        judgement.other_faults = others
            .map(|(fault, trials)| (fault, trials.len(), program.runs[&trials[0].input].transcript(lang)))
            .collect();
    }
    if let Some(finding) =
        examination.failure.as_mut().filter(|it| doubt.is_some() && it.fault != Fault::WrongAnswer)
    {
        // The rules of the game are no suspects for what the browser may have done.
        finding.unexplained = 0;
    }
    let shown = examination.failure.as_ref().map(|finding| &finding.counterexample.input);
    let usage = Some(program.usage(&build, shown));
    (Judgement { usage, trials: examination.trials, finding: examination.failure, ..judgement }, doubt)
}

/// Turns a report's headline from a verdict into an observation.
pub(super) fn cast_doubt(document: &mut Document, verdict: Verdict, doubt: &str, lang: Lang) {
    let (head, id) = (&mut document.sections[0].blocks, verdict.id());
    if let Some(Block::Headline { verdict, .. }) = head.first_mut() {
        *verdict = tr!(
            lang,
            "Undecided: the browser may be the cause ({id})",
            "판정 보류: 브라우저 탓일 수 있습니다 ({id})"
        );
    }
    head.push(Block::Prose(doubt.to_owned()));
}
