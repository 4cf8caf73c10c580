//! Reads inputs from files and standard input, and tells the user what was odd about them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::context::Context;
use super::effort;
use super::failure::{note, warn};
use crate::base::failure::{Failure, shown};
use crate::base::text::{Voice, join};
use crate::games;
use crate::input::{Arrival, PastedAnswer, ReadError, Reader, form, limits, reads_as};
use crate::model::{Game, Input, Spec};

/// The input in `file`, or on standard input for none or `-`. Warns if it is outside the judge's limits.
pub(crate) fn read_one(game: &'static Game, file: Option<&Path>, context: Context) -> Result<Input, Failure> {
    let input = read_quietly(game, file, context)?;
    if !limits::suits_judge(&input, &game.spec) {
        let (lang, breaches) = (context.voice.lang, breaches(&input, &game.spec, context.voice));
        let message = tr!(
            lang,
            "this input is outside the judge's limits: {breaches}",
            "문제의 제한을 벗어난 입력입니다: {breaches}"
        );
        warn(lang, &message);
    }
    Ok(input)
}

/// As [`read_one`], without the warning.
pub(crate) fn read_quietly(
    game: &'static Game,
    file: Option<&Path>,
    context: Context,
) -> Result<Input, Failure> {
    let mut source = Source::open(&game.spec, file, false, context.voice)?;
    let read = source.reader.only_input();
    let input = source.report(read)?;
    if let Some(pasted) = &source.reader.pasted_answer {
        note(context.voice.lang, &agreement(game, &input, pasted, context.voice));
    }
    Ok(input)
}

fn agreement(game: &Game, input: &Input, pasted: &PastedAnswer, Voice { lang, .. }: Voice) -> String {
    let (line, theirs) = (pasted.line, join(pasted.numbers(), " "));
    let answer = effort::is_light(game, input).then(|| game.solve(input).answer);
    match answer
        .and_then(|answer| Some((pasted.agrees_with(&answer)?, join(answer.to_string().lines(), " "))))
    {
        Some((true, _)) => tr!(
            lang,
            "the answer pasted at line {line}, {theirs}, agrees",
            "{line}번째 줄에 붙여 넣은 답({theirs})은 정답과 같습니다"
        ),
        Some((false, ours)) => tr!(
            lang,
            "the answer pasted at line {line}, {theirs}, differs from the right one, {ours}",
            "{line}번째 줄에 붙여 넣은 답({theirs})은 정답({ours})과 다릅니다"
        ),
        None => tr!(
            lang,
            "skipped the output pasted from line {line} on",
            "{line}번째 줄부터 붙여 넣은 출력은 건너뛰었습니다"
        ),
    }
}

/// A count and then that many inputs, read as they are asked for.
pub(crate) struct Batch {
    source: Source,
    count: usize,
    read: usize,
    may_warn: bool,
}

impl Batch {
    pub fn open(game: &'static Game, file: Option<&Path>, context: Context) -> Result<Self, Failure> {
        let mut source = Source::open(&game.spec, file, true, context.voice)?;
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

    /// Reads into `input`, reusing its memory; `false` after the last.
    pub fn next(&mut self, input: &mut Input) -> Result<bool, Failure> {
        let read = self.source.reader.next_input(input);
        if !self.source.report(read)? {
            return Ok(false);
        }
        self.read += 1;
        let Source { spec, voice, .. } = self.source;
        if self.may_warn && !limits::suits_judge(input, spec) {
            self.may_warn = false;
            let (number, breaches) = (self.read, breaches(input, spec, voice));
            let message = tr!(
                voice.lang,
                "input #{number} is the first outside the judge's limits: {breaches}",
                "테스트 케이스 #{number}에서 처음으로 문제의 제한을 벗어납니다: {breaches}"
            );
            warn(voice.lang, &message);
        }
        Ok(true)
    }
}

fn breaches(input: &Input, spec: &Spec, voice: Voice) -> String {
    limits::breaches(input, spec, voice).join("; ")
}

struct Source {
    reader: Reader<Box<dyn Read + Send>>,
    name: PathBuf,
    spec: &'static Spec,
    is_batch: bool,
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
        Ok(Self { reader: Reader::new(bytes, spec, arrival), name: name.to_owned(), spec, is_batch, voice })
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
            None => Failure::Rendered(error.render(&shown(&self.name), self.other_game(), self.voice)),
        })
    }

    /// One that the text which could not be read is an input of.
    fn other_game(&mut self) -> Option<&'static Spec> {
        let bytes = self.reader.short_source()?;
        games::ALL
            .into_iter()
            .map(|game| &game.spec)
            .find(|other| other.id != self.spec.id && reads_as(bytes, other, self.is_batch))
    }
}

fn prompt(spec: &Spec, is_batch: bool, voice: Voice) -> String {
    let (lang, form) = (voice.lang, form::describe(spec, voice.lang));
    let what = if is_batch {
        lang.pick("the number of inputs, then each input", "테스트 케이스의 개수와 각 입력")
    } else {
        lang.pick("an input", "입력")
    };
    tr!(
        lang,
        "type or paste {what}: {form}. Press Enter after the last line; Ctrl+C quits.",
        "{what}을 직접 치거나 붙여 넣으세요. {form}을 적고 Enter를 누릅니다. (그만두려면 Ctrl+C)"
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
