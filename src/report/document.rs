//! A report as data. It holds no layout and no escape code, and other people's text is in it as they wrote it.

use super::picture::{CellStyle, Picture};

#[derive(Clone, Debug, Default)]
pub(crate) struct Document {
    pub sections: Vec<Section>,
}

/// How much a report says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Brief,
    Full,
}

#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub title: Option<String>,
    pub blocks: Vec<Block>,
    /// What stands in for the blocks where room is short. If that is nothing, the section can be spared.
    pub short: Option<Vec<Block>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Block {
    /// A verdict, and what it is on.
    Headline { verdict: String, is_good: bool, subject: String },
    /// The name of a turn, above it.
    Banner(String),
    /// Sentences, which may be wrapped.
    Prose(String),
    /// Lines to be shown, and copied, as they are.
    Verbatim(String),
    /// The same, set off from what is around them.
    Quoted(String),
    /// Short texts, each beside its label.
    Labelled(Vec<(String, String)>),
    /// Each step's name, with its lines.
    Steps(Vec<(String, Vec<String>)>),
    /// One board, or two to compare.
    Boards(Vec<Picture>),
    /// Rows of signs, each as a sample cell with its meaning.
    Legend(Vec<Vec<(CellStyle, String, String)>>),
    /// A run of gridsiege with these arguments, given this standard input.
    Command { words: Vec<String>, input: Option<String> },
}

impl Block {
    pub fn command(words: &[&str]) -> Self {
        Self::Command { words: words.iter().map(|&word| word.to_owned()).collect(), input: None }
    }
}

impl Document {
    pub fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.sections.push(Section { title: None, blocks: blocks.into_iter().collect(), short: None });
    }

    pub fn say(&mut self, prose: String) {
        self.add([Block::Prose(prose)]);
    }

    pub fn titled(&mut self, title: impl Into<String>, blocks: impl IntoIterator<Item = Block>) {
        self.sections.push(Section {
            title: Some(title.into()),
            blocks: blocks.into_iter().collect(),
            short: None,
        });
    }

    /// Gives the last section a short form.
    pub fn or_shortly(&mut self, blocks: impl IntoIterator<Item = Block>) {
        let last = self.sections.last_mut().expect("there is a section to shorten");
        last.short = Some(blocks.into_iter().collect());
    }

    pub fn append(&mut self, other: Self) {
        self.sections.extend(other.sections);
    }
}
