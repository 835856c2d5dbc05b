//! What to say when a key does nothing.

use super::controls::{BANK, Control};
use super::key::Key;

pub fn for_key(key: Key, controls: &[Control]) -> String {
    match key {
        Key::Char('Y' | 'N') if controls.contains(&BANK) => {
            "Lower-case y or n. Is Caps Lock on?".into()
        }
        Key::Char(letter) if letter.is_alphabetic() && !letter.is_ascii() => {
            "Switch to a Latin keyboard layout.".into()
        }
        _ => {
            let main = controls.iter().filter(|control| control.rank <= 1).take(2);
            let describe = |control: &Control| format!("{} ({})", control.label, control.verb);
            format!("Try {}.", main.map(describe).collect::<Vec<String>>().join(" or "))
        }
    }
}
