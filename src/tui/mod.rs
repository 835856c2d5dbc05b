//! The full-screen front end. This file is its event loop.

pub mod app;
mod chrome;
mod help;
mod history;
mod keys;
mod lobby;
pub mod menu;
mod offer;
mod pager;
mod platform;
mod play;
mod repeats;
mod review;
pub mod shared;
pub mod terminal;
pub mod theme;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEvent};

use crate::failure::{self, Failure};
use crate::solver::Solution;
use crate::stats::History;
use crate::store::Report;
use app::App;
use terminal::FullScreen;

/// Everything that wakes the loop comes through one channel, so an idle game sleeps.
pub enum Message {
    Key(KeyEvent),
    Resized,
    Solved(Solution),
    History(History),
    Stored(Report),
    /// SIGTSTP.
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    /// The terminal is gone, or this signal asked the program to end.
    End(Option<i32>),
}

pub fn run(mut app: App, sender: Sender<Message>, inbox: Receiver<Message>) -> Result<(), Failure> {
    let watcher = platform::Watcher::new()?;
    let mut screen = FullScreen::open()?;
    // The first frame does not wait for threads to start.
    draw(&mut app, &mut screen)?;
    watcher.start(&sender);
    // crossterm hears of resizes from its first poll on; the next frame catches any before.
    event::poll(Duration::ZERO)?;
    // Never joined: on a closed terminal crossterm's `read` does not return.
    thread::spawn(move || read_input(&sender));
    let signal = serve(&mut app, &mut screen, &inbox);
    // Stored first, so that keys pressed meanwhile are discarded with the rest.
    let stored = app.close();
    drop(screen);
    if let Err(error) = stored {
        failure::warn(&format!("a game was not saved: {error}"));
    }
    if let Some(signal) = signal? {
        platform::end_by(signal);
    }
    Ok(())
}

/// Runs until the player quits, or returns the signal that ended the run.
fn serve(
    app: &mut App,
    screen: &mut FullScreen,
    inbox: &Receiver<Message>,
) -> Result<Option<i32>, Failure> {
    while !app.has_quit() {
        draw(app, screen)?;
        let message = match app.next_frame() {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(mpsc::RecvTimeoutError::from),
        };
        let by_key = match message {
            Ok(Message::End(signal)) => return Ok(signal),
            Ok(Message::Suspend) => false,
            Ok(Message::Key(key)) if keys::suspends(key) && platform::has_job_control() => true,
            Ok(message) => {
                app.update(message, Instant::now())?;
                continue;
            }
            Err(_) => continue,
        };
        terminal::leave();
        if let Some(signal) = platform::suspend(by_key, inbox) {
            return Ok(Some(signal));
        }
        screen.enter()?;
    }
    Ok(None)
}

fn draw(app: &mut App, screen: &mut FullScreen) -> Result<(), Failure> {
    app.tick(Instant::now())?;
    Ok(screen.draw(|frame| app.draw(frame.area(), frame.buffer_mut()))?)
}

fn read_input(sender: &Sender<Message>) {
    loop {
        let message = match event::read() {
            Ok(Event::Key(key)) => Message::Key(key),
            Ok(Event::Resize(..)) => Message::Resized,
            // Pasted text is dropped here, whole.
            Ok(_) => continue,
            Err(_) => break,
        };
        let _ = sender.send(message);
    }
    let _ = sender.send(Message::End(None));
}
