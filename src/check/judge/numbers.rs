//! Judges the scores, stakes and other numbers that a program prints.

use std::mem;

use super::{Judge, describe_scores};
use crate::check::evidence::{Breach, ScoreHistory, Section};
use crate::check::legend::Quantity;
use crate::check::mistake::Mistake;
use crate::check::replay::{Expected, outcome};
use crate::check::rule::Rule;
use crate::engine::rules::{Choice, Effect, Event, Game, GameKind, Phase, Roll, Seat};
use crate::engine::transcript::seat_name;

/// What the judge knows about one player's score since the program last showed it.
#[derive(Default)]
pub struct Score {
    /// Whether a breach or an unread line has left the score unknown.
    pub is_unknown: bool,
    /// The index of the phrase that last showed the score.
    shown_at: Option<usize>,
    /// The event that has ended a turn of this player since then.
    turn_end: Option<Event>,
    /// How far off the score would be with each of [`Mistake::IN_SCORES`].
    errors: [f64; Mistake::IN_SCORES.len()],
}

/// How far off the next stake would be with a known mistake.
pub struct StakeError {
    mistake: Mistake,
    error: f64,
}

/// A wrong score or stake, which the replay has adopted.
#[derive(Clone, Copy)]
pub struct WrongNumber {
    /// The index of its phrase.
    at: usize,
    error: f64,
}

impl Score {
    /// Returns true if the score is known, and was shown after the player's last turn.
    pub fn is_settled(&self) -> bool {
        !self.is_unknown && self.turn_end.is_none()
    }
}

impl Judge<'_> {
    /// Works out what the known mistakes would do to the numbers that follow a move.
    pub(super) fn predict_numbers(&mut self, event: &Event) {
        let current = &mut self.current;
        for (index, mistake) in Mistake::IN_SCORES.into_iter().enumerate() {
            let errors = mistake.score_errors(event);
            for seat in Seat::BOTH {
                current.scores[seat].errors[index] += errors[seat];
            }
        }
        current.stake_error = match event.roll() {
            Some(Roll::Three([_, _, third])) => {
                Some(StakeError { mistake: Mistake::SumOmitsDie, error: -f64::from(third.pips()) })
            }
            Some(Roll::One(_)) if current.last_pot > 0 => {
                let error = mem::take(&mut current.last_pot).into();
                Some(StakeError { mistake: Mistake::PotCarriesOver, error })
            }
            Some(Roll::One(_)) | None => None,
        };
        if let (Some(Choice::Keep), Effect::Scored(pot @ 1..)) = (event.choice(), event.effect) {
            current.last_pot = pot;
        }
        // In a replay, a winning roll of Pig does not end the turn, because the program may still
        // ask.
        let is_winning_roll = event.roll().is_some() && matches!(event.effect, Effect::Scored(_));
        if event.ends_turn() && !is_winning_roll {
            current.scores[event.seat()].turn_end = Some(*event);
        }
    }

    pub(super) fn check_number(&mut self, number: f64, expected: Expected, game: &Game) {
        let quantity = self.legend.of(&self.run.phrases[self.at]).quantity;
        let is_score = matches!(quantity, Quantity::Score(_) | Quantity::ScoreWithStake(_));
        let is_between = self.current.due_starter.is_none();
        if is_score || quantity == Quantity::Stake {
            self.compare_with_last_number(number, expected, is_score);
        }
        match quantity {
            _ if is_between && self.last_game.is_some() => {
                if is_score {
                    self.check_score_between_games(number, expected.owner);
                }
            }
            _ if is_score => self.check_score(number, expected, game),
            Quantity::RoundPlayed | Quantity::RoundInPlay => self.check_round(number, expected),
            Quantity::Unknown if !is_between || self.current.has_header => {
                self.add(Rule::NotUnderstood, self.at, "a number that follows from the dice");
            }
            _ if is_between => {}
            Quantity::Stake => self.check_stake(number, expected, game),
            // Other numbers are optional extras, so only a wrong pot or score can be a breach.
            _ if expected.allows(number) || number < 0.0 || !self.are_scores_known() => {}
            _ => self.add(Rule::NotUnderstood, self.at, &expected.value.to_string()),
        }
    }

    /// Marks the breach at the player's last number as contradicted, if this number is the one that
    /// the rules would have given without it. This number is then no breach of its own.
    fn compare_with_last_number(&mut self, number: f64, expected: Expected, is_score: bool) {
        let is_wrong = !expected.allows(number);
        let last = &mut self.current.wrong_numbers[expected.owner];
        match last.take() {
            Some(WrongNumber { at, error }) if is_wrong && expected.allows(number + error) => {
                self.contradicted.insert(at);
                self.current.scores[expected.owner].is_unknown = true;
            }
            _ if is_wrong => {
                *last = Some(WrongNumber { at: self.at, error: number - expected.value });
            }
            // A right stake says nothing about a wrong score before it.
            earlier if !is_score => *last = earlier,
            _ => {}
        }
    }

    fn check_score(&mut self, number: f64, expected: Expected, game: &Game) {
        let seat = expected.owner;
        let score = mem::take(&mut self.current.scores[seat]);
        let is_gain = !expected.allows(number) && number > expected.value;
        let player = &mut self.evidence.players[seat];
        player.unexplained_gains += usize::from(is_gain);
        player.right_scores_above_0 += usize::from(number > 0.0 && expected.allows(number));
        player.has_right_score |= player.has_had_turn() && expected.allows(number);
        if !score.is_unknown && !self.current.is_spoiled && !self.check_carry_over(number, expected)
        {
            let mut mistakes = Vec::new();
            for (mistake, error) in Mistake::IN_SCORES.into_iter().zip(score.errors) {
                if error != 0.0 {
                    let is_present = !expected.allows(number) && expected.allows(number - error);
                    mistakes.extend(self.evidence.test(mistake, seat, is_present));
                }
            }
            if !expected.allows(number) {
                let sentence = explain_score(seat, game, score.turn_end);
                let history = score.shown_at.map(|shown_at| ScoreHistory { shown_at, sentence });
                let breach = self.breach(Rule::Score, self.at, seat, describe_scores(game));
                // Once the final score has been shown, a different figure may be a statistic.
                let was_final = score.shown_at >= Some(self.next_passage_start)
                    && score.turn_end.is_none()
                    && outcome(game).is_some();
                let section = if was_final { Section::Ending } else { self.section };
                self.add_breach(Breach { history, mistakes, section, ..breach });
            }
        }
        let score = &mut self.current.scores[seat];
        score.shown_at = Some(self.at);
        // The replay cannot adopt a fraction or a negative number.
        score.is_unknown = number != f64::from(number as u32);
    }

    fn check_stake(&mut self, number: f64, expected: Expected, game: &Game) {
        let rule = match game.kind() {
            GameKind::Pig if !self.are_scores_known() => return,
            GameKind::Pig => Rule::Pot,
            GameKind::Bank => Rule::Sum,
        };
        let is_right = expected.allows(number);
        let mut mistakes = Vec::new();
        // Any program may show a lost stake as 0, so that is no evidence for or against a mistake.
        if let Some(StakeError { mistake, error }) = self.current.stake_error.take()
            && (game.phase() == Phase::Choosing || number != 0.0)
        {
            let is_present = !is_right && expected.allows(number - error);
            mistakes.extend(self.evidence.test(mistake, expected.owner, is_present));
        }
        if !is_right {
            let text = format!("a {} of {}", game.kind().stake_name(), expected.value);
            let breach = self.breach(rule, self.at, expected.owner, text);
            self.add_breach(Breach { mistakes, ..breach });
        }
    }

    fn check_round(&mut self, number: f64, expected: Expected) {
        let next = expected.value + self.current.round_error;
        if number != next && !expected.allows(number) && self.are_scores_known() {
            self.add_breach(self.breach(
                Rule::Round,
                self.at,
                Seat::First,
                format!("round {next}"),
            ));
        }
        self.current.round_error = number - expected.value;
    }
}

/// Returns a sentence that says what a score should be. `turn_end` ended the player's last turn.
fn explain_score(seat: Seat, game: &Game, turn_end: Option<Event>) -> String {
    let player = seat_name(seat);
    let right = game.score(seat);
    let Some(event) = turn_end else {
        return format!("The {player} had {right} and has not finished a turn since.");
    };
    let action = match event.effect {
        // The text need not show the choice, and the player may really have rolled a hidden 1.
        Effect::Scored(points) => {
            let stake = game.kind().stake_name();
            format!("ended the turn with a {stake} of {points}, and no 1 was shown")
        }
        Effect::Halved => "rolled two ones, which halve the score, rounding down".into(),
        Effect::Wiped => "rolled three ones, which wipe out the score".into(),
        Effect::Bust | Effect::Offered | Effect::Declined => {
            "rolled a 1, which scores nothing".into()
        }
    };
    format!("The {player} had {} and {action}. That makes {right}.", event.before.score(seat))
}
