//! No report says anything false of the input that it shows, whatever is wrong with the program.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Case, Judgement, Verdict, document};
use crate::base::text::{Lang, Voice, join};
use crate::check::{Outcome, Schedule, Subject, examine};
use crate::games::ALL;
use crate::input::read_one;
use crate::model::{Answer, Game, Input, Variant};
use crate::report::terminal::Terminal;
use crate::report::{Block, Length};

/// It makes mistakes of the catalogue, and fails besides in one situation and on some sums of its input.
struct Program {
    game: &'static Game,
    mistakes: Vec<Variant>,
    situation: Option<usize>,
    modulus: Option<i32>,
    crashes: bool,
}

impl Program {
    fn outcome(&self, input: &Input, mistakes: &[Variant]) -> Outcome {
        let sum: i32 = input.tables.iter().flat_map(|table| table.values()).sum();
        let slips = self.situation.is_some_and(|place| self.game.situations_on(input)[place])
            || self.modulus.is_some_and(|modulus| sum % modulus == 0);
        match (slips, self.crashes) {
            (true, true) => Outcome::Crashed,
            (true, false) => Outcome::answer(Answer::of(-sum - 1)),
            (false, _) => Outcome::answer(self.game.predict(input, mistakes).answer),
        }
    }
}

impl Subject for Program {
    fn run(&mut self, inputs: &[Input]) -> Vec<Outcome> {
        inputs.iter().map(|input| self.outcome(input, &self.mistakes)).collect()
    }
}

fn programs(game: &'static Game) -> impl Strategy<Value = (Vec<usize>, Option<usize>, Option<i32>, bool)> {
    let mistakes = prop::collection::vec(0..game.variants().len(), 0..=2);
    (
        mistakes,
        prop::option::weighted(0.4, 0..game.situations.len()),
        prop::option::weighted(0.3, 5..30),
        any::<bool>(),
    )
}

fn judge(program: &mut Program) -> Option<Judgement> {
    let examination = examine(program.game, program, &Schedule { cases: 30, ..Schedule::default() });
    let finding = examination.failure?;
    let trial = &finding.counterexample;
    let (input, expected) = (trial.input.to_string(), trial.expected.to_string());
    Some(Judgement {
        verdict: Verdict::of(&finding),
        counterexample: Some(Case { input, expected, actual: trial.actual(), run: Default::default() }),
        finding: Some(finding),
        trials: examination.trials,
        ..Judgement::new(program.game, "a.py".to_owned(), 0, false)
    })
}

fn assert_true_of_its_input(program: &Program, judgement: &Judgement, length: Length) {
    let (game, voice) = (program.game, Voice { lang: Lang::En, origin: 1 });
    let report = document(judgement, length, voice);
    let shown =
        report.sections.iter().find(|it| it.title.as_deref() == Some("An input that it fails on")).unwrap();
    let [Block::Verbatim(input), Block::Verbatim(answers)] = &shown.blocks[..] else { panic!("{shown:?}") };
    let input = read_one(input.as_bytes(), &game.spec).unwrap();
    let (right, did) = (game.solve(&input).answer, program.outcome(&input, &program.mistakes));
    let said = answers.strip_prefix("Right answer:").unwrap().trim_start();
    assert!(said.starts_with(&format!("{right}\nYour")) && did != Outcome::answer(right));
    assert!(
        matches!(&did, Outcome::Printed(printed) if answers.ends_with(&printed.shown))
            || did == Outcome::Crashed
    );

    let arisen = game.situations_on(&input);
    for section in &report.sections {
        let title = section.title.clone().unwrap_or_default();
        if let Some(variant) = game
            .variants()
            .iter()
            .find(|it| title.starts_with("Mistake:") && title.ends_with(&format!("[{}]", it.id())))
        {
            let is_open_ended = game.engine.open_ended().iter().any(|mistake| mistake.id == variant.id());
            let is_its_doing = program.outcome(&input, &[]) != did;
            assert!(
                is_its_doing || (is_open_ended && game.predict(&input, &[]).pitfalls != 0),
                "{title}\n{input}"
            );
        }
        let rows = section
            .blocks
            .iter()
            .filter_map(|block| if let Block::Labelled(rows) = block { Some(rows) } else { None });
        for (_, text) in rows.flatten() {
            let Some(place) = game.situations.iter().position(|it| text.contains(&format!("[{}]", it.id)))
            else {
                continue;
            };
            assert_eq!(
                text.contains("does not happen on the input above"),
                !arisen[place],
                "{text}\n{input}"
            );
            let denies = if arisen[place] { "It fails on 0 of" } else { "and on 0 of" };
            assert!(title.contains("remaining") || !text.contains(denies), "{text}\n{input}");
        }
    }
    if length == Length::Brief {
        let text = Terminal { voice, command_line: |words| join(words, " ") }.screenful(report);
        assert!(text.lines().count() <= 30, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30, rng_seed: RngSeed::Fixed(12), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default()
    })]

    #[test]
    fn a_report_is_true_of_the_input_that_it_shows_and_fits_a_screen(
        (game, (mistakes, situation, modulus, crashes)) in (0..ALL.len()).prop_flat_map(|game| (Just(game), programs(ALL[game])))
    ) {
        let game = ALL[game];
        let mistakes = mistakes.into_iter().map(|place| game.variants()[place]).collect();
        let mut program = Program { game, mistakes, situation, modulus, crashes };
        if let Some(judgement) = judge(&mut program) {
            assert_true_of_its_input(&program, &judgement, Length::Brief);
            assert_true_of_its_input(&program, &judgement, Length::Full);
        }
    }
}
