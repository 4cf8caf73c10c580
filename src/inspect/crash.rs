//! The line on which a program dies.

use super::Recorder;
use super::location::{Kind, Location};
use super::recording::{End, Request};
use crate::base::text::{Lang, printable_line};
use crate::model::Input;

/// Far more than any program needs for the judge's largest input.
const MOST_TICKS: usize = 200_000_000;

pub(crate) fn locate(recorder: &mut dyn Recorder, input: &Input, lang: Lang) -> Option<Location> {
    let recording = recorder.record(&[input.to_string()], &Request::untraced(MOST_TICKS)).pop()?;
    let outline = recorder.outline();
    let End::Crashed { cause, lines } = &recording.end else { return None };
    let (&line, callers) = lines.split_first()?;
    let here = lang.pick("it stops here", "여기서 멈춥니다").to_owned();
    let called = lang.pick("called from here", "여기서 호출했습니다").to_owned();
    if cause == "recursion" {
        // The innermost line is only where the stack happened to run out.
        let repeats = |line: &&usize| callers.iter().filter(|other| other == line).count() > 1;
        let again = lang.pick("this call comes round again and again", "이 호출이 계속 되풀이됩니다");
        let message = tr!(lang, "The recursion goes too deep.", "재귀가 너무 깊어집니다.");
        let pointers = callers.iter().filter(repeats).map(|&line| (line, again.to_owned()));
        return Location::new(Kind::Crash, message, pointers, outline, input);
    }
    let message = match cause.as_str() {
        "return" => {
            tr!(lang, "The function ends without returning a value.", "함수가 값을 반환하지 않고 끝납니다.")
        }
        "index" => tr!(lang, "An index is outside its array.", "인덱스가 배열 범위를 벗어납니다."),
        "memory" => tr!(lang, "It touches memory that is not its own.", "잘못된 메모리에 접근합니다."),
        "division" => tr!(lang, "It divides by zero.", "0으로 나눕니다."),
        "abort" => tr!(
            lang,
            "It is aborted: often by an index outside a vector, an empty container or a failed assert.",
            "강제 종료됩니다. vector 범위를 벗어난 인덱스, 빈 컨테이너 접근, assert 실패가 흔한 원인입니다."
        ),
        exception => {
            let exception = printable_line(exception);
            tr!(lang, "It dies of {exception}.", "{exception} 예외로 종료됩니다.")
        }
    };
    let pointers = [(line, here)].into_iter().chain(callers.first().map(|&line| (line, called)));
    Location::new(Kind::Crash, message, pointers, outline, input)
}
