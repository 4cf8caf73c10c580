//! Which limits a board breaks, in words.

use std::ops::RangeInclusive;

use crate::base::text::{Lang, Voice};
use crate::board::{Board, Limits};
use crate::game::Spec;

/// One of the header's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Cols,
    Param,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Cols, Self::Param];

    pub fn range(self, limits: &Limits) -> RangeInclusive<u64> {
        match self {
            Self::Rows => *limits.rows.start() as u64..=*limits.rows.end() as u64,
            Self::Cols => *limits.cols.start() as u64..=*limits.cols.end() as u64,
            Self::Param => u64::from(*limits.param.start())..=u64::from(*limits.param.end()),
        }
    }

    /// The first field of `header` that is outside `limits`.
    pub fn outside(header: [u64; 3], limits: &Limits) -> Option<Self> {
        Self::ALL.into_iter().find(|&field| !field.range(limits).contains(&header[field as usize]))
    }

    /// `N = 2 (the number of rows)`
    pub fn stated(self, value: impl std::fmt::Display, spec: &Spec, lang: Lang) -> String {
        let meaning = match self {
            Self::Rows => lang.pick("the number of rows", "행의 수"),
            Self::Cols => lang.pick("the number of columns", "열의 수"),
            Self::Param => spec.param_meaning.get(lang),
        };
        format!("{} = {value} ({meaning})", self.letter(spec))
    }

    /// `3 ≤ N ≤ 15`
    pub fn bounds(self, limits: &Limits, spec: &Spec) -> String {
        let range = self.range(limits);
        format!("{} ≤ {} ≤ {}", range.start(), self.letter(spec), range.end())
    }

    fn letter(self, spec: &Spec) -> char {
        ['N', 'M', spec.param_letter][self as usize]
    }
}

fn header(board: &Board) -> [u64; 3] {
    [board.rows() as u64, board.cols() as u64, board.param.into()]
}

/// As [`Limits::admit`] with the judge's limits, for a board that the reader gave.
pub(crate) fn suits_judge(board: &Board, spec: &Spec) -> bool {
    Field::outside(header(board), &spec.judge).is_none()
        && !has_too_large(board, spec)
        && !has_too_few(board, spec)
}

/// Looks at no cell that reading has vouched for, since it runs on every board, however large.
fn has_too_large(board: &Board, spec: &Spec) -> bool {
    spec.judge.max_value < spec.accepted.max_value
        && board.grid.values().iter().fold(0, |most, &value| value.max(most)) > spec.judge.max_value
}

fn has_too_few(board: &Board, spec: &Spec) -> bool {
    let least = spec.judge.min_occupied;
    board.grid.values().iter().filter(|&&value| value > 0).take(least).count() < least
}

/// A phrase for each of the judge's limits that `board` breaks.
pub(crate) fn breaches(board: &Board, spec: &Spec, voice: Voice) -> Vec<String> {
    let (judge, lang) = (&spec.judge, voice.lang);
    let mut found = Vec::new();
    for (field, value) in Field::ALL.into_iter().zip(header(board)) {
        if !field.range(judge).contains(&value) {
            let (stated, bounds) = (field.stated(value, spec, lang), field.bounds(judge, spec));
            found.push(tr!(lang, "{stated}, but the judge has {bounds}", "{stated}, 문제의 제한은 {bounds}"));
        }
    }
    let most = judge.max_value;
    let mut too_large = board.grid.cells().filter(|&cell| board.grid[cell] > most);
    if has_too_large(board, spec)
        && let Some(first) = too_large.next()
    {
        let (value, cell) = (board.grid[first], voice.cell(first));
        let others = match too_large.count() {
            0 => String::new(),
            more => tr!(lang, " and {more} more", " 외 {more}곳"),
        };
        found.push(tr!(
            lang,
            "power {value} at {cell}{others}, but the judge has powers ≤ {most}",
            "{cell}의 공격력 {value}{others}, 문제의 제한은 공격력 ≤ {most}"
        ));
    }
    if has_too_few(board, spec) {
        let (live, least) = (board.occupied(), judge.min_occupied);
        found.push(tr!(
            lang,
            "live turrets: {live}, but the judge has at least {least}",
            "부서지지 않은 포탑 {live}개, 문제의 제한은 {least}개 이상"
        ));
    }
    found
}
