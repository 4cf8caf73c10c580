//! The player's choice: a sequence of moves.

use serde_json::json;

use crate::base::direction::Direction;
use crate::base::text::{Lang, Text, Voice, join};
use crate::model::{Input, Plan, Plans};

pub(super) const MOST_MOVES: usize = 5;
/// In the order of [`Direction::ALL`].
const LETTERS: [&str; 4] = ["Rr우→", "Dd하↓", "Ll좌←", "Uu상↑"];

pub(super) const PLANS: Plans = Plans {
    name: "moves",
    placeholder: "UDLR",
    help: Text::new(
        "2048: up to five moves, each U, D, L or R",
        "2048: 이동 순서. U(상), D(하), L(좌), R(우)로 다섯 개까지",
    ),
    noun: Text::new("sequence of moves", "이동 순서"),
    read,
    write: |plan, _| match plan.choices().len() {
        0 => "none".to_owned(),
        _ => join(plan.choices().map(|way| &LETTERS[way][..1]), ""),
    },
    json: |plan| directions(plan).map(|way| json!(way.name(Lang::En))).collect(),
};

pub(super) fn directions(plan: Plan) -> impl Iterator<Item = Direction> {
    plan.choices().map(|way| Direction::ALL[way])
}

fn read(typed: &str, _: &Input, voice: Voice) -> Result<Plan, String> {
    let letters = typed.trim_start_matches("none").chars().filter(|letter| !matches!(letter, ',' | ' '));
    let ways: Option<Vec<usize>> =
        letters.map(|letter| LETTERS.iter().position(|own| own.contains(letter))).collect();
    ways.filter(|ways| ways.len() <= MOST_MOVES).map(Plan::of).ok_or_else(|| {
        tr!(
            voice.lang,
            "give up to five of U, D, L and R, such as LLUR",
            "U, D, L, R 가운데 다섯 개까지 적어 주세요. 예: LLUR"
        )
    })
}
