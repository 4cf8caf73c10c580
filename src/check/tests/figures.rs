//! Figures over the whole catalogue. They need its private rules, so `cargo bench --bench checking` gets
//! them by running these tests.

use std::time::Instant;

use super::*;
use crate::base::rng::Rng;
use crate::check::finder::random_inputs;
use crate::check::{Fault, Named};
use crate::games::{ALL, castle, turret};
use crate::model::Limits;

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
#[ignore = "takes minutes unoptimised; CI runs it"]
fn every_variant_alone_is_named_on_an_input_that_shows_it() {
    std::thread::scope(|scope| {
        ALL.into_iter().for_each(|game| drop(scope.spawn(|| name_each_variant(game))))
    });
}

/// These change the answer on too few inputs to meet the standard of evidence. They must be caught, and get no name.
const TOO_RARE: [&str; 2] = ["out-santas-remain:placeholder", "pruned-too-early"];

fn name_each_variant(game: &Game) {
    let mut results = Vec::new();
    for &variant in game.variants() {
        let start = Instant::now();
        let (examination, runs) = examine_on(2, game, mutant(game, &[variant]));
        let found = examination.failure.unwrap();
        let is_it = |list: &[Named]| matches!(list, [named] if named.variant == Some(variant) || found.fault == Fault::Crash);
        // Variants of one mistake that no input tells apart are given as alternatives.
        let lists = || [&found.diagnosis.mistakes].into_iter().chain(&found.diagnosis.alternatives);
        let is_right = lists().any(|list| is_it(list))
            && lists().flatten().all(|named| named.mistake.id == variant.id());
        if !is_right {
            println!("  {}: {}", variant.full_id(), outline(&found));
        }
        assert!(is_right || (TOO_RARE.contains(&&*variant.full_id()) && found.diagnosis.mistakes.is_empty()));
        let input = found.counterexample.input;
        assert!(game.spec.admits(&input, Limits::Judge));
        results.push((is_right, runs, input.size(), start.elapsed()));
    }
    println!(
        "| {} variants, each alone | {} of {} named rightly; median {} runs, {} numbers, {} ms of thinking |",
        game.spec.id,
        results.iter().filter(|result| result.0).count(),
        results.len(),
        median(results.iter().map(|result| result.1)),
        median(results.iter().map(|result| result.2)),
        median(results.iter().map(|result| result.3.as_millis())),
    );
}

#[test]
#[ignore = "a benchmark"]
fn pairs_of_mistakes() {
    const PAIRS: usize = 150;
    // The others have too few mistakes for so many pairs.
    for game in [&castle::GAME, &turret::GAME] {
        let inputs: Vec<Input> =
            game.suite().into_iter().chain(random_inputs(game, 99).take(1_500)).collect();
        let mut rng = Rng::new(0, 0);
        let (mut rightly, mut misnamed, mut runs) = (0, 0, Vec::new());
        while runs.len() < PAIRS {
            let pair = [(); 2].map(|()| any_variant(game, &mut rng));
            let mut ids = pair.map(Variant::id);
            ids.sort_unstable();
            let answers: Vec<Answer> = inputs.iter().map(|input| game.predict(input, &pair).answer).collect();
            let same_as = |one: &[Variant]| {
                inputs.iter().zip(&answers).all(|(input, answer)| game.predict(input, one).answer == *answer)
            };
            if ids[0] == ids[1] || same_as(&[]) || game.variants().chunks(1).any(same_as) {
                continue;
            }
            let (examination, count) = examine_on(2, game, mutant(game, &pair));
            let found = examination.failure.unwrap();
            let is_pair = |list: &Vec<Named>| {
                list.len() == 2 && list.iter().all(|named| ids.contains(&named.mistake.id))
            };
            if is_pair(&found.diagnosis.mistakes) || found.diagnosis.alternatives.iter().any(is_pair) {
                rightly += 1;
            } else {
                misnamed += usize::from(named_ids(&found).iter().any(|id| !ids.contains(id)));
                println!("  {} + {}: {}", pair[0].full_id(), pair[1].full_id(), outline(&found));
            }
            runs.push(count);
        }
        let (id, runs) = (game.spec.id, median(runs.into_iter()));
        println!(
            "| {id} pairs that differ from every single mistake | {rightly} of {PAIRS} named rightly, {misnamed} given a wrong name; median {runs} runs |"
        );
        assert!(10 * rightly >= 9 * PAIRS && misnamed == 0);
    }
}

/// Each mistake is as likely as any other, however many variants it has.
fn any_variant(game: &Game, rng: &mut Rng) -> Variant {
    let mistakes: Vec<&[Variant]> = game.variants().chunk_by(|a, b| a.id() == b.id()).collect();
    let variants = rng.pick(&mistakes);
    rng.pick(variants)
}

fn outline(found: &Finding) -> String {
    let lists = [&found.diagnosis.mistakes].into_iter().chain(&found.diagnosis.alternatives);
    let name = |named: &Named| named.variant.map_or(named.mistake.id.to_owned(), Variant::full_id);
    format!("named {:?}", lists.map(|list| list.iter().map(name).collect::<Vec<_>>()).collect::<Vec<_>>())
}
