//! `gridsiege gen`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::base::failure::{Failure, shown};
use crate::base::rng::Rng;
use crate::base::text::{Lang, join, plural, printable_line};
use crate::check::finder;
use crate::cli::arguments::{GameArg, number_in};
use crate::cli::context::Context;
use crate::cli::failure::{Status, note, warn};
use crate::cli::help::help;
use crate::cli::{effort, output};
use crate::input::limits::bounds;
use crate::model::{Game, Input, Kind, Limits};
use crate::report::Block;

const SUITE: &str = "suite";

#[derive(clap::Args)]
#[command(
    about = help("Make inputs, or a test set with answers", "입력을 만들거나, 정답이 딸린 테스트 세트를 만듭니다"),
    after_help = help(
        "Examples:\n  gridsiege gen turret --seed 7 --size 5x6\n  gridsiege gen castle --kind suite --out tests\n  \
         gridsiege gen turret --kind list",
        "예:\n  gridsiege gen turret --seed 7 --size 5x6\n  gridsiege gen castle --kind suite --out tests\n  \
         gridsiege gen turret --kind list"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = help("The same seed gives the same inputs (default: 0)", "시드가 같으면 같은 입력이 나옵니다 (기본값: 0)"))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_in(1..=u32::MAX.into()), help = help(
        "How many inputs (default: 1, or the whole suite)",
        "만들 입력의 개수 (기본값: 1, suite는 전부)"))]
    count: Option<u64>,
    #[arg(long, help = help(
        "A generator; suite for the designed inputs; list to see them all",
        "입력의 종류. suite는 check가 먼저 넣어 보는 입력, list는 종류 목록입니다"))]
    kind: Option<String>,
    #[arg(long, value_name = "NxM", value_parser = size, help = help("Rows and columns, such as 5x6; 5 for a square", "행과 열의 수. 예: 5x6, 정사각형이면 5"))]
    size: Option<(usize, usize)>,
    #[arg(long, help = help("Put the inputs in one input, after their count", "테스트 케이스의 개수를 첫 줄에 적고 하나로 묶습니다"))]
    batch: bool,
    #[arg(long, value_name = "DIR", help = help(
        "Write NAME.in and NAME.out pairs to this folder",
        "이 폴더에 NAME.in과 NAME.out을 짝지어 저장합니다"))]
    out: Option<PathBuf>,
}

fn size(word: &str) -> Result<(usize, usize), &'static str> {
    let sides = word.split_once(['x', 'X', '×', '*']).unwrap_or((word, word));
    let parsed = sides.0.trim().parse().ok().zip(sides.1.trim().parse().ok());
    parsed.ok_or(help("give rows and columns, such as 5x6", "5x6처럼 행과 열의 수를 적어 주세요"))
}

/// The inputs asked for, each made when it is needed.
struct Series<'a> {
    args: &'a Args,
    kind: Option<&'static Kind>,
    suite: Option<Vec<Input>>,
    count: usize,
}

impl<'a> Series<'a> {
    fn new(args: &'a Args, context: Context) -> Result<Self, Failure> {
        let (game, lang) = (&*args.game, context.voice.lang);
        let count = args.count.map(|count| count as usize);
        if args.kind.as_deref() == Some(SUITE) {
            if args.size.is_some() {
                return Err(Failure::Said(tr!(
                    lang,
                    "the suite's inputs are fixed; leave out --size",
                    "suite의 입력은 크기가 정해져 있습니다. --size를 빼고 실행하세요"
                )));
            }
            let suite = game.suite();
            return Ok(Self {
                args,
                kind: None,
                count: suite.len().min(count.unwrap_or(usize::MAX)),
                suite: Some(suite),
            });
        }
        let find = |name: &String| {
            game.kinds.iter().find(|kind| kind.name == name).ok_or_else(|| {
                let (name, kinds) = (printable_line(name), kind_list(game, context));
                Failure::Said(tr!(
                    lang,
                    "--kind {name}: choose one of\n{kinds}",
                    "--kind {name}: 다음 중에서 고르세요\n{kinds}"
                ))
            })
        };
        let kind = args.kind.as_ref().map(find).transpose()?;
        args.size.map_or(Ok(()), |size| admit_size(game, size, lang))?;
        Ok(Self { args, kind, suite: None, count: count.unwrap_or(1) })
    }

    fn recipe(&self, index: usize) -> (&'static Kind, Rng) {
        let (in_turn, rng) = finder::recipe(&self.args.game, self.args.seed.unwrap_or(0), index);
        (self.kind.unwrap_or(in_turn), rng)
    }

    fn input(&self, index: usize) -> Input {
        let (kind, mut rng) = self.recipe(index);
        match (&self.suite, self.args.size) {
            (Some(suite), _) => suite[index].clone(),
            (None, Some((rows, cols))) => (kind.fill)(&mut rng, rows, cols),
            (None, None) => kind.input(&mut rng),
        }
    }

    /// Names hold the seed, so that one folder can take several series.
    fn file_stem(&self, index: usize) -> String {
        let (seed, number, digits) =
            (self.args.seed.unwrap_or(0), index + 1, self.count.to_string().len().max(2));
        let kind = self.args.kind.as_deref().unwrap_or("mixed");
        let series = if self.suite.is_some() { kind.to_owned() } else { format!("{kind}-{seed}") };
        if self.args.batch { format!("{series}-batch") } else { format!("{series}-{number:0digits$}") }
    }
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    if args.kind.as_deref() == Some("list") {
        output::print(&(kind_list(&args.game, context) + "\n"))?;
        return Ok(Status::Fine);
    }
    let series = Series::new(args, context)?;
    match &args.out {
        Some(folder) => write_pairs(&series, folder, context)?,
        None => {
            let mut out = BufWriter::new(io::stdout().lock());
            if args.batch {
                writeln!(out, "{}", series.count)?;
            }
            for index in 0..series.count {
                write!(out, "{}{}", if index == 0 || args.batch { "" } else { "\n" }, series.input(index))?;
            }
            out.flush()?;
        }
    }
    Ok(Status::Fine)
}

fn write_pairs(series: &Series<'_>, folder: &Path, context: Context) -> Result<(), Failure> {
    let (args, lang) = (series.args, context.voice.lang);
    let (files, inputs_each) = if args.batch { (1, series.count) } else { (series.count, 1) };
    let paths =
        |file: usize| ["in", "out"].map(|ending| folder.join(format!("{}.{ending}", series.file_stem(file))));
    // All names are tested first, so that a refusal leaves no half of a test set.
    (0..files).flat_map(paths).try_for_each(|path| output::ensure_replaceable(&path, |_| false, context))?;
    let bar = effort::bar(series.count as u64, lang.pick("writing", "만드는 중"));
    for file in 0..files {
        let (mut text, mut answers) = (String::new(), String::new());
        if args.batch {
            text = format!("{inputs_each}\n");
        }
        for number in 1..=inputs_each {
            let input = series.input(file + number - 1);
            let answer = effort::solve(&args.game, &input, context)?.answer;
            text += &input.to_string();
            answers += &answer.printed(args.batch.then_some(number));
            bar.inc(1);
        }
        for (path, text) in paths(file).iter().zip([text, answers]) {
            output::write_file(path, text.as_bytes(), |_| false, context)?;
        }
    }
    drop(bar);
    let (pairs, folder) = (plural(files, "pair"), shown(folder));
    note(
        lang,
        &tr!(
            lang,
            "wrote {pairs} of .in and .out files to {folder}",
            "{folder} 폴더에 .in, .out 파일 {files}쌍을 저장했습니다"
        ),
    );
    Ok(())
}

fn admit_size(game: &Game, (rows, cols): (usize, usize), lang: Lang) -> Result<(), Failure> {
    let spec = &game.spec;
    let [judge, accepted] = [Limits::Judge, Limits::Accepted].map(|limits| {
        let [n, m] = spec.board_sizes(limits);
        let Some(sides) = spec.sides() else {
            let (n, m) = (*n.start(), *m.start());
            return ((rows, cols) != (n, m)).then(|| tr!(lang, "exactly {n}x{m}", "{n}x{m}"));
        };
        let [n_bounds, m_bounds] = sides.map(|side| bounds(spec, &spec.header()[side], limits, lang));
        let shape =
            if spec.is_square() { tr!(lang, "as many rows as columns", "정사각형") } else { m_bounds };
        (!n.contains(&rows) || !m.contains(&cols) || (spec.is_square() && rows != cols))
            .then(|| join([n_bounds, shape], ", "))
    });
    if let Some(limits) = accepted {
        return Err(Failure::Said(tr!(
            lang,
            "--size {rows}x{cols}: a board needs {limits}",
            "--size {rows}x{cols}: 가능한 크기: {limits}"
        )));
    }
    if let Some(limits) = judge {
        warn(
            lang,
            &tr!(
                lang,
                "{rows}x{cols} is outside the judge's limits ({limits})",
                "{rows}x{cols} 크기는 문제의 제한({limits})을 벗어납니다"
            ),
        );
    }
    Ok(())
}

fn kind_list(game: &Game, context: Context) -> String {
    let lang = context.voice.lang;
    let suite = (
        SUITE.to_owned(),
        tr!(
            lang,
            "the designed inputs that check tries first",
            "check가 가장 먼저 넣어 보는, 미리 준비된 입력"
        ),
    );
    let kinds = game.kinds.iter().map(|kind| (kind.name.to_owned(), kind.about.get(lang).to_owned()));
    context.terminal().block(&Block::Labelled(kinds.chain([suite]).collect()))
}
