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
