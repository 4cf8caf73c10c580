//! The loop in which a program spends its time.

use super::Recorder;
use super::location::{Kind, Location};
use super::outline::{SiteId, SiteKind};
use super::recording::Request;
use crate::base::text::Lang;
use crate::model::Input;

/// With fewer sites reached than this, the time went somewhere that has no probe.
const FEWEST_TICKS: u64 = 4096;

/// Under a second of Python.
const MOST_TICKS: usize = 1 << 21;

/// No loop of a sound program has more than `most_rounds` in one go on this input. Also tells whether the loop
/// is stuck.
pub(crate) fn locate(
    recorder: &mut dyn Recorder,
    input: &Input,
    most_rounds: u64,
    lang: Lang,
) -> Option<(Location, bool)> {
    let recording = recorder.record(&[input.to_string()], &Request::untraced(MOST_TICKS)).pop()?;
    let outline = recorder.outline();
    let last = recording.tallies.last()?;
    let ticks = |counts: &[u64]| counts.iter().sum::<u64>();
    // Only the later part of the run tells a loop that is stuck from one that is merely busy.
    let halfway = recording.tallies.iter().rfind(|counts| ticks(counts) <= ticks(last) / 2);
    let lately = |site: SiteId| last[site].saturating_sub(halfway.map_or(0, |counts| counts[site]));
    let of_kind = |kind| (0..outline.sites.len()).filter(move |&site| outline.sites[site].kind == kind);
    if ticks(last) < FEWEST_TICKS {
        return None;
    }

    let never_restarted =
        |&round: &SiteId| outline.sites[round].parent.is_some_and(|start| lately(start) == 0);
    let stuck = of_kind(SiteKind::Round).filter(never_restarted).max_by_key(|&round| lately(round));
    let stuck = stuck.filter(|&round| lately(round) > most_rounds);
    let hottest =
        of_kind(SiteKind::Round).max_by_key(|&round| lately(round)).filter(|&round| lately(round) > 0);
    let pointer = |site: SiteId| {
        let times = last[site];
        let label = match outline.sites[site].kind {
            SiteKind::Function => {
                tr!(lang, "called {times} times so far", "지금까지 {times}번 호출되었습니다")
            }
            _ => tr!(lang, "{times} rounds so far", "지금까지 {times}번 돌았습니다"),
        };
        (outline.sites[site].line, label)
    };
    if let Some(round) = stuck {
        let message = tr!(lang, "This loop goes on and on.", "이 반복문이 끝나지 않고 계속 돕니다.");
        return Location::new(Kind::Slow, message, [pointer(round)], outline, input).zip(Some(true));
    }
    // A loop is often hot because the function around it is called too often.
    let busiest = of_kind(SiteKind::Function).max_by_key(|&function| lately(function));
    let function = hottest.map_or(busiest, |round| outline.function_of(round));
    let function = function.filter(|&function| lately(function) > most_rounds);
    let message = tr!(lang, "Most of the work is done here.", "대부분의 연산이 여기서 일어납니다.");
    Location::new(Kind::Slow, message, hottest.into_iter().chain(function).map(pointer), outline, input)
        .zip(Some(false))
}
