//! 2048, played as the statement reads, and the search for its best moves.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, Rules};
use super::moves::directions;
use super::situation;
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Lang, Particle, Voice, plural};
use crate::base::words::list;
use crate::model::{
    Answer, Catalogue, Input, Log, Mark, Plan, Scene, Simulator, Solution, StepName, Stroke, Telling,
};

pub(super) const MOVE: StepName = StepName::new("move", "Move", "이동");

#[derive(Clone)]
pub(super) struct Puzzle {
    rules: Rules,
    tiles: Grid<i32>,
    /// The largest tile so far.
    best: i32,
    plan: Plan,
    played: usize,
}

/// A tile after a move.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub value: i32,
    /// How far from the edge it stood; for a merged tile, its two halves did.
    pub from: (usize, Option<usize>),
}

impl Simulator for Puzzle {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;
    const BRANCHES: usize = 4;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, plan: Plan, log: &mut Log) -> Self {
        let tiles = input.tables[1].clone();
        let largest = largest(&tiles);
        log.say(|Voice { lang, .. }| {
            match list(directions(plan).take(rules.most_played()).map(|way| way.name(lang)), lang) {
                moves if moves.is_empty() => tr!(
                    lang,
                    "The largest tile is {largest}, and no move is made.",
                    "가장 큰 블록은 {largest}이고, 움직이지 않습니다."
                ),
                moves => tr!(
                    lang,
                    "The largest tile is {largest}. The moves are {moves}.",
                    "가장 큰 블록은 {largest}입니다. {moves} 순서로 움직입니다."
                ),
            }
        });
        log.situation(&situation::ONE_CELL, || tiles.rows() == 1);
        log.situation(&situation::NO_GAIN, || plan.choices().len() == 0);
        log.situation(&situation::FIVE_MOVES, || plan.choices().len() == 5);
        log.situation(&situation::REPEAT, || {
            plan.choices().zip(plan.choices().skip(1)).any(|(one, next)| one == next)
        });
        Self { rules, tiles, best: if rules.counts_starting_tiles { largest } else { 0 }, plan, played: 0 }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let Some(way) = directions(self.plan).take(self.rules.most_played()).nth(self.played) else {
            log.say(|voice| {
                let (best, played, moves) = (self.best, self.played, plural(self.played, "move"));
                tr!(
                    voice.lang,
                    "After {moves}, the result is {best}.",
                    "{played}번 움직인 결과는 {best}입니다."
                )
            });
            return Break(());
        };
        log.fact("move", || json!(way.name(Lang::En)));
        log.situation(
            &[situation::RIGHT, situation::DOWN, situation::LEFT, situation::UP][way as usize],
            || true,
        );
        log.say(|voice| {
            tr!(voice.lang, "Every tile slides {}.", "모든 블록을 {}으로 밉니다.", way.name(voice.lang))
        });
        let before = self.tiles.clone();
        self.shift(way, |line, tiles| {
            let cell = |depth| before_edge(way, line, depth, before.rows());
            let gap = |tile: &Tile| tile.from.1.is_some_and(|second| second > tile.from.0 + 1);
            log.situation(&situation::GAP, || tiles.iter().any(gap));
            log.situation(&situation::THREE_EQUAL, || tiles.windows(2).any(is_third_left_over));
            log.situation(&situation::NEW_MEETS_EQUAL, || tiles.windows(2).any(is_new_beside_equal));
            log.tell(|told, voice| tell_line(told, tiles, cell, voice));
        });
        log.tell(|told, voice| match told.marks.len() {
            0 => told.say(tr!(voice.lang, "No tiles merge.", "합쳐지는 블록은 없습니다.")),
            count @ 7.. => {
                told.say(tr!(voice.lang, "In all, {count} pairs merge.", "모두 {count}쌍이 합쳐집니다."))
            }
            _ => {}
        });
        log.situation(&situation::PAST_2048, || self.best > 2_048);
        log.step(MOVE, || self.scene());
        Continue(())
    }

    fn scene(&self) -> Scene {
        let gauges = vec![self.best.into(), self.tiles.occupied() as i64];
        Scene { grid: self.tiles.map(i64::from), actors: Vec::new(), gauges }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.best)
    }

    fn cost(input: &Input) -> u64 {
        80 * (input.size() as u64 + 10)
    }

    fn search(input: &Input, rules: Rules, log: &mut Log) -> Option<Solution> {
        let start = Self::start(input, rules, Plan::default(), log);
        // No tile is worth more than all of them together.
        let ceiling = start.tiles.values().iter().sum::<i32>().checked_ilog2().map_or(0, |power| 1 << power);
        let mut best = (start.best, start.plan);
        start.explore(0, ceiling, &mut best, log);
        Some(Solution { answer: Answer::of(best.0), plan: best.1, turns: 0 })
    }
}

impl Puzzle {
    /// Makes a move, and shows `watch` each line's tiles, from the edge that they have moved to.
    fn shift(&mut self, way: Direction, mut watch: impl FnMut(usize, &[Tile])) {
        let side = self.tiles.rows();
        let mut packed = Vec::with_capacity(side);
        for line in 0..side {
            let cell = |depth| before_edge(way, line, depth, side);
            let tiles = (0..side).map(|depth| Tile { value: self.tiles[cell(depth)], from: (depth, None) });
            self.rules.pack(tiles.filter(|tile| tile.value > 0), way, &mut packed);
            (0..side)
                .for_each(|depth| self.tiles[cell(depth)] = packed.get(depth).map_or(0, |tile| tile.value));
            self.best = packed
                .iter()
                .filter(|tile| tile.from.1.is_some())
                .fold(self.best, |best, tile| best.max(tile.value));
            watch(line, &packed);
        }
        self.played += 1;
    }

    /// Tries every way on from here that could beat `best`, which is the largest tile, by the fewest moves.
    fn explore(&self, depth: usize, ceiling: i32, best: &mut (i32, Plan), log: &mut Log) {
        let is_better = |tile: i32, moves: usize, best: &(i32, Plan)| {
            tile > best.0 || (tile == best.0 && moves < best.1.choices().len())
        };
        if is_better(self.best, self.played, best) {
            *best = (self.best, self.plan);
        }
        let hoped = || {
            self.rules.hoped_for(largest(&self.tiles), depth, self.tiles.rows()).min(ceiling.into()) as i32
        };
        if depth == self.rules.moves || !is_better(hoped(), self.played + 1, best) {
            return;
        }
        let mut next = self.clone();
        for way in self.rules.unrestored.unwrap_or([Up, Right, Down, Left]) {
            if self.rules.unrestored.is_none() {
                next.tiles.clone_from(&self.tiles);
                (next.best, next.plan, next.played) = (self.best, self.plan, self.played);
            }
            next.plan = next.plan.then(way as usize);
            next.shift(way, |_, _| ());
            if (next.tiles != self.tiles || self.rules.unrestored.is_some())
                && log.affords(self.tiles.values().len() as u64)
            {
                next.explore(depth + 1, ceiling, best, log);
            }
        }
    }
}

fn largest(tiles: &Grid<i32>) -> i32 {
    tiles.values().iter().copied().max().unwrap_or(0)
}

/// The cell of a line that is `depth` cells from the edge that `way` leads to.
fn before_edge(way: Direction, line: usize, depth: usize, side: usize) -> Cell {
    match way {
        Left => Cell::new(line, depth),
        Right => Cell::new(line, side - 1 - depth),
        Up => Cell::new(depth, line),
        Down => Cell::new(side - 1 - depth, line),
    }
}

fn is_third_left_over(pair: &[Tile]) -> bool {
    pair[0].from.1.is_some() && pair[1].from.1.is_none() && pair[0].value == 2 * pair[1].value
}

fn is_new_beside_equal(pair: &[Tile]) -> bool {
    pair[0].value == pair[1].value && pair.iter().any(|tile| tile.from.1.is_some())
}

fn tell_line(told: &mut Telling, tiles: &[Tile], cell: impl Fn(usize) -> Cell, voice: Voice) {
    /// The board shows the rest.
    const MOST_TOLD: usize = 6;
    for (depth, tile) in tiles.iter().enumerate() {
        let (lang, to) = (voice.lang, cell(depth));
        let sources = [tile.from.0].into_iter().chain(tile.from.1).filter(|&from| from != depth);
        told.strokes.extend(sources.map(|from| Stroke::Slide { from: cell(from), to }));
        let Some(second) = tile.from.1 else { continue };
        told.mark([to], Mark::Merged);
        if told.marks.len() > MOST_TOLD {
            continue;
        }
        let ([first, second, to], value) =
            ([cell(tile.from.0), cell(second), to].map(|cell| voice.cell(cell)), tile.value);
        let (with, subject, made) =
            (Particle::And.after(&first), Particle::Subject.after(&second), Particle::Subject.after(value));
        told.say(tr!(
            lang,
            "{first} and {second} merge into {value} at {to}.",
            "{with} {subject} 합쳐져 {to}의 {made} 됩니다."
        ));
        if tiles[depth..].windows(2).next().is_some_and(is_third_left_over) {
            told.say(tr!(
                lang,
                "Of three equal tiles, the two nearest the edge merge.",
                "같은 블록이 셋이면 벽 쪽의 둘이 합쳐집니다."
            ));
        } else if tiles[depth.saturating_sub(1)..]
            .iter()
            .take(depth.min(1) + 2)
            .filter(|other| other.value == value)
            .count()
            > 1
        {
            told.say(tr!(
                lang,
                "It is new, so it does not merge with the {value} beside it.",
                "방금 합쳐진 블록은 옆의 같은 블록과 또 합쳐지지 않습니다."
            ));
        }
    }
}
