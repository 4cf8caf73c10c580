//! Rudolph's Rebellion, played as the statement reads. What mistakes do to each rule is in [`super::mistakes`].

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, NEAREST_SEARCH_CAPPED, NO_STOP_WHEN_EMPTY, Rules};
use super::{situation, tell};
use crate::base::grid::{Cell, Delta, Grid};
use crate::base::tie_break::{Choice, Placed, Preference};
use crate::model::{Actor, Answer, Catalogue, Condition, Input, Log, Plan, Scene, Simulator, StepName};

pub(super) const RUDOLPH: StepName = StepName::new("rudolph", "Rudolph", "루돌프");
pub(super) const SANTAS: StepName = StepName::new("santas", "Santas", "산타");
pub(super) const COLLISION: StepName = StepName::new("collision", "Collision", "충돌");
const SCORE: StepName = StepName::new("score", "Score", "점수");

#[derive(Clone, Copy)]
pub(super) struct Santa {
    /// For one that is out, the last that it stood on.
    pub cell: Cell,
    /// Where it came down, once that was off the board.
    pub out_at: Option<Cell>,
    pub stunned_through: usize,
    pub score: i64,
}

/// A Santa as Rudolph sees it.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub santa: usize,
    pub cell: Cell,
    distance: isize,
}

impl Placed for Sighting {
    fn distance(&self) -> isize {
        self.distance
    }

    fn row(&self) -> isize {
        self.cell.row as isize
    }

    fn col(&self) -> isize {
        self.cell.col as isize
    }
}

pub(super) struct Rebellion {
    pub rules: Rules,
    pub side: usize,
    pub turns: usize,
    /// The one being played, or the next.
    pub turn: usize,
    /// C and D.
    powers: [isize; 2],
    pub rudolph: Cell,
    /// By number.
    pub santas: Vec<Santa>,
    acting_order: Vec<usize>,
}

pub(super) fn distance(one: Cell, other: Cell) -> isize {
    let (rows, cols) = one.delta_to(other);
    rows * rows + cols * cols
}

impl Simulator for Rebellion {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let [side, turns, count, c, d] = [0, 1, 2, 3, 4].map(|field| input.header()[field] as usize);
        let cell = |place: &[i32]| Cell::new(place[0] as usize - 1, place[1] as usize - 1);
        let (rudolph, lines) = (cell(input.tables[1].values()), &input.tables[2]);
        let listed: Vec<usize> = lines.each_row().map(|line| line[0] as usize - 1).collect();
        let (numbers, acting_order) = rules.numbers_and_order(&listed);
        let mut santas = vec![Santa { cell: rudolph, out_at: None, stunned_through: 0, score: 0 }; count];
        lines.each_row().zip(numbers).for_each(|(line, number)| santas[number].cell = cell(&line[1..]));
        log.situation(&situation::UNSORTED, || !listed.is_sorted());
        log.situation(&situation::MORE_SANTAS, || count > side);
        log.situation(&situation::TEN_SANTAS, || count >= 10);
        let game = Self {
            rules,
            side,
            turns,
            turn: 1,
            powers: [c as isize, d as isize],
            rudolph,
            santas,
            acting_order,
        };
        log.say(|voice| tell::introduction(&game, voice));
        game
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        if self.turn > self.turns || self.still_in().next().is_none() {
            if self.turn <= self.turns {
                log.pitfall(&NO_STOP_WHEN_EMPTY);
            }
            log.situation(&situation::ALL_OUT, || self.turn <= self.turns);
            log.say(|voice| tell::ending(self, voice.lang));
            return Break(());
        }
        log.situation(&situation::PLAYS_ON, || self.still_in().count() < self.santas.len());
        self.charge(log);
        let mut is_untold = false;
        for place in 0..self.santas.len() {
            is_untold = self.approach(self.acting_order[place], log).unwrap_or(is_untold);
        }
        if is_untold {
            log.step(SANTAS, || self.scene());
        }
        self.santas.iter_mut().filter(|santa| santa.out_at.is_none()).for_each(|santa| santa.score += 1);
        self.turn += 1;
        log.say(|voice| tell::scores(self, voice.lang));
        log.step(SCORE, || self.scene());
        Continue(())
    }

    fn scene(&self) -> Scene {
        let santas = self.santas.iter().zip(1..).map(|(santa, number)| Actor {
            condition: match santa.out_at {
                Some(_) => Condition::Gone,
                None if santa.stunned_through >= self.turn => Condition::Resting,
                None => Condition::Active,
            },
            stats: vec![santa.score],
            ..Actor::new(1, number, santa.cell)
        });
        Scene {
            grid: Grid::filled(self.side, self.side, 0),
            actors: [Actor::new(0, "", self.rudolph)].into_iter().chain(santas).collect(),
            gauges: vec![self.still_in().count() as i64, self.santas.iter().map(|santa| santa.score).sum()],
        }
    }

    fn answer(&self) -> Answer {
        Answer::Lines(vec![self.santas.iter().map(|santa| santa.score).collect()])
    }

    fn cost(input: &Input) -> u64 {
        let [turns, santas] = [1, 2].map(|field| input.header()[field] as u64);
        (turns + 1) * (santas * santas + 10 * santas + 10)
    }
}

impl Rebellion {
    pub fn still_in(&self) -> impl Iterator<Item = usize> {
        (0..self.santas.len()).filter(|&santa| self.santas[santa].out_at.is_none())
    }

    pub fn is_on_board(&self, cell: Cell) -> bool {
        cell.row < self.side && cell.col < self.side
    }

    fn charge(&mut self, log: &mut Log) {
        let sighting = |santa| {
            let cell = self.rules.seen_at(&self.santas[santa])?;
            Some(Sighting { santa, cell, distance: distance(self.rudolph, cell) })
        };
        let Some(choice) =
            Choice::among((0..self.santas.len()).filter_map(sighting), self.rules.target_order)
        else {
            return;
        };
        let (target, from) = (choice.winner, self.rudolph);
        if target.distance >= 1_000 {
            log.pitfall(&NEAREST_SEARCH_CAPPED);
        }
        log.situation(&situation::FAR_TARGET, || target.distance >= (self.side * self.side) as isize);
        log.situation(&situation::TARGET_TIE, || {
            choice.settled_by().is_some_and(|by| by != Preference::NEAREST)
        });
        let (rows, cols) = from.delta_to(target.cell);
        let (way, is_in) = ((rows.signum(), cols.signum()), self.santas[target.santa].out_at.is_none());
        // Only a Santa that is out can draw him off the board, or be reached without a collision.
        log.unsure_if(!is_in && (from.moved(way) == target.cell || !self.is_on_board(from.moved(way))));
        self.rudolph = Some(from.moved(way)).filter(|&cell| self.is_on_board(cell)).unwrap_or(from);
        log.fact("target", || json!(target.santa + 1));
        log.tell(|told, voice| tell::charge(told, self, from, choice, voice));
        log.step(RUDOLPH, || self.scene());
        if let Some(hit) = self.santa_at(self.rudolph, None).filter(|_| self.rudolph != from) {
            log.situation(&situation::CHARGE, || true);
            self.collide(hit, way, [self.powers[0]; 2], log);
        }
    }

    /// One Santa's go. Tells whether it left a step open, or nothing if the Santa is out.
    fn approach(&mut self, santa: usize, log: &mut Log) -> Option<bool> {
        let Santa { cell: from, stunned_through, .. } =
            Some(self.santas[santa]).filter(|it| it.out_at.is_none())?;
        if stunned_through >= self.turn {
            log.say(|voice| {
                tr!(voice.lang, "Santa {} is stunned.", "{}번 산타는 기절해 있습니다.", santa + 1)
            });
            return Some(true);
        }
        let steps = self.rules.directions.map(|way| (way, from.moved(way.delta())));
        let is_nearer = |cell| distance(cell, self.rudolph) < distance(from, self.rudolph);
        let open =
            || steps.into_iter().filter(|&(_, cell)| is_nearer(cell) && !self.rules.is_taken(self, cell));
        let best = open().min_by_key(|&(_, cell)| distance(cell, self.rudolph));
        let tied = || {
            open().find(|&other| {
                best.is_some_and(|best| {
                    other != best && distance(other.1, self.rudolph) == distance(best.1, self.rudolph)
                })
            })
        };
        log.situation(&situation::STUCK, || best.is_none());
        log.situation(&situation::STEP_TIE, || tied().is_some());
        log.tell(|told, voice| tell::approach(told, santa, from, best, tied().map(|(way, _)| way), voice));
        let Some((way, to)) = best else { return Some(true) };
        self.santas[santa].cell = to;
        if to != self.rudolph {
            return Some(true);
        }
        log.step(SANTAS, || self.scene());
        log.situation(&situation::BUMP, || true);
        log.situation(&situation::LANDS_IN_PLACE, || self.powers[1] == 1);
        self.collide(
            santa,
            way.opposite().delta(),
            [self.powers[1], self.rules.rebound(self.powers[1])],
            log,
        );
        Some(false)
    }

    pub fn santa_at(&self, cell: Cell, except: Option<usize>) -> Option<usize> {
        self.still_in().find(|&santa| self.santas[santa].cell == cell && Some(santa) != except)
    }

    /// The Santa scores `power`, and flies `flight` cells.
    fn collide(&mut self, santa: usize, way: Delta, [power, flight]: [isize; 2], log: &mut Log) {
        let (rules, hit) = (self.rules, &mut self.santas[santa]);
        log.situation(&situation::STUNNED_AGAIN, || hit.stunned_through >= self.turn);
        hit.score += power as i64;
        hit.stunned_through = rules.stunned_through(hit.stunned_through, self.turn);
        let landing = self.rudolph.moved((way.0 * flight, way.1 * flight));
        let shoved = rules.shoved(self, santa, landing, way);
        log.situation(&situation::SHOVE, || !shoved.is_empty());
        log.situation(&situation::CHAIN, || shoved.len() > 1);
        log.tell(|told, voice| tell::collision(told, self, (santa, power), landing, way, voice));
        self.put(santa, landing);
        for other in shoved {
            let (from, to) = (self.santas[other].cell, self.santas[other].cell.moved(way));
            log.situation(&situation::SHOVED_OFF, || !self.is_on_board(to));
            if self.is_on_board(to) || !rules.keeps_shoved_off {
                self.put(other, to);
            }
            log.tell(|told, voice| tell::shove(told, self, other, from, voice));
        }
        log.step(COLLISION, || self.scene());
    }

    fn put(&mut self, santa: usize, cell: Cell) {
        if self.is_on_board(cell) {
            self.santas[santa].cell = cell;
        } else {
            self.santas[santa].out_at = Some(cell);
        }
    }
}
