//! Keys from a Windows console, which has no signals and no job control.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Exit, Input, SuspendScope};
use crate::tui::keyboard::key::{Key, Press};

/// The source of keys and resizes.
pub struct InputReader {
    queue: VecDeque<Input>,
}

impl InputReader {
    pub fn new() -> io::Result<InputReader> {
        Ok(InputReader { queue: VecDeque::new() })
    }

    /// Waits for the next input. Returns `None` once the deadline has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Input> {
        self.queue.pop_front().or_else(|| read(deadline))
    }

    /// Queues the next key if it has arrived, without waiting.
    pub fn read_ahead(&mut self) {
        self.queue.extend(read(Some(Instant::now())));
    }

    pub fn stop(&self, _: SuspendScope) {}

    pub fn wait_for_foreground(&mut self) -> Option<Exit> {
        None
    }
}

fn read(deadline: Option<Instant>) -> Option<Input> {
    loop {
        if let Some(deadline) = deadline {
            let timeout = deadline.saturating_duration_since(Instant::now());
            if event::poll(timeout).is_ok_and(|is_ready| !is_ready) {
                return None;
            }
        }
        match event::read() {
            Ok(Event::Key(event)) => match Key::from_console(event) {
                Some(Key::Ctrl('c')) => return Some(Input::End(Exit::Quit)),
                Some(key) => return Some(Input::Key(Press { key, at: Instant::now() })),
                None => {}
            },
            Ok(Event::Resize(..)) => return Some(Input::Resized),
            Ok(_) => {}
            Err(_) => return Some(Input::End(Exit::Quit)),
        }
    }
}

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
