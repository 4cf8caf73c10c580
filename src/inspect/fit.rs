//! Finds the loop that plays the turns, and the variables that mirror the game at the end of each.

use std::iter::Sum;

use super::clock::{self, Bout};
use super::outline::{Outline, SiteId, SiteKind};
use super::recording::{Recording, Time};
use super::table::{Reading, Script, State, Table};
use super::value::Value;
use super::view::{Shape, View};
use crate::model::{Answer, Game, Input};

/// Right changes that a view must show before it is believed.
const FEWEST_HITS: usize = 10;
/// With fewer right runs than this, nothing can be learnt from them.
pub(super) const FEWEST_RIGHT_RUNS: usize = 4;
/// Runs in which each variable's form is looked up.
const SAMPLE_RUNS: usize = 8;

/// One input, as the program played it and as the rules do.
pub(super) struct Run {
    pub input: Input,
    pub recording: Recording,
    /// One for each plan.
    pub scripts: Vec<Script>,
    /// What it printed, if it ended well.
    pub answer: Option<Answer>,
    pub is_wrong: bool,
}

/// One game of a run, beside the scripts that it may be playing.
#[derive(Clone)]
pub(super) struct Pairing<'a> {
    pub run: &'a Run,
    pub bout: Bout,
    pub scripts: Vec<&'a Script>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Score {
    /// Entries that the rules change in a turn, and that end it right.
    hits: usize,
    /// Entries that end a turn wrong.
    misses: usize,
}

impl Score {
    fn merit(self) -> isize {
        self.hits as isize - self.misses as isize
    }

    fn is_at_least(self, percent: usize) -> bool {
        self.hits >= FEWEST_HITS && 100 * self.hits >= percent * (self.hits + self.misses)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self { hits: a.hits + b.hits, misses: a.misses + b.misses })
    }
}

pub(super) fn differs(right: Option<i64>, held: Option<i64>) -> bool {
    right.is_some() && right != held
}

pub(super) fn agrees(right: &State, held: &State) -> bool {
    right.iter().zip(held).all(|(&right, &held)| !differs(right, held))
}

pub(super) fn by_run<'a, 'b>(pairings: &'b [Pairing<'a>]) -> impl Iterator<Item = &'b [Pairing<'a>]> + Clone {
    pairings.chunk_by(|a, b| std::ptr::eq(a.run, b.run))
}

impl Pairing<'_> {
    pub fn shape(&self, table: Table) -> Shape {
        let script = &self.run.scripts[0];
        let cols = script.start.grid.cols();
        match table.is_board() {
            true => Shape { rows: script.states(table)[0].len() / cols, cols },
            false => Shape { rows: script.states(table)[0].len(), cols: 1 },
        }
    }

    pub fn state(&self, view: &View, turn: usize) -> State {
        view.state(&self.run.recording, self.bout.round(turn), self.shape(view.table))
    }

    pub fn writes(&self, view: &View, turn: usize) -> Vec<(Time, State)> {
        view.writes(&self.run.recording, self.bout.round(turn), self.shape(view.table))
    }

    /// The turns that both the program and the script have.
    pub fn turns(&self, script: &Script) -> usize {
        self.bout.rounds().min(script.turns())
    }

    fn compare(&self, view: &View, script: &Script, turn: usize) -> Score {
        let (before, right) =
            (script.after_turn(view.table, turn.saturating_sub(1)), script.after_turn(view.table, turn));
        let score = |(at, held): (usize, Option<i64>)| {
            let is_news = if view.reading == Reading::Stamp {
                right[at] == Some(1)
            } else {
                // A total's first term is in many variables.
                let is_first_term = matches!(view.table, Table::Gauge(_)) && before[at] == Some(0);
                before[at].is_some() && right[at] != before[at] && !is_first_term
            };
            let hits = usize::from(right[at].is_some() && right[at] == held && is_news);
            Score { hits, misses: usize::from(differs(right[at], held)) }
        };
        self.state(view, turn).into_iter().enumerate().map(score).sum()
    }

    pub fn starts_right(&self, view: &View) -> bool {
        self.compare(view, self.scripts[0], 0).misses == 0
    }

    /// The first turn at whose end the view is wrong.
    pub fn first_miss(&self, view: &View, script: &Script) -> Option<usize> {
        (1..=self.turns(script)).find(|&turn| self.compare(view, script, turn).misses > 0)
    }

    /// Over the first `turns`, or up to the first wrong one: what follows that is no evidence.
    fn score(&self, view: &View, script: &Script, turns: usize) -> Score {
        let mut has_missed = false;
        let scores = (1..=turns).map(|turn| self.compare(view, script, turn));
        scores.take_while(|score| !std::mem::replace(&mut has_missed, score.misses > 0)).sum()
    }

    fn best_score(&self, view: &View) -> Score {
        let scores = self.scripts.iter().map(|script| self.score(view, script, self.turns(script)));
        scores.max_by_key(|score| score.merit()).unwrap_or_default()
    }
}

/// Which plan a program plays in which of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Ascending,
    Descending,
    /// Any of those that fit best.
    Unknown,
}

#[derive(Debug)]
pub(super) struct Fit {
    /// The body of the loop that plays the turns.
    pub clock: SiteId,
    /// The view that shows most of the game.
    pub anchor: View,
    pub others: Vec<View>,
    order: Order,
}

impl Fit {
    pub fn find(game: &Game, outline: &Outline, tables: &[Table], runs: &[Run]) -> Option<Self> {
        let samples = samples(outline, runs.iter().map(|run| &run.recording));
        let stock = |table: Table| -> Vec<View> {
            let is_single = runs.iter().all(|run| run.scripts[0].states(table)[0].len() == 1);
            let views = |&(variable, sample)| View::stock(table, game, is_single, variable, sample);
            samples.iter().flat_map(views).collect()
        };
        let can_anchor = |table: &Table| match table {
            Table::Roll(_) | Table::Gauge(_) | Table::Choice { .. } => false,
            _ => table.readings(game) != [Reading::Stamp] && changes(*table, runs),
        };
        let anchors: Vec<View> = tables.iter().copied().filter(can_anchor).flat_map(stock).collect();
        let mut best: Option<(Score, SiteId, &View)> = None;
        for clock in (0..outline.sites.len()).filter(|&site| could_be_clock(outline, site, runs)) {
            let pairings = pair(outline, clock, runs);
            for view in &anchors {
                let Some(score) = score_anchor(view, &pairings) else { continue };
                if best.is_none_or(|(best, ..)| score.merit() > best.merit()) {
                    best = Some((score, clock, view));
                }
            }
        }
        let (_, clock, anchor) = best?;
        let mut fit = Self { clock, anchor: anchor.clone(), others: Vec::new(), order: Order::Unknown };
        fit.order = fit.likeliest_order(outline, runs);

        let pairings = fit.pairings(outline, runs);
        let others = tables.iter().copied().filter(|&table| table != anchor.table && changes(table, runs));
        let (choices, states): (Vec<Table>, Vec<Table>) = others.partition(|table| table.is_choice());
        let spans = fit.agreed_turns(&pairings, 0);
        fit.others =
            states.into_iter().filter_map(|table| best_view(stock(table), &pairings, &spans)).collect();
        // What a program does in most runs that end well is its own way of keeping that table.
        let passed = || pairings.iter().zip(&spans).filter(|(pairing, _)| !pairing.run.is_wrong);
        fit.others.retain(|view| {
            let misses = |(pairing, spans): &(&Pairing, &Vec<usize>)| {
                view.is_state()
                    && pairing.first_miss(view, pairing.scripts[0]).is_some_and(|turn| turn <= spans[0])
            };
            3 * passed().filter(misses).count() <= 2 * passed().count().max(FEWEST_RIGHT_RUNS)
        });
        fit.drop_lookalikes();
        // A program that is nearly always wrong still makes most choices right in the turn that goes wrong.
        let spans = [0, 1].map(|more| fit.agreed_turns(&pairings, more));
        let view_of = |table| spans.iter().find_map(|spans| best_view(stock(table), &pairings, spans));
        fit.others.extend(choices.into_iter().filter_map(view_of));
        Some(fit)
    }

    /// A board's cells can pass for a list of the actors, and a list of places also gives a count for each cell.
    fn drop_lookalikes(&mut self) {
        let all: Vec<View> = self.views().cloned().collect();
        let is_lookalike = |view: &View| match view.table {
            Table::Headcount(cast) | Table::Crowd(cast) if !view.is_nested() => {
                let is_place = |it: &&View| matches!(it.table, Table::Place { cast: own, .. } if own == cast);
                all.iter().filter(is_place).count() == 2
            }
            _ => all.iter().any(|other| {
                other.is_nested()
                    && !view.table.is_board()
                    && (other.variable, other.member) == (view.variable, view.member)
            }),
        };
        let mut kept = all.iter().filter(|view| !is_lookalike(view)).cloned();
        if let Some(anchor) = kept.next() {
            (self.anchor, self.others) = (anchor, kept.collect());
        }
    }

    pub fn views(&self) -> impl Iterator<Item = &View> {
        [&self.anchor].into_iter().chain(&self.others)
    }

    /// Each game of the runs, with the scripts narrowed down.
    pub fn pairings<'a>(&self, outline: &Outline, runs: &'a [Run]) -> Vec<Pairing<'a>> {
        runs.iter().flat_map(|run| self.pairings_in(outline, run, self.order)).collect()
    }

    fn pairings_in<'a>(&self, outline: &Outline, run: &'a Run, order: Order) -> Vec<Pairing<'a>> {
        let mut pairings = pair(outline, self.clock, std::slice::from_ref(run));
        let plans = run.scripts.len();
        let plays_each_once = pairings.len() == plans || (pairings.len() < plans && run.recording.is_cut);
        for (index, pairing) in pairings.iter_mut().enumerate() {
            pairing.scripts = match order {
                Order::Ascending if plays_each_once => vec![&run.scripts[index]],
                Order::Descending if plays_each_once => vec![&run.scripts[plans - 1 - index]],
                _ => {
                    let merit =
                        |script: &Script| pairing.score(&self.anchor, script, pairing.turns(script)).merit();
                    let best = run.scripts.iter().map(merit).max();
                    run.scripts.iter().filter(|script| Some(merit(script)) == best).collect()
                }
            };
        }
        pairings
    }

    fn likeliest_order(&self, outline: &Outline, runs: &[Run]) -> Order {
        let hits = |order| -> usize {
            let pairings = runs.iter().flat_map(|run| self.pairings_in(outline, run, order));
            pairings.map(|pairing| pairing.best_score(&self.anchor).hits).sum()
        };
        let [ascending, descending, free] = [Order::Ascending, Order::Descending, Order::Unknown].map(hits);
        match ascending.max(descending) {
            best if 10 * best < 7 * free && 10 * best < 13 * ascending.min(descending) => Order::Unknown,
            0 => Order::Unknown,
            best if best == ascending => Order::Ascending,
            _ => Order::Descending,
        }
    }

    /// For each script of each pairing, how many turns the state is right for, and then `more`.
    fn agreed_turns(&self, pairings: &[Pairing], more: usize) -> Vec<Vec<usize>> {
        let agreed = |pairing: &Pairing, script: &Script| {
            let misses =
                self.views().filter(|it| it.is_state()).filter_map(|it| pairing.first_miss(it, script));
            misses.map(|turn| turn - 1 + more).fold(pairing.turns(script), usize::min)
        };
        pairings
            .iter()
            .map(|pairing| pairing.scripts.iter().map(|it| agreed(pairing, it)).collect())
            .collect()
    }
}

/// For each variable, the largest value that it held in the first runs.
pub(super) fn samples<'a>(
    outline: &Outline,
    recordings: impl Iterator<Item = &'a Recording> + Clone,
) -> Vec<(usize, &'a Value)> {
    fn size(value: &Value) -> usize {
        1 + value.items().iter().map(size).sum::<usize>()
    }
    let sample = |variable: usize| {
        let writes = recordings.clone().take(SAMPLE_RUNS).flat_map(|it| &it.histories[variable]);
        Some((
            variable,
            writes.map(|write| &write.value).filter(|it| **it != Value::Opaque).max_by_key(|it| size(it))?,
        ))
    };
    (0..outline.variables.len()).filter_map(sample).collect()
}

fn changes(table: Table, runs: &[Run]) -> bool {
    let is_news =
        |(now, before): (&Option<i64>, &Option<i64>)| now.is_some_and(|now| now != before.unwrap_or(0));
    let mut steps =
        runs.iter().flat_map(|run| &run.scripts).flat_map(|script| script.states(table).windows(2));
    steps.any(|pair| pair[1].iter().zip(&pair[0]).any(is_news))
}

/// The loop of the turns starts about once for each plan.
fn could_be_clock(outline: &Outline, site: SiteId, runs: &[Run]) -> bool {
    let Some(start) = outline.sites[site].parent.filter(|_| outline.sites[site].kind == SiteKind::Round)
    else {
        return false;
    };
    // Some programs try each plan in all of its orders.
    let most = |run: &Run| if run.scripts.len() > 1 { 16 * run.scripts.len() } else { 1 };
    let starts = |run: &Run| run.recording.tallies.last().map_or(0, |counts| counts[start] as usize);
    runs.iter().all(|run| starts(run) <= most(run)) && runs.iter().any(|run| starts(run) > 0)
}

fn pair<'a>(outline: &Outline, clock: SiteId, runs: &'a [Run]) -> Vec<Pairing<'a>> {
    let pairings = |run: &'a Run| {
        let bouts = clock::bouts(&run.recording, outline, clock).into_iter();
        bouts.map(move |bout| Pairing { run, bout, scripts: run.scripts.iter().collect() })
    };
    runs.iter().flat_map(pairings).collect()
}

/// `None` unless the view starts as the game does, and then gets most changes right.
fn score_anchor(view: &View, pairings: &[Pairing]) -> Option<Score> {
    // A later game of a run may start from what an earlier one left.
    let firsts = by_run(pairings).map(|games| &games[0]);
    let mut false_starts = firsts.clone().filter(|pairing| !pairing.starts_right(view));
    if false_starts.nth(firsts.count() / 2).is_some() {
        return None;
    }
    let mut total = Score::default();
    for pairing in pairings {
        total = [total, pairing.best_score(view)].into_iter().sum();
        if total.misses > 4 * (total.hits + FEWEST_HITS) {
            return None;
        }
    }
    // A loop with just as many rounds as the game has turns speaks for the view too.
    let in_step =
        pairings.iter().filter(|it| it.scripts.iter().all(|script| script.turns() == it.bout.rounds()));
    total.is_at_least(if 3 * in_step.count() > 2 * pairings.len() { 40 } else { 55 }).then_some(total)
}

/// The view that best follows its table through the turns that the anchor gets right.
fn best_view(views: Vec<View>, pairings: &[Pairing], spans: &[Vec<usize>]) -> Option<View> {
    let score = |view: &View| {
        let mut total = Score::default();
        for (pairing, spans) in pairings.iter().zip(spans) {
            let over = |(script, &turns): (&&Script, &usize)| match view.is_state() {
                false => (1..=turns).map(|turn| pairing.compare(view, script, turn)).sum(),
                true => pairing.score(view, script, turns),
            };
            let best = pairing.scripts.iter().zip(spans).map(over).max_by_key(|score| score.merit());
            total = [total].into_iter().chain(best).sum();
            if total.misses > 2 * total.hits + FEWEST_HITS {
                return None;
            }
        }
        // A stamp that is wrong is wrong in every turn.
        let percent = if view.reading == Reading::Stamp { 45 } else { 70 };
        total.is_at_least(percent).then_some(total)
    };
    let mut scored: Vec<(Score, View)> =
        views.into_iter().filter_map(|view| Some((score(&view)?, view))).collect();
    let best = scored.iter().map(|(score, _)| score.merit()).max()?;
    scored.retain(|(score, _)| score.merit() >= best - best.abs() / 10);
    // A value is passed from variable to variable, and the first to hold it is where it was worked out.
    let lateness = |view: &View| -> usize {
        let turns = pairings
            .iter()
            .zip(spans)
            .flat_map(|(pairing, spans)| (1..=spans[0]).map(move |turn| (pairing, turn)));
        let settled = |(pairing, turn): (&Pairing, usize)| {
            let start = pairing.bout.round(turn)[0];
            settling(view, pairing, turn).map_or(0, |time| time - start)
        };
        turns.map(settled).sum()
    };
    match scored[0].1.table.is_choice() {
        true => scored.into_iter().map(|(_, view)| view).min_by_key(lateness),
        false => scored.into_iter().find(|(score, _)| score.merit() == best).map(|(_, view)| view),
    }
}

/// When the view took on the state with which it ends the turn; `None` if it was not written in the turn.
pub(super) fn settling(view: &View, pairing: &Pairing, turn: usize) -> Option<Time> {
    let writes = pairing.writes(view, turn);
    let (_, last) = writes.last()?;
    writes.iter().rev().take_while(|(_, state)| state == last).last().map(|&(time, _)| time)
}
