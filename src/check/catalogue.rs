//! The mistakes that people make, each as a change to a game's rules.

use crate::base::text::{Lang, Text};
use crate::board::Board;
use crate::game::Game;

#[derive(Debug)]
pub(crate) struct Mistake {
    pub id: &'static str,
    pub title: Text,
    /// What the statement says.
    pub rule: Text,
    /// What a program with the mistake does instead.
    pub does: Text,
    pub look_for: Text,
}

/// One exact behaviour of a mistake.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    pub mistake: &'static Mistake,
    /// The name and the description, where the mistake has several variants.
    label: Option<(&'static str, Text)>,
    /// Its place in the game's catalogue.
    index: usize,
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Variant {
    pub fn id(self) -> &'static str {
        self.mistake.id
    }

    pub fn name(self) -> Option<&'static str> {
        self.label.map(|(name, _)| name)
    }

    /// `id` or `id:name`, as `--mistake` takes it.
    pub fn full_id(self) -> String {
        self.name().map_or_else(|| self.id().to_owned(), |name| format!("{}:{name}", self.id()))
    }

    pub fn title(self, lang: Lang) -> &'static str {
        self.mistake.title.get(lang)
    }

    /// What sets this variant apart from the mistake's others.
    pub fn detail(self, lang: Lang) -> Option<&'static str> {
        self.label.map(|(_, detail)| detail.get(lang))
    }

    pub fn does(self, lang: Lang) -> String {
        let does = self.mistake.does.get(lang);
        self.detail(lang).map_or_else(|| does.to_owned(), |detail| format!("{does} {detail}"))
    }

    /// A smallest board inside the judge's limits whose answer this changes.
    pub fn witness(self, game: &dyn Game) -> Option<Board> {
        super::showcase::witness(game, self)
    }
}

/// The variant called `id:name`, or the first one of the mistake called `id`.
pub(crate) fn find(game: &dyn Game, wanted: &str) -> Option<Variant> {
    game.variants().iter().copied().find(|variant| variant.id() == wanted || variant.full_id() == wanted)
}

pub(crate) fn variants_of(game: &dyn Game, id: &str) -> impl Iterator<Item = Variant> {
    game.variants().iter().copied().filter(move |variant| variant.id() == id)
}

type Change<R> = Box<dyn Fn(&mut R) + Send + Sync>;

/// A game's mistakes, as changes to its rules `R`.
pub(crate) struct Catalogue<R> {
    variants: Vec<Variant>,
    changes: Vec<Change<R>>,
}

impl<R> Catalogue<R> {
    pub const fn new() -> Self {
        Self { variants: Vec::new(), changes: Vec::new() }
    }

    /// Adds a mistake that has one behaviour.
    pub fn add(&mut self, mistake: &'static Mistake, change: impl Fn(&mut R) + Send + Sync + 'static) {
        self.push(mistake, None, Box::new(change));
    }

    /// Adds one of a mistake's behaviours, the commonest first.
    pub fn add_variant(
        &mut self,
        mistake: &'static Mistake,
        [name, en, ko]: [&str; 3],
        change: impl Fn(&mut R) + Send + Sync + 'static,
    ) {
        // A catalogue is built once and lives as long as the program.
        let [name, en, ko] = [name, en, ko].map(|text| &*text.to_owned().leak());
        self.push(mistake, Some((name, Text::new(en, ko))), Box::new(change));
    }

    fn push(&mut self, mistake: &'static Mistake, label: Option<(&'static str, Text)>, change: Change<R>) {
        self.variants.push(Variant { mistake, label, index: self.variants.len() });
        self.changes.push(change);
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    pub fn apply(&self, mut rules: R, mistakes: &[Variant]) -> R {
        mistakes.iter().for_each(|variant| self.changes[variant.index](&mut rules));
        rules
    }
}
