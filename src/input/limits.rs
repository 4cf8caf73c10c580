//! Which limits an input breaks, in words.

use crate::base::grid::Grid;
use crate::base::text::{Lang, Voice, join};
use crate::model::{Field, Guarantee, Input, Limits, Part, Spec};

/// `N = 2 (the number of rows)`
pub(super) fn stated(field: &Field, value: impl std::fmt::Display, lang: Lang) -> String {
    format!("{} = {value} ({})", field.name, field.meaning.get(lang))
}

/// `3 ≤ N ≤ 15`, or the values themselves where there are gaps between them.
pub(crate) fn bounds(spec: &Spec, field: &Field, limits: Limits, lang: Lang) -> String {
    let range = field.widest(limits);
    let name = if field.name.is_empty() { field.meaning.get(lang) } else { field.name };
    let most = match (field.capped_by.map(|cap| spec.header()[cap].name), field.margin) {
        (None, _) => range.end().to_string(),
        (Some(cap), 0) => cap.to_owned(),
        (Some(cap), margin) => format!("{cap} - {margin}"),
    };
    let usual = match field.among {
        Some(values) => format!("{name} = {}, …, {most}", join(&values[..4], ", ")),
        None => format!("{} ≤ {name} ≤ {most}", range.start()),
    };
    field.marker.map_or(usual.clone(), |marker| tr!(lang, "{usual}, or {marker}", "{usual} 또는 {marker}"))
}

/// As [`Spec::admits`] with the judge's limits, for an input that the reader gave, which has kept the needed guarantees.
pub(crate) fn suits_judge(input: &Input, spec: &Spec) -> bool {
    let holds = |guarantee: &Guarantee| guarantee.is_needed || (guarantee.broken_at)(input).is_none();
    parts_past_limits(input, spec).next().is_none() && spec.guarantees.iter().all(holds)
}

/// It runs on every input, however large, so it looks at no cell that reading has vouched for.
fn parts_past_limits<'a>(
    input: &'a Input,
    spec: &Spec,
) -> impl Iterator<Item = (&'static Part, &'a Grid<i32>)> {
    let header = input.header();
    let keeps = move |part: &Part, table: &Grid<i32>| match part.only_field() {
        Some(cell) if cell.widest(Limits::Judge) == cell.widest(Limits::Accepted) => true,
        Some(cell) if cell.marker.is_none_or(|marker| marker < 0) => {
            table.values().iter().fold(0, |most, &value| value.max(most)) <= *cell.widest(Limits::Judge).end()
        }
        _ => table
            .each_row()
            .all(|row| (0..row.len()).all(|col| part.field(col).allows(row[col], Limits::Judge, header))),
    };
    spec.parts.iter().zip(&input.tables).filter(move |(part, table)| !keeps(part, table))
}

/// A phrase for each of the judge's limits that `input` breaks.
pub(crate) fn breaches(input: &Input, spec: &Spec, voice: Voice) -> Vec<String> {
    let (lang, mut found) = (voice.lang, Vec::new());
    for (part, table) in parts_past_limits(input, spec) {
        let (is_grid, is_uniform) = (part.cell().is_some(), part.only_field().is_some());
        for col in 0..if is_uniform { 1 } else { table.cols() } {
            let field = part.field(col);
            let own = table.cells().filter(|cell| is_uniform || cell.col == col);
            let mut outside = own.filter(|&cell| !field.allows(table[cell], Limits::Judge, input.header()));
            let Some(first) = outside.next() else { continue };
            let (value, meaning, cell) = (table[first], field.meaning.get(lang), voice.cell(first));
            let mut what = match is_grid {
                true => tr!(lang, "{meaning} {value} at {cell}", "{cell}의 {meaning} {value}"),
                false => stated(field, value, lang),
            };
            if let more @ 1.. = outside.count() {
                what += &tr!(lang, " and {more} more", " 외 {more}곳");
            }
            let bounds = bounds(spec, field, Limits::Judge, lang);
            found.push(tr!(lang, "{what}, but the judge has {bounds}", "{what}, 문제의 제한은 {bounds}"));
        }
    }
    found.extend(spec.broken(input, Limits::Judge).map(|(broken, _)| broken.breach.get(lang).to_owned()));
    found
}
