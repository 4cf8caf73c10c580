//! Records stories as the compact JSON that `page/data.js` describes.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::TooBig;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Text};
use crate::model::{Actor, Body, Mark, Step, Story, Stroke, Telling};
use crate::report::turns::goes_on;

/// Room for two of the longest games that a judge gives.
const MOST_BYTES: usize = 16 << 20;

/// A step that changes more cells than this, and a quarter of all, is recorded for the whole board.
const FEW_CHANGES: usize = 200;

const SETUP: Text = Text::new("Setup", "준비");
const RESULT: Text = Text::new("Result", "결과");

pub(super) struct Recorder {
    cols: usize,
    lang: Lang,
    /// Sentences differ mostly in their numbers, so each wording is kept once, with its index.
    phrases: HashMap<String, usize>,
    pub highest: i64,
    bytes: usize,
}

#[derive(Serialize)]
pub(super) struct Side {
    pub title: String,
    board: Vec<i64>,
    actors: Value,
    /// Each is JSON already, which takes far less memory.
    turns: Vec<Box<RawValue>>,
    ending: Value,
}

impl Recorder {
    pub fn new(cols: usize, lang: Lang) -> Self {
        Self { cols, lang, phrases: HashMap::new(), highest: 1, bytes: 0 }
    }

    pub fn phrases(&self) -> Vec<&str> {
        let mut phrases = vec![""; self.phrases.len()];
        self.phrases.iter().for_each(|(phrase, &index)| phrases[index] = phrase);
        phrases
    }

    /// Also gives the first turn that is recorded.
    pub fn record(
        &mut self,
        stories: &mut [Story],
        turns: RangeInclusive<u32>,
    ) -> Result<(Vec<Side>, u32), TooBig> {
        stories.iter_mut().for_each(|story| story.skip_through(turns.start().saturating_sub(1)));
        let mut sides: Vec<Side> = stories.iter().map(|story| self.begin(story)).collect();
        let first_turn = 1 + stories.iter().map(|story| story.turns_played).max().unwrap_or(0);
        for turn in first_turn..=*turns.end() {
            let mut any_played = false;
            for (story, side) in stories.iter_mut().zip(&mut sides) {
                if story.advance() {
                    let frames = story.steps.iter().map(|step| self.step(step)).collect();
                    self.add_turn(side, frames);
                    any_played = true;
                }
            }
            if self.bytes > MOST_BYTES {
                return Err(TooBig::Turns(first_turn, first_turn + round_down(turn - first_turn) - 1));
            } else if !any_played {
                break;
            }
        }
        for (story, side) in stories.iter_mut().zip(&mut sides) {
            let played = story.turns_played;
            let sentences =
                if story.advance() { vec![goes_on(played, self.lang)] } else { story.ending.clone() };
            side.ending = self.frame(RESULT, &Telling { sentences, ..Telling::default() });
        }
        Ok((sides, first_turn))
    }

    fn begin(&mut self, story: &Story) -> Side {
        let (mut sentences, played, scene) = (story.introduction.clone(), story.turns_played, &story.scene);
        if played > 0 {
            sentences.push(tr!(
                self.lang,
                "This is the board after turn {played}.",
                "{played}턴이 끝난 뒤의 모습입니다."
            ));
        }
        let board = scene.grid.values().to_vec();
        self.highest = board.iter().copied().fold(self.highest, i64::max);
        let actor = |actor: &Actor| {
            let (start, body): (Value, _) = (self.state(actor).collect(), body(actor.body));
            json!({"cast": actor.cast, "label": actor.label, "body": body, "start": start})
        };
        let actors = scene.actors.iter().map(actor).collect();
        let mut side = Side { title: String::new(), board, actors, turns: Vec::new(), ending: Value::Null };
        let mut setup = self.frame(SETUP, &Telling { sentences, ..Telling::default() });
        setup["readings"] = json!(scene.gauges);
        self.add_turn(&mut side, vec![setup]);
        side
    }

    fn add_turn(&mut self, side: &mut Side, frames: Vec<Value>) {
        let turn = to_raw_value(&frames).expect("values are JSON");
        self.bytes += turn.get().len();
        side.turns.push(turn);
    }

    fn step(&mut self, step: &Step) -> Value {
        let mut fields = self.frame(step.name.title, &step.told);
        let (before, after) = (step.before.grid.values(), step.after.grid.values());
        self.highest = after.iter().copied().fold(self.highest, i64::max);
        // Each amount, followed by the cells that gain it.
        let mut changes: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        if step.changes().count() > FEW_CHANGES.max(after.len() / 4) {
            fields["gains"] = lettered(after.iter().zip(before).map(|(new, old)| new - old)).into();
        } else {
            for (cell, amount) in step.changes() {
                changes.entry(amount).or_insert_with(|| vec![amount]).push(self.index(cell) as i64);
            }
        }
        let moved = |(index, actor)| [index as i64].into_iter().chain(self.state(actor)).collect::<Value>();
        let actors: Vec<Value> = step.changed_actors().map(moved).collect();
        if !changes.is_empty() {
            fields["changes"] = changes.into_values().collect();
        }
        if !actors.is_empty() {
            fields["actors"] = actors.into();
        }
        if step.before.gauges != step.after.gauges {
            fields["readings"] = json!(step.after.gauges);
        }
        fields
    }

    fn frame(&mut self, name: Text, told: &Telling) -> Value {
        let say: Value = told.sentences.iter().map(|sentence| self.sentence(sentence)).collect();
        let mut fields = json!({"step": self.phrase(name.get(self.lang).to_owned()), "say": say});
        if !told.marks.is_empty() {
            let mut marks: BTreeMap<Mark, Vec<usize>> = BTreeMap::new();
            told.marks.iter().for_each(|&(cell, mark)| marks.entry(mark).or_default().push(self.index(cell)));
            fields["marks"] = json!(marks);
        }
        if !told.strokes.is_empty() {
            fields["strokes"] = told.strokes.iter().map(|stroke| self.stroke(stroke)).collect();
        }
        if let Some(focus) = told.focus {
            fields["focus"] = focus.into();
        }
        fields
    }

    fn state(&self, actor: &Actor) -> impl Iterator<Item = i64> {
        let quarters_from_up = actor.facing.map_or(-1, |way| (way as i64 + 1) % 4);
        [self.index(actor.cell) as i64, actor.condition as i64, quarters_from_up]
            .into_iter()
            .chain(actor.stats.iter().copied())
    }

    fn stroke(&self, stroke: &Stroke) -> Value {
        let straight = |kind, from, to| json!({"kind": kind, "from": self.index(from), "to": self.index(to)});
        match *stroke {
            Stroke::Arrow { from, to, ref label } => {
                json!({"kind": "arrow", "from": self.index(from), "to": self.index(to), "label": label})
            }
            Stroke::Lob { from, to } => straight("lob", from, to),
            Stroke::Slide { from, to } => straight("slide", from, to),
            Stroke::Region(ref cells) => {
                json!({"kind": "region", "cells": cells.iter().map(|&cell| self.index(cell)).collect::<Value>()})
            }
            Stroke::Turn { top_left, side, quarters } => {
                let (from, to) = (self.index(top_left), self.index(top_left) + (side - 1) * (self.cols + 1));
                json!({"kind": "turn", "from": from, "to": to, "quarters": quarters})
            }
            Stroke::Beam(ref legs) | Stroke::Path(ref legs) | Stroke::Stream(ref legs) => {
                let cells = legs.iter().take(1).map(|leg| leg.from).chain(legs.iter().map(|leg| leg.to));
                json!({
                    "kind": match stroke {
                        Stroke::Beam(_) => "beam",
                        Stroke::Stream(_) => "stream",
                        _ => "path",
                    },
                    "cells": cells.map(|cell| self.index(cell)).collect::<Value>(),
                    "ways": legs.iter().map(|leg| leg.direction.sign()).collect::<String>(),
                })
            }
        }
    }

    /// The index of the sentence's wording, then its numbers.
    fn sentence(&mut self, sentence: &str) -> Vec<u64> {
        let (mut wording, mut said) = (String::new(), vec![0]);
        let letters: Vec<char> = sentence.chars().collect();
        for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter) {
            // The "000" of "5,000" is no number.
            match run.parse::<u64>().ok().filter(|number| number.to_string() == run) {
                Some(number) => {
                    wording.push('#');
                    said.push(number);
                }
                None => wording += &run,
            }
        }
        said[0] = self.phrase(wording) as u64;
        said
    }

    fn phrase(&mut self, wording: String) -> usize {
        let next = self.phrases.len();
        *self.phrases.entry(wording).or_insert_with_key(|wording| {
            self.bytes += wording.len();
            next
        })
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }
}

fn body(body: Body) -> Value {
    match body {
        Body::Single => Value::Null,
        Body::Block { rows, cols } => json!([cols, rows]),
        Body::Cross => json!("cross"),
    }
}

/// 0, -1, 1, -2 and so on are a, b, c, d. It is base 26, with capitals for all digits but a number's last.
fn lettered(numbers: impl Iterator<Item = i64>) -> String {
    let mut letters = String::new();
    for number in numbers {
        let code = number.unsigned_abs() * 2 - u64::from(number < 0);
        for place in (0..=code.checked_ilog(26).unwrap_or(0)).rev() {
            let zero = if place == 0 { b'a' } else { b'A' };
            letters.push(char::from(zero + (code / 26_u64.pow(place) % 26) as u8));
        }
    }
    letters
}

/// To its first digit, so that advice is a round number; at least 1.
fn round_down(count: u32) -> u32 {
    let unit = 10_u32.pow(count.checked_ilog10().unwrap_or(0));
    (count / unit * unit).max(1)
}
