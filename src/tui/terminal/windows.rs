//! Keys from a Windows console, which has no signals and no job control.

use std::io;
use std::sync::mpsc::{SendError, SyncSender};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Exit, Input, SuspendScope};
use crate::tui::keyboard::key::{Key, Press};

/// The console's keys and resizes.
pub struct InputSource;

impl InputSource {
    pub fn new() -> io::Result<InputSource> {
        Ok(InputSource)
    }

    /// Sends every input, until the console closes or nobody receives them.
    pub fn send_all(self, sender: &SyncSender<Input>) -> Result<(), SendError<Input>> {
        while let Ok(event) = event::read() {
            match event {
                Event::Key(event) => match Key::from_console(event) {
                    Some(Key::Ctrl('c')) => break,
                    Some(key) => sender.send(Input::Key(Press { key, at: Instant::now() }))?,
                    None => {}
                },
                Event::Resize(..) => sender.send(Input::Resized)?,
                _ => {}
            }
        }
        sender.send(Input::End(Exit::Quit))
    }
}

pub fn suspend(_: SuspendScope) {}

pub fn reraise_signal(_: Exit) {}

pub fn is_in_foreground() -> bool {
    true
}

/// Discards unread keys, so that they do not reach the shell.
pub fn discard_input() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}

/// Returns true if standard input is a console. Git Bash's pipes look like terminals, but only a
/// console delivers keys.
pub fn delivers_keys() -> bool {
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}
