//! Says what a program did, and what the rules do, in the game's words.

use super::departure::{Departure, Slip};
use super::outline::Outline;
use super::table::{Axis, Reading, Table};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Particle, Voice, printable_line};
use crate::model::Game;

const MOST_SENTENCES: usize = 3;

/// One sentence on what went wrong, and when.
pub(super) fn message(departure: &Departure, game: &Game, outline: &Outline, voice: Voice) -> String {
    let (lang, turn) = (voice.lang, departure.turn);
    let variable = format!("`{}`", printable_line(&outline.variables[departure.view.variable].name));
    let Some(step) = departure.step.map(|step| &departure.script.steps[step]) else {
        return match departure.slip {
            Slip::FalseStart => {
                tr!(
                    lang,
                    "Before turn 1: {}",
                    "1턴 시작 전: {}",
                    what_happened(departure, game, &variable, voice)
                )
            }
            Slip::Overrun if turn == 1 => {
                tr!(
                    lang,
                    "The game is over from the start, but the program plays a turn.",
                    "게임이 처음부터 끝나 있는데 프로그램은 턴을 진행합니다."
                )
            }
            Slip::Overrun => {
                tr!(
                    lang,
                    "The game is over after turn {}, but the program plays on.",
                    "게임은 {}턴에서 끝나는데 프로그램은 계속 진행합니다.",
                    turn - 1
                )
            }
            _ => tr!(
                lang,
                "The program stops before turn {turn} is played out.",
                "프로그램이 {turn}턴을 마치지 않고 멈춥니다."
            ),
        };
    };
    let (title, what) = (step.name.title.get(lang), what_happened(departure, game, &variable, voice));
    match departure.slip {
        Slip::Surplus => tr!(
            lang,
            "Turn {turn} has nothing after {title}, but the program goes on: {what}",
            "{turn}턴은 '{title}' 단계에서 끝나는데 프로그램은 더 진행합니다. {what}"
        ),
        _ => tr!(lang, "Turn {turn}, {title}: {what}", "{turn}턴 {title}: {what}"),
    }
}

fn what_happened(departure: &Departure, game: &Game, variable: &str, voice: Voice) -> String {
    let (lang, view) = (voice.lang, departure.view);
    let shown = |number: Option<i64>| match number {
        Some(number) if matches!(view.reading, Reading::Coordinate(_)) => {
            number.saturating_add(voice.origin as i64).to_string()
        }
        Some(number) => number.to_string(),
        None => "?".to_owned(),
    };
    let (held, right, entry) =
        (shown(departure.held), shown(departure.right), entry_name(departure, game, voice));
    if let (Table::Choice { .. }, Some(step)) = (view.table, departure.step) {
        let cell = voice.cell(
            departure.script.steps[step].told.chosen[0].moved((-game.scenery.rows_above.cast_signed(), 0)),
        );
        let chosen = Particle::Object.after(&cell);
        return tr!(
            lang,
            "the rules choose {cell}, but by {variable} the program's choice is in {entry} {held}.",
            "규칙대로라면 {chosen} 고르는데, {variable}에 담긴 프로그램의 선택은 {held}{entry}에 있습니다."
        );
    }
    if let Table::Roll(_) = view.table {
        let topic = Particle::Topic.after(&entry);
        return match departure.right {
            Some(0) => tr!(
                lang,
                "{entry} is out of the game, but {variable} still has it in.",
                "{topic} 탈락하는데 {variable}에는 남아 있습니다."
            ),
            _ => tr!(
                lang,
                "{entry} is still in the game, but {variable} has it out.",
                "{topic} 게임에 남는데 {variable}에서는 탈락합니다."
            ),
        };
    }
    if matches!(view.reading, Reading::Presence | Reading::Set | Reading::Stamp) {
        let name = match view.table {
            Table::Mirror(index) => Some(game.engine.mirrors()[index].name),
            _ => game.scenery.piece.or(game.scenery.cast.first().map(|cast| cast.name)),
        };
        let table = name.map_or(variable.to_owned(), |name| format!("{variable} ({})", name.get(lang)));
        let subject = Particle::Subject.after(&entry);
        return match (departure.slip == Slip::Omission, departure.right == Some(1)) {
            (true, true) => tr!(
                lang,
                "{entry} should be put in {table}, but is not.",
                "{table}에 {subject} 기록되어야 하는데 기록되지 않습니다."
            ),
            (true, false) => tr!(
                lang,
                "{entry} should be taken out of {table}, but stays.",
                "{table}에서 {subject} 빠져야 하는데 남아 있습니다."
            ),
            (false, true) => tr!(
                lang,
                "{entry} is taken out of {table}, but should stay.",
                "{table}에서 {subject} 남아 있어야 하는데 빠집니다."
            ),
            (false, false) => tr!(
                lang,
                "{entry} is put in {table}, but should not be.",
                "{table}에 {subject} 기록되면 안 되는데 기록됩니다."
            ),
        };
    }
    let (becomes, should_become) = (Particle::Subject.after(&held), Particle::Subject.after(&right));
    match departure.slip {
        Slip::Omission if departure.held.is_none() => tr!(
            lang,
            "in {variable}, {entry} should become {right}, but does not.",
            "{variable}의 {entry} 값이 {should_become} 되어야 하는데 그렇게 바뀌지 않습니다."
        ),
        Slip::Omission => tr!(
            lang,
            "in {variable}, {entry} should go from {held} to {right}, but does not.",
            "{variable}의 {entry} 값이 {held}에서 {should_become} 되어야 하는데 그렇게 바뀌지 않습니다."
        ),
        _ => tr!(
            lang,
            "in {variable}, {entry} becomes {held}, but should be {right}.",
            "{variable}의 {entry} 값이 {becomes} 되는데, 규칙대로라면 {right}입니다."
        ),
    }
}

fn entry_name(departure: &Departure, game: &Game, voice: Voice) -> String {
    let (lang, start, entry) = (voice.lang, &departure.script.start, departure.entry);
    let actor = |cast: usize| {
        let label =
            start.actors.iter().filter(|actor| actor.cast == cast).nth(entry).map_or("", |it| &it.label);
        format!("{} {label}", game.scenery.cast[cast].name.get(lang)).trim_end().to_owned()
    };
    let of_actor = |cast: usize, what: &str| tr!(lang, "{}'s {what}", "{} {what}", actor(cast));
    let axis_name =
        |axis| if axis == Axis::Row { lang.pick("row", "행") } else { lang.pick("column", "열") };
    match departure.view.table {
        Table::Grid | Table::Mirror(_) | Table::Crowd(_) => {
            voice.cell(Cell::new(entry / start.grid.cols(), entry % start.grid.cols()))
        }
        Table::Headcount(cast) => {
            let (cell, name) = (
                Cell::new(entry / start.grid.cols(), entry % start.grid.cols()),
                game.scenery.cast[cast].name.get(lang),
            );
            tr!(lang, "the {name} count at {}", "{} {name} 수", voice.cell(cell))
        }
        Table::Gauge(gauge) => format!("\"{}\"", game.scenery.gauges[gauge].get(lang)),
        Table::Place { cast, axis } => of_actor(cast, axis_name(axis)),
        Table::Roll(cast) => actor(cast),
        Table::Stat { cast, stat } => of_actor(cast, game.scenery.cast[cast].stats[stat].get(lang)),
        Table::Choice { axis, .. } => axis_name(axis).to_owned(),
    }
}

/// What the rules do at that point, as `explain` tells it.
pub(super) fn rule(departure: &Departure, game: &Game, voice: Voice) -> Vec<String> {
    let script = departure.script;
    let plan = game
        .plans
        .as_ref()
        .map(|plans| format!("[{}: {}]", plans.noun.get(voice.lang), (plans.write)(script.plan, voice)));
    let sentences = match departure.step {
        Some(step) => &script.steps[step].told.sentences[..],
        None if departure.slip == Slip::Overrun => script.ending.as_deref().unwrap_or_default(),
        None => &[],
    };
    plan.into_iter().chain(sentences.iter().take(MOST_SENTENCES).cloned()).collect()
}

pub(super) fn doubt(lang: Lang) -> String {
    tr!(lang, "The fault may be in the code that chose the cell.", "칸을 고르는 코드가 원인일 수 있습니다.")
}

/// What a line has to do with a departure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Writes,
    ShouldWrite,
    Decides,
    Chooses,
    Compares,
    WritesEarly,
    Repeats,
    PlaysOn,
    Stops,
    Supplies,
    ShouldSkip,
    Finishes,
    Answers,
    Makes,
}

impl Part {
    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::Writes => lang.pick("written here", "여기서 값을 바꿉니다"),
            Self::ShouldWrite => {
                lang.pick("this line makes that change at other times", "평소에는 이 줄이 그 값을 바꿉니다")
            }
            Self::Decides => lang.pick("this condition decides it", "이 조건이 결정합니다"),
            Self::Chooses => lang.pick("chosen here", "여기서 고릅니다"),
            Self::Compares => lang.pick("the choice rests on this", "이 줄에 따라 고릅니다"),
            Self::WritesEarly => lang
                .pick("that cell is changed here, before the choice", "고르기 전에 여기서 그 칸을 바꿉니다"),
            Self::Repeats => lang.pick("in this loop", "이 반복문 안에서 일어납니다"),
            Self::PlaysOn => lang.pick("this loop should have stopped", "이 반복문이 멈췄어야 합니다"),
            Self::Stops => lang.pick("the loop is left here", "여기서 반복문을 빠져나갑니다"),
            Self::Supplies => lang.pick("it uses what is set here", "여기서 정한 값을 씁니다"),
            Self::ShouldSkip => {
                lang.pick("this should not run in that turn", "그 턴에는 실행되면 안 되는 부분입니다")
            }
            Self::Finishes => lang.pick("that board is finished here", "그 격자가 여기서 완성됩니다"),
            Self::Makes => lang.pick("the array gets its size here", "배열의 크기는 여기서 정합니다"),
            Self::Answers => lang.pick("the answer comes from here", "여기서 답을 구합니다"),
        }
    }
}
