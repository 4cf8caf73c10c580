//! `gridsiege replay`

use super::Context;
use crate::cli::arguments::GameArg;
use crate::cli::failure::{Failure, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
}

pub(crate) fn run(_args: &Args, _context: Context) -> Result<Status, Failure> {
    unimplemented!()
}
