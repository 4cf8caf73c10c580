//! The files that `check` reads and writes besides the program: `--tests`, `--save` and `--html`.

use std::fs;
use std::path::{Path, PathBuf};

use super::records::Records;
use super::{Args, Session, download, ledger};
use crate::base::failure::{Failure, shown};
use crate::check::Finding;
use crate::cli::context::Context;
use crate::cli::failure::{note, warn};
use crate::cli::inputs::{self, Batch};
use crate::cli::output::{self, announce};
use crate::input::{self, limits};
use crate::model::Input;
use crate::report::check::{Case, Judgement, Row};
use crate::report::{class, html};
use crate::runner::Source;

const SAVED: [&str; 2] = ["counterexample.in", "counterexample.out"];
/// An input has no room for a signature, so a copy of what was saved tells our files from the user's.
const SAVED_COPY: &str = ".gridsiege-saved";

/// The inputs of `--tests` that are inside the judge's limits, in the order of their names.
pub(super) fn own_tests(args: &Args, context: Context) -> Result<Vec<Input>, Failure> {
    let Some(folder) = &args.tests else { return Ok(Vec::new()) };
    let (spec, voice, lang) = (&args.game.game.spec, context.voice, context.voice.lang);
    let mut paths = download::entries(folder).map_err(|error| Failure::at(folder, &error, lang))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")));
    if paths.is_empty() {
        let folder = shown(folder);
        warn(lang, &tr!(lang, "{folder} holds no NAME.in file", "{folder} 폴더에 NAME.in 파일이 없습니다"));
    }
    let mut tests = Vec::new();
    for path in paths {
        let skip = |why: String| {
            let path = shown(&path);
            warn(
                lang,
                &tr!(
                    lang,
                    "skipped {path}, which is outside the judge's limits{why}",
                    "{path} 파일은 문제의 제한을 벗어나서 건너뜁니다{why}"
                ),
            );
        };
        let inputs = match inputs_in(&path, args, context) {
            Err(_)
                if fs::read(&path).is_ok_and(|bytes| {
                    input::read_one(&bytes, spec).is_err_and(|error| error.is_past_limits())
                }) =>
            {
                skip(String::new());
                continue;
            }
            read => read?,
        };
        for input in inputs {
            match limits::breaches(&input, spec, voice) {
                breaches if breaches.is_empty() => tests.push(input),
                breaches => skip(format!(": {}", breaches.join("; "))),
            }
        }
    }
    Ok(tests)
}

/// For a batch program, a test may be a batch or one input.
fn inputs_in(path: &Path, args: &Args, context: Context) -> Result<Vec<Input>, Failure> {
    let game = args.game.game;
    let Some(batch) = args.batch.then(|| Batch::open(game, Some(path), context).ok()).flatten() else {
        return Ok(vec![inputs::read_quietly(game, Some(path), context)?]);
    };
    let (mut batch, mut input, mut inputs) = (batch.quietly(), Input::default(), Vec::new());
    while batch.next(&mut input)? {
        inputs.push(input.clone());
    }
    Ok(inputs)
}

/// Refuses before the check, so that nobody waits for a result that cannot be kept.
pub(super) fn ensure_writable(args: &Args, context: Context) -> Result<(), Failure> {
    if let Some(folder) = &args.save {
        for (path, copy) in saved_files(folder) {
            output::ensure_replaceable(&path, |bytes| bytes == copy.as_bytes(), context)?;
            ledger::try_writing(&path, context.voice.lang)?;
        }
    }
    if let Some(path) = &args.html {
        output::ensure_replaceable(path, html::is_our_page, context)?;
        ledger::try_writing(path, context.voice.lang)?;
    }
    Ok(())
}

/// Each file of `--save`, with what was last written to it.
fn saved_files(folder: &Path) -> [(PathBuf, String); 2] {
    let copy = fs::read(folder.join(SAVED_COPY)).unwrap_or_default();
    let [input, answer]: [String; 2] = serde_json::from_slice(&copy).unwrap_or_default();
    [(folder.join(SAVED[0]), input), (folder.join(SAVED[1]), answer)]
}

/// Where `--csv` and `--reports` keep the result of a lone program.
pub(super) fn records<'a>(session: &Session<'a>, source: &Source) -> Result<Records<'a>, Failure> {
    let name = match source {
        Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy(),
        Source::Command(_) => "program".into(),
    };
    Records::open(session, [name.into_owned()])
}

pub(super) fn write(
    session: &Session<'_>,
    source: &Source,
    mut records: Records<'_>,
    judgement: &Judgement,
) -> Result<(), Failure> {
    let (args, context, lang) = (session.args, session.context, session.context.voice.lang);
    let (student, path) = match source {
        Source::File(path) => (path.file_stem().unwrap_or_default().to_string_lossy(), Some(&**path)),
        Source::Command(_) => (judgement.name.as_str().into(), None),
    };
    records.add(Row::new(&student, judgement, context.voice), Some(judgement), path);
    let recorded = records.close();
    if let (Some(folder), Some(case)) = (&args.save, &judgement.counterexample) {
        save(folder, case, context)?;
    }
    match (&args.html, &judgement.finding) {
        (Some(path), Some(finding)) => write_replay(session, path, finding, judgement)?,
        (Some(_), None) => note(
            lang,
            &tr!(
                lang,
                "no one input fails, so there is no replay to write",
                "보여 줄 반례가 없어 웹 페이지를 만들지 않았습니다"
            ),
        ),
        (None, _) => {}
    }
    recorded
}

fn save(folder: &Path, case: &Case, context: Context) -> Result<(), Failure> {
    let contents = [case.input.clone(), format!("{}\n", case.expected)];
    for ((path, copy), text) in saved_files(folder).into_iter().zip(&contents) {
        output::write_file(&path, text.as_bytes(), |bytes| bytes == copy.as_bytes(), context)?;
    }
    let copy = serde_json::json!(contents).to_string();
    output::write_file(&folder.join(SAVED_COPY), copy.as_bytes(), |_| true, context)?;
    announce(&folder.join(SAVED[0]), context);
    Ok(())
}

fn write_replay(
    session: &Session<'_>,
    path: &Path,
    finding: &Finding,
    judgement: &Judgement,
) -> Result<(), Failure> {
    let voice = session.context.voice;
    let page = class::replay(judgement.game, finding, voice)
        .map_err(|too_big| Failure::Said(too_big.describe(voice.lang)))?;
    let section = judgement.inspection.as_ref().map(|inspection| inspection.html(voice));
    let page = match section.zip(page.rsplit_once("</body>")) {
        Some((section, (body, end))) => format!("{body}{section}</body>{end}"),
        None => page,
    };
    output::write_file(path, page.as_bytes(), html::is_our_page, session.context)?;
    announce(path, session.context);
    Ok(())
}
