//! Solves and replays an input of the learner's own, and runs their program on it.

use std::time::Duration;

use anstream::adapter::strip_str;
use serde_json::{Value, json};

use super::program::{self, Program, Source};
use super::{doubts, judge};
use crate::base::text::Voice;
use crate::check::{Subject, Trial};
use crate::input::{self, limits};
use crate::model::{Answer, Budget, Game, Input, Play};
use crate::report::check::{self as report, Verdict};
use crate::report::html::document::render;
use crate::report::html::{self, TooBig};
use crate::report::{Block, Document, Length};

/// A link can hold any input, and opening it must not tie the browser up.
const LONGEST_SOLVING: Duration = Duration::from_secs(10);

pub(super) fn play(game: &'static Game, text: &str, source: Option<&Source>, voice: Voice) -> Value {
    let (lang, mut document) = (voice.lang, Document::default());
    let refuse = |why: Block| {
        let mut document = Document::default();
        document.titled(lang.pick("This input cannot be played", "이 입력은 실행할 수 없습니다"), [why]);
        json!({"report": render(&document, voice)})
    };
    let input = match input::read_one(text.as_bytes(), &game.spec) {
        Ok(input) => input,
        Err(error) => {
            let message = error.render(lang.pick("input", "입력"), None, voice);
            return refuse(Block::Verbatim(strip_str(&message).to_string()));
        }
    };
    let Ok(solution) = game.engine.solve(&input, &Budget { limit: LONGEST_SOLVING, ..Budget::unlimited() })
    else {
        return refuse(Block::Prose(tr!(
            lang,
            "It would take too long in a browser. The download solves such inputs.",
            "브라우저에서 풀기에는 너무 오래 걸리는 입력입니다. 내려받아 쓰는 프로그램으로는 풀 수 있습니다."
        )));
    };
    let mut reply = match source {
        Some(source) => run(&mut document, game, source, (&input, &solution.answer), voice),
        None => json!({}),
    };
    document.titled(lang.pick("Right answer", "정답"), [Block::Verbatim(solution.answer.to_string())]);
    if !limits::suits_judge(&input, &game.spec) {
        let title = lang.pick("This input is outside the judge's limits", "문제의 제한을 벗어난 입력입니다");
        document.titled(title, limits::breaches(&input, &game.spec, voice).into_iter().map(Block::Prose));
    }
    let replay = replay(game, &[Play { input: &input, mistakes: &[], plan: solution.plan }], voice);
    if replay.is_none() {
        document.say(tr!(lang, "The board is too big to draw.", "격자가 너무 커서 그릴 수 없습니다."));
    }
    reply["report"] = render(&document, voice).into();
    reply["replay"] = replay.into();
    reply
}

fn run(
    document: &mut Document,
    game: &'static Game,
    source: &Source,
    (input, expected): (&Input, &Answer),
    voice: Voice,
) -> Value {
    const SHOWN_LINES: usize = 500;
    let lang = voice.lang;
    let (build, judgement, mut doubt) = judge::build(game, source, lang);
    let mut verdict = Verdict::CompileError;
    if build.error.is_some() {
        document.append(report::document(&judgement, Length::Full, voice));
    } else {
        let mut program = Program::new(game, source.language);
        let outcome = program.run(std::slice::from_ref(input)).remove(0);
        let (fault, run) = (
            Trial { input: input.clone(), expected: expected.clone(), outcome }.fault(),
            &program.runs[input],
        );
        verdict = fault.map_or(Verdict::Accepted, Verdict::from);
        doubt = fault.and_then(|_| doubts::of_run(source, run, program::is_light(game, input), lang));
        let headline = match fault {
            None => tr!(lang, "Right on this input", "이 입력에서는 맞았습니다"),
            Some(_) => format!("{} ({})", verdict.name(lang), verdict.id()),
        };
        let headline =
            Block::Headline { verdict: headline, is_good: fault.is_none(), subject: source.name.clone() };
        document.add([headline].into_iter().chain(run.transcript(lang).ending.map(Block::Prose)));
        judgement.remarks.into_iter().for_each(|remark| document.say(remark));
        let streams = [
            (lang.pick("Your output", "내 출력"), &run.stdout),
            (lang.pick("Error output", "오류 출력"), &run.stderr),
        ];
        for (title, text) in streams.into_iter().filter(|(_, text)| !text.is_empty()) {
            let is_cut = run.is_cut || text.lines().count() > SHOWN_LINES;
            let text = program::last_lines(text, SHOWN_LINES);
            document.titled(title, [Block::Verbatim(if is_cut { format!("…\n{text}") } else { text })]);
        }
    }
    if let Some(doubt) = &doubt {
        judge::cast_doubt(document, verdict, doubt, lang);
    }
    json!({"verdict": verdict.id(), "doubtful": doubt.is_some()})
}

/// Of a game that is too long for one page, the turns that fit.
pub(super) fn replay(game: &Game, plays: &[Play<'_>], voice: Voice) -> Option<String> {
    match html::page(game, plays, 1..=u32::MAX, voice) {
        Err(TooBig::Turns(first, last)) => html::page(game, plays, first..=last, voice).ok(),
        page => page.ok(),
    }
}
