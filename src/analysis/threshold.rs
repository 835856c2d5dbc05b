//! The threshold: at which pots or sums a player should stop rolling, at one pair of scores.

use std::ops::RangeInclusive;

use super::numbers::scores;
use crate::engine::players::PlayerName;
use crate::engine::rules::bank::{MAX_SUM, MIN_SUM};
use crate::engine::rules::{BySeat, Choice, Game, GameKind};
use crate::engine::solver::Solution;

/// The best choice at every stake, for the player whose turn it is in one position.
pub struct Threshold {
    pub game: Game,
    /// The bands in ascending order. They cover every possible stake, and their choices alternate.
    pub bands: Vec<Band>,
    /// The smallest stake to keep here, or `None` if no stake should be kept.
    min_stake: Option<u32>,
    /// The same, if the other player's score were equal to the mover's.
    level_min_stake: Option<u32>,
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
        let own = game.score(game.turn());
        let min_stake = |scores: BySeat<u32>| solution.min_stake_to_keep(scores, game.turn());
        Threshold {
            game: *game,
            bands,
            min_stake: min_stake(game.scores()),
            level_min_stake: min_stake(BySeat { first: own, second: own }),
        }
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

    /// Returns a fact to compare the sentence with: the threshold at level scores if that differs,
    /// and otherwise the distance to the goal. It never claims a cause, because the lead and the
    /// nearness of the goal always act together.
    pub fn fact(&self, mover: PlayerName) -> String {
        let game = &self.game;
        let own = game.score(game.turn());
        let other = game.score(game.turn().other());
        if other >= game.goal() {
            return format!("On this last turn, it takes {} to tie.", other - own);
        }
        self.at_level_scores(mover).unwrap_or_else(|| self.distance_to_goal(mover))
    }

    /// Returns the sentence and the fact as one line of ASCII, for text output.
    pub fn text(&self, mover: PlayerName) -> String {
        format!("{} {}", self.sentence(mover), self.fact(mover)).replace('–', "-")
    }

    /// Returns the sentence on the threshold at level scores, if the two can be compared and
    /// differ.
    fn at_level_scores(&self, mover: PlayerName) -> Option<String> {
        let is_comparable = self.is_at_first_edge() || self.nearest_edge().is_none();
        if !is_comparable || self.level_min_stake == self.min_stake {
            return None;
        }
        let who = mover.in_sentence();
        let instead = match (self.game.kind(), self.min_stake, self.level_min_stake) {
            (GameKind::Pig, Some(_), Some(pot)) => format!("it would be {pot}"),
            (GameKind::Pig, None, Some(pot)) => format!("{who} would hold at {pot}"),
            (GameKind::Pig, _, None) => format!("{who} would never hold"),
            (GameKind::Bank, _, Some(MIN_SUM)) => format!("{who} would bank any sum"),
            (GameKind::Bank, _, sum) => format!("{who} would bank from {}", sum?),
        };
        let own = self.game.score(self.game.turn());
        Some(format!("At a level {own}–{own} {instead}."))
    }

    /// Returns the sentence on how far the goal is from the edge that the first sentence describes.
    fn distance_to_goal(&self, mover: PlayerName) -> String {
        let game = &self.game;
        let needed = game.goal() - game.score(game.turn());
        if game.kind() == GameKind::Bank && needed <= MAX_SUM {
            return match needed {
                ..=MIN_SUM => "Any sum reaches the goal.".into(),
                _ => format!("It takes a sum of {needed} to reach the goal."),
            };
        }
        let Some([_, above]) = self.nearest_edge() else {
            let other = game.goal() - game.score(game.turn().other());
            let whose = mover.other().possessive_in_sentence();
            let own = mover.possessive_in_sentence();
            return format!("The goal is {needed} from {own} score, and {other} from {whose}.");
        };
        let stake = *above.stakes.start();
        let left = needed - stake;
        let keeping = match (game.kind(), above.best) {
            (GameKind::Pig, Choice::Roll) => {
                return format!("With {stake} in the pot, a win is {left} away.");
            }
            (GameKind::Pig, Choice::Keep) => "Holding",
            (GameKind::Bank, _) => "Banking",
        };
        format!("{keeping} {stake} leaves {} {left} short of {}.", mover.in_sentence(), game.goal())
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
