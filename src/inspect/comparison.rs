//! A program's own board beside the right one, step by step, through the turn in which they part.

use super::departure::Departure;
use super::fit::{Fit, agrees, differs};
use super::outline::Outline;
use super::table::State;
use crate::base::text::Lang;

const MOST_FRAMES: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub variable: String,
    /// Entries to a row.
    pub cols: usize,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub title: String,
    /// `None` is an entry that does not matter.
    pub right: State,
    /// `None` is an entry that the variable lacks.
    pub held: State,
    /// The line that last wrote to it.
    pub line: Option<usize>,
}

impl Frame {
    pub fn is_wrong_at(&self, entry: usize) -> bool {
        differs(self.right[entry], self.held[entry])
    }
}

pub(super) fn of(departure: &Departure, fit: &Fit, outline: &Outline, lang: Lang) -> Option<Comparison> {
    let (pairing, script) = (departure.pairing, departure.script);
    let view = if departure.view.table.is_choice() { &fit.anchor } else { departure.view };
    let line_at = |time: usize| outline.sites[pairing.run.recording.moments[time].site].line;
    let last_turn = departure.turn.min(pairing.bout.rounds());
    let title = lang.pick("Start", "시작").to_owned();
    let start = script.after_turn(view.table, 0).clone();
    let mut frames = vec![Frame { title, right: start, held: pairing.state(view, 0), line: None }];
    for turn in 1..=last_turn {
        let writes = pairing.writes(view, turn);
        let steps = script.turn_ends.get(turn).map_or(0..0, |&end| script.turn_ends[turn - 1]..end);
        // A step has a frame if the variable passes through its state. Else only the turn's end can be compared.
        for step in steps.clone().filter(|step| step + 1 < steps.end) {
            let (before, right) = (&script.states(view.table)[step], &script.states(view.table)[step + 1]);
            if let Some((time, held)) =
                writes.iter().find(|(_, state)| before != right && agrees(right, state))
            {
                let name = script.steps[step].name.title.get(lang);
                let title = tr!(lang, "Turn {turn}, {name}", "{turn}턴 {name}");
                frames.push(Frame {
                    title,
                    right: right.clone(),
                    held: held.clone(),
                    line: Some(line_at(*time)),
                });
            }
        }
        let at_fault = departure.time.filter(|_| turn == departure.turn);
        frames.push(Frame {
            title: tr!(lang, "End of turn {turn}", "{turn}턴 끝"),
            right: script.after_turn(view.table, turn).clone(),
            held: pairing.state(view, turn),
            line: at_fault.or(writes.last().map(|&(time, _)| time)).map(line_at),
        });
    }
    frames.drain(..frames.len().saturating_sub(MOST_FRAMES));
    let cols = if view.table.is_board() { pairing.shape(view.table).cols } else { frames[0].right.len() };
    (frames.len() > 1).then(|| Comparison {
        variable: outline.variables[view.variable].name.clone(),
        cols,
        frames,
    })
}
