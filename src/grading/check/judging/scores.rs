//! Judging the scores, the round and the winner.

use super::Remark;
use super::guess::{Guess, are_zero};
use super::referee::Referee;
use super::state::{Latest, MOST_TURNS_COUNTED, Stage};
use crate::engine::rules::{BySeat, Game, Kind, Outcome, Seat};
use crate::engine::transcript::role;
use crate::grading::check::finding::Rule;
use crate::grading::check::reading::{Figure, Place, Totals, Winner};

impl Referee {
    pub(super) fn check_totals(&mut self, totals: Totals, guess: Guess, place: Place) {
        self.state.latest = Latest::Nothing;
        self.end_turn(place);
        let has_ended = self.state.outcome().is_some();
        if has_ended && self.state.so_far.has_fresh_scores && are_zero(totals) {
            self.close_game();
            self.open_game(None);
            return;
        }
        let expected = self.state.game;
        let was_turn_unknown = self.state.so_far.is_turn_unknown;
        if self.state.stage == Stage::Playing && !self.compare_totals(totals, place) {
            // The fault lies in the scores alone, so whose turn it is stays known.
            self.state.so_far.is_turn_unknown = was_turn_unknown;
        }
        if self.state.stage == Stage::Adrift {
            self.resume_at(totals);
        }
        if guess == Guess::Misprint {
            self.state.game = expected;
        }
    }

    /// Says whether they were right.
    pub(super) fn compare_totals(&mut self, totals: Totals, place: Place) -> bool {
        let game = self.state.game;
        let excuses_fraction = self.state.so_far.has_fraction;
        let is_right = |seat: Seat| {
            let score = game.score(seat);
            totals[seat].is_none_or(|it| it.is(score) || (excuses_fraction && it.whole == score))
        };
        let are_right = Seat::BOTH.into_iter().all(is_right);
        if !are_right {
            let is_carried = |seat: Seat| {
                let carried = self.state.last_ending.map_or(0, |ending| ending.scores[seat]);
                let with_carried = game.score(seat) + carried;
                is_right(seat) || totals[seat].is_some_and(|total| total.is(with_carried))
            };
            let is_first_round = self.state.so_far.turns < MOST_TURNS_COUNTED;
            let is_not_reset = is_first_round && Seat::BOTH.into_iter().all(is_carried);
            self.fault(
                if is_not_reset { Rule::NoReset } else { Rule::Score },
                place,
                self.scores(),
            );
        }
        self.state.so_far.has_fresh_scores = true;
        self.state.so_far.chatter = None;
        if are_right && self.state.so_far.turns > 0 && game.scores() != BySeat::default() {
            self.state.doubt = None;
        }
        are_right
    }

    /// Goes on from the printed scores.
    pub(super) fn resume_at(&mut self, totals: Totals) {
        let BySeat { first: Some(first), second: Some(second) } = totals else { return };
        let scores = BySeat { first: first.whole, second: second.whole };
        let game = self.state.game;
        self.state.game = Game::assume(game.rules(), scores, game.turn());
        self.state.so_far.has_fresh_scores = true;
        self.state.so_far.has_fraction = first.has_fraction || second.has_fraction;
        self.state.so_far.turns = self.state.so_far.turns.max(1);
        self.state.stage = Stage::Playing;
    }

    pub(super) fn resume_at_round(&mut self, round: Figure) {
        self.state.so_far.rounds = round.whole;
        self.state.so_far.is_turn_unknown = false;
        self.give_turn_to(Seat::First);
    }

    pub(super) fn check_round(&mut self, printed: Figure, guess: Guess, place: Place) {
        self.end_turn(place);
        let rounds = self.state.so_far.rounds;
        if self.state.so_far.is_turn_unknown {
            // Some of the round was not judged.
        } else if self.state.game.turn() == Seat::Second {
            // Without headers, it is likelier that the computer's rolls were taken for the human's.
            if !self.habits.headers.second {
                self.remarks.push(Remark::Strained);
            }
            self.state.so_far.is_end_spoilt = true;
            self.fault(Rule::TurnOrder, place, "one turn for each player, and then the scores");
        } else if !printed.is(rounds) {
            self.fault(Rule::Round, place, format!("round {rounds}"));
            // The scores that follow can still be judged.
            self.state.stage = Stage::Playing;
        } else {
            self.state.doubt = None;
        }
        self.resume_at_round(printed);
        if guess == Guess::Misprint {
            self.state.so_far.rounds = rounds;
        }
    }

    /// A number without a clear meaning is never a fault, and is harmless if it is one in play.
    pub(super) fn check_mention(&mut self, figure: Figure, place: Place) {
        let game = self.state.game;
        let mut in_play =
            vec![0, game.goal(), game.stake(), game.score(game.turn()) + game.stake()];
        in_play.extend(Seat::BOTH.map(|seat| game.score(seat)));
        if let Latest::Roll { stake, .. } = self.state.latest {
            in_play.push(stake);
        }
        if !in_play.into_iter().any(|number| figure.is(number)) {
            self.not_understood(place);
        }
    }

    pub(super) fn announce(&mut self, winner: Winner, place: Place) {
        // A computer that stops short and is called the winner has made one slip, not two.
        if self.state.game.kind() == Kind::Bank || self.state.is_pot_enough() {
            self.end_turn(place);
        }
        let is_round_unknown =
            self.state.game.kind() == Kind::Bank && self.state.so_far.is_turn_unknown;
        self.state.so_far.is_end_spoilt |= self.state.stage == Stage::Adrift || is_round_unknown;
        self.state.so_far.has_fresh_scores |= self.state.outcome().is_none();
        self.state.stage = Stage::Announced(place);
        self.check_winner(winner, place);
    }

    pub(super) fn check_winner(&mut self, winner: Winner, place: Place) {
        let Winner::Named(named) = winner else { return };
        let Some(outcome) = self.state.outcome().filter(|&outcome| outcome != named) else {
            return;
        };
        if !self.state.so_far.is_end_spoilt {
            let result = match outcome {
                Outcome::Won(seat) => format!("a win for the {}", role(seat)),
                Outcome::Tie => "a tie".into(),
            };
            self.remark(Rule::Winner, place, format!("{result}, at {}", self.scores()));
        }
    }

    pub(super) fn stopped_early(&mut self, line: Place) {
        let game = self.state.game;
        let expected = if game.score(Seat::First) >= game.goal() {
            "the computer's last turn".into()
        } else {
            format!("more play, since {} is short of {}", self.scores(), game.goal())
        };
        self.remark(Rule::StopsEarly, line, expected);
    }

    pub(super) fn scores(&self) -> String {
        let BySeat { first, second } = self.state.game.scores();
        format!("human {first}, computer {second}")
    }
}
