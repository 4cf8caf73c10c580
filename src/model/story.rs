//! One game, read from its log a turn at a time.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::engine::Running;
use super::{Answer, Game, Log, Play, Scene, Step};
use crate::base::text::Voice;

pub(crate) struct Story {
    game: Box<dyn Running>,
    /// Without one, steps have their scenes but no words, marks or strokes.
    voice: Option<Voice>,
    /// What to know before the first turn.
    pub introduction: Vec<String>,
    /// Why the game stopped, once [`Self::advance`] has found that it has.
    pub ending: Vec<String>,
    pub turns_played: u32,
    pub scene: Arc<Scene>,
    /// Those of the turn that [`Self::advance`] last played.
    pub steps: Vec<Step>,
    pub facts: Map<String, Value>,
}

impl Story {
    pub fn new(game: &Game, play: Play<'_>, voice: Option<Voice>) -> Self {
        let mut log = Log::new(None, voice);
        let game = game.engine.start(play.input, play.mistakes, play.plan, &mut log);
        let (scene, introduction) = (Arc::new(game.current_scene()), log.told.sentences);
        let (ending, turns_played, steps, facts) = Default::default();
        Self { game, voice, introduction, ending, turns_played, scene, steps, facts }
    }

    /// Plays the next turn; `false` from when the game is over.
    pub fn advance(&mut self) -> bool {
        let mut log = Log::new(Some(self.scene.clone()), self.voice);
        let is_played = self.game.play_turn(&mut log).is_continue();
        if !is_played {
            self.ending = log.told.sentences;
        }
        self.turns_played += u32::from(is_played);
        self.scene = log.steps.last().map_or(&self.scene, |last| &last.after).clone();
        (self.steps, self.facts) = (log.steps, log.facts);
        is_played
    }

    /// Plays on until `turn` is over or the game is, quickly and with no record.
    pub fn skip_through(&mut self, turn: u32) {
        let mut log = Log::default();
        while self.turns_played < turn && self.game.play_turn(&mut log).is_continue() {
            self.turns_played += 1;
        }
        self.scene = Arc::new(self.game.current_scene());
    }

    /// Plays up to `turn` and records that one; `false` if the game ends before it.
    pub fn advance_to(&mut self, turn: u32) -> bool {
        self.skip_through(turn.saturating_sub(1));
        self.advance()
    }

    /// What the answer would be if the game ended here.
    pub fn answer(&self) -> Answer {
        self.game.current_answer()
    }
}
