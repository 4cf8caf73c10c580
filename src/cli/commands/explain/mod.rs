//! `gridsiege explain`

mod viewing;

use std::io::{self, Write};

use serde_json::json;
pub(super) use viewing::Viewing;

use super::Context;
use crate::base::failure::Failure;
use crate::base::text::Voice;
use crate::board::Board;
use crate::cli::failure::Status;
use crate::cli::usage::help;
use crate::cli::{boards, effort, output};
use crate::frame::words::goes_on;
use crate::game::{Game, Placement, Play};
use crate::report::text;

#[derive(clap::Args)]
#[command(
    about = help("Print each turn, and the reason for each decision", "턴마다 격자와, 그렇게 된 까닭을 출력합니다"),
    after_help = help(
        "Examples:\n  gridsiege explain turret input.txt --turns 3..5\n  gridsiege explain castle input.txt --archers 1,2,4",
        "예:\n  gridsiege explain turret input.txt --turns 3..5\n  gridsiege explain castle input.txt --archers 1,2,4"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    viewing: Viewing,
    #[arg(long, help = help("Print the turns as JSON", "JSON으로 출력합니다"))]
    json: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let (viewing, voice) = (&args.viewing, context.voice);
    let game = &*viewing.game;
    let board = boards::read_one(game, viewing.file.as_deref(), context)?;
    let chosen = viewing.archers.on(game, &board, voice)?;
    viewing.admit(&board, *viewing.turns().end(), context)?;
    let archers = if chosen.is_some() { chosen } else { best_placement(game, &board, context)? };
    let play = Play { archers, ..Play::right(&board) };

    let mut out = output::stdout();
    if args.json {
        let answer = match archers {
            Some(_) => game.simulate(play),
            None => Some(effort::solve(game, &board, context)?.answer),
        };
        write_json(&mut out, viewing, play, answer, voice)?;
    } else {
        write_text(&mut out, viewing, play, chosen.is_some(), voice)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

/// `None` in a game without placements.
pub(super) fn best_placement(
    game: &dyn Game,
    board: &Board,
    context: Context,
) -> Result<Option<Placement>, Failure> {
    if !game.spec().has_placements {
        return Ok(None);
    }
    Ok(effort::solve(game, board, context)?.archers())
}

fn write_text(
    out: &mut impl Write,
    viewing: &Viewing,
    play: Play<'_>,
    is_chosen: bool,
    voice: Voice,
) -> io::Result<()> {
    let (game, turns, lang) = (&*viewing.game, viewing.turns(), voice.lang);
    let mut story = game.story(play, voice);
    writeln!(out, "{}\n{}", text::opening(game, play.board, &*story, voice), text::legend(game, voice))?;
    story.play_through(turns.start() - 1);
    while story.turns_played() < *turns.end() && story.advance() {
        writeln!(out, "{}", text::last_turn(game, &*story, voice))?;
    }
    let (first, played) = (*turns.start(), story.turns_played());
    if played < first && first > 1 {
        writeln!(out, "{}", tr!(lang, "There is no turn {first}.", "{first}턴은 없습니다."))?;
    }
    if story.advance() {
        writeln!(out, "{}", goes_on(played, lang))?;
        // Only a game that is sure to be short is played out for the sake of its answer.
        if !game.spec().has_placements && !game.spec().judge.admit(play.board) {
            return Ok(());
        }
        story.play_through(u32::MAX);
    }
    let score = story.score();
    let answer = match play.archers.map(|archers| voice.columns(&archers)) {
        None => tr!(lang, "Answer: {score}", "정답: {score}"),
        Some(columns) if is_chosen => {
            tr!(lang, "Kills with archers {columns}: {score}", "궁수를 {columns}열에 배치했을 때: {score}")
        }
        Some(columns) => {
            tr!(lang, "Best placement: {columns}\nAnswer: {score}", "최선의 배치: {columns}열\n정답: {score}")
        }
    };
    writeln!(out, "{}{answer}", text::lines(&story.ending()))
}

/// One line of JSON, written a turn at a time.
fn write_json(
    out: &mut impl Write,
    viewing: &Viewing,
    play: Play<'_>,
    answer: Option<u64>,
    voice: Voice,
) -> io::Result<()> {
    let (game, turns) = (&*viewing.game, viewing.turns());
    let mut head = json!({"answer": answer});
    if let Some(archers) = play.archers {
        head["archers"] = json!(archers.map(|col| col + 1));
    }
    write!(
        out,
        "{},\"turns\":[",
        output::json_line(game, head).trim_end().strip_suffix('}').unwrap_or_default()
    )?;

    #[derive(serde::Serialize)]
    struct Turn<'a> {
        turn: u32,
        #[serde(flatten)]
        facts: serde_json::Value,
        board: Vec<&'a [u64]>,
    }
    let mut story = game.story(play, voice);
    story.play_through(turns.start() - 1);
    while story.turns_played() < *turns.end() && story.advance() {
        let turn = Turn {
            turn: story.turns_played(),
            facts: story.facts(),
            board: story.board().each_row().collect(),
        };
        if turn.turn > *turns.start() {
            out.write_all(b",")?;
        }
        serde_json::to_writer(&mut *out, &turn)?;
    }
    out.write_all(b"]}\n")
}
