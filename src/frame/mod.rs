//! A game as game-neutral frames, which the renderers draw.

#[cfg(test)]
mod conformance;
mod handout;
mod parting;
pub(crate) mod words;

pub(crate) use handout::{Handout, WorkedCase};
pub(crate) use parting::Parting;
use serde::Serialize;

use crate::base::grid::{Cell, Grid};
use crate::base::text::{Text, Voice};
use crate::game::Play;

pub(crate) trait Narrator {
    fn scenery(&self) -> &'static Scenery;

    fn handout(&self) -> &'static Handout;

    fn story<'a>(&self, play: Play<'a>, voice: Voice) -> Box<dyn Story + 'a>;
}

/// One game, told a turn at a time. Only [`Story::frames`] is costly, so turns can be passed over.
pub(crate) trait Story {
    /// What to know before the first turn.
    fn opening(&self) -> Vec<String>;

    /// Plays the next turn; `false` from when the game is over.
    fn advance(&mut self) -> bool;

    fn turns_played(&self) -> u32;

    fn board(&self) -> &Grid<u64>;

    /// What the answer would be if the game ended here.
    fn score(&self) -> u64;

    /// The steps of the turn last played.
    fn frames(&self) -> Vec<Frame>;

    /// The game's own fields of that turn in `explain --json`.
    fn facts(&self) -> serde_json::Value;

    /// Why the game stopped, once it has.
    fn ending(&self) -> Vec<String>;

    fn posts(&self) -> &[Post] {
        &[]
    }

    /// The cells that the post with this index can shoot at.
    fn reach(&self, _post: usize) -> Vec<Cell> {
        Vec::new()
    }

    /// Plays on until `turn` is over; `false` if the game ends before it.
    fn play_through(&mut self, turn: u32) -> bool {
        while self.turns_played() < turn && self.advance() {}
        self.turns_played() >= turn
    }
}

/// What a game's pictures are made of.
pub(crate) struct Scenery {
    pub piece: Piece,
    pub piece_name: Text,
    /// What a cell that holds 0 is called, if it is more than bare ground.
    pub empty_name: Option<Text>,
    pub legend: &'static [(Mark, Text)],
    /// The numbers worth a chart.
    pub gauges: &'static [(Gauge, Text)],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gauge {
    /// As [`Frame::score`] last set it.
    Score,
    HighestValue,
    OccupiedCells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Piece {
    /// A figure that is there or not, and moves.
    Enemy,
    /// A figure that stands still and bears its number.
    Turret,
}

/// A shooter's place just below the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Post {
    pub col: usize,
    pub label: char,
}

/// One step of a turn.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    /// Its name, which no other step of the turn has.
    pub step: Text,
    pub sentences: Vec<String>,
    /// Lines that back up the sentence with this index, for text; a picture shows them on the board.
    pub figures: (usize, Vec<String>),
    /// What the step settled on. Two games decide alike where this, `changes` and `score` agree.
    pub chosen: Vec<Cell>,
    /// In the order that they happen.
    pub changes: Vec<Change>,
    pub marks: Vec<(Cell, Mark)>,
    pub strokes: Vec<Stroke>,
    /// The post whose step this is.
    pub post: Option<usize>,
    /// The running total, in a step that counts points.
    pub score: Option<u64>,
}

impl Frame {
    pub fn new(step: Text, sentences: Vec<String>) -> Self {
        Self {
            step,
            sentences,
            figures: (0, Vec::new()),
            chosen: Vec::new(),
            changes: Vec::new(),
            marks: Vec::new(),
            strokes: Vec::new(),
            post: None,
            score: None,
        }
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
    }
}

/// The board before `frames`, given the board after them.
pub(crate) fn rewind(after: &Grid<u64>, frames: &[Frame]) -> Grid<u64> {
    let mut board = after.clone();
    for change in frames.iter().flat_map(|frame| &frame.changes).rev() {
        board[change.cell] = change.before;
    }
    board
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub cell: Cell,
    pub before: u64,
    pub after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    /// Inside the area of a blast, hurt or not.
    Blast,
    /// Considered, and passed over.
    Rival,
    Grazed,
    Target,
    Actor,
    Destroyed,
    /// Has just come from the cell above.
    Moved,
    /// Has just left the board from this cell.
    Escaped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// Straight from a post.
    Arrow { post: usize, to: Cell, label: String },
    /// From cell to cell. `ways` has one of `>v<^` for each step, which may cross an edge.
    Beam { cells: Vec<Cell>, ways: String },
    /// Over whatever lies between.
    Lob { from: Cell, to: Cell },
}
