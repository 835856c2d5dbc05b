//! The key type, which is the same on every kind of terminal.

use std::fmt;
use std::time::Instant;

/// A key that the player pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A lower-case letter with Ctrl.
    Ctrl(char),
    Enter,
    Escape,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    /// A key that nothing is bound to, such as a letter with Alt.
    Other,
}

/// A key, and the time at which it was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub at: Instant,
}

impl Key {
    pub fn to_lowercase(self) -> Key {
        if let Key::Char(letter) = self { Key::Char(letter.to_ascii_lowercase()) } else { self }
    }

    /// Converts a Windows console event. Returns `None` for the release of a key.
    #[cfg(any(windows, test))]
    pub fn from_console(event: crossterm::event::KeyEvent) -> Option<Key> {
        use crossterm::event::{KeyCode, KeyModifiers};
        if event.is_release() {
            return None;
        }
        let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        let alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match event.code {
            // AltGr arrives as Ctrl and Alt together, along with the character that it typed.
            KeyCode::Char(ch) if ctrl && alt && !ch.is_ascii_alphabetic() => Key::Char(ch),
            KeyCode::Char(letter) if ctrl && !alt => Key::Ctrl(letter.to_ascii_lowercase()),
            _ if ctrl || alt => Key::Other,
            KeyCode::Char(letter) => Key::Char(letter),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            _ => Key::Other,
        })
    }
}

/// Writes the key's name, as the hints show it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Key::Char(' ') => "Space",
            Key::Char(letter) => return write!(f, "{letter}"),
            Key::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Key::Enter => "Enter",
            Key::Escape => "Esc",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Left => "←",
            Key::Right => "→",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Home => "Home",
            Key::End => "End",
            Key::Other => "",
        })
    }
}
