//! Boards as blocks of text, and blocks side by side.
//!
//! Boards hold ASCII only: Korean consoles draw arrows and dots two cells wide, and others one.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::BOLD;
use crate::base::grid::Cell;
use crate::base::text::{Voice, join};
use crate::model::Mark;
use crate::report::picture::{CellStyle, Picture};

const DIM: Style = Style::new().dimmed();
const HEAT: Style = AnsiColor::Yellow.on_default();
const GAP: usize = 3;
/// Boards are far easier to compare side by side, so they get more than a narrow screen's width.
const WIDE_SCREEN: usize = 120;
const NARROW_SCREEN: usize = 80;

/// What goes before and after a cell's text, and in what colour.
fn signs(style: CellStyle) -> (&'static str, char, Style) {
    let [red, green] = [AnsiColor::Red, AnsiColor::Green].map(AnsiColor::on_default);
    match style {
        CellStyle::Marked(Mark::Actor) => ("[", ']', AnsiColor::Cyan.on_default().bold()),
        CellStyle::Marked(Mark::Target) => ("(", ')', red.bold()),
        CellStyle::Marked(Mark::Grazed) => ("", '~', HEAT),
        CellStyle::Marked(Mark::Escaped) => ("", '!', HEAT.bold()),
        CellStyle::Marked(Mark::Moved) => ("", 'v', green),
        CellStyle::Marked(Mark::Merged) | CellStyle::Rose => ("", '+', green),
        CellStyle::Marked(Mark::Turned) => ("", '@', HEAT),
        CellStyle::Marked(Mark::Grouped) => signs(CellStyle::InRegion(0)),
        CellStyle::InRegion(index) => {
            let colour = [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Green][index % 3];
            // Later letters are signs of other things.
            ("", char::from(b'a' + (index % 21) as u8), colour.on_default())
        }
        CellStyle::OnRoute(way) => ("", way.sign(), HEAT),
        CellStyle::Fell => ("", '-', red),
        CellStyle::Broke => ("", 'x', red.bold()),
        CellStyle::Differs => ("", '*', AnsiColor::Magenta.on_default().bold()),
        CellStyle::Plain | CellStyle::Literal | CellStyle::Marked(_) => ("", ' ', Style::new()),
    }
}

/// `text` with its signs, right-aligned in `width`.
fn styled(text: &str, style: CellStyle, width: usize) -> String {
    let (before, after, colour) = signs(style);
    let colour = if text == "." && style == CellStyle::Plain { DIM } else { colour };
    let indent = width.saturating_sub(before.len() + text.len() + 1);
    match after {
        ' ' => format!("{:indent$}{colour}{text}{colour:#} ", ""),
        _ => format!("{:indent$}{colour}{before}{text}{after}{colour:#}", ""),
    }
}

pub(super) fn legend(entries: &[(CellStyle, String, String)]) -> String {
    let entry = |(style, sample, meaning): &(_, String, String)| {
        format!("{} {meaning}", styled(sample, *style, 0).trim_end())
    };
    join(entries.iter().map(entry), "   ")
}

fn text_of(picture: &Picture, cell: Cell) -> String {
    let is_literal =
        matches!(picture.styles[cell], CellStyle::Literal | CellStyle::Differs | CellStyle::Broke);
    match (picture.actors.get(&cell), picture.terrain_at(cell), picture.values[cell]) {
        (Some(actor), ..) => actor.clone(),
        (_, Some(sign), _) if !is_literal => sign.to_owned(),
        (.., 0) if !is_literal => ".".to_owned(),
        (.., value) => value.to_string(),
    }
}

fn lines(picture: &Picture, cell_width: usize, voice: Voice) -> Vec<String> {
    let (rows, cols) = (picture.values.rows(), picture.values.cols());
    let (margin, label_width) = (voice.number(rows).to_string().len() + 2, cell_width - 1);
    let labels = |label: &dyn Fn(usize) -> String, style: Style| {
        let labels: String = (0..cols).map(|col| format!("{:>label_width$} ", label(col))).collect();
        format!("{:margin$}  {style}{}{style:#}", "", labels.trim_end())
    };
    let rule = format!("{:margin$} {DIM}+{}{DIM:#}", "", "-".repeat(cols * cell_width));
    let mut lines = vec![labels(&|col| voice.number(col).to_string(), DIM), rule.clone()];
    if !picture.title.is_empty() {
        lines.insert(0, format!("  {BOLD}{}{BOLD:#}", picture.title));
    }
    for row in 0..rows {
        let cell = |col| {
            styled(&text_of(picture, Cell::new(row, col)), picture.styles[Cell::new(row, col)], cell_width)
        };
        lines.push(format!(
            "{DIM}{:>margin$} |{DIM:#}{}",
            voice.number(row) as isize - picture.rows_above as isize,
            (0..cols).map(cell).collect::<String>()
        ));
        lines.extend((row + 1 == picture.rows_above).then(|| rule.clone()));
    }
    if picture.actors.keys().any(|cell| cell.row == rows) {
        lines.extend([
            rule,
            labels(&|col| picture.actors.get(&Cell::new(rows, col)).cloned().unwrap_or_default(), BOLD),
        ]);
    }
    lines
}

/// One or two boards: side by side if they fit, else one above the other.
pub(super) fn lay_out(pictures: &[Picture], voice: Voice) -> String {
    let widest = |picture: &Picture| {
        let values = picture.values.values().iter();
        let numbers = [values.clone().min(), values.max()].into_iter().flatten().map(i64::to_string);
        let label = voice.number(picture.values.cols()).to_string().len() - 1;
        numbers.chain(picture.actors.values().cloned()).map(|text| text.len()).fold(label, usize::max)
    };
    let cell_width = 2 + pictures.iter().map(widest).max().unwrap_or(1);
    let blocks: Vec<Vec<String>> = pictures.iter().map(|picture| lines(picture, cell_width, voice)).collect();
    let width = |block: &[String]| block.iter().take(3).map(|line| display_width(line)).max().unwrap_or(0);
    let is_comparison = pictures.iter().any(|picture| picture.styles.values().contains(&CellStyle::Differs));
    let lines = match &blocks[..] {
        [left, right]
            if width(left) + GAP + width(right)
                <= if is_comparison { WIDE_SCREEN } else { NARROW_SCREEN } =>
        {
            let beside = |(one, other): (&String, &String)| {
                format!("{one}{:1$}{other}", "", width(left) + GAP - display_width(one))
            };
            left.iter().zip(right).map(beside).collect()
        }
        _ => blocks.concat(),
    };
    join(lines.iter().map(|line| line.trim_end()), "\n")
}
