//! How a mistake is shown, in a diagnosis and in the study guide alike.

use super::sections::{Sections, indented};
use crate::board::Board;
use crate::check::catalogue::{Mistake, Variant};
use crate::check::showcase;
use crate::game::{Game, Play};
use crate::render;
use crate::text::{Lang, Voice};

/// The rule, what the mistake does instead, and what to look for.
pub(crate) fn rows(mistake: &Mistake, variant: Option<Variant>, lang: Lang) -> Vec<(&'static str, String)> {
    let does = variant.map_or_else(|| mistake.does.get(lang).to_owned(), |variant| variant.does(lang));
    vec![
        (lang.pick("The rule", "규칙"), mistake.rule.get(lang).to_owned()),
        (lang.pick("The mistake", "실수"), does),
        (lang.pick("Look for", "살펴볼 곳"), mistake.look_for.get(lang).to_owned()),
    ]
}

/// Shows where on `board` the mistakes first make a difference, if they make one.
pub(crate) fn add_parting(
    report: &mut Sections,
    game: &dyn Game,
    board: &Board,
    mistakes: &[Variant],
    voice: Voice,
) {
    let (right, mistaken) = showcase::plays(game, board, mistakes);
    let lang = voice.lang;
    let kills = |play: Play<'_>| game.simulate(play).unwrap_or(0);
    if let (Some(best), Some(tried)) = (right.archers, mistaken.archers)
        && best != tried
    {
        let (best, most, tried, fewer) =
            (voice.columns(&best), kills(right), voice.columns(&tried), kills(mistaken));
        let missed = tr!(
            lang,
            "Archers in columns {best} kill {most}, but the mistake never lets that placement score.\nThe best that it tries is {tried}, which kills {fewer}.",
            "궁수를 {best}열에 배치하면 적을 {most}명 제거하는데, 이 실수가 있으면 그 배치를 놓칩니다.\n계산하는 배치 중에서는 {tried}열의 {fewer}명이 가장 많습니다."
        );
        report.titled(lang.pick("The placement that is missed", "놓치는 배치"), &indented(&missed));
    } else if let Some(parting) = render::text::parting(game, right, mistaken, voice) {
        let title = match right.archers.map(|archers| voice.columns(&archers)) {
            Some(columns) => tr!(
                lang,
                "Where it goes astray, with --archers {columns}",
                "어긋나는 곳 (궁수 배치: --archers {columns})"
            ),
            None => tr!(lang, "Where it goes astray", "어긋나는 곳"),
        };
        report.titled(&title, &parting);
    }
}
