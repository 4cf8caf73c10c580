//! `check --csv`

use std::io;

use crate::base::text::{Lang, Text, printable};
use crate::report::check::{Row, Verdict};

/// Without this mark, Excel reads a CSV file in the system's legacy code page.
const BOM: &str = "\u{feff}";

type Column = (Text, fn(&Row, Lang) -> String);

/// Scripts count on the order, so a new one goes last.
const COLUMNS: [Column; 15] = [
    (Text::new("file", "파일"), |row, _| row.file.clone()),
    (Text::new("verdict", "판정"), |row, _| row.verdict.map_or("", Verdict::id).to_owned()),
    (Text::new("result", "결과"), |row, lang| row.result(lang).to_owned()),
    (Text::new("mistakes", "실수 ID"), |row, _| row.ids()),
    (Text::new("cause", "원인"), |row, _| row.cause.clone()),
    (Text::new("counterexample", "반례"), |row, _| row.case[0].clone()),
    (Text::new("expected", "정답"), |row, _| row.case[1].clone()),
    (Text::new("actual", "출력"), |row, _| row.case[2].clone()),
    (Text::new("runs", "실행 횟수"), |row, _| row.runs.to_string()),
    (Text::new("student", "학생"), |row, _| row.student.clone()),
    (Text::new("passed", "통과한 테스트"), |row, _| number(row.tests.map(|(passed, _)| passed))),
    // A spreadsheet would take 3/12 for a date.
    (Text::new("tests", "전체 테스트"), |row, _| number(row.tests.map(|(_, all)| all))),
    (Text::new("line", "줄 번호"), |row, _| number(row.source_line)),
    (Text::new("advice", "조언"), |row, _| row.advice.clone()),
    (Text::new("report", "보고서"), |row, _| row.page.clone().unwrap_or_default()),
];

fn number(number: Option<usize>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

pub(super) fn of(rows: &[Row], lang: Lang) -> io::Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BOM));
    table.write_record(COLUMNS.map(|(name, _)| name.get(lang)))?;
    for row in rows {
        table.write_record(COLUMNS.map(|(_, cell)| inert(&cell(row, lang))))?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A cell that no spreadsheet takes for a formula.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || cell.starts_with('\t');
    if is_formula { format!("'{cell}") } else { cell }
}
