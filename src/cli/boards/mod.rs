//! Reads boards from files and standard input, and tells the user what was odd about them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::commands::Context;
use super::failure::{note, warn};
use crate::base::failure::{Failure, shown};
use crate::base::text::Voice;
use crate::board::Board;
use crate::game::{Game, Spec};
use crate::input::{Arrival, ReadError, Reader, limits};

/// The board in `file`, or on standard input for none or `-`. Warns if it is outside the judge's limits.
pub(crate) fn read_one(game: &dyn Game, file: Option<&Path>, context: Context) -> Result<Board, Failure> {
    let board = read_quietly(game, file, context)?;
    if !limits::suits_judge(&board, game.spec()) {
        let (lang, breaches) = (context.voice.lang, breaches(&board, game.spec(), context.voice));
        let message = tr!(
            lang,
            "this board is outside the judge's limits: {breaches}",
            "문제의 제한을 벗어난 입력입니다: {breaches}"
        );
        warn(lang, &message);
    }
    Ok(board)
}

/// As [`read_one`], without the warning.
pub(crate) fn read_quietly(game: &dyn Game, file: Option<&Path>, context: Context) -> Result<Board, Failure> {
    let mut source = Source::open(game.spec(), file, false, context.voice)?;
    let read = source.reader.only_board();
    source.report(read)
}

/// A count and then that many boards, read as they are asked for.
pub(crate) struct Batch {
    source: Source,
    count: usize,
    read: usize,
    may_warn: bool,
}

impl Batch {
    pub fn open(game: &dyn Game, file: Option<&Path>, context: Context) -> Result<Self, Failure> {
        let mut source = Source::open(game.spec(), file, true, context.voice)?;
        let count = source.reader.begin_batch();
        Ok(Self { count: source.report(count)?, source, read: 0, may_warn: true })
    }

    /// Leaves out the warning about the judge's limits.
    pub fn quietly(self) -> Self {
        Self { may_warn: false, ..self }
    }

    /// What the first line claims, so nothing to allocate by.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Reads into `board`, reusing its memory; `false` after the last.
    pub fn next(&mut self, board: &mut Board) -> Result<bool, Failure> {
        let read = self.source.reader.next_board(board);
        if !self.source.report(read)? {
            return Ok(false);
        }
        self.read += 1;
        let Source { spec, voice, .. } = self.source;
        if self.may_warn && !limits::suits_judge(board, spec) {
            self.may_warn = false;
            let (number, breaches) = (self.read, breaches(board, spec, voice));
            let message = tr!(
                voice.lang,
                "board #{number} is the first outside the judge's limits: {breaches}",
                "테스트 케이스 #{number}에서 처음으로 문제의 제한을 벗어납니다: {breaches}"
            );
            warn(voice.lang, &message);
        }
        Ok(true)
    }
}

fn breaches(board: &Board, spec: &Spec, voice: Voice) -> String {
    limits::breaches(board, spec, voice).join("; ")
}

struct Source {
    reader: Reader<Box<dyn Read + Send>>,
    name: PathBuf,
    spec: &'static Spec,
    voice: Voice,
}

impl Source {
    fn open(spec: &'static Spec, file: Option<&Path>, is_batch: bool, voice: Voice) -> Result<Self, Failure> {
        let lang = voice.lang;
        let (bytes, is_terminal, name): (Box<dyn Read + Send>, _, _) = match file.filter(|&path| path != "-")
        {
            Some(path) => {
                let file = File::open(path).map_err(|error| unreadable(path, &error, voice))?;
                let is_terminal = file.is_terminal();
                (Box::new(file), is_terminal, path)
            }
            None => (
                Box::new(io::stdin()),
                io::stdin().is_terminal(),
                Path::new(lang.pick("standard input", "표준 입력")),
            ),
        };
        if is_terminal {
            note(lang, &prompt(spec, is_batch, voice));
        }
        let arrival = if is_terminal { Arrival::Typed } else { Arrival::Stored };
        Ok(Self { reader: Reader::new(bytes, spec, arrival), name: name.to_owned(), spec, voice })
    }

    /// Says what was skipped on the way to `read`, and words its error.
    fn report<T>(&mut self, read: Result<T, ReadError>) -> Result<T, Failure> {
        let blamed = read.as_ref().err().and_then(ReadError::line);
        for skipped in self.reader.take_skipped() {
            if Some(skipped.line()) != blamed {
                note(self.voice.lang, &skipped.describe(self.voice.lang));
            }
        }
        read.map_err(|error| match error.io() {
            Some(error) => unreadable(&self.name, error, self.voice),
            None => Failure::Rendered(error.render(&shown(&self.name), self.voice)),
        })
    }
}

fn prompt(spec: &Spec, is_batch: bool, voice: Voice) -> String {
    let (lang, letter) = (voice.lang, spec.param_letter);
    let what = if is_batch {
        lang.pick("the number of boards, then each board", "테스트 케이스의 개수와 각 입력")
    } else {
        lang.pick("a board", "입력")
    };
    tr!(
        lang,
        "type or paste {what}: a line N M {letter}, then N rows of M numbers. Press Enter after the last row; Ctrl+C quits.",
        "{what}을 직접 치거나 붙여 넣으세요. 첫 줄은 N M {letter}, 이어서 N개의 줄에 수를 M개씩 적고 Enter를 누릅니다. (그만두려면 Ctrl+C)"
    )
}

/// Why a file that the user named cannot be read, and what to do about it.
pub(crate) fn unreadable(path: &Path, error: &io::Error, voice: Voice) -> Failure {
    let lang = voice.lang;
    // Explorer hides the .txt that Notepad adds.
    let with_txt = path.with_added_extension("txt");
    // Windows calls opening a folder a matter of permission.
    let (error, cure) = if path.is_dir() {
        (
            &io::ErrorKind::IsADirectory.into(),
            tr!(lang, "name a file inside it", "그 안에 있는 파일을 지정하세요"),
        )
    } else if error.kind() != io::ErrorKind::NotFound {
        return Failure::at(path, error, lang);
    } else if with_txt.is_file() {
        let found = shown(&with_txt);
        (error, tr!(lang, "did you mean {found}?", "혹시 {found} 파일인가요?"))
    } else {
        (
            error,
            tr!(lang, "check the name, and the folder that you are in", "파일 이름과 현재 폴더를 확인하세요"),
        )
    };
    match Failure::at(path, error, lang) {
        Failure::Said(cause) => Failure::Said(tr!(lang, "{cause}; {cure}", "{cause}. {cure}")),
        other => other,
    }
}
