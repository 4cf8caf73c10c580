//! How a mistake is shown, in a diagnosis and in the study guide alike.

use super::sections::{Sections, indented};
use crate::base::failure::Failure;
use crate::base::text::{Lang, Voice, printable_line};
use crate::board::Board;
use crate::check::catalogue::{self, Mistake, Variant};
use crate::check::showcase;
use crate::game::Game;
use crate::report;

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
    if let (Some(best), Some(tried)) = (right.archers, mistaken.archers)
        && best != tried
    {
        let (best, most) = (voice.columns(&best), game.simulate(right).unwrap_or(0));
        let missed = tr!(
            lang,
            "Archers in columns {best} kill {most}. With the mistake, that placement never gets its score.",
            "궁수를 {best}열에 배치하면 적을 {most}명 제거합니다. 이 실수가 있으면 그 배치를 제대로 계산하지 못합니다."
        );
        report.titled(lang.pick("The placement that is missed", "놓치는 배치"), &indented(&missed));
    } else if let Some(parting) = report::text::parting(game, right, mistaken, voice) {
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

/// The mistake that the user named as `ID` or `ID:VARIANT`.
pub(crate) fn find_mistake(game: &dyn Game, typed: &str, lang: Lang) -> Result<Variant, Failure> {
    catalogue::find(game, typed).ok_or_else(|| {
        let id = typed.split(':').next().unwrap_or(typed);
        let mut known: Vec<String> = catalogue::variants_of(game, id).map(Variant::full_id).collect();
        if known.is_empty() {
            known = game.variants().iter().map(|variant| variant.id().to_owned()).collect();
            known.dedup();
        }
        let (typed, known, game) = (printable_line(typed), indented(&known.join("\n")), game.spec().id);
        Failure::Said(tr!(
            lang,
            "{typed}: {game} has no such mistake. Choose one of:\n{known}",
            "{typed}: {game}에는 그런 실수가 없습니다. 다음 가운데서 골라 주세요.\n{known}"
        ))
    })
}
