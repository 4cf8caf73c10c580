//! The replay: one page that holds its own style, script and recorded game.

mod data;
pub(crate) mod document;
mod words;

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use self::data::{Recorder, Side};
use crate::base::text::{Lang, Voice, join};
use crate::input::form::header_numbers;
use crate::model::{CellValues, Game, Input, Parting, Play, Story};

const TEMPLATE: &str = include_str!("page/page.html");
const SIGNATURE: &str = r#"<meta name="generator" content="gridsiege replay">"#;
const STYLES: [&str; 3] =
    [include_str!("page/theme.css"), include_str!("page/layout.css"), include_str!("page/board.css")];
/// `npm run bundle` makes it from the other scripts there.
const SCRIPT: &str = include_str!("page/bundle.js");

const MOST_CELLS: usize = 5_000;

/// A game that no browser would draw well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooBig {
    Board {
        rows: usize,
        cols: usize,
    },
    /// With the first and the last of the turns that do fit.
    Turns(u32, u32),
}

impl TooBig {
    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::Board { rows, cols } => tr!(
                lang,
                "a board of {rows}×{cols} is too big to draw (at most {MOST_CELLS} cells); read some turns as text instead, with explain --turns 1..3",
                "{rows}×{cols} 격자는 너무 커서 그릴 수 없습니다(최대 {MOST_CELLS}칸). explain --turns 1..3처럼 일부 턴을 글로 보세요"
            ),
            Self::Turns(first, last) => tr!(
                lang,
                "this game is too long for one page; choose some of its turns, such as --turns {first}..{last}",
                "게임이 너무 길어 한 페이지에 담을 수 없습니다. --turns {first}..{last}처럼 일부 턴만 골라 주세요"
            ),
        }
    }
}

/// Whether a page could show the board at all.
pub(crate) fn admit(game: &Game, input: &Input) -> Result<(), TooBig> {
    let (rows, cols) = game.spec.board_size(input.header());
    if rows * cols > MOST_CELLS { Err(TooBig::Board { rows, cols }) } else { Ok(()) }
}

#[derive(serde::Serialize)]
struct Replay {
    #[serde(flatten)]
    facts: Value,
    sides: Vec<Side>,
}

/// A page of `turns` of one play; or of the right and a mistaken one side by side, opening where they part.
pub(crate) fn page(
    game: &Game,
    plays: &[Play<'_>],
    turns: RangeInclusive<u32>,
    voice: Voice,
) -> Result<String, TooBig> {
    let (lang, input, scenery) = (voice.lang, plays[0].input, &game.scenery);
    let (rows, cols) = game.spec.board_size(input.header());
    admit(game, input)?;
    let story = |play: Play<'_>| Story::new(game, play, Some(voice));
    let mut recorder = Recorder::new(cols, lang);
    let (mut sides, first_turn) =
        recorder.record(&mut plays.iter().copied().map(story).collect::<Vec<_>>(), turns.clone())?;

    let pair = <[Play<'_>; 2]>::try_from(plays).ok();
    let parting = pair.and_then(|pair| parting(pair.map(story), first_turn..=*turns.end(), lang));
    let mut notes: Vec<String> =
        plays.iter().flat_map(|play| play.mistakes).map(|variant| variant.does(lang)).collect();
    if pair.is_some() {
        sides.iter_mut().zip(plays).for_each(|(side, &play)| side.title = words::side_title(play, lang));
        notes.extend(parting.is_none().then(|| words::no_parting(game, plays[1], lang).to_owned()));
    }
    let facts = json!({
        "game": game.spec.id,
        "rows": rows + scenery.rows_above,
        "rowsAbove": scenery.rows_above,
        "cols": cols,
        "origin": voice.origin,
        "numbered": scenery.values != CellValues::Presence,
        "amounts": scenery.values == CellValues::Amounts,
        "cast": words::cast(scenery, lang),
        "terrain": scenery.terrain.iter().map(|one| json!([one.value, one.id])).collect::<Value>(),
        "highest": recorder.highest,
        "firstTurn": first_turn,
        "parting": parting,
        "legend": words::legend(scenery, pair.is_some(), lang),
        "gauges": scenery.gauges.iter().map(|name| name.get(lang)).collect::<Value>(),
        "words": words::for_script(lang),
        "phrases": recorder.phrases(),
    });
    let data = serde_json::to_string(&Replay { facts, sides }).expect("a replay is JSON");
    Ok(fill(|blank| match blank {
        "style" => STYLES.concat(),
        "script" => SCRIPT.to_owned(),
        "art" => scenery.art.to_owned(),
        // With no "<" in it, no text can end the element that holds it.
        "data" => data.replace('<', "\\u003c"),
        "game" => game.spec.id.to_owned(),
        "title" => escaped(game.spec.title.get(lang)),
        "subtitle" => escaped(&header_numbers(&game.spec, input).replace(" = ", "\u{a0}=\u{a0}")),
        "note" => escaped(&join(&notes, " ")),
        label => escaped(words::label(label, lang)),
    }))
}

/// Whether these bytes are a page that [`page`] wrote.
pub(crate) fn is_our_page(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    head.starts_with("<!doctype html>") && head.contains(SIGNATURE)
}

/// The button that leads to where two games part, if they do by the end of the `shown` turns.
fn parting(mut stories: [Story; 2], shown: RangeInclusive<u32>, lang: Lang) -> Option<Value> {
    let Some(parting) = Parting::in_decisions(&mut stories, *shown.end()) else {
        // Games of no turns may still have different answers. A turn after the last means the ending.
        let label = lang.pick("They part in the answer", "답에서 갈라집니다");
        let [right, mistaken] = &stories;
        return (right.answer() != mistaken.answer())
            .then(|| json!({"turn": right.turns_played + 1, "step": 1, "label": label}));
    };
    let turn = parting.turn;
    let step = parting.differing.iter().filter_map(|steps| steps.first().copied()).min().unwrap_or(0);
    let label = if turn < *shown.start() {
        tr!(
            lang,
            "They part in turn {turn}, which is not in this page",
            "{turn}턴에서 갈라지지만, 이 페이지에는 그 턴이 없습니다"
        )
    } else {
        tr!(lang, "They part in turn {turn}", "{turn}턴에서 갈라집니다")
    };
    Some(json!({"turn": turn, "step": step + 1, "label": label}))
}

/// The template with each `{{blank}}` filled. What is filled in is not searched for blanks.
fn fill(text_for: impl Fn(&str) -> String) -> String {
    let pieces = TEMPLATE.split("{{").map(|piece| match piece.split_once("}}") {
        Some((blank, rest)) => text_for(blank) + rest,
        None => piece.to_owned(),
    });
    pieces.collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
