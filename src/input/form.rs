//! The form of an input, in words.

use crate::base::text::{Lang, join};
use crate::model::{Field, Input, Limits, Part, Spec};

/// `N M K`
pub(crate) fn names(fields: &[Field]) -> String {
    join(fields.iter().map(|field| field.name), " ")
}

/// What the statement calls the board's rows and its columns: `N` and `M`, or their numbers if those are fixed.
pub(super) fn sides(spec: &Spec) -> [String; 2] {
    match spec.sides() {
        Some(sides) => sides.map(|side| spec.header()[side].name.to_owned()),
        None => spec.board_sizes(Limits::Judge).map(|sizes| sizes.start().to_string()),
    }
}

/// `N = 4, M = 5, K = 3`
pub(crate) fn header_numbers(spec: &Spec, input: &Input) -> String {
    join(
        spec.header().iter().zip(input.header()).map(|(field, value)| format!("{} = {value}", field.name)),
        ", ",
    )
}

/// "a line N M K, then N rows of M numbers"
pub(crate) fn describe(spec: &Spec, lang: Lang) -> String {
    let part = |part: &Part| match part {
        Part::Line(fields) => tr!(lang, "a line {}", "{} 한 줄", names(fields)),
        Part::Series { length, .. } => {
            tr!(lang, "a line of {} numbers", "수가 {}개인 한 줄", spec.header()[*length].name)
        }
        Part::Grid { .. } | Part::FixedGrid { .. } => {
            let [rows, cols] = sides(spec);
            tr!(lang, "{rows} rows of {cols} numbers", "수가 {cols}개씩인 {rows}줄")
        }
        Part::List { length, fields } => {
            let (count, names) = (spec.header()[*length].name, names(fields));
            tr!(lang, "{count} lines {names}", "{names} {count}줄")
        }
    };
    join(spec.parts.iter().map(part), lang.pick(", then ", ", 이어서 "))
}
