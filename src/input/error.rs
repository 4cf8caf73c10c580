//! Everything that can be wrong with an input's text. The sentences are in [`super::wording`].

use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::excerpt::Excerpt;
use super::wording;
use super::words::Flaw;
use crate::base::text::{Lang, Text, Voice};
use crate::model::Spec;

#[derive(Debug)]
pub(super) enum Problem {
    Io(io::Error),
    NotText,
    LineTooLong,
    TooMuchText,
    Empty,
    OnlyTitles,
    TooManyTitles,
    Word(Flaw),
    EmptyCell,
    TextAmongRows,
    /// `whole` is how many numbers the input would take on one line, if this is its header.
    HeaderLength {
        found: usize,
        whole: Option<usize>,
    },
    /// Not one that its field allows. Here and below, `part` is an index of the spec's parts.
    Value {
        part: usize,
        col: usize,
    },
    /// Of a guarantee.
    Breach(Text),
    RowLength {
        part: usize,
        row: usize,
        found: usize,
        cols: usize,
    },
    Swapped {
        rows: usize,
        cols: usize,
    },
    MissingRows {
        part: usize,
        found: usize,
        rows: usize,
    },
    ExtraRow {
        part: usize,
        rows: usize,
    },
    ExpectedOutput,
    TrailingText,
    SecondInput,
    UnexpectedCount,
    MissingCount,
    CountTooLarge,
    MissingInputs {
        found: usize,
        count: usize,
    },
    ExtraInput {
        count: usize,
    },
}

/// A problem, and where it is.
#[derive(Debug)]
pub(super) struct Complaint {
    pub problem: Problem,
    pub place: Option<Excerpt>,
}

impl Problem {
    pub fn at(self, place: Excerpt) -> Complaint {
        Complaint { problem: self, place: Some(place) }
    }
}

impl From<Problem> for Complaint {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

/// Why some text is not a board. It displays as one English line with the place, the cause and the cure.
#[derive(Debug)]
pub struct ReadError {
    complaint: Box<Complaint>,
    spec: &'static Spec,
    /// Which input of a batch, counted from 1.
    number: Option<usize>,
}

impl ReadError {
    /// The line at fault, counted from 1. There is none where the text is empty or is not text.
    pub fn line(&self) -> Option<usize> {
        self.complaint.place.as_ref().map(|place| place.line)
    }

    pub(super) fn new(complaint: Complaint, spec: &'static Spec, number: Option<usize>) -> Self {
        Self { complaint: Box::new(complaint), spec, number }
    }

    /// Whether the text is refused for the size of a number, and not for its form.
    pub(crate) fn is_past_limits(&self) -> bool {
        matches!(self.complaint.problem, Problem::Value { part, col } if self.spec.parts[part].field(col).highest() > 9)
    }

    /// The failure of the source itself, if that is what this is.
    pub(crate) fn io(&self) -> Option<&io::Error> {
        if let Problem::Io(error) = &self.complaint.problem { Some(error) } else { None }
    }

    /// The message for a terminal, with the line shown and the place marked. `source` names the file, and
    /// `fits` is another game that the same text is an input of.
    pub(crate) fn render(&self, source: &str, fits: Option<&Spec>, voice: Voice) -> String {
        let lang = voice.lang;
        let [cause, cure] = self.wording(voice);
        let at = self.line().map_or_else(String::new, |line| format!(":{line}"));
        let title = Level::ERROR
            .with_name(lang.pick("error", "오류"))
            .primary_title(format!("{source}{at}: {cause}"));
        let group = Group::with_title(title).elements(self.complaint.place.iter().map(|place| {
            let mark = AnnotationKind::Primary.span(place.mark.clone());
            Snippet::source(&place.text).line_start(place.line).annotation(mark)
        }));
        let other_game = fits.map(|other| wording::other_game(other, lang));
        let help = |text| Level::HELP.with_name(lang.pick("help", "도움말")).message(text);
        Renderer::styled().render(&[group.elements([cure].into_iter().chain(other_game).map(help))])
    }

    fn wording(&self, voice: Voice) -> [String; 2] {
        let marked = self.complaint.place.as_ref().map_or("", Excerpt::marked);
        let [cause, cure] = wording::cause_and_cure(&self.complaint.problem, marked, self.spec, voice);
        let cause = match self.number {
            Some(number) => tr!(voice.lang, "input #{number}: {cause}", "테스트 케이스 #{number}: {cause}"),
            None => cause,
        };
        [cause, cure]
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [cause, cure] = self.wording(Voice { lang: Lang::En, origin: 1 });
        if let Some(line) = self.line() {
            write!(out, "line {line}: ")?;
        }
        write!(out, "{cause} ({cure})")
    }
}

impl std::error::Error for ReadError {}
