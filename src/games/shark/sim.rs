//! Baby Shark, played as the statement reads.

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, Rules, WALLED_OFF_FISH};
use super::{SHARK, situation};
use crate::base::flood::{Flood, Leg, Reached};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Voice, join, plural};
use crate::base::tie_break::{Choice, Preference};
use crate::base::words;
use crate::model::{
    Actor, Answer, Catalogue, Input, Log, Mark, Plan, Scene, Simulator, StepName, Stroke, Telling,
};

pub(super) const CHOOSE: StepName = StepName::new("choose", "Choose", "선택");
pub(super) const SWIM: StepName = StepName::new("swim", "Swim", "이동");
pub(super) const EAT: StepName = StepName::new("eat", "Eat", "먹기");

pub(super) struct Hunt {
    rules: Rules,
    pub sea: Grid<i32>,
    start: Cell,
    pub at: Cell,
    size: i32,
    /// Since it last grew.
    meals: i32,
    clock: usize,
}

impl Simulator for Hunt {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let mut sea = input.tables[1].clone();
        let at = sea.cells().find(|&cell| sea[cell] == SHARK).expect("the spec guarantees a shark");
        sea[at] = rules.start_cell;
        log.say(|voice| {
            let (cell, count) = (voice.cell(at), input.tables[1].occupied() - 1);
            tr!(
                voice.lang,
                "The shark starts at {cell} with size 2, among {count} fish.",
                "크기가 2인 아기 상어가 {cell}에서 시작합니다. 물고기는 {count}마리입니다."
            )
        });
        Self { rules, sea, start: at, at, size: 2, meals: 0, clock: 0 }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        let flood = Flood::new(&self.sea, (self.at, None), self.rules.directions, |from, way| {
            Some(from.moved(way.delta()))
                .filter(|&to| self.sea.get(to).is_some_and(|fish| self.can_pass(fish)))
        });
        let edible = flood.0.iter().filter(|reached| self.can_eat(reached.cell));
        let choice =
            Choice::among(edible.filter_map(|&fish| self.rules.measured(fish, self.at)), self.rules.order);
        let Some(choice) = choice.filter(|_| !self.rules.stops_the_clock(self.clock, &self.sea)) else {
            self.call_for_help(choice.is_some(), log);
            return Break(());
        };
        let Reached { cell, distance, .. } = choice.winner;
        log.situation(&situation::ROW_TIE, || choice.settled_by() == Some(Preference::TOPMOST));
        log.situation(&situation::COLUMN_TIE, || choice.settled_by() == Some(Preference::LEFTMOST));
        log.fact("fish", || json!(cell.one_based()));
        log.tell(|told, voice| self.tell_choice(told, &flood, choice, voice));
        log.step(CHOOSE, || self.scene());

        self.swim(&flood.route_to(cell).unwrap_or_default(), distance, log);
        self.eat(log);
        Continue(())
    }

    fn scene(&self) -> Scene {
        let shark = Actor { stats: vec![self.size.into(), self.meals.into()], ..Actor::new(0, "", self.at) };
        Scene {
            grid: self.sea.map(i64::from),
            actors: vec![shark],
            gauges: vec![self.clock as i64, self.size.into()],
        }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.clock as u64)
    }

    fn cost(input: &Input) -> u64 {
        (input.size() as u64 + 10) * input.tables[1].occupied() as u64
    }
}

impl Hunt {
    fn can_pass(&self, fish: i32) -> bool {
        fish <= self.size.saturating_add(self.rules.passes_larger_by)
    }

    fn can_eat(&self, cell: Cell) -> bool {
        (1..self.size).contains(&self.sea[cell])
    }

    fn swim(&mut self, route: &[Leg], seconds: usize, log: &mut Log) {
        let (from, before) = (self.at, self.clock);
        (self.at, self.clock) = (route.last().map_or(from, |last| last.to), before + seconds);
        let passed = || route.iter().map(|leg| leg.to).filter(|&cell| self.sea[cell] == self.size);
        log.situation(&situation::DETOUR, || route.len() > from.steps_to(self.at));
        log.situation(&situation::PASSES_EQUAL, || passed().next().is_some());
        log.situation(&situation::CROSSES_START, || route.iter().any(|leg| leg.to == self.start));
        log.situation(&situation::LONG_SWIM, || seconds >= 2 * self.sea.rows());
        log.fact("seconds", || json!(seconds));
        log.tell(|told, voice| {
            let (lang, after, time) = (voice.lang, self.clock, plural(seconds, "second"));
            let arrows = join(route.iter().map(|leg| leg.direction.arrow()), " ");
            told.say(tr!(lang, "The swim takes {time}: {arrows}", "{seconds}초 동안 이동합니다: {arrows}"));
            let cells = words::cells(&passed().collect::<Vec<_>>(), voice);
            told.sentences.extend((!cells.is_empty()).then(|| {
                tr!(
                    lang,
                    "It passes through {cells}, of its own size, without eating.",
                    "크기가 같은 {cells}의 물고기는 먹지 않고 지나갑니다."
                )
            }));
            told.say(tr!(lang, "The clock: {before} → {after}.", "걸린 시간: {before} → {after}."));
            told.mark([self.at], Mark::Target);
            told.strokes.push(Stroke::Path(route.to_vec()));
        });
        log.step(SWIM, || self.scene());
    }

    fn eat(&mut self, log: &mut Log) {
        let (fish, size, meals) = (std::mem::take(&mut self.sea[self.at]), self.size, self.meals + 1);
        self.meals = meals;
        if meals == size {
            (self.size, self.meals) = (size + 1, if self.rules.counts_meals_afresh { 0 } else { meals });
        }
        log.situation(&situation::GROWS, || self.size > 2);
        log.situation(&situation::GROWS_TWICE, || self.size > 3);
        log.situation(&situation::SIZE_TEN, || self.size >= 10);
        log.situation(&situation::EATS_SIX, || fish == 6);
        log.fact("size", || json!(self.size));
        log.tell(|told, voice| {
            let (lang, grown, count) = (voice.lang, self.size, self.meals);
            told.say(tr!(
                lang,
                "It eats the fish of size {fish}: meal {meals} of the {size} that it needs to grow.",
                "크기가 {fish}인 물고기를 먹습니다. 성장에 필요한 {size}마리 가운데 {meals}마리째입니다."
            ));
            told.sentences.extend((grown > size).then(|| {
                tr!(
                    lang,
                    "It grows, {size} → {grown}, and its count of meals is now {count}.",
                    "크기가 커지고({size} → {grown}), 먹은 수는 {count}부터 셉니다."
                )
            }));
            told.focus = Some(0);
        });
        log.step(EAT, || self.scene());
    }

    fn tell_choice(
        &self,
        told: &mut Telling,
        flood: &Flood,
        choice: Choice<Reached, Preference<Reached>>,
        voice: Voice,
    ) {
        let (lang, size, distance, cell) =
            (voice.lang, self.size, choice.winner.distance, voice.cell(choice.winner.cell));
        told.say(tr!(
            lang,
            "With size {size}, the shark goes for the fish at {cell}, at distance {distance}.",
            "크기가 {size}인 상어는 거리가 {distance}인 {cell}의 물고기를 먹으러 갑니다."
        ));
        told.choice(choice, self.rules.order, |fish| fish.cell, voice);
        if choice.runner_up.is_none() {
            told.say(match self.rules.order {
                [_] => tr!(
                    lang,
                    "Of the nearest, it is the first that the search meets.",
                    "가장 가까운 물고기 가운데 탐색에서 처음 만난 것입니다."
                ),
                _ => tr!(
                    lang,
                    "It can reach no other fish that it can eat.",
                    "갈 수 있는 곳에 먹을 수 있는 물고기는 이것뿐입니다."
                ),
            });
        }
        told.focus = Some(0);
        told.mark(flood.0.iter().filter(|near| near.distance <= distance).map(|near| near.cell), Mark::Reach);
        told.mark(self.sea.cells().filter(|&cell| !self.can_pass(self.sea[cell])), Mark::Blocked);
    }

    fn call_for_help(&self, is_cut_short: bool, log: &mut Log) {
        let walled_off: Vec<Cell> = self.sea.cells().filter(|&cell| self.can_eat(cell)).collect();
        if !walled_off.is_empty() && !is_cut_short {
            log.pitfall(&WALLED_OFF_FISH);
        }
        log.situation(&situation::WALLED_OFF, || !walled_off.is_empty());
        log.situation(&situation::NO_MEAL, || self.clock == 0);
        log.tell(|told, voice| {
            let (lang, size, clock, time) = (voice.lang, self.size, self.clock, plural(self.clock, "second"));
            let cells = words::cells(&walled_off, voice);
            told.say(match walled_off.len() {
                _ if is_cut_short => tr!(
                    lang,
                    "The clock has passed N × N, so the game is stopped.",
                    "시간이 N × N초를 넘었다는 이유로 멈춥니다."
                ),
                0 => tr!(
                    lang,
                    "No fish is left that a shark of size {size} eats.",
                    "크기가 {size}인 상어가 먹을 물고기가 더는 없습니다."
                ),
                _ => tr!(
                    lang,
                    "It could eat {cells}, but finds no way there.",
                    "{cells}의 물고기는 먹을 수 있지만 가는 길을 찾지 못합니다."
                ),
            });
            told.say(tr!(
                lang,
                "It calls its mother after {time}.",
                "{clock}초 만에 엄마 상어에게 도움을 요청합니다."
            ));
        });
    }
}
