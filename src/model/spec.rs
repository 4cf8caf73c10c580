//! A game's input, described as data. The reader, its errors, `validate` and the shrinker follow from it.

use std::ops::RangeInclusive;

use super::{Input, Output};
use crate::base::grid::Grid;
use crate::base::text::Text;

#[derive(Debug)]
pub(crate) struct Spec {
    pub id: &'static str,
    /// Other names for it, besides its Korean title.
    pub aliases: &'static [&'static str],
    pub title: Text,
    /// The first is the header, a [`Part::Line`] that holds every size.
    pub parts: &'static [Part],
    pub guarantees: &'static [Guarantee],
    pub output: Output,
    /// The judge's time limit for C++. Other languages get more.
    pub seconds: u32,
}

#[derive(Debug)]
pub(crate) enum Part {
    Line(&'static [Field]),
    /// A row of the board to a line. `hint` says how to write a cell.
    Grid {
        cell: Field,
        hint: Text,
    },
    /// The same, for a square board whose `side` the header does not give.
    FixedGrid {
        side: usize,
        cell: Field,
        hint: Text,
    },
    /// A line for each entry. `length` is the index of the header's field that counts them.
    List {
        length: usize,
        fields: &'static [Field],
    },
    /// One line, with a number for each entry. `length` is as for a list.
    Series {
        length: usize,
        field: Field,
    },
}

impl Part {
    pub fn field(&self, col: usize) -> &Field {
        match self {
            Self::Line(fields) | Self::List { fields, .. } => &fields[col],
            Self::Grid { cell, .. } | Self::FixedGrid { cell, .. } => cell,
            Self::Series { field, .. } => field,
        }
    }

    /// What each cell holds, if this is the board.
    pub fn cell(&self) -> Option<&Field> {
        matches!(self, Self::Grid { .. } | Self::FixedGrid { .. }).then(|| self.field(0))
    }

    /// The field of every number, where they all have the same.
    pub fn only_field(&self) -> Option<&Field> {
        (!matches!(self, Self::Line(_) | Self::List { .. })).then(|| self.field(0))
    }

    /// The index of the header's field that counts its entries.
    pub fn length(&self) -> Option<usize> {
        if let Self::List { length, .. } | Self::Series { length, .. } = self { Some(*length) } else { None }
    }
}

/// What a number means for the shape of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Rows,
    Columns,
    /// The rows and the columns of a square board.
    Side,
    /// Of a list.
    Length,
    Turns,
    Amount,
    /// One of some choices, such as a direction, of which none is plainer than another.
    Choice,
    /// A place on the board, counted from [`Field::origin`].
    Row,
    Column,
    /// Of a rectangle whose top left corner is the place on the same line.
    Height,
    Width,
    /// An entry's own number.
    Id,
    /// The place, counted from [`Field::origin`], of an entry in the list whose length caps the field.
    Reference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limits {
    /// The judge's, which every input that we hand to a program keeps.
    Judge,
    /// What is read at all.
    Accepted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    /// As the statement writes it.
    pub name: &'static str,
    pub meaning: Text,
    pub role: Role,
    /// The least and the most, under each of the [`Limits`].
    bounds: [(i32, i32); 2],
    /// The index of the header's field that it may not exceed.
    pub capped_by: Option<usize>,
    /// How far below that field it stays.
    pub margin: i32,
    /// What the first row, column or entry is called: its least value, unless it keeps off the edge.
    pub origin: i32,
    /// The values that it can have at all, ascending, where those are not all the numbers.
    pub among: Option<&'static [i32]>,
    /// A value outside the bounds that stands for something else than an amount.
    pub marker: Option<i32>,
}

impl Field {
    pub const fn new(name: &'static str, role: Role, judge: RangeInclusive<i32>, meaning: Text) -> Self {
        let bounds = [(*judge.start(), *judge.end()); 2];
        let origin = *judge.start();
        Self { name, meaning, role, bounds, capped_by: None, margin: 0, origin, among: None, marker: None }
    }

    pub const fn accepting(self, accepted: RangeInclusive<i32>) -> Self {
        Self { bounds: [self.bounds[0], (*accepted.start(), *accepted.end())], ..self }
    }

    pub const fn up_to(self, header_field: usize) -> Self {
        Self { capped_by: Some(header_field), ..self }
    }

    /// At most the header's field less `margin`.
    pub const fn short_of(self, header_field: usize, margin: i32) -> Self {
        Self { margin, ..self.up_to(header_field) }
    }

    pub const fn counted_from(self, origin: i32) -> Self {
        Self { origin, ..self }
    }

    pub const fn among(self, values: &'static [i32]) -> Self {
        Self { among: Some(values), ..self }
    }

    pub const fn or_marker(self, marker: i32) -> Self {
        Self { marker: Some(marker), ..self }
    }

    /// Whatever the header says.
    pub fn widest(&self, limits: Limits) -> RangeInclusive<i32> {
        let (least, most) = self.bounds[limits as usize];
        least..=most
    }

    pub fn range(&self, limits: Limits, header: &[i32]) -> RangeInclusive<i32> {
        let (least, most) = self.bounds[limits as usize];
        // An amount past its cap breaks only the judge's promise; a place past it is off the board.
        let cap = self.capped_by.filter(|_| limits == Limits::Judge || self.role != Role::Amount);
        least..=cap.map_or(most, |index| header[index] - self.margin)
    }

    pub fn allows(&self, value: i32, limits: Limits, header: &[i32]) -> bool {
        self.marker == Some(value)
            || (self.range(limits, header).contains(&value)
                && self.among.is_none_or(|values| values.contains(&value)))
    }

    /// The largest value that is read.
    pub fn highest(&self) -> i32 {
        self.bounds[Limits::Accepted as usize].1.max(self.marker.unwrap_or(0))
    }

    /// Whether it takes exactly the numbers from 0 to [`Self::highest`].
    pub fn is_simple(&self) -> bool {
        self.bounds[Limits::Accepted as usize].0 == 0
            && (self.capped_by, self.among, self.marker) == (None, None, None)
    }
}

/// What bounds on single numbers cannot say.
#[derive(Debug)]
pub(crate) struct Guarantee {
    /// A clause that says what is wrong with an input that breaks it.
    pub breach: Text,
    /// Whether the game makes no sense without it. Otherwise only the judge promises it.
    pub is_needed: bool,
    /// The index of the part, and of its line, at which an input breaks it. It is asked only of inputs whose
    /// numbers are within the accepted bounds, and that keep the needed guarantees listed before it.
    pub broken_at: fn(&Input) -> Option<(usize, usize)>,
}

impl Spec {
    pub fn header(&self) -> &'static [Field] {
        let Part::Line(fields) = self.parts[0] else { unreachable!("{} has no header", self.id) };
        fields
    }

    /// The indexes of the header's fields that give the board's rows and its columns, unless those are fixed.
    pub fn sides(&self) -> Option<[usize; 2]> {
        let giving =
            |role| self.header().iter().position(|field| field.role == role || field.role == Role::Side);
        Some([giving(Role::Rows)?, giving(Role::Columns)?])
    }

    fn fixed_side(&self) -> usize {
        let side = |part: &Part| if let Part::FixedGrid { side, .. } = part { Some(*side) } else { None };
        self.parts.iter().find_map(side).expect("a board has a size")
    }

    pub fn board_size(&self, header: &[i32]) -> (usize, usize) {
        let Some([rows, cols]) = self.sides() else { return (self.fixed_side(), self.fixed_side()) };
        (header[rows] as usize, header[cols] as usize)
    }

    /// The rows, and the columns, that a board may have.
    pub fn board_sizes(&self, limits: Limits) -> [RangeInclusive<usize>; 2] {
        let Some(sides) = self.sides() else {
            return [self.fixed_side(); 2].map(|side| side..=side);
        };
        sides.map(|side| {
            let range = self.header()[side].widest(limits);
            *range.start() as usize..=*range.end() as usize
        })
    }

    /// What the statement calls the first row.
    pub fn origin(&self) -> usize {
        let row = self.parts.iter().map(|part| part.field(0)).find(|field| field.role == Role::Row);
        row.map_or(1, |field| field.origin as usize)
    }

    pub fn is_square(&self) -> bool {
        self.sides().is_none_or(|[rows, cols]| rows == cols)
    }

    /// The index of the header's field that limits the turns, in a game that has one.
    pub fn turns_field(&self) -> Option<usize> {
        self.header().iter().position(|field| field.role == Role::Turns)
    }

    pub fn turns(&self, input: &Input) -> Option<i32> {
        self.turns_field().map(|field| input.header()[field])
    }

    /// The header's numbers that size something.
    pub fn sizes(&self, input: &Input) -> Vec<i32> {
        let fields = self.header().iter().zip(input.header());
        fields
            .filter(|(field, _)| !matches!(field.role, Role::Turns | Role::Amount))
            .map(|(_, &size)| size)
            .collect()
    }

    /// The lines of a part, and the numbers on each.
    pub fn shape(&self, part: &Part, header: &[i32]) -> (usize, usize) {
        match part {
            Part::Line(fields) => (1, fields.len()),
            Part::Grid { .. } => self.board_size(header),
            Part::FixedGrid { side, .. } => (*side, *side),
            Part::List { length, fields } => (header[*length] as usize, fields.len()),
            Part::Series { length, .. } => (1, header[*length] as usize),
        }
    }

    pub fn admits(&self, input: &Input, limits: Limits) -> bool {
        let keeps = |(part, table): (&Part, &Grid<i32>)| {
            let allowed = |(col, &value)| part.field(col).allows(value, limits, input.header());
            table.each_row().all(|row| row.iter().enumerate().all(allowed))
        };
        self.parts.iter().zip(&input.tables).all(keeps) && self.broken(input, limits).next().is_none()
    }

    /// The guarantees that `input` breaks, and where.
    pub fn broken(
        &self,
        input: &Input,
        limits: Limits,
    ) -> impl Iterator<Item = (&Guarantee, (usize, usize))> {
        let held = self.guarantees.iter().filter(move |one| one.is_needed || limits == Limits::Judge);
        held.filter_map(|one| Some((one, (one.broken_at)(input)?)))
    }

    /// An input written in this crate's source, perhaps with `/` between its lines. Never for a user's text.
    pub fn input(&self, text: &str) -> Input {
        let words = text.split([' ', '\n', '/']).filter(|word| !word.is_empty());
        let numbers: Vec<i32> = words.map(|word| word.parse().expect("a number")).collect();
        let mut rest = &numbers[..];
        let table = |part| {
            let (rows, cols) = self.shape(part, &numbers);
            Grid::new(rows, cols, rest.split_off(..rows * cols).expect("enough numbers").to_vec())
        };
        let tables = self.parts.iter().map(table).collect();
        assert!(rest.is_empty(), "too many numbers: {text}");
        Input { tables }
    }

    /// The inputs of a `suite.txt`: one to a line, with `#` before a comment.
    pub fn listed(&self, list: &str) -> impl Iterator<Item = Input> {
        list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| self.input(line))
    }
}
