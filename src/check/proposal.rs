//! What a form's words suggest. This is only where learning starts: the numbers may overrule it, so
//! a new wording needs no new word here.

use std::collections::HashMap;

use super::legend::{Cue, Legend, Meaning, Owner, Quantity};
use super::phrase::Form;
use crate::engine::rules::{Choice, GameKind, Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    /// It can mean one seat only.
    Name(Seat),
    /// It mostly means this seat, but "you" is also said to the computer.
    Alias(Seat),
    Player,
    Die,
    Pot,
    Sum,
    Score,
    Total,
    Has,
    Turn,
    Round,
    Bust,
    Ones,
    Count(usize),
    Hold,
    Held,
    Bank,
    No,
    Over,
    Win,
    Lose,
    Tie,
    Cheer,
    Rematch,
    Pause,
    Farewell,
    If,
    Filler,
    Other,
}

fn look_up(word: &str) -> Word {
    match word {
        "user" | "users" | "human" | "humans" => Word::Name(Seat::First),
        "ai" | "ais" | "computer" | "computers" | "machine" | "machines" => {
            Word::Name(Seat::Second)
        }
        "cpu" | "comp" | "bot" | "robot" => Word::Name(Seat::Second),
        "you" | "your" | "player1" => Word::Alias(Seat::First),
        "opponent" | "other" | "second" | "player2" => Word::Alias(Seat::Second),
        "player" | "players" => Word::Player,
        "die" | "dice" | "roll" | "rolls" | "rolled" => Word::Die,
        "pot" => Word::Pot,
        "sum" => Word::Sum,
        "score" | "scores" => Word::Score,
        "total" | "totals" | "point" | "points" => Word::Total,
        "has" | "have" => Word::Has,
        "turn" => Word::Turn,
        "round" => Word::Round,
        "bust" | "busts" | "busted" => Word::Bust,
        "one" | "ones" => Word::Ones,
        "single" => Word::Count(1),
        "two" | "double" => Word::Count(2),
        "three" | "triple" => Word::Count(3),
        // "old" is what is left of "(H)old".
        "hold" | "old" | "h" => Word::Hold,
        "holds" | "held" => Word::Held,
        "bank" | "banks" | "banked" => Word::Bank,
        "no" | "n" | "not" | "false" => Word::No,
        "over" | "end" | "ends" | "ended" | "after" => Word::Over,
        "win" | "wins" | "won" | "winner" | "beat" | "beats" | "champion" | "victory" => Word::Win,
        "lose" | "loses" | "lost" | "defeat" => Word::Lose,
        "tie" | "tied" | "draw" => Word::Tie,
        "congratulations" | "congrats" => Word::Cheer,
        "play" | "another" | "rematch" | "replay" => Word::Rematch,
        "enter" | "key" | "return" | "continue" => Word::Pause,
        "bye" | "goodbye" | "thanks" | "thank" => Word::Farewell,
        "if" | "when" | "unless" | "until" | "whoever" | "need" | "needs" => Word::If,
        "a" | "an" | "the" | "is" | "are" | "was" | "s" | "and" | "of" | "with" | "for" | "now"
        | "this" | "final" | "shows" | "game" => Word::Filler,
        _ => Word::Other,
    }
}

/// How much the words count for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Silent,
    Hint,
    Firm,
}

#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub cue: Cue,
    pub cue_weight: Weight,
    pub quantity: Quantity,
    pub quantity_weight: Weight,
    /// The seat that the phrase names beyond doubt. No number can move it to the other.
    pub anchor: Option<Seat>,
}

/// A form's words, without those that only fill.
struct Words<'a> {
    kind: GameKind,
    form: &'a Form,
    list: Vec<Word>,
}

/// `before` is the proposal for the form that this one follows.
pub fn propose(kind: GameKind, form: &Form, before: Option<Proposal>) -> Proposal {
    let list = form.words().map(look_up).filter(|&word| word != Word::Filler).collect();
    let words = Words { kind, form, list };
    let before = before.map(|before| before.quantity);
    let (quantity, quantity_weight) = words.quantity(before);
    let (cue, cue_weight) = match quantity {
        Quantity::Nothing => words.cue(before),
        _ => words.cue_of_number(quantity),
    };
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

    /// "Player" yields to any other name, as in "current player: AI".
    fn last_name(&self) -> Option<Word> {
        let name = self.list.iter().rfind(|word| matches!(word, Word::Name(_) | Word::Alias(_)));
        name.copied().or(self.has(Word::Player).then_some(Word::Player))
    }

    fn seat(&self) -> Option<Seat> {
        seat_of(self.last_name()?)
    }

    /// Such as "If you roll a 1": it tells of the rules, and not of a roll.
    fn is_rule(&self) -> bool {
        self.has(Word::If) || self.form.tokens.windows(2).any(|pair| pair == ["roll", "a"])
    }

    /// An answer that was echoed.
    fn is_typed(&self) -> bool {
        self.form.words().all(|word| word.len() == 1)
    }

    /// Owner turn the words announce, as in "AI's turn".
    fn header(&self) -> Option<Seat> {
        let at = self.list.iter().rposition(|&word| word == Word::Turn)?;
        let seat = seat_of(self.list[at.checked_sub(1)?])?;
        let is_lost = at >= 2 && self.list[at - 2] == Word::Lose;
        let next = self.list.get(at + 1);
        let is_past = matches!(next, Some(Word::Over | Word::Total | Word::Score));
        (!is_lost && !is_past).then_some(seat)
    }

    /// A name, with nothing that tells of a turn gone by.
    fn may_be_header(&self, before: Option<Quantity>) -> bool {
        let is_idle = |word: &Word| matches!(word, Word::Turn | Word::Rematch | Word::Other);
        let is_header_word = |word: &Word| is_idle(word) || seat_of(*word).is_some();
        let stands_alone = matches!(before, None | Some(Quantity::Nothing));
        stands_alone
            && self.last_name() != Some(Word::Alias(Seat::First))
            && self.list.iter().all(is_header_word)
    }

    fn quantity(&self, before: Option<Quantity>) -> (Quantity, Weight) {
        let unknown = (Quantity::Unknown, Weight::Silent);
        if !self.form.has("#") {
            return (Quantity::Nothing, Weight::Silent);
        }
        if self.form.is_backward {
            return unknown;
        }
        let Some(&last) = self.list.last() else {
            // A bare number goes on with a list, as in "4, 2, 6" and "12 - 0".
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

    fn cue_of_number(&self, quantity: Quantity) -> (Cue, Weight) {
        let is_tally = self.list.last() == Some(&Word::Win) || self.form.has("games");
        match (quantity, self.header(), self.seat()) {
            _ if self.has(Word::Win) && !is_tally && !self.is_rule() => {
                (Cue::GameOver, Weight::Hint)
            }
            (_, Some(seat), _) => (Cue::Turn(seat), Weight::Firm),
            (Quantity::Die, None, Some(seat)) => (Cue::Turn(seat), Weight::Hint),
            (Quantity::Score(_), None, _) => (Cue::EndOfTurn, Weight::Hint),
            (Quantity::RoundPlayed, None, _) => (Cue::EndOfRound, Weight::Firm),
            _ => (Cue::Nothing, Weight::Silent),
        }
    }

    fn cue(&self, before: Option<Quantity>) -> (Cue, Weight) {
        let has_keys = self.form.has("y") && self.form.has("n");
        let is_question = self.form.has("?") || has_keys;
        let is_about_turn = [Word::Turn, Word::Pot, Word::Total, Word::Round, Word::Other];
        let is_about_turn = is_about_turn.iter().any(|&word| self.has(word));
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
        } else if (self.has(Word::Win) && self.seat().is_some()) || self.list == [Word::Tie] {
            (Cue::GameOver, Weight::Firm)
        } else if is_result || (self.has(Word::Lose) && !is_about_turn) {
            (Cue::GameOver, Weight::Hint)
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

fn seat_of(word: Word) -> Option<Seat> {
    match word {
        Word::Name(seat) | Word::Alias(seat) => Some(seat),
        Word::Player => Some(Seat::First),
        _ => None,
    }
}

/// What a winner line says.
#[derive(Clone, Copy)]
struct Claim {
    outcome: Outcome,
    /// It rests on a name that could be meant otherwise.
    is_guess: bool,
}

/// No number shows whom a winner line means, so its words must: by a known name, or by one that the
/// rest of the text uses for one seat alone.
pub fn read_winner_lines(legend: &mut Legend, forms: &[Form]) {
    let mut seats: HashMap<&str, Option<Seat>> = HashMap::new();
    for (form, meaning) in forms.iter().zip(&legend.meanings).filter(|(form, _)| !form.is_backward)
    {
        let seat = match (meaning.quantity, meaning.cue) {
            (_, Cue::GameOver) => continue,
            (Quantity::Score(Owner::Seat(seat)), _) | (Quantity::Die, Cue::Turn(seat)) => seat,
            _ => continue,
        };
        for word in form.words() {
            let known = seats.entry(word).or_insert(Some(seat));
            *known = known.filter(|&known| known == seat);
        }
    }
    let read = |(form, meaning): (&Form, &Meaning)| {
        claim(form, &seats).filter(|_| meaning.cue == Cue::GameOver)
    };
    let claims: Vec<Option<Claim>> = forms.iter().zip(&legend.meanings).map(read).collect();
    // "You win" is said to the computer too, unless its win has a line of its own.
    let has_line = |seat: Seat| claims.iter().flatten().any(|it| it.outcome == Outcome::Won(seat));
    let has_both = Seat::BOTH.into_iter().all(has_line);
    for (meaning, claim) in legend.meanings.iter_mut().zip(&claims) {
        meaning.claim = claim.filter(|it| has_both || !it.is_guess).map(|it| it.outcome);
    }
}

/// `seats` has the seat that a word goes with in the rest of the text, or `None` if with both.
fn claim(form: &Form, seats: &HashMap<&str, Option<Seat>>) -> Option<Claim> {
    let understand = |text: &str| match (look_up(text), seats.get(text)) {
        (Word::Other | Word::Alias(_), Some(&Some(seat))) => Word::Alias(seat),
        (Word::Player, Some(None)) => Word::Other,
        (word, _) => word,
    };
    let list: Vec<Word> = form.words().map(understand).collect();
    let verb = list.iter().position(|word| matches!(word, Word::Win | Word::Lose | Word::Tie))?;
    let name = |part: &[Word]| Words { kind: GameKind::Pig, form, list: part.into() }.last_name();
    let subject = match (name(&list[..verb]), name(&list[verb..])) {
        _ if list.contains(&Word::No) => return None,
        _ if list[verb] == Word::Tie => {
            return Some(Claim { outcome: Outcome::Tie, is_guess: false });
        }
        // "You won, AI" and "You beat the AI" differ only in their grammar.
        (Some(Word::Alias(_)), Some(Word::Name(_))) if !form.has("beat") => return None,
        (Some(name), _) => name,
        (None, Some(name)) if !list[..verb].contains(&Word::Other) => name,
        // "Victory!" is said to the human.
        (None, None) if list.len() == 1 => Word::Alias(Seat::First),
        (None, _) => return None,
    };
    let seat = seat_of(subject)?;
    let winner = if list[verb] == Word::Win { seat } else { seat.other() };
    Some(Claim { outcome: Outcome::Won(winner), is_guess: !matches!(subject, Word::Name(_)) })
}
