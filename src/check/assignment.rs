//! The assignments' own lines, in which `#` stands for a number. Their meaning is known and is never
//! learned. A test compares them with the engine's.

use super::phrase::{Form, Phrase};
use crate::engine::rules::GameKind;

pub const DIE_AND_POT: &str = "Die Roll : #    Pot : #";
pub const BUST: &str = "Die Roll # : BUST";
pub const SCORES: &str = "Score   You : # AI : #";
pub const PIG_PROMPT: &str = "(R)oll again or (H)old?";
pub const USER_WON: &str = "User won";

pub const ROLLED: &str = "Rolled #, #, #";
pub const SUM: &str = "sum = #";
pub const SUM_BANKED: &str = "sum = # bank";
pub const SUM_REFUSED: &str = "sum = # no bank";
pub const BANK_PROMPT: &str = "Bank(y/n)?";
pub const SINGLE_ONE: &str = "Single one, lose turn";
pub const TWO_ONES: &str = "Two ones, lose half of holdings, and lose turn";
pub const THREE_ONES: &str = "Three ones, lose all holdings, and lose turn";
pub const COMPUTERS_TURN: &str = "Computer's turn";
pub const AFTER_ROUND: &str = "After round # human has # and computer has #";
pub const HUMAN_WON: &str = "Human won";
pub const COMPUTER_WON: &str = "Computer won";
pub const TIE: &str = "Tie";

const PIG: &[&str] = &[DIE_AND_POT, BUST, SCORES, PIG_PROMPT, USER_WON, COMPUTER_WON];
/// A line comes before any other that it starts with.
const BANK: &[&str] = &[
    ROLLED,
    SUM_BANKED,
    SUM_REFUSED,
    SUM,
    BANK_PROMPT,
    SINGLE_ONE,
    TWO_ONES,
    THREE_ONES,
    AFTER_ROUND,
    HUMAN_WON,
    COMPUTER_WON,
    TIE,
];

/// Returns the number of phrases in the assignment's line that `phrases` starts with, if it starts
/// with one. Letter case, spacing and punctuation make no difference. A line counts only as a
/// whole, so `human has 17` on its own is not one.
pub(super) fn line_length(kind: GameKind, forms: &[Form], phrases: &[Phrase]) -> Option<usize> {
    let lines = match kind {
        GameKind::Pig => PIG,
        GameKind::Bank => BANK,
    };
    let is_next = |line: &&&str| {
        let mut phrases = phrases.iter();
        line.split_inclusive('#')
            .all(|text| phrases.next().is_some_and(|phrase| says(&forms[phrase.form], text)))
    };
    lines.iter().find(is_next).map(|line| line.split_inclusive('#').count())
}

fn says(form: &Form, text: &str) -> bool {
    let mut words = form.words();
    let mut wanted = text.split(|ch: char| !ch.is_alphabetic()).filter(|word| !word.is_empty());
    wanted.all(|wanted| words.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted)))
        && words.next().is_none()
        && form.has("#") == text.ends_with('#')
}

/// Replaces each number with `#`.
pub fn mask_numbers(text: &str) -> String {
    let mut masked = String::new();
    for ch in text.chars() {
        if !ch.is_ascii_digit() {
            masked.push(ch);
        } else if !masked.ends_with('#') {
            masked.push('#');
        }
    }
    masked
}
