//! The cause and the cure of each problem, in Korean and English.

use super::error::Problem;
use super::words::Flaw;
use crate::base::text::{Lang, Voice, plural};
use crate::game::Spec;

pub(super) struct Wording {
    pub cause: String,
    pub cure: String,
}

/// `marked` is the text at fault.
pub(super) fn of(problem: &Problem, marked: &str, spec: &Spec, voice: Voice) -> Wording {
    Wording { cause: cause(problem, marked, spec, voice), cure: cure(problem, spec, voice.lang) }
}

pub(super) fn other_game(other: &Spec, lang: Lang) -> String {
    let (id, title) = (other.id, other.title.get(lang));
    tr!(
        lang,
        "this fits {title}; if that is the game you meant, give `{id}` as GAME",
        "{title} 문제의 입력으로는 올바릅니다. 그 문제라면 GAME 자리에 `{id}`라고 적으세요"
    )
}

fn cause(problem: &Problem, marked: &str, spec: &Spec, voice: Voice) -> String {
    let (lang, letter) = (voice.lang, spec.param_letter);
    match *problem {
        Problem::Io(ref error) => error.to_string(),
        Problem::NotText => tr!(lang, "this is a binary file, not plain text", "텍스트 파일이 아닙니다"),
        Problem::LineTooLong => tr!(lang, "this line is longer than 64 MB", "한 줄이 64 MB를 넘습니다"),
        Problem::TooMuchText => {
            tr!(lang, "over 1 MB of text holds no board", "격자가 아닌 내용이 1 MB 넘게 이어집니다")
        }
        Problem::Empty => {
            tr!(lang, "the input is empty, so there is nothing to read", "입력이 비어 있습니다")
        }
        Problem::OnlyTitles => tr!(lang, "there is text here, but no board", "글만 있고 격자가 없습니다"),
        Problem::TooManyTitles => {
            tr!(
                lang,
                "more than five lines of text come before any board",
                "격자 앞의 글이 다섯 줄을 넘습니다"
            )
        }
        Problem::Word(Flaw::NotANumber) => {
            tr!(lang, "`{marked}` is not a number", "숫자가 아닙니다: `{marked}`")
        }
        Problem::Word(Flaw::Negative) => {
            tr!(lang, "`{marked}` is negative", "음수는 쓸 수 없습니다: `{marked}`")
        }
        Problem::Word(Flaw::Fraction) => {
            tr!(lang, "`{marked}` is a fraction, not a whole number", "정수가 아닙니다: `{marked}`")
        }
        Problem::Word(Flaw::Unclear) => {
            tr!(
                lang,
                "`{marked}` could stand for more than one number",
                "어떤 수인지 분명하지 않습니다: `{marked}`"
            )
        }
        Problem::TextAmongRows => tr!(
            lang,
            "this line is text, where a row of numbers is due",
            "격자의 행이 와야 할 자리에 글이 있습니다"
        ),
        Problem::EmptyCell => tr!(lang, "a cell is empty", "비어 있는 칸이 있습니다"),
        Problem::HeaderLength { found, .. } => {
            let numbers = plural(found, "number");
            tr!(
                lang,
                "the header must be the three numbers N M {letter}, but this line has {numbers}",
                "첫 줄에는 N M {letter} 세 수가 와야 하는데, 이 줄에는 수가 {found}개 있습니다"
            )
        }
        Problem::PastLimit(field) => {
            let (stated, bounds) = (field.stated(marked, spec, lang), field.bounds(&spec.accepted, spec));
            tr!(
                lang,
                "{stated} is outside the accepted limit, {bounds}",
                "{stated}: 다룰 수 있는 범위({bounds})를 벗어납니다"
            )
        }
        Problem::CellTooLarge => match spec.accepted.max_value {
            1 => tr!(
                lang,
                "a cell must be 0 or 1, not `{marked}`",
                "칸에는 0 또는 1만 올 수 있습니다: `{marked}`"
            ),
            most => tr!(
                lang,
                "`{marked}` is too large: the accepted limit for a power is {most}",
                "공격력이 너무 큽니다(최대 {most}): `{marked}`"
            ),
        },
        Problem::RowLength { row, found, cols } => {
            let (row, numbers) = (voice.number(row), plural(found, "number"));
            let fault = if found < cols {
                lang.pick("short", "짧습니다")
            } else {
                lang.pick("long", "깁니다")
            };
            tr!(
                lang,
                "row {row} is too {fault}: it has {numbers}, but M = {cols}",
                "{row}행이 {fault}. M = {cols}인데 수가 {found}개 있습니다"
            )
        }
        Problem::Swapped { rows, cols } => tr!(
            lang,
            "N and M seem to be swapped: the header says {rows} rows of {cols}, but there are {cols} rows of {rows}",
            "N과 M이 서로 바뀐 것 같습니다. 첫 줄에는 {rows}행 {cols}열이라고 되어 있지만 격자는 {cols}행 {rows}열입니다"
        ),
        Problem::MissingRows { found, rows } => {
            let given = plural(found, "row");
            tr!(
                lang,
                "a row is missing: N = {rows}, but the input ends after {given}",
                "행이 모자랍니다. N = {rows}인데 행이 {found}개뿐입니다"
            )
        }
        Problem::ExtraRow { rows } => {
            tr!(
                lang,
                "this is an extra row: the header says N = {rows}",
                "행이 남습니다. N = {rows}인데 행이 더 있습니다"
            )
        }
        Problem::ExpectedOutput => tr!(
            lang,
            "this looks like the expected output, pasted under the board",
            "격자 아래에 예제 출력까지 붙여 넣은 것 같습니다"
        ),
        Problem::TrailingText => {
            tr!(lang, "there is extra text after the last row", "마지막 행 뒤에 다른 내용이 더 있습니다")
        }
        Problem::SecondBoard => {
            tr!(lang, "a second board seems to start here", "여기서 두 번째 격자가 시작되는 것 같습니다")
        }
        Problem::UnexpectedCount => tr!(
            lang,
            "this looks like a batch: it starts with a count, not with N M {letter}",
            "첫 줄이 N M {letter} 세 수가 아니라 테스트 케이스의 개수인 것 같습니다"
        ),
        Problem::MissingCount => tr!(
            lang,
            "--batch wants the number of boards alone on the first line",
            "--batch를 쓰면 첫 줄에 테스트 케이스의 개수만 있어야 합니다"
        ),
        Problem::CountTooLarge => {
            tr!(
                lang,
                "`{marked}` is too large for a count of boards",
                "테스트 케이스의 개수가 너무 큽니다: `{marked}`"
            )
        }
        Problem::MissingBoards { found, count } => {
            let given = plural(found, "board");
            tr!(
                lang,
                "a board is missing: the count is {count}, but the input ends after {given}",
                "테스트 케이스가 모자랍니다. {count}개라고 되어 있는데 {found}개뿐입니다"
            )
        }
        Problem::ExtraBoard { count } => tr!(
            lang,
            "an extra board starts here: the count is {count}",
            "테스트 케이스가 남습니다. {count}개라고 되어 있는데 더 있습니다"
        ),
    }
}

fn cure(problem: &Problem, spec: &Spec, lang: Lang) -> String {
    let letter = spec.param_letter;
    match *problem {
        Problem::Io(_) => tr!(lang, "check that the file can be read", "파일을 읽을 수 있는지 확인하세요"),
        Problem::NotText => tr!(
            lang,
            "save the board as .txt or .csv (UTF-8), or paste it into Notepad",
            "격자를 .txt나 .csv(UTF-8)로 저장하거나, 메모장에 붙여 넣어 저장하세요"
        ),
        Problem::LineTooLong | Problem::TooMuchText | Problem::Empty | Problem::OnlyTitles => tr!(
            lang,
            "check that this is the right file, and saved: it should hold a line N M {letter}, then N rows of M numbers",
            "맞는 파일인지, 저장은 했는지 확인하세요. 첫 줄에 N M {letter}, 이어서 N개의 줄에 수가 M개씩 있어야 합니다"
        ),
        Problem::TooManyTitles => {
            tr!(
                lang,
                "delete the text above the line N M {letter}",
                "N M {letter} 줄 위에 있는 글을 지우세요"
            )
        }
        Problem::Word(Flaw::Negative) | Problem::EmptyCell => {
            tr!(
                lang,
                "write 0 for an empty cell or a broken turret",
                "빈 칸이나 부서진 포탑은 0으로 적으세요"
            )
        }
        Problem::TextAmongRows => tr!(
            lang,
            "delete the line, or add the rows that are missing; a title goes above N M {letter}",
            "이 줄을 지우거나 빠진 행을 채우세요. 제목은 N M {letter} 줄 위에만 둘 수 있습니다"
        ),
        Problem::Word(_) => tr!(
            lang,
            "write whole numbers in plain digits, with spaces between them",
            "정수를 숫자로만 적고, 수 사이는 공백으로 띄우세요"
        ),
        Problem::HeaderLength { whole: Some(whole), .. } => tr!(
            lang,
            "start with a line of only N M {letter}; the whole board on one line would take {whole} numbers",
            "첫 줄에는 N M {letter}만 적으세요. 격자 전체를 한 줄에 적으려면 수가 {whole}개여야 합니다"
        ),
        Problem::HeaderLength { .. } | Problem::PastLimit(_) => {
            let meaning = spec.param_meaning.get(lang);
            tr!(
                lang,
                "start with a line N M {letter}: the rows, the columns, and {meaning}",
                "첫 줄에 N M {letter}(행의 수, 열의 수, {meaning})를 차례로 적었는지 확인하세요"
            )
        }
        Problem::CellTooLarge if spec.accepted.max_value == 1 => {
            tr!(
                lang,
                "write 1 for an enemy and 0 for an empty cell",
                "적이 있는 칸은 1, 빈 칸은 0으로 적으세요"
            )
        }
        Problem::CellTooLarge => {
            tr!(
                lang,
                "check for a missing space between two numbers",
                "두 수 사이의 공백이 빠지지 않았는지 확인하세요"
            )
        }
        Problem::RowLength { cols, .. } => tr!(
            lang,
            "put each row on a line of its own with {cols} numbers, or correct N and M in the header",
            "한 줄에 한 행씩 수를 {cols}개 적거나, 첫 줄의 N과 M을 고치세요"
        ),
        Problem::Swapped { rows, cols } => {
            tr!(lang, "start the header with `{cols} {rows}`", "첫 줄을 `{cols} {rows}` 순서로 고치세요")
        }
        Problem::MissingRows { .. } => {
            tr!(
                lang,
                "copy the board down to its last row, or correct N",
                "마지막 행까지 복사했는지 확인하거나 N을 고치세요"
            )
        }
        Problem::ExtraRow { .. } => {
            tr!(lang, "delete the row, or correct N", "이 행을 지우거나 N을 고치세요")
        }
        Problem::ExpectedOutput | Problem::TrailingText => {
            tr!(lang, "delete this line and all below it", "이 줄부터 끝까지 지우세요")
        }
        Problem::SecondBoard => tr!(
            lang,
            "keep one board in a file, or put their count on the first line and use `solve --batch`",
            "파일 하나에 격자 하나만 두거나, 첫 줄에 개수를 적고 `solve --batch`로 실행하세요"
        ),
        Problem::UnexpectedCount => tr!(
            lang,
            "add --batch (to solve or validate), or keep one board and delete this line",
            "--batch를 붙이거나(solve, validate), 이 줄을 지우고 격자 하나만 남기세요"
        ),
        Problem::MissingCount => tr!(
            lang,
            "for a single board, leave out --batch; otherwise add the count above this line",
            "격자가 하나라면 --batch를 빼고, 여러 개라면 이 줄 위에 개수를 적으세요"
        ),
        Problem::CountTooLarge | Problem::MissingBoards { .. } | Problem::ExtraBoard { .. } => tr!(
            lang,
            "make the count on the first line the number of boards",
            "첫 줄의 개수를 실제 테스트 케이스의 수에 맞추세요"
        ),
    }
}
