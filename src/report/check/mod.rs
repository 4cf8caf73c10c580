//! The report that a learner reads: the verdict, the input, and what to do next.

mod diagnosis;
pub(crate) mod json;
mod judgement;
mod row;
mod verdict;

pub(crate) use judgement::{Case, Judgement, Transcript, Usage, WantedFile};
pub(crate) use row::Row;
pub(crate) use verdict::Verdict;

use super::{Block, Document, diff};
use crate::base::text::{Lang, Particle, Voice, plural};
use crate::check::{Fault, Finding, Trial, showcase};
use crate::games::log_diff;
use crate::model::Game;

pub(crate) fn document(judgement: &Judgement, voice: Voice) -> Document {
    let (game, lang, mut report) = (judgement.game, voice.lang, Document::default());
    report.add(headline(judgement, lang));
    judgement.compiler_message.iter().for_each(|message| report.add([Block::Verbatim(message.clone())]));
    judgement.remarks.iter().for_each(|remark| report.say(remark.clone()));
    if judgement.verdict == Verdict::Accepted {
        let count = judgement.trials.len();
        report.say(tr!(
            lang,
            "All {count} inputs got the right answer. That is no proof; --seed and --cases try others.",
            "입력 {count}개를 모두 맞혔습니다. 모든 입력에서 맞는다는 증명은 아닙니다. --seed와 --cases로 다른 입력도 넣어 볼 수 있습니다."
        ));
    }
    let Some(case) = &judgement.counterexample else { return report };
    counterexample(&mut report, case, lang);
    let advice = how_it_runs(judgement, case, lang);
    let is_unread = advice.is_some();
    advice.into_iter().for_each(|advice| report.add([Block::Verbatim(advice)]));
    let Some(finding) = &judgement.finding else {
        report.say(tr!(
            lang,
            "Each of these inputs alone gets the right answer. Something is kept from one test case to the next: reset every global array and counter.",
            "하나씩 넣으면 모두 맞히는 입력입니다. 앞 테스트 케이스의 값이 남아 있는 것이니, 전역 배열과 변수를 테스트 케이스마다 초기화하세요."
        ));
        return report;
    };
    if judgement.trials.iter().filter_map(Trial::printed).any(|printed| printed.has_more) {
        report.say(tr!(
            lang,
            "Your program prints more than the answer. A judge counts debug prints as a wrong answer, so remove them before you submit. Here, the last line was taken for the answer.",
            "답 말고 다른 내용도 출력하고 있습니다. 채점에서는 디버그 출력이 있으면 틀린 것으로 보니 제출하기 전에 지우세요. 여기서는 마지막 줄을 답으로 보았습니다."
        ));
    }
    let (input, is_played) =
        (&finding.counterexample.input, !is_unread && finding.fault != Fault::ExtraOutput);
    if !is_unread {
        diagnosis::add(&mut report, game, finding, voice);
    }
    let logs = [case.run.stderr.clone(), case.run.stdout.clone()];
    if is_played && let Ok(comparison) = log_diff::compare_streams(game, input, &logs, None) {
        report.titled(
            lang.pick("Your own prints, against the right game", "직접 출력한 격자와 올바른 진행의 비교"),
            [],
        );
        report.append(diff::document(game, input, &comparison, voice));
    }
    for (fault, count, run) in judgement.other_faults.iter().filter(|other| other.0 != Fault::ExtraOutput) {
        report.add([Block::Verbatim(other_fault(*fault, *count, run, lang))]);
    }
    if is_played {
        let title = lang.pick("See the right game, turn by turn", "올바른 진행을 턴마다 보려면");
        report.titled(title, [explain_command(game, finding, voice)]);
    }
    report
}

fn headline(judgement: &Judgement, lang: Lang) -> Vec<Block> {
    let Judgement { verdict, name, .. } = judgement;
    let (is_good, verdict) =
        (*verdict == Verdict::Accepted, format!("{} ({})", verdict.name(lang), verdict.id()));
    let usage = judgement.usage.iter().map(|Usage { toolchain, time_limit, memory_limit_mb: memory, runs, slowest, .. }| {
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
    report.titled(lang.pick("An input that it fails on", "반례"), [Block::Verbatim(case.input.clone())]);
    let actual = case.actual.clone().unwrap_or_else(|| format!("({})", ending(&case.run, lang)));
    let (expected, gap) = (&case.expected, if case.expected.contains('\n') { "\n" } else { " " });
    let answers = tr!(
        lang,
        "Right answer:{gap}{expected}\nYour answer: {gap}{actual}",
        "정답:{gap}{expected}\n출력:{gap}{actual}"
    );
    report.add([Block::Verbatim(answers)]);
    let errors = case.run.stderr_tail.trim_end();
    if case.actual.is_none() && !errors.is_empty() {
        report.titled(
            lang.pick("The end of its error output", "오류 메시지의 끝부분"),
            [Block::Quoted(errors.to_owned())],
        );
    }
}

fn ending(run: &Transcript, lang: Lang) -> &str {
    run.ending.as_deref().unwrap_or(lang.pick("nothing was printed", "아무것도 출력하지 않음"))
}

/// Advice for a program that never gets as far as playing the input that it was given.
fn how_it_runs(judgement: &Judgement, case: &Case, lang: Lang) -> Option<String> {
    let trials = &judgement.trials;
    if let Some(file) = &judgement.wanted_file {
        return Some(file_advice(file, lang));
    }
    let actual = case.actual.as_deref().unwrap_or_default();
    let never_an_answer = trials.iter().all(|trial| trial.answer().is_none());
    let is_labelled =
        actual.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    if never_an_answer && is_labelled && !judgement.is_batch {
        return Some(tr!(
            lang,
            "The output looks like \"#1 answer\". If the program reads a count of test cases first, add --batch.",
            "\"#1 답\" 형식으로 출력하고 있습니다. 테스트 케이스의 개수를 먼저 읽는 프로그램이라면 --batch를 붙이세요."
        ));
    }
    let same =
        |trial: &Trial| trial.printed().is_some_and(|printed| !actual.is_empty() && printed.shown == actual);
    if trials.iter().all(same) && trials.iter().any(|trial| trial.expected != trials[0].expected) {
        return Some(tr!(
            lang,
            "It gives this one answer to every input, so it may be reading a file and not standard input. If so, name the file with --input-file NAME.",
            "어떤 입력을 넣어도 같은 답을 출력합니다. 표준 입력 대신 파일을 읽고 있을 수 있습니다. 그렇다면 --input-file 파일이름을 붙여 보세요."
        ));
    }
    (never_an_answer && !actual.is_empty()).then(|| match judgement.is_batch {
        true => tr!(
            lang,
            "With --batch, the last line must be \"#1\", a space and the answer.",
            "--batch에서는 마지막 줄이 \"#1 답\" 형식이어야 합니다."
        ),
        false => tr!(
            lang,
            "The last line must be the answer alone, in whole numbers.",
            "마지막 줄에는 답만 정수로 출력해야 합니다."
        ),
    })
}

fn file_advice(WantedFile { name, flag }: &WantedFile, lang: Lang) -> String {
    let cause = tr!(
        lang,
        "Your program opens the file {name}. A judge has no such file: it gives the input on standard input. Remove that line before you submit.",
        "프로그램이 {name} 파일을 엽니다. 채점할 때는 그런 파일이 없고 입력은 표준 입력으로 들어오니, 제출하기 전에 그 줄을 지우세요."
    );
    match flag {
        Some(flag) => tr!(
            lang,
            "{cause}\nTo check it as it is, add: {flag}",
            "{cause}\n지금 그대로 채점하려면 이 옵션을 붙이세요: {flag}"
        ),
        None => tr!(
            lang,
            "{cause}\nTo keep reading a file here, use a relative name, with --input-file input.txt.",
            "{cause}\n파일에서 읽는 채로 채점하려면 상대 경로로 바꾸고 --input-file input.txt를 붙이세요."
        ),
    }
}

fn other_fault(fault: Fault, count: usize, run: &Transcript, lang: Lang) -> String {
    let (inputs, verdict) = (plural(count, "other input"), Verdict::from(fault));
    let (name, id) = (verdict.name(lang), verdict.id());
    let how = match fault {
        Fault::NoAnswer => lang.pick("the last line was not an answer", "마지막 줄이 답의 형식이 아님"),
        _ => ending(run, lang),
    };
    let last_error =
        run.stderr_tail.lines().rfind(|line| line.contains("Error") || line.contains("Exception"));
    let detail = last_error.map(|line| format!("\n  {}", line.trim())).unwrap_or_default();
    let others = Particle::Topic.after(format!("{count}개"));
    tr!(
        lang,
        "Also, on {inputs}: {name} ({id}), {how}.{detail}",
        "이 밖에 입력 {others} {name}({id})입니다: {how}{detail}"
    )
}

fn explain_command(game: &Game, finding: &Finding, voice: Voice) -> Block {
    let (input, mut words) =
        (&finding.counterexample.input, vec!["explain".to_owned(), game.spec.id.to_owned()]);
    if let Some(plans) = &game.plans {
        let plan = showcase::plan(game, input, &finding.diagnosis.playable_mistakes());
        words.extend([format!("--{}", plans.name), (plans.write)(plan, voice)]);
    }
    words.extend(["--origin", "0"].map(String::from).into_iter().filter(|_| voice.origin == 0));
    Block::Command { words, input: Some(input.to_string()) }
}
