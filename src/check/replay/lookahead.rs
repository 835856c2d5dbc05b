//! The questions that a replay answers by looking at the phrases still to come.

use super::{Progress, Replay};
use crate::check::legend::{Cue, Meaning, Owner, Quantity};
use crate::check::phrase::Phrase;
use crate::engine::rules::{GameKind, Seat, pig};

/// The most phrases that are searched for what follows a roll.
const MAX_LOOKAHEAD: usize = 12;
/// The most dice that a summary after a game may mention. More than this is another game.
const MAX_EPILOGUE_DICE: usize = 12;

impl Replay<'_> {
    /// Returns the cue of the next thing that happens. A plain roll counts as `Cue::Nothing`.
    pub(super) fn next_cue(&self) -> Option<Cue> {
        self.next_cue_skipping(|cue| matches!(cue, Cue::Nothing | Cue::Pause | Cue::Farewell))
    }

    fn next_cue_skipping(&self, is_skipped: fn(Cue) -> bool) -> Option<Cue> {
        let ahead = self.phrases[self.at + 1..].iter().take(MAX_LOOKAHEAD);
        let mut meanings = ahead.map(|phrase| self.legend.of(phrase));
        let next = meanings.find(|next| next.quantity == Quantity::Die || !is_skipped(next.cue))?;
        Some(next.cue)
    }

    /// Works out who rolled the current dice. The human's safe rolls are followed by a prompt.
    pub(super) fn infer_roller(&self) -> Seat {
        let after = self.game.with_stake_unchecked(self.game.stake() + self.dice[0] as u32);
        let has_one = self.dice.contains(&1.0);
        let wins = self.game.kind() == GameKind::Pig && !has_one && pig::reaches_goal(&after);
        let is_skipped =
            |cue: Cue| matches!(cue, Cue::Nothing | Cue::Pause | Cue::Ones(_) | Cue::Bust(_));
        match self.next_cue_skipping(is_skipped) {
            None => self.game.turn(),
            Some(Cue::Prompt) => Seat::First,
            Some(Cue::Nothing) if has_one => self.game.turn(),
            Some(Cue::EndOfTurn | Cue::EndOfGame | Cue::WinnerLine) if wins => self.game.turn(),
            Some(_) => Seat::Second,
        }
    }

    /// Returns the number of phrases from here on that only print the last roll again before its
    /// prompt, as some programs do after an invalid answer.
    pub(super) fn repeated_roll_length(&self, meaning: Meaning) -> Option<usize> {
        let starts_roll = meaning.quantity == Quantity::Die && self.dice.is_empty();
        if !starts_roll || !self.is_choosing() || self.at < self.skip_until {
            return None;
        }
        let shown = &self.phrases[self.last.start..=self.last.prompt?];
        let again = self.phrases.get(self.at..self.at + shown.len())?;
        let is_same =
            |(one, other): (&Phrase, &Phrase)| one.form == other.form && one.number == other.number;
        // In Pig the same die often comes twice, so only an unchanged pot shows a repeat.
        let is_pot = |phrase: &Phrase| self.legend.of(phrase).quantity == Quantity::Stake;
        let is_telling = self.game.kind() == GameKind::Bank || shown.iter().any(is_pot);
        (is_telling && shown.iter().zip(again).all(is_same)).then_some(shown.len() - 1)
    }

    /// Returns the winner and the die, if a game of Pig ends here with no more dice, at a score
    /// that one more die would give.
    pub(super) fn find_unprinted_winning_die(&self, meaning: Meaning) -> Option<(Seat, f64)> {
        let game = &self.game;
        let is_result = meaning.cue.ends_game() || matches!(meaning.quantity, Quantity::Score(_));
        let is_open = self.progress == Progress::Playing && pig::outcome(game).is_none();
        if game.kind() != GameKind::Pig || !is_result || !is_open || pig::reaches_goal(game) {
            return None;
        }
        let mover = self.announced_mover();
        let held = self.score_if_held(mover);
        let ahead = self.phrases[self.at..].iter().take(MAX_LOOKAHEAD).take_while(|phrase| {
            let next = self.legend.of(phrase);
            next.quantity != Quantity::Die && !matches!(next.cue, Cue::Prompt | Cue::Bust(_))
        });
        let is_movers_score = |phrase: &&Phrase| match self.legend.of(phrase).quantity {
            Quantity::Score(owner) => owner == Owner::Seat(mover) || owner == Owner::Mover,
            _ => false,
        };
        let score = ahead.clone().find(is_movers_score)?.number?;
        let die = score - f64::from(held);
        let is_win = score >= f64::from(game.goal()) && (2.0..=6.0).contains(&die);
        let is_end = self.at + ahead.clone().count() == self.phrases.len()
            || ahead.map(|phrase| self.legend.of(phrase).cue).any(Cue::ends_game);
        (is_win && is_end).then_some((mover, die))
    }

    /// Returns the index at which the summary after the current winner line ends. That is the offer
    /// of a rematch, or the end of the run if no other game follows.
    pub(super) fn find_epilogue_end(&self) -> usize {
        let mut offer = None;
        let mut dice = 0;
        for (index, phrase) in self.phrases.iter().enumerate().skip(self.at + 1) {
            let meaning = self.legend.of(phrase);
            dice += usize::from(meaning.quantity == Quantity::Die);
            let is_another_game = match meaning.cue {
                Cue::Prompt => true,
                Cue::Turn(_) => phrase.number.is_none() || offer.is_some(),
                Cue::WinnerLine => dice > 0 || offer.is_some(),
                _ => dice > MAX_EPILOGUE_DICE,
            };
            if is_another_game {
                return offer.unwrap_or(self.at + 1);
            }
            offer = offer.or((meaning.cue == Cue::PlayAgain).then_some(index));
        }
        self.phrases.len()
    }
}
