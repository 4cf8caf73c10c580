//! How a mistake is shown, in a diagnosis and in the study guide alike.

use super::{Block, Document, Length, turns};
use crate::base::text::{Lang, Particle, Voice};
use crate::check::showcase;
use crate::model::{Game, Input, Mistake, Variant};

/// The rule, what the mistake does instead, and what to look for.
pub(super) fn rows(mistake: &Mistake, variant: Option<Variant>, lang: Lang) -> Vec<(String, String)> {
    let does = variant.map_or_else(|| mistake.does.get(lang).to_owned(), |variant| variant.does(lang));
    vec![
        (tr!(lang, "The rule", "규칙"), mistake.rule.get(lang).to_owned()),
        (tr!(lang, "The mistake", "실수"), does),
        (tr!(lang, "Look for", "살펴볼 곳"), mistake.look_for.get(lang).to_owned()),
    ]
}

/// Where on `input` the mistakes first make a difference, if they make one.
pub(super) fn parting(
    game: &Game,
    input: &Input,
    mistakes: &[Variant],
    length: Length,
    voice: Voice,
) -> Document {
    let tell = if length == Length::Full { turns::parting } else { turns::parting_in_brief };
    let (lang, plays @ [right, mistaken]) = (voice.lang, showcase::plays(game, input, mistakes));
    let Some(plans) = &game.plans else {
        return tell(game, plays, tr!(lang, "Where it goes astray", "어긋나는 곳"), voice)
            .unwrap_or_default();
    };
    let (noun, flag) =
        (plans.noun.get(lang), format!("--{} {}", plans.name, (plans.write)(right.plan, voice)));
    if right.plan == mistaken.plan {
        let title = tr!(lang, "Where it goes astray, with {flag}", "어긋나는 곳 ({noun}: {flag})");
        return tell(game, plays, title, voice).unwrap_or_default();
    }
    let (most, object, mut document) =
        (game.answer_of(right), Particle::Object.after(noun), Document::default());
    let missed = tr!(
        lang,
        "{flag} scores {most}. With the mistake, that {noun} never gets its score.",
        "{flag}의 결과는 {most}입니다. 이 실수가 있으면 그 {object} 제대로 계산하지 못합니다."
    );
    document.titled(tr!(lang, "The {noun} that is missed", "놓치는 {noun}"), [Block::Quoted(missed)]);
    document
}
