//! Figures over the whole catalogue. They need its private rules, so `cargo bench --bench checking` gets
//! them by running these tests.

use std::time::Instant;

use super::*;
use crate::base::rng::Rng;
use crate::check::kinds::random_boards;
use crate::games::ALL;

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

#[test]
#[ignore = "a benchmark"]
fn every_variant_alone() {
    for game in ALL {
        let mut results = Vec::new();
        for &variant in game.variants() {
            let start = Instant::now();
            let (examination, runs) = examine_on(2, game, mutant(game, &[variant]));
            let found = examination.failure.unwrap();
            let is_right = matches!(found.diagnosis.mistakes[..], [named] if named.variant == Some(variant));
            if !is_right || !found.diagnosis.alternatives.is_empty() {
                println!("  {}: {}", variant.full_id(), outline(&found));
            }
            results.push((is_right, runs, found.counterexample.board, start.elapsed()));
        }
        println!(
            "| {} variants, each alone | {} of {} named rightly; median {} runs, {} cells, {} = {}, {} ms of thinking |",
            game.spec().id,
            results.iter().filter(|result| result.0).count(),
            results.len(),
            median(results.iter().map(|result| result.1)),
            median(results.iter().map(|result| result.2.grid.values().len())),
            game.spec().param_letter,
            median(results.iter().map(|result| result.2.param)),
            median(results.iter().map(|result| result.3.as_millis())),
        );
        assert!(results.iter().all(|result| result.0));
    }
}

#[test]
#[ignore = "a benchmark"]
fn pairs_of_mistakes() {
    const PAIRS: usize = 150;
    for game in ALL {
        let boards: Vec<Board> =
            game.suite().into_iter().chain(random_boards(game, 99).take(1_500)).collect();
        let mut rng = Rng::new(0, 0);
        let (mut rightly, mut misnamed, mut runs) = (0, 0, Vec::new());
        while runs.len() < PAIRS {
            let pair = [(); 2].map(|()| any_variant(game, &mut rng));
            let mut ids = pair.map(Variant::id);
            ids.sort_unstable();
            let answers: Vec<u64> = boards.iter().map(|board| game.predict(board, &pair).answer).collect();
            let same_as = |one: &[Variant]| {
                boards.iter().zip(&answers).all(|(board, &answer)| game.predict(board, one).answer == answer)
            };
            if ids[0] == ids[1] || same_as(&[]) || game.variants().chunks(1).any(same_as) {
                continue;
            }
            let (examination, count) = examine_on(2, game, mutant(game, &pair));
            let found = examination.failure.unwrap();
            let is_pair = |list: &Vec<crate::check::Named>| {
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
        let (id, runs) = (game.spec().id, median(runs.into_iter()));
        println!(
            "| {id} pairs that differ from every single mistake | {rightly} of {PAIRS} named rightly, {misnamed} given a wrong name; median {runs} runs |"
        );
        assert!(10 * rightly >= 9 * PAIRS && misnamed == 0);
    }
}

/// Each mistake is as likely as any other, however many variants it has.
fn any_variant(game: &dyn Game, rng: &mut Rng) -> Variant {
    let mistakes: Vec<&[Variant]> = game.variants().chunk_by(|a, b| a.id() == b.id()).collect();
    let variants = rng.pick(&mistakes);
    rng.pick(variants)
}

fn outline(found: &Finding) -> String {
    let lists = [&found.diagnosis.mistakes].into_iter().chain(&found.diagnosis.alternatives);
    let name =
        |named: &crate::check::Named| named.variant.map_or(named.mistake.id.to_owned(), Variant::full_id);
    format!("named {:?}", lists.map(|list| list.iter().map(name).collect::<Vec<_>>()).collect::<Vec<_>>())
}
