//! The report that a learner reads: the verdict, the board, and what to do next.

use super::judge::{Case, Effort, Judgement};
use super::verdict::Verdict;
use super::{Job, diagnosis};
use crate::base::encoding::decode;
use crate::base::text::{Lang, Particle, join, plural, printable, printable_line};
use crate::board::Board;
use crate::check::{Fault, Outcome, Trial, showcase};
use crate::cli::console::command_line;
use crate::cli::sections::{Sections, indented};
use crate::log_diff;
use crate::runner::{self, Ending, Run};

pub(super) fn text(job: &Job<'_>, judgement: &Judgement) -> String {
    let lang = job.context.voice.lang;
    let mut report = Sections::default();
    report.add(headline(judgement, lang));
    if let Some(message) = &judgement.compiler_message {
        report.add(printable(message));
    }
    if judgement.verdict == Verdict::Accepted {
        let boards = judgement.trials.len();
        report.add(tr!(
            lang,
            "All {boards} boards got the right answer. That is no proof; --seed and --cases try others.",
            "입력 {boards}개를 모두 맞혔습니다. 모든 입력에서 맞는다는 증명은 아닙니다. --seed와 --cases로 다른 입력도 넣어 볼 수 있습니다."
        ));
    }
    let Some(case) = &judgement.counterexample else { return report.finish() };
    counterexample(&mut report, case, lang);
    let advice = how_it_runs(job, judgement, case);
    let is_unread = advice.is_some();
    advice.into_iter().for_each(|advice| report.add(advice));
    let Some(finding) = &judgement.finding else {
        report.add(tr!(
            lang,
            "Each of these boards alone gets the right answer. Something is kept from one test case to the next: reset every global array and counter.",
            "하나씩 넣으면 모두 맞히는 입력입니다. 앞 테스트 케이스의 값이 남아 있는 것이니, 전역 배열과 변수를 테스트 케이스마다 초기화하세요."
        ));
        return report.finish();
    };
    if judgement
        .trials
        .iter()
        .any(|trial| matches!(trial.outcome, Outcome::Printed { extra_output: true, .. }))
    {
        report.add(tr!(
            lang,
            "Your program prints more than the answer. A judge counts debug prints as a wrong answer, so remove them before you submit. Here, the last line was taken for the answer.",
            "답 말고 다른 내용도 출력하고 있습니다. 채점에서는 디버그 출력이 있으면 틀린 것으로 보니 제출하기 전에 지우세요. 여기서는 마지막 줄을 답으로 보았습니다."
        ));
    }
    if !is_unread {
        diagnosis::add(&mut report, job, finding);
    }
    if !is_unread && finding.fault != Fault::ExtraOutput {
        add_own_prints(&mut report, job, &finding.counterexample.board, &case.run);
    }
    for (fault, count, run) in judgement.other_faults.iter().filter(|other| other.0 != Fault::ExtraOutput) {
        report.add(other_fault(*fault, *count, run, lang));
    }
    if !is_unread && finding.fault != Fault::ExtraOutput {
        let board = &finding.counterexample.board;
        let archers = showcase::placement(&*job.args.game, board, &finding.diagnosis.playable_mistakes());
        report.titled(
            lang.pick("See the right game, turn by turn", "올바른 진행을 턴마다 보려면"),
            &indented(&explain_command(job, board, archers)),
        );
    }
    report.finish()
}

fn headline(judgement: &Judgement, lang: Lang) -> String {
    let Judgement { verdict, name, .. } = judgement;
    let style = verdict.style();
    let first = format!("{style}{}{style:#} ({}): {name}", verdict.name(lang), verdict.id());
    let Some(Effort { toolchain, limits, runs, slowest, .. }) = &judgement.effort else { return first };
    let (time, memory, slowest) = (limits.time.as_secs_f64(), limits.memory_mb, slowest.as_millis());
    let counted = plural(*runs, "run");
    tr!(
        lang,
        "{first}\n{toolchain}, {counted}; the slowest to end took {slowest} ms (limits: {time} s, {memory} MB)",
        "{first}\n{toolchain}, {runs}번 실행, 끝난 실행 중 가장 오래 걸린 시간 {slowest} ms (제한: {time}초, {memory} MB)"
    )
}

fn counterexample(report: &mut Sections, case: &Case, lang: Lang) {
    report.titled(lang.pick("A board that it fails on", "반례"), &case.input);
    let actual = match (&case.actual, case.run.ending) {
        (Some(actual), _) => printable(actual),
        (None, ending) => format!("({})", ending_in_words(ending, lang)),
    };
    let gap = if case.expected.contains('\n') { "\n" } else { " " };
    let expected = &case.expected;
    report.add(tr!(
        lang,
        "Right answer:{gap}{expected}\nYour answer: {gap}{actual}",
        "정답:{gap}{expected}\n출력:{gap}{actual}"
    ));
    let errors = printable(case.run.stderr_tail.trim_end());
    if case.actual.is_none() && !errors.is_empty() {
        report.titled(lang.pick("The end of its error output", "오류 메시지의 끝부분"), &indented(&errors));
    }
}

fn ending_in_words(ending: Ending, lang: Lang) -> String {
    match ending {
        Ending::Finished => tr!(lang, "nothing was printed", "아무것도 출력하지 않음"),
        Ending::Crashed(crash) => crash.describe(lang),
        Ending::TimeLimit => tr!(lang, "it did not end in time", "제한 시간 안에 끝나지 않음"),
        Ending::MemoryLimit => tr!(lang, "it ran out of memory", "메모리를 너무 많이 씀"),
        Ending::OutputLimit => tr!(lang, "it printed too much", "너무 많이 출력함"),
    }
}

/// Advice for a program that never gets as far as playing the board that it was given.
fn how_it_runs(job: &Job<'_>, judgement: &Judgement, case: &Case) -> Option<String> {
    let (lang, trials) = (job.context.voice.lang, &judgement.trials);
    if let Some(name) = &judgement.wanted_file {
        return Some(file_advice(name, lang));
    }
    let actual = case.actual.as_deref().unwrap_or_default();
    let never_a_number = trials.iter().all(|trial| trial.number().is_none());
    let is_labelled =
        actual.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    if never_a_number && is_labelled && !job.args.batch {
        return Some(tr!(
            lang,
            "The output looks like \"#1 answer\". If the program reads a count of test cases first, add --batch.",
            "\"#1 답\" 형식으로 출력하고 있습니다. 테스트 케이스의 개수를 먼저 읽는 프로그램이라면 --batch를 붙이세요."
        ));
    }
    let same = |trial: &Trial| trial.printed().is_some() && trial.printed() == trials[0].printed();
    if trials.iter().all(same) && trials.iter().any(|trial| trial.expected != trials[0].expected) {
        return Some(tr!(
            lang,
            "It gives this one answer to every board, so it may be reading a file and not standard input. If so, name the file with --input-file NAME.",
            "어떤 입력을 넣어도 같은 답을 출력합니다. 표준 입력 대신 파일을 읽고 있을 수 있습니다. 그렇다면 --input-file 파일이름을 붙여 보세요."
        ));
    }
    (never_a_number && !actual.is_empty()).then(|| match job.args.batch {
        true => tr!(
            lang,
            "With --batch, the last line must be \"#1\", a space and the answer.",
            "--batch에서는 마지막 줄이 \"#1 답\" 형식이어야 합니다."
        ),
        false => tr!(
            lang,
            "The last line must be the answer alone, as a whole number.",
            "마지막 줄에는 답만 정수로 출력해야 합니다."
        ),
    })
}

fn file_advice(name: &str, lang: Lang) -> String {
    let shown = printable_line(name);
    let cause = tr!(
        lang,
        "Your program opens the file {shown}. A judge has no such file: it gives the board on standard input. Remove that line before you submit.",
        "프로그램이 {shown} 파일을 엽니다. 채점할 때는 그런 파일이 없고 입력은 표준 입력으로 들어오니, 제출하기 전에 그 줄을 지우세요."
    );
    if !runner::can_supply(name) {
        return tr!(
            lang,
            "{cause}\nTo keep reading a file here, use a relative name, with --input-file input.txt.",
            "{cause}\n파일에서 읽는 채로 채점하려면 상대 경로로 바꾸고 --input-file input.txt를 붙이세요."
        );
    }
    let line = command_line(&["--input-file", name]);
    let flag = &line[line.rfind(" --input-file ").map_or(0, |at| at + 1)..];
    tr!(
        lang,
        "{cause}\nTo check it as it is, add: {flag}",
        "{cause}\n지금 그대로 채점하려면 이 옵션을 붙이세요: {flag}"
    )
}

/// What `diff` would say, if the program printed boards.
fn add_own_prints(report: &mut Sections, job: &Job<'_>, board: &Board, run: &Run) {
    let (game, voice) = (&*job.args.game, job.context.voice);
    let logs = [run.stderr.clone(), decode(&run.stdout)];
    if let Ok(comparison) = log_diff::compare_streams(game, board, &logs, None) {
        let title = voice
            .lang
            .pick("Your own prints, against the right game", "직접 출력한 격자와 올바른 진행의 비교");
        report.titled(title, &log_diff::describe(game, board, &comparison, voice));
    }
}

fn other_fault(fault: Fault, count: usize, run: &Run, lang: Lang) -> String {
    let (boards, verdict) = (plural(count, "other board"), Verdict::from(fault));
    let (name, id) = (verdict.name(lang), verdict.id());
    let how = match fault {
        Fault::NotANumber => tr!(lang, "the last line was not a number", "마지막 줄이 정수가 아님"),
        _ => ending_in_words(run.ending, lang),
    };
    let last_error =
        run.stderr_tail.lines().rfind(|line| line.contains("Error") || line.contains("Exception"));
    let detail = last_error.map(|line| format!("\n  {}", printable_line(line.trim()))).unwrap_or_default();
    let others = Particle::Topic.after(format!("{count}개"));
    tr!(
        lang,
        "Also, on {boards}: {name} ({id}), {how}.{detail}",
        "이 밖에 입력 {others} {name}({id})입니다: {how}{detail}"
    )
}

/// The board goes on one line, so that the command needs no file.
pub(super) fn explain_command(job: &Job<'_>, board: &Board, archers: Option<[usize; 3]>) -> String {
    let voice = job.context.voice;
    let columns = archers.map(|archers| voice.columns(&archers));
    let mut words = vec!["explain", job.args.game.spec().id];
    words.extend(columns.iter().flat_map(|columns| ["--archers", columns]));
    words.extend(if voice.origin == 0 { &["--origin", "0"][..] } else { &[] });
    format!("echo \"{}\" | {}", join(board.to_string().lines(), "  "), command_line(&words))
}
