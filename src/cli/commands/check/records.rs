//! `--csv` and `--reports`, brought up to date after each program, so that an interruption loses one at most.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::{Args, Session, ledger, table};
use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::cli::context::Context;
use crate::cli::output::{self, announce};
use crate::report::check::{Judgement, Row};
use crate::report::class::{self, INDEX};

pub(super) struct Records<'a> {
    args: &'a Args,
    context: Context,
    /// The name of the page for each row, those to come included.
    pages: Vec<String>,
    pub rows: Vec<Row>,
    /// Why the first page that could not be written was not.
    lost_page: Option<Failure>,
}

impl<'a> Records<'a> {
    /// Tries every file that rows with these `titles` will need.
    pub fn open(session: &Session<'a>, titles: impl IntoIterator<Item = String>) -> Result<Self, Failure> {
        let (args, context, pages) = (session.args, session.context, page_names(titles));
        args.csv.as_deref().map_or(Ok(()), |path| take_over_format_1(path, context))?;
        let names = pages.iter().map(String::as_str).chain([INDEX]);
        let reports = names.filter_map(|name| Some(args.reports.as_ref()?.join(name)));
        args.csv
            .iter()
            .cloned()
            .chain(reports)
            .try_for_each(|path| ledger::ensure_writable(&path, context))?;
        Ok(Self { args, context, pages, rows: Vec::new(), lost_page: None })
    }

    /// A file that cannot be written now does not stop the class; [`Self::close`] reports it.
    pub fn add(&mut self, mut row: Row, judgement: Option<&Judgement>, source: Option<&Path>) {
        if let Some(folder) = &self.args.reports {
            let name = &self.pages[self.rows.len()];
            let source = source.and_then(|path| fs::read(path).ok()).map(|bytes| decode(&bytes));
            let page = class::page(&self.args.game, &row, judgement, source.as_deref(), self.context.voice);
            match ledger::write(&folder.join(name), page.as_bytes(), self.context) {
                Ok(()) => row.page = Some(name.clone()),
                Err(failure) => drop(self.lost_page.get_or_insert(failure)),
            }
        }
        self.rows.push(row);
        if self.rows.len() < self.pages.len() {
            let table = self.args.csv.as_ref().filter(|path| !ledger::is_stream(path));
            let _ = table.map(|path| self.write_table(path));
            let _ = self.args.reports.as_ref().map(|folder| self.write_index(&folder.join(INDEX)));
        }
    }

    pub fn close(&mut self) -> Result<(), Failure> {
        let table = self
            .args
            .csv
            .as_ref()
            .map_or(Ok(()), |path| self.write_table(path).map(|()| announce(path, self.context)));
        let index = self.args.reports.as_ref().map(|folder| folder.join(INDEX));
        let index =
            index.map_or(Ok(()), |path| self.write_index(&path).map(|()| announce(&path, self.context)));
        table.and(index).and(self.lost_page.take().map_or(Ok(()), Err))
    }

    fn write_table(&self, path: &Path) -> Result<(), Failure> {
        let lang = self.context.voice.lang;
        let table = table::of(&self.rows, lang).map_err(|error| Failure::at(path, &error, lang))?;
        ledger::write(path, &table, self.context)
    }

    fn write_index(&self, path: &Path) -> Result<(), Failure> {
        let index = class::index(&self.args.game, &self.rows, self.pages.len(), self.context.voice.lang);
        ledger::write(path, index.as_bytes(), self.context)
    }
}

/// Scripts count on replacing such a table. It may hold an edit that leaves no sign, so a copy is kept.
fn take_over_format_1(path: &Path, context: Context) -> Result<(), Failure> {
    let old = (!ledger::is_stream(path)).then(|| fs::read(path).ok()).flatten();
    let Some(old) = old.filter(|bytes| table::looks_as_format_1_left_it(bytes)) else { return Ok(()) };
    let copy = path.with_extension("old.csv");
    output::write_file(&copy, &old, |bytes| bytes == old, context)?;
    announce(&copy, context);
    ledger::list(path, &old).map_err(|error| Failure::at(path, &error, context.voice.lang))
}

/// Names that every system takes and tells apart, and that are links as they stand.
fn page_names(titles: impl IntoIterator<Item = String>) -> Vec<String> {
    /// Of up to four bytes each, in a name of at most 255.
    const MOST_LETTERS: usize = 60;
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |title: String| {
        let plain = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
        let stem: String = title.chars().take(MOST_LETTERS).map(plain).collect();
        let (mut name, mut copies) = (format!("{stem}.html"), 1);
        while !taken.insert(name.to_lowercase()) {
            copies += 1;
            name = format!("{stem}-{copies}.html");
        }
        name
    };
    titles.into_iter().map(name).collect()
}
