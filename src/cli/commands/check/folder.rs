//! `check GAME FOLDER` and `check GAME ZIP`: a row per program and a count per mistake, for an instructor.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::download::{self, Content};
use super::records::Records;
use super::roster::{Roster, Submission};
use super::{Session, judge};
use crate::base::failure::{Failure, shown};
use crate::base::text::{Lang, Particle, join, printable_line};
use crate::cli::failure::{self, Status, note};
use crate::cli::output;
use crate::report::check::{Judgement, Row, json};
use crate::report::class;
use crate::runner::Source;

pub(super) fn check(session: &Session<'_>, download: &Path) -> Result<Status, Failure> {
    let (args, lang) = (session.args, session.context.voice.lang);
    if args.watch || args.save.is_some() || args.html.is_some() {
        let (place, as_topic) = (shown(download), Particle::Topic.after(shown(download)));
        let kind =
            if download.is_dir() { lang.pick("folder", "폴더") } else { lang.pick("zip", "압축 파일") };
        return Err(Failure::Said(tr!(
            lang,
            "--watch, --save and --html need one program, but {place} is a {kind}; --reports DIR writes a page for each",
            "--watch, --save, --html은 프로그램 하나에만 쓸 수 있는데, {as_topic} {kind}입니다. 프로그램마다 웹 페이지를 만들려면 --reports 폴더이름을 쓰세요"
        )));
    }
    let scratch = tempfile::TempDir::with_prefix("gridsiege-")
        .map_err(|error| Failure::at(&std::env::temp_dir(), &error, lang))?;
    let submissions = submissions(download, scratch.path(), lang)?;
    let mut records = Records::open(session, submissions.iter().map(title))?;
    let width = submissions.iter().map(|it| shown(&it.file).width()).max().unwrap_or(0);
    let (mut printed, mut unchecked) = (Ok(()), Vec::new());
    for (done, submission) in (1..).zip(&submissions) {
        let (row, judgement) = check_one(session, submission);
        if judgement.is_none() && submission.program.is_ok() {
            unchecked.push(printable_line(&row.file));
        }
        let text = match args.json {
            true => format!("{}\n", as_json(session, &row, judgement.as_ref())),
            false => row.line(width, lang),
        };
        records.add(row, judgement.as_ref(), submission.program.as_deref().ok());
        show_progress(done, submissions.len(), &submission.file, args.json);
        printed = printed.and_then(|()| output::print(&text));
        // Whoever has closed the pipe may still be waiting for the files.
        if args.csv.is_none() && args.reports.is_none() {
            printed = Ok(printed?);
        }
    }
    if !args.json {
        printed = printed.and_then(|()| output::print(&summary(&records.rows, lang)));
    }
    records.close()?;
    printed.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
    if !unchecked.is_empty() {
        let unchecked = unchecked.join(", ");
        return Err(Failure::Said(tr!(
            lang,
            "could not check {unchecked}",
            "채점하지 못한 파일: {unchecked}"
        )));
    }
    let no_program = submissions.iter().all(|it| it.program.is_err()).then(|| holds_nothing(download, lang));
    no_program.map_or(Ok(()), Err)?;
    Ok(if records.rows.iter().all(Row::is_accepted) { Status::Fine } else { Status::FaultFound })
}

fn submissions(download: &Path, scratch: &Path, lang: Lang) -> Result<Vec<Submission>, Failure> {
    const MOST_NAMES: usize = 10;
    let tree = download::read(download, scratch, lang);
    if let Content::Closed(reason) = &tree.content {
        return Err(Failure::Said(format!("{}: {reason}", shown(download))));
    }
    let Roster { submissions, passed_over } = Roster::of(&tree, lang);
    if submissions.is_empty() {
        return Err(holds_nothing(download, lang));
    }
    if !passed_over.is_empty() {
        let more = (passed_over.len() > MOST_NAMES).then(|| format!("… ({})", passed_over.len()));
        let names = join(passed_over.iter().take(MOST_NAMES).map(|file| shown(file)).chain(more), ", ");
        note(lang, &tr!(lang, "taken for nobody's work: {names}", "제출물로 보지 않은 파일: {names}"));
    }
    Ok(submissions)
}

fn holds_nothing(download: &Path, lang: Lang) -> Failure {
    let place = shown(download);
    Failure::Said(tr!(
        lang,
        "{place} holds no C++, C, Python, Java, JavaScript or Rust file",
        "{place}에 C++, C, Python, Java, JavaScript, Rust 파일이 없습니다"
    ))
}

/// What its page is named after: the student, and the file if that says more.
fn title(Submission { student, file, program }: &Submission) -> String {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    if program.is_err() || student.ends_with(&*name) { student.clone() } else { format!("{student}-{name}") }
}

fn check_one(session: &Session<'_>, submission: &Submission) -> (Row, Option<Judgement>) {
    let (voice, student, file) =
        (session.context.voice, &submission.student, submission.file.to_string_lossy());
    let judged = submission.program.clone().and_then(|path| {
        // One student's missing toolchain must not cost the instructor the rest of the class.
        judge::judge(session, &Source::File(path)).map_err(|failure| {
            let reason = match &failure {
                Failure::Said(text) | Failure::Rendered(text) => text.clone(),
                Failure::Output(error) => error.to_string(),
            };
            failure::report(failure, voice.lang);
            reason
        })
    });
    match judged {
        Ok(judgement) => {
            let judgement = Judgement { name: file.into_owned(), ..judgement };
            (Row::new(student, &judgement, voice), Some(judgement))
        }
        Err(reason) => (Row::unchecked(student, &file, reason), None),
    }
}

fn as_json(session: &Session<'_>, row: &Row, judgement: Option<&Judgement>) -> Value {
    let blank = Judgement::new(session.args.game.game, String::new(), session.schedule.seed, false);
    let mut fields = json::document(judgement.unwrap_or(&blank), Some(&row.file));
    fields["student"] = json!(row.student);
    if judgement.is_none() {
        (fields["verdict"], fields["reason"]) = (Value::Null, json!(row.cause));
    }
    fields
}

/// Before the row, if that is about to appear on the same screen; else on a line of its own.
fn show_progress(done: usize, all: usize, file: &Path, is_json: bool) {
    let count = format!("[{done:>width$}/{all}] ", width = all.to_string().len());
    let _ = match !is_json && io::stdout().is_terminal() && io::stderr().is_terminal() {
        true => write!(io::stderr(), "{count}"),
        false => writeln!(io::stderr(), "{count}{}", shown(file)),
    };
}

fn summary(rows: &[Row], lang: Lang) -> String {
    let counts = class::common_mistakes(rows).into_iter().map(|(mistake, rows)| {
        let name = match mistake {
            Some(mistake) => format!("{} [{}]", mistake.title.get(lang), mistake.id),
            None => class::UNNAMED.get(lang).to_owned(),
        };
        format!("{:>4}  {name}\n", rows.len())
    });
    format!("\n{}\n{}", class::score(rows, lang), join(counts, ""))
}
