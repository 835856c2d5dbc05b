//! Judging what lies between games: where one ends, and how the next begins.

use super::Remark;
use super::guess::{Guess, are_zero};
use super::referee::Referee;
use super::state::{Between, Ending, Latest, SoFar, Stage};
use crate::engine::rules::bank::MOST_SUM;
use crate::engine::rules::{Game, Kind, Outcome, Seat, pig};
use crate::grading::check::cases::Case;
use crate::grading::check::finding::Rule;
use crate::grading::check::reading::{Place, Seen, Sighting, Totals, Winner};

const FRESH_SCORES: &str = "human 0, computer 0";

impl Referee {
    pub(super) fn hear_between(&mut self, mut between: Between, sighting: Sighting, guess: Guess) {
        let place = sighting.place;
        match sighting.seen {
            Seen::Totals(totals) if are_zero(totals) => {
                self.state.doubt = None;
                self.state.has_shown_opening = true;
                return self.open_game(self.starter(between));
            }
            Seen::Totals(totals) if self.are_stale(totals, between) => {
                between.stale_scores = Some(place)
            }
            Seen::Die { .. } | Seen::Dice(_) => {
                return self.open_with_roll(between, sighting, guess);
            }
            Seen::Winner(Winner::Named(_) | Winner::You) if between.is_asked => {
                between.stale_winner = Some(place)
            }
            Seen::Question => {
                // Without a reset, a game is over as soon as it begins, and the offer comes again.
                if let (Some(scores), Some(_)) = (between.stale_scores, between.stale_winner) {
                    self.remark(Rule::NoReset, scores, FRESH_SCORES);
                } else if let Some(winner) = between.stale_winner {
                    self.remark(Rule::NotUnderstood, winner, "a game before another winner line");
                }
                between = Between { is_asked: true, ..Between::default() };
                self.state.header = None;
            }
            Seen::Complaint => between.is_asked = false,
            // What follows may be another run in the same file.
            Seen::Farewell => between.is_starter_unknown = true,
            // After a header, these may be the instructions or a turn that was not understood.
            Seen::Chatter | Seen::Explanation => {
                between.is_starter_unknown |= self.state.header.take().is_some()
            }
            Seen::Stray(figure) if figure.whole <= MOST_SUM => self.state.doubt = Some(place),
            Seen::Prompt | Seen::Pot(_) | Seen::Sum { .. } | Seen::Bust => {
                self.state.doubt = Some(place)
            }
            Seen::End if !self.state.has_ever_rolled => {
                self.remark(
                    Rule::NoGame,
                    self.state.doubt.unwrap_or(place),
                    format!("a game of {}", self.state.game.kind()),
                );
            }
            Seen::Ones(_)
            | Seen::Round(_)
            | Seen::Turn(_)
            | Seen::Pause
            | Seen::Totals(_)
            | Seen::Mention(_)
            | Seen::Winner(_)
            | Seen::Stray(_)
            | Seen::End => {}
        }
        self.state.stage = Stage::Between(between);
    }

    /// Other numbers after a game may be a count of games won.
    fn are_stale(&self, totals: Totals, between: Between) -> bool {
        let Some(Ending { scores, .. }) = self.state.last_ending else {
            return !self.state.has_ever_rolled
                && totals.first.is_some()
                && totals.second.is_some();
        };
        let is_carried =
            |seat: Seat| scores[seat] > 0 && totals[seat].is_some_and(|it| it.is(scores[seat]));
        let should_be_zero = self.state.has_shown_opening || Seat::BOTH.into_iter().any(is_carried);
        between.is_asked && should_be_zero
    }

    fn open_with_roll(&mut self, between: Between, roll: Sighting, guess: Guess) {
        self.open_game(self.starter(between));
        if let Some(scores) = between.stale_scores {
            self.state.so_far.is_end_spoilt = true;
            self.fault(Rule::NoReset, scores, FRESH_SCORES);
        }
        self.hear(roll, guess);
    }

    pub(super) fn open_unannounced_game(&mut self, place: Place) {
        let between = match self.state.stage {
            Stage::Between(between) => between,
            Stage::Playing | Stage::Adrift | Stage::Announced(_) => {
                self.end_turn(place);
                self.close_game();
                Between::default()
            }
        };
        self.open_game(self.starter(between));
    }

    /// `None` where either may start.
    fn starter(&self, between: Between) -> Option<Seat> {
        if self.state.game.kind() == Kind::Pig && between.is_starter_unknown {
            return None;
        }
        if self.state.game.kind() == Kind::Bank || !self.state.has_ever_rolled {
            return Some(Seat::First);
        }
        let ending = self.state.last_ending?;
        let Outcome::Won(winner) = ending.outcome else { return None };
        Some(pig::next_starter(&Game::assume(self.state.game.rules(), ending.scores, winner)))
    }

    pub(super) fn open_game(&mut self, starter: Option<Seat>) {
        let state = &mut self.state;
        state.game = Game::new(state.game.rules(), starter.unwrap_or(Seat::First));
        let is_turn_unknown = starter.is_none() && state.game.kind() == Kind::Pig;
        state.so_far = SoFar { is_turn_unknown, ..SoFar::default() };
        state.latest = Latest::Nothing;
        state.stage = Stage::Playing;
        if let (Some(_), Some(Ending { outcome: Outcome::Won(winner), .. })) =
            (starter, state.last_ending)
        {
            self.remarks.push(Remark::Exercised(Case::RematchAfter(winner)));
        }
    }

    pub(super) fn close_game(&mut self) {
        let state = &mut self.state;
        let scores = state.game.scores();
        let outcome = state.outcome();
        if outcome.is_some() || matches!(state.stage, Stage::Announced(_)) {
            let fingerprint = state.so_far.fingerprint ^ (u64::from(scores.first) << 32);
            self.remarks.push(Remark::Finished { fingerprint });
        }
        let sound_outcome = outcome.filter(|_| !state.so_far.is_end_spoilt);
        if let Some(outcome) = sound_outcome {
            let cases = Case::of_ending(state.game.rules(), scores, outcome);
            self.remarks.extend(cases.into_iter().map(Remark::Exercised));
        }
        state.last_ending = sound_outcome.map(|outcome| Ending { scores, outcome });
        state.stage = Stage::Between(Between::default());
    }
}
