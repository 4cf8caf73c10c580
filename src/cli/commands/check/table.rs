//! `check --csv`

use std::io;
use std::path::Path;

use crate::base::failure::Failure;
use crate::base::text::{Lang, Text, join, printable};
use crate::cli::context::Context;
use crate::cli::output;
use crate::report::check::{Row, Verdict};

/// Without this mark, Excel reads a CSV file in the system's legacy code page.
const BOM: &str = "\u{feff}";
const COLUMNS: [Text; 9] = [
    Text::new("file", "파일"),
    Text::new("verdict", "판정"),
    Text::new("result", "결과"),
    Text::new("mistakes", "실수 ID"),
    Text::new("cause", "원인"),
    Text::new("counterexample", "반례"),
    Text::new("expected", "정답"),
    Text::new("actual", "출력"),
    Text::new("runs", "실행 횟수"),
];

pub(super) fn write(path: &Path, rows: &[Row], context: Context) -> Result<(), Failure> {
    let lang = context.voice.lang;
    let table = || -> io::Result<Vec<u8>> {
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BOM));
        table.write_record(COLUMNS.map(|column| column.get(lang)))?;
        for row in rows {
            let (id, [input, expected, actual]) = (row.verdict.map_or("", Verdict::id), &row.case);
            let cells = [
                &row.file,
                id,
                row.result(lang),
                &row.ids(),
                &row.cause,
                input,
                expected,
                actual,
                &row.runs.to_string(),
            ];
            table.write_record(cells.map(inert))?;
        }
        table.into_inner().map_err(csv::IntoInnerError::into_error)
    };
    let bytes = table().map_err(|error| Failure::at(path, &error, lang))?;
    output::write_file(path, &bytes, is_ours, context)?;
    output::announce(path, context);
    Ok(())
}

/// A cell that no spreadsheet takes for a formula.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || cell.starts_with('\t');
    if is_formula { format!("'{cell}") } else { cell }
}

/// A table to which an instructor has added a column is theirs.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    let header = |lang| format!("{BOM}{}\r\n", join(COLUMNS.map(|column| column.get(lang)), ","));
    [Lang::En, Lang::Ko].into_iter().any(|lang| bytes.starts_with(header(lang).as_bytes()))
}
