//! Finding what a transcript shows, however it is worded. Nothing here knows the rules.
//!
//! Text is scanned as a run of words, since one line can hold a whole turn. Whatever has digits
//! and fits no phrase is reported as stray, so that it cannot be mistaken for something else.

mod phrases;
mod sighting;
mod tokens;
mod vocabulary;

use crate::engine::rules::{Kind, Seat};
use phrases::{LOOKAHEAD, Phrase, Window};
pub use sighting::{Figure, Place, Seen, Sighting, Totals, Winner};
use tokens::{Gap, Token, Tokens};
use vocabulary::Word;

/// From 0 to 1, how much two short texts have in common. Synonyms count as one word.
pub fn likeness(one: &str, other: &str) -> f64 {
    let words = |text: &str| -> Vec<Word> {
        let meaning = |token: Token| match token.word {
            Word::You | Word::Player => Word::Who(Seat::First),
            word => word,
        };
        Tokens::new(text).map(meaning).collect()
    };
    let ours = words(one);
    let theirs = words(other);
    let shared = theirs.iter().filter(|&word| *word != Word::Other && ours.contains(word)).count();
    shared as f64 / ours.len().max(theirs.len()).max(1) as f64
}

/// Its last sighting is [`Seen::End`].
pub struct Reader<'a> {
    kind: Kind,
    tokens: Tokens<'a>,
    ahead: Vec<Token>,
    last: Place,
    has_ended: bool,
}

impl Reader<'_> {
    pub fn new(kind: Kind, text: &str) -> Reader<'_> {
        let last = Place { line: 1, start: 0, end: 0 };
        Reader { kind, tokens: Tokens::new(text), ahead: Vec::new(), last, has_ended: false }
    }

    fn look_ahead(&mut self) -> &[Token] {
        let wanted = LOOKAHEAD - self.ahead.len();
        self.ahead.extend(self.tokens.by_ref().take(wanted));
        &self.ahead
    }

    /// Uses tokens up, and returns their place.
    fn take(&mut self, count: usize) -> Place {
        let place = Place { end: self.ahead[count - 1].place.end, ..self.ahead[0].place };
        self.ahead.drain(..count);
        self.last = place;
        place
    }

    /// "If you roll a 1" tells of the rules, and not of a roll.
    fn pass_over_condition(&mut self) -> Sighting {
        let mut place = self.take(1);
        let mut seen = Seen::Chatter;
        while let Some(&token) = self.look_ahead().first().filter(|token| token.gap < Gap::Stop) {
            if let Word::Number(_) = token.word {
                seen = Seen::Explanation;
            }
            place.end = self.take(1).end;
        }
        Sighting { seen, place }
    }
}

impl Iterator for Reader<'_> {
    type Item = Sighting;

    fn next(&mut self) -> Option<Sighting> {
        let kind = self.kind;
        while let Some(first) = self.look_ahead().first() {
            if first.word == Word::If {
                return Some(self.pass_over_condition());
            }
            let Phrase { seen, length } = Window(self.look_ahead()).phrase(kind);
            let place = self.take(length);
            if let Some(seen) = seen {
                return Some(Sighting { seen, place });
            }
        }
        let had_ended = std::mem::replace(&mut self.has_ended, true);
        (!had_ended).then_some(Sighting { seen: Seen::End, place: self.last })
    }
}
