//! Robot Vacuum, played as the statement reads. A turn ends with each step from cell to cell.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, Rules};
use super::{CLEANED, DIRTY, WALL, situation, start};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Lang, Particle, Voice, plural};
use crate::model::{Actor, Answer, Catalogue, Input, Log, Mark, Plan, Scene, Simulator, StepName, Stroke};

pub(super) const CLEAN: StepName = StepName::new("clean", "Clean", "청소");
pub(super) const TURN: StepName = StepName::new("turn", "Turn", "회전");
pub(super) const FORWARD: StepName = StepName::new("forward", "Forward", "전진");
pub(super) const BACK: StepName = StepName::new("back", "Back", "후진");

/// In the order of d.
const FACINGS: [Direction; 4] = [Up, Right, Down, Left];

pub(super) struct Cleaning {
    rules: Rules,
    room: Grid<i32>,
    at: Cell,
    /// As d counts it.
    facing: usize,
    count: u32,
    /// Since the last step forward.
    steps_back: usize,
    /// The cells that a backtracking robot may return to.
    trail: Vec<Cell>,
}

impl Simulator for Cleaning {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let (room, at, d) = (input.tables[2].clone(), start(input), input.tables[1].values()[2] as usize);
        let facing = if rules.swaps_east_and_west { (4 - d) % 4 } else { d };
        log.situation(&situation::STARTS_SIDEWAYS, || d % 2 == 1);
        log.situation(&situation::STARTS_SOUTH, || d == 2);
        log.situation(&situation::TWO_DIGITS, || at.row.max(at.col) >= 10);
        log.situation(&situation::TALL, || room.rows() > room.cols());
        log.situation(&situation::WIDE, || room.rows() < room.cols());
        log.say(|voice| {
            let (cell, way, first) = (voice.cell(at), compass(facing, voice.lang), voice.origin);
            tr!(
                voice.lang,
                "The robot starts at {cell}, facing {way}. Rows and columns count from {first} here.",
                "청소기는 {cell}에서 {way}을 바라보고 시작합니다. 여기서는 행과 열을 {first}부터 셉니다."
            )
        });
        Self { rules, room, at, facing, count: 0, steps_back: 0, trail: Vec::new() }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let has_cleaned = self.clean(log);
        let mut looks = self.rules.looks();
        if let Some(turns) = looks.find(|&turns| self.room[self.ahead(self.turned(turns))] == DIRTY) {
            self.go_forward(turns, log);
        } else if self.can_step_back() {
            self.step_back(log);
        } else if !self.backtrack(log) && !has_cleaned {
            self.stop(log);
            return Break(());
        }
        Continue(())
    }

    fn scene(&self) -> Scene {
        let robot = Actor { facing: Some(FACINGS[self.facing]), ..Actor::new(0, "", self.at) };
        Scene { grid: self.room.map(i64::from), actors: vec![robot], gauges: vec![self.count.into()] }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.count)
    }

    fn cost(input: &Input) -> u64 {
        4 * input.size() as u64
    }
}

impl Cleaning {
    fn turned(&self, turns: usize) -> usize {
        (self.facing + turns * self.rules.turn) % 4
    }

    fn ahead(&self, facing: usize) -> Cell {
        self.at.moved(FACINGS[facing].delta())
    }

    fn behind(&self) -> Cell {
        self.ahead((self.turned(self.rules.turns_before_reversing) + 2) % 4)
    }

    fn is_inside(&self, cell: Cell) -> bool {
        (1..self.room.rows() - 1).contains(&cell.row) && (1..self.room.cols() - 1).contains(&cell.col)
    }

    fn has_dirt_beside(&self, cell: Cell) -> bool {
        FACINGS.iter().any(|way| self.room[cell.moved(way.delta())] == DIRTY)
    }

    /// Only a robot that turns as it reverses can go so far.
    fn is_circling(&self) -> bool {
        self.steps_back > self.room.rows() + self.room.cols()
    }

    fn can_step_back(&self) -> bool {
        let is_open = self.room[self.behind()] != WALL || self.rules.reverses_through_walls;
        is_open && self.is_inside(self.behind()) && !self.is_circling()
    }

    fn clean(&mut self, log: &mut Log) -> bool {
        if self.room[self.at] != DIRTY {
            return false;
        }
        self.room[self.at] = CLEANED;
        self.count += 1;
        if self.rules.backtracks {
            self.trail.push(self.at);
        }
        log.tell(|told, voice| {
            let (cell, before, after) = (voice.cell(self.at), self.count - 1, self.count);
            let object = Particle::Object.after(&cell);
            told.say(tr!(
                voice.lang,
                "It cleans {cell}. The count: {before} → {after}.",
                "{object} 청소합니다. 청소한 칸: {before} → {after}."
            ));
            told.focus = Some(0);
        });
        log.step(CLEAN, || self.scene());
        true
    }

    fn go_forward(&mut self, turns: usize, log: &mut Log) {
        log.situation(&situation::TURNS_FROM_DIRT, || {
            turns < 4 && self.room[self.ahead(self.facing)] == DIRTY
        });
        log.situation(&situation::FULL_CIRCLE, || turns == 4);
        log.situation(&situation::RESUMES, || self.steps_back > 0);
        for done in 0..turns {
            self.facing = self.turned(1);
            log.tell(|told, voice| {
                told.sentences.extend((done == 0).then(|| {
                    voice.lang.pick("A neighbour is dirty.", "주변에 청소되지 않은 칸이 있습니다.").to_owned()
                }));
                told.say(self.tell_turn(voice));
                told.mark((done + 1 == turns).then(|| self.ahead(self.facing)), Mark::Target);
                told.focus = Some(0);
            });
            log.step(TURN, || self.scene());
        }
        self.steps_back = 0;
        log.say(|voice| {
            let cell = voice.cell(self.ahead(self.facing));
            let toward = Particle::Toward.after(&cell);
            tr!(voice.lang, "It steps forward to {cell}.", "{toward} 전진합니다.")
        });
        self.move_to(self.ahead(self.facing), FORWARD, log);
    }

    fn tell_turn(&self, voice: Voice) -> String {
        let (lang, ahead) = (voice.lang, self.ahead(self.facing));
        let hand = if self.rules.turn == Rules::RIGHT.turn { Left } else { Right }.name(lang);
        let (way, cell) = (compass(self.facing, lang), voice.cell(ahead));
        let topic = Particle::Topic.after(&cell);
        let what = match self.room[ahead] {
            DIRTY => lang.pick("is dirty", "청소되지 않았습니다"),
            WALL => lang.pick("is a wall", "벽입니다"),
            _ => lang.pick("is clean already", "이미 청소했습니다"),
        };
        tr!(
            lang,
            "It turns {hand}, to face {way}; {cell} {what}.",
            "{hand}으로 돌아 {way}을 봅니다. 앞의 {topic} {what}."
        )
    }

    fn step_back(&mut self, log: &mut Log) {
        let to = self.behind();
        self.facing = self.turned(self.rules.turns_before_reversing);
        self.steps_back += 1;
        self.count += u32::from(self.rules.counts_revisits && self.room[to] != DIRTY);
        log.situation(&situation::STEPS_BACK, || true);
        log.tell(|told, voice| {
            let (lang, cell, count) = (voice.lang, voice.cell(to), self.count);
            let (way, toward) = (compass(self.facing, lang), Particle::Toward.after(&cell));
            told.say(tr!(
                lang,
                "It finds no dirty neighbour, and steps back to {cell}, facing {way}.",
                "주변에서 청소되지 않은 칸을 찾지 못해, {way}을 바라본 채 {toward} 후진합니다."
            ));
            told.sentences.extend(self.rules.counts_revisits.then(|| {
                tr!(
                    lang,
                    "It counts that cell again, which makes {count}.",
                    "그 칸을 또 세어 {count}칸이 됩니다."
                )
            }));
        });
        self.move_to(to, BACK, log);
    }

    fn backtrack(&mut self, log: &mut Log) -> bool {
        let Some(place) = self.trail.iter().rposition(|&cell| cell != self.at && self.has_dirt_beside(cell))
        else {
            return false;
        };
        let to = self.trail[place];
        // A robot that never looks ahead might return to one cell for ever.
        self.trail.truncate(place + usize::from(self.rules.looks().count() >= 4));
        log.say(|voice| {
            let cell = voice.cell(to);
            let toward = Particle::Toward.after(&cell);
            tr!(
                voice.lang,
                "A wall is behind it, but it does not stop: the search returns to {cell}.",
                "뒤가 벽인데도 멈추지 않고, 탐색이 {toward} 되돌아갑니다."
            )
        });
        self.move_to(to, BACK, log);
        true
    }

    fn move_to(&mut self, to: Cell, name: StepName, log: &mut Log) {
        let from = std::mem::replace(&mut self.at, to);
        log.fact("move", || json!(name.id));
        log.fact("facing", || json!(self.facing));
        log.tell(|told, _| {
            told.strokes.push(Stroke::Arrow { from, to, label: String::new() });
            told.mark((name == BACK).then_some(to), Mark::Target);
            told.focus = Some(0);
        });
        log.step(name, || self.scene());
    }

    fn stop(&self, log: &mut Log) {
        log.unsure_if(self.is_circling());
        log.situation(&situation::INNER_WALL, || self.is_inside(self.behind()));
        log.situation(&situation::DIRT_LEFT, || {
            self.room.cells().any(|cell| self.room[cell] == CLEANED && self.has_dirt_beside(cell))
        });
        log.tell(|told, voice| {
            let (lang, cell, count) = (voice.lang, voice.cell(self.behind()), self.count);
            let (subject, cells) = (Particle::Subject.after(&cell), plural(count as usize, "cell"));
            told.say(match self.is_circling() {
                true => tr!(
                    lang,
                    "It would reverse in a circle for ever.",
                    "같은 자리를 돌며 끝없이 후진하게 됩니다."
                ),
                false => tr!(
                    lang,
                    "It finds no dirty neighbour, and {cell} behind it is a wall, so it stops.",
                    "주변에서 청소되지 않은 칸을 찾지 못했고, 뒤의 {subject} 벽이므로 작동을 멈춥니다."
                ),
            });
            told.say(tr!(lang, "It has cleaned {cells}.", "청소한 칸은 {count}개입니다."));
        });
    }
}

fn compass(facing: usize, lang: Lang) -> &'static str {
    let (en, ko) = [("north", "북쪽"), ("east", "동쪽"), ("south", "남쪽"), ("west", "서쪽")][facing];
    lang.pick(en, ko)
}
