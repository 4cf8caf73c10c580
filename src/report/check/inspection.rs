//! The part of the report that says where: the learner's own lines, as text, JSON and a part of the page.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::base::text::{Lang, Voice, clipped, join};
use crate::inspect::{Comparison, Kind, Location};
use crate::model::Input;
use crate::report::{Block, Document, Length};

const LONGEST_LINE: usize = 110;

pub(crate) struct Inspection {
    pub location: Location,
    pub file: String,
    pub source: String,
}

impl Inspection {
    fn title(&self, lang: Lang) -> &'static str {
        match self.location.kind {
            Kind::Departure => lang.pick("Where it first breaks the rules", "규칙과 처음 달라지는 곳"),
            Kind::Crash => lang.pick("Where it crashes", "오류가 나는 곳"),
            Kind::Slow => lang.pick("Where the time goes", "시간이 오래 걸리는 곳"),
        }
    }

    fn line(&self, number: usize) -> &str {
        self.source.lines().nth(number - 1).unwrap_or_default()
    }

    /// As a compiler gives it, so that an editor can jump there. The first `labels` lines get theirs.
    fn excerpt(&self, labels: usize, lang: Lang) -> String {
        let Location { pointers, function, .. } = &self.location;
        let column =
            self.line(pointers[0].line).chars().take_while(|letter| letter.is_whitespace()).count() + 1;
        let mut text = format!("{}:{}:{column}:", self.file, pointers[0].line);
        text.extend(function.iter().map(|name| tr!(lang, " in {name}()", " {name}() 함수")));
        for (place, pointer) in pointers.iter().enumerate() {
            let _ = write!(
                text,
                "\n{:>4} | {}",
                pointer.line,
                clipped(self.line(pointer.line).trim(), LONGEST_LINE)
            );
            if place < labels && pointers.get(place + 1).is_none_or(|next| next.label != pointer.label) {
                let _ = write!(text, "\n     | ^ {}", pointer.label);
            }
        }
        text
    }

    pub(super) fn add_to(&self, report: &mut Document, counterexample: &Input, length: Length, lang: Lang) {
        let location = &self.location;
        let is_elsewhere = location.input != *counterexample;
        let mut sentences = vec![location.message.clone()];
        sentences.extend((is_elsewhere && length == Length::Brief).then(|| {
            tr!(
                lang,
                "That is on another input, which --verbose shows.",
                "반례와 다른 입력에서 확인했으며, --verbose를 붙이면 그 입력을 보여 줍니다."
            )
        }));
        sentences.extend(
            location.has_others.then(|| {
                tr!(lang, "More faults remain after this one.", "이것 말고도 틀린 곳이 더 있습니다.")
            }),
        );
        let with_labels =
            |count| [Block::Prose(sentences.join(" ")), Block::Verbatim(self.excerpt(count, lang))];
        let (short, mut blocks) = (with_labels(1), with_labels(usize::MAX).to_vec());
        blocks.extend((!location.rule.is_empty()).then(|| Block::Prose(location.rule.join(" "))));
        if is_elsewhere && length == Length::Full {
            blocks.push(Block::Prose(tr!(
                lang,
                "That was seen on this input:",
                "다음 입력에서 확인했습니다:"
            )));
            blocks.push(Block::Verbatim(location.input.to_string()));
        }
        report.titled(self.title(lang), blocks);
        report.or_shortly(short);
    }

    pub(super) fn json(&self) -> Value {
        let Location { kind, pointers, function, message, input, turn, step, has_others, .. } =
            &self.location;
        json!({
            "lines": pointers.iter().map(|pointer| pointer.line).collect::<Vec<_>>(),
            "function": function,
            "kind": kind.id(),
            "input": input.to_string(),
            "turn": turn,
            "step": step,
            "message": message,
            "more_faults": has_others,
        })
    }

    /// A sheet that lies over the replay until it is closed. It needs no script.
    pub fn html(&self, voice: Voice) -> String {
        const CONTEXT: usize = 3;
        let (location, lang) = (&self.location, voice.lang);
        let marked = |number: usize| {
            let line = format!("{number:>4}  {}", escaped(self.line(number)));
            let pointer = location.pointers.iter().find(|pointer| pointer.line == number);
            pointer
                .map_or(line.clone(), |pointer| format!("<mark>{line}  ← {}</mark>", escaped(&pointer.label)))
        };
        let numbers = 1..=self.source.lines().count();
        let is_near =
            |number: &usize| location.pointers.iter().any(|it| it.line.abs_diff(*number) <= CONTEXT);
        let near: Vec<usize> = numbers.clone().filter(is_near).collect();
        let stretches = near
            .chunk_by(|one, next| one + 1 == *next)
            .map(|run| join(run.iter().copied().map(marked), "\n"));
        format!(
            r#"<details id="inspection" open><style>{}</style><summary>{} <small>{}</small></summary><p><strong>{}</strong></p><p>{}</p><div class="panes"><div><pre>{}</pre><details><summary>{}</summary><pre>{}</pre></details><details><summary>{}</summary><pre>{}</pre></details></div><div>{}</div></div></details>"#,
            include_str!("inspection.css"),
            self.title(lang),
            lang.pick("(close this to see the replay)", "(닫으면 리플레이가 보입니다)"),
            escaped(&location.message),
            escaped(&location.rule.join(" ")),
            join(stretches, "\n   ⋮\n"),
            lang.pick("The input", "입력"),
            escaped(&location.input.to_string()),
            escaped(&self.file),
            join(
                numbers.map(|number| format!(r#"<span id="line-{number}">{}</span>"#, marked(number))),
                "\n"
            ),
            location.comparison.as_ref().map_or_else(String::new, |it| self.frames(it, lang)),
        )
    }

    fn frames(&self, comparison: &Comparison, lang: Lang) -> String {
        let mut html = String::new();
        for frame in &comparison.frames {
            let table = |caption: &str, entries: &[Option<i64>]| {
                let cell = |(at, entry): (usize, &Option<i64>)| {
                    let number = entry.map_or("·".to_owned(), |number| number.to_string());
                    if frame.is_wrong_at(at) {
                        format!("<td><mark>{number}</mark>")
                    } else {
                        format!("<td>{number}")
                    }
                };
                let cells: Vec<String> = entries.iter().enumerate().map(cell).collect();
                let rows =
                    join(cells.chunks(comparison.cols.max(1)).map(|row| format!("<tr>{}", row.concat())), "");
                format!("<table><caption>{}</caption>{rows}</table>", escaped(caption))
            };
            let line = frame.line.map_or_else(String::new, |line| {
                format!(
                    r##"<a href="#line-{line}"><code>{line}: {}</code></a>"##,
                    escaped(self.line(line).trim())
                )
            });
            let (right, held) = (
                table(lang.pick("The rules", "규칙"), &frame.right),
                table(&comparison.variable, &frame.held),
            );
            let _ = write!(
                html,
                r#"<p class="frame"><b>{}</b> {line}</p><div class="boards">{right}{held}</div>"#,
                escaped(&frame.title)
            );
        }
        html
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
