//! What `explain` and `replay` share: which board, which placement, which turns.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::base::failure::Failure;
use crate::board::Board;
use crate::cli::arguments::{ArchersArg, GameArg};
use crate::cli::commands::Context;
use crate::cli::effort;
use crate::cli::usage::help;
use crate::solve::Detail;

#[derive(clap::Args)]
pub(crate) struct Viewing {
    #[command(flatten)]
    pub game: GameArg,
    #[arg(help = help("The board; standard input if left out", "입력 파일. 생략하면 표준 입력에서 읽습니다"))]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub archers: ArchersArg,
    #[arg(long, value_name = "FROM..TO", value_parser = parse_turns, help = help(
        "Only these turns, both ends included: 3..5, 3.., ..5 or 3",
        "이 턴들만 보여 줍니다(양 끝 포함): 3..5, 3.., ..5 또는 3"))]
    turns: Option<RangeInclusive<u32>>,
}

impl Viewing {
    pub fn turns(&self) -> RangeInclusive<u32> {
        self.turns.clone().unwrap_or(1..=u32::MAX)
    }

    /// Refuses a game in which the simulator would take very long to reach `last_turn`.
    pub fn admit(&self, board: &Board, last_turn: u32, context: Context) -> Result<(), Failure> {
        let admit = |turns| effort::admit_simulation(&*self.game, board, turns, context);
        if self.game.spec().has_placements {
            return admit(board.rows() as u32);
        }
        let last = board.param.min(last_turn);
        // A game may stop long before its last turn, and the tuned solver finds that out sooner.
        admit(last).or_else(|refusal| match effort::solve(&*self.game, board, context)?.detail {
            Detail::TurnsPlayed(played) => admit(played.min(last)),
            Detail::Archers(_) => Err(refusal),
        })
    }
}

fn parse_turns(typed: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (from, to) = typed.split_once("..").unwrap_or((typed, typed));
    let end = |word: &str, default: u32| match word.trim() {
        "" if !typed.trim().is_empty() => Some(default),
        number => number.parse::<u64>().ok().map(|turn| turn.min(u32::MAX.into()) as u32),
    };
    match (end(from, 1), end(to, u32::MAX)) {
        (Some(0), Some(_)) => Err(help("turns count from 1", "턴은 1부터 셉니다")),
        (Some(from), Some(to)) if from <= to => Ok(from..=to),
        (Some(_), Some(_)) => Err(help("FROM must not come after TO", "FROM이 TO보다 클 수 없습니다")),
        _ => Err(help("write turns as 3..5, 3.., ..5 or 3", "턴은 3..5, 3.., ..5 또는 3처럼 적어 주세요")),
    }
}
