//! What must hold of every game's story, under right and mistaken rules.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Mark, Parting, Story};
use crate::base::grid::Grid;
use crate::base::rng::Rng;
use crate::base::text::{Lang, Voice};
use crate::board::Board;
use crate::game::{Game, Play};
use crate::games::ALL;

const ENGLISH: Voice = Voice { lang: Lang::En, origin: 1 };
const KOREAN: Voice = Voice { lang: Lang::Ko, origin: 1 };

/// Small, with few distinct values, so that ties and breakage are common.
fn random_board(game: &dyn Game, seed: u64) -> Board {
    let (mut rng, judge) = (Rng::new(seed, 0), &game.spec().judge);
    let (rows, cols) = (rng.size(*judge.rows.start()..=7), rng.size(*judge.cols.start()..=7));
    let (density, floor) = (rng.size(10..=100), rng.pick(&[1, 1, 20, 4_999]).min(judge.max_value));
    let ceiling = (floor + rng.pick(&[0, 2, 40])).min(judge.max_value);
    let grid =
        Grid::from_fn(rows, cols, |_| if rng.percent(density) { rng.value(floor..=ceiling) } else { 0 });
    Board::new(grid, rng.value(1..=10))
}

/// The board after each turn and the final score, from the first board and the frames' events alone.
fn replayed(story: &mut dyn Story) -> (Vec<Grid<u64>>, u64) {
    let (mut board, mut boards, mut total) = (story.board().clone(), Vec::new(), None);
    while story.advance() {
        for frame in story.frames() {
            for change in &frame.changes {
                assert_eq!(board[change.cell], change.before, "{frame:?}");
                board[change.cell] = change.after;
            }
            let mut destroyed = frame.marks.iter().filter(|&&(_, mark)| mark == Mark::Destroyed);
            assert!(frame.changes.is_empty() || destroyed.all(|&(cell, _)| board[cell] == 0), "{frame:?}");
            total = frame.score.or(total);
        }
        assert_eq!(&board, story.board());
        boards.push(board.clone());
    }
    (boards, total.unwrap_or_else(|| board.values().iter().copied().max().unwrap()))
}

fn simulated(game: &dyn Game, play: Play<'_>) -> Vec<(Grid<u64>, u64)> {
    let mut turns = Vec::new();
    game.snapshots(play, &mut |snapshot| {
        turns.push((snapshot.after_turn.clone(), snapshot.score));
        ControlFlow::Continue(())
    });
    turns
}

fn sentences(game: &dyn Game, play: Play<'_>, voice: Voice) -> Vec<String> {
    let mut story = game.story(play, voice);
    let mut sentences = story.opening();
    while story.advance() {
        for frame in story.frames() {
            assert!(!frame.sentences.is_empty(), "{frame:?}");
            sentences.extend(frame.sentences);
        }
    }
    sentences.extend(story.ending());
    sentences
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_events_lead_to_each_board_and_to_the_tuned_solvers_answer(seed: u64) {
        for game in ALL {
            let board = random_board(game, seed);
            let (boards, answer) = replayed(&mut *game.story(Play::right(&board), ENGLISH));
            let expected: Vec<_> = simulated(game, Play::right(&board)).into_iter().map(|turn| turn.0).collect();
            prop_assert_eq!(boards, expected);
            prop_assert_eq!(answer, game.solve(&board).answer, "{}", board);
        }
    }

    #[test]
    fn mistaken_games_are_told_as_they_are_played(seed: u64, picks: [prop::sample::Index; 2]) {
        for game in ALL {
            let (board, mistakes) = (random_board(game, seed), picks.map(|pick| *pick.get(game.variants())));
            let play = Play { board: &board, mistakes: &mistakes, archers: None };
            let expected: Vec<_> = simulated(game, play).into_iter().map(|turn| turn.0).collect();
            prop_assert_eq!(replayed(&mut *game.story(play, ENGLISH)).0, expected);

            let [english, korean] = [ENGLISH, KOREAN].map(|voice| sentences(game, play, voice));
            let has_hangul = |sentence: &String| sentence.chars().any(|letter| ('가'..='힣').contains(&letter));
            prop_assert_eq!(english.len(), korean.len());
            prop_assert!(korean.iter().all(has_hangul) && !english.iter().any(has_hangul));
        }
    }

    #[test]
    fn games_part_at_their_first_difference_and_a_step_accounts_for_it(seed: u64, pick: prop::sample::Index) {
        for game in ALL {
            let (board, mistakes) = (random_board(game, seed), [*pick.get(game.variants())]);
            let archers = game.spec().has_placements.then_some([0, 1, 2]);
            let plays = [&[][..], &mistakes].map(|mistakes| Play { board: &board, mistakes, archers });
            let [right, mistaken] = plays.map(|play| simulated(game, play));
            let first = (0..right.len().max(mistaken.len())).find(|&turn| right.get(turn) != mistaken.get(turn));

            let [mut right, mut mistaken] = plays.map(|play| game.story(play, ENGLISH));
            let parting = Parting::find([&mut *right, &mut *mistaken], u32::MAX);
            prop_assert_eq!(parting.as_ref().map(|parting| parting.turn as usize - 1), first);
            if let Some(parting) = parting {
                for side in 0..2 {
                    prop_assert_eq!(parting.differing_steps(side).is_empty(), parting.frames[side].is_empty());
                }
            }
        }
    }
}

#[test]
fn every_board_in_a_handout_is_one_that_the_judge_could_give() {
    for game in ALL {
        let handout = game.handout();
        for input in handout.examples.iter().copied().chain(handout.cases.iter().map(|case| case.input)) {
            assert!(game.spec().judge.admit(&Board::of(input)), "{input}");
        }
    }
}
