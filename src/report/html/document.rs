//! A [`Document`] as HTML that needs no script. Whatever a block holds stays text.

use crate::base::grid::Cell;
use crate::base::text::{Voice, join, printable};
use crate::model::Mark;
use crate::report::picture::{CellStyle, Picture};
use crate::report::{Block, Document};

/// Styles only what [`render`] gives, and follows the page's `color-scheme`.
pub(crate) const STYLE: &str = include_str!("document.css");

/// One `<article class="report">`.
pub(crate) fn render(document: &Document, voice: Voice) -> String {
    let sections = document.sections.iter().map(|section| {
        let title = section.title.iter().map(|title| element("h2", title));
        let blocks = section.blocks.iter().map(|it| block(it, voice));
        format!("<section>{}</section>", join(title.chain(blocks), "\n"))
    });
    format!("<article class=\"report\">\n{}\n</article>", join(sections, "\n"))
}

/// Anybody's text, fit for an element or a quoted attribute.
pub(crate) fn escaped(text: &str) -> String {
    super::escaped(&printable(text)).replace('>', "&gt;")
}

pub(crate) fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escaped(text))
}

/// An element in which what stands between backticks is code.
pub(crate) fn prose(name: &str, text: &str) -> String {
    if !text.matches('`').count().is_multiple_of(2) {
        return element(name, text);
    }
    let piece = |(index, text)| if index % 2 == 1 { element("code", text) } else { escaped(text) };
    format!("<{name}>{}</{name}>", join(text.split('`').enumerate().map(piece), ""))
}

fn block(block: &Block, voice: Voice) -> String {
    match block {
        Block::Headline { verdict, is_good, subject } => {
            let class = if *is_good { "good" } else { "bad" };
            format!(
                r#"<h1><span class="{class}">{}</span> {}</h1>"#,
                escaped(verdict),
                element("small", subject)
            )
        }
        Block::Banner(name) => element("h3", name),
        Block::Prose(text) => prose("p", text),
        Block::Verbatim(text) => element("pre", text.trim_end()),
        Block::Quoted(text) => format!("<blockquote>{}</blockquote>", element("pre", text.trim_end())),
        Block::Labelled(rows) => terms(rows.iter().map(|(label, text)| (label, text.clone()))),
        Block::Steps(steps) => terms(steps.iter().map(|(name, lines)| (name, lines.join("\n")))),
        Block::Boards(pictures) => {
            format!(r#"<div class="boards">{}</div>"#, join(pictures.iter().map(|it| board(it, voice)), ""))
        }
        Block::Legend(rows) => {
            let entry = |(style, sample, meaning): &(CellStyle, String, String)| {
                format!("<li>{} {}</li>", signed("code", sample, *style), escaped(meaning))
            };
            join(
                rows.iter()
                    .map(|row| format!(r#"<ul class="signs">{}</ul>"#, join(row.iter().map(entry), ""))),
                "",
            )
        }
        Block::Command { words, input } => {
            let piped = input.iter().map(|input| format!("echo \"{}\" | ", join(input.lines(), "  ")));
            let line = format!("{}gridsiege {}", join(piped, ""), words.join(" "));
            format!(r#"<pre class="command">{}</pre>"#, escaped(&line))
        }
    }
}

fn terms<'a>(rows: impl Iterator<Item = (&'a String, String)>) -> String {
    format!("<dl>{}</dl>", join(rows.map(|(label, text)| element("dt", label) + &prose("dd", &text)), ""))
}

/// `text` in an element, with the sign that the terminal gives it: colour only repeats that.
fn signed(name: &str, text: &str, style: CellStyle) -> String {
    let (class, text) = match style {
        CellStyle::Marked(Mark::Actor) => ("actor", format!("[{text}]")),
        CellStyle::Marked(Mark::Target) => ("loss", format!("({text})")),
        CellStyle::Marked(Mark::Grazed) => ("heat", format!("{text}~")),
        CellStyle::Marked(Mark::Escaped) => ("heat", format!("{text}!")),
        CellStyle::Marked(Mark::Turned) => ("heat", format!("{text}@")),
        CellStyle::Marked(Mark::Moved) => ("gain", format!("{text}v")),
        CellStyle::Marked(Mark::Merged) | CellStyle::Rose => ("gain", format!("{text}+")),
        CellStyle::Marked(Mark::Grouped) => return signed(name, text, CellStyle::InRegion(0)),
        CellStyle::InRegion(index) => {
            (["actor", "heat", "gain"][index % 3], format!("{text}{}", char::from(b'a' + (index % 21) as u8)))
        }
        CellStyle::OnRoute(way) => ("heat", format!("{text}{}", way.sign())),
        CellStyle::Fell => ("loss", format!("{text}-")),
        CellStyle::Broke => ("loss", format!("{text}x")),
        CellStyle::Differs => ("astray", format!("{text}*")),
        CellStyle::Plain | CellStyle::Literal | CellStyle::Marked(_) => return element(name, text),
    };
    format!(r#"<{name} class="{class}">{}</{name}>"#, escaped(&text))
}

fn board(picture: &Picture, voice: Voice) -> String {
    let (rows, cols) = (picture.values.rows(), picture.values.cols());
    let line = |label: String, entry: &dyn Fn(usize) -> String| {
        format!("<tr><th>{label}</th>{}</tr>", join((0..cols).map(entry), ""))
    };
    let cell = |cell: Cell| {
        let (style, value) = (picture.styles[cell], picture.values[cell]);
        let is_literal = matches!(style, CellStyle::Literal | CellStyle::Differs | CellStyle::Broke);
        let sign = picture.terrain_at(cell).or((value == 0).then_some(".")).filter(|_| !is_literal);
        let text = picture.actors.get(&cell).map(String::as_str).or(sign);
        signed("td", &text.map_or_else(|| value.to_string(), str::to_owned), style)
    };
    let mut lines = vec![line(String::new(), &|col| element("th", &voice.number(col).to_string()))];
    lines.extend((0..rows).map(|row| {
        let number = voice.number(row) as isize - picture.rows_above as isize;
        line(number.to_string(), &|col| cell(Cell::new(row, col)))
    }));
    if picture.actors.keys().any(|cell| cell.row == rows) {
        let below = |col| element("th", picture.actors.get(&Cell::new(rows, col)).map_or("", String::as_str));
        lines.push(line(String::new(), &below));
    }
    format!("<table>{}{}</table>", element("caption", &picture.title), lines.concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::grid::Grid;
    use crate::base::text::Lang;

    #[test]
    fn backticks_mark_code_only_in_pairs() {
        assert_eq!(prose("p", "if `a<b`"), "<p>if <code>a&lt;b</code></p>");
        assert_eq!(prose("p", "a ` b"), "<p>a ` b</p>");
    }

    #[test]
    fn no_block_lets_markup_through() {
        let text = || "<x-y a=\"&\">".to_owned();
        let blocks = [
            Block::Headline { verdict: text(), is_good: false, subject: text() },
            Block::Banner(text()),
            Block::Prose(text()),
            Block::Verbatim(text()),
            Block::Quoted(text()),
            Block::Labelled(vec![(text(), text())]),
            Block::Steps(vec![(text(), vec![text()])]),
            Block::Boards(vec![Picture::plain(&text(), Grid::filled(1, 2, 7))]),
            Block::Legend(vec![vec![(CellStyle::Differs, text(), text())]]),
            Block::Command { words: vec![text()], input: Some(text()) },
        ];
        let mut document = Document::default();
        document.titled(text(), blocks);
        let html = render(&document, Voice { lang: Lang::En, origin: 1 });
        assert_eq!(html.matches("&lt;x-y a=&quot;&amp;&quot;&gt;").count(), 16);
        assert!(!html.contains("<x-y") && html.contains("<th>1</th><td>7</td><td>7</td>"), "{html}");
    }
}
