//! `gridsiege explain`

use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::base::failure::Failure;
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::viewing::Viewing;
use crate::cli::{effort, inputs, output};
use crate::model::{Actor, Cast, Condition, Game, Limits, Play, Story};
use crate::report::{self, turns};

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
    let (viewing, game) = (&args.viewing, args.viewing.game.game);
    let input = &inputs::read_one(game, viewing.file.as_deref(), context)?;
    let chosen = viewing.plan.on(game, input, context.voice)?;
    viewing.admit(input, *viewing.turns().end(), context)?;
    let play =
        Play { input, mistakes: &[], plan: chosen.map_or_else(|| viewing.best_plan(input, context), Ok)? };

    let mut out = output::stdout();
    if args.json {
        let answer = if game.plans.is_some() {
            game.answer_of(play)
        } else {
            effort::solve(game, input, context)?.answer
        };
        let turns = Turns { game, story: Story::new(game, play, None).into(), shown: viewing.turns() };
        let trace = Trace { head: report::json::answer(game, &answer, play.plan), turns };
        serde_json::to_writer(&mut out, &trace).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write_text(&mut out, viewing, play, chosen.is_some(), context)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

fn write_text(
    out: &mut impl Write,
    viewing: &Viewing,
    play: Play<'_>,
    is_chosen: bool,
    context: Context,
) -> io::Result<()> {
    let (game, shown, voice, terminal) =
        (viewing.game.game, viewing.turns(), context.voice, context.terminal());
    let (lang, mut story) = (voice.lang, Story::new(game, play, Some(voice)));
    writeln!(out, "{}", terminal.document(&turns::introduction(game, play.input, &story, lang)))?;
    story.skip_through(shown.start() - 1);
    while story.turns_played < *shown.end() && story.advance() {
        writeln!(out, "{}", terminal.document(&turns::last_turn(game, &story, lang)))?;
    }
    let (first, played) = (*shown.start(), story.turns_played);
    if played < first && first > 1 {
        writeln!(out, "{}", tr!(lang, "There is no turn {first}.", "{first}턴은 없습니다."))?;
    }
    if story.advance() {
        writeln!(out, "{}", turns::goes_on(played, lang))?;
        // Only a game that is sure to be short is played out for the sake of its answer.
        if game.spec.turns_field().is_some() && !game.spec.admits(play.input, Limits::Judge) {
            return Ok(());
        }
        story.advance_to(u32::MAX);
    }
    let answer = story.answer();
    let result =
        match game.plans.as_ref().map(|plans| (plans.noun.get(lang), (plans.write)(play.plan, voice))) {
            None => tr!(lang, "Answer: {answer}", "정답: {answer}"),
            Some((noun, plan)) if is_chosen => {
                tr!(lang, "With the {noun} {plan}: {answer}", "{noun} {plan}의 결과: {answer}")
            }
            Some((noun, plan)) => {
                tr!(lang, "Best {noun}: {plan}\nAnswer: {answer}", "최선의 {noun}: {plan}\n정답: {answer}")
            }
        };
    writeln!(out, "{}\n{result}", story.ending.join("\n"))
}

#[derive(Serialize)]
struct Trace<'a> {
    #[serde(flatten)]
    head: Value,
    turns: Turns<'a>,
}

/// Each is played as it is written, so that a long game takes no memory.
struct Turns<'a> {
    game: &'a Game,
    story: RefCell<Story>,
    shown: RangeInclusive<u32>,
}

#[derive(Serialize)]
struct Turn {
    turn: u32,
    #[serde(flatten)]
    facts: Map<String, Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<Vec<i64>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    actors: Vec<Value>,
}

impl Serialize for Turns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut story, scenery) = (self.story.borrow_mut(), &self.game.scenery);
        story.skip_through(self.shown.start() - 1);
        serializer.collect_seq(std::iter::from_fn(|| {
            (story.turns_played < *self.shown.end() && story.advance()).then(|| Turn {
                turn: story.turns_played,
                facts: std::mem::take(&mut story.facts),
                board: (scenery.piece.is_some() || !scenery.terrain.is_empty())
                    .then(|| story.scene.grid.each_row().map(<[i64]>::to_vec).collect()),
                actors: story.scene.actors.iter().map(|one| actor(one, &scenery.cast[one.cast])).collect(),
            })
        }))
    }
}

fn actor(actor: &Actor, cast: &Cast) -> Value {
    let cell = (actor.condition != Condition::Gone).then(|| actor.cell.one_based());
    json!({"kind": cast.id, "label": actor.label, "cell": cell, "resting": actor.condition == Condition::Resting, "stats": actor.stats})
}
