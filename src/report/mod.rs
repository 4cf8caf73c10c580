//! Draws frames for a terminal or a browser. Nothing here knows a game's rules.

pub(crate) mod handout;
pub(crate) mod html;
pub(crate) mod text;

use crate::base::text::Lang;
use crate::board::Board;
use crate::game::Game;

/// `N = 4, M = 5, K = 3`
fn header_numbers(game: &dyn Game, board: &Board) -> String {
    format!("N = {}, M = {}, {} = {}", board.rows(), board.cols(), game.spec().param_letter, board.param)
}

fn right_game_title(lang: Lang) -> &'static str {
    lang.pick("By the rules", "규칙대로")
}
