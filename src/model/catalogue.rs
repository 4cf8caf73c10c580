//! The mistakes that people make, each as a change to a game's rules.

use crate::base::direction::Direction;
use crate::base::text::{Lang, Text, join};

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

/// Defines a static for each mistake, from its id, its rule, and then its title, what it does and what to look
/// for, each in English and Korean.
macro_rules! mistakes {
    ($($name:ident $id:literal $rule:expr, $title:literal $title_ko:literal $does:literal $does_ko:literal $look:literal $look_ko:literal;)*) => {
        $(pub(crate) static $name: $crate::model::Mistake = $crate::model::Mistake {
            id: $id,
            title: Text::new($title, $title_ko),
            rule: $rule,
            does: Text::new($does, $does_ko),
            look_for: Text::new($look, $look_ko),
        };)*
    };
}

/// Adds mistakes to a [`Catalogue`], each as what it does to the rules. One of several variants is followed by its
/// name, and by what sets it apart in English and Korean.
macro_rules! changes {
    ($all:ident, $rules:ident: $($mistake:ident $($label:literal)* => $change:expr;)*) => {
        $(changes!(@one $all, $mistake, [$($label),*], |$rules| $change);)*
    };
    (@one $all:ident, $mistake:ident, [], $change:expr) => { $all.add(&$mistake, $change) };
    (@one $all:ident, $mistake:ident, $label:expr, $change:expr) => { $all.add_variant(&$mistake, $label, $change) };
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
}

type Change<R> = Box<dyn Fn(&mut R) + Send + Sync>;

/// A game's mistakes, as changes to its rules `R`.
pub(crate) struct Catalogue<R> {
    pub(super) variants: Vec<Variant>,
    pub(super) open_ended: Vec<&'static Mistake>,
    changes: Vec<Change<R>>,
}

impl<R> Catalogue<R> {
    pub(super) fn of(fill: fn(&mut Self)) -> Self {
        let mut all = Self { variants: Vec::new(), open_ended: Vec::new(), changes: Vec::new() };
        fill(&mut all);
        all
    }

    /// Says that programs with `mistake` do anything at all at its pitfall, which the simulator logs. Its
    /// variants are only examples, and one that changes no rule stands for a crash or a hang.
    pub fn is_open_ended(&mut self, mistake: &'static Mistake) {
        self.open_ended.push(mistake);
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

    /// Adds a variant for each order in which a program may try the four directions.
    pub fn add_orders(
        &mut self,
        mistake: &'static Mistake,
        orders: impl Iterator<Item = [Direction; 4]>,
        change: fn(&mut R, [Direction; 4]),
    ) where
        R: 'static,
    {
        for order in orders {
            let name = join(order.map(|way| way.name(Lang::En)), "-");
            let en = format!("It tries {}.", Direction::listed(order, Lang::En));
            let ko = format!("{} 순서로 탐색합니다.", Direction::listed(order, Lang::Ko));
            self.add_variant(mistake, [&name, &en, &ko], move |rules| change(rules, order));
        }
    }

    fn push(&mut self, mistake: &'static Mistake, label: Option<(&'static str, Text)>, change: Change<R>) {
        self.variants.push(Variant { mistake, label, index: self.variants.len() });
        self.changes.push(change);
    }

    pub(super) fn apply(&self, mut rules: R, mistakes: &[Variant]) -> R {
        mistakes.iter().for_each(|variant| self.changes[variant.index](&mut rules));
        rules
    }
}
