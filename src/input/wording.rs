//! The cause and the cure of each problem, in Korean and English.

use super::error::Problem;
use super::form::{self, names};
use super::limits::{bounds, stated};
use super::words::Flaw;
use crate::base::text::{Lang, Voice, plural};
use crate::base::words::list;
use crate::model::{Limits, Part, Spec};

/// `marked` is the text at fault.
pub(super) fn cause_and_cure(problem: &Problem, marked: &str, spec: &Spec, voice: Voice) -> [String; 2] {
    let (lang, header, form) = (voice.lang, names(spec.header()), form::describe(spec, voice.lang));
    // Each arm gives the cause and the cure in English, then in Korean.
    macro_rules! say {
        ($cause:literal, $cure:literal; $cause_ko:literal, $cure_ko:literal) => {
            [tr!(lang, $cause, $cause_ko), tr!(lang, $cure, $cure_ko)]
        };
    }
    let wrong_file = |cause: &str| {
        let cure = tr!(
            lang,
            "check that this is the right file, and saved: it should hold {form}",
            "맞는 파일인지, 저장은 했는지 확인하세요. 입력 형식: {form}"
        );
        [cause.to_owned(), cure]
    };
    let plain_digits = |cause: String| {
        let cure = lang.pick(
            "write whole numbers in plain digits, with spaces between them",
            "정수를 숫자로만 적고, 수 사이는 공백으로 띄우세요",
        );
        [cause, cure.to_owned()]
    };
    let [n, m] = form::sides(spec);
    match *problem {
        Problem::Io(ref error) => {
            say!("{error}", "check that the file can be read"; "{error}", "파일을 읽을 수 있는지 확인하세요")
        }
        Problem::NotText => say!(
            "this is a binary file, not plain text", "save the input as .txt or .csv (UTF-8), or paste it into Notepad";
            "텍스트 파일이 아닙니다", "입력을 .txt나 .csv(UTF-8)로 저장하거나, 메모장에 붙여 넣어 저장하세요"),
        Problem::LineTooLong => {
            wrong_file(lang.pick("this line is longer than 64 MB", "한 줄이 64 MB를 넘습니다"))
        }
        Problem::TooMuchText => wrong_file(
            lang.pick("over 1 MB of text holds no input", "입력이 아닌 내용이 1 MB 넘게 이어집니다"),
        ),
        Problem::Empty => {
            wrong_file(lang.pick("the input is empty, so there is nothing to read", "입력이 비어 있습니다"))
        }
        Problem::OnlyTitles => {
            wrong_file(lang.pick("there is text here, but no numbers", "글만 있고 입력이 없습니다"))
        }
        Problem::TooManyTitles => say!(
            "more than five lines of text come before the input", "delete the text above the line {header}";
            "입력 앞의 글이 다섯 줄을 넘습니다", "{header} 줄 위에 있는 글을 지우세요"),
        Problem::Word(Flaw::NotANumber) => {
            plain_digits(tr!(lang, "`{marked}` is not a number", "숫자가 아닙니다: `{marked}`"))
        }
        Problem::Word(Flaw::Fraction) => plain_digits(tr!(
            lang,
            "`{marked}` is a fraction, not a whole number",
            "정수가 아닙니다: `{marked}`"
        )),
        Problem::Word(Flaw::Unclear) => plain_digits(tr!(
            lang,
            "`{marked}` could stand for more than one number",
            "어떤 수인지 분명하지 않습니다: `{marked}`"
        )),
        Problem::TextAmongRows => say!(
            "this line is text, where numbers are due",
            "delete the line, or add the lines that are missing; a title goes above {header}";
            "수가 와야 할 자리에 글이 있습니다", "이 줄을 지우거나 빠진 줄을 채우세요. 제목은 {header} 줄 위에만 둘 수 있습니다"),
        Problem::EmptyCell => {
            say!("a cell is empty", "write 0 where there is nothing"; "비어 있는 칸이 있습니다", "아무것도 없는 칸은 0으로 적으세요")
        }
        Problem::HeaderLength { found, whole } => {
            let (wanted, numbers) = (spec.header().len(), plural(found, "number"));
            let due = plural(wanted, "number");
            let cause = tr!(
                lang,
                "the header must be the {due} {header}, but this line has {numbers}",
                "첫 줄에는 수 {wanted}개({header})가 와야 하는데, 이 줄에는 {found}개 있습니다"
            );
            let on_one_line = |whole| {
                tr!(
                    lang,
                    "start with a line of only {header}; the whole input on one line would take {whole} numbers",
                    "첫 줄에는 {header}만 적으세요. 입력 전체를 한 줄에 적으려면 수가 {whole}개여야 합니다"
                )
            };
            [cause, whole.map_or_else(|| in_order(spec, 0, lang), on_one_line)]
        }
        Problem::Value { part, col } => wrong_value(marked, spec, part, col, lang),
        Problem::Breach(breach) => [
            breach.get(lang).to_owned(),
            tr!(
                lang,
                "`gridsiege rules {}` describes the input",
                "입력 형식은 `gridsiege rules {}`에 있습니다",
                spec.id
            ),
        ],
        Problem::RowLength { part, row, found, cols } => {
            let (row, numbers) = (voice.number(row), plural(found, "number"));
            let fault = if found < cols {
                lang.pick("short", "짧습니다")
            } else {
                lang.pick("long", "깁니다")
            };
            match spec.parts[part] {
                Part::Grid { .. } => say!(
                    "row {row} is too {fault}: it has {numbers}, but {m} = {cols}",
                    "put each row on a line of its own with {cols} numbers, or correct the header";
                    "{row}행이 {fault}. {m} = {cols}인데 수가 {found}개 있습니다", "한 줄에 한 행씩 수를 {cols}개 적거나, 첫 줄을 고치세요"),
                Part::FixedGrid { .. } => say!(
                    "row {row} is too {fault}: it has {numbers}, not {cols}",
                    "the board is always {n} by {m}; put each row on a line of its own";
                    "{row}행이 {fault}. 수가 {cols}개여야 하는데 {found}개 있습니다", "격자는 항상 {n}×{m}입니다. 한 줄에 한 행씩 적으세요"),
                Part::Series { length, .. } => {
                    let count = spec.header()[length].name;
                    say!(
                        "this line is too {fault}: it has {numbers}, but {count} = {cols}",
                        "put all {cols} numbers on one line, or correct {count}";
                        "이 줄이 {fault}. {count} = {cols}인데 수가 {found}개 있습니다", "수 {cols}개를 한 줄에 모두 적거나 {count} 값을 고치세요")
                }
                _ => {
                    let cause = tr!(
                        lang,
                        "this line is too {fault}: it has {numbers}, not {cols}",
                        "이 줄이 {fault}. 수가 {cols}개여야 하는데 {found}개 있습니다"
                    );
                    [cause, in_order(spec, part, lang)]
                }
            }
        }
        Problem::Swapped { rows, cols } => say!(
            "{n} and {m} seem to be swapped: the header says {rows} rows of {cols}, but there are {cols} rows of {rows}",
            "start the header with `{cols} {rows}`";
            "{n}, {m}의 순서가 바뀐 것 같습니다. 첫 줄에는 {rows}행 {cols}열이라고 되어 있지만 격자는 {cols}행 {rows}열입니다",
            "첫 줄을 `{cols} {rows}` 순서로 고치세요"),
        Problem::MissingRows { part, found, rows } => match spec.parts[part] {
            Part::Line(fields) => {
                wrong_file(&tr!(lang, "the input ends before the line {}", "{} 줄이 없습니다", names(fields)))
            }
            Part::Series { length, .. } => wrong_file(&tr!(
                lang,
                "the input ends before the line of {} numbers",
                "수 {}개가 오는 줄이 없습니다",
                spec.header()[length].name
            )),
            Part::FixedGrid { .. } => wrong_file(&tr!(
                lang,
                "a row is missing: the board has {rows}, but the input ends after {found} of them",
                "행이 모자랍니다. 격자는 {rows}행인데 {found}개뿐입니다"
            )),
            _ => {
                let [count, noun] = counter(spec, part, lang);
                say!(
                    "a {noun} is missing: {count} = {rows}, but the input ends after {found} of them",
                    "copy the input down to its last line, or correct {count}";
                    "{noun}이 모자랍니다. {count} = {rows}인데 {found}개뿐입니다", "마지막 줄까지 복사했는지 확인하거나 {count} 값을 고치세요")
            }
        },
        Problem::ExtraRow { part, rows } => {
            let [count, noun] = counter(spec, part, lang);
            say!(
                "this is an extra {noun}: the header says {count} = {rows}",
                "delete it, or correct {count}; if it is the answer, write `answer:` before it";
                "{noun}이 남습니다. {count} = {rows}인데 더 있습니다", "이 줄을 지우거나 {count} 값을 고치세요. 정답이라면 앞에 `답:`을 붙이세요")
        }
        Problem::ExpectedOutput => say!(
            "this looks like the expected output, but is not one answer to one input", "delete this line and all below it";
            "입력 아래에 출력까지 붙여 넣은 것 같지만, 입력 하나의 답으로 읽을 수 없습니다", "이 줄부터 끝까지 지우세요"),
        Problem::TrailingText => say!(
            "there is extra text after the last line of the input", "delete this line and all below it";
            "입력의 마지막 줄 뒤에 다른 내용이 더 있습니다", "이 줄부터 끝까지 지우세요"),
        Problem::SecondInput => say!(
            "a second input seems to start here",
            "keep one input in a file, or put their count on the first line and use `solve --batch`";
            "여기서 두 번째 입력이 시작되는 것 같습니다", "파일 하나에 입력 하나만 두거나, 첫 줄에 개수를 적고 `solve --batch`로 실행하세요"),
        Problem::UnexpectedCount => say!(
            "this looks like a batch: it starts with a count, not with {header}",
            "add --batch (to solve or validate), or keep one input and delete this line";
            "첫 줄이 {header} 값이 아니라 테스트 케이스의 개수인 것 같습니다", "--batch를 붙이거나(solve, validate), 이 줄을 지우고 입력 하나만 남기세요"),
        Problem::MissingCount => say!(
            "--batch wants the number of inputs alone on the first line",
            "for a single input, leave out --batch; otherwise add the count above this line";
            "--batch를 쓰면 첫 줄에 테스트 케이스의 개수만 있어야 합니다", "입력이 하나라면 --batch를 빼고, 여러 개라면 이 줄 위에 개수를 적으세요"),
        Problem::CountTooLarge => wrong_count(
            tr!(
                lang,
                "`{marked}` is too large for a count of inputs",
                "테스트 케이스의 개수가 너무 큽니다: `{marked}`"
            ),
            lang,
        ),
        Problem::MissingInputs { found, count } => wrong_count(
            tr!(
                lang,
                "an input is missing: the count is {count}, but the text ends after {found} of them",
                "테스트 케이스가 모자랍니다. {count}개라고 되어 있는데 {found}개뿐입니다"
            ),
            lang,
        ),
        Problem::ExtraInput { count } => wrong_count(
            tr!(
                lang,
                "an extra input starts here: the count is {count}",
                "테스트 케이스가 남습니다. {count}개라고 되어 있는데 더 있습니다"
            ),
            lang,
        ),
    }
}

pub(super) fn other_game(other: &Spec, lang: Lang) -> String {
    let (id, title) = (other.id, other.title.get(lang));
    tr!(
        lang,
        "this fits {title}; if that is the game you meant, give `{id}` as GAME",
        "{title} 문제의 입력으로는 올바릅니다. 그 문제라면 GAME 자리에 `{id}`라고 적으세요"
    )
}

fn wrong_count(cause: String, lang: Lang) -> [String; 2] {
    let cure = lang.pick(
        "make the count on the first line the number of inputs",
        "첫 줄의 개수를 실제 테스트 케이스의 수에 맞추세요",
    );
    [cause, cure.to_owned()]
}

fn wrong_value(marked: &str, spec: &Spec, part: usize, col: usize, lang: Lang) -> [String; 2] {
    let field = spec.parts[part].field(col);
    let bounds = bounds(spec, field, Limits::Accepted, lang);
    let (Part::Grid { hint, .. } | Part::FixedGrid { hint, .. }) = spec.parts[part] else {
        let stated = stated(field, marked, lang);
        let cause = tr!(
            lang,
            "{stated} is outside the accepted limit, {bounds}",
            "{stated}: 다룰 수 있는 범위({bounds})를 벗어납니다"
        );
        return [cause, in_order(spec, part, lang)];
    };
    let fault = match marked.replace(',', "").parse::<f64>() {
        _ if marked.starts_with(['-', '−']) && field.marker.is_none_or(|marker| marker >= 0) => {
            lang.pick("is negative", "음수는 쓸 수 없습니다")
        }
        Ok(value) if value > field.highest().into() => lang.pick("is too large", "수가 너무 큽니다"),
        _ => lang.pick("cannot be in a cell", "칸에 올 수 없는 수입니다"),
    };
    [tr!(lang, "`{marked}` {fault}: {bounds}", "{fault}({bounds}): `{marked}`"), hint.get(lang).to_owned()]
}

/// What a line of a part that is no grid holds.
fn in_order(spec: &Spec, part: usize, lang: Lang) -> String {
    let (Part::Line(fields) | Part::List { fields, .. }) = spec.parts[part] else {
        let meaning = spec.parts[part].field(0).meaning.get(lang);
        return tr!(lang, "each number on this line is {meaning}", "이 줄에 오는 수: {meaning}");
    };
    let (names, meanings) = (names(fields), list(fields.iter().map(|field| field.meaning.get(lang)), lang));
    tr!(lang, "this line should be {names}: {meanings}", "이 줄의 형식: {names} ({meanings})")
}

/// The header's field that counts a part's lines, and what one is called.
fn counter(spec: &Spec, part: usize, lang: Lang) -> [String; 2] {
    match spec.parts[part].length() {
        Some(length) => [spec.header()[length].name, lang.pick("line", "줄")].map(str::to_owned),
        None => [form::sides(spec)[0].clone(), lang.pick("row", "행").to_owned()],
    }
}
