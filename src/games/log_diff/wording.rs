//! A comparison in words, and the reasons for there being none.

use super::games::Order;
use super::timeline::{Phase, View};
use super::verdict::{Assumption, Comparison, Difference, NoComparison};
use crate::base::text::{Lang, Voice, join, plural};
use crate::games::castle::written;
use crate::model::{Game, Input, Plan};

impl Comparison {
    pub fn headline(&self, game: &Game, voice: Voice) -> String {
        let (count, boards) = (self.boards_compared, plural(self.boards_compared, "board"));
        match &self.first_difference {
            Some(difference) => headline(game, self, difference, voice),
            None => tr!(
                voice.lang,
                "No difference from the right game in the {boards} compared.",
                "비교한 격자 {count}개가 모두 올바른 진행과 같습니다."
            ),
        }
    }

    /// How the log was read, a sentence for each guess.
    pub fn assumed(&self, game: &Game, voice: Voice) -> Vec<String> {
        self.assumptions.iter().map(|assumption| assumed(assumption, game, voice)).collect()
    }

    /// That of the game which was compared, if it was one.
    pub fn plan(&self) -> Option<Plan> {
        self.archers.map(Plan::of)
    }
}

fn headline(game: &Game, comparison: &Comparison, difference: &Difference, voice: Voice) -> String {
    const MOST_LISTED: usize = 8;
    let lang = voice.lang;
    let &Difference { turn, line, right_until, .. } = difference;
    let archers = comparison.archers.map_or_else(String::new, |archers| {
        let columns = written(archers, voice);
        tr!(lang, " with archers at {columns}", "(궁수 배치 {columns})")
    });
    let moment = moment(difference.phase, game, lang);
    let mut cells = join(difference.cells.iter().take(MOST_LISTED).map(|&cell| voice.cell(cell)), " ");
    if let more @ 1.. = difference.cells.len().saturating_sub(MOST_LISTED) {
        cells += &tr!(lang, " and {more} more", " 외 {more}칸");
    }
    let mut text = tr!(
        lang,
        "First difference: turn {turn}{archers}, {moment} (line {line} of the log).\nCells that differ: {cells}",
        "{turn}턴{archers}, {moment}의 격자가 처음으로 다릅니다(출력의 {line}번째 줄).\n다른 칸: {cells}"
    );
    if difference.is_past_the_end {
        text += lang.pick(
            "\nThe game is over before this turn: it stops as soon as fewer than two turrets are left.",
            "\n게임은 이 턴 전에 이미 끝났습니다. 부서지지 않은 포탑이 1개가 되면 즉시 멈춰야 합니다.",
        );
    }
    if right_until + 1 < turn {
        let first = right_until + 1;
        text += &tr!(
            lang,
            "\nThe turns just before it are not in the log, so the mistake may be as early as turn {first}.",
            "\n바로 앞의 턴은 출력에 없으므로, 이르면 {first}턴부터 틀렸을 수 있습니다."
        );
    }
    text
}

fn moment(phase: Phase, game: &Game, lang: Lang) -> &'static str {
    match phase {
        Phase::Start => lang.pick("at the start", "시작할 때"),
        Phase::Armed => lang.pick("after the attacker's bonus", "공격자의 공격력이 오른 직후"),
        Phase::Attacked if game.plans.is_some() => lang.pick("before the enemies move", "적이 이동하기 전"),
        Phase::Attacked => lang.pick("before the repair", "포탑 정비 전"),
        Phase::Ended => lang.pick("at the end of the turn", "턴이 끝난 뒤"),
    }
}

fn assumed(assumption: &Assumption, game: &Game, voice: Voice) -> String {
    let lang = voice.lang;
    match *assumption {
        Assumption::Framed(framing) if framing.shrinks => tr!(
            lang,
            "A board that has lost rows is the bottom of the whole board.",
            "행이 줄어든 격자는 전체 격자의 아래쪽으로 보았습니다."
        ),
        Assumption::Framed(framing) => {
            let sides = [
                (framing.above, lang.pick("above", "위")),
                (framing.below, lang.pick("below", "아래")),
                (framing.left, lang.pick("on the left", "왼쪽")),
                (framing.right, lang.pick("on the right", "오른쪽")),
            ];
            let spare = sides.iter().filter(|side| side.0 > 0);
            let spare =
                join(spare.map(|(count, side)| tr!(lang, "{count} {side}", "{side} {count}줄")), ", ");
            tr!(
                lang,
                "Spare rows and columns around each board are no part of it: {spare}.",
                "격자 둘레의 여분({spare})은 빼고 비교했습니다."
            )
        }
        Assumption::View(view) => {
            let cleared = match view {
                View::ArchersWalkAndClear => {
                    lang.pick(", and clear the rows behind them", " 지나온 행을 지우면서")
                }
                _ => "",
            };
            tr!(
                lang,
                "Your archers walk up instead of the enemies down{cleared}. Cells are named as you print them, but the turn is explained as the statement has it.",
                "적이 내려오는 대신 궁수가{cleared} 올라가는 풀이입니다. 다른 칸은 내 출력 기준이고, 턴 설명은 문제 기준입니다."
            )
        }
        Assumption::PlacementFits(archers) => {
            let columns = written(archers, voice);
            tr!(
                lang,
                "The log is one game, and archers at {columns} fit it best. If yours stand elsewhere, give --archers.",
                "한 판의 출력으로 보고, 가장 잘 맞는 궁수 배치({columns})와 비교했습니다. 배치가 다르다면 --archers로 알려 주세요."
            )
        }
        Assumption::Games { order, found, placements } => {
            let order = match order {
                Order::Lexicographic => lang.pick("in lexicographic order", "배치는 사전순으로 보았습니다"),
                _ => lang.pick(
                    "each matched to a placement that fits it",
                    "판마다 들어맞는 배치를 찾아 비교했습니다",
                ),
            };
            let printed = match found == placements {
                true => format!("{placements}가지 배치가 모두"),
                false => format!("{placements}가지 배치 가운데 {found}가지가"),
            };
            tr!(
                lang,
                "The log holds {found} games for the {placements} placements, {order}.",
                "{printed} 출력되어 있고, {order}."
            )
        }
        Assumption::PrintsStart => {
            tr!(lang, "The starting board is printed too.", "시작 격자도 출력되어 있습니다.")
        }
        Assumption::PrintsAt(ref phases) => {
            let moments =
                join(phases.iter().map(|&phase| moment(phase, game, lang)), lang.pick(" and ", ", "));
            tr!(lang, "Boards are printed {moments}.", "격자를 출력한 시점: {moments}")
        }
        Assumption::SkipsTurns => tr!(lang, "Only some turns are printed.", "일부 턴만 출력되어 있습니다."),
        Assumption::NotEveryTurn { else_wrong_at } => tr!(
            lang,
            "If you do print every turn, then turn {else_wrong_at} is wrong. To settle it, print a line such as `turn 3` above each board.",
            "매 턴 출력한 것이라면 {else_wrong_at}턴이 틀렸습니다. 격자마다 위에 `turn 3` 같은 줄을 출력하면 확실히 가릴 수 있습니다."
        ),
        Assumption::EndsEarly { last, turns } => tr!(
            lang,
            "The boards stop at turn {last}, and the game goes on to turn {turns} at least. The rest is not compared.",
            "출력은 {last}턴까지이지만 게임은 적어도 {turns}턴까지 이어집니다. 그 뒤는 비교하지 못했습니다."
        ),
        Assumption::Negatives if game.plans.is_some() => {
            tr!(lang, "A negative number is an empty cell.", "음수는 빈 칸으로 보았습니다.")
        }
        Assumption::Negatives => {
            tr!(lang, "A negative power is a broken turret.", "음수는 부서진 포탑으로 보았습니다.")
        }
        Assumption::OtherGrids { count, first_line } => {
            let grids = plural(count, "grid");
            tr!(
                lang,
                "Passed over as something else, or as a turn half done: {grids} of the board's size, from line {first_line}.",
                "크기만 같은 다른 배열이나 턴 도중의 모습으로 보이는 {count}개({first_line}번째 줄부터)는 건너뛰었습니다."
            )
        }
    }
}

impl NoComparison {
    /// The cause and the cure. `extension` is that of the learner's source file, where it is known.
    pub fn describe(&self, input: &Input, extension: Option<&str>, lang: Lang) -> String {
        let (rows, cols) = (input.tables[1].rows(), input.tables[1].cols());
        let cause = match *self {
            Self::NoBoard => tr!(
                lang,
                "the log holds no board of {rows} rows and {cols} columns",
                "출력에 {rows}행 {cols}열짜리 격자가 없습니다"
            ),
            Self::OnlyTheStart => {
                tr!(
                    lang,
                    "the log holds no board but the starting one",
                    "출력에 시작 격자 말고는 격자가 없습니다"
                )
            }
            Self::Unaligned { line, right_until: 0 } => tr!(
                lang,
                "cannot line the log up with the game: its grids, from line {line}, look like no turn of it. Check that the program ran on this board",
                "출력의 격자({line}번째 줄부터)가 어느 턴과도 닮지 않아 비교할 수 없습니다. 같은 입력으로 실행했는지 확인하세요"
            ),
            Self::Unaligned { line, right_until } => tr!(
                lang,
                "cannot line the log up with the game: it is right up to turn {right_until}, but the grids from line {line} look like no later turn",
                "{right_until}턴까지는 맞지만, {line}번째 줄부터는 어느 턴과도 닮지 않아 비교할 수 없습니다"
            ),
            Self::PlacementMissing => tr!(
                lang,
                "the log holds several games, and none can be told to be the one with these archers; try without --archers",
                "출력에 여러 판이 있지만 지정한 배치의 판을 찾지 못했습니다. --archers 없이 실행해 보세요"
            ),
            Self::TooManyPlacements => tr!(
                lang,
                "this board has too many placements to try; print one game, and name its placement with --archers",
                "궁수 배치가 너무 많습니다. 한 판만 출력하고 그 배치를 --archers로 알려 주세요"
            ),
        };
        if matches!(self, Self::PlacementMissing | Self::TooManyPlacements) {
            return cause;
        }
        let advice =
            lang.pick("Print the board at the end of every turn:", "턴이 끝날 때마다 격자를 출력하세요:");
        let is_known =
            PRINT_LINES.iter().any(|(_, extensions, _)| extension.is_some_and(|it| extensions.contains(&it)));
        let suits = |extensions: &[&str]| !is_known || extension.is_some_and(|it| extensions.contains(&it));
        let lines = PRINT_LINES.iter().filter(|(_, extensions, _)| suits(extensions));
        format!(
            "{cause}.\n{advice}\n{}",
            join(lines.map(|(name, _, line)| format!("  {name:8}{line}")), "\n")
        )
    }
}

/// For the language of a file that `command` names; else Python's, which is the easiest to read.
pub(crate) fn print_line(command: &str) -> &'static str {
    let mut extensions = command.split_whitespace().filter_map(|word| Some(word.rsplit_once('.')?.1));
    let language = extensions.find_map(|it| PRINT_LINES.iter().find(|(_, own, _)| own.contains(&it)));
    language.unwrap_or(&PRINT_LINES[0]).2
}

/// A language, its extensions, and a line that prints `board`.
const PRINT_LINES: [(&str, &[&str], &str); 5] = [
    ("Python", &["py"], "for row in board: print(*row)"),
    (
        "C, C++",
        &["c", "cc", "cpp", "cxx"],
        r#"for (int r = 0; r < n; r++) { for (int c = 0; c < m; c++) printf("%d ", board[r][c]); puts(""); }"#,
    ),
    ("Java", &["java"], "System.out.println(java.util.Arrays.deepToString(board));"),
    ("Node", &["js", "mjs", "cjs"], "console.log(JSON.stringify(board));"),
    ("Rust", &["rs"], r#"println!("{board:?}");"#),
];
