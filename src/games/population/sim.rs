//! Population Movement, played as the statement reads.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::{Range, RangeInclusive};

use serde_json::json;

use super::mistakes::{self, Pooling, Rules, ZERO_AVERAGE};
use super::{MOST_DAYS, situation, tell};
use crate::base::grid::{Cell, Grid};
use crate::model::{Answer, Catalogue, Input, Log, Plan, Scene, Simulator, StepName};

pub(super) const UNITE: StepName = StepName::new("unite", "Unite", "연합");
pub(super) const MOVE: StepName = StepName::new("move", "Move", "이동");

pub(super) struct World {
    pub rules: Rules,
    pub people: Grid<i32>,
    /// The differences that open a border.
    pub opening: RangeInclusive<i32>,
    pub days: u32,
    /// The countries of the day's unions, one union after another.
    pub members: Vec<Cell>,
    pub unions: Vec<Union>,
    /// Where a union may be found.
    starts: Vec<Cell>,
    /// The number of the last search that met each country. Numbers go on from day to day, so nothing is cleared.
    met_by: Grid<u32>,
    searches: u32,
    /// The countries in unions, as the last step left them.
    united: usize,
}

pub(super) struct Union {
    pub places: Range<usize>,
    pub total: i32,
}

impl Union {
    pub fn average(&self) -> i32 {
        self.total / self.places.len() as i32
    }
}

pub(super) fn outlasts(input: &Input, days: u32) -> bool {
    let mut log = Log::default();
    let mut world = World::start(input, Rules::RIGHT, Plan::default(), &mut log);
    (0..=days).all(|_| world.turn(&mut log).is_continue())
}

impl Simulator for World {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let (people, opening) = (input.tables[1].clone(), input.header()[1]..=input.header()[2]);
        log.say(|voice| tell::introduction(&opening, voice.lang));
        let starts = people.cells().filter(|&cell| rules.searches_from(cell, people.rows())).collect();
        let (met_by, (members, unions)) = (people.map(|_| 0), Default::default());
        Self { rules, people, opening, days: 0, members, unions, starts, met_by, searches: 0, united: 0 }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let is_right = self.rules == Rules::RIGHT;
        if !is_right && self.days > MOST_DAYS || !self.find_unions() {
            log.unsure_if(self.days > MOST_DAYS && !is_right);
            log.situation(&situation::NO_MOVEMENT, || self.days == 0);
            log.say(|voice| tell::ending(self, voice.lang));
            return Break(());
        }
        self.note_situations(log);
        self.united = self.members.len();
        log.fact("unions", || {
            json!(tell::sorted(self).iter().map(|(cells, _)| one_based(cells)).collect::<Vec<_>>())
        });
        log.tell(|told, voice| tell::unions(told, self, voice));
        log.step(UNITE, || self.scene());

        for union in &self.unions {
            let average = union.average();
            self.members[union.places.clone()].iter().for_each(|&cell| self.people[cell] = average);
            if average == 0 {
                log.pitfall(&ZERO_AVERAGE);
            }
        }
        self.days += if self.rules.counts_unions { self.unions.len() as u32 } else { 1 };
        if is_right {
            // A border between two countries that were in no union was closed, and has not changed.
            self.starts.clone_from(&self.members);
        } else {
            log.affords(self.starts.len() as u64);
        }
        log.tell(|told, voice| tell::movement(told, self, voice));
        log.step(MOVE, || self.scene());
        Continue(())
    }

    fn scene(&self) -> Scene {
        let gauges = vec![self.days.into(), self.united as i64];
        Scene { grid: self.people.map(i64::from), actors: Vec::new(), gauges }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.days)
    }

    fn cost(input: &Input) -> u64 {
        input.size() as u64 * (input.header()[0] as u64 + 10)
    }
}

impl World {
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let side = self.people.rows();
        let around = self.rules.directions.map(|way| cell.moved(way.delta()));
        around.into_iter().filter(move |other| other.row < side && other.col < side)
    }

    fn difference(&self, one: Cell, other: Cell) -> i32 {
        (self.people[one] - self.people[other]).abs()
    }

    fn is_open(&self, one: Cell, other: Cell) -> bool {
        self.opening.contains(&self.difference(one, other))
    }

    fn joins(&self, member: Cell, other: Cell) -> bool {
        let has_open_border = |cell| self.neighbours(cell).any(|next| self.is_open(cell, next));
        self.is_open(member, other)
            || self.rules.pooling == Pooling::Touching && has_open_border(member) && has_open_border(other)
    }

    /// Tells whether there are any.
    fn find_unions(&mut self) -> bool {
        let yesterday = self.searches;
        self.members.clear();
        self.unions.clear();
        for place in 0..self.starts.len() {
            if self.met_by[self.starts[place]] <= yesterday && self.unions.len() < self.rules.most_unions {
                self.search_from(self.starts[place], yesterday);
            }
        }
        if self.rules.pooling == Pooling::All && !self.unions.is_empty() {
            let total = self.unions.drain(..).map(|union| union.total).sum();
            self.unions.push(Union { places: 0..self.members.len(), total });
        }
        !self.unions.is_empty()
    }

    fn search_from(&mut self, start: Cell, yesterday: u32) {
        let first = self.members.len();
        let (mut next, mut total) = (first, self.people[start]);
        self.searches += 1;
        self.met_by[start] = self.searches;
        self.members.push(start);
        while let Some(&member) = self.members.get(next) {
            for other in self.neighbours(member) {
                if self.met_by[other] > yesterday {
                    continue;
                }
                if self.joins(member, other) {
                    self.members.push(other);
                    total += self.people[other];
                } else if !self.rules.marks_the_refused {
                    continue;
                }
                self.met_by[other] = self.searches;
            }
            if self.rules.averages_early {
                let average = Union { places: first..self.members.len(), total }.average();
                self.members[first..].iter().for_each(|&cell| self.people[cell] = average);
            }
            next += 1;
        }
        match next - first {
            1 => self.members.truncate(first),
            _ => self.unions.push(Union { places: first..next, total }),
        }
    }

    fn note_situations(&self, log: &mut Log) {
        let borders =
            || self.members.iter().flat_map(|&one| self.neighbours(one).map(move |other| (one, other)));
        let has_difference = |wanted| borders().any(|(one, other)| self.difference(one, other) == wanted);
        let is_inside = |one: Cell, other: Cell| self.met_by[one] == self.met_by[other];
        log.situation(&situation::SEVERAL_UNIONS, || self.unions.len() > 1);
        log.situation(&situation::UNIONS_TOUCH, || {
            borders().any(|(one, other)| !is_inside(one, other) && self.members.contains(&other))
        });
        log.situation(&situation::CLOSED_INSIDE, || {
            borders().any(|(one, other)| is_inside(one, other) && !self.is_open(one, other))
        });
        log.situation(&situation::AT_LEAST, || has_difference(*self.opening.start()));
        log.situation(&situation::AT_MOST, || has_difference(*self.opening.end()));
        log.situation(&situation::REMAINDER, || {
            self.unions.iter().any(|one| one.total % one.places.len() as i32 != 0)
        });
        log.situation(&situation::ZERO_AVERAGE, || self.unions.iter().any(|one| one.average() == 0));
        log.situation(&situation::HUGE_UNION, || self.unions.iter().any(|one| one.places.len() >= 1_000));
        log.situation(&situation::SECOND_DAY, || self.days >= 1);
        log.situation(&situation::LONG_GAME, || self.days >= 99);
    }
}

fn one_based(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| cell.one_based()).collect()
}
