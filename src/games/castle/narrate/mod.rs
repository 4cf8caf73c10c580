//! The game told in frames and sentences.

mod aim;
mod handout;
mod opening;
mod steps;

use serde_json::{Value, json};

use super::rules::Rules;
use super::sim::{Shot, Siege, Turn};
use super::{Castle, archers_of, mistakes};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Text, Voice, plural};
use crate::board::Board;
use crate::frame::words::agree;
use crate::frame::{Frame, Gauge, Handout, Mark, Narrator, Piece, Post, Scenery, Story};
use crate::game::{Placement, Play};

const SCENERY: Scenery = Scenery {
    piece: Piece::Enemy,
    piece_name: Text::new("enemy", "적"),
    empty_name: None,
    legend: &[
        (Mark::Target, Text::new("aimed at", "공격 대상")),
        (Mark::Rival, Text::new("next choice", "다음 후보")),
        (Mark::Destroyed, Text::new("killed", "제거됨")),
        (Mark::Moved, Text::new("moved down", "내려옴")),
        (Mark::Escaped, Text::new("escapes", "놓침")),
    ],
    gauges: &[
        (Gauge::Score, Text::new("Kills", "제거한 적")),
        (Gauge::OccupiedCells, Text::new("Enemies left", "남은 적")),
    ],
};

const LABELS: [char; 3] = ['A', 'B', 'C'];

impl Narrator for Castle {
    fn scenery(&self) -> &'static Scenery {
        &SCENERY
    }

    fn handout(&self) -> &'static Handout {
        &handout::HANDOUT
    }

    fn story<'a>(&self, play: Play<'a>, voice: Voice) -> Box<dyn Story + 'a> {
        let (rules, archers) = (mistakes::rules_with(play.mistakes), archers_of(play));
        let siege = Siege::new(play.board, rules);
        Box::new(Tale {
            start: play.board,
            rules,
            archers,
            posts: [0, 1, 2].map(|post| Post { col: archers[post], label: LABELS[post] }),
            // A game is at most N turns long, so its whole record is small.
            turns: siege.play(archers).collect(),
            siege,
            played: 0,
            before: Grid::default(),
            board: play.board.grid.map(u64::from),
            voice,
        })
    }
}

struct Tale<'a> {
    start: &'a Board,
    rules: Rules,
    siege: Siege<'a>,
    archers: Placement,
    posts: [Post; 3],
    turns: Vec<Turn>,
    played: usize,
    /// The board as the last turn began.
    before: Grid<u64>,
    board: Grid<u64>,
    voice: Voice,
}

/// "1 enemy", "2 enemies".
fn enemies(count: usize) -> String {
    format!("{count} {}", agree(count, "enemy", "enemies"))
}

impl Tale<'_> {
    fn last_turn(&self) -> Option<&Turn> {
        self.turns[..self.played].last()
    }
}

impl Story for Tale<'_> {
    fn opening(&self) -> Vec<String> {
        opening::tell(self)
    }

    fn advance(&mut self) -> bool {
        let Some(turn) = self.turns.get(self.played) else { return false };
        self.played += 1;
        self.before.clone_from(&self.board);
        steps::apply(turn, self.rules.opening, &mut self.board);
        true
    }

    fn turns_played(&self) -> u32 {
        self.played as u32
    }

    fn board(&self) -> &Grid<u64> {
        &self.board
    }

    fn score(&self) -> u64 {
        self.last_turn().map_or(0, |turn| turn.kills)
    }

    fn frames(&self) -> Vec<Frame> {
        self.last_turn().map_or_else(Vec::new, |turn| steps::tell(self, turn))
    }

    fn facts(&self) -> Value {
        let shot = |shot: &Shot| json!({"archer": shot.archer.col + 1, "target": shot.target().map(Cell::one_based)});
        json!({"shots": self.last_turn().iter().flat_map(|turn| &turn.shots).map(shot).collect::<Value>()})
    }

    fn ending(&self) -> Vec<String> {
        let (lang, played, left) = (self.voice.lang, self.played, self.board.occupied());
        let turns = plural(played, "turn");
        let why = match (self.start.occupied(), left) {
            (0, _) => {
                return vec![tr!(
                    lang,
                    "There is no enemy, so no turn is played and nobody is killed.",
                    "적이 없으므로 한 턴도 진행하지 않고, 제거한 적도 없습니다."
                )];
            }
            (_, 0) => tr!(
                lang,
                "No enemy is left, so the game ends after {turns}.",
                "남은 적이 없으므로 {played}턴 만에 게임이 끝납니다."
            ),
            _ => tr!(
                lang,
                "The game is stopped after {turns}, with {left} still on the board.",
                "적이 {left}명 남았는데도 {played}턴 만에 게임을 멈춥니다."
            ),
        };
        let kills = self.score();
        let escaped: usize = self.turns.iter().map(|turn| turn.escaped.len()).sum();
        let (score, lost) = (plural(kills as usize, "kill"), enemies(escaped));
        let tally = tr!(
            lang,
            "The score is {score}; {lost} escaped.",
            "제거한 적은 모두 {kills}명, 놓친 적은 {escaped}명입니다."
        );
        vec![why, tally]
    }

    fn posts(&self) -> &[Post] {
        &self.posts
    }

    fn reach(&self, post: usize) -> Vec<Cell> {
        self.siege.reach(self.archers[post]).map(|(_, cell)| cell).collect()
    }
}
