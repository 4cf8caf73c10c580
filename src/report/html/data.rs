//! Records stories as the compact JSON that `page/data.js` describes.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{TooBig, words};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Lang, Text};
use crate::frame::words::goes_on;
use crate::frame::{Frame, Gauge, Mark, Scenery, Story, Stroke};
use crate::game::Play;

/// Room for two games of the judge's largest size, twice over.
const MOST_BYTES: usize = 8 << 20;

const SETUP: Text = Text::new("Setup", "준비");
const RESULT: Text = Text::new("Result", "결과");

pub(super) struct Recorder {
    scenery: &'static Scenery,
    cols: usize,
    lang: Lang,
    /// Sentences differ mostly in their numbers, so each wording is kept once, with its index.
    phrases: HashMap<String, usize>,
    highest: u64,
    bytes: usize,
}

pub(super) struct Recording {
    pub first_turn: u32,
    /// Each side's JSON.
    pub sides: Vec<String>,
}

struct Side {
    first_board: Vec<u64>,
    /// The board and the score after the last frame recorded.
    board: Grid<u64>,
    score: u64,
    turns: Vec<String>,
}

impl Side {
    fn read(&self, gauge: Gauge) -> u64 {
        match gauge {
            Gauge::Score => self.score,
            Gauge::HighestValue => self.board.values().iter().copied().max().unwrap_or(0),
            Gauge::OccupiedCells => self.board.occupied() as u64,
        }
    }
}

impl Recorder {
    pub fn new(scenery: &'static Scenery, cols: usize, lang: Lang) -> Self {
        Self { scenery, cols, lang, phrases: HashMap::new(), highest: 1, bytes: 0 }
    }

    pub fn highest(&self) -> u64 {
        self.highest
    }

    pub fn phrases(&self) -> Vec<&str> {
        let mut phrases = vec![""; self.phrases.len()];
        self.phrases.iter().for_each(|(phrase, &index)| phrases[index] = phrase);
        phrases
    }

    pub fn record(
        &mut self,
        stories: &mut [Box<dyn Story + '_>],
        plays: &[Play<'_>],
        turns: RangeInclusive<u32>,
    ) -> Result<Recording, TooBig> {
        let mut sides = Vec::new();
        for story in stories.iter_mut() {
            story.play_through(turns.start().saturating_sub(1));
            sides.push(self.begin(&**story));
        }
        let first_turn = 1 + stories.iter().map(|story| story.turns_played()).max().unwrap_or(0);
        for turn in first_turn..=*turns.end() {
            let mut any_played = false;
            for (story, side) in stories.iter_mut().zip(&mut sides) {
                if story.advance() {
                    self.add_turn(side, &story.frames());
                    any_played = true;
                }
            }
            if self.bytes > MOST_BYTES {
                return Err(TooBig::Turns(first_turn, first_turn + round_down(turn - first_turn) - 1));
            } else if !any_played {
                break;
            }
        }
        let titles = plays
            .iter()
            .map(|&play| if plays.len() > 1 { words::side_title(play, self.lang) } else { String::new() });
        let titled = sides.into_iter().zip(titles.collect::<Vec<_>>()).zip(stories);
        let sides = titled.map(|((side, title), story)| self.finish(side, &title, &mut **story)).collect();
        Ok(Recording { first_turn, sides })
    }

    fn begin(&mut self, story: &dyn Story) -> Side {
        let mut sentences = story.opening();
        let played = story.turns_played();
        if played > 0 {
            sentences.push(tr!(
                self.lang,
                "This is the board after turn {played}.",
                "{played}턴이 끝난 뒤의 모습입니다."
            ));
        }
        let (board, score) = (story.board().clone(), story.score());
        self.highest = board.values().iter().copied().fold(self.highest, u64::max);
        let mut side = Side { first_board: board.values().to_vec(), board, score, turns: Vec::new() };
        self.add_turn(&mut side, &[Frame { score: Some(score), ..Frame::new(SETUP, sentences) }]);
        side
    }

    fn add_turn(&mut self, side: &mut Side, frames: &[Frame]) {
        let record = |frame: &Frame| {
            let mut fields = self.frame(frame);
            frame.changes.iter().for_each(|change| side.board[change.cell] = change.after);
            side.score = frame.score.unwrap_or(side.score);
            if frame.score.is_some() || !frame.changes.is_empty() {
                fields["readings"] = self.scenery.gauges.iter().map(|&(gauge, _)| side.read(gauge)).collect();
            }
            fields
        };
        let turn = frames.iter().map(record).collect::<Value>().to_string();
        self.bytes += turn.len();
        side.turns.push(turn);
    }

    fn finish(&mut self, side: Side, title: &str, story: &mut dyn Story) -> String {
        let played = story.turns_played();
        let ending = if story.advance() { vec![goes_on(played, self.lang)] } else { story.ending() };
        let posts = story.posts().iter().enumerate().map(|(index, post)| {
            json!({"col": post.col, "label": post.label, "reach": self.indexes(&story.reach(index))})
        });
        let fields = json!({
            "title": title,
            "posts": posts.collect::<Value>(),
            "board": side.first_board,
            "ending": self.frame(&Frame::new(RESULT, ending)),
        });
        with_field(&fields, "turns", &side.turns)
    }

    fn frame(&mut self, frame: &Frame) -> Value {
        let say: Value = frame.sentences.iter().map(|sentence| self.sentence(sentence)).collect();
        let mut fields = json!({"step": self.phrase(frame.step.get(self.lang).to_owned()), "say": say});
        if !frame.marks.is_empty() {
            let mut marks: BTreeMap<Mark, Vec<usize>> = BTreeMap::new();
            frame
                .marks
                .iter()
                .for_each(|&(cell, mark)| marks.entry(mark).or_default().push(self.index(cell)));
            fields["marks"] = json!(marks);
        }
        if !frame.strokes.is_empty() {
            fields["strokes"] = frame.strokes.iter().map(|stroke| self.stroke(stroke)).collect();
        }
        if !frame.changes.is_empty() {
            fields["changes"] = self.changes(frame);
        }
        if let Some(post) = frame.post {
            fields["post"] = post.into();
        }
        fields
    }

    fn stroke(&self, stroke: &Stroke) -> Value {
        match stroke {
            Stroke::Arrow { post, to, label } => {
                json!({"kind": "arrow", "post": post, "to": self.index(*to), "label": label})
            }
            Stroke::Beam { cells, ways } => {
                json!({"kind": "beam", "cells": self.indexes(cells), "ways": ways})
            }
            Stroke::Lob { from, to } => {
                json!({"kind": "lob", "from": self.index(*from), "to": self.index(*to)})
            }
        }
    }

    /// Each amount, followed by the cells that gain it in all.
    fn changes(&mut self, frame: &Frame) -> Value {
        let mut gains: BTreeMap<usize, i64> = BTreeMap::new();
        for change in &frame.changes {
            *gains.entry(self.index(change.cell)).or_default() += change.after as i64 - change.before as i64;
            self.highest = self.highest.max(change.after);
        }
        let mut groups: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        for (cell, amount) in gains.into_iter().filter(|&(_, amount)| amount != 0) {
            groups.entry(amount).or_insert_with(|| vec![amount]).push(cell as i64);
        }
        groups.into_values().collect()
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

    fn indexes(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }
}

/// The object `fields` with one more: a list whose items are JSON already, which takes far less memory.
pub(super) fn with_field(fields: &Value, name: &str, items: &[String]) -> String {
    format!("{{\"{name}\":[{}],{}", items.join(","), &fields.to_string()[1..])
}

/// To its first digit, so that advice is a round number; at least 1.
fn round_down(count: u32) -> u32 {
    let unit = 10_u32.pow(count.checked_ilog10().unwrap_or(0));
    (count / unit * unit).max(1)
}
