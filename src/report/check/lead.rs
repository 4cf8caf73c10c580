//! What is said before the input: a fault that is not in the rules of the game.

use std::time::Duration;

use super::{Case, Judgement, Pace, WantedFile, ending, names_an_error};
use crate::base::text::{Lang, join};
use crate::check::{Fault, Finding, Outcome, Trial};
use crate::input::form::header_numbers;
use crate::report::{Block, Document};

/// Tells whether that settles it: the cause has been said, with what to do.
pub(super) fn add(
    report: &mut Document,
    judgement: &Judgement,
    case: &Case,
    finding: &Finding,
    lang: Lang,
) -> bool {
    if let Some(advice) = reading_advice(judgement, case, lang) {
        report.add(advice);
        return true;
    }
    if let Some(other) = &finding.other_outcome {
        report.say(varies(other, finding, lang));
        return finding.diagnosis.mistakes.is_empty();
    }
    match (finding.fault, &judgement.pace) {
        (Fault::ExtraOutput, _) => report.say(tr!(
            lang,
            "The answers are right, but the program prints more than the answer, which a judge counts as wrong. Remove the debug prints and any other output.",
            "답은 맞습니다. 그런데 답 말고 다른 내용도 출력해서 채점에서는 틀립니다. 디버그 출력처럼 답이 아닌 출력을 모두 지우세요."
        )),
        (Fault::ExitCode, _) => report.say(tr!(
            lang,
            "The answers are right, but the program ends with {}, which a judge counts as a runtime error. Declare int main, and end it with return 0; leave with exit(0).",
            "답은 맞습니다. 그런데 프로그램이 0이 아닌 값으로 끝나서({}) 채점에서는 런타임 에러가 됩니다. int main으로 선언하고 return 0으로 끝내세요. exit을 쓴다면 exit(0)이어야 합니다.",
            ending(&case.run, lang)
        )),
        (_, Some(pace)) => slowness(report, judgement, pace, lang),
        _ => {
            error_output(report, judgement, case, finding, lang);
            return false;
        }
    }
    true
}

fn error_output(report: &mut Document, judgement: &Judgement, case: &Case, finding: &Finding, lang: Lang) {
    let errors: Vec<&str> = case.run.stderr_tail.trim_end().lines().collect();
    if case.actual.is_some() || errors.is_empty() {
        return;
    }
    let (all, alike) = (
        judgement.trials.len(),
        judgement.trials.iter().filter(|it| it.fault() == Some(finding.fault)).count(),
    );
    let title = match finding.fault {
        Fault::Crash => tr!(
            lang,
            "It crashes on {alike} of {all} inputs. On the one below:",
            "입력 {all}개 중 {alike}개에서 실행 도중에 죽습니다. 아래 반례에서 난 오류:"
        ),
        _ => tr!(lang, "The end of its error output", "오류 메시지의 끝부분"),
    };
    report.titled(title, [Block::Quoted(errors.join("\n"))]);
    // Python names the innermost line last, and the others first.
    const KEPT: usize = 5;
    let is_innermost_last = errors.iter().any(|line| line.trim_start().starts_with("File \""));
    let first_error = errors.iter().position(|line| names_an_error(line));
    let start = first_error.filter(|_| !is_innermost_last).unwrap_or(errors.len().saturating_sub(KEPT));
    report.or_shortly([Block::Quoted(join(errors[start..].iter().take(KEPT), "\n"))]);
}

fn varies(other: &Outcome, finding: &Finding, lang: Lang) -> String {
    let then = match other {
        Outcome::Printed(printed) if printed.answer.as_ref() == Some(&finding.counterexample.expected) => {
            tr!(lang, "the right answer", "정답")
        }
        Outcome::Printed(printed) if printed.answer.is_some() => printed.shown.clone(),
        _ => tr!(lang, "no answer", "답을 내지 못함"),
    };
    tr!(
        lang,
        "Your answers vary from run to run: given the input below again, the program gave {then}. Look for a variable or an array that is not initialised, an index outside an array, a set whose order matters, or a use of the time or of random numbers.",
        "실행할 때마다 답이 달라집니다. (아래 입력을 다시 넣었을 때: {then}) 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, set의 순서에 기대는 코드, 시간이나 난수를 쓰는 곳이 있는지 보세요."
    )
}

fn slowness(report: &mut Document, judgement: &Judgement, pace: &Pace, lang: Lang) {
    let limit = judgement.usage.as_ref().map_or(Duration::MAX, |usage| usage.time_limit);
    let (seconds, times) = (
        |time: Duration| format!("{:.2}", time.as_secs_f64()),
        |time: Duration| time.div_duration_f64(limit),
    );
    let last = match pace.needs {
        Ok(time) => {
            tr!(lang, "{} s, {:.1} times the limit", "{}초, 제한의 {:.1}배", seconds(time), times(time))
        }
        Err(time) => tr!(
            lang,
            "over {} s, more than {:.0} times the limit",
            "{}초 넘음, 제한의 {:.0}배 이상",
            seconds(time),
            times(time).floor()
        ),
    };
    let in_time = pace.in_time.iter().map(|(input, time)| (input, tr!(lang, "{} s", "{}초", seconds(*time))));
    let rows = in_time
        .chain([(&pace.heaviest, last)])
        .map(|(input, time)| (header_numbers(&judgement.game.spec, input), time));
    let said = tr!(
        lang,
        "The answers are right wherever it ends, but it is too slow on large inputs:",
        "끝까지 실행된 입력의 답은 모두 맞습니다. 그런데 큰 입력에서 너무 느립니다:"
    );
    let next = tr!(
        lang,
        "Look for work that is done more than once: the same case tried in several orders, a search that visits a cell again, or a copy of the board in an inner loop.",
        "같은 일을 되풀이하는 곳을 찾아보세요. 순서만 다른 경우를 또 계산하거나, 방문한 칸을 다시 방문하거나, 안쪽 반복문에서 격자를 복사하는 경우가 흔합니다."
    );
    report.add([Block::Prose(said), Block::Labelled(rows.collect()), Block::Prose(next)]);
}

/// For a program that never gets as far as playing the input that it was given.
fn reading_advice(judgement: &Judgement, case: &Case, lang: Lang) -> Option<Vec<Block>> {
    let trials = &judgement.trials;
    if let Some(file) = &judgement.wanted_file {
        return Some(file_advice(file, lang));
    }
    let actual = case.actual.as_deref()?;
    let never_an_answer = trials.iter().all(|trial| trial.answer().is_none());
    let is_labelled =
        actual.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let same = |trial: &Trial| trial.printed().is_some_and(|printed| printed.shown == actual);
    let advice = match (never_an_answer, judgement.is_batch) {
        (true, false) if is_labelled => tr!(
            lang,
            "The output looks like \"#1 answer\". If the program reads a count of test cases first, add --batch.",
            "\"#1 답\" 형식으로 출력하고 있습니다. 테스트 케이스의 개수를 먼저 읽는 프로그램이라면 --batch를 붙이세요."
        ),
        _ if trials.iter().all(same) && trials.iter().any(|trial| trial.expected != trials[0].expected) => {
            tr!(
                lang,
                "It gives this one answer to every input, so it may be reading a file and not standard input. If so, name the file with --input-file NAME.",
                "어떤 입력을 넣어도 같은 답을 출력합니다. 표준 입력 대신 파일을 읽고 있을 수 있습니다. 그렇다면 --input-file 파일이름을 붙여 보세요."
            )
        }
        (true, true) => tr!(
            lang,
            "With --batch, the last line must be \"#1\", a space and the answer.",
            "--batch에서는 마지막 줄이 \"#1 답\" 형식이어야 합니다."
        ),
        (true, false) => tr!(
            lang,
            "The last line must be the answer alone, in whole numbers.",
            "마지막 줄에는 답만 정수로 출력해야 합니다."
        ),
        (false, _) => return None,
    };
    Some(vec![Block::Prose(advice)])
}

fn file_advice(WantedFile { name, flag }: &WantedFile, lang: Lang) -> Vec<Block> {
    let cause = tr!(
        lang,
        "Your program opens the file {name}. A judge has no such file: it gives the input on standard input. Remove that line before you submit.",
        "프로그램이 {name} 파일을 엽니다. 채점할 때는 그런 파일이 없고 입력은 표준 입력으로 들어오니, 제출하기 전에 그 줄을 지우세요."
    );
    let way_round = match flag {
        Some(flag) => tr!(
            lang,
            "To check it as it is, add: {flag}",
            "지금 그대로 채점하려면 이 옵션을 붙이세요: {flag}"
        ),
        None => tr!(
            lang,
            "To keep reading a file here, use a relative name, with --input-file input.txt.",
            "파일에서 읽는 채로 채점하려면 상대 경로로 바꾸고 --input-file input.txt를 붙이세요."
        ),
    };
    vec![Block::Prose(cause), Block::Verbatim(way_round)]
}
