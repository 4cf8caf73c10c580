//! The player's choice: where the three archers stand.

use serde_json::json;

use crate::base::text::{Text, Voice, join};
use crate::model::{Input, Plan, Plans};

/// The columns of the three archers, counted from 0, ascending.
pub(crate) type Placement = [usize; 3];

pub(super) const PLANS: Plans = Plans {
    name: "archers",
    placeholder: "A,B,C",
    help: Text::new("castle: the columns of the three archers", "castle: 궁수 세 명을 배치할 열"),
    noun: Text::new("placement", "궁수 배치"),
    read,
    write: |plan, voice| written(archers(plan), voice),
    json: |plan| json!(archers(plan).map(|col| col + 1)),
};

/// Every placement on `cols` columns, in lexicographic order.
pub(crate) fn placements(cols: usize) -> impl Iterator<Item = Placement> {
    (0..cols).flat_map(move |a| (a + 1..cols).flat_map(move |b| (b + 1..cols).map(move |c| [a, b, c])))
}

/// The first placement, for a plan that names none.
pub(crate) fn archers(plan: Plan) -> Placement {
    let mut columns = plan.choices();
    [0, 1, 2].map(|first| columns.next().unwrap_or(first))
}

/// As `--archers` takes them: `1,2,4`.
pub(crate) fn written(archers: Placement, voice: Voice) -> String {
    join(archers.map(|col| voice.number(col)), ",")
}

fn read(typed: &str, input: &Input, voice: Voice) -> Result<Plan, String> {
    let cols = input.tables[1].cols();
    let column = |word: &str| word.parse::<usize>().ok()?.checked_sub(voice.origin).filter(|&col| col < cols);
    // PowerShell can hand an unquoted 1,2,3 over as "1 2 3".
    let words = typed.split([',', ' ']).filter(|word| !word.is_empty());
    let mut columns: Vec<usize> = words.map(column).collect::<Option<_>>().unwrap_or_default();
    columns.sort_unstable();
    if matches!(columns[..], [a, b, c] if a < b && b < c) {
        return Ok(Plan::of(columns));
    }
    let (first, last, example) = (voice.number(0), voice.number(cols - 1), written([0, 1, 2], voice));
    Err(tr!(
        voice.lang,
        "give three different columns from {first} to {last}, such as {example}",
        "{first}~{last} 가운데 서로 다른 열 세 개를 적어 주세요. 예: {example}"
    ))
}
