//! Recognises the assignments' own lines, whose meaning is known and is never learned.
//!
//! Letter case, spacing and punctuation make no difference. A line counts only as a whole, so
//! `human has 17` on its own is not one.

use super::phrase::{Form, Phrase};
use crate::engine::rules::GameKind;

/// Each line is a list of phrases, in which `#` stands for the number.
type Lines = &'static [&'static [&'static str]];

const PIG: Lines = &[
    &["die roll #", "pot #"],
    &["die roll #", "bust"],
    &["score you #", "ai #"],
    &["r oll again or h old"],
    &["user won"],
    &["computer won"],
];

const BANK: Lines = &[
    &["rolled #", "#", "#"],
    &["sum #", "bank"],
    &["sum #", "no bank"],
    &["sum #"],
    &["bank y n"],
    &["single one lose turn"],
    &["two ones lose half of holdings and lose turn"],
    &["three ones lose all holdings and lose turn"],
    &["after round #", "human has #", "and computer has #"],
    &["human won"],
    &["computer won"],
    &["tie"],
];

/// Returns the number of phrases in the assignment's line that `phrases` starts with, if it starts
/// with one.
pub fn line_length(kind: GameKind, forms: &[Form], phrases: &[Phrase]) -> Option<usize> {
    let lines = match kind {
        GameKind::Pig => PIG,
        GameKind::Bank => BANK,
    };
    let is_next = |line: &&&[&str]| {
        let mut pairs = line.iter().zip(phrases);
        line.len() <= phrases.len() && pairs.all(|(text, phrase)| says(&forms[phrase.form], text))
    };
    lines.iter().find(is_next).map(|line| line.len())
}

fn says(form: &Form, text: &str) -> bool {
    form.words().chain(form.has("#").then_some("#")).eq(text.split(' '))
}
