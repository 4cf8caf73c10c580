//! Takes rows, columns or entries out of an input, and mends every number that counts or names them.

use std::ops::Range;

use crate::base::grid::{Cell, Grid};
use crate::model::{Input, Limits, Part, Role, Spec};

/// The place that `kept` had before `dropped` was taken out.
fn source(kept: usize, dropped: &Range<usize>) -> usize {
    if kept < dropped.start { kept } else { kept + dropped.len() }
}

fn without(table: &Grid<i32>, rows: &Range<usize>, cols: &Range<usize>) -> Grid<i32> {
    Grid::from_fn(table.rows() - rows.len(), table.cols() - cols.len(), |cell| {
        table[Cell::new(source(cell.row, rows), source(cell.col, cols))]
    })
}

/// Without these rows and columns of its board. Whoever stood there stands next to them.
pub(super) fn without_lines(spec: &Spec, input: &Input, rows: Range<usize>, cols: Range<usize>) -> Input {
    let (mut smaller, (height, width)) = (input.clone(), spec.board_size(input.header()));
    for (side, left) in spec.sides().into_iter().zip([height - rows.len(), width - cols.len()]) {
        smaller.tables[0].values_mut()[side] = left as i32;
    }
    let header = smaller.header().to_vec();
    for (part, table) in spec.parts.iter().zip(&mut smaller.tables) {
        if matches!(part, Part::Grid { .. }) {
            *table = without(table, &rows, &cols);
            continue;
        }
        for cell in table.cells() {
            let (field, range) = (part.field(cell.col), part.field(cell.col).range(Limits::Judge, &header));
            let dropped = match field.role {
                Role::Row => &rows,
                Role::Column => &cols,
                _ => &(0..0),
            };
            let place = (table[cell] - range.start()) as usize;
            table[cell] -= (place.clamp(dropped.start, dropped.end) - dropped.start) as i32;
            if field.capped_by.is_some() {
                table[cell] = table[cell].min(*range.end());
            }
        }
    }
    smaller
}

/// Without these entries of the list that is part number `part`. The others' ids keep their order.
pub(super) fn without_entries(spec: &Spec, input: &Input, part: usize, entries: Range<usize>) -> Input {
    let (mut smaller, whole) = (input.clone(), &input.tables[part]);
    let Part::List { length, fields } = spec.parts[part] else { return smaller };
    smaller.tables[0].values_mut()[length] -= entries.len() as i32;
    let mut table = without(whole, &entries, &(0..0));
    for cell in table.cells().filter(|cell| fields[cell.col].role == Role::Id) {
        table[cell] -=
            entries.clone().filter(|&row| whole[Cell::new(row, cell.col)] < table[cell]).count() as i32;
    }
    smaller.tables[part] = table;
    smaller
}
