//! A game's turns, and where two games part.

use super::picture::{self, Picture};
use super::{Block, Document};
use crate::base::text::{Lang, Voice, join};
use crate::input::form::header_numbers;
use crate::model::{Game, Input, Parting, Play, Step, Story};

/// What comes before the first turn.
pub(crate) fn introduction(game: &Game, input: &Input, story: &Story, lang: Lang) -> Document {
    let mut document = Document::default();
    let title = format!("{}  {}", game.spec.title.get(lang), header_numbers(&game.spec, input));
    document.titled(title, [Block::Verbatim(story.introduction.join("\n"))]);
    document.add([legend(game, lang)]);
    document
}

pub(super) fn legend(game: &Game, lang: Lang) -> Block {
    Block::Legend(picture::legend(&game.scenery, lang))
}

/// The turn that `story` has just played.
pub(crate) fn last_turn(game: &Game, story: &Story, lang: Lang) -> Document {
    let (scenery, before, turn) = (&game.scenery, &story.steps[0].before, story.turns_played);
    let pictures = vec![
        Picture::of(lang.pick("Before the turn", "턴을 시작할 때"), before, scenery)
            .aiming(story.steps.iter()),
        Picture::of(lang.pick("After the turn", "턴이 끝난 뒤"), &story.scene, scenery).changed(
            before,
            &story.steps,
            scenery,
        ),
    ];
    let mut document = Document::default();
    document.add([Block::Banner(tr!(lang, "Turn {turn}", "{turn}턴")), Block::Boards(pictures)]);
    document.add([steps(&story.steps, lang)]);
    document
}

/// One turn as `explain` prints it, with the legend; or the ending, if the game is over before it.
pub(super) fn turn(game: &Game, play: Play<'_>, turn: u32, voice: Voice) -> Document {
    let (mut story, mut document) = (Story::new(game, play, Some(voice)), Document::default());
    if story.advance_to(turn) {
        document = last_turn(game, &story, voice.lang);
        document.add([legend(game, voice.lang)]);
    } else {
        document.add([Block::Verbatim(story.ending.join("\n"))]);
    }
    document
}

/// Said in place of the ending where the turns shown stop short of it.
pub(crate) fn goes_on(played: u32, lang: Lang) -> String {
    tr!(lang, "The game goes on after turn {played}.", "게임은 {played}턴 뒤에도 이어집니다.")
}

pub(super) fn right_game_title(lang: Lang) -> &'static str {
    lang.pick("By the rules", "규칙대로")
}

/// Two boards with the differing cells marked.
pub(super) fn side_by_side(mut pair: [Picture; 2], lang: Lang) -> Vec<Block> {
    let note = Picture::compare(&mut pair)
        .then(|| lang.pick("* marks the cells that differ.", "*는 서로 다른 칸입니다."));
    [Block::Boards(pair.into())].into_iter().chain(note.map(|note| Block::Quoted(note.to_owned()))).collect()
}

/// The first turn that leaves the two games in different states, with the decisions that differ; `None` if none
/// does.
pub(super) fn parting(game: &Game, plays: [Play<'_>; 2], title: String, voice: Voice) -> Option<Document> {
    let (lang, mut stories) = (voice.lang, plays.map(|play| Story::new(game, play, Some(voice))));
    let Parting { turn, differing } = Parting::in_outcome(&mut stories, u32::MAX)?;
    let titles = titles(lang);
    let heading = tr!(
        lang,
        "The two games part in turn {turn}. After it:",
        "두 게임은 {turn}턴에서 갈라집니다. 그 턴이 끝난 뒤:"
    );
    let pair = [0, 1].map(|side| Picture::of(titles[side], &stories[side].scene, &game.scenery));
    let mut document = Document::default();
    document.titled(title, [Block::Prose(heading)].into_iter().chain(side_by_side(pair, lang)));
    for (side, story) in stories.iter().enumerate() {
        let told = match story.steps.is_empty() {
            true => Block::Quoted(story.ending.join("\n")),
            false => steps(differing[side].iter().map(|&index| &story.steps[index]), lang),
        };
        document.titled(format!("  {}", titles[side]), [told]);
    }
    Some(document)
}

/// The same turn, with only the first decision that differs.
pub(super) fn parting_in_brief(
    game: &Game,
    plays: [Play<'_>; 2],
    title: String,
    voice: Voice,
) -> Option<Document> {
    let (lang, mut stories) = (voice.lang, plays.map(|play| Story::new(game, play, Some(voice))));
    let Parting { turn, differing } = Parting::in_outcome(&mut stories, u32::MAX)?;
    // Steps of one name are the easiest to compare.
    let steps =
        |side: usize| differing[side].iter().map(|&index| &stories[side].steps[index]).collect::<Vec<_>>();
    let shared = steps(0)
        .into_iter()
        .map(|step| step.name)
        .find(|&name| steps(1).iter().any(|other| other.name == name));
    let told = [0, 1].map(|side| {
        match steps(side).into_iter().find(|step| shared.is_none_or(|name| step.name == name)) {
            Some(step) => step.told.sentences.clone(),
            None if stories[side].steps.is_empty() => stories[side].ending.clone(),
            None => Vec::new(),
        }
    });
    let row = |side: usize| {
        let own = told[side].iter().filter(|sentence| !told[1 - side].contains(sentence));
        let text = join(own.take(2), " ");
        (!text.is_empty()).then(|| (titles(lang)[side].to_owned(), text))
    };
    let mut document = Document::default();
    document.titled(
        tr!(lang, "{title}: turn {turn}", "{title}: {turn}턴"),
        [Block::Labelled([row(0)?, row(1)?].into())],
    );
    Some(document)
}

fn titles(lang: Lang) -> [&'static str; 2] {
    [right_game_title(lang), lang.pick("With the mistake", "실수한 대로")]
}

fn steps<'a>(steps: impl IntoIterator<Item = &'a Step>, lang: Lang) -> Block {
    let step = |Step { name, told, .. }: &Step| {
        let (mut lines, (after, figures)) = (told.sentences.clone(), &told.figures);
        let place = lines.len().min(after + 1);
        lines.splice(place..place, figures.iter().map(|line| format!("  {line}")));
        (name.title.get(lang).to_owned(), lines)
    };
    Block::Steps(steps.into_iter().map(step).collect())
}
