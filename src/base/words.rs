//! Pieces of sentences that every game uses.

use std::fmt::Display;

use crate::base::grid::Cell;
use crate::base::text::{Lang, Voice, join};

/// "a, b and c"; in Korean, "a, b, c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, lang: Lang) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match (items.split_last(), lang) {
        (Some((last, others @ [_, ..])), Lang::En) => format!("{} and {last}", others.join(", ")),
        _ => items.join(", "),
    }
}

/// As [`list`], but a long list is cut short; the board shows the rest.
pub(crate) fn cells(cells: &[Cell], voice: Voice) -> String {
    const MOST: usize = 8;
    let named = cells.iter().map(|&cell| voice.cell(cell));
    if cells.len() <= MOST {
        return list(named, voice.lang);
    }
    let (first, more) = (join(named.take(MOST / 2), ", "), cells.len() - MOST / 2);
    tr!(voice.lang, "{first} and {more} more", "{first} 외 {more}곳")
}

/// The English word that agrees with a count.
pub(crate) fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

pub(crate) fn capitalized(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
