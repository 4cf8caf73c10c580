//! What `explain` and `replay` share: which input, which plan, which turns.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::arguments::{GameArg, PlanArg};
use super::context::Context;
use super::effort;
use super::help::help;
use crate::base::failure::Failure;
use crate::model::{Input, Plan};

#[derive(clap::Args)]
pub(crate) struct Viewing {
    #[command(flatten)]
    pub game: GameArg,
    #[arg(help = help("The input; standard input if left out", "입력 파일. 생략하면 표준 입력에서 읽습니다"))]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub plan: PlanArg,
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
    pub fn admit(&self, input: &Input, last_turn: u32, context: Context) -> Result<(), Failure> {
        let Some(turns) = self.game.spec.turns(input) else { return Ok(()) };
        let (last, admit) =
            (last_turn.min(turns as u32), |turns| effort::admit_simulation(input, turns, context));
        // A game may stop long before its last turn, and the solver finds that out sooner.
        admit(last).or_else(|_| admit(effort::solve(&self.game, input, context)?.turns.min(last)))
    }

    pub fn best_plan(&self, input: &Input, context: Context) -> Result<Plan, Failure> {
        match self.game.plans {
            Some(_) => Ok(effort::solve(&self.game, input, context)?.plan),
            None => Ok(Plan::default()),
        }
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
