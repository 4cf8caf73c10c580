//! The page that goes back to one student. It says nothing of the others.

use super::whole_page;
use crate::base::text::{Voice, clipped, join};
use crate::check::{Finding, showcase};
use crate::model::Game;
use crate::report::check::{self, Judgement, Row};
use crate::report::html::document::{element, escaped, render};
use crate::report::html::{self, TooBig};
use crate::report::{Block, Document, Length};

pub(crate) fn page(
    game: &Game,
    row: &Row,
    judgement: Option<&Judgement>,
    source: Option<&str>,
    voice: Voice,
) -> String {
    let lang = voice.lang;
    let title = format!("{} · {}", row.student, game.spec.title.get(lang));
    let report =
        judgement.map_or_else(|| unchecked(row, voice), |it| check::document(it, Length::Full, voice));
    let tests = row.tests.map(|(passed, all)| {
        element("span", &tr!(lang, "{passed} of {all} tests passed", "테스트 {all}개 중 {passed}개 통과"))
    });
    let mut parts = vec![
        format!("<header>{}{}</header>", element("span", &title), tests.unwrap_or_default()),
        render(&report, voice),
    ];
    if let Some(replay) = judgement.and_then(|it| replay(game, it.finding.as_ref()?, voice).ok()) {
        let heading = lang.pick("That input, turn by turn", "반례를 한 턴씩 보기");
        // In an attribute, only these two mean anything.
        let replay = replay.replace('&', "&amp;").replace('"', "&quot;");
        parts.push(format!(
            r#"<section class="report"><h2>{heading}</h2><iframe title="{heading}" sandbox="allow-scripts" srcdoc="{replay}"></iframe></section>"#
        ));
    }
    if let Some(source) = source {
        let heading = element("h2", lang.pick("Your program", "제출한 코드"));
        parts.push(format!(r#"<section class="report">{heading}{}</section>"#, listing(source, judgement)));
    }
    whole_page(&title, &parts.join("\n"), lang)
}

/// The right game on the counterexample, beside the mistaken one if a mistake is named.
pub(crate) fn replay(game: &Game, finding: &Finding, voice: Voice) -> Result<String, TooBig> {
    let mistakes = finding.diagnosis.playable_mistakes();
    let plays = showcase::plays(game, &finding.counterexample.input, &mistakes);
    html::page(game, &plays[..=usize::from(!mistakes.is_empty())], 1..=u32::MAX, voice)
}

fn unchecked(row: &Row, voice: Voice) -> Document {
    let (mut report, verdict) = (Document::default(), row.result(voice.lang).to_owned());
    report.add([Block::Headline { verdict, is_good: false, subject: row.file.clone() }]);
    report.say(row.cause.clone());
    report
}

fn listing(source: &str, judgement: Option<&Judgement>) -> String {
    const MOST_LETTERS: usize = 200_000;
    let inspection = judgement.and_then(|it| it.inspection.as_ref());
    let pointers = inspection.map_or(&[][..], |it| &it.location.pointers);
    let line = |(number, text): (usize, &str)| {
        let line = format!("<i>{number}</i>{}", escaped(text));
        match pointers.iter().find(|pointer| pointer.line == number) {
            Some(pointer) => format!("<mark>{line}\n<i></i><b>↑ {}</b></mark>", escaped(&pointer.label)),
            None => line,
        }
    };
    format!(
        r#"<pre class="listing">{}</pre>"#,
        join((1..).zip(clipped(source, MOST_LETTERS).lines()).map(line), "\n")
    )
}
