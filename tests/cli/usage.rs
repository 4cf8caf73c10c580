//! Help and usage errors, in both languages.

use crate::common::{gridsiege, run};

/// The names under "Commands:".
fn commands() -> Vec<String> {
    let help = run(&mut gridsiege("--help")).out;
    let listed =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(String::from).collect()
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

#[test]
fn every_commands_help_has_an_example() {
    let commands = commands();
    assert!(commands.len() >= 10, "{commands:?}");
    for command in commands {
        for (lang, heading) in [("en", "\nExample"), ("ko", "\n예")] {
            let ran = run(&mut gridsiege(&format!("{command} --help --lang {lang}")));
            let examples = ran.out.rsplit_once(heading).map_or("", |(_, examples)| examples);
            assert!(ran.code == 0 && examples.contains(&format!("gridsiege {command} ")), "{}", ran.out);
        }
    }
}

#[test]
fn korean_help_shares_no_sentence_with_english_help() {
    for command in commands().into_iter().chain([String::new()]) {
        for flag in ["-h", "--help"] {
            let [english, korean] =
                ["en", "ko"].map(|lang| run(&mut gridsiege(&format!("--lang {lang} {command} {flag}"))).out);
            assert!(!english.contains(is_hangul), "{english}");
            assert!(korean.starts_with(|letter| letter != '\n') && korean.contains("사용법:"), "{korean}");
            for line in korean.lines().filter(|line| !line.contains(is_hangul)).map(str::trim) {
                // A flag whose description is on the next line, or a command to type.
                let is_bare_argument = line.starts_with(['-', '<', '[']) && !line.contains("  ");
                assert!(
                    line.is_empty()
                        || is_bare_argument
                        || line.contains("gridsiege ")
                        || line.ends_with("2048 (Easy)"),
                    "{command}: {line}"
                );
            }
            assert!(
                !["[default", "[possible", "Print "].iter().any(|words| korean.contains(words)),
                "{korean}"
            );
        }
    }
}

#[test]
fn the_language_is_found_wherever_the_flag_stands() {
    for words in
        ["--lang ko validate --help", "validate --help --lang=KO", "--lang en help validate --lang ko"]
    {
        let ran = run(&mut gridsiege(words));
        assert!(
            ran.out.contains("사용법:") || ran.err.contains("사용법:"),
            "{words}: {}{}",
            ran.out,
            ran.err
        );
    }
    assert!(run(&mut gridsiege("check --help -- python main.py --lang ko")).out.contains("Usage:"));
}

#[cfg(unix)]
#[test]
fn the_language_defaults_to_the_locale() {
    assert!(run(gridsiege("--help").env("LC_ALL", "ko_KR.UTF-8")).out.contains("사용법:"));
    assert!(run(gridsiege("--help --lang en").env("LC_ALL", "ko_KR.UTF-8")).out.contains("Usage:"));
}

#[test]
fn a_usage_error_says_what_to_do_in_either_language() {
    for (words, hint) in [
        ("slove castle", "solve"),
        ("castle input.txt", "gridsiege solve castle"),
        ("validate", "<GAME>"),
        ("validate input.txt", "castle, turret"),
        ("validate castle --bach", "--batch"),
        ("validate castle my board.txt", "'board.txt'"),
        ("validate castle --origin 2", "0, 1"),
        ("validate castle --batch --batch", "--batch"),
        ("solve castle --threads many", "'many'"),
    ] {
        let [english, korean] =
            ["en", "ko"].map(|lang| run(&mut gridsiege(&format!("--lang {lang} {words}"))));
        for ran in [&english, &korean] {
            assert_eq!((ran.code, &*ran.out), (2, ""), "{words}");
            assert!(ran.err.contains(hint) && ran.err.contains("--help"), "{words}: {}", ran.err);
        }
        assert!(!english.err.contains(is_hangul), "{}", english.err);
        assert!(korean.err.lines().all(|line| line.is_empty() || line.contains(is_hangul)), "{}", korean.err);
    }
}

#[test]
fn the_bare_command_shows_three_to_start_with() {
    for words in ["", "--lang ko"] {
        let ran = run(&mut gridsiege(words));
        assert_eq!(
            (ran.code, ran.out.lines().filter(|line| line.starts_with("  gridsiege ")).count()),
            (0, 3)
        );
    }
}

#[test]
fn a_folder_that_powershell_joined_to_the_next_flag_is_explained() {
    let ran =
        run(gridsiege("check castle").arg("examples\" --csv m.csv").current_dir(crate::common::repository()));
    assert!(ran.code == 2 && ran.err.contains("Leave that \\ out: 'examples'"), "{}", ran.err);
}
