//! Everything that can be wrong with a board's text. The sentences are in [`super::wording`].

use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::excerpt::Excerpt;
use super::limits::Field;
use super::wording::{self, Wording};
use super::words::Flaw;
use crate::base::text::{Lang, Voice};
use crate::game::Spec;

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
    /// `whole` is how many numbers the board would take on one line, if the first two are its size.
    HeaderLength {
        found: usize,
        whole: Option<u64>,
    },
    PastLimit(Field),
    CellTooLarge,
    RowLength {
        row: usize,
        found: usize,
        cols: usize,
    },
    Swapped {
        rows: usize,
        cols: usize,
    },
    MissingRows {
        found: usize,
        rows: usize,
    },
    ExtraRow {
        rows: usize,
    },
    ExpectedOutput,
    TrailingText,
    SecondBoard,
    UnexpectedCount,
    MissingCount,
    CountTooLarge,
    MissingBoards {
        found: usize,
        count: usize,
    },
    ExtraBoard {
        count: usize,
    },
}

/// A problem, and where it is.
#[derive(Debug)]
pub(super) struct Fault {
    pub problem: Problem,
    pub place: Option<Excerpt>,
    /// Another game that the same text is a board of.
    pub fits: Option<&'static Spec>,
}

impl Problem {
    pub fn at(self, place: Excerpt) -> Fault {
        Fault { place: Some(place), ..self.into() }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None, fits: None }
    }
}

/// Why some text is not a board. It displays as one English line with the place, the cause and the cure.
#[derive(Debug)]
pub struct ReadError {
    fault: Box<Fault>,
    spec: &'static Spec,
    /// Which board of a batch, counted from 1.
    board: Option<usize>,
}

impl ReadError {
    /// The line at fault, counted from 1. There is none where the text is empty or is not text.
    pub fn line(&self) -> Option<usize> {
        self.fault.place.as_ref().map(|place| place.line)
    }

    pub(super) fn new(fault: Fault, spec: &'static Spec, board: Option<usize>) -> Self {
        Self { fault: Box::new(fault), spec, board }
    }

    /// Whether the text is refused for the size of a number, and not for its form.
    pub(crate) fn is_past_limits(&self) -> bool {
        match self.fault.problem {
            Problem::PastLimit(_) => true,
            Problem::CellTooLarge => self.spec.accepted.max_value > 1,
            _ => false,
        }
    }

    /// The failure of the source itself, if that is what this is.
    pub(crate) fn io(&self) -> Option<&io::Error> {
        if let Problem::Io(error) = &self.fault.problem { Some(error) } else { None }
    }

    /// The message for a terminal, with the line shown and the place marked. `source` names the file.
    pub(crate) fn render(&self, source: &str, voice: Voice) -> String {
        let lang = voice.lang;
        let Wording { cause, cure } = self.wording(voice);
        let at = self.line().map_or_else(String::new, |line| format!(":{line}"));
        let title = Level::ERROR
            .with_name(lang.pick("error", "오류"))
            .primary_title(format!("{source}{at}: {cause}"));
        let group = Group::with_title(title).elements(self.fault.place.iter().map(|place| {
            let mark = AnnotationKind::Primary.span(place.mark.clone());
            Snippet::source(&place.text).line_start(place.line).annotation(mark)
        }));
        let other_game = self.fault.fits.map(|other| wording::other_game(other, lang));
        let help = |text| Level::HELP.with_name(lang.pick("help", "도움말")).message(text);
        Renderer::styled().render(&[group.elements([cure].into_iter().chain(other_game).map(help))])
    }

    fn wording(&self, voice: Voice) -> Wording {
        let marked = self.fault.place.as_ref().map_or("", Excerpt::marked);
        let Wording { cause, cure } = wording::of(&self.fault.problem, marked, self.spec, voice);
        let cause = match self.board {
            Some(number) => tr!(voice.lang, "board #{number}: {cause}", "테스트 케이스 #{number}: {cause}"),
            None => cause,
        };
        Wording { cause, cure }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wording { cause, cure } = self.wording(Voice { lang: Lang::En, origin: 1 });
        if let Some(line) = self.line() {
            write!(out, "line {line}: ")?;
        }
        write!(out, "{cause} ({cure})")
    }
}

impl std::error::Error for ReadError {}
