//! Taking over the terminal, drawing on it, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::{env, panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::prelude::*;
use ratatui::{TerminalOptions, Viewport};

use super::platform;

/// No screen has more cells to a side, and a mistyped size must not use up the memory.
const MAX_SIDE: u16 = 1000;
const FRAME_BYTES: usize = 1 << 16;

pub struct TerminalDisplay {
    /// Never dropped: that would print any failure, which panics on a closed terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl TerminalDisplay {
    pub fn new() -> io::Result<TerminalDisplay> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        // Left to itself, ratatui would take a size of 0×0 at its word.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        Ok(TerminalDisplay {
            terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?),
        })
    }

    /// Assumes nothing of the terminal's state, so it also mends what others did to it.
    pub fn enter(&mut self) -> io::Result<()> {
        // crossterm does nothing while it believes that raw mode is on.
        reset_modes();
        terminal::enable_raw_mode()?;
        // A Windows console marks no paste for us, and would only stop warning of one.
        if cfg!(unix) {
            queue!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(io::stdout(), EnterAlternateScreen, Hide)
    }

    /// Returns the size to draw at. The screen is cleared, and the next frame is drawn whole.
    pub fn resize(&mut self) -> io::Result<Size> {
        let reported = terminal::size().map(Size::from).unwrap_or_default();
        let size = usable_size(reported, |name| env::var(name).ok());
        self.terminal.resize(size.into())?;
        Ok(size)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(render)?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}

/// Some containers report a side of 0, and leave the size to the environment.
pub fn usable_size(reported: Size, variable: impl Fn(&str) -> Option<String>) -> Size {
    let side = |reported: u16, name: &str, default: u16| {
        let stated = variable(name).and_then(|text| text.parse().ok());
        let known = [Some(reported), stated].into_iter().flatten().find(|&cells| cells > 0);
        known.unwrap_or(default).min(MAX_SIDE)
    };
    Size::new(side(reported.width, "COLUMNS", 80), side(reported.height, "LINES", 24))
}

pub fn restore() {
    if is_raw() && platform::is_in_foreground() {
        platform::discard_input();
    }
    reset_modes();
}

/// Failures are ignored: they mean that there is no terminal left to mend.
fn reset_modes() {
    if !is_raw() {
        return;
    }
    let mut output = io::stdout();
    let _ = queue!(output, SetAttribute(Attribute::Reset), Clear(ClearType::All), MoveTo(0, 0));
    let _ = queue!(output, LeaveAlternateScreen, Show);
    if cfg!(unix) {
        let _ = queue!(output, DisableBracketedPaste);
    }
    let _ = output.flush();
    // In the background the modes are the shell's, and touching them would stop this process.
    if platform::is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(true)
}
