//! One module per command.

mod check;
mod completions;
mod diff;
mod explain;
mod export;
mod games;
mod generate;
mod mistakes;
mod replay;
mod rules;
mod solve;
mod validate;

use super::context::Context;
use super::failure::Status;
use crate::base::failure::Failure;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    Solve(solve::Args),
    Validate(validate::Args),
    Explain(explain::Args),
    Replay(replay::Args),
    Check(Box<check::Args>),
    Diff(diff::Args),
    Gen(generate::Args),
    Export(export::Args),
    Games(games::Args),
    Rules(rules::Args),
    Mistakes(mistakes::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, context: Context, grammar: fn() -> clap::Command) -> Result<Status, Failure> {
        match self {
            Self::Solve(args) => solve::run(&args, context),
            Self::Validate(args) => validate::run(&args, context),
            Self::Explain(args) => explain::run(&args, context),
            Self::Replay(args) => replay::run(&args, context),
            Self::Check(args) => check::run(&args, context),
            Self::Diff(args) => diff::run(&args, context),
            Self::Gen(args) => generate::run(&args, context),
            Self::Export(args) => export::run(&args, context),
            Self::Games(args) => games::run(&args, context),
            Self::Rules(args) => rules::run(&args, context),
            Self::Mistakes(args) => mistakes::run(&args, context),
            Self::Completions(args) => completions::run(&args, grammar()),
        }
    }
}
