//! A class's results: a page for each program, and one for them all. Each page holds all that it needs.

mod index;
mod student;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(crate) use index::index;
pub(crate) use student::{page, replay};

use super::check::Row;
use super::html::document::{self, element};
use crate::base::text::{Lang, Text, plural};
use crate::model::Mistake;

pub(crate) const INDEX: &str = "index.html";
pub(crate) const UNNAMED: Text = Text::new("No known mistake", "알려진 실수가 아님");

/// How many passed, and how many could not be checked.
pub(crate) fn score(rows: &[Row], lang: Lang) -> String {
    let passed = rows.iter().filter(|row| row.is_accepted()).count();
    let count = rows.iter().filter(|row| row.verdict.is_some()).count();
    let programs = plural(count, "program");
    let score = tr!(lang, "{passed} of {programs} passed.", "프로그램 {count}개 중 {passed}개가 맞았습니다.");
    match rows.len() - count {
        0 => score,
        others => tr!(
            lang,
            "{score} {others} more could not be checked.",
            "{score} 채점하지 못한 제출물이 {others}개 더 있습니다."
        ),
    }
}

/// Each mistake with the rows that have it, the commonest first; then the failures that none explains.
pub(crate) fn common_mistakes(rows: &[Row]) -> Vec<(Option<&'static Mistake>, Vec<&Row>)> {
    let mut by_id = BTreeMap::new();
    for row in rows {
        for &mistake in &row.mistakes {
            by_id.entry(mistake.id).or_insert((Some(mistake), Vec::new())).1.push(row);
        }
    }
    let mut common: Vec<_> = by_id.into_values().collect();
    common.sort_by_key(|(_, rows)| Reverse(rows.len()));
    let unnamed: Vec<&Row> =
        rows.iter().filter(|row| !row.case[0].is_empty() && row.mistakes.is_empty()).collect();
    common.extend((!unnamed.is_empty()).then_some((None, unnamed)));
    common
}

fn whole_page(title: &str, body: &str, lang: Lang) -> String {
    format!(
        r#"<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}
<style>{}{}</style>
</head>
<body>
{body}
</body>
</html>
"#,
        lang.pick("en", "ko"),
        element("title", title),
        document::STYLE,
        include_str!("class.css"),
    )
}
