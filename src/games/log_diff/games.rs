//! Splits a log into games, and finds the placement that each was played with.

use std::collections::HashSet;
use std::slice;

use super::anchors::{Anchor, Anchored, PrintPattern};
use super::framing::Printed;
use super::likeness::{can_follow, distance};
use super::suspect::{Clues, first_wrong};
use super::timeline::Timeline;

/// What the games of a log were taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    OneGame,
    Lexicographic,
    /// Each game was matched to whichever placement fits it.
    ByContent,
}

/// One way of laying the whole log against the right games.
pub(super) struct Alignment<'a> {
    pub order: Order,
    pub games: Vec<Anchored<'a>>,
    pub pattern: PrintPattern,
    /// For each game, its first wrong board.
    pub wrong: Vec<Option<Anchor>>,
}

impl<'a> Alignment<'a> {
    fn new(order: Order, pairs: impl IntoIterator<Item = (&'a [Printed], &'a Timeline)>) -> Self {
        let mut games: Vec<_> =
            pairs.into_iter().map(|(printed, timeline)| Anchored::new(printed, timeline)).collect();
        let clues = Clues::gather(&mut games);
        let wrong = games.iter().map(|game| first_wrong(game, &clues)).collect();
        Self { order, games, pattern: clues.pattern, wrong }
    }

    fn of_one(printed: &'a [Printed], timeline: &'a Timeline) -> Self {
        Self::new(Order::OneGame, [(printed, timeline)])
    }

    pub fn is_clean(&self) -> bool {
        self.wrong.iter().all(Option::is_none)
    }

    /// How many grids with something on them are exactly right.
    pub fn anchored(&self) -> usize {
        let filled = |game: &Anchored| {
            game.anchors.iter().filter(|anchor| !game.printed[anchor.grid].is_blank()).count()
        };
        self.games.iter().map(filled).sum()
    }

    pub fn skips_turns(&self) -> bool {
        self.games.iter().any(|game| game.skips_turns(&self.pattern))
    }

    /// How many cells its first wrong board has wrong.
    pub fn wrong_cells(&self) -> usize {
        let first = self.games.iter().zip(&self.wrong).find_map(|(game, wrong)| Some((game, (*wrong)?)));
        first.map_or(0, |(game, wrong)| {
            distance(&game.printed[wrong.grid].grid, &game.timeline.states[wrong.state].grid)
        })
    }

    /// Where turns are left out irregularly, the games may have been cut in the wrong places. Then a board
    /// that is right for some placement is not held against the program.
    fn forgive_strays(&mut self, timelines: &[Timeline]) {
        let first_state =
            |game: &Anchored| game.anchors.iter().map(|anchor| anchor.state).find(|&state| state > 0);
        let clean = self.games.iter().zip(&self.wrong).filter(|pair| pair.1.is_none());
        let first_states: HashSet<_> = clean.map(|(game, _)| first_state(game)).collect();
        let is_regular = self.games.len() == timelines.len() && first_states.len() <= 1;
        if self.skips_turns() && !is_regular {
            for (game, wrong) in self.games.iter().zip(&mut self.wrong) {
                wrong.take_if(|wrong| timelines.iter().any(|other| other.has(&game.printed[wrong.grid])));
            }
        }
    }

    /// Higher for a closer fit.
    pub fn fit(&self) -> impl Ord + use<> {
        (self.anchored(), self.is_clean(), std::cmp::Reverse(self.wrong_cells()))
    }
}

/// The ways worth weighing. `timelines` has every placement in lexicographic order, or the only one that
/// matters; `favourite` is the one to take a single game for, and `is_given` forbids any other.
pub(super) fn alignments<'a>(
    printed: &'a [Printed],
    timelines: &'a [Timeline],
    favourite: usize,
    is_given: bool,
) -> Vec<Alignment<'a>> {
    // A log this long is many games, and fits no one placement better than another.
    let is_long = printed.len() > 12 * timelines[favourite].states.len();
    let candidates = if is_given || is_long { slice::from_ref(&timelines[favourite]) } else { timelines };
    let splits = splits(printed, timelines);
    let has_splits = splits.iter().any(|games| 2 * games.len() > timelines.len());
    let mut found = vec![closest(printed, candidates, &timelines[favourite])];
    for games in splits {
        let in_order = Alignment::new(Order::Lexicographic, games.iter().copied().zip(timelines));
        let is_whole = games.len() == timelines.len();
        let by_content = (!in_order.is_clean() || games.len() > timelines.len())
            .then(|| by_content(&games, timelines, is_whole))
            .flatten();
        // Out of order, most games would differ from the placements that they were paired with.
        let is_mostly_right = 2 * in_order.wrong.iter().flatten().count() <= games.len();
        match by_content {
            Some(other) if other.is_clean() => found.push(other),
            Some(other) if games.len() > timelines.len() || !(is_whole || is_mostly_right) => {
                found.push(other)
            }
            _ if games.len() <= timelines.len() => found.push(in_order),
            _ => {}
        }
        if is_whole {
            let reversed =
                Alignment::new(Order::ByContent, games.iter().copied().zip(timelines.iter().rev()));
            found.push(reversed);
        }
    }
    // One game with the placement given has no cuts to be wrong.
    let is_certain = usize::from(is_given && !has_splits);
    found.iter_mut().skip(is_certain).for_each(|alignment| alignment.forgive_strays(timelines));
    found
}

/// The one game that `printed` fits best; `favourite` wins a tie.
fn closest<'a>(printed: &'a [Printed], timelines: &'a [Timeline], favourite: &'a Timeline) -> Alignment<'a> {
    let most = timelines.iter().map(|timeline| timeline.hits(printed)).max().unwrap_or(0);
    let rivals = timelines.iter().filter(|timeline| timeline.hits(printed) == most);
    rivals.map(|timeline| Alignment::of_one(printed, timeline)).fold(
        Alignment::of_one(printed, favourite),
        |best, rival| if rival.fit() > best.fit() { rival } else { best },
    )
}

/// Pairs each game with a placement that it fits, as far as the first that fits none. `once_each` is for a log
/// with as many games as placements.
fn by_content<'a>(
    games: &[&'a [Printed]],
    timelines: &'a [Timeline],
    once_each: bool,
) -> Option<Alignment<'a>> {
    let (mut unused, mut pairs): (Vec<&Timeline>, _) = (timelines.iter().collect(), Vec::new());
    for (index, &game) in games.iter().enumerate() {
        let most = timelines.iter().map(|timeline| timeline.hits(game)).max()?;
        let fits = |timeline: &&Timeline| {
            timeline.hits(game) == most && Alignment::of_one(game, timeline).is_clean()
        };
        match unused.iter().position(fits) {
            Some(at) => pairs.push((game, if once_each { unused.remove(at) } else { unused[at] })),
            None if once_each => return None,
            None => {
                let favourite = &timelines[index.min(timelines.len() - 1)];
                pairs.push((game, closest(game, timelines, favourite).games[0].timeline));
                break;
            }
        }
    }
    Some(Alignment::new(Order::ByContent, pairs))
}

/// The ways of cutting `printed` into two games or more.
fn splits<'a>(printed: &'a [Printed], timelines: &[Timeline]) -> Vec<Vec<&'a [Printed]>> {
    if timelines.len() < 2 {
        return Vec::new();
    }
    let start = &*timelines[0].states[0].grid;
    let is_right: Vec<bool> = printed
        .iter()
        .map(|grid| !grid.is_blank() && timelines.iter().any(|timeline| timeline.find(grid).is_some()))
        .collect();
    let headings: HashSet<u64> =
        printed.iter().zip(&is_right).filter(|pair| *pair.1).map(|pair| pair.0.heading).collect();
    let is_marks = |grid: &Printed| timelines.iter().any(|timeline| timeline.is_kill_marks(grid));
    let is_possible = |at: usize| {
        (headings.is_empty() || headings.contains(&printed[at].heading))
            && can_follow(&printed[at].grid, start)
    };
    let mut starts = vec![
        returns_of_enemies(printed, is_possible),
        returns_of_enemies(printed, |at| is_right[at] && !is_marks(&printed[at])),
    ];
    // Games of equal length, perhaps after the starting board.
    let (length, spare) = (printed.len() / timelines.len(), printed.len() % timelines.len());
    if length > 0
        && starts.iter().any(|starts| !starts.is_empty())
        && (spare == 0 || (spare == 1 && printed[0].grid == *start))
    {
        starts.insert(0, (1..timelines.len()).map(|game| spare + game * length).collect());
    }
    let restarts: Vec<usize> = (0..printed.len()).filter(|&at| printed[at].grid == *start).collect();
    if restarts.len() == timelines.len() {
        starts.insert(0, restarts[1..].to_vec());
    }
    starts.dedup();
    let cut = |starts: Vec<usize>| {
        let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([printed.len()]).collect();
        bounds.windows(2).map(|pair| &printed[pair[0]..pair[1]]).collect()
    };
    starts.into_iter().filter(|starts| !starts.is_empty()).map(cut).collect()
}

/// The grids, of those that `counts`, that hold an enemy who was dead or gone in the one before.
fn returns_of_enemies(printed: &[Printed], counts: impl Fn(usize) -> bool) -> Vec<usize> {
    let boards: Vec<usize> = (0..printed.len()).filter(|&at| counts(at)).collect();
    let returns =
        boards.windows(2).filter(|pair| !can_follow(&printed[pair[1]].grid, &printed[pair[0]].grid));
    returns.map(|pair| pair[1]).collect()
}
