//! A pseudo-terminal with a screen that tests can read.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, LocalModes, tcflow, tcgetattr};

/// How long a condition may take to come true before the test fails.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A pseudo-terminal that runs a shell command, with an emulated screen that tests can read.
pub struct TestTerminal {
    master: Option<Pty>,
    /// The program's end of the terminal. It is kept open so that its modes and unread input
    /// outlive the program.
    slave: Pts,
    child: Child,
    parser: vt100::Parser,
    pub output: Vec<u8>,
    _bin: tempfile::TempDir,
}

impl TestTerminal {
    /// Runs a line of `sh` at 80×24, in which `piggybank` is `program`.
    pub fn run(program: &Path, line: &str, home: &Path) -> TestTerminal {
        // A new terminal is inheritable for a moment, and this lock stops it leaking to another
        // test.
        static OPENING: Mutex<()> = Mutex::new(());
        let _alone = OPENING.lock();
        let bin = tempfile::tempdir().unwrap();
        symlink(program, bin.path().join("piggybank")).unwrap();
        let (master, slave) = pty_process::blocking::open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        let child = Command::new("/bin/sh")
            .args(["-c", line])
            .env_clear()
            .env("PATH", format!("{}:/usr/bin:/bin", bin.path().display()))
            .envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8")])
            .envs([("HOME", home), ("PIGGYBANK_HOME", home)])
            .spawn_borrowed(&slave)
            .unwrap();
        let parser = vt100::Parser::new(nonzero(24), nonzero(80), 0);
        TestTerminal { master: Some(master), slave, child, parser, output: Vec::new(), _bin: bin }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    pub fn master(&self) -> &Pty {
        self.master.as_ref().unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, keys: &str) -> &mut TestTerminal {
        self.master().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut TestTerminal {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut TestTerminal {
        self.parser.screen_mut().set_size(nonzero(height), nonzero(width));
        self.master().resize(Size::new(height, width)).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut TestTerminal {
        self.master = None;
        self
    }

    /// Reads what the program writes within `time`. Returns true if it wrote anything.
    pub fn read(&mut self, time: Duration) -> bool {
        let mut watched: Vec<PollFd> =
            self.master.iter().map(|master| PollFd::new(master, PollFlags::IN)).collect();
        if poll(&mut watched, Some(&time.try_into().unwrap())) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 65536];
        let count = self.master().read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut TestTerminal) -> bool,
    ) -> &mut TestTerminal {
        let start = Instant::now();
        while !holds(self) {
            assert!(start.elapsed() < TIMEOUT, "never saw {what:?} in\n{}", self.text());
            self.read(Duration::from_millis(5));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut TestTerminal {
        self.wait_until(words, |terminal| terminal.text().contains(words))
    }

    /// Waits until a whole frame with these words has arrived.
    #[track_caller]
    pub fn wait_for_frame(&mut self, words: &str) -> &mut TestTerminal {
        self.wait_until(words, |terminal| {
            terminal.output.ends_with(b"?2026l") && terminal.text().contains(words)
        })
    }

    /// Waits for a prompt, and then presses a key once.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, key: &str) -> &mut TestTerminal {
        self.wait_for_frame(prompt).send(key)
    }

    /// Opens the menu entry with this name.
    #[track_caller]
    pub fn choose(&mut self, entry: &str) -> &mut TestTerminal {
        let selected = |terminal: &TestTerminal| {
            let text = terminal.text();
            text.split_once("▸ ").map(|(before, after)| (before.len(), after.starts_with(entry)))
        };
        while let Some((at, false)) = selected(self) {
            self.send("j").wait_until("a move", |terminal| {
                selected(terminal).is_some_and(|(now, _)| now != at)
            });
            self.wait_until("the frame's end", |terminal| terminal.output.ends_with(b"?2026l"));
        }
        self.wait_for(&format!("▸ {entry}")).send("\r")
    }

    /// Writes to the terminal as another program might.
    pub fn write_to_screen(&mut self, text: &str) -> &mut TestTerminal {
        rustix::io::write(&self.slave, text.as_bytes()).unwrap();
        self
    }

    /// Makes every write to the terminal block, as a stalled connection does, or ends that.
    pub fn set_output_flow(&mut self, action: Action) -> &mut TestTerminal {
        tcflow(&self.slave, action).unwrap();
        self
    }

    pub fn has_unread_keys(&self) -> bool {
        rustix::io::ioctl_fionread(&self.slave).unwrap() > 0
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("the exit", |terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn assert_restored(&mut self) {
        self.wait_until("a sane terminal", |terminal| {
            let modes = tcgetattr(&terminal.slave).unwrap().local_modes;
            let screen = terminal.screen();
            modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
                && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        });
    }
}

impl Drop for TestTerminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn nonzero(number: u16) -> NonZeroU16 {
    NonZeroU16::new(number).unwrap()
}
