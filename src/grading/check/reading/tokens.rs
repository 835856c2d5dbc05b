//! A text as words and numbers. Case, spacing and most punctuation go.

use super::sighting::{Figure, Place};
use super::vocabulary::{self, Word};

/// Larger numbers are read as this, so that no sum of them can overflow.
const LARGEST: u32 = 1_000_000;
/// No two known words are longer together.
const LONGEST_PAIR: usize = 24;
const ESCAPE: char = '\x1b';

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub word: Word,
    pub place: Place,
    /// What parts it from the token before.
    pub gap: Gap,
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    Filler,
    Comma,
    Stop,
    Line,
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    gap: Gap,
}

/// What the text begins with.
struct Piece {
    word: Word,
    length: usize,
}

impl Tokens<'_> {
    pub fn new(text: &str) -> Tokens<'_> {
        // A file that `head -c` has cut may end in half a number.
        let text = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
        Tokens { text, at: 0, line: 1, gap: Gap::Line }
    }

    fn pass_over(&mut self, sign: char) {
        let gap = match sign {
            '\n' => Gap::Line,
            '.' | '!' | ':' | '>' | '=' | '\t' => Gap::Stop,
            ',' | ';' | '-' | '|' | '(' => Gap::Comma,
            _ => Gap::Space,
        };
        self.gap = self.gap.max(gap);
        self.line += usize::from(sign == '\n');
        self.at += sign.len_utf8();
        // A colour code's digits are no part of the text.
        if let Some(code) = self.text[self.at..].strip_prefix('[').filter(|_| sign == ESCAPE) {
            let parameters = code.bytes().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
            let has_letter = code[parameters..].starts_with(|end: char| end.is_ascii_alphabetic());
            self.at += 1 + parameters + usize::from(has_letter);
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let rest = &self.text[self.at..];
            let Piece { word, length } = match rest.chars().next()? {
                '?' => Piece { word: Word::Ask, length: 1 },
                '0'..='9' => number(rest, self.text[..self.at].ends_with('.')),
                'a'..='z' | 'A'..='Z' => word(rest),
                letter if letter.is_alphabetic() => {
                    Piece { word: Word::Other, length: letter.len_utf8() }
                }
                sign => {
                    self.pass_over(sign);
                    continue;
                }
            };
            let place = Place { line: self.line, start: self.at, end: self.at + length };
            self.at = place.end;
            if word == Word::Filler {
                self.gap = self.gap.max(Gap::Filler);
                continue;
            }
            let next_gap = if word == Word::Ask { Gap::Stop } else { Gap::Space };
            return Some(Token { word, place, gap: std::mem::replace(&mut self.gap, next_gap) });
        }
    }
}

fn number(text: &str, is_after_dot: bool) -> Piece {
    let whole = digits(text);
    let decimals = text[whole.len()..].strip_prefix('.').map_or("", digits);
    let with_decimals = whole.len() + 1 + decimals.len();
    // "4.2.6" is three dice.
    let is_list = is_after_dot
        || text
            .get(with_decimals..)
            .and_then(|rest| rest.strip_prefix('.'))
            .is_some_and(|rest| !digits(rest).is_empty());
    let is_decimal = !decimals.is_empty() && !is_list;
    let figure = Figure {
        whole: whole.parse().unwrap_or(LARGEST).min(LARGEST),
        has_fraction: is_decimal && decimals.contains(|digit: char| digit != '0'),
    };
    Piece {
        word: Word::Number(figure),
        length: if is_decimal { with_decimals } else { whole.len() },
    }
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Where a line end is missing, two words run together, as in "continueDie".
fn word(text: &str) -> Piece {
    let mut buffer = [0; LONGEST_PAIR];
    let mut count = 0;
    for letter in text.bytes().take_while(u8::is_ascii_alphabetic).take(LONGEST_PAIR) {
        buffer[count] = letter.to_ascii_lowercase();
        count += 1;
    }
    let letters = &buffer[..count];
    let whole = vocabulary::look_up(letters);
    let ending_length = ending(&text[count..]);
    // "Won't" has no winner in it.
    if text[count..count + ending_length].ends_with(['t', 'T']) {
        return Piece { word: Word::Other, length: count + ending_length };
    }
    if whole != Word::Other {
        return Piece { word: whole, length: count + ending_length };
    }
    let is_known = |part: &[u8]| !matches!(vocabulary::look_up(part), Word::Other | Word::Filler);
    let is_seam = |&seam: &usize| {
        let bytes = text.as_bytes();
        let is_capital = bytes[seam - 1].is_ascii_lowercase() && bytes[seam].is_ascii_uppercase();
        is_capital || (is_known(&letters[..seam]) && is_known(&letters[seam..]))
    };
    let length = (1..count).find(is_seam).unwrap_or(count);
    Piece {
        word: vocabulary::look_up(&letters[..length]),
        length: length + ending(&text[length..]),
    }
}

/// The length of what an apostrophe adds to a word, as in "player's" and "didn't".
fn ending(text: &str) -> usize {
    // The last is what a Windows code page's apostrophe has become.
    let Some(rest) = text.strip_prefix(['\'', '’', '`', '\u{fffd}']) else { return 0 };
    let is_there =
        |ending: &&str| rest.get(..ending.len()).is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let letters = ["s", "t", "re", "ve", "ll"].into_iter().find(is_there).map_or(0, str::len);
    text.len() - rest.len() + letters
}
