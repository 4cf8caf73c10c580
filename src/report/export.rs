//! A game as a problem for another judge.

use serde_json::json;

use super::html::document::{element, escaped};
use crate::base::text::{Lang, join};
use crate::model::{Game, Input};

/// As `check` allows C and C++.
const MEMORY_MB: u32 = 512;

pub(crate) struct Problem {
    title: &'static str,
    seconds: u32,
    lang: Lang,
    /// Markdown, without its title.
    statement: String,
    /// Each an input and its answer.
    samples: Vec<[String; 2]>,
    tests: Vec<[String; 2]>,
}

impl Problem {
    /// `statement` is the handout, as plain Markdown.
    pub fn new(game: &Game, statement: &str, inputs: &[Input], lang: Lang) -> Self {
        let solved = |input: &Input| [input.to_string(), game.solve(input).answer.printed(None)];
        Self {
            title: game.spec.title.get(lang),
            seconds: game.spec.seconds,
            lang,
            statement: statement.split_once('\n').map_or("", |(_, rest)| rest).trim_start().to_owned(),
            samples: game.handout.examples.iter().map(|text| solved(&game.spec.input(text))).collect(),
            tests: inputs.iter().map(solved).collect(),
        }
    }

    /// Free Problem Set 1.2, which has a field for each part of the statement.
    pub fn fps(&self) -> String {
        let pick = |en, ko| self.lang.pick(en, ko);
        let mut sections = self.statement.split("\n## ");
        let mut description = sections.next().unwrap_or_default().to_owned();
        let [mut input, mut output, mut hint] = [const { String::new() }; 3];
        for section in sections {
            match section.split_once('\n').unwrap_or((section, "")) {
                (heading, text) if heading == pick("Input", "입력") => input += text,
                (heading, text) if heading == pick("Output", "출력") => output += text,
                (heading, _) if heading == pick("Example 1", "예제 1") => {}
                // HUSTOJ shows one sample, so the others go here too.
                _ if !output.is_empty() && !section.starts_with(pick("Limits", "제한")) => {
                    hint += &format!("\n## {section}");
                }
                _ => description += &format!("\n## {section}"),
            }
        }
        let pairs = |kind: &str, cases: &[[String; 2]]| {
            let pair = |[input, answer]: &[String; 2]| {
                element(&format!("{kind}_input"), input) + &element(&format!("{kind}_output"), answer)
            };
            join(cases.iter().map(pair), "\n")
        };
        let fields = [
            element("title", self.title),
            format!(r#"<time_limit unit="s">{}</time_limit>"#, self.seconds),
            format!(r#"<memory_limit unit="mb">{MEMORY_MB}</memory_limit>"#),
            element("description", &html(&description)),
            element("input", &html(&input)),
            element("output", &html(&output)),
            pairs("sample", &self.samples[..1]),
            pairs("test", &self.tests),
            element("hint", &html(&hint)),
            element("source", "gridsiege"),
        ];
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n{}\n</item>\n</fps>\n",
            fields.join("\n")
        )
    }

    /// Each file's name and text.
    pub fn domjudge(&self) -> Vec<(String, String)> {
        let (title, name) = (escaped(self.title), json!(self.title));
        let page = format!(
            "<!doctype html>\n<html lang=\"{}\">\n<head><meta charset=\"utf-8\"><title>{title}</title></head>\n\
             <body>\n<h1>{title}</h1>\n{}</body>\n</html>\n",
            self.lang.pick("en", "ko"),
            html(&self.statement)
        );
        let mut files = vec![
            ("domjudge-problem.ini".to_owned(), format!("name = {name}\ntimelimit = {}\n", self.seconds)),
            ("problem.yaml".to_owned(), format!("name: {name}\nlimits:\n  memory: {MEMORY_MB}\n")),
            ("problem.html".to_owned(), page),
        ];
        for (folder, cases) in [("sample", &self.samples), ("secret", &self.tests)] {
            // DOMjudge runs them in the order of their names.
            let width = cases.len().to_string().len();
            for (number, [input, answer]) in (1..).zip(cases) {
                let name = format!("data/{folder}/{number:0width$}");
                files
                    .extend([(format!("{name}.in"), input.clone()), (format!("{name}.ans"), answer.clone())]);
            }
        }
        files
    }

    /// The problem's folder. DMOJ keeps the statement and the limits in its site, and reads no file for them.
    pub fn dmoj(&self) -> Vec<(String, String)> {
        let mut settings = "test_cases:\n".to_owned();
        let mut files = vec![("statement.md".to_owned(), self.statement.clone())];
        for (number, [input, answer]) in (1..).zip(&self.tests) {
            settings += &format!("- {{in: {number}.in, out: {number}.out, points: 1}}\n");
            files
                .extend([(format!("{number}.in"), input.clone()), (format!("{number}.out"), answer.clone())]);
        }
        files.insert(0, ("init.yml".to_owned(), settings));
        files
    }
}

fn html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(markdown));
    html
}
