//! Games of Pig on sixes in which a single die is a 1.

use std::ops::Range;

use super::program::{SAME_DICE, Setup};
use super::run::{Run, Topic, Wait};
use super::stretch::Stretch;
use crate::engine::rules::{Face, Seat};
use crate::grade::GradeError;

/// The chosen faces that may bust. A die that goes from 0 to 5 shows a 1 for the second.
const BUSTING_FACES: [u32; 2] = [1, 2];

/// A game that is the same as another until one player busts.
pub struct Bust {
    pub seat: Seat,
    pub run: Run,
    /// The index of the draw that is the 1.
    pub draw: usize,
    /// The index of the human's first choice after the bust.
    pub next_choice: usize,
}

impl Bust {
    /// Plays `original` again with a 1 for each of `draws` in turn, until one busts. Not every draw
    /// is a die, so a bust is known by its effect: the human's adds a turn of the computer, and the
    /// computer's cuts one short. Either changes the count of draws by at least `min_change`.
    pub(super) fn find(
        seat: Seat,
        draws: Range<usize>,
        original: &Run,
        min_change: usize,
        mut play: impl FnMut(&Setup) -> Result<Run, GradeError>,
    ) -> Result<Option<Bust>, GradeError> {
        for face in BUSTING_FACES {
            for draw in draws.start..draws.end.min(SAME_DICE) {
                let mut setup = Setup::all(Face::MAX_PIPS);
                setup.dice[draw] = face;
                let run = play(&setup)?;
                let is_changed = |(own, other): (&Wait, &Wait)| match seat {
                    Seat::First => own.draws >= other.draws + min_change,
                    Seat::Second => own.draws + min_change <= other.draws,
                };
                let choices = run.waits_about(Topic::Choice);
                let changed = choices.zip(original.waits_about(Topic::Choice)).position(is_changed);
                let bust = changed.map(|next_choice| Bust { seat, run, draw, next_choice });
                // A change in a later turn comes from other scores, and not from a bust.
                let is_at_once = |stretch: Stretch| stretch.draws.start == draw + 1;
                if bust.as_ref().and_then(Bust::stretch).is_some_and(is_at_once) {
                    return Ok(bust);
                }
            }
        }
        Ok(None)
    }

    /// Returns the part of the run from the 1 to the human's next choice.
    pub fn stretch(&self) -> Option<Stretch<'_>> {
        Some(Stretch::all(&self.run).nth(self.next_choice)?.after_draw(self.draw))
    }
}
