//! `check --watch`

use std::fs;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use super::{Session, check_one};
use crate::base::failure::Failure;
use crate::cli::failure::{Status, note};
use crate::cli::output;
use crate::runner::Source;

/// Polling needs no service from the system, and survives editors that save by renaming.
const PAUSE: Duration = Duration::from_millis(150);

/// Ends only with Ctrl-C, or if the first check cannot be done.
pub(super) fn check_on_each_save(session: &mut Session<'_>, source: &Source) -> Result<Status, Failure> {
    let lang = session.context.voice.lang;
    let watched: Vec<PathBuf> = match source {
        Source::File(path) => vec![path.clone()],
        Source::Command(words) => words.iter().map(PathBuf::from).filter(|path| path.is_file()).collect(),
    };
    if watched.is_empty() {
        return Err(Failure::Said(tr!(
            lang,
            "--watch needs a file to watch, and the command names none",
            "--watch로 지켜볼 파일이 명령에 없습니다"
        )));
    }
    let own_tests = session.schedule.first.clone();
    let mut is_first = true;
    loop {
        let checked = stamps(&watched);
        match check_one(session, source) {
            Ok(judgement) => {
                if let Some(finding) = judgement.finding {
                    session.schedule.first = [&[finding.counterexample.input], &own_tests[..]].concat();
                }
            }
            Err(failure) if is_first || matches!(failure, Failure::Output(_)) => return Err(failure),
            Err(failure) => drop(crate::cli::failure::report(failure, lang)),
        }
        is_first = false;
        note(
            lang,
            &tr!(
                lang,
                "waiting for the next save; Ctrl+C quits",
                "파일을 저장하면 다시 채점합니다. (그만두려면 Ctrl+C)"
            ),
        );
        wait_for_save(&watched, &checked);
        if !session.args.json {
            output::print(&format!("\n{}\n\n", "=".repeat(60)))?;
        }
    }
}

type Stamps = Option<Vec<(SystemTime, u64)>>;

/// `None` while a file is missing, as it is in the middle of some saves.
fn stamps(files: &[PathBuf]) -> Stamps {
    let stamp = |file| fs::metadata(file).and_then(|found| Ok((found.modified()?, found.len()))).ok();
    files.iter().map(stamp).collect()
}

/// Returns once the files have changed and then stood still.
fn wait_for_save(files: &[PathBuf], checked: &Stamps) {
    let mut last = checked.clone();
    loop {
        thread::sleep(PAUSE);
        let now = stamps(files);
        if now.is_some() && now != *checked && now == last {
            return;
        }
        last = now;
    }
}
