//! Parsers for the option values that clap cannot derive.

use std::collections::BTreeSet;
use std::ffi::OsStr;

use chrono::NaiveDate;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ValueEnum};

use crate::engine::players::Opponent;
use crate::engine::rules::{GameKind, Seat};
use crate::engine::strategy::PRESETS;
use crate::engine::transcript;

/// A parser that accepts any text, but gives shell completion a list of names. The name is checked
/// later, because the valid names depend on the game.
#[derive(Clone)]
pub enum NameParser {
    Strategies,
    Opponents,
}

impl TypedValueParser for NameParser {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&Arg>,
        text: &OsStr,
    ) -> Result<String, clap::Error> {
        Ok(text.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let mut names = BTreeSet::from(PRESETS.map(|preset| preset.strategy.to_string()));
        if let NameParser::Opponents = self {
            names.insert(Opponent::Human.to_string());
        }
        Some(Box::new(names.into_iter().map(PossibleValue::new)))
    }
}

pub fn parse_at_least<const MIN: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number >= MIN);
    number.ok_or_else(|| format!("it must be a whole number from {MIN} to {}", u64::MAX))
}

pub fn parse_answer(text: &str) -> Result<String, String> {
    let is_word =
        (1..=20).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_alphanumeric());
    if is_word { Ok(text.into()) } else { Err("it must be 1 to 20 letters or digits".into()) }
}

pub fn parse_date(text: &str) -> Result<NaiveDate, String> {
    // The round trip rejects 26-12-01, which chrono would read as a date in the year 26.
    let date = text.parse().ok().filter(|date: &NaiveDate| date.to_string() == text);
    date.ok_or_else(|| "it must be a date such as 2026-12-01".into())
}

// These are written by hand so that the engine does not depend on clap.
impl ValueEnum for GameKind {
    fn value_variants<'a>() -> &'a [GameKind] {
        &GameKind::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.to_string().to_lowercase()))
    }
}

impl ValueEnum for Seat {
    fn value_variants<'a>() -> &'a [Seat] {
        &Seat::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(transcript::seat_name(*self)))
    }
}
