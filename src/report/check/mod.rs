//! The report that a learner reads: the verdict, the input, the cause, and what to do next.

mod diagnosis;
mod inspection;
pub(crate) mod json;
mod judgement;
mod lead;
mod next;
mod row;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use inspection::Inspection;
pub(crate) use judgement::{Case, Judgement, Pace, Transcript, Usage, WantedFile};
pub(crate) use row::Row;
pub(crate) use verdict::Verdict;

use super::{Block, Document, Length, diff};
use crate::base::text::{Lang, Voice, join, plural};
use crate::check::{Fault, Finding, Trial};
use crate::games::log_diff;

/// A brief report is meant for one screen, and gives its longer parts short forms.
pub(crate) fn document(judgement: &Judgement, length: Length, voice: Voice) -> Document {
    let (lang, mut report) = (voice.lang, Document::default());
    report.add(headline(judgement, length, lang));
    if let Some(message) = &judgement.compiler_message {
        const FIRST_LINES: usize = 18;
        report.add([Block::Verbatim(message.clone())]);
        report.or_shortly([Block::Verbatim(join(
            message.lines().take(FIRST_LINES).chain(["… (--verbose)"]),
            "\n",
        ))]);
    }
    judgement.remarks.iter().for_each(|remark| report.say(remark.clone()));
    match (&judgement.counterexample, &judgement.finding) {
        (Some(case), Some(finding)) => failure(&mut report, judgement, (case, finding), length, voice),
        (Some(case), None) => {
            report.say(tr!(
                lang,
                "Each of these inputs alone gets the right answer. Something is kept from one test case to the next: reset every global array and counter.",
                "하나씩 넣으면 모두 맞히는 입력입니다. 앞 테스트 케이스의 값이 남아 있는 것이니, 전역 배열과 변수를 테스트 케이스마다 초기화하세요."
            ));
            counterexample(&mut report, case, lang);
        }
        (None, _) if judgement.verdict == Verdict::Accepted => report.say(tr!(
            lang,
            "All {} inputs got the right answer. That is no proof; --seed and --cases try others.",
            "입력 {}개를 모두 맞혔습니다. 모든 입력에서 맞는다는 증명은 아닙니다. --seed와 --cases로 다른 입력도 넣어 볼 수 있습니다.",
            judgement.trials.len()
        )),
        (None, _) => {}
    }
    report
}

fn failure(
    report: &mut Document,
    judgement: &Judgement,
    (case, finding): (&Case, &Finding),
    length: Length,
    voice: Voice,
) {
    let (game, lang, input) = (judgement.game, voice.lang, &finding.counterexample.input);
    let is_settled = lead::add(report, judgement, case, finding, lang);
    counterexample(report, case, lang);
    let is_located = judgement.inspection.is_some();
    if !is_settled {
        diagnosis::add(report, game, finding, is_located, length, voice);
    }
    judgement.inspection.iter().for_each(|inspection| inspection.add_to(report, input, length, lang));
    let mut notes = other_faults(judgement, finding, lang);
    let logs = [case.run.stderr.clone(), case.run.stdout.clone()];
    if !is_settled && let Ok(comparison) = log_diff::compare_streams(game, input, &logs, None) {
        if length == Length::Full {
            report.titled(
                lang.pick("Your own prints, against the right game", "직접 출력한 격자와 올바른 진행의 비교"),
                [],
            );
            report.append(diff::document(game, input, &comparison, voice));
        } else if let Some(difference) = comparison.first_difference {
            notes.insert(0, tr!(
                lang,
                "The boards that you print first go wrong in turn {}; --verbose shows the cells.",
                "직접 출력한 격자는 {}턴에서 처음 어긋납니다. --verbose를 붙이면 어느 칸인지 보여 줍니다.",
                difference.turn
            ));
        }
    }
    if !notes.is_empty() {
        // Without that note, the verdict would make no sense.
        let explains_verdict =
            |note: &&String| judgement.verdict != finding.fault.into() && note.contains("return 0");
        let short: Vec<Block> = notes.iter().filter(explains_verdict).cloned().map(Block::Prose).collect();
        report.add(notes.into_iter().map(Block::Prose));
        report.or_shortly(short);
    }
    if !is_settled {
        next::add(report, judgement, finding, length, voice);
    }
}

fn headline(judgement: &Judgement, length: Length, lang: Lang) -> Vec<Block> {
    let Judgement { verdict, name, .. } = judgement;
    let limits_matter = matches!(verdict, Verdict::Accepted | Verdict::TimeLimit | Verdict::MemoryLimit);
    let (is_good, verdict) =
        (*verdict == Verdict::Accepted, format!("{} ({})", verdict.name(lang), verdict.id()));
    let usage = judgement.usage.iter().filter(|_| limits_matter || length == Length::Full);
    let usage = usage.map(|Usage { toolchain, time_limit, memory_limit_mb: memory, runs, slowest, .. }| {
        let (time, slowest, counted) = (time_limit.as_secs_f64(), slowest.as_millis(), plural(*runs, "run"));
        Block::Verbatim(tr!(
            lang,
            "{toolchain}, {counted}; the slowest to end took {slowest} ms (limits: {time} s, {memory} MB)",
            "{toolchain}, {runs}번 실행, 끝난 실행 중 가장 오래 걸린 시간 {slowest} ms (제한: {time}초, {memory} MB)"
        ))
    });
    [Block::Headline { verdict, is_good, subject: name.clone() }].into_iter().chain(usage).collect()
}

fn counterexample(report: &mut Document, case: &Case, lang: Lang) {
    let actual = case.actual.clone().unwrap_or_else(|| format!("({})", ending(&case.run, lang)));
    let [expected, actual] = [&case.expected, &actual]
        .map(|text| format!("{}{text}", if text.contains('\n') { "\n" } else { " " }));
    let answers = Block::Verbatim(tr!(
        lang,
        "Right answer:{expected}\nYour answer: {actual}",
        "정답:{expected}\n출력:{actual}"
    ));
    report.titled(
        lang.pick("An input that it fails on", "반례"),
        [Block::Verbatim(case.input.clone()), answers.clone()],
    );
    let mut lines = case.input.lines();
    let (first, others) = (lines.next().unwrap_or_default(), lines.count());
    if others > 5 {
        let cut = tr!(
            lang,
            "{first}\n… and {others} more lines: --verbose shows them, and --save DIR keeps them in a file",
            "{first}\n… 나머지 {others}줄은 --verbose로 보거나, --save 폴더이름으로 저장할 수 있습니다"
        );
        report.or_shortly([Block::Verbatim(cut), answers]);
    }
}

fn ending(run: &Transcript, lang: Lang) -> &str {
    run.ending.as_deref().unwrap_or(lang.pick("nothing was printed", "아무것도 출력하지 않음"))
}

fn names_an_error(line: &str) -> bool {
    line.contains("Error") || line.contains("Exception")
}

/// A sentence for each thing that is wrong besides the finding's fault.
fn other_faults(judgement: &Judgement, finding: &Finding, lang: Lang) -> Vec<String> {
    let printed = || judgement.trials.iter().filter_map(Trial::printed);
    let mut notes = Vec::new();
    if finding.fault != Fault::ExtraOutput
        && printed().any(|it| it.answer.is_some() && it.with_more.is_some())
    {
        notes.push(tr!(
            lang,
            "It also prints more than the answer. Remove that before you submit.",
            "답 말고 다른 내용도 출력하고 있습니다. 제출하기 전에 지우세요."
        ));
    }
    if finding.fault != Fault::ExitCode && printed().any(|it| it.exits_badly) {
        notes.push(tr!(
            lang,
            "It also ends with a status other than 0. End main with return 0.",
            "종료 코드도 0이 아닙니다. main을 return 0으로 끝내세요."
        ));
    }
    for (fault, count, run) in &judgement.other_faults {
        let (inputs, verdict) = (plural(*count, "other input"), Verdict::from(*fault));
        let last_error = run.stderr_tail.lines().rfind(|line| names_an_error(line));
        let how = match fault {
            Fault::ExtraOutput | Fault::ExitCode => continue,
            Fault::WrongAnswer => lang.pick("the numbers are wrong", "답이 다름"),
            Fault::NoAnswer => lang.pick("no answer was printed", "답을 출력하지 않음"),
            _ => last_error.map_or(ending(run, lang), str::trim),
        };
        let (name, id) = (verdict.name(lang), verdict.id());
        notes.push(tr!(
            lang,
            "Also, on {inputs}: {name} ({id}), {how}.",
            "다른 입력 {count}개: {name} ({id}), {how}"
        ));
    }
    notes
}
