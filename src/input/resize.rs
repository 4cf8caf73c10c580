//! Takes rows, columns or entries out of an input, and mends every number that counts or names them.

use std::ops::Range;

use crate::base::grid::{Cell, Grid};
use crate::model::{Field, Input, Limits, Part, Role, Spec};

/// The place that `kept` had before `dropped` was taken out.
fn source(kept: usize, dropped: &Range<usize>) -> usize {
    if kept < dropped.start { kept } else { kept + dropped.len() }
}

fn without(table: &Grid<i32>, rows: &Range<usize>, cols: &Range<usize>) -> Grid<i32> {
    Grid::from_fn(table.rows() - rows.len(), table.cols() - cols.len(), |cell| {
        table[Cell::new(source(cell.row, rows), source(cell.col, cols))]
    })
}

/// The place that `old` has once `dropped` is taken out; the next one's, if it went too.
fn moved(old: i32, dropped: &Range<usize>) -> i32 {
    old - (old.clamp(dropped.start as i32, dropped.end as i32) - dropped.start as i32)
}

/// Without these rows and columns of its board. Whoever stood there stands next to them, and a rectangle loses them.
pub(super) fn without_lines(spec: &Spec, input: &Input, rows: Range<usize>, cols: Range<usize>) -> Input {
    let (mut smaller, (height, width)) = (input.clone(), spec.board_size(input.header()));
    for (side, left) in spec.sides().into_iter().flatten().zip([height - rows.len(), width - cols.len()]) {
        smaller.tables[0].values_mut()[side] = left as i32;
    }
    let header = smaller.header().to_vec();
    for ((part, table), whole) in spec.parts.iter().zip(&mut smaller.tables).zip(&input.tables) {
        if part.cell().is_some() {
            *table = without(table, &rows, &cols);
            continue;
        }
        for cell in table.cells() {
            let (field, old) = (part.field(cell.col), table[cell]);
            let extent = |role, dropped| {
                let col = (0..whole.cols()).find(|&col| part.field(col).role == role).expect("a corner");
                let start = whole[Cell::new(cell.row, col)] - part.field(col).origin;
                moved(start + old, dropped) - moved(start, dropped)
            };
            table[cell] = match field.role {
                Role::Row => field.origin + moved(old - field.origin, &rows),
                Role::Column => field.origin + moved(old - field.origin, &cols),
                Role::Height => extent(Role::Row, &rows).max(1),
                Role::Width => extent(Role::Column, &cols).max(1),
                _ => old,
            };
            if field.capped_by.is_some() {
                let range = field.range(Limits::Judge, &header);
                table[cell] = table[cell].max(*range.start()).min(*range.end());
            }
        }
    }
    smaller
}

/// Without these entries of part number `part`, and those of other lists that refer to them. The others' ids
/// keep their order.
pub(super) fn without_entries(spec: &Spec, input: &Input, part: usize, entries: Range<usize>) -> Input {
    let (mut smaller, whole, own) = (input.clone(), &input.tables[part], &spec.parts[part]);
    let Some(counter) = own.length() else { return smaller };
    smaller.tables[0].values_mut()[counter] -= entries.len() as i32;
    let mut table = match own {
        Part::Series { .. } => without(whole, &(0..0), &entries),
        _ => without(whole, &entries, &(0..0)),
    };
    for cell in table.cells().filter(|cell| own.field(cell.col).role == Role::Id) {
        table[cell] -=
            entries.clone().filter(|&row| whole[Cell::new(row, cell.col)] < table[cell]).count() as i32;
    }
    smaller.tables[part] = table;
    for (other, list) in spec.parts.iter().enumerate() {
        let Part::List { length, fields } = *list else { continue };
        let refers = |field: &Field| field.role == Role::Reference && field.capped_by == Some(counter);
        for (col, field) in fields.iter().enumerate().filter(|(_, field)| refers(field)) {
            let table = without_references(&smaller.tables[other], col, field.origin, &entries);
            smaller.tables[0].values_mut()[length] = table.rows() as i32;
            smaller.tables[other] = table;
        }
    }
    smaller
}

/// Without the lines whose `col` names one of `entries`.
fn without_references(list: &Grid<i32>, col: usize, origin: i32, entries: &Range<usize>) -> Grid<i32> {
    let kept = list.each_row().filter(|line| !entries.contains(&((line[col] - origin) as usize)));
    let mut values: Vec<i32> = kept.flatten().copied().collect();
    for line in values.chunks_exact_mut(list.cols()) {
        line[col] = origin + moved(line[col] - origin, entries);
    }
    Grid::new(values.len() / list.cols(), list.cols(), values)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::Text;
    use crate::model::Output;

    const fn field(role: Role, least: i32) -> Field {
        Field::new("", role, least..=9, Text::new("", ""))
    }

    /// Rectangles, orders that name one and a column off the edge, and a series.
    const SPEC: Spec = Spec {
        id: "",
        aliases: &[],
        title: Text::new("", ""),
        parts: &[
            Part::Line(&[
                field(Role::Side, 1),
                field(Role::Length, 1),
                field(Role::Length, 1),
                field(Role::Length, 1),
            ]),
            Part::List {
                length: 1,
                fields: &[field(Role::Row, 1).up_to(0), field(Role::Height, 1).up_to(0)],
            },
            Part::List {
                length: 2,
                fields: &[
                    field(Role::Reference, 1).up_to(1),
                    field(Role::Column, 2).short_of(0, 1).counted_from(1),
                ],
            },
            Part::Series { length: 3, field: field(Role::Choice, 1) },
        ],
        guarantees: &[],
        output: Output::Number,
        seconds: 1,
    };
    const INPUT: &str = "6 3 3 4 / 1 3 / 2 1 / 4 2 / 3 2 / 2 4 / 1 5 / 6 7 8 9";

    #[test]
    fn a_rectangle_loses_dropped_lines_and_a_place_keeps_off_the_edge() {
        let without = |rows, cols| without_lines(&SPEC, &SPEC.input(INPUT), rows, cols);
        assert_eq!(without(1..2, 0..1), SPEC.input("5 3 3 4 / 1 2 / 2 1 / 3 2 / 3 2 / 2 3 / 1 4 / 6 7 8 9"));
        assert_eq!(without(4..6, 4..6), SPEC.input("4 3 3 4 / 1 3 / 2 1 / 4 1 / 3 2 / 2 3 / 1 3 / 6 7 8 9"));
    }

    #[test]
    fn an_entry_goes_with_the_lines_that_name_it() {
        let without = |part, entries| without_entries(&SPEC, &SPEC.input(INPUT), part, entries);
        assert_eq!(without(1, 1..2), SPEC.input("6 2 2 4 / 1 3 / 4 2 / 2 2 / 1 5 / 6 7 8 9"));
        assert_eq!(without(3, 1..3), SPEC.input("6 3 3 2 / 1 3 / 2 1 / 4 2 / 3 2 / 2 4 / 1 5 / 6 9"));
    }
}
