//! The catalogue of mistakes, as a study guide.

use serde_json::{Value, json};

use super::{Block, Document, Length, teaching};
use crate::base::text::{Lang, Voice, join};
use crate::check::showcase;
use crate::model::{Answer, Game, Input, Variant};

/// A mistake, with a smallest input that shows one of its variants.
pub(crate) struct Entry<'a> {
    game: &'a Game,
    variant: Variant,
    input: Input,
    expected: Answer,
    /// None where programs with the mistake crash, hang or do anything else.
    actual: Option<Answer>,
}

/// One for each mistake, by its commonest variant.
pub(crate) fn entries(game: &Game) -> impl Iterator<Item = Entry<'_>> {
    game.variants().chunk_by(|a, b| a.id() == b.id()).filter_map(|variants| Entry::new(game, variants[0]))
}

pub(crate) fn overview(game: &Game, lang: Lang) -> Document {
    let mut guide = Document::default();
    entries(game).for_each(|entry| entry.describe(&mut guide, lang));
    let title = lang.pick("To see the turn where one shows", "어느 턴에서 달라지는지 보려면");
    guide.titled(title, [Block::command(&["mistakes", game.spec.id, "ID"])]);
    guide
}

/// What an id among a report's suspects means, if `id` is one.
pub(crate) fn situation(game: &Game, id: &str, lang: Lang) -> Option<Document> {
    let place = game.situations.iter().position(|situation| situation.id == id)?;
    let (input, about, mut guide) =
        (showcase::instance(game, place)?, game.situations[place].about.get(lang), Document::default());
    let what = tr!(
        lang,
        "This is a situation, and no mistake: check lists it where a program fails mostly when it happens. Here is a small input on which it does.",
        "실수가 아니라 상황입니다. 프로그램이 주로 이런 때에 틀리면 check가 알려 줍니다. 이 상황이 나오는 작은 입력입니다."
    );
    guide.titled(format!("{about} [{id}]"), [Block::Prose(what)]);
    guide.add([Block::Quoted(tr!(
        lang,
        "{input}Right answer: {}",
        "{input}정답: {}",
        game.solve(&input).answer
    ))]);
    let command = Block::Command {
        words: vec!["explain".to_owned(), game.spec.id.to_owned()],
        input: Some(input.to_string()),
    };
    guide.titled(lang.pick("See it turn by turn", "턴마다 보려면"), [command]);
    Some(guide)
}

impl<'a> Entry<'a> {
    pub fn new(game: &'a Game, variant: Variant) -> Option<Self> {
        let input = showcase::witness(game, variant)?;
        let expected = game.solve(&input).answer;
        let actual = Some(game.predict(&input, &[variant]).answer).filter(|actual| *actual != expected);
        Some(Self { game, variant, input, expected, actual })
    }

    pub fn json(&self, lang: Lang) -> Value {
        let mistake = self.variant.mistake;
        json!({
            "id": mistake.id,
            "title": mistake.title.get(lang),
            "witness": {
                "input": self.input.to_string(),
                "expected": self.expected.to_string(),
                "actual": self.actual.as_ref().map(Answer::to_string),
                "variant": self.variant.name(),
            },
            "rule": mistake.rule.get(lang),
            "variants": self.game.variants_of(mistake.id).filter_map(Variant::name).collect::<Vec<_>>(),
        })
    }

    /// With the turn where it shows, and its variants.
    pub fn in_full(&self, voice: Voice) -> Document {
        let (lang, game, variant, mut guide) = (voice.lang, self.game, self.variant, Document::default());
        self.describe(&mut guide, lang);
        guide.append(teaching::parting(game, &self.input, &[variant], Length::Full, voice));
        let others = game
            .variants_of(variant.id())
            .filter_map(|one| Some(format!("{}: {}", one.name()?, one.detail(lang)?)));
        if let others @ [_, ..] = &others.collect::<Vec<_>>()[..] {
            guide.titled(lang.pick("Its variants", "세부 유형"), [Block::Quoted(join(others, "\n"))]);
        }
        let command = Block::command(&["replay", game.spec.id, "--mistake", &variant.full_id()]);
        guide.titled(lang.pick("Watch it beside the right game", "올바른 진행과 나란히 보려면"), [command]);
        guide
    }

    fn describe(&self, guide: &mut Document, lang: Lang) {
        let Self { variant, input, expected, .. } = self;
        let rows = teaching::rows(variant.mistake, Some(*variant), lang);
        guide.titled(format!("{} [{}]", variant.title(lang), variant.id()), [Block::Labelled(rows)]);
        let actual = self.actual.as_ref().map_or(
            tr!(lang, "a crash, a hang or any answer", "런타임 에러, 시간 초과 또는 오답"),
            Answer::to_string,
        );
        let answers = tr!(
            lang,
            "Right answer: {expected}; with the mistake: {actual}",
            "정답: {expected}, 실수했을 때: {actual}"
        );
        guide.add([Block::Quoted(format!("{input}{answers}"))]);
    }
}
