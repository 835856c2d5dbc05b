//! The test harness for the full screen.

use crate::cli::arguments::{Cli, Command};
use crate::engine::rules::GameKind;
use crate::input::clock::LocalTime;
use crate::store::data_dir::DataDir;
use crate::tui::app::{App, Status};
use crate::tui::capabilities::{Capabilities, ColorSupport, Glyphs};
use crate::tui::keyboard::key::{Key, Press};
use crate::tui::screen::Destination;
use crate::tui::session::Session;
use chrono::{DateTime, TimeDelta};
use clap::Parser;
use ratatui::backend::TestBackend;
use ratatui::prelude::*;
use ratatui::{TerminalOptions, Viewport};
use std::path::Path;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Returns the time `hours` after noon on 25 December 2026, in a zone eight hours west of UTC.
pub fn after_noon(hours: i64) -> LocalTime {
    let noon = DateTime::parse_from_rfc3339("2026-12-25T12:00:00-08:00").unwrap();
    LocalTime::at(noon + TimeDelta::hours(hours))
}

/// The full-screen app with a simulated clock, and a buffer in place of a terminal.
pub struct TestApp {
    inner: Option<App>,
    terminal: Terminal<TestBackend>,
    pub buffer: Buffer,
    pub now: Instant,
    home: Option<TempDir>,
    watched: Vec<String>,
}

impl Drop for TestApp {
    fn drop(&mut self) {
        self.quit();
    }
}

impl TestApp {
    pub fn new(command_line: &str) -> TestApp {
        let home = tempfile::tempdir().unwrap();
        let mut app = TestApp::at(home.path(), command_line);
        app.home = Some(home);
        app
    }

    pub fn inner(&mut self) -> &mut App {
        self.inner.as_mut().unwrap()
    }

    pub fn has_quit(&mut self) -> bool {
        self.inner().status() == Status::Quit
    }

    /// Closes the app, and returns the messages about what is still unsaved.
    pub fn quit(&mut self) -> Vec<String> {
        let errors = self.inner.take().map(App::close).unwrap_or_default();
        errors.iter().map(ToString::to_string).collect()
    }

    pub fn at(home: &Path, command_line: &str) -> TestApp {
        TestApp::in_colours(ColorSupport::Indexed, home, command_line)
    }

    pub fn in_colours(colors: ColorSupport, home: &Path, command_line: &str) -> TestApp {
        let cli = Cli::parse_from(format!("piggybank {command_line}").split_whitespace());
        let (kind, args) = match cli.command {
            Some(Command::Pig(args)) => (Some(GameKind::Pig), args),
            Some(Command::Bank(args)) => (Some(GameKind::Bank), args),
            _ => (None, cli.play),
        };
        let session = Session::new(DataDir(home.into()), &args.view.overrides(), after_noon(0));
        let live_game = kind.map(|kind| args.game.live_game(kind, session.settings()).unwrap());
        let glyphs = if args.view.ascii { Glyphs::Ascii } else { Glyphs::Unicode };
        TestApp::open(session, live_game.map(Destination::NewGame), Capabilities { colors, glyphs })
    }

    pub fn open(
        session: Session,
        first: Option<Destination>,
        capabilities: Capabilities,
    ) -> TestApp {
        let now = Instant::now();
        let inner = App::new(session, first, capabilities, now);
        let terminal = Terminal::new(TestBackend::new(0, 0)).unwrap();
        let mut app = TestApp {
            inner: Some(inner),
            terminal,
            home: None,
            buffer: Buffer::default(),
            now,
            watched: Vec::new(),
        };
        app.resize(80, 24);
        app
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut TestApp {
        self.inner().resize(Size::new(width, height));
        // The backend is never drawn on, so it needs no cells.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, width, height)) };
        self.terminal = Terminal::with_options(TestBackend::new(0, 0), options).unwrap();
        self.draw()
    }

    fn draw(&mut self) -> &mut TestApp {
        let now = self.now;
        self.inner().advance(now);
        assert_ne!(self.inner().status(), Status::OutOfDice);
        self.inner().save();
        // The frame is not sent to the backend, which would only slow the tests down.
        let area = self.terminal.get_frame().area();
        if self.terminal.current_buffer_mut().area != area {
            *self.terminal.current_buffer_mut() = Buffer::empty(area);
        } else {
            self.terminal.current_buffer_mut().reset();
        }
        self.inner.as_mut().unwrap().draw(&mut self.terminal.get_frame());
        std::mem::swap(&mut self.buffer, self.terminal.current_buffer_mut());
        self.inner().on_frame(now);
        self
    }

    pub fn press(&mut self, key: Key) -> &mut TestApp {
        self.press_without_frame(key).draw()
    }

    /// Presses a key as the event loop does when more keys are waiting behind it.
    pub fn press_without_frame(&mut self, key: Key) -> &mut TestApp {
        if self.inner().needs_frame_before(key) {
            self.draw();
        }
        let now = self.now;
        self.inner().press(Press { key, at: now }, now);
        self
    }

    /// Presses keys that arrive together, and so share a frame. `\n` is Enter, `\x1b` is Esc, and
    /// `<` and `>` are the arrows.
    pub fn keys(&mut self, keys: &str) -> &mut TestApp {
        for key in keys.chars() {
            self.press_without_frame(match key {
                '\n' => Key::Enter,
                '\x1b' => Key::Escape,
                '>' => Key::Right,
                '<' => Key::Left,
                _ => Key::Char(key),
            });
        }
        self.draw()
    }

    /// Moves to the menu entry with this name.
    #[track_caller]
    pub fn select(&mut self, entry: &str) -> &mut TestApp {
        let selected = format!("▸ {entry}");
        for _ in 0..20 {
            if self.text().replace('>', "▸").contains(&selected) {
                return self;
            }
            self.press(Key::Down);
        }
        self.shows(&selected)
    }

    /// Presses keys as a patient player would, each when the screen is at rest.
    pub fn play(&mut self, keys: &str) -> &mut TestApp {
        for key in keys.chars() {
            self.settle().wait(1000).keys(&key.to_string());
        }
        self.settle()
    }

    pub fn wait(&mut self, millis: u64) -> &mut TestApp {
        let until = self.now + Duration::from_millis(millis);
        while let Some(due) = self.inner().next_frame().filter(|due| *due <= until) {
            self.now = due;
            self.draw();
        }
        self.now = until;
        self.draw()
    }

    /// Like [`TestApp::wait`], but keeps the text of every frame for [`TestApp::has_shown`].
    pub fn wait_watching(&mut self, millis: u64) {
        let until = self.now + Duration::from_millis(millis);
        while self.now < until {
            self.watched.push(self.text());
            self.now = self.inner().next_frame().map_or(until, |due| due.min(until));
            self.draw();
        }
        self.watched.push(self.text());
    }

    /// Returns true if a watched frame had these words, and forgets the frames before that one.
    pub fn has_shown(&mut self, words: &str) -> bool {
        let found = self.watched.iter().position(|text| text.contains(words));
        self.watched.drain(..found.unwrap_or(self.watched.len()));
        found.is_some()
    }

    /// Lets time pass until the next frame, if one is due.
    pub fn next_frame(&mut self) -> &mut TestApp {
        self.now = self.inner().next_frame().unwrap_or(self.now);
        self.draw()
    }

    /// Lets time pass without drawing a frame.
    pub fn skip_time(&mut self, millis: u64) -> &mut TestApp {
        self.now += Duration::from_millis(millis);
        self
    }

    /// Lets time pass, a frame at a time, until these words show.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut TestApp {
        while let Some(due) = self.inner().next_frame().filter(|_| !self.text().contains(words)) {
            self.now = due;
            self.draw();
        }
        self.shows(words)
    }

    /// Repeats these keys until the game is over.
    #[track_caller]
    pub fn finish_with(&mut self, keys: &str) -> &mut TestApp {
        for _ in 0..2000 {
            if self.keys(keys).text().contains("V review") {
                break;
            }
        }
        self.shows("V review")
    }

    /// Waits until the screen is still, and then long enough that the next key is a fresh press.
    pub fn settle(&mut self) -> &mut TestApp {
        while let Some(due) = self.inner().next_frame() {
            self.now = due.max(self.now + Duration::from_millis(200));
            self.draw();
        }
        self.wait(300)
    }

    pub fn text(&self) -> String {
        let row =
            |row: Rect| row.positions().map(|at| self.buffer[at].symbol()).collect::<String>();
        let rows: Vec<String> = self.buffer.area.rows().map(|r| row(r).trim_end().into()).collect();
        rows.join("\n")
    }

    /// Returns the exact transcript, gathered by scrolling through it.
    pub fn transcript(&mut self) -> String {
        let toggle = if self.text().contains("as exact text") { "" } else { "t" };
        self.keys(toggle);
        while self.transcript_rows() != self.press(Key::PageUp).transcript_rows() {}
        let mut rows = self.transcript_rows();
        while self.text().contains("more below") {
            rows.extend(self.press(Key::Down).transcript_rows().pop());
        }
        self.keys(toggle);
        rows.join("\n").trim_end().into()
    }

    pub fn transcript_rows(&self) -> Vec<String> {
        let text = self.text();
        let rows = text.lines().skip_while(|row| !row.contains("Transcript")).skip(1);
        let inside =
            |row: &str| Some(row.strip_prefix("│ ")?.trim_end_matches([' ', '│', '┃']).into());
        rows.map_while(inside).collect()
    }

    /// Returns the number of cells that have this colour.
    pub fn count(&self, color: Color) -> usize {
        self.buffer.content.iter().filter(|cell| cell.fg == color || cell.bg == color).count()
    }

    pub fn style_of(&self, words: &str) -> Style {
        let text = self.text();
        let (y, row) = text.lines().enumerate().find(|(_, row)| row.contains(words)).unwrap();
        let x = row[..row.find(words).unwrap()].chars().count();
        self.buffer[(x as u16, y as u16)].style()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut TestApp {
        assert!(self.text().contains(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, words: &str) -> &mut TestApp {
        assert!(!self.text().contains(words), "{words:?} in\n{}", self.text());
        self
    }
}

/// Returns the screen at the standard size and at the smallest.
pub fn both_sizes(app: &mut TestApp) -> String {
    [(80, 24), (40, 12)].map(|(width, height)| app.resize(width, height).text()).join("\n\n")
}
