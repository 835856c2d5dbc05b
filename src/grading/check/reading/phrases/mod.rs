//! The phrases that words make up. This file has the window on the text that they are found in.

mod bank;
mod common;
mod pig;

use super::sighting::{Figure, Seen};
use super::tokens::{Gap, Token};
use super::vocabulary::Word;
use crate::engine::rules::Kind;

/// No phrase, with what is looked at after it, has more tokens.
pub const LOOKAHEAD: usize = 12;

const LONGEST_RUN: usize = 8;

pub struct Phrase {
    /// `None` for words that are understood, and say nothing about the game.
    pub seen: Option<Seen>,
    /// In tokens.
    pub length: usize,
}

/// The next few tokens.
#[derive(Clone, Copy)]
pub struct Window<'a>(pub &'a [Token]);

fn found(seen: Seen, length: usize) -> Option<Phrase> {
    Some(Phrase { seen: Some(seen), length })
}

fn harmless(length: usize) -> Option<Phrase> {
    Some(Phrase { seen: None, length })
}

impl<'a> Window<'a> {
    /// The phrase that the window begins with.
    pub fn phrase(self, kind: Kind) -> Phrase {
        let own = match kind {
            Kind::Pig => pig::phrase(self),
            Kind::Bank => bank::phrase(self),
        };
        own.or_else(|| common::phrase(self)).unwrap_or(Phrase { seen: None, length: 1 })
    }

    fn word(self, index: usize) -> Word {
        self.0.get(index).map_or(Word::Nothing, |token| token.word)
    }

    fn number(self, index: usize) -> Option<Figure> {
        if let Word::Number(figure) = self.word(index) { Some(figure) } else { None }
    }

    fn gap(self, index: usize) -> Gap {
        self.0.get(index).map_or(Gap::Line, |token| token.gap)
    }

    /// The first few words, as far as they are on one line.
    fn line<const COUNT: usize>(self) -> [Word; COUNT] {
        let length = 1 + (1..COUNT).take_while(|&index| self.gap(index) < Gap::Line).count();
        std::array::from_fn(|index| if index < length { self.word(index) } else { Word::Nothing })
    }

    fn skip(self, count: usize) -> Window<'a> {
        Window(&self.0[count.min(self.0.len())..])
    }

    /// How many of the first words are among these, on one line.
    fn run_of(self, words: &[Word]) -> usize {
        let continues = |&index: &usize| {
            words.contains(&self.word(index)) && (index == 0 || self.gap(index) < Gap::Line)
        };
        (0..LONGEST_RUN).take_while(continues).count()
    }

    /// The length of a question of `length` tokens together with its answer, if that was echoed.
    fn with_echo(self, length: usize) -> usize {
        let is_last_on_line = self.gap(length) < Gap::Line && self.gap(length + 1) == Gap::Line;
        let is_answer = matches!(
            self.word(length),
            Word::Number(_) | Word::R | Word::H | Word::Roll | Word::Hold | Word::Yes | Word::No
        );
        length + usize::from(is_last_on_line && is_answer)
    }
}
