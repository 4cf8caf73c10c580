//! What must hold of every game. A new one is covered as soon as it is in [`ALL`].

use super::ALL;
use crate::base::rng::Rng;
use crate::base::text::{Lang, Voice, join};
use crate::check::finder::random_inputs;
use crate::check::showcase::{self, exposes};
use crate::input::shrink::{difficulty, shrink};
use crate::input::{limits, read_one};
use crate::model::{Game, Input, Limits, Parting, Plan, Play, Scene, Story};

const ENGLISH: Voice = Voice { lang: Lang::En, origin: 1 };
const KOREAN: Voice = Voice { lang: Lang::Ko, origin: 1 };

/// Random inputs that are quick to tell.
fn quick_inputs(game: &Game, count: usize) -> impl Iterator<Item = Input> {
    random_inputs(game, 4).filter(|input| game.cost(input) <= 5_000).take(count)
}

/// Some quick inputs, each with two mistakes, or one twice.
fn each_mistaken_play(check: impl Fn(&Game, [Play<'_>; 2])) {
    for game in ALL {
        let mut rng = Rng::new(0, 0);
        for input in quick_inputs(game, 150) {
            let mistakes = [(); 2].map(|()| rng.pick(game.variants()));
            check(game, showcase::plays(game, &input, &mistakes));
        }
    }
}

/// Every sentence, checking on the way that each step has some and starts where the last ended.
fn sentences(game: &Game, play: Play<'_>, voice: Voice) -> Vec<String> {
    let mut story = Story::new(game, play, Some(voice));
    let (mut all, mut scene) = (story.introduction.clone(), story.scene.clone());
    while story.advance() {
        for step in &story.steps {
            assert!(!step.told.sentences.is_empty() && step.before == scene, "{step:?}");
            assert!(step.told.marks.iter().all(|&(cell, _)| scene.grid.get(cell).is_some()), "{step:?}");
            assert_eq!(
                (step.after.gauges.len(), step.after.actors.len()),
                (game.scenery.gauges.len(), scene.actors.len())
            );
            assert!(
                step.after
                    .actors
                    .iter()
                    .all(|one| one.stats.len() == game.scenery.cast[one.cast].stats.len())
            );
            all.extend(step.told.sentences.clone());
            scene = step.after.clone();
        }
    }
    assert!(!story.introduction.is_empty() && !story.ending.is_empty() && !story.advance());
    // Nothing changes outside a step, and watching changes nothing.
    let mut unwatched = Story::new(game, play, None);
    unwatched.skip_through(u32::MAX);
    assert_eq!((&unwatched.scene, unwatched.answer()), (&scene, story.answer()), "{}", play.input);
    [all, story.ending].concat()
}

fn scenes(game: &Game, play: Play<'_>) -> Vec<Scene> {
    let mut story = Story::new(game, play, None);
    std::iter::from_fn(|| story.advance().then(|| Scene::clone(&story.scene))).collect()
}

#[test]
fn the_solver_the_search_and_the_best_plan_give_one_answer() {
    for game in ALL {
        let inputs: Vec<Input> = quick_inputs(game, 300).chain(game.suite()).collect();
        for (input, together) in
            inputs.iter().zip(game.engine.solve_each(&inputs, fearless_simd::Level::new()))
        {
            let solved = game.solve(input);
            assert_eq!((&together, &game.search(input, &[]).unwrap()), (&solved, &solved), "{input}");
            assert_eq!(game.answer_of(game.best_play(input)), solved.answer, "{input}");
            let printed = solved.answer.to_string();
            assert_eq!(game.spec.output.read(&printed), Some(solved.answer));
            assert!(game.spec.output.numbers(input).contains(&printed.split_whitespace().count()));
        }
    }
}

#[test]
fn right_and_mistaken_games_are_told_step_by_step_in_both_languages() {
    each_mistaken_play(|game, plays| {
        for play in plays {
            let [english, korean] = [ENGLISH, KOREAN].map(|voice| sentences(game, play, voice));
            let has_hangul = |sentence: &String| sentence.contains(|letter| ('가'..='힣').contains(&letter));
            assert_eq!(english.len(), korean.len());
            assert!(korean.iter().all(has_hangul) && !english.iter().any(has_hangul));
        }
    });
}

#[test]
fn games_part_at_their_first_difference_and_a_step_accounts_for_it() {
    each_mistaken_play(|game, plays| {
        let [right, mistaken] = plays.map(|play| scenes(game, play));
        let first = (0..right.len().max(mistaken.len())).find(|&turn| right.get(turn) != mistaken.get(turn));
        let stories = || plays.map(|play| Story::new(game, play, Some(ENGLISH)));
        let parting = Parting::in_outcome(&mut stories(), u32::MAX);
        assert_eq!(parting.as_ref().map(|parting| parting.turn as usize - 1), first);
        // Games that begin apart need no step to part them.
        if let Some(parting) = parting.filter(|_| stories()[0].scene == stories()[1].scene) {
            assert!(parting.differing.iter().any(|steps| !steps.is_empty()), "{}", plays[0].input);
            assert!(Parting::in_decisions(&mut stories(), u32::MAX).unwrap().turn <= parting.turn);
        }
    });
}

#[test]
fn every_input_that_we_hand_out_keeps_the_judges_limits_and_reads_back() {
    for game in ALL {
        let (spec, handout) = (&game.spec, &game.handout);
        let written = handout.examples.iter().copied().chain(handout.cases.iter().map(|case| case.input));
        for input in
            written.map(|text| spec.input(text)).chain(game.suite()).chain(random_inputs(game, 1).take(2_000))
        {
            assert!(spec.admits(&input, Limits::Judge) && limits::suits_judge(&input, spec), "{input}");
            assert_eq!(read_one(input.to_string().as_bytes(), spec).unwrap(), input);
        }
        assert!(game.suite().len() <= 80);
    }
}

#[test]
fn each_worked_case_has_its_steps() {
    for (game, case) in
        ALL.into_iter().flat_map(|game| game.handout.cases.iter().map(move |case| (game, case)))
    {
        let play = Play {
            input: &game.spec.input(case.input),
            mistakes: &[],
            plan: Plan::of(case.plan.iter().copied()),
        };
        let mut story = Story::new(game, play, None);
        story.advance_to(case.turn);
        assert!(
            case.steps.iter().all(|&name| story.steps.iter().any(|step| step.name == name)),
            "{}",
            case.input
        );
    }
}

#[test]
fn a_plan_reads_back_as_it_is_written() {
    for (game, plans) in ALL.into_iter().filter_map(|game| Some((game, game.plans.as_ref()?))) {
        for input in quick_inputs(game, 50) {
            let plan = game.solve(&input).plan;
            assert_eq!((plans.read)(&(plans.write)(plan, ENGLISH), &input, ENGLISH), Ok(plan));
            assert!((plans.read)("?", &input, ENGLISH).is_err());
        }
    }
}

#[test]
fn any_input_shrinks_to_the_smallest_board() {
    for game in ALL {
        let [rows, cols] = game.spec.board_sizes(Limits::Judge);
        for input in random_inputs(game, 2).take(20) {
            let small = shrink(&game.spec, input.clone(), |_| true);
            assert!(
                game.spec.admits(&small, Limits::Judge)
                    && difficulty(&game.spec, &small) <= difficulty(&game.spec, &input)
            );
            assert_eq!(game.spec.board_size(small.header()), (*rows.start(), *cols.start()), "{input}");
        }
    }
}

#[test]
fn the_suite_exposes_every_variant_and_brings_about_every_situation() {
    let mut to_add = Vec::new();
    for game in ALL {
        let mut suite = game.suite();
        let mut need = |name: String, shows: &dyn Fn(&Input) -> bool| {
            if !suite.iter().any(shows) {
                let found = random_inputs(game, 0)
                    .take(50_000)
                    .find(shows)
                    .map(|input| shrink(&game.spec, input, shows));
                to_add.push(format!(
                    "{} {name}: {}",
                    game.spec.id,
                    join(
                        found.iter().flat_map(|it| it
                            .tables
                            .iter()
                            .flat_map(|table| table.each_row().map(|row| join(row, " ")))),
                        " / "
                    )
                ));
                suite.extend(found);
            }
        };
        game.variants()
            .iter()
            .for_each(|&variant| need(variant.full_id(), &|input| exposes(game, input, variant)));
        for (index, situation) in game.situations.iter().enumerate() {
            need(situation.id.to_owned(), &|input| game.situations_on(input)[index]);
            need(format!("not {}", situation.id), &|input| !game.situations_on(input)[index]);
        }
    }
    assert!(to_add.is_empty(), "add to suite.txt:\n{}", to_add.join("\n"));
}

#[test]
fn every_kind_fills_any_accepted_size() {
    for game in ALL {
        let [lowest, narrowest] = game.spec.board_sizes(Limits::Accepted).map(|sizes| *sizes.start());
        let [tall, wide] = game.spec.board_sizes(Limits::Accepted).map(|sizes| 70.min(*sizes.end()));
        let (square, oblong) = ([(tall, wide)], [(lowest, wide), (tall, narrowest), (40, 41)]);
        let sizes = if game.spec.is_square() { &square[..] } else { &oblong };
        for (kind, seed) in game.kinds.iter().flat_map(|kind| (0..30).map(move |seed| (kind, seed))) {
            for &(rows, cols) in sizes.iter().chain(&[(lowest, narrowest)]) {
                let input = (kind.fill)(&mut Rng::new(seed, 0), rows, cols);
                let size = game.spec.board_size(input.header());
                assert!(game.spec.admits(&input, Limits::Accepted) && size == (rows, cols), "{}", kind.name);
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_inputs_on_every_platform() {
    let checksum = |game: &&Game| {
        let text = join(random_inputs(game, 7).take(200), "");
        format!(
            "{} {}",
            game.spec.id,
            text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        )
    };
    assert_eq!(join(ALL.iter().map(checksum), "\n"), include_str!("checksums.txt").trim_end());
}
