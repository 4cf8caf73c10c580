//! For a game whose programs search a tree of moves: each board should be one right move from an earlier one.

use std::collections::HashSet;

use super::Case;
use super::comparison::{Comparison, Frame};
use super::fit::samples;
use super::location::{Kind, Location};
use super::outline::{Outline, SiteId, SiteKind};
use super::recording::{Recording, Time};
use super::table::{State, Table};
use super::view::{Layout, Shape, View};
use super::words::Part;
use crate::base::grid::{Cell, Grid};
use crate::base::text::{join, printable_line};
use crate::model::{Input, Plan, Play, Story};

type Board = Vec<i64>;

/// New right boards that a variable must show before it is believed.
const FEWEST_HITS: usize = 20;

/// Where a variable holds a whole board, with no move half made.
struct Checkpoint {
    view: View,
    function: SiteId,
    /// Else on entering it.
    is_on_return: bool,
}

/// What a checkpoint shows of one run.
struct Walk {
    /// In the order in which they were seen, from the input's own.
    right: Vec<Board>,
    /// The first board that no move gives.
    stray: Option<(Time, Board)>,
}

/// The program fails on all of `runs`.
pub(super) fn locate(case: &Case, outline: &Outline, runs: &[(Input, Recording)]) -> Option<Location> {
    let merit = |walks: &[Walk]| walks.iter().map(|walk| walk.right.len() - 1).sum::<usize>();
    let strays = |walks: &[Walk]| walks.iter().filter(|walk| walk.stray.is_some()).count();
    let walked = checkpoints(case, outline, runs).into_iter().map(|checkpoint| {
        let walks: Vec<Walk> =
            runs.iter().map(|(input, recording)| walk(case, &checkpoint, input, recording)).collect();
        (checkpoint, walks)
    });
    let (checkpoint, walks) = walked.max_by_key(|(_, walks)| (merit(walks), usize::MAX - strays(walks)))?;
    let ((input, recording), walk) = runs.iter().zip(&walks).find(|(_, walk)| walk.stray.is_some())?;
    (merit(&walks) >= FEWEST_HITS).then_some(())?;
    describe(case, outline, &checkpoint.view, (input, recording), walk)
}

/// Every way in which a variable may hold a board.
fn views<'a>(
    case: &Case,
    outline: &Outline,
    recordings: impl Iterator<Item = &'a Recording> + Clone,
) -> Vec<View> {
    let mut views = Vec::new();
    for (variable, sample) in samples(outline, recordings) {
        // An array may hold a board for each depth of the search.
        let stacked = sample.items().iter().enumerate().filter(|(_, it)| it.is_nested());
        for (member, board) in [(None, sample)].into_iter().chain(stacked.map(|(at, it)| (Some(at), it))) {
            let stock = View::stock(Table::Grid, case.game, false, variable, board).into_iter();
            let is_plain = |view: &View| {
                view.member.is_none() && matches!(view.layout, Layout::Nested { field: None, .. })
            };
            views.extend(stock.filter(is_plain).map(|view| View { member, ..view }));
        }
    }
    views
}

fn checkpoints(case: &Case, outline: &Outline, runs: &[(Input, Recording)]) -> Vec<Checkpoint> {
    let mut checkpoints = Vec::new();
    for view in views(case, outline, runs.iter().map(|run| &run.1)) {
        for function in (0..outline.sites.len()).filter(|&it| outline.sites[it].kind == SiteKind::Function) {
            checkpoints.extend([false, true].map(|is_on_return| Checkpoint {
                view: view.clone(),
                function,
                is_on_return,
            }));
        }
    }
    checkpoints
}

/// When any variable first held `board`, before `end`. From there on it was only copied.
fn birth(
    case: &Case,
    outline: &Outline,
    (input, recording): (&Input, &Recording),
    board: &[i64],
    end: Time,
) -> Option<Time> {
    let images = images(board, input);
    let is_it = |state: &State| {
        images.iter().any(|image| image.iter().zip(state).all(|(&it, &held)| Some(it) == held))
    };
    let first = |view: View| {
        view.writes(recording, [0, end], shape(input)).into_iter().find(|(_, state)| is_it(state))
    };
    views(case, outline, [recording].into_iter()).into_iter().filter_map(first).map(|(time, _)| time).min()
}

fn shape(input: &Input) -> Shape {
    Shape { rows: input.tables[1].rows(), cols: input.tables[1].cols() }
}

fn walk(case: &Case, checkpoint: &Checkpoint, input: &Input, recording: &Recording) -> Walk {
    let moments = &recording.moments;
    let is_entry = |time: Time| moments[time].site == checkpoint.function;
    let is_there = |&time: &Time| match checkpoint.is_on_return {
        true => recording
            .returned_from(time)
            .and_then(|last| moments[last].caller)
            .is_some_and(|call| is_entry(call + 1)),
        false => time > 0 && is_entry(time - 1),
    };
    let start: Board = input.tables[1].values().iter().map(|&value| value.into()).collect();
    let (mut walk, mut known, mut expanded) =
        (Walk { right: vec![start.clone()], stray: None }, HashSet::new(), 0);
    known.extend(images(&start, input));
    for time in (0..moments.len()).filter(is_there) {
        let held: Option<Board> =
            checkpoint.view.state(recording, [0, time], shape(input)).into_iter().collect();
        // A board that is yet to be filled in is blank.
        let Some(held) = held.filter(|held| held.iter().any(|&it| it != 0) && !walk.right.contains(held))
        else {
            continue;
        };
        while !known.contains(&held) && expanded < walk.right.len() {
            for choice in 0..case.game.engine.branches() {
                known.extend(images(
                    moved(case, input, &walk.right[expanded], choice, false).scene.grid.values(),
                    input,
                ));
            }
            expanded += 1;
        }
        if !known.contains(&held) {
            walk.stray = Some((time, held));
            break;
        }
        walk.right.push(held);
    }
    walk
}

/// The board first, and then turned and mirrored, as programs do that can move only one way.
fn images(board: &[i64], input: &Input) -> Vec<Board> {
    let side = shape(input).cols;
    let image = |way: usize| {
        let flipped = |at: usize, bit: usize| if way & bit == 0 { at } else { side - 1 - at };
        let source = |at: usize| {
            let (row, col) = (flipped(at / side, 1), flipped(at % side, 2));
            board[if way & 4 == 0 { row * side + col } else { col * side + row }]
        };
        (0..board.len()).map(source).collect()
    };
    (0..8).map(image).collect()
}

fn moved(case: &Case, input: &Input, board: &[i64], choice: usize, is_told: bool) -> Story {
    let (Shape { rows, cols }, mut input) = (shape(input), input.clone());
    input.tables[1] = Grid::new(rows, cols, board.iter().map(|&value| value as i32).collect());
    let play = Play { input: &input, mistakes: &[], plan: Plan::of([choice]) };
    let mut story = Story::new(case.game, play, is_told.then_some(case.voice));
    story.advance();
    story
}

/// Against the right move that comes nearest to what the program made.
fn describe(
    case: &Case,
    outline: &Outline,
    view: &View,
    (input, recording): (&Input, &Recording),
    walk: &Walk,
) -> Option<Location> {
    let ((time, held), voice, lang, cols) =
        (walk.stray.as_ref()?, case.voice, case.voice.lang, shape(input).cols);
    let wrong_entries = |story: &Story| -> Vec<usize> {
        (0..held.len()).filter(|&at| story.scene.grid.values()[at] != held[at]).collect()
    };
    let moves = walk.right.iter().rev().flat_map(|board| images(board, input).into_iter().enumerate());
    let moves = moves.flat_map(|(way, board)| {
        (0..case.game.engine.branches()).map(move |choice| (way, board.clone(), choice))
    });
    let (_, before, choice) = moves.min_by_key(|(way, board, choice)| {
        (wrong_entries(&moved(case, input, board, *choice, false)).len(), *way)
    })?;
    let story = moved(case, input, &before, choice, true);
    let (wrong, step, right) = (wrong_entries(&story), story.steps.first()?, story.scene.grid.values());
    let entry = *wrong.first().filter(|_| 2 * wrong.len() <= held.len())?;

    let written = birth(case, outline, (input, recording), held, *time)?;
    let site = recording.moments[recording.returned_from(written).unwrap_or(written)].site;
    let leads = [
        (Some(site), Part::Finishes),
        (outline.guard(site), Part::Decides),
        (outline.loop_around(site), Part::Repeats),
    ];
    let lines = leads
        .into_iter()
        .filter_map(|(site, part)| Some((outline.sites[site?].line, part.label(lang).to_owned())));

    let (variable, cell) = (
        printable_line(&outline.variables[view.variable].name),
        voice.cell(Cell::new(entry / cols, entry % cols)),
    );
    let (from, sentence) =
        (join(before.chunks(cols).map(|row| join(row, " ")), " / "), step.told.sentences.first()?);
    let message = tr!(
        lang,
        "`{variable}` gets a board that no right move gives. It is nearest to this move from [{from}]: {sentence} Then {cell} should be {}, but is {}.",
        "`{variable}`에 규칙대로는 나올 수 없는 격자가 생깁니다. [{from}]에서 한 다음 이동과 가장 비슷합니다: {sentence} 그러면 {cell}의 올바른 값은 {}인데 프로그램에서는 {}입니다.",
        right[entry],
        held[entry]
    );
    let frame = |title: &str, right: &[i64], held: &[i64], line| {
        let [right, held] = [right, held].map(|board| board.iter().copied().map(Some).collect());
        Frame { title: title.to_owned(), right, held, line }
    };
    let frames = vec![
        frame(lang.pick("Before", "움직이기 전"), &before, &before, None),
        frame(step.name.title.get(lang), right, held, Some(outline.sites[site].line)),
    ];
    let location = Location::new(Kind::Departure, message, lines, outline, input)?;
    Some(Location {
        step: Some(step.name.id),
        comparison: Some(Comparison { variable, cols, frames }),
        ..location
    })
}
