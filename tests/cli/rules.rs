//! `gridsiege rules`, end to end.

use crate::common::{games, gridsiege, run};

fn rules(words: &str) -> String {
    let ran = run(&mut gridsiege(&format!("rules {words}")));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
    ran.out
}

/// With each run of white space as one space, so that wrapping does not matter.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_example_has_the_answer_that_solve_gives() {
    for game in games() {
        let text = rules(&game);
        let examples: Vec<&str> = text.split("## Example").skip(1).collect();
        assert_eq!(examples.len(), 2);
        for example in examples {
            let blocks: Vec<&str> = example.split("```\n").collect();
            assert_eq!(run(gridsiege(&format!("solve {game}")).write_stdin(blocks[1])).out, blocks[3]);
        }
    }
}

#[test]
fn each_worked_case_shows_the_rule_in_its_title() {
    for (game, title, working) in [
        ("castle", "The nearest enemy", "(2,3) is nearer"),
        ("castle", "Among equally near ones", "(2,3) is further left"),
        ("castle", "Archers aim together", "counts once"),
        ("turret", "Equal powers: the more recent", "(1,1) fired more recently"),
        ("turret", "Equal powers: the less recent", "(3,3) has never fired"),
        ("turret", "Still tied: row + column", "the larger row + column"),
        ("turret", "Still tied: row + column", "the smaller row + column"),
        ("turret", "Still tied: the column", "the larger column"),
        ("turret", "Still tied: the column", "the smaller column"),
        ("turret", "Equally short routes", "right comes first"),
        ("turret", "No route", "is spared"),
    ] {
        let text = rules(game);
        let case = text.split("### ").find(|case| case.starts_with(title)).unwrap();
        assert!(unwrapped(case).contains(working), "{case}");
    }
}

#[test]
fn hints_come_only_when_asked_for_and_hold_no_code() {
    for (game, hint) in [("castle", "does not merge"), ("turret", "need separate tables")] {
        let (plain, hinted) = (rules(game), rules(&format!("{game} --hints")));
        let hints = hinted.strip_prefix(&plain).unwrap();
        assert!(unwrapped(hints).contains(hint) && !unwrapped(&plain).contains(hint));
        assert!(!hints.contains("```") && !hints.contains('{'));
    }
}

#[test]
fn both_languages_have_the_same_sections_and_points() {
    let outline = |text: String| {
        let starts = text.lines().filter_map(|line| line.split_whitespace().next());
        let is_marker =
            |word: &&str| word.starts_with('#') || ["-", "1.", "2.", "3.", "4.", "5.", "6."].contains(word);
        starts.filter(is_marker).collect::<String>()
    };
    for game in games() {
        let [english, korean] = ["en", "ko"].map(|lang| rules(&format!("{game} --hints --lang {lang}")));
        assert!(korean.contains("## 입력") && !korean.contains('{'));
        assert_eq!(outline(english), outline(korean));
    }
}

#[test]
fn the_statement_counts_as_the_origin_says() {
    assert!(unwrapped(&rules("castle")).contains("along row N + 1,"));
    let text = unwrapped(&rules("castle --origin 0"));
    assert!(
        text.contains("numbered from 0") && text.contains("along row N,") && text.contains("(1,2) is nearer")
    );
}
