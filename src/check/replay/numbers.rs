//! What each number should be at the current point of a replay.

use super::{Observation, Progress, Replay};
use crate::check::legend::{Cue, Owner, Quantity};
use crate::check::rule::Rule;
use crate::engine::rules::{Game, GameKind, Seat};

/// The value that a number should have.
#[derive(Clone, Copy)]
pub struct Expected {
    pub value: f64,
    /// Another value that is just as right, such as 0 for a pot that has just been lost.
    pub alternative: f64,
    /// The player whom the number belongs to.
    pub owner: Seat,
    pub scope: Scope,
}

/// The stretch of play over which a number builds up, and so over which an error in it lasts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Phrase(usize),
    Turn { game: u32, turn: u32 },
    Game(u32),
}

impl Expected {
    #[inline]
    pub fn allows(&self, number: f64) -> bool {
        number == self.value || number == self.alternative
    }
}

impl Replay<'_> {
    /// Returns the current phrase's number, unless it is one that is never compared.
    #[inline]
    pub fn number(&self) -> Option<f64> {
        let phrase = &self.phrases[self.at];
        let is_compared = self.at >= self.skip_until
            && !matches!(self.legend.of(phrase).quantity, Quantity::Nothing | Quantity::Die)
            && !self.adds_the_one();
        phrase.number.filter(|_| is_compared)
    }

    /// Returns the score of `seat`, with the stake added if it is that player's turn.
    #[inline]
    pub(super) fn score_if_held(&self, seat: Seat) -> u32 {
        let stake = if seat == self.game.turn() { self.game.stake() } else { 0 };
        self.game.score(seat) + stake
    }

    /// Returns what the current phrase's number should be, if it is `quantity`.
    #[inline]
    pub fn expected(&self, quantity: Quantity) -> Expected {
        let game = &self.game;
        let owner = self.owner(quantity);
        let is_between = self.progress == Progress::Between;
        let score = game.score(owner);
        let if_held = self.score_if_held(owner);
        let lead = game.score(Seat::First).abs_diff(game.score(Seat::Second));
        let needed = |score: u32| game.goal().saturating_sub(score);
        let [value, alternative] = match quantity {
            Quantity::Nothing | Quantity::Unknown | Quantity::Die => [0; 2],
            Quantity::DieAgain => [self.last.total; 2],
            Quantity::Stake if self.is_choosing() => [game.stake(); 2],
            Quantity::Stake => [self.last.stake, 0],
            Quantity::StakeBeforeRoll => [self.last.stake_before; 2],
            Quantity::Score(_) | Quantity::ScoreWithStake(_) if is_between => [score, 0],
            Quantity::Score(_) => [score, if_held],
            Quantity::ScoreWithStake(_) => [if_held, score],
            Quantity::ScoreBeforeRoll => [score + self.last.stake_before; 2],
            Quantity::Needed(_) if is_between => [needed(score), game.goal()],
            Quantity::Needed(_) => [needed(score), needed(if_held)],
            Quantity::Lead => [lead, if is_between { 0 } else { lead }],
            Quantity::RoundPlayed => [self.turns.div_ceil(2); 2],
            Quantity::RoundInPlay | Quantity::TurnInPlay if is_between => [1; 2],
            Quantity::TurnInPlay => {
                [self.turns - u32::from(self.is_choosing()) + 1, self.turns + 1]
            }
            Quantity::RoundInPlay => [(self.turns - u32::from(self.is_choosing())) / 2 + 1; 2],
        };
        let scope = match quantity {
            Quantity::DieAgain | Quantity::Lead => Scope::Phrase(self.at),
            Quantity::Stake | Quantity::StakeBeforeRoll => {
                Scope::Turn { game: self.games, turn: self.turns }
            }
            _ => Scope::Game(self.games),
        };
        Expected { value: value.into(), alternative: alternative.into(), owner, scope }
    }

    fn owner(&self, quantity: Quantity) -> Seat {
        let mover = self.header.map_or(self.mover, |header| header.seat);
        match quantity {
            Quantity::Score(owner) | Quantity::ScoreWithStake(owner) | Quantity::Needed(owner) => {
                match owner {
                    Owner::Seat(seat) => seat,
                    Owner::Mover => mover,
                    Owner::Opponent => mover.other(),
                }
            }
            Quantity::RoundPlayed | Quantity::RoundInPlay | Quantity::TurnInPlay => Seat::First,
            _ => mover,
        }
    }

    /// Returns true if the current number is a pot that includes the 1 just rolled. That is
    /// harmless as long as the turn ends there.
    fn adds_the_one(&self) -> bool {
        let phrase = &self.phrases[self.at];
        let is_bust = self.game.kind() == GameKind::Pig && self.last.bust_form.is_some();
        let is_score = matches!(self.legend.of(phrase).quantity, Quantity::Score(_));
        is_bust && !is_score && phrase.number == Some(f64::from(self.last.stake + 1))
    }

    /// Reports the current number. If it is a wrong score or stake, the replay continues from it.
    pub(super) fn report_and_adopt(&mut self, quantity: Quantity) {
        let plays_on = || matches!(self.next_cue(), Some(Cue::Prompt | Cue::WinnerLine));
        if quantity == Quantity::Stake && self.adds_the_one() && plays_on() {
            self.broke(Rule::Ones);
        }
        let Some(number) = self.number() else { return };
        let expected = self.expected(quantity);
        self.observations.push(Observation::Number { number, expected, game: self.game });
        match quantity {
            _ if expected.allows(number) => {}
            Quantity::Score(_) | Quantity::ScoreWithStake(_) => {
                let score = f64::from(self.game.score(expected.owner));
                self.set_score(expected.owner, score + number - expected.value);
            }
            Quantity::Stake if self.is_choosing() => {
                self.last.stake = number as u32;
                self.game = self.game.with_stake_unchecked(self.last.stake);
            }
            _ => {}
        }
    }

    pub(super) fn set_score(&mut self, seat: Seat, score: f64) {
        let mut scores = self.game.scores();
        scores[seat] = score as u32;
        let start = Game::at_unchecked(self.game.rules(), scores, self.game.turn());
        if self.is_choosing() {
            self.game = start.with_stake_unchecked(self.game.stake());
        } else if scores != self.game.scores() {
            self.game = start;
        }
    }
}
