//! The threshold: at which pots or sums a player should stop rolling, at one pair of scores.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::numbers::scores;
use crate::engine::players::PlayerName;
use crate::engine::rules::{BySeat, Choice, Game, GameKind};
use crate::engine::solver::Solution;

/// The best choice at every stake, for the player whose turn it is in one position.
pub struct Threshold {
    pub game: Game,
    /// The bands in ascending order. They cover every possible stake, and their choices alternate.
    pub bands: Vec<Band>,
    /// The smallest stake to keep at 0–0, if the lead is the reason why it is different here.
    opening: Option<u32>,
}

/// A run of consecutive stakes that have the same best choice.
pub struct Band {
    pub best: Choice,
    pub stakes: RangeInclusive<u32>,
}

impl Threshold {
    pub fn new(game: &Game, solution: &Solution) -> Threshold {
        let mut bands: Vec<Band> = Vec::new();
        for stake in game.possible_stakes() {
            let Ok(position) = game.with_stake(stake) else { continue };
            let Some(advice) = solution.advice(&position, game.turn()) else { continue };
            match bands.last_mut().filter(|band| band.best == advice.best) {
                Some(band) => band.stakes = *band.stakes.start()..=stake,
                None => bands.push(Band { best: advice.best, stakes: stake..=stake }),
            }
        }
        Threshold { game: *game, bands, opening: opening_if_lead_explains(game, solution) }
    }

    /// Returns the ranges of stakes that should be held or banked.
    pub fn keep_ranges(&self) -> impl Iterator<Item = &RangeInclusive<u32>> {
        self.bands.iter().filter(|band| band.best == Choice::Keep).map(|band| &band.stakes)
    }

    /// Returns the sentence that describes the edge nearest to the present stake, such as
    /// "At 37–52, roll until the pot is 23."
    pub fn sentence(&self, mover: PlayerName) -> String {
        let subject = match mover {
            PlayerName::You => String::new(),
            PlayerName::Computer | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
                format!("{} should ", mover.in_sentence())
            }
        };
        format!("At {}, {subject}{}.", scores(&self.game), self.instruction(mover))
    }

    /// Returns a sentence on why the threshold is high or low, if the lead is the reason.
    pub fn reason(&self, mover: PlayerName) -> Option<String> {
        let opening = self.opening.filter(|_| self.is_at_first_edge())?;
        let (side, standing) =
            if lead(&self.game).is_lt() { ("above", "behind") } else { ("below", "ahead") };
        let verb = if mover == PlayerName::You { "are" } else { "is" };
        let who = mover.in_sentence();
        Some(format!("That is {side} the opening's {opening}, because {who} {verb} {standing}."))
    }

    /// Returns the sentence and the reason as one line of ASCII, for text output.
    pub fn text(&self, mover: PlayerName) -> String {
        let sentence = self.sentence(mover).replace('–', "-");
        match self.reason(mover) {
            Some(reason) => format!("{sentence} {reason}"),
            None => sentence,
        }
    }

    fn instruction(&self, mover: PlayerName) -> String {
        let kind = self.game.kind();
        let keep = Choice::Keep.verb(kind);
        let Some([below, above]) = self.nearest_edge() else {
            return match self.keep_ranges().next() {
                Some(_) => format!("{keep} any {}", kind.stake_name()),
                None if mover == PlayerName::You && kind == GameKind::Pig => {
                    "never hold: roll until you win".into()
                }
                None => format!("never {keep}"),
            };
        };
        match kind {
            GameKind::Pig if self.is_at_first_edge() => {
                format!("roll until the pot is {}", above.stakes.start())
            }
            GameKind::Bank if self.is_at_first_edge() => self.describe(above),
            GameKind::Pig | GameKind::Bank => {
                format!("{}, but {}", self.describe(below), self.describe(above))
            }
        }
    }

    /// Returns words such as "hold 22 to 26" or "roll on 57 or more".
    fn describe(&self, band: &Band) -> String {
        let verb = match band.best {
            Choice::Roll => "roll on",
            Choice::Keep => band.best.verb(self.game.kind()),
        };
        match band.stakes.clone().into_inner() {
            (first, last) if first == last => format!("{verb} exactly {first}"),
            (first, last) if last == *self.game.possible_stakes().end() => {
                format!("{verb} {first} or more")
            }
            (first, last) => format!("{verb} {first} to {last}"),
        }
    }

    /// Returns the bands on both sides of the edge that is nearest to the present stake. Returns
    /// `None` if one choice is best at every stake.
    fn nearest_edge(&self) -> Option<[&Band; 2]> {
        let stake = self.game.stake();
        let distance = |[below, above]: &[&Band; 2]| {
            stake.abs_diff(*below.stakes.end()) + stake.abs_diff(*above.stakes.start())
        };
        self.bands.windows(2).map(|pair| [&pair[0], &pair[1]]).min_by_key(distance)
    }

    /// Returns true if the nearest edge is the usual one, where rolling first gives way to keeping.
    fn is_at_first_edge(&self) -> bool {
        self.nearest_edge().is_some_and(|[below, _]| {
            below.best == Choice::Roll && below.stakes == self.bands[0].stakes
        })
    }
}

/// Compares the mover's score with the other player's.
fn lead(game: &Game) -> Ordering {
    game.score(game.turn()).cmp(&game.score(game.turn().other()))
}

/// Returns the smallest stake to keep at 0–0, if the lead explains why it differs in `game`. It
/// must differ in the same direction from the smallest stake to keep at level scores.
fn opening_if_lead_explains(game: &Game, solution: &Solution) -> Option<u32> {
    let mover = game.turn();
    let level =
        |score: u32| solution.min_stake_to_keep(BySeat { first: score, second: score }, mover);
    let here = solution.min_stake_to_keep(game.scores(), mover)?;
    let opening = level(0)?;
    let if_level = level(game.score(mover))?;
    let lead = lead(game);
    (lead.is_ne() && opening.cmp(&here) == lead && if_level.cmp(&here) == lead).then_some(opening)
}
