//! The line on which a program dies.

use super::location::{Kind, Location};
use super::outline::SiteKind;
use super::recording::{self, End, Recording, Request};
use super::text::Text;
use super::trail::Trail;
use super::words::Part;
use super::{Case, Recorder};
use crate::base::text::{Lang, printable_line};
use crate::model::Input;

/// Far more than any program needs for the judge's largest input.
const MOST_TICKS: usize = 200_000_000;
const TRACED_TICKS: usize = 30_000;

pub(crate) fn locate(case: &Case, recorder: &mut dyn Recorder, input: &Input) -> Option<Location> {
    let (lang, watched) = (case.voice.lang, (0..recorder.outline().variables.len()).collect());
    let span = recording::span(case.game, std::slice::from_ref(input));
    let request = Request { watched, span, traced_ticks: TRACED_TICKS, most_ticks: MOST_TICKS };
    let recording = recorder.record(&[input.to_string()], &request).pop()?;
    let outline = recorder.outline();
    let End::Crashed { cause, lines } = recording.end.clone() else { return None };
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
    let is_index = cause.to_lowercase().contains("index");
    // The outermost loop around it will do for the one that plays the turns.
    let outermost_loop = |line: usize| {
        let around = outline.site_at(line).into_iter().flat_map(|site| outline.ancestry(site));
        around.filter(|&site| outline.sites[site].kind == SiteKind::Round).last()
    };
    let clock = lines.iter().rev().find_map(|&line| outermost_loop(line));
    let caller = callers.iter().rfind(|&&line| outermost_loop(line).is_some()).or(callers.first());
    let (caller, text) = (caller.map(|&line| (line, called)), Text::new(case.source, outline));
    // What an array holds has no part in a bad index.
    let array =
        outline.site_at(line).filter(|_| is_index).and_then(|site| text.indexed(site).first().copied());
    let trail = Trail { recording, outline, text: &text, trusted: array.into_iter().collect(), clock };
    let pointers = [(line, here)].into_iter().chain(behind(line, is_index, &trail, lang)).chain(caller);
    Location::new(Kind::Crash, message, pointers, outline, input)
}

/// Where the values that `line` uses came from, and for a bad index, where the array was made.
fn behind(line: usize, is_index: bool, trail: &Trail, lang: Lang) -> Vec<(usize, String)> {
    let Trail { recording: Recording { moments, is_cut, .. }, outline, text, .. } = trail;
    let site = outline.site_at(line);
    let time = moments.iter().rposition(|moment| Some(moment.site) == site).filter(|_| !is_cut);
    let origin = trail.origins(time).first().map(|&site| outline.sites[site].line);
    let maker = site.filter(|_| is_index).and_then(|site| text.makers(site).first().copied());
    let leads = [(maker, Part::Makes), (origin, Part::Supplies)];
    leads.into_iter().filter_map(|(line, part)| Some((line?, part.label(lang).to_owned()))).collect()
}
