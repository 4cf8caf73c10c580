//! Arguments that several commands take.

use std::ops::Deref;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::usage::help;
use crate::base::failure::Failure;
use crate::base::text::{Voice, printable_line};
use crate::board::Board;
use crate::game::{Game, Placement};
use crate::games;

/// The GAME argument; flatten it in first.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct GameArg {
    #[arg(value_name = "GAME", value_parser = game_parser(), ignore_case = true, hide_possible_values = true,
          help = help("castle (also 17135) or turret", "castle(캐슬 디펜스, 17135) 또는 turret(포탑 부수기)"))]
    game: &'static dyn Game,
}

impl Deref for GameArg {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        self.game
    }
}

fn game_parser() -> impl TypedValueParser<Value = &'static dyn Game> {
    let names = games::ALL.map(|game| PossibleValue::new(game.spec().id).aliases(game.spec().aliases));
    PossibleValuesParser::new(names).try_map(|name| games::by_name(&name).ok_or("GAME"))
}

#[derive(clap::Args, Clone)]
pub(crate) struct ArchersArg {
    #[arg(long, value_name = "A,B,C", help = help(
        "castle: the columns of the three archers",
        "castle: 궁수 세 명을 배치할 열"))]
    archers: Option<String>,
}

impl ArchersArg {
    pub fn on(&self, game: &dyn Game, board: &Board, voice: Voice) -> Result<Option<Placement>, Failure> {
        let Some(typed) = &self.archers else { return Ok(None) };
        if !game.spec().has_placements {
            let id = game.spec().id;
            return Err(Failure::Said(tr!(
                voice.lang,
                "{id} has no archers; leave out --archers",
                "{id}에는 궁수가 없습니다. --archers를 빼고 실행하세요"
            )));
        }
        let column = |word: &str| {
            word.parse::<usize>().ok()?.checked_sub(voice.origin).filter(|&col| col < board.cols())
        };
        // PowerShell can hand an unquoted 1,2,3 over as "1 2 3".
        let words = typed.split([',', ' ']).filter(|word| !word.is_empty());
        let mut columns: Vec<usize> = words.map(column).collect::<Option<_>>().unwrap_or_default();
        columns.sort_unstable();
        match columns[..] {
            [a, b, c] if a < b && b < c => Ok(Some([a, b, c])),
            _ => {
                let (typed, example) = (printable_line(typed), voice.columns(&[0, 1, 2]));
                let (first, last) = (voice.number(0), voice.number(board.cols() - 1));
                Err(Failure::Said(tr!(
                    voice.lang,
                    "--archers {typed}: give three different columns from {first} to {last}, such as {example}",
                    "--archers {typed}: {first}~{last} 가운데 서로 다른 열 세 개를 적어 주세요. 예: {example}"
                )))
            }
        }
    }
}
