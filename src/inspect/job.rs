//! The file that tells an instrumented program what to record.

use super::outline::Outline;
use super::recording::Request;
use crate::base::text::join;

/// A run writes no more variables to its log than this, give or take one.
pub(crate) const LOG_BYTES: usize = 4 << 20;

/// Numbers: boards, traced ticks, most ticks, most bytes, span, sites, and each watched variable.
pub(crate) fn text(boards: usize, request: &Request, outline: &Outline) -> String {
    let Request { watched, span, traced_ticks, most_ticks } = request;
    let head = [boards, *traced_ticks, *most_ticks, LOG_BYTES, *span, outline.sites.len()];
    join(head.iter().chain(watched), " ")
}
