//! Decodes a Unix terminal's bytes into keys.
//!
//! An escape sequence may arrive in pieces, and no part of one may be taken for a key. The termina
//! crate is not used because it lets parts of sequences through as letters, and drops a Ctrl-C
//! inside one.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use crate::tui::keyboard::key::Key;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const CONTROL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
/// The most parameter bytes that are kept. No key that the game uses has more.
const MAX_PARAMETER_BYTES: usize = 8;
/// The most bytes that one key can send. A longer read is a paste or a burst of keys.
const MAX_KEY_BYTES: usize = 8;

/// A state machine that turns bytes into keys.
#[derive(Default)]
pub struct Decoder {
    state: State,
    /// When the wait for the rest of a sequence began. Further bytes do not restart it.
    since: Option<Instant>,
}

/// What the decoder is in the middle of reading.
#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// The first bytes of a character outside ASCII.
    Character(Vec<u8>),
    /// Either the Esc key or the start of a sequence.
    Escape,
    /// A sequence after `ESC [` or `ESC O`. It holds that `[` or `O` and the parameters so far.
    Sequence(Vec<u8>),
    /// An X10 mouse report, with the number of its bytes that are still to come.
    Mouse(u8),
    /// The terminal's reply to a query from another program.
    Reply,
    /// Pasted text, which is dropped. It holds the number of bytes of the end marker seen so far.
    Paste(usize),
}

impl Decoder {
    /// Decodes more bytes, and returns the keys that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Key> {
        if bytes.len() > MAX_KEY_BYTES {
            self.since = Some(now);
        }
        let mut keys = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            let before = discriminant(&self.state);
            // Some connections send both CR and LF for one Enter.
            if !bytes[..=index].ends_with(b"\r\n") {
                self.state = std::mem::take(&mut self.state).next(byte, &mut keys);
            }
            if discriminant(&self.state) != before {
                self.since = Some(now);
            }
        }
        keys
    }

    /// Returns when to stop waiting for the rest of an incomplete sequence.
    pub fn deadline(&self) -> Option<Instant> {
        let millis = match self.state {
            State::Idle => return None,
            State::Escape => 50,
            State::Character(_) | State::Sequence(_) | State::Mouse(_) | State::Reply => 500,
            State::Paste(_) => 2000,
        };
        Some(self.since? + Duration::from_millis(millis))
    }

    /// Abandons an incomplete sequence once its deadline has passed. A lone ESC was the Esc key.
    pub fn expire(&mut self, now: Instant) -> Option<Key> {
        if self.deadline()? > now {
            return None;
        }
        matches!(std::mem::take(&mut self.state), State::Escape).then_some(Key::Escape)
    }
}

impl State {
    fn next(self, byte: u8, keys: &mut Vec<Key>) -> State {
        match self {
            _ if byte == CONTROL_C => begin(byte, keys),
            State::Idle => begin(byte, keys),
            State::Mouse(..=1) => State::Idle,
            State::Mouse(left) => State::Mouse(left - 1),
            State::Character(bytes) => continue_character(bytes, byte, keys),
            State::Escape => after_escape(byte, keys),
            State::Sequence(parameters) => continue_sequence(parameters, byte, keys),
            State::Reply => match byte {
                BELL => State::Idle,
                ESCAPE => State::Escape,
                _ => State::Reply,
            },
            State::Paste(seen) => {
                let seen = if byte == PASTE_END[seen] { seen + 1 } else { (byte == ESCAPE).into() };
                if seen == PASTE_END.len() { State::Idle } else { State::Paste(seen) }
            }
        }
    }
}

fn begin(byte: u8, keys: &mut Vec<Key>) -> State {
    keys.push(match byte {
        ESCAPE => return State::Escape,
        0x80.. => return State::Character(vec![byte]),
        b'\r' | b'\n' => Key::Enter,
        1..=26 => Key::Ctrl(char::from(b'a' + byte - 1)),
        b' '..=b'~' => Key::Char(char::from(byte)),
        _ => Key::Other,
    });
    State::Idle
}

fn continue_character(mut bytes: Vec<u8>, byte: u8, keys: &mut Vec<Key>) -> State {
    if byte.is_ascii() {
        return begin(byte, keys);
    }
    bytes.push(byte);
    match str::from_utf8(&bytes) {
        Ok(text) => keys.extend(text.chars().map(Key::Char)),
        Err(error) if error.error_len().is_none() => return State::Character(bytes),
        Err(_) => keys.push(Key::Other),
    }
    State::Idle
}

fn after_escape(byte: u8, keys: &mut Vec<Key>) -> State {
    match byte {
        b'[' | b'O' => State::Sequence(vec![byte]),
        b']' | b'P' | b'_' | b'^' | b'X' => State::Reply,
        // `ESC \` ends a reply.
        b'\\' => State::Idle,
        // rxvt sends an extra ESC before an arrow that is pressed with Alt.
        ESCAPE => State::Escape,
        // Any other byte is a key pressed with Alt.
        _ => {
            keys.push(Key::Other);
            State::Idle
        }
    }
}

fn continue_sequence(mut parameters: Vec<u8>, byte: u8, keys: &mut Vec<Key>) -> State {
    let is_number = parameters.len() > 1 && parameters[1..].iter().all(u8::is_ascii_digit);
    keys.push(match (&parameters[1..], byte) {
        (_, 0..b' ') => return begin(byte, keys),
        // rxvt ends the sequence with `$` when Shift is held.
        (_, b'$') if is_number => Key::Other,
        // The Linux console's function keys begin `ESC [ [`.
        (_, b' '..=b'?') | (b"", b'[') => {
            parameters.truncate(MAX_PARAMETER_BYTES);
            parameters.push(byte);
            return State::Sequence(parameters);
        }
        (b"", b'M') if parameters[0] == b'[' => return State::Mouse(3),
        (b"200", b'~') => return State::Paste(0),
        (b"" | b"1;2", b'A') => Key::Up,
        (b"" | b"1;2", b'B') => Key::Down,
        (b"" | b"1;2", b'C') => Key::Right,
        (b"" | b"1;2", b'D') => Key::Left,
        (b"", b'H') | (b"1" | b"7", b'~') => Key::Home,
        (b"", b'F') | (b"4" | b"8", b'~') => Key::End,
        (b"5", b'~') => Key::PageUp,
        (b"6", b'~') => Key::PageDown,
        // This is the keypad's Enter in application mode.
        (b"", b'M') => Key::Enter,
        (_, b'~' | b'A'..=b'H') => Key::Other,
        _ if parameters[0] == b'O' => Key::Other,
        // The rest are the terminal's replies, and its reports of the focus or the mouse.
        _ => return State::Idle,
    });
    State::Idle
}
