//! The first page that a newcomer sees, and clap's part of the help in Korean.

use crate::base::text::Lang;
use crate::cli::help::{help, help_lang};
use crate::games;

/// The words that clap writes itself and has no setting for, longer ones first.
const CLAPS_WORDS: [(&str, &str); 13] = [
    ("Usage:", "사용법:"),
    ("Commands:", "명령:"),
    ("Arguments:", "인자:"),
    ("Options:", "옵션:"),
    ("[OPTIONS]", "[옵션]"),
    ("[default: ", "[기본값: "),
    ("[possible values: ", "[가능한 값: "),
    ("Possible values:", "가능한 값:"),
    ("Print help (see more with '--help')", "도움말을 보여 줍니다(자세히 보려면 --help)"),
    ("Print help (see a summary with '-h')", "도움말을 보여 줍니다(요약은 -h)"),
    ("Print help", "도움말을 보여 줍니다"),
    ("Print version", "버전을 보여 줍니다"),
    (
        "Print this message or the help of the given subcommand(s)",
        "이 도움말이나 지정한 명령의 도움말을 보여 줍니다",
    ),
];

pub(super) fn translated(page: &str, lang: Lang) -> String {
    match lang {
        Lang::En => page.to_owned(),
        Lang::Ko => CLAPS_WORDS.iter().fold(page.to_owned(), |page, (en, ko)| page.replace(en, ko)),
    }
}

pub(super) fn about() -> String {
    let titles = games::ALL
        .map(|game| format!("\n  {:12}{}", game.spec.id, game.spec.title.get(help_lang())))
        .concat();
    tr!(
        help_lang(),
        "Judges your program for a grid-simulation problem, and explains the game:{titles}",
        "격자 시뮬레이션 문제의 내 풀이를 채점하고, 진행 과정을 설명합니다:{titles}"
    )
}

pub(super) fn examples() -> &'static str {
    help(
        "Examples:
  gridsiege check castle main.py       Find the rule that your program gets wrong
  gridsiege solve castle input.txt     Print the right answer for an input
  gridsiege explain turret input.txt   See every turn, and the reason for it",
        "예:
  gridsiege check castle main.py       내 풀이가 어떤 규칙을 틀렸는지 찾습니다
  gridsiege solve castle input.txt     입력의 정답을 출력합니다
  gridsiege explain turret input.txt   턴마다 무슨 일이 왜 일어나는지 보여 줍니다",
    )
}

/// What `gridsiege` alone prints.
pub(super) fn welcome(lang: Lang) -> String {
    let more = lang.pick(
        "Every command: gridsiege --help\n한국어로 보기: gridsiege --lang ko",
        "모든 명령 보기: gridsiege --help\nIn English: gridsiege --lang en",
    );
    format!("{}\n\n{}\n\n{more}\n", about(), examples())
}
