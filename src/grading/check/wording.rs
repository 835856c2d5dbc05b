//! Where a transcript's text differs from the exact format. This has no bearing on the verdict.

use super::finding::{Finding, Rule};
use super::reading;
use super::report::Report;
use crate::engine::rules::Kind;

/// A test holds these to what the engine prints.
const PIG: &str = include_str!("../../../assets/pig-forms.txt");
const BANK: &str = include_str!("../../../assets/bank-forms.txt");
/// Longest first.
const PROMPT_ENDS: [&[u8]; 4] = [b"continue.", b"continue", b"? (y/n)", b"?"];
/// No exact form is nearly as long.
const LONGEST_FORM: usize = 100;

pub fn compare(kind: Kind, file: &str, text: &str, report: &mut Report) {
    let exact: Vec<&str> = match kind {
        Kind::Pig => PIG.lines().collect(),
        Kind::Bank => BANK.lines().collect(),
    };
    for (number, line) in (1..).zip(text.lines()) {
        for piece in pieces(line) {
            let form = form_of(piece);
            if !form.is_empty() && !exact.contains(&form.as_str()) {
                let expected = || nearest(&form, &exact).unwrap_or("no such line");
                report.add_wording(&form, || {
                    Finding::new(Rule::Wording, file, number, expected(), piece)
                });
            }
        }
    }
}

/// An answer that is not echoed leaves a prompt without its line end, so each prompt ends a piece.
/// An answer that is echoed is left out.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (piece, after) = rest.split_at(end_of_prompt(rest).unwrap_or(rest.len()));
        rest = after.strip_prefix(' ').unwrap_or(after);
        if !rest.trim().contains(' ') {
            rest = "";
        }
        Some(piece)
    })
}

fn end_of_prompt(text: &str) -> Option<usize> {
    let ending_at = |start: usize| {
        let rest = &text.as_bytes()[start..];
        let is_there =
            |end: &&[u8]| rest.get(..end.len()).is_some_and(|it| it.eq_ignore_ascii_case(end));
        Some(start + PROMPT_ENDS.iter().copied().find(is_there)?.len())
    };
    text.match_indices(['?', 'c']).find_map(|(start, _)| ending_at(start))
}

/// With `#` for each number.
fn form_of(piece: &str) -> String {
    let mut form = String::with_capacity(LONGEST_FORM);
    for sign in piece.trim_end().chars().take(LONGEST_FORM) {
        if !sign.is_ascii_digit() {
            form.push(sign);
        } else if !form.ends_with('#') {
            form.push('#');
        }
    }
    form
}

/// The exact form that has most words in common with this one, if any has enough.
fn nearest<'a>(form: &str, exact: &[&'a str]) -> Option<&'a str> {
    let likeness =
        |other: &str| reading::likeness(&form.replace('#', "0 "), &other.replace('#', "0 "));
    let best = exact.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(best) > 1.0 / 3.0).then_some(best)
}
