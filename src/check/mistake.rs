//! The known mistakes: common faults whose effect on the numbers can be predicted.

use crate::engine::rules::{BySeat, Effect, Event, GameKind, Seat};
use crate::engine::transcript::seat_name;

/// A fault that programs often have. It explains why a rule is broken again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    BustKeepsPot,
    BustWipesScore,
    HalvingRoundsUp,
    HalvingKeepsFraction,
    TwoOnesCostNothing,
    ThreeOnesCostNothing,
    WipesOtherPlayer,
    DeclinedSumAdded,
    PotCarriesOver,
    SumOmitsDie,
    ScoresCarryOver,
    DieOffByOne,
    WrongLimit,
    WrongStarter,
    NamesLoser,
    NoLastTurn,
    MustPassGoal,
}

impl Mistake {
    /// The mistakes for which [`Mistake::score_errors`] predicts a wrong score.
    pub const IN_SCORES: [Mistake; 8] = [
        Mistake::BustKeepsPot,
        Mistake::BustWipesScore,
        Mistake::HalvingRoundsUp,
        Mistake::HalvingKeepsFraction,
        Mistake::TwoOnesCostNothing,
        Mistake::ThreeOnesCostNothing,
        Mistake::WipesOtherPlayer,
        Mistake::DeclinedSumAdded,
    ];

    /// Returns how far this mistake would put each score off in one move.
    pub fn score_errors(self, event: &Event) -> BySeat<f64> {
        let seat = event.seat();
        let score = event.before.score(seat);
        let stake = f64::from(event.before.stake());
        let mut errors = BySeat::default();
        errors[seat] = match (self, event.effect) {
            (Mistake::BustKeepsPot, Effect::Bust) => stake,
            (Mistake::BustWipesScore, Effect::Bust) => -f64::from(score),
            (Mistake::HalvingRoundsUp, Effect::Halved) => f64::from(score % 2),
            (Mistake::HalvingKeepsFraction, Effect::Halved) => f64::from(score % 2) / 2.0,
            (Mistake::TwoOnesCostNothing, Effect::Halved) => f64::from(score.div_ceil(2)),
            (Mistake::ThreeOnesCostNothing, Effect::Wiped) => f64::from(score),
            (Mistake::WipesOtherPlayer, Effect::Wiped) => {
                errors[seat.other()] = -f64::from(event.before.score(seat.other()));
                f64::from(score)
            }
            (Mistake::DeclinedSumAdded, Effect::Declined)
                if event.before.kind() == GameKind::Bank =>
            {
                stake
            }
            (_, _) => 0.0,
        };
        errors
    }

    /// Describes the mistake for the report. `seat` is the player whom it affects, and `limit` is
    /// the smallest pot at which the computer held.
    pub fn describe(self, seat: Seat, limit: Option<u32>) -> String {
        let text = match (self, limit) {
            (Mistake::BustKeepsPot, _) => "a 1 keeps the pot",
            (Mistake::BustWipesScore, _) => "a 1 wipes out the score",
            (Mistake::HalvingRoundsUp, _) => "halving rounds up",
            (Mistake::HalvingKeepsFraction, _) => "halving does not round",
            (Mistake::TwoOnesCostNothing, _) => "two ones leave the score unchanged",
            (Mistake::ThreeOnesCostNothing, _) => "three ones leave the score unchanged",
            (Mistake::WipesOtherPlayer, _) => "three ones wipe out the other player's score",
            (Mistake::DeclinedSumAdded, _) => "a sum that was thrown away is still added",
            (Mistake::PotCarriesOver, _) => "the pot carries over from the turn before",
            (Mistake::SumOmitsDie, _) => "the sum leaves out the third die",
            (Mistake::ScoresCarryOver, _) => "the scores carry over into the next game",
            (Mistake::DieOffByOne, _) => "the die can show 0 or 7",
            (Mistake::NamesLoser, _) => "the winner line names the loser",
            (Mistake::NoLastTurn, _) => "the computer does not get its last turn",
            (Mistake::MustPassGoal, _) => "a score of exactly the goal does not end the game",
            (Mistake::WrongLimit, None) => "the computer never holds before it has won",
            (Mistake::WrongLimit, Some(pot)) => {
                return format!("the computer holds at a pot of {pot} or more");
            }
            (Mistake::WrongStarter, _) => {
                let starter = seat_name(seat.other());
                return format!("the {starter} starts when the {} should", seat_name(seat));
            }
        };
        text.into()
    }
}
