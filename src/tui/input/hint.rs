//! What to say when a key does nothing.

use super::controls::{BANK, Control, HOLD, YES};
use super::key::Key;
use crate::engine::rules::Kind;
use crate::engine::transcript::Question;

pub fn for_key(key: Key, controls: &[Control]) -> String {
    match key {
        Key::Char('Y' | 'N') if controls.contains(&BANK) => {
            "Lower-case y or n. Is Caps Lock on?".into()
        }
        Key::Char(letter) if letter.is_alphabetic() && !letter.is_ascii() => {
            "Switch to a Latin keyboard layout.".into()
        }
        _ => complaint(controls).map_or_else(|| main_keys(controls), String::from),
    }
}

/// The assignment's own words, where it has some for a wrong answer.
fn complaint(controls: &[Control]) -> Option<&'static str> {
    if controls.contains(&HOLD) {
        Question::Choose(Kind::Pig).complaint()
    } else if controls.contains(&YES) {
        Question::PlayAgain.complaint()
    } else {
        None
    }
}

fn main_keys(controls: &[Control]) -> String {
    let main = controls.iter().filter(|control| control.rank <= 1).take(2);
    let describe = |control: &Control| format!("{} ({})", control.label, control.verb);
    format!("Try {}.", main.map(describe).collect::<Vec<String>>().join(" or "))
}
