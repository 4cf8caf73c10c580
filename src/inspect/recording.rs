//! The log of one run of an instrumented program. All languages write the same one, a record to a line:
//!
//! | record | meaning |
//! |---|---|
//! | `12` | Site 12 is reached; if it is a function, that is a call |
//! | `<` | The innermost call returns |
//! | `= 7 [1 2]` | The site that is running has left this value in variable 7 |
//! | `cut` | The log is full, and has no more of the three above |
//! | `tally 1 0 3` | How often each site has been reached so far. Written whenever the total has doubled |
//! | `crash CAUSE 31 88` | It died on line 31, in a call from line 88 |
//! | `end` | It ended by itself |

use std::ops::Range;

use super::outline::{Outline, SiteId, SiteKind, VariableId};
use super::value::Value;
use crate::model::{Game, Input};

/// What to record.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub watched: Vec<VariableId>,
    /// Lists are cut to this length, but an outermost one of numbers or short records to its square.
    pub span: usize,
    /// Sites reached before the log is cut.
    pub traced_ticks: usize,
    /// Sites reached before the run is stopped.
    pub most_ticks: usize,
}

/// A [`Request::span`] with room for a border around these boards, and for a record's fields.
pub(super) fn span(game: &Game, inputs: &[Input]) -> usize {
    let sides = |input: &Input| <[usize; 2]>::from(game.spec.board_size(input.header()));
    let lists = inputs.iter().flat_map(|input| &input.tables).map(|table| table.rows());
    inputs.iter().flat_map(sides).chain(lists).fold(6, usize::max) + 2 + game.scenery.rows_above
}

impl Request {
    /// Only the tallies, and how the run ends.
    pub fn untraced(most_ticks: usize) -> Self {
        Self { watched: Vec::new(), span: 0, traced_ticks: 0, most_ticks }
    }
}

/// A stretch of one site's running: it is interrupted by each call that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub site: SiteId,
    /// The moment that made the call which this one is in.
    pub caller: Option<Time>,
}

/// An index into [`Recording::moments`].
pub(crate) type Time = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Write {
    pub time: Time,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    Finished,
    /// `lines` go from the innermost call outwards.
    Crashed {
        cause: String,
        lines: Vec<usize>,
    },
    /// By us, or by something that left no word.
    #[default]
    Stopped,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    pub moments: Vec<Moment>,
    /// For each variable.
    pub histories: Vec<Vec<Write>>,
    /// Whether the program went on after the last moment.
    pub is_cut: bool,
    pub tallies: Vec<Vec<u64>>,
    pub end: End,
    pub stdout: Vec<u8>,
}

impl Recording {
    /// Reads as far as the log makes sense: a program may die in mid-line, or scribble over its probes.
    pub fn parse(log: &str, stdout: Vec<u8>, outline: &Outline) -> Self {
        let histories = vec![Vec::new(); outline.variables.len()];
        let mut recording = Self { histories, stdout, ..Self::default() };
        let whole_lines = log.rsplit_once('\n').map_or("", |(whole, _)| whole);
        let mut caller = None;
        for record in whole_lines.lines().filter(|record| !record.is_empty()) {
            if recording.read(record, &mut caller, outline).is_none() {
                recording.end = End::Stopped;
                break;
            }
        }
        recording.is_cut |= recording.end == End::Stopped;
        recording
    }

    fn read(&mut self, record: &str, caller: &mut Option<Time>, outline: &Outline) -> Option<()> {
        let now = self.moments.len().checked_sub(1);
        let (word, rest) = record.split_once(' ').unwrap_or((record, ""));
        match word {
            "=" => {
                let (variable, value) = rest.split_once(' ')?;
                let history = self.histories.get_mut(variable.parse::<usize>().ok()?)?;
                history.push(Write { time: now.unwrap_or(0), value: Value::parse(value)? });
            }
            "<" => {
                let resumed = caller.take().map(|time| self.moments[time]);
                *caller = resumed.and_then(|moment| moment.caller);
                self.moments.extend(resumed);
            }
            "cut" => self.is_cut = true,
            "tally" => {
                let counts: Vec<u64> =
                    rest.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
                self.tallies.push(Some(counts).filter(|counts| counts.len() == outline.sites.len())?);
            }
            "crash" => {
                let mut words = rest.split(' ');
                let cause = words.next()?.to_owned();
                self.end = End::Crashed { cause, lines: words.map_while(|line| line.parse().ok()).collect() };
            }
            "end" => self.end = End::Finished,
            site => {
                let site: SiteId = site.parse().ok()?;
                if outline.sites.get(site)?.kind == SiteKind::Function {
                    *caller = now;
                }
                self.moments.push(Moment { site, caller: *caller });
            }
        }
        Some(())
    }

    /// What a variable held, or last held, just before the moment at `time`.
    pub fn value(&self, variable: VariableId, time: Time) -> Option<&Value> {
        self.writes(variable, 0..time).last().map(|write| &write.value)
    }

    pub fn writes(&self, variable: VariableId, during: Range<Time>) -> &[Write] {
        let history = &self.histories[variable];
        let [start, end] =
            [during.start, during.end].map(|time| history.partition_point(|it| it.time < time));
        &history[start..end.max(start)]
    }

    /// The site that is answerable for a write: a helper of a few lines only does as its caller says.
    pub fn author(&self, time: Time, outline: &Outline) -> SiteId {
        let mut sites = self.stack(time).map(|time| self.moments[time].site);
        sites.find(|&site| !outline.is_in_helper(site)).unwrap_or(self.moments[time].site)
    }

    /// The last moment of the call that has just returned into the one at `time`.
    pub fn returned_from(&self, time: Time) -> Option<Time> {
        let last = time.checked_sub(1)?;
        let call = self.moments[self.moments[last].caller?];
        (call == self.moments[time]).then_some(last)
    }

    /// The moment at `time`, and then the calls that it lies in.
    pub fn stack(&self, time: Time) -> impl Iterator<Item = Time> {
        std::iter::successors(Some(time).filter(|&it| it < self.moments.len()), |&it| self.moments[it].caller)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(log: &str) -> Recording {
        let site = |kind| format!(r#"{{"kind":"{kind}","line":1,"last_line":1,"parent":null}}"#);
        let sites = ["statement", "function", "statement"].map(site).join(",");
        let outline = format!(r#"{{"sites":[{sites}],"variables":[{{"function":null,"name":"a"}}]}}"#);
        Recording::parse(log, Vec::new(), &serde_json::from_str(&outline).unwrap())
    }

    #[test]
    fn a_write_after_a_return_belongs_to_the_caller() {
        let recording = parse("0\n1\n2\n= 0 5\n<\n= 0 [6]\ntally 1 1 1\nend\n");
        let stack = |write: &Write| -> Vec<SiteId> {
            recording.stack(write.time).map(|time| recording.moments[time].site).collect()
        };
        assert_eq!(recording.histories[0].iter().map(stack).collect::<Vec<_>>(), [vec![2, 0], vec![0]]);
        assert!(recording.end == End::Finished && !recording.is_cut);
    }

    #[test]
    fn a_damaged_log_is_read_up_to_the_damage() {
        for damage in ["= 0 12", "9\nend\n", "= 1 5\nend\n", "tally 1\nend\n", "\0\nend\n"] {
            let recording = parse(&format!("0\n= 0 5\n{damage}"));
            assert_eq!(recording.histories[0], [Write { time: 0, value: Value::Number(5) }], "{damage}");
            assert!(recording.end == End::Stopped && recording.is_cut, "{damage}");
        }
    }
}
