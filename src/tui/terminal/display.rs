//! Sets up the terminal, draws on it, and restores it however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::time::Instant;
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

/// The most columns or rows that are used, so that a mistyped size cannot use up the memory.
const MAX_SIDE: u16 = 1000;
const FRAME_BYTES: usize = 1 << 16;

/// The terminal as an output device.
pub struct TerminalDisplay {
    /// The ratatui terminal. It is never dropped, because its `Drop` prints any failure, and
    /// printing panics on a closed terminal.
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
        // The viewport is fixed because ratatui would otherwise believe a reported size of 0×0.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        Ok(TerminalDisplay {
            terminal: ManuallyDrop::new(Terminal::with_options(backend, options)?),
        })
    }

    /// Enters raw mode and the alternate screen. It assumes nothing about the terminal's state, so
    /// it also undoes changes that other programs made.
    pub fn enter(&mut self) -> io::Result<()> {
        // crossterm skips enabling raw mode if it believes that raw mode is already on.
        reset_modes();
        terminal::enable_raw_mode()?;
        // Bracketed paste does not work in a Windows console, where enabling it would only turn off
        // the console's own warning about pasting.
        if cfg!(unix) {
            queue!(io::stdout(), EnableBracketedPaste)?;
        }
        execute!(io::stdout(), EnterAlternateScreen, Hide)
    }

    /// Clears the screen so that the next frame is drawn in full, and returns the size to draw at.
    pub fn resize(&mut self) -> io::Result<Size> {
        let reported = terminal::size().map(Size::from).unwrap_or_default();
        let size = usable_size(reported, |name| env::var(name).ok());
        self.terminal.resize(size.into())?;
        Ok(size)
    }

    /// Draws a frame, and returns the time from which the player may have seen it.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<Instant> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        self.terminal.draw(render)?;
        let shown_at = Instant::now();
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(shown_at)
    }
}

/// Returns the size to draw at. Some containers report a width or height of 0, and give the real
/// size in `COLUMNS` and `LINES`.
pub fn usable_size(reported: Size, variable: impl Fn(&str) -> Option<String>) -> Size {
    let side = |reported: u16, name: &str, default: u16| {
        let stated = variable(name).and_then(|text| text.parse().ok());
        let known = [Some(reported), stated].into_iter().flatten().find(|&cells| cells > 0);
        known.unwrap_or(default).min(MAX_SIDE)
    };
    Size::new(side(reported.width, "COLUMNS", 80), side(reported.height, "LINES", 24))
}

/// Puts the terminal back as it was before the full screen opened.
pub fn restore() {
    if is_raw() && platform::is_in_foreground() {
        platform::discard_input();
    }
    reset_modes();
}

/// Leaves the alternate screen and raw mode. Failures are ignored, because they mean that the
/// terminal is gone.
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
    // In the background the terminal's modes belong to the shell, and changing them would stop this
    // process.
    if platform::is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

fn is_raw() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(true)
}
