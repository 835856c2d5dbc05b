//! Proposes a meaning for a form from its words alone.

use super::legend::{Cue, Owner, Quantity};
use super::phrase::Form;
use super::vocabulary::{Word, look_up};
use crate::engine::rules::{Choice, GameKind, Seat};

/// How strongly a form's words suggest a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Silent,
    Hint,
    Firm,
}

/// The meaning that a form's words suggest.
#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub cue: Cue,
    pub cue_weight: Weight,
    pub quantity: Quantity,
    pub quantity_weight: Weight,
    /// The seat that the form names beyond doubt. Learning never gives the form to the other seat.
    pub anchor: Option<Seat>,
}

/// A form's words as looked up in the vocabulary, without the fillers.
struct Words<'a> {
    kind: GameKind,
    form: &'a Form,
    list: Vec<Word>,
}

/// Proposes a meaning for a form. `before` is the proposal for the form that it follows, if any.
pub fn propose(kind: GameKind, form: &Form, before: Option<Proposal>) -> Proposal {
    let list = form.words().map(look_up).filter(|&word| word != Word::Filler).collect();
    let words = Words { kind, form, list };
    let before = before.map(|before| before.quantity);
    let (quantity, quantity_weight) = words.quantity(before);
    let (cue, cue_weight) = match quantity {
        Quantity::Nothing => words.cue(before),
        _ => words.cue_of_number(quantity),
    };
    // In "Computer, it is your turn" the names disagree, so only the numbers can decide.
    let is_contradicted = matches!(cue, Cue::Turn(seat) if words.addressee() == Some(seat.other()));
    let cue_weight = if is_contradicted { Weight::Silent } else { cue_weight };
    let anchor = match words.last_name() {
        Some(Word::Name(seat)) if !form.is_backward => Some(seat),
        _ => None,
    };
    Proposal { cue, cue_weight, quantity, quantity_weight, anchor }
}

impl Words<'_> {
    fn has(&self, word: Word) -> bool {
        self.list.contains(&word)
    }

    /// Returns the last name in the form. "Player" counts only if there is no other name, because of
    /// lines such as "current player: AI".
    fn last_name(&self) -> Option<Word> {
        let name = self.list.iter().rfind(|word| matches!(word, Word::Name(_) | Word::Alias(_)));
        name.copied().or(self.has(Word::Player).then_some(Word::Player))
    }

    fn seat(&self) -> Option<Seat> {
        self.last_name()?.seat()
    }

    /// Returns the seat that "you" may refer to, if the form has both "you" and a definite name.
    fn addressee(&self) -> Option<Seat> {
        let name = self.list.iter().find(|word| matches!(word, Word::Name(_)))?;
        name.seat().filter(|_| self.last_name() == Some(Word::Alias(Seat::First)))
    }

    /// Returns true for words that explain the rules, such as "If you roll a 1".
    fn is_rule(&self) -> bool {
        self.has(Word::If) || self.form.tokens.windows(2).any(|pair| pair == ["roll", "a"])
    }

    /// Returns true for an echoed answer, which has only single letters.
    fn is_typed(&self) -> bool {
        self.form.words().all(|word| word.len() == 1)
    }

    /// Returns the seat whose turn the words announce, as in "AI's turn".
    fn header(&self) -> Option<Seat> {
        let at = self.list.iter().rposition(|&word| word == Word::Turn)?;
        let seat = self.list[at.checked_sub(1)?].seat()?;
        let is_lost = at >= 2 && self.list[at - 2] == Word::Lose;
        let next = self.list.get(at + 1);
        let is_past = matches!(next, Some(Word::Over | Word::Total | Word::Score));
        (!is_lost && !is_past).then_some(seat)
    }

    /// Returns true if the form is little more than a name, and so may announce that player's turn.
    fn may_be_header(&self, before: Option<Quantity>) -> bool {
        let is_idle = |word: &Word| matches!(word, Word::Turn | Word::Rematch | Word::Other);
        let is_header_word = |word: &Word| is_idle(word) || word.seat().is_some();
        let stands_alone = matches!(before, None | Some(Quantity::Nothing));
        stands_alone
            && self.last_name() != Some(Word::Alias(Seat::First))
            && self.list.iter().all(is_header_word)
    }

    /// Proposes what the form's number is, mostly from the last word before it.
    fn quantity(&self, before: Option<Quantity>) -> (Quantity, Weight) {
        let unknown = (Quantity::Unknown, Weight::Silent);
        if !self.form.has("#") {
            return (Quantity::Nothing, Weight::Silent);
        }
        if self.form.is_backward {
            return unknown;
        }
        let Some(&last) = self.list.last() else {
            // A bare number continues a list, as in "4, 2, 6" and "12 - 0".
            return match (before, self.kind) {
                (Some(Quantity::Die), GameKind::Bank) => (Quantity::Die, Weight::Firm),
                _ => unknown,
            };
        };
        let is_of_dice = self.has(Word::Die) && self.has(Word::Total);
        let is_of_turn = self.has(Word::Turn) && self.header().is_none() || self.has(Word::Round);
        let owner = self.seat().map_or(Owner::Mover, Owner::Seat);
        let is_named = matches!(self.last_name(), Some(Word::Name(_)));
        let weight = |is_firm: bool| if is_firm { Weight::Firm } else { Weight::Hint };
        match (last, self.kind) {
            (Word::Sum, GameKind::Bank) | (Word::Pot, GameKind::Pig) => {
                (Quantity::Stake, Weight::Firm)
            }
            (Word::Die | Word::Total, GameKind::Bank) if is_of_dice || self.has(Word::Sum) => {
                (Quantity::Stake, Weight::Firm)
            }
            (Word::Round, GameKind::Bank) => (Quantity::RoundPlayed, weight(self.has(Word::Over))),
            (Word::Die, _) if !self.is_rule() => (Quantity::Die, Weight::Firm),
            (Word::Score | Word::Total | Word::Turn, _) if is_of_turn => match self.list.len() {
                1 => unknown,
                _ => (Quantity::Stake, Weight::Hint),
            },
            _ if self.has(Word::If) => unknown,
            (Word::Name(_) | Word::Alias(_) | Word::Player, _) => {
                (Quantity::Score(owner), weight(!self.has(Word::Win)))
            }
            (Word::Score, _) => {
                (Quantity::Score(owner), weight(self.seat().is_some() && !self.has(Word::Other)))
            }
            (Word::Has, _) => (Quantity::Score(owner), weight(is_named)),
            (Word::Total, _) => (Quantity::Score(owner), Weight::Hint),
            _ => unknown,
        }
    }

    /// Proposes the cue of a form that has a number.
    fn cue_of_number(&self, quantity: Quantity) -> (Cue, Weight) {
        let is_tally = self.list.last() == Some(&Word::Win) || self.form.has("games");
        match (quantity, self.header(), self.seat()) {
            _ if self.has(Word::Win) && !is_tally && !self.is_rule() => {
                (Cue::WinnerLine, Weight::Hint)
            }
            (_, Some(seat), _) => (Cue::Turn(seat), Weight::Firm),
            (Quantity::Die, None, Some(seat)) => (Cue::Turn(seat), Weight::Hint),
            (Quantity::Score(_), None, _) => (Cue::EndOfTurn, Weight::Hint),
            (Quantity::RoundPlayed, None, _) => (Cue::EndOfRound, Weight::Firm),
            _ => (Cue::Nothing, Weight::Silent),
        }
    }

    /// Proposes the cue of a form that has no number.
    fn cue(&self, before: Option<Quantity>) -> (Cue, Weight) {
        let has_keys = self.form.has("y") && self.form.has("n");
        let is_question = self.form.has("?") || has_keys;
        let turn_words = [Word::Turn, Word::Pot, Word::Total, Word::Round];
        let is_about_turn = turn_words.iter().any(|&word| self.has(word));
        let names_winner = self.has(Word::Win) && self.seat().is_some();
        let is_result = self.has(Word::Win) || self.has(Word::Tie) || self.has(Word::Cheer);
        if self.is_rule() {
            (Cue::Nothing, Weight::Silent)
        } else if self.has(Word::Rematch) && (is_question || self.form.has("again")) {
            (Cue::PlayAgain, Weight::Firm)
        } else if let Some(cue) = self.cue_of_turn(before, is_question) {
            (cue, Weight::Firm)
        } else if self.form.tokens == ["again", "?"]
            || (has_keys && self.form.has("?") && !self.has(Word::Die))
        {
            (Cue::PlayAgain, Weight::Hint)
        } else if (names_winner && !is_about_turn) || self.list == [Word::Tie] {
            (Cue::WinnerLine, Weight::Firm)
        } else if is_result || (self.has(Word::Lose) && !is_about_turn && !self.has(Word::Other)) {
            (Cue::WinnerLine, Weight::Hint)
        } else if self.has(Word::Farewell) || self.list == [Word::No] {
            (Cue::Farewell, Weight::Hint)
        } else if self.has(Word::Pause) && !self.form.has("must") {
            (Cue::Pause, Weight::Hint)
        } else if self.has(Word::Held) {
            (Cue::EndOfTurn, Weight::Hint)
        } else if let Some(seat) = self.seat().filter(|_| self.may_be_header(before)) {
            (Cue::Turn(seat), Weight::Hint)
        } else if self.is_typed() || self.form.has("must") {
            (Cue::Nothing, Weight::Firm)
        } else {
            (Cue::Nothing, Weight::Silent)
        }
    }

    /// Returns the cue of a line within a turn, if the words state one clearly.
    fn cue_of_turn(&self, before: Option<Quantity>, is_question: bool) -> Option<Cue> {
        let count = self.list.windows(2).find_map(|pair| match pair {
            [Word::Count(count), Word::Ones] => Some(*count),
            _ => None,
        });
        let is_bust = self.has(Word::Bust);
        let offers_hold = self.has(Word::Hold) && (self.has(Word::Die) || self.form.has("r"));
        match (self.kind, self.list.as_slice()) {
            (GameKind::Pig, _) if is_bust && before == Some(Quantity::Die) => Some(Cue::Ones(1)),
            (GameKind::Pig, _) if is_bust => Some(Cue::Bust(None)),
            (_, _) if self.header().is_some() => self.header().map(Cue::Turn),
            (GameKind::Pig, _) => (offers_hold && !self.form.has("must")).then_some(Cue::Prompt),
            (GameKind::Bank, _) if is_question && !self.is_typed() => Some(Cue::Prompt),
            (GameKind::Bank, [Word::Bank]) => Some(Cue::Chose(Choice::Keep)),
            (GameKind::Bank, [Word::No, Word::Bank]) => Some(Cue::Chose(Choice::Roll)),
            (GameKind::Bank, _) => count.map(Cue::Ones),
        }
    }
}
