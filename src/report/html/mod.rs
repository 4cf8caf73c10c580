//! The replay: one page that holds its own style, script and recorded game.

mod data;
mod words;

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use self::data::Recorder;
use crate::base::text::{Lang, Voice, join};
use crate::frame::Parting;
use crate::game::{Game, Play};

const TEMPLATE: &str = include_str!("page/page.html");
const SIGNATURE: &str = r#"<meta name="generator" content="gridsiege replay">"#;
const STYLES: [&str; 3] =
    [include_str!("page/theme.css"), include_str!("page/layout.css"), include_str!("page/board.css")];
/// `npm run bundle` makes it from the other scripts there.
const SCRIPT: &str = include_str!("page/bundle.js");

const MOST_CELLS: usize = 2_500;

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
pub(crate) fn admit(rows: usize, cols: usize) -> Result<(), TooBig> {
    if rows * cols > MOST_CELLS { Err(TooBig::Board { rows, cols }) } else { Ok(()) }
}

/// A page of `turns` of `play`; with `mistaken`, of both side by side, opening where they part.
pub(crate) fn page(
    game: &dyn Game,
    play: Play<'_>,
    mistaken: Option<Play<'_>>,
    turns: RangeInclusive<u32>,
    voice: Voice,
) -> Result<String, TooBig> {
    let (lang, board) = (voice.lang, play.board);
    admit(board.rows(), board.cols())?;
    let plays: Vec<Play<'_>> = [play].into_iter().chain(mistaken).collect();
    let mut stories: Vec<_> = plays.iter().map(|&play| game.story(play, voice)).collect();
    let mut recorder = Recorder::new(game.scenery(), board.cols(), lang);
    let recording = recorder.record(&mut stories, &plays, turns.clone())?;

    let parting = mistaken.and_then(|mistaken| {
        Parting::find([&mut *game.story(play, voice), &mut *game.story(mistaken, voice)], *turns.end())
    });
    let mut notes: Vec<String> =
        plays.iter().flat_map(|play| play.mistakes).map(|variant| variant.does(lang)).collect();
    if mistaken.is_some() && parting.is_none() {
        notes.push(tr!(lang, "The two games do not part here.", "여기에서는 두 게임이 갈라지지 않습니다."));
    }
    let facts = json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "origin": voice.origin,
        "piece": game.scenery().piece,
        "highest": recorder.highest(),
        "firstTurn": recording.first_turn,
        "parting": parting.map(|parting| pointer(&parting, lang)),
        "legend": words::legend(game.scenery(), !stories[0].posts().is_empty(), mistaken.is_some(), lang),
        "gauges": game.scenery().gauges.iter().map(|(_, name)| name.get(lang)).collect::<Value>(),
        "words": words::for_script(lang),
        "phrases": recorder.phrases(),
    });
    Ok(fill(|blank| match blank {
        "style" => STYLES.concat(),
        "script" => SCRIPT.to_owned(),
        // With no "<" in it, no text can end the element that holds it.
        "data" => data::with_field(&facts, "sides", &recording.sides).replace('<', "\\u003c"),
        "piece" => facts["piece"].as_str().unwrap_or_default().to_owned(),
        "title" => escaped(game.spec().title.get(lang)),
        "subtitle" => escaped(&super::header_numbers(game, board)),
        "note" => escaped(&join(&notes, " ")),
        label => escaped(words::label(label, lang)),
    }))
}

/// Whether these bytes are a page that [`page`] wrote.
pub(crate) fn is_our_page(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    head.starts_with("<!doctype html>") && head.contains(SIGNATURE)
}

fn pointer(parting: &Parting, lang: Lang) -> Value {
    let turn = parting.turn;
    let step = (0..2).filter_map(|side| parting.differing_steps(side).first().copied()).max().unwrap_or(0);
    json!({"turn": turn, "step": step + 1, "label": tr!(lang, "They part in turn {turn}", "{turn}턴에서 갈라집니다")})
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
