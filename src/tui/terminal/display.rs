//! Taking over the terminal, drawing on it, and giving it back however the program ends.
//!
//! ratatui's `Terminal` is not used: it prints its failures, which panics on a closed terminal,
//! and it takes a size of 0×0 at its word.

use std::io::{self, Write};
use std::{env, panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;

use super::platform;

/// No screen has more cells to a side, and a mistyped size must not use up the memory.
const LONGEST_SIDE: u16 = 1000;

pub struct Display {
    /// What the terminal shows, so that a frame need send only what differs.
    shown: Buffer,
}

impl Display {
    pub fn new() -> Display {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            process::exit(101);
        }));
        Display { shown: Buffer::default() }
    }

    /// Assumes nothing of the terminal's state, so it also mends what others did to it.
    pub fn take(&mut self) -> io::Result<()> {
        // crossterm does nothing while it believes that raw mode is on.
        restore();
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableBracketedPaste)
    }

    pub fn give_back(&mut self) {
        give_back();
    }

    /// The size to draw at. The next frame is drawn whole.
    pub fn measure(&mut self) -> Size {
        self.shown = Buffer::default();
        let reported = terminal::size().map(Size::from).unwrap_or_default();
        usable_size(reported, |name| env::var(name).ok())
    }

    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if frame == self.shown {
            return Ok(());
        }
        let mut bytes: Vec<u8> = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        if frame.area == self.shown.area {
            CrosstermBackend::new(&mut bytes).draw(self.shown.diff_iter(&frame))?;
        } else {
            // The Linux console has no alternate screen, so there may be text to clear.
            queue!(bytes, SetAttribute(Attribute::Reset), Clear(ClearType::All))?;
            CrosstermBackend::new(&mut bytes).draw(filled_cells(&frame))?;
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = frame;
        let mut output = io::stdout();
        output.write_all(&bytes)?;
        output.flush()
    }
}

/// A comparison with an empty frame would give the same, but delay the first frame.
fn filled_cells(frame: &Buffer) -> impl Iterator<Item = (u16, u16, &Cell)> {
    let rows = (0..).zip(frame.content.chunks(frame.area.width.into()));
    let cells = rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (x, y, cell)));
    cells.filter(|(_, _, cell)| **cell != Cell::EMPTY)
}

/// Some containers report a side of 0, and leave the size to the environment.
pub fn usable_size(reported: Size, variable: impl Fn(&str) -> Option<String>) -> Size {
    let side = |reported: u16, name: &str, usual: u16| {
        let stated = variable(name).and_then(|text| text.parse().ok());
        let known = [Some(reported), stated].into_iter().flatten().find(|&cells| cells > 0);
        known.unwrap_or(usual).min(LONGEST_SIDE)
    };
    Size::new(side(reported.width, "COLUMNS", 80), side(reported.height, "LINES", 24))
}

fn give_back() {
    if is_taken() && platform::is_in_foreground() {
        platform::discard_input();
    }
    restore();
}

/// Failures are ignored: they mean that there is no terminal left to mend.
fn restore() {
    if !is_taken() {
        return;
    }
    let mut output = io::stdout();
    let _ = queue!(output, SetAttribute(Attribute::Reset), Clear(ClearType::All), MoveTo(0, 0));
    let _ = queue!(output, LeaveAlternateScreen, Show, DisableBracketedPaste);
    let _ = output.flush();
    // In the background the modes are the shell's, and touching them would stop this process.
    if platform::is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

fn is_taken() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(true)
}
