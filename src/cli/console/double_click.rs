//! `check` by question and answer, for people who open gridsiege.exe with a double click.

use std::ffi::OsString;
use std::io::Write;

use crate::base::text::Lang;
use crate::games;

/// Checks file after file, until `q` or the end of `answers`.
pub(super) fn converse(
    mut file: Option<OsString>,
    answers: &mut impl Iterator<Item = String>,
    screen: &mut impl Write,
    lang: Lang,
    mut run: impl FnMut(Vec<OsString>),
) -> Option<()> {
    let mut ask = |question: &str| {
        write!(screen, "\n{question}\n> ").and_then(|()| screen.flush()).ok()?;
        // With the keyboard on Hangul, the q key types ㅂ.
        answers
            .next()
            .map(|answer| answer.trim().to_owned())
            .filter(|answer| !["q", "Q", "ㅂ"].contains(&&**answer))
    };
    let mut game = ask_game(&mut ask, lang)?;
    loop {
        while file.is_none() {
            file = dragged(&ask(lang.pick(
                "Drag your source file into this window, then press Enter.",
                "소스 파일을 이 창에 끌어다 놓고 Enter를 누르세요.",
            ))?);
        }
        run(vec!["gridsiege".into(), "check".into(), game.into(), file.clone()?]);
        let answer = ask(lang.pick(
            "Press Enter to check it again, drag in another file, or type q to quit.",
            "다시 채점하려면 Enter를 누르세요. 다른 파일을 끌어다 놓아도 됩니다. 끝내려면 q를 입력하세요.",
        ))?;
        if let Some(another) = dragged(&answer) {
            file = Some(another);
            game = ask_game(&mut ask, lang)?;
        }
    }
}

fn ask_game(ask: &mut impl FnMut(&str) -> Option<String>, lang: Lang) -> Option<&'static str> {
    let mut question = tr!(
        lang,
        "Which problem does your program solve? Type its number, then press Enter.",
        "어느 문제의 풀이를 채점할까요? 번호를 입력하고 Enter를 누르세요."
    );
    for (number, game) in (1..).zip(games::ALL) {
        question += &format!("\n  {number}. {} ({})", game.spec.title.get(lang), game.spec.id);
    }
    loop {
        let answer = ask(&question)?;
        let by_number = || games::ALL.get(answer.parse::<usize>().ok()?.checked_sub(1)?).copied();
        if let Some(game) = games::by_name(&answer).or_else(by_number) {
            return Some(game.spec.id);
        }
    }
}

/// The path in what a terminal types for a dragged file: bare, in quotes, or as a PowerShell call.
fn dragged(typed: &str) -> Option<OsString> {
    let typed = typed.strip_prefix("& ").unwrap_or(typed);
    let inside = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let path =
        inside('\'').map_or_else(|| inside('"').unwrap_or(typed).to_owned(), |path| path.replace("''", "'"));
    (!path.is_empty()).then(|| path.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checks(dropped_on_icon: Option<&str>, typed: &str) -> Vec<String> {
        let (mut answers, mut checks) = (typed.lines().map(String::from), Vec::new());
        converse(dropped_on_icon.map(Into::into), &mut answers, &mut Vec::new(), Lang::Ko, |words| {
            checks.push(words[2..].join("|".as_ref()).into_string().unwrap());
        });
        checks
    }

    #[test]
    fn it_asks_until_it_has_a_game_and_a_file_and_then_stays_open() {
        let typed = "70\n\n2\n\n\"C:\\내 풀이\\a.py\"\n\n& 'C:\\it''s.cpp'\n17135\nq\n\n";
        assert_eq!(
            checks(None, typed),
            ["turret|C:\\내 풀이\\a.py", "turret|C:\\내 풀이\\a.py", "castle|C:\\it's.cpp"]
        );
    }

    #[test]
    fn a_file_dropped_on_the_icon_needs_only_its_game() {
        assert_eq!(checks(Some("C:\\a.py"), "1"), ["castle|C:\\a.py"]);
    }
}
