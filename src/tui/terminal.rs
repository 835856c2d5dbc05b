//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::platform;

/// ratatui's own drop prints its failures, which panics on a closed terminal.
pub struct FullScreen(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl FullScreen {
    pub fn open() -> io::Result<FullScreen> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // A panic on any thread ends the program, or the rest would draw over the message.
            process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let mut screen = FullScreen(ManuallyDrop::new(Terminal::new(backend)?));
        screen.enter()?;
        Ok(screen)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        // The Linux console has no alternate screen, so what was there must be cleared.
        queue!(self.0.backend_mut(), EnterAlternateScreen, Clear(ClearType::All), Hide)?;
        // Old Windows consoles refuse this, and can play without it.
        let _ = queue!(self.0.backend_mut(), EnableBracketedPaste);
        // Forgets the last frame, so that the next is drawn whole.
        self.0.swap_buffers();
        Ok(())
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(render).map(drop)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

/// Failures are ignored: they mean that there is no terminal left to mend.
pub fn leave() {
    if !terminal::is_raw_mode_enabled().unwrap_or(true) {
        return;
    }
    let (mut out, plain) = (io::stdout(), SetAttribute(Attribute::Reset));
    let _ = execute!(out, plain, Clear(ClearType::All), MoveTo(0, 0), LeaveAlternateScreen, Show);
    let _ = execute!(out, DisableBracketedPaste);
    platform::discard_input();
    let _ = terminal::disable_raw_mode();
}
