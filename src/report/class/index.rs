//! The instructor's page: which mistakes are common, and each student's result.

use super::{UNNAMED, common_mistakes, score, whole_page};
use crate::base::text::{Lang, Text, join};
use crate::model::Game;
use crate::report::check::Row;
use crate::report::html::document::{element, escaped, prose};

const HEADINGS: [Text; 5] = [
    Text::new("Student", "학생"),
    Text::new("Result", "결과"),
    Text::new("Tests", "테스트"),
    Text::new("Cause", "원인"),
    Text::new("Line", "줄"),
];

/// Of the `rows` that are done, out of `expected`.
pub(crate) fn index(game: &Game, rows: &[Row], expected: usize, lang: Lang) -> String {
    let (title, done) = (game.spec.title.get(lang), rows.len());
    let mut parts = vec![element("h1", title), element("p", &score(rows, lang))];
    if done < expected {
        let warning = tr!(
            lang,
            "Not finished: these are the first {done} of {expected}.",
            "채점이 끝나지 않았습니다. {expected}개 중 앞의 {done}개만 있습니다."
        );
        parts.push(format!(r#"<p class="bad">{warning}</p>"#));
    }
    let mistakes = common_mistakes(rows).into_iter().map(|(mistake, having)| {
        let (name, count) = (mistake.map_or(UNNAMED, |it| it.title).get(lang), having.len());
        let rule = mistake.map(|it| prose("p", it.rule.get(lang))).unwrap_or_default();
        format!(
            r#"<li><b>{count}</b><meter max="{done}" value="{count}"></meter><div>{}{rule}<p>{}</p></div></li>"#,
            element("strong", name),
            join(having.into_iter().map(link), ", ")
        )
    });
    let mistakes = join(mistakes, "\n");
    if !mistakes.is_empty() {
        let heading = element("h2", lang.pick("Common mistakes", "많이 한 실수"));
        parts.push(format!(r#"{heading}<ul class="common">{mistakes}</ul>"#));
    }
    parts.push(format!(
        r#"{}<div class="wide"><table class="class"><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>"#,
        element("h2", lang.pick("Students", "학생별 결과")),
        join(HEADINGS.map(|heading| element("th", heading.get(lang))), ""),
        join(rows.iter().map(|row| line(row, lang)), "\n")
    ));
    whole_page(title, &format!(r#"<main class="report">{}</main>"#, parts.join("\n")), lang)
}

fn link(row: &Row) -> String {
    match &row.page {
        Some(page) => format!(r#"<a href="{}">{}</a>"#, escaped(page), escaped(&row.student)),
        None => escaped(&row.student),
    }
}

fn line(row: &Row, lang: Lang) -> String {
    let tests = row.tests.map(|(passed, all)| format!("{passed}/{all}")).unwrap_or_default();
    format!(
        r#"<tr><td>{}{}</td><td class="{}">{}</td><td>{tests}</td><td>{}{}</td><td>{}</td></tr>"#,
        link(row),
        element("small", &row.file),
        row.verdict.map_or("heat", |_| if row.is_accepted() { "good" } else { "bad" }),
        row.result(lang),
        escaped(&row.cause),
        // A named mistake's advice would be the same on many rows.
        prose("small", if row.mistakes.is_empty() { &row.advice } else { "" }),
        join(row.source_line, "")
    )
}
