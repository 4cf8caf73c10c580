//! Logs of right and mistaken games, printed in every pattern, against what is known to be in them.

use std::fmt::Write;

use super::{NoComparison, compare, timeline};
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::join;
use crate::games::castle::{self, Placement, archers, placements};
use crate::games::{board, turret};
use crate::model::{Game, Input, Limits, Plan, Play, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Moment {
    Before,
    Attacked,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Turns {
    All,
    Every(u32),
    AtRandom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Other {
    /// 1 for each cell that the attack changed.
    Hits,
    /// The last turn in which each cell was changed by an attack.
    HitTurns,
    /// Steps from some cell, as far as a search got.
    Distances,
    /// The same, as 1 and 0.
    Visited,
}

#[derive(Clone, Copy, Debug)]
struct Style {
    start: bool,
    moments: &'static [Moment],
    turns: Turns,
    other: Option<Other>,
    other_comes_first: bool,
    labels: bool,
    headings: bool,
    rows: usize,
    all_placements: bool,
    names_archers: bool,
}

impl Style {
    fn random(rng: &mut Rng) -> Self {
        use Moment::{Attacked, Before, Ended};
        let other = rng.pick(&[Other::Hits, Other::HitTurns, Other::Distances, Other::Visited]);
        Self {
            start: rng.percent(40),
            moments: rng.pick(&[
                &[Ended][..],
                &[Ended],
                &[Attacked],
                &[Before],
                &[Attacked, Ended],
                &[Before, Attacked, Ended],
            ]),
            turns: rng.pick(&[
                Turns::All,
                Turns::All,
                Turns::All,
                Turns::Every(2),
                Turns::Every(3),
                Turns::AtRandom,
            ]),
            other: rng.percent(35).then_some(other),
            other_comes_first: rng.percent(50),
            labels: rng.percent(50),
            headings: rng.percent(50),
            rows: rng.below(5),
            all_placements: rng.percent(40),
            names_archers: rng.percent(50),
        }
    }

    fn print(self, log: &mut String, heading: &str, grid: &Grid<u64>) {
        let rows = |separator| grid.each_row().map(move |row| join(row, separator));
        let text = match self.rows {
            0 => join(rows(" "), "\n"),
            1 => join(rows(" "), " \n") + "\n",
            2 => format!("[{}]", join(rows(", "), "]\n[")),
            3 => format!("[[{}]]", join(rows(", "), "], [")),
            _ => join(rows("\t"), "\t\n"),
        };
        writeln!(log, "{}{text}", if self.headings { heading } else { "" }).unwrap();
    }
}

/// For each turn, its board at each [`Moment`].
fn boards(game: &Game, play: Play<'_>) -> Vec<[Grid<u64>; 3]> {
    let mut before = play.input.tables[1].map(|value| value as u64);
    let turn =
        |[attacked, ended]: [Grid<u64>; 2]| [std::mem::replace(&mut before, ended.clone()), attacked, ended];
    timeline::turns(game, play).map(turn).collect()
}

/// The placement, the turn and the cells.
type Parting = (Option<Placement>, u32, Vec<Cell>);

/// Adds one game to `log`, and gives the first printed board that is wrong.
fn print_game(game: &Game, play: Play<'_>, style: Style, rng: &mut Rng, log: &mut String) -> Option<Parting> {
    let (start, right) =
        (play.input.tables[1].map(|value| value as u64), boards(game, Play { mistakes: &[], ..play }));
    let (rows, cols) = (start.rows(), start.cols());
    let (mut parting, mut hit_turns) = (None, Grid::filled(rows, cols, 0));
    if style.start {
        style.print(log, "start\n", &start);
    }
    for (turn, grids) in (1..).zip(boards(game, play)) {
        let hits = Grid::from_fn(rows, cols, |cell| u64::from(grids[0][cell] != grids[1][cell]));
        hits.cells().filter(|&cell| hits[cell] > 0).for_each(|cell| hit_turns[cell] = u64::from(turn));
        let (from, reach) = (rng.below(cols), rng.size(1..=4));
        let steps =
            |cell: Cell| Some(rows - cell.row + cell.col.abs_diff(from)).filter(|&steps| steps <= reach);
        let other = style.other.map(|other| match other {
            Other::Hits => hits,
            Other::HitTurns => hit_turns.clone(),
            Other::Distances => Grid::from_fn(rows, cols, |cell| steps(cell).unwrap_or(0) as u64),
            Other::Visited => Grid::from_fn(rows, cols, |cell| u64::from(steps(cell).is_some())),
        });
        match style.turns {
            Turns::Every(stride) if turn % stride != 0 => continue,
            Turns::AtRandom if rng.percent(50) => continue,
            _ if style.labels => writeln!(log, "=== turn {turn} ===").unwrap(),
            _ => {}
        }
        other.iter().filter(|_| style.other_comes_first).for_each(|grid| style.print(log, "other:\n", grid));
        for &moment in style.moments {
            let grid = &grids[moment as usize];
            style.print(log, &format!("{moment:?}:\n"), grid);
            let last = right.last().map_or(&start, |turn| &turn[2]);
            let expected = right.get(turn as usize - 1).map_or(last, |turn| &turn[moment as usize]);
            let cells: Vec<Cell> = grid.cells().filter(|&cell| grid[cell] != expected[cell]).collect();
            if parting.is_none() && !cells.is_empty() {
                parting = Some((
                    game.plans.as_ref().map(|_| archers(play.plan)),
                    turn - u32::from(moment == Moment::Before),
                    cells,
                ));
            }
        }
        other.iter().filter(|_| !style.other_comes_first).for_each(|grid| style.print(log, "other:\n", grid));
    }
    parting
}

fn random_board(game: &Game, rng: &mut Rng) -> Input {
    let (rows, cols) = (rng.size(4..=7), rng.size(4..=6));
    let (density, most) =
        (rng.size(25..=95), rng.pick(&[20, 200, 5000]).min(game.spec.parts[1].field(0).highest()));
    let grid = Grid::from_fn(rows, cols, |_| if rng.percent(density) { rng.value(1..=most) } else { 0 });
    board::input(grid, if game.plans.is_some() { rng.value(1..=4) } else { rng.value(1..=15) })
}

#[derive(Debug, Default)]
struct Tally {
    exact: usize,
    /// A difference is reported, but not the first.
    elsewhere: usize,
    missed: usize,
    undecided: usize,
    no_turn_printed: usize,
}

fn tally(game: &Game, is_wrong: bool, count: usize, suits: impl Fn(&Style) -> bool) -> Tally {
    let mut tally = Tally::default();
    let (mut seed, mut cases) = (0, 0);
    while cases < count {
        seed += 1;
        let rng = &mut Rng::new(seed, 0);
        let (board, style) = (random_board(game, rng), Style::random(rng));
        let mistakes: Vec<Variant> = is_wrong.then(|| rng.pick(game.variants())).into_iter().collect();
        let all: Vec<_> = placements(board.tables[1].cols()).map(Some).collect();
        let one = rng.pick(&all).filter(|_| game.plans.is_some());
        let played = if style.all_placements && one.is_some() { all } else { vec![one] };
        let mut log = String::new();
        let print = |&archers: &Option<Placement>| {
            print_game(
                game,
                Play { input: &board, mistakes: &mistakes, plan: archers.map(Plan::of).unwrap_or_default() },
                style,
                rng,
                &mut log,
            )
        };
        let partings: Vec<Parting> = played.iter().filter_map(print).collect();
        let asked = one.filter(|_| style.names_archers || (is_wrong && played.len() == 1));
        let truth = partings.into_iter().find(|parting| asked.is_none() || parting.0 == asked);
        if !suits(&style) || !game.spec.admits(&board, Limits::Judge) || truth.is_some() != is_wrong {
            continue;
        }
        cases += 1;
        let found = compare(game, &board, &log, asked).map(|comparison| {
            comparison
                .first_difference
                .map(|difference| (comparison.archers, difference.turn, difference.cells))
        });
        *match (found, truth) {
            (Ok(found), truth) if found == truth => &mut tally.exact,
            (Ok(Some(found)), None) => {
                panic!("seed {seed}: {found:?} in a right log, {style:?}\n{board}\n{log}")
            }
            (Ok(Some(_)), Some(_)) => &mut tally.elsewhere,
            (Ok(None), _) => &mut tally.missed,
            (Err(NoComparison::NoBoard | NoComparison::OnlyTheStart), None) => &mut tally.no_turn_printed,
            (Err(_), _) => &mut tally.undecided,
        } += 1;
    }
    println!("{}: {tally:?}", game.spec.id);
    tally
}

/// `LOGS=9000 cargo test --lib log_diff -- --nocapture` measures on more.
fn logs() -> usize {
    std::env::var("LOGS").map_or(400, |count| count.parse().unwrap())
}

#[test]
fn a_right_programs_log_has_no_difference_in_any_style() {
    for game in super::GAMES {
        let tally = tally(game, false, logs(), |_| true);
        assert!(100 * tally.undecided <= 2 * logs(), "{tally:?}");
    }
}

#[test]
fn a_wrong_program_that_prints_every_turn_is_caught_at_its_first_wrong_board() {
    for (game, percent) in [(&castle::GAME, 88), (&turret::GAME, 98)] {
        let tally = tally(game, true, logs(), |style| style.turns == Turns::All && style.other.is_none());
        assert!(100 * tally.exact >= percent * logs(), "{tally:?}");
    }
}

#[test]
fn a_wrong_program_is_mostly_caught_in_any_style() {
    for (game, percent) in [(&castle::GAME, 65), (&turret::GAME, 88)] {
        let tally = tally(game, true, logs(), |_| true);
        assert!(100 * tally.exact >= percent * logs(), "{tally:?}");
    }
}

#[test]
fn alike_games_for_every_placement_are_not_taken_for_one_game() {
    let board = castle::GAME.spec.input("3 4 2 / 0 0 0 0 / 1 1 1 1 / 0 1 0 1");
    let blank = "0 0 0 0\n";
    let game = format!("{blank}{blank}1 1 1 1\n\n{}", format!("{}\n", blank.repeat(3)).repeat(2));
    let difference = compare(&castle::GAME, &board, &game.repeat(4), None).unwrap().first_difference;
    assert_eq!(difference.map(|difference| difference.turn), Some(1));
}
