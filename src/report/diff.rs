//! A program's own prints against the right game.

use super::picture::Picture;
use super::{Block, Document, turns};
use crate::base::text::Voice;
use crate::games::log_diff::Comparison;
use crate::model::{Game, Input, Play};

/// The verdict, the two boards and the right turn explained, then what was assumed.
pub(crate) fn document(game: &Game, input: &Input, comparison: &Comparison, voice: Voice) -> Document {
    let (lang, mut document) = (voice.lang, Document::default());
    document.add([Block::Verbatim(comparison.headline(game, voice))]);
    if let Some(difference) = &comparison.first_difference {
        let sides = [
            (lang.pick("Your log", "내 출력"), difference.printed.map(|value| value.max(0))),
            (lang.pick("The right game", "올바른 진행"), difference.right.map(u64::cast_signed)),
        ];
        let mut blocks = turns::side_by_side(sides.map(|(title, grid)| Picture::plain(title, grid)), lang);
        // A number below 0 is compared as 0, and shown as it was printed.
        if let Some(Block::Boards(pictures)) = blocks.first_mut() {
            pictures[0].values = difference.printed.clone();
        }
        document.add(blocks);
        document.say(tr!(lang, "What should happen in that turn:", "이 턴은 이렇게 진행되어야 합니다:"));
        document.append(turns::turn(
            game,
            Play { input, mistakes: &[], plan: comparison.plan().unwrap_or_default() },
            difference.turn,
            voice,
        ));
    }
    let assumptions = comparison.assumed(game, voice);
    if !assumptions.is_empty() {
        let heading = lang.pick("Assumed:", "출력은 이렇게 해석했습니다:");
        document.add([Block::Verbatim(format!("{heading}\n- {}", assumptions.join("\n- ")))]);
    }
    document
}
