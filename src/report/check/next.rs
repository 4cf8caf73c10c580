//! The one thing to do next.

use super::Judgement;
use crate::base::text::Voice;
use crate::check::{Fault, Finding, showcase};
use crate::games::log_diff;
use crate::report::{Block, Document, Length};

pub(super) fn add(
    report: &mut Document,
    judgement: &Judgement,
    finding: &Finding,
    length: Length,
    voice: Voice,
) {
    /// Four lines of a narrow window.
    const LONGEST_INPUT: usize = 280;
    let (game, is_located) = (judgement.game, judgement.inspection.is_some());
    let (lang, input) = (voice.lang, &finding.counterexample.input);
    let is_named = finding.diagnosis.mistakes.iter().any(|named| finding.shows(game, named));
    let title = match finding.fault {
        _ if is_named || is_located => lang.pick(
            "Next: mend that, and check again. The right game, turn by turn:",
            "다음 할 일: 고친 뒤 다시 채점하세요. 올바른 진행을 턴마다 보려면:",
        ),
        Fault::WrongAnswer => lang.pick(
            "Next: print your board after each turn, and compare it with the right game:",
            "다음 할 일: 턴마다 격자를 출력해서 올바른 진행과 비교해 보세요:",
        ),
        Fault::TimeLimit | Fault::MemoryLimit | Fault::OutputLimit => lang.pick(
            "Next: run it on this input, and find the loop that goes on. The right game:",
            "다음 할 일: 이 입력으로 실행해서 끝나지 않는 반복문을 찾아보세요. 올바른 진행:",
        ),
        _ => lang.pick(
            "Next: run it on this input, and see how far it gets. The right game:",
            "다음 할 일: 이 입력으로 실행해서 어디까지 가는지 보세요. 올바른 진행:",
        ),
    };
    let mut words = vec!["explain".to_owned(), game.spec.id.to_owned()];
    let is_long = length == Length::Brief && input.to_string().len() > LONGEST_INPUT;
    words.extend(is_long.then(|| "counterexample.in".to_owned()));
    if let Some(plans) = &game.plans {
        let plan = showcase::plan(game, input, &finding.diagnosis.playable_mistakes());
        words.extend([format!("--{}", plans.name), (plans.write)(plan, voice)]);
    }
    let origin = ["--origin".to_owned(), voice.origin.to_string()];
    words.extend(origin.into_iter().filter(|_| voice.origin != game.spec.origin()));
    let note = match (is_long, length) {
        (true, _) => Some(lang.pick(
            "Check with --save . to get that file.",
            "그 파일은 --save . 옵션을 붙여 채점하면 생깁니다.",
        )),
        (_, Length::Brief) => {
            Some(lang.pick("For the whole report, add --verbose.", "더 자세히 보려면 --verbose를 붙이세요."))
        }
        (_, Length::Full) => None,
    };
    let command = Block::Command { words, input: (!is_long).then(|| input.to_string()) };
    let can_compare =
        finding.fault == Fault::WrongAnswer && !is_named && !is_located && log_diff::knows(game);
    let printing = can_compare.then(|| {
        let how = lang.pick(
            "With a line like this at the end of each turn, check and diff compare for you:",
            "턴 끝에 이런 줄을 넣으면 check와 diff가 대신 비교해 줍니다:",
        );
        [Block::Prose(how.to_owned()), Block::Quoted(log_diff::print_line(&judgement.name).to_owned())]
    });
    report.titled(
        title,
        [command]
            .into_iter()
            .chain(printing.into_iter().flatten())
            .chain(note.map(|note| Block::Prose(note.to_owned()))),
    );
}
