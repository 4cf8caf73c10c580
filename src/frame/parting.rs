//! Where two games of one board first differ.

use super::{Frame, Story};

pub(crate) struct Parting {
    pub turn: u32,
    /// Each game's steps in that turn; none for a game that is over.
    pub frames: [Vec<Frame>; 2],
}

impl Parting {
    /// Plays both until they differ in a board, a score or being over, and leaves them there.
    pub fn find(mut stories: [&mut dyn Story; 2], last_turn: u32) -> Option<Self> {
        for turn in 1..=last_turn {
            let played = stories.each_mut().map(|story| story.advance());
            if played == [false, false] {
                break;
            }
            let [left, right] = &stories;
            if played != [true, true] || left.board() != right.board() || left.score() != right.score() {
                let frames =
                    [0, 1].map(|side| if played[side] { stories[side].frames() } else { Vec::new() });
                return Some(Self { turn, frames });
            }
        }
        None
    }

    /// The indexes of one game's steps that the other takes otherwise, up to the first that changes the board:
    /// what comes after that merely follows from it.
    pub fn differing_steps(&self, side: usize) -> Vec<usize> {
        let (own, others) = (&self.frames[side], &self.frames[1 - side]);
        let mut differing = Vec::new();
        for (index, frame) in own.iter().enumerate() {
            let other = others.iter().find(|other| other.step == frame.step);
            if other.is_some_and(|other| {
                (&other.chosen, &other.changes, other.score) == (&frame.chosen, &frame.changes, frame.score)
            }) {
                continue;
            }
            differing.push(index);
            if !others.is_empty() && other.into_iter().chain([frame]).any(|frame| !frame.changes.is_empty()) {
                break;
            }
        }
        differing
    }
}
