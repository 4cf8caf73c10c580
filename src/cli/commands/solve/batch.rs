//! Solves a batch on several threads, in bounded memory, and prints the answers in order.
//!
//! Each thread reads a few light inputs, solves them and hands the lines to the printer. A thread that meets
//! a heavy input keeps the feed to itself until that input is done, so there is only ever one in memory, and
//! the solver has all the cores.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use fearless_simd::Level;
use indicatif::ProgressBar;

use super::{Args, print};
use crate::base::failure::Failure;
use crate::base::threads::on_threads;
use crate::cli::context::Context;
use crate::cli::effort;
use crate::cli::inputs::Batch;
use crate::model::Input;

/// Enough to fill a solver's vectors and to make taking turns at the feed cheap,
/// and few enough that the threads finish together.
const INPUTS_AT_ONCE: usize = 64;
/// How many answers may wait for an earlier one.
const MOST_WAITING: usize = 1 << 14;
/// Answers are written when this many bytes have gathered.
const WRITE_SIZE: usize = 4 << 10;

pub(super) fn solve(args: &Args, context: Context) -> Result<(), Failure> {
    let batch = Batch::open(args.game.game, args.file.as_deref(), context)?;
    let count = batch.count();
    let is_watched = io::stdout().is_terminal();
    let work = Work {
        args,
        context,
        threads: effort::thread_count(args.threads),
        is_watched,
        feed: Mutex::new(Feed { batch, input: Input::default(), read: 0, end: None }),
        printer: Mutex::new(Printer {
            write_size: if is_watched { 0 } else { WRITE_SIZE },
            ..Printer::default()
        }),
        printed: Condvar::new(),
        bar: if is_watched { ProgressBar::hidden() } else { effort::solving_bar(count, context.voice.lang) },
    };
    on_threads(work.threads.min(count), || work.take_part());
    let mut printer = lock(&work.printer);
    printer.write();
    printer.error.take().map_or(Ok(()), Err)?;
    lock(&work.feed).end.take().unwrap_or(Ok(()))
}

struct Work<'a> {
    args: &'a Args,
    context: Context,
    threads: usize,
    /// The answers go to a terminal, where they show the progress and a bar would be drawn in among them.
    is_watched: bool,
    feed: Mutex<Feed>,
    printer: Mutex<Printer>,
    printed: Condvar,
    bar: ProgressBar,
}

struct Feed {
    batch: Batch,
    /// The last input read. Threads copy the light ones, so only this one ever grows big.
    input: Input,
    read: usize,
    end: Option<Result<(), Failure>>,
}

impl Feed {
    fn next(&mut self) -> bool {
        if self.end.is_none() {
            match self.batch.next(&mut self.input) {
                Ok(true) => self.read += 1,
                ended => self.end = Some(ended.map(drop)),
            }
        }
        self.end.is_none()
    }
}

impl Work<'_> {
    fn take_part(&self) {
        let game = &*self.args.game;
        let mut inputs = vec![Input::default(); INPUTS_AT_ONCE];
        loop {
            let mut feed = lock(&self.feed);
            let before = feed.read;
            if feed.end.is_some() || self.wait_for(before.saturating_sub(MOST_WAITING)).error.is_some() {
                return;
            }
            let (mut light, mut work) = (0, Duration::ZERO);
            while light < inputs.len()
                && work < effort::MOMENT
                && feed.next()
                && effort::is_light(game, &feed.input)
            {
                work += game.engine.worst_case(&feed.input);
                inputs[light].clone_from(&feed.input);
                light += 1;
            }
            let held_for_heavy_input = (feed.read > before + light).then_some(feed);

            let solved = game.engine.solve_each(&inputs[..light], Level::new()).into_iter().zip(before + 1..);
            let lines = solved.map(|(solution, number)| self.args.line(Some(number), &solution));
            self.hand_in(before, light, lines.collect());
            if let Some(mut feed) = held_for_heavy_input {
                feed.end = self.solve_heavy(&feed.input, feed.read).err().map(Err);
            }
        }
    }

    fn solve_heavy(&self, input: &Input, number: usize) -> Result<(), Failure> {
        let Self { args, context, .. } = *self;
        {
            let mut printer = self.wait_for(number - 1);
            printer.write();
            printer.error.take().map_or(Ok(()), Err)?;
        }
        let solve = || {
            if self.is_watched {
                effort::solve_on(args.threads, &args.game, input, context)
            } else {
                let progress = |done| effort::show_solved(&self.bar, (number - 1) as f64 + done);
                effort::solve_heavy(self.threads, &args.game, input, context, &progress)
            }
        };
        // Allocators keep what a thread frees for that thread, so each worker would hold an input's worth.
        // A thread that ends passes its memory on to the next.
        let solved = thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, solve) {
            Ok(solver) => solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => solve(),
        });
        let solution = solved.map_err(|failure| match failure {
            Failure::Said(reason) => Failure::Said(format!("#{number}: {reason}")),
            other => other,
        })?;
        self.hand_in(number - 1, 1, args.line(Some(number), &solution));
        Ok(())
    }

    /// Takes the lines of `count` inputs that come after `before` others.
    fn hand_in(&self, before: usize, count: usize, lines: String) {
        if count > 0 {
            lock(&self.printer).take(before, count, lines);
            self.printed.notify_all();
            effort::show_solved(&self.bar, (before + count) as f64);
        }
    }

    /// The printer, once it has the first `count` answers.
    fn wait_for(&self, count: usize) -> MutexGuard<'_, Printer> {
        let printer = self.printed.wait_while(lock(&self.printer), |printer| printer.in_order < count);
        printer.unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Printer {
    /// How many answers are written or in `unwritten`.
    in_order: usize,
    unwritten: String,
    write_size: usize,
    /// Runs of answers that came early, each under the number of inputs before it, with its length.
    early: BTreeMap<usize, (usize, String)>,
    error: Option<io::Error>,
}

impl Printer {
    fn take(&mut self, before: usize, count: usize, lines: String) {
        self.early.insert(before, (count, lines));
        while let Some((count, lines)) = self.early.remove(&self.in_order) {
            self.in_order += count;
            self.unwritten += &lines;
        }
        if self.unwritten.len() > self.write_size {
            self.write();
        }
    }

    fn write(&mut self) {
        if self.error.is_none() {
            self.error = print(&self.unwritten).err();
        }
        self.unwritten.clear();
    }
}

/// A thread that panicked has said so itself.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
