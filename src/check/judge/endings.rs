//! Judges what happens between games: the winner line, and whether the scores are reset.

use std::hash::Hasher;
use std::mem;

use super::{CurrentGame, Judge, describe_scores, is_at_goal, leader};
use crate::check::coverage::Case;
use crate::check::evidence::{Breach, Section};
use crate::check::legend::Cue;
use crate::check::mistake::Mistake;
use crate::check::replay::Expected;
use crate::check::rule::Rule;
use crate::engine::rules::{Game, Outcome, Seat};
use crate::engine::transcript::seat_name;

/// If a program fails to reset its scores, that shows within this many turns of the next game.
const MAX_TURNS_TO_CARRY_OVER: usize = 2;
const NO_SCORES: &str = "human 0, computer 0";

/// The last finished game, and what the program has printed about it since.
pub struct LastGame {
    game: Game,
    /// The result, if it is certain and its winner line has not been checked yet.
    outcome: Option<Outcome>,
    /// The index of the first winner line that names another result.
    wrong_claim: Option<usize>,
    has_right_claim: bool,
    is_rematch_offered: bool,
    /// The index of a phrase that showed one of the old scores after the offer of a rematch.
    stale_score: Option<usize>,
    /// Whether the offer has been repeated with the old scores.
    was_repeated: bool,
    /// Whether the game ended at the wrong time, so that who should start the next is unknown.
    pub was_irregular: bool,
}

impl Judge<'_> {
    pub(super) fn start_game(&mut self, due: Seat) {
        self.check_winner();
        let scores = mem::take(&mut self.current).scores;
        self.current.due_starter = Some(due);
        match self.last_game {
            Some(_) => self.evidence.coverage.add(Case::RematchAfter(due.other())),
            // The scores shown before the first game have been judged already.
            None => self.current.scores = scores,
        }
    }

    pub(super) fn end_game(&mut self, game: Game, outcome: Option<Outcome>) {
        self.evidence.coverage.add_game(self.current.fingerprint.finish());
        self.evidence.coverage.add_ending(&game, outcome);
        if outcome.is_some() && is_at_goal(&game) {
            self.evidence.test(Mistake::MustPassGoal, leader(&game), false);
        }
        self.last_game = Some(LastGame {
            game,
            outcome: outcome.filter(|_| self.are_scores_known()),
            wrong_claim: None,
            has_right_claim: false,
            is_rematch_offered: false,
            stale_score: None,
            was_repeated: false,
            was_irregular: outcome.is_none(),
        });
        self.current = CurrentGame::default();
        self.end_passage();
    }

    pub(super) fn note_claim(&mut self, claim: Outcome) {
        let Some(last_game) = &mut self.last_game else { return };
        if last_game.outcome == Some(claim) {
            last_game.has_right_claim = true;
        } else if !last_game.is_rematch_offered {
            last_game.wrong_claim.get_or_insert(self.at);
        }
    }

    /// Checks the last game's winner lines. They are wrong only if none names the true result.
    pub(super) fn check_winner(&mut self) {
        let Some(last_game) = &mut self.last_game else { return };
        let Some(outcome) = last_game.outcome.take() else { return };
        let wrong_claim = last_game.wrong_claim.filter(|_| !last_game.has_right_claim);
        let is_checked = last_game.has_right_claim || wrong_claim.is_some();
        let expected =
            format!("{}, at {}", describe_result(outcome), describe_scores(&last_game.game));
        let mut seat = Seat::First;
        let mut mistakes = Vec::new();
        if let Outcome::Won(winner) = outcome {
            seat = winner;
            self.evidence.players[winner].has_won = true;
            if is_checked {
                self.evidence.players[winner].has_checked_win = true;
                mistakes.extend(self.evidence.test(
                    Mistake::NamesLoser,
                    seat,
                    wrong_claim.is_some(),
                ));
            }
        }
        if let Some(at) = wrong_claim {
            self.breaches
                .push(Breach { mistakes, ..self.breach(Rule::Winner, at, seat, expected) });
        }
    }

    /// Notes an offer of a rematch. A program that keeps its scores may skip the next game, and go
    /// straight to the offer again.
    pub(super) fn note_offer(&mut self) {
        let Some(last_game) = &mut self.last_game else { return };
        last_game.is_rematch_offered = true;
        let Some(at) = last_game.stale_score.take() else { return };
        if !mem::replace(&mut last_game.was_repeated, true) {
            let winner = leader(&last_game.game);
            let breach = self.carry_over_breach(at, winner);
            self.add_breach(Breach { section: Section::RepeatedOffer { winner }, ..breach });
        }
    }

    /// Checks a score that follows the offer of a rematch. It should be 0, or the old score again.
    pub(super) fn check_score_between_games(&mut self, number: f64, seat: Seat) {
        let Some(last_game) = &mut self.last_game else { return };
        if !last_game.is_rematch_offered || number == 0.0 {
            return;
        }
        if number == f64::from(last_game.game.score(seat)) {
            last_game.stale_score.get_or_insert(self.at);
        } else {
            self.add_breach(self.breach(Rule::NoReset, self.at, seat, NO_SCORES.into()));
        }
    }

    /// Returns true, and adds a breach, if a score early in a game includes the last game's score.
    pub(super) fn check_carry_over(&mut self, number: f64, expected: Expected) -> bool {
        let Some(last_game) = &self.last_game else { return false };
        let old = last_game.game.score(expected.owner);
        if old == 0 || self.current.turns > MAX_TURNS_TO_CARRY_OVER {
            return false;
        }
        let winner = leader(&last_game.game);
        let is_carried = !expected.allows(number) && expected.allows(number - f64::from(old));
        if is_carried {
            self.not_reset(last_game.stale_score.unwrap_or(self.at), winner);
        } else {
            self.evidence.test(Mistake::ScoresCarryOver, winner, false);
        }
        is_carried
    }

    fn not_reset(&mut self, at: usize, winner: Seat) {
        let breach = if self.legend.has(Cue::PlayAgain) {
            self.carry_over_breach(at, winner)
        } else {
            // A program that offers no rematch has simply played on after its winner line.
            self.breach(Rule::PlaysOn, at, Seat::First, "nothing after the end of the game".into())
        };
        self.add_breach(breach);
        self.current.is_spoiled = true;
    }

    /// The record is kept for each winner, because a program may reset its scores after only one.
    fn carry_over_breach(&mut self, at: usize, winner: Seat) -> Breach {
        let mistake = self.evidence.test(Mistake::ScoresCarryOver, winner, true);
        let breach = self.breach(Rule::NoReset, at, winner, NO_SCORES.into());
        Breach { mistakes: Vec::from_iter(mistake), ..breach }
    }
}

/// Returns a result in words, such as "a win for the human".
pub fn describe_result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(seat) => format!("a win for the {}", seat_name(seat)),
        Outcome::Tie => "a tie".into(),
    }
}
