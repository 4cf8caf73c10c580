//! Looks inside a program that has failed, for the line to point at.

use std::fs;

use super::Session;
use crate::base::encoding::decode;
use crate::check::{Finding, Trial};
use crate::inspect;
use crate::report::check::Inspection;
use crate::runner::Source;
use crate::runner::probe::Probe;

pub(super) fn look_inside(
    session: &Session<'_>,
    source: &Source,
    finding: &Finding,
    trials: &[Trial],
) -> Option<Inspection> {
    let Source::File(path) = source else { return None };
    let (game, voice) = (session.args.game.game, session.context.voice);
    let text = decode(&fs::read(path).ok()?).replace("\r\n", "\n");
    let probe = |checks| {
        let mut probe = Probe::prepare(path, &text, &session.settings, checks)?;
        probe.is_batch = session.args.batch;
        Some(probe)
    };
    let location = inspect::failure::locate(game, &text, (finding, trials), voice, probe)?;
    Some(Inspection { location, file: path.file_name()?.to_string_lossy().into_owned(), source: text })
}
