//! The ways in which a variable can hold a table.

use super::outline::VariableId;
use super::recording::{Recording, Time, Write};
use super::table::{Reading, State, Table};
use super::value::Value;
use crate::model::Game;

/// Fields of a record, and members of an object, that are tried.
const FIELDS: usize = 6;

/// The size of a table on one input. One that is no board has one column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// `[row + margin.0][col + margin.1][field]`
    Nested { margin: (usize, usize), field: Option<usize> },
    /// `[row * cols + col]`
    Flat,
    /// A list of the cells that are not empty. With `flags_absence`, a 0 in `field` says that the piece is there.
    Records { row: Vec<usize>, col: Vec<usize>, origin: i64, field: Option<Vec<usize>>, flags_absence: bool },
    /// `[index + margin][path]`
    Indexed { margin: usize, path: Vec<usize> },
    /// A map, or records in any order, with the number of each, from 1, in the field `key`.
    Keyed { key: usize, path: Vec<usize> },
    /// `[path]`, of a table with one entry.
    Single(Vec<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct View {
    pub table: Table,
    pub reading: Reading,
    pub variable: VariableId,
    /// The member of the variable that holds the table.
    pub member: Option<usize>,
    pub layout: Layout,
}

/// The paths from `value` to its numbers, no longer than `depth`.
fn paths(value: &Value, depth: usize) -> Vec<Vec<usize>> {
    let deeper =
        |(index, item)| paths(item, depth - 1).into_iter().map(move |rest| [vec![index], rest].concat());
    match value {
        Value::Number(_) => vec![Vec::new()],
        _ if depth == 0 => Vec::new(),
        _ => value.items().iter().take(FIELDS).enumerate().flat_map(deeper).collect(),
    }
}

impl Layout {
    fn of_boards(sample: &Value, rows_above: usize) -> Vec<Self> {
        let (mut layouts, items) = (Vec::new(), sample.items());
        let fields = |count: usize| [None].into_iter().chain((0..count.min(FIELDS)).map(Some));
        let widest_cell =
            items.iter().flat_map(Value::items).map(|cell| cell.items().len()).max().unwrap_or(0);
        if items.iter().any(|item| item.number().is_some()) {
            return vec![Self::Flat];
        }
        for margin in (0..=rows_above + 1).flat_map(|top| [(top, top.min(1)), (top, 1 - top.min(1))]) {
            layouts.extend(fields(widest_cell).map(|field| Self::Nested { margin, field }));
        }
        let leaves =
            items.first().map(|record| paths(record, 2)).filter(|it| it.len() <= FIELDS).unwrap_or_default();
        let places = leaves.windows(2).flat_map(|pair| [(&pair[0], &pair[1]), (&pair[1], &pair[0])]);
        for ((row, col), origin) in places.flat_map(|place| [(place, 0), (place, 1)]) {
            let others = leaves.iter().filter(|&leaf| leaf != row && leaf != col);
            for (field, flags_absence) in
                [(None, false)].into_iter().chain(others.flat_map(|it| [(Some(it), false), (Some(it), true)]))
            {
                layouts.push(Self::Records {
                    row: row.clone(),
                    col: col.clone(),
                    origin,
                    field: field.cloned(),
                    flags_absence,
                });
            }
        }
        layouts
    }

    fn of_rosters(sample: &Value) -> Vec<Self> {
        let entry = sample.items().get(1).or(sample.items().first());
        let layouts = |path: Vec<usize>| {
            let keyed = (0..FIELDS).filter(|&key| path.first().is_some_and(|&field| field != key));
            let mut layouts: Vec<Self> = keyed.map(|key| Self::Keyed { key, path: path.clone() }).collect();
            layouts.splice(..0, [0, 1].map(|margin| Self::Indexed { margin, path: path.clone() }));
            layouts
        };
        entry.map_or_else(Vec::new, |entry| paths(entry, 2)).into_iter().flat_map(layouts).collect()
    }

    /// With `counts`, records of one cell add up.
    fn read(&self, value: &Value, Shape { rows, cols }: Shape, counts: bool) -> State {
        let number = |value: Option<&Value>, path: &[usize]| value?.at(path)?.number();
        let entries = 0..rows * cols;
        match self {
            Self::Nested { margin, field } => {
                let cell = |at| value.at(&[at / cols + margin.0, at % cols + margin.1]);
                entries.map(|at| number(cell(at), field.as_slice())).collect()
            }
            Self::Flat => entries.map(|at| number(Some(value), &[at])).collect(),
            Self::Records { row, col, origin, field, flags_absence } => {
                let mut state = vec![Some(0); entries.len()];
                for record in value.items() {
                    let place = |field: &[usize], size: usize| {
                        let place = number(Some(record), field)?.checked_sub(*origin)?;
                        usize::try_from(place).ok().filter(|&place| place < size)
                    };
                    let held = field.as_ref().map_or(Some(1), |field| number(Some(record), field));
                    let held = held.map(|held| if *flags_absence { i64::from(held == 0) } else { held });
                    if let (Some(row), Some(col)) = (place(row, rows), place(col, cols)) {
                        let entry = &mut state[row * cols + col];
                        *entry = if counts {
                            held.zip(*entry).map(|(a, b)| a.saturating_add(b))
                        } else {
                            held.max(*entry)
                        };
                    }
                }
                state
            }
            Self::Indexed { margin, path } => {
                entries.map(|at| number(value.at(&[at + margin]), path)).collect()
            }
            Self::Keyed { key, path } => {
                let record =
                    |at| value.items().iter().find(|&it| number(Some(it), &[*key]) == Some(at as i64 + 1));
                entries.map(|at| number(record(at), path)).collect()
            }
            Self::Single(path) => entries.map(|_| number(Some(value), path)).collect(),
        }
    }
}

impl View {
    /// Every view that makes sense of a variable which has held `sample`.
    pub fn stock(
        table: Table,
        game: &Game,
        is_single: bool,
        variable: VariableId,
        sample: &Value,
    ) -> Vec<Self> {
        // An object has a few members, and not all of one length as the rows of a grid are.
        let members = sample.items();
        let is_object = members.len() <= 2 * FIELDS
            && members.iter().any(|it| it.items().len() != members[0].items().len());
        let members =
            members.iter().enumerate().filter(|(_, it)| is_object && !is_single && it.items().len() > 2);
        let mut views = Vec::new();
        for (member, sample) in [(None, sample)].into_iter().chain(members.map(|(at, it)| (Some(at), it))) {
            let layouts = match (table.is_board(), is_single) {
                (true, _) => Layout::of_boards(sample, game.scenery.rows_above),
                (_, true) => paths(sample, 2).into_iter().map(Layout::Single).collect(),
                _ => Layout::of_rosters(sample),
            };
            for &reading in table.readings(game) {
                let view =
                    |layout: &Layout| Self { table, reading, variable, member, layout: layout.clone() };
                views.extend(layouts.iter().map(view));
            }
        }
        views
    }

    /// Whether it is carried from turn to turn, unlike a choice or a stamp.
    pub fn is_state(&self) -> bool {
        !self.table.is_choice() && self.reading != Reading::Stamp
    }

    pub fn is_nested(&self) -> bool {
        matches!(self.layout, Layout::Nested { .. })
    }

    fn raw(&self, value: Option<&Value>, shape: Shape) -> State {
        match value.and_then(|value| value.at(self.member.as_slice())) {
            Some(value) => self.layout.read(value, shape, matches!(self.table, Table::Headcount(_))),
            None => vec![None; shape.rows * shape.cols],
        }
    }

    fn read(&self, value: Option<&Value>, at_turn_start: Option<&Value>, shape: Shape) -> State {
        let mut state = self.raw(value, shape);
        if self.reading == Reading::Stamp {
            let before = self.raw(at_turn_start, shape);
            return state
                .iter()
                .zip(before)
                .map(|(&now, before)| now.map(|_| i64::from(now != before)))
                .collect();
        }
        for entry in &mut state {
            *entry = match self.reading {
                Reading::Amount => entry.map(|number| number.max(0)),
                Reading::Debt => entry.map(|number| number.saturating_neg().max(0)),
                Reading::Presence => entry.map(|number| (number == 1).into()),
                Reading::Coordinate(origin) => entry.map(|number| number.saturating_sub(origin)),
                Reading::Set => entry.map(|number| (number != 0).into()),
                Reading::Unset => entry.map(|number| (number == 0).into()),
                Reading::Placed => value.map(|_| entry.is_some_and(|number| number >= 0).into()),
                Reading::Exact | Reading::Stamp => *entry,
            };
        }
        state
    }

    /// The table just before the moment `end`, in a turn that began at `start`.
    pub fn state(&self, recording: &Recording, [start, end]: [Time; 2], shape: Shape) -> State {
        self.read(recording.value(self.variable, end), recording.value(self.variable, start), shape)
    }

    /// The table after each write in the turn from `start` to `end`.
    pub fn writes(&self, recording: &Recording, [start, end]: [Time; 2], shape: Shape) -> Vec<(Time, State)> {
        let before = recording.value(self.variable, start);
        let state = |write: &Write| (write.time, self.read(Some(&write.value), before, shape));
        recording.writes(self.variable, start..end).iter().map(state).collect()
    }
}
