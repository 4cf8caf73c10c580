//! Holds the READMEs to the truth: their commands run and print what is shown, and the manual's links lead somewhere.

use std::fs;

use crate::common::{gridsiege, has, repository, run};

const READMES: [&str; 2] = ["README.md", "README.ko.md"];

fn text_of(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// `shown` is `printed`, with any lines left out where it has a line `...`.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (1..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn each_command_prints_what_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    for example in ["examples/boards/turret.txt", "examples/programs/wrong.py"] {
        fs::create_dir_all(folder.path().join(example).parent().unwrap()).unwrap();
        fs::copy(repository().join(example), folder.path().join(example)).unwrap();
    }
    for readme in READMES.map(text_of) {
        let blocks = readme.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
        let examples: Vec<&str> = blocks.flat_map(|block| block.split("$ gridsiege ").skip(1)).collect();
        assert_eq!(examples.len(), 5);
        for example in examples {
            let (command, shown) = example.split_once('\n').unwrap();
            if command.contains(".py") && !has(crate::learner::PYTHON) {
                continue;
            }
            let ran = run(gridsiege(command).current_dir(folder.path()));
            assert_eq!(ran.code, i32::from(command.starts_with("check")), "{command}: {}", ran.err);
            assert!(
                matches(&shown.lines().collect::<Vec<_>>(), &ran.out.lines().collect::<Vec<_>>()),
                "{}",
                ran.out
            );
        }
    }
}

#[test]
fn the_first_command_prints_the_number_beside_it() {
    for readme in READMES.map(text_of) {
        let line = readme.lines().find_map(|line| line.strip_prefix("cargo run --release -- ")).unwrap();
        let (command, comment) = line.split_once('#').unwrap();
        let promised: String = comment.chars().filter(char::is_ascii_digit).collect();
        assert_eq!(run(gridsiege(command).current_dir(repository())).out.trim(), promised);
    }
}

#[test]
fn every_link_leads_to_a_file() {
    let pages = crate::learner::files_in(&repository().join("docs"))
        .into_iter()
        .filter(|path| path.extension().unwrap() == "md");
    for page in pages.chain(READMES.map(|name| repository().join(name))) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("https:") || page.parent().unwrap().join(target).exists(),
                "{page:?}: {target}"
            );
        }
    }
}
