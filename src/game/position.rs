//! Setting up a position directly, for those that play could reach.

use super::bank::{LEAST_SUM, MOST_SUM};
use super::{ByPlayer, Game, Kind, Phase, Player, Rules};

impl Game {
    /// The start of a turn, or the choice over `stake` if there is one. The error says why play
    /// could not lead there.
    pub fn at(
        rules: Rules,
        scores: ByPlayer<u32>,
        turn: Player,
        stake: Option<u32>,
    ) -> Result<Game, String> {
        let Rules { kind, goal } = rules;
        for player in Player::BOTH {
            let (whose, score) = (player.pick("human", "computer"), scores[player]);
            let last_turn = (kind, player, turn) == (Kind::Bank, Player::Human, Player::Computer);
            let most = if last_turn { goal - 1 + MOST_SUM } else { goal - 1 };
            if score > most {
                return Err(format!("the {whose}'s score here must be from 0 to {most}"));
            }
            // Pig scores two or more at a time. Bank gets below its least sum only by halving.
            if kind.pick(score == 1, score < LEAST_SUM && 2 * score >= goal) {
                return Err(format!("no game of {kind} to {goal} has a score of {score}"));
            }
        }
        let (least, most) = match kind {
            Kind::Pig => (2, goal - 1 - scores[turn]),
            Kind::Bank => (LEAST_SUM, MOST_SUM),
        };
        match stake {
            Some(stake) if kind == Kind::Pig && stake > most => {
                Err(format!("a pot over {most} would have won the game already"))
            }
            Some(stake) if !(least..=most).contains(&stake) => {
                Err(format!("the {} must be from {least} to {most}", kind.stake_name()))
            }
            _ => {
                let phase = stake.map_or(Phase::Starting, |_| Phase::Choosing);
                let stake = stake.unwrap_or(0);
                Ok(Game { rules, scores, turn, turns_played: 0, stake, phase })
            }
        }
    }
}
