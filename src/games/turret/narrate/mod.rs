//! The game told in frames and sentences.

mod choice;
mod damage;
mod handout;
mod route;
mod search;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use super::rules::{Bonus, Rules, Targeting};
use super::sim::{Sim, Turn, Weapon};
use super::{Turret, mistakes};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Text, Voice, plural};
use crate::frame::words;
use crate::frame::{Change, Frame, Gauge, Handout, Mark, Narrator, Piece, Scenery, Story};
use crate::game::Play;

const SCENERY: Scenery = Scenery {
    piece: Piece::Turret,
    piece_name: Text::new("turret", "포탑"),
    empty_name: Some(Text::new("broken", "부서진 포탑")),
    legend: &[
        (Mark::Actor, Text::new("attacker", "공격자")),
        (Mark::Target, Text::new("target", "공격 대상")),
        (Mark::Rival, Text::new("outranked", "밀린 후보")),
        (Mark::Grazed, Text::new("half damage", "절반 피해")),
        (Mark::Blast, Text::new("splash", "포탄 범위")),
        (Mark::Destroyed, Text::new("breaks", "부서짐")),
    ],
    gauges: &[
        (Gauge::HighestValue, Text::new("Highest power", "최고 공격력")),
        (Gauge::OccupiedCells, Text::new("Live turrets", "남은 포탑")),
    ],
};

const BONUS: Text = Text::new("Bonus", "강화");

impl Narrator for Turret {
    fn scenery(&self) -> &'static Scenery {
        &SCENERY
    }

    fn handout(&self) -> &'static Handout {
        &handout::HANDOUT
    }

    fn story<'a>(&self, play: Play<'a>, voice: Voice) -> Box<dyn Story + 'a> {
        let rules = mistakes::rules_with(play.mistakes);
        Box::new(Tale {
            rules,
            sim: Sim::new(play.board, rules),
            most_turns: play.board.param,
            turrets_at_start: play.board.occupied(),
            last_turn: None,
            really_fired: play.board.grid.map(|_| 0),
            voice,
        })
    }
}

struct Tale {
    rules: Rules,
    sim: Sim,
    most_turns: u32,
    turrets_at_start: usize,
    last_turn: Option<Turn>,
    /// When each turret had last fired as that turn began. Mistaken rules record something else.
    really_fired: Grid<u32>,
    voice: Voice,
}

/// One turn, with all that is needed to tell it.
struct Scene<'a> {
    rules: &'a Rules,
    turn: &'a Turn,
    attacker: Cell,
    /// The powers as the turn began.
    before: Grid<u64>,
    /// The same, with the attacker's bonus.
    armed: Grid<u64>,
    after: &'a Grid<u64>,
    really_fired: &'a Grid<u32>,
    voice: Voice,
}

impl Tale {
    fn scene<'a>(&'a self, turn: &'a Turn) -> Scene<'a> {
        let (attacker, after) = (turn.attacker.winner.cell, self.sim.powers());
        let mut armed = after.clone();
        turn.repaired.iter().for_each(|&cell| armed[cell] -= 1);
        for hit in turn.attack.iter().flat_map(|attack| attack.hits()) {
            armed[hit.cell] += hit.before - hit.after;
        }
        let mut before = armed.clone();
        before[attacker] -= turn.bonus;
        let Self { rules, really_fired, voice, .. } = self;
        Scene { rules, turn, attacker, before, armed, after, really_fired, voice: *voice }
    }
}

impl Scene<'_> {
    fn frames(&self) -> Vec<Frame> {
        let mut frames = vec![choice::attacker(self)];
        let Some(attack) = &self.turn.attack else {
            frames.extend([self.bonus(None), damage::repair(self)]);
            return frames;
        };
        let (target, to) = (choice::target(self, &attack.target), attack.direct.cell);
        frames.extend(if self.targets_after_bonus() {
            [self.bonus(None), target]
        } else {
            [target, self.bonus(Some(to))]
        });
        let shot = route::tell(self, attack);
        let damage = damage::tell(self, attack, &shot);
        frames.extend([shot, damage, damage::repair(self)]);
        frames
    }

    /// Whether mistaken rules made the attacker, with its bonus, a candidate for the target.
    fn targets_after_bonus(&self) -> bool {
        let shoots_itself =
            self.turn.attack.as_ref().is_some_and(|attack| attack.direct.cell == self.attacker);
        shoots_itself || self.rules.targeting != Targeting::AmongTheOthers
    }

    fn bonus(&self, target: Option<Cell>) -> Frame {
        let (cell, bonus) = (self.voice.cell(self.attacker), self.turn.bonus);
        let (before, after) = (self.turn.attacker.winner.power, self.turn.strength());
        let sum = match self.rules.bonus {
            Bonus::RowsPlusColumns => "N + M",
            Bonus::TwiceTheRows => "N + N",
            Bonus::TwiceTheColumns => "M + M",
        };
        let sentence = tr!(
            self.voice.lang,
            "The attacker {cell} gains {sum} = {bonus}: {before} → {after}.",
            "공격자 {cell}의 공격력이 {sum} = {bonus}만큼 오릅니다: {before} → {after}."
        );
        let mut frame = Frame::new(BONUS, vec![sentence]);
        frame.changes.push(Change { cell: self.attacker, before, after });
        frame.mark([self.attacker], Mark::Actor);
        frame.mark(target, Mark::Target);
        frame
    }
}

impl Story for Tale {
    fn opening(&self) -> Vec<String> {
        let (live, most) = (self.turrets_at_start, self.most_turns);
        let (turrets, turns) = (plural(live, "live turret"), plural(most as usize, "turn"));
        vec![tr!(
            self.voice.lang,
            "The game starts with {turrets} and lasts at most {turns}.",
            "부서지지 않은 포탑 {live}개로 시작해 최대 {most}턴을 진행합니다."
        )]
    }

    fn advance(&mut self) -> bool {
        let Some(turn) = self.sim.next() else { return false };
        if let Some(earlier) = self.last_turn.replace(turn) {
            self.really_fired[earlier.attacker.winner.cell] = earlier.number;
        }
        true
    }

    fn turns_played(&self) -> u32 {
        self.sim.turns_played()
    }

    fn board(&self) -> &Grid<u64> {
        self.sim.powers()
    }

    fn score(&self) -> u64 {
        self.sim.highest_power()
    }

    fn frames(&self) -> Vec<Frame> {
        self.last_turn.as_ref().map_or_else(Vec::new, |turn| self.scene(turn).frames())
    }

    fn facts(&self) -> Value {
        let Some(Turn { attacker, attack: Some(attack), .. }) = &self.last_turn else { return json!({}) };
        json!({
            "attacker": attacker.winner.cell.one_based(),
            "target": attack.direct.cell.one_based(),
            "weapon": if matches!(attack.weapon, Weapon::Laser(_)) { "laser" } else { "shell" },
            "grazed": attack.grazed.iter().map(|hit| hit.cell.one_based()).collect::<Vec<_>>(),
        })
    }

    fn ending(&self) -> Vec<String> {
        let (lang, played, most, highest) =
            (self.voice.lang, self.turns_played(), self.most_turns, self.score());
        let turns = plural(played as usize, "turn");
        let why = if played == most {
            tr!(
                lang,
                "K is {most}, so the game ends after {turns}.",
                "주어진 {most}턴을 모두 진행했으므로 끝납니다."
            )
        } else if highest > 0 {
            tr!(
                lang,
                "Only one turret is left, so the game stops after {turns} of {most}.",
                "부서지지 않은 포탑이 하나뿐이므로 {most}턴 가운데 {played}턴만 진행하고 멈춥니다."
            )
        } else {
            tr!(
                lang,
                "No turret is left, so the game stops after {turns} of {most}.",
                "부서지지 않은 포탑이 없으므로 {most}턴 가운데 {played}턴만 진행하고 멈춥니다."
            )
        };
        let strongest: Vec<Cell> =
            self.sim.live().filter(|turret| turret.power == highest).map(|turret| turret.cell).collect();
        let cells = words::cells(&strongest, self.voice);
        let result = match highest {
            0 => tr!(lang, "The highest power left is 0.", "남은 공격력은 모두 0입니다."),
            _ => tr!(
                lang,
                "The highest power left is {highest}, at {cells}.",
                "남은 포탑 가운데 가장 높은 공격력은 {cells}의 {highest}입니다."
            ),
        };
        vec![why, result]
    }
}
