//! Runs a program from one wait for input to the next, by the markers that the grader's C++ prints.

use std::cell::Cell;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::run::{Draw, Run, Topic, Wait};
use crate::check::strip_escape_codes;
use crate::grade::GradeError;
use crate::grade::compiler::PROGRAM;
use crate::grade::handin::File;
use crate::grade::sandbox::{Ending, Job, Process, Sandbox};
use crate::input::text::normalize;

const MARKER: &[u8] = b"\0\xff";
const FINGERPRINT_LENGTH: usize = 8;
/// The most text between two answers, and in a whole run.
const MAX_REPLY_BYTES: usize = 256 << 10;
const MAX_RUN_BYTES: usize = 1 << 20;
/// The most time that all of one program's runs may take.
const MAX_TOTAL_TIME: Duration = Duration::from_secs(20);
const SIXES: usize = 200;
/// The codes that clear the screen. They leave no gap in the text, as other movements do.
const CLEARING_CODES: [&str; 6] = ["\x1b[2J", "\x1b[3J", "\x1b[J", "\x1b[H", "\x1b[1;1H", "\x1bc"];

/// A student's compiled program.
pub struct Program<'a> {
    sandbox: &'a Sandbox,
    /// The folder where it was built.
    folder: &'a Path,
    /// The files that each run finds in its own folder.
    data: &'a [File],
    /// The draws that it throws away at its start. They are neither reported nor chosen.
    pub(super) skipped_draws: Cell<usize>,
    time_used: Cell<Duration>,
}

/// Everything that a run's random numbers follow from.
#[derive(Default)]
pub struct Setup {
    pub seed: u64,
    /// The faces of the first dice. The later ones are random.
    pub dice: Vec<u32>,
    pub clock: Clock,
}

/// How a program's clocks move.
#[derive(Clone, Copy, Default, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Clock {
    /// They gain a second at each reading, so that a fault in seeding spoils no other column.
    #[default]
    Fast,
    Real,
}

/// A run in progress.
pub struct Conversation<'a> {
    pub run: Run,
    program: &'a Program<'a>,
    pub(super) process: Process,
    /// The output that has not been added to the run yet.
    unread: Vec<u8>,
    /// This is dropped after the process, which may still be writing to it.
    _folder: TempDir,
}

impl Setup {
    /// Returns the setup in which the dice are sixes, so that a draw that a program throws away
    /// changes nothing. They run out, for the sake of a computer that refuses 18.
    pub fn sixes() -> Setup {
        Setup { dice: vec![6; SIXES], ..Setup::default() }
    }
}

impl<'a> Program<'a> {
    pub fn new(sandbox: &'a Sandbox, folder: &'a Path, data: &'a [File]) -> Program<'a> {
        Program { sandbox, folder, data, skipped_draws: Cell::new(0), time_used: Cell::default() }
    }

    /// Starts a run in a fresh folder.
    pub fn start(&self, setup: &Setup) -> Result<Conversation<'_>, GradeError> {
        if self.time_used.get() > MAX_TOTAL_TIME {
            return Err(GradeError::TooSlow);
        }
        let folder = tempfile::tempdir_in(self.folder)?;
        for file in self.data {
            file.write_in(folder.path())?;
        }
        let mut command = Command::new(self.folder.join(PROGRAM));
        command.env("GRADER_SEED", setup.seed.to_string());
        command.env("GRADER_DICE", String::from_iter(setup.dice.iter().map(u32::to_string)));
        command.env("GRADER_SKIP", self.skipped_draws.get().to_string());
        command.env("GRADER_CLOCK", <&str>::from(setup.clock));
        Ok(Conversation {
            run: Run::default(),
            program: self,
            process: self.sandbox.spawn(Job::Program, &command, folder.path())?,
            unread: Vec::new(),
            _folder: folder,
        })
    }

    /// Gives these answers, whatever the prompts are, and stops at the next wait or when `is_done`.
    pub fn replay<'b>(
        &self,
        setup: &Setup,
        mut answers: impl Iterator<Item = &'b str>,
        is_done: impl Fn(&Run) -> bool,
    ) -> Result<Run, GradeError> {
        let mut conversation = self.start(setup)?;
        while conversation.next_wait()? && !is_done(&conversation.run) {
            let Some(answer) = answers.next() else { break };
            conversation.answer(answer);
        }
        Ok(conversation.finish())
    }
}

impl Conversation<'_> {
    /// Lets the program run. Returns true if it waits for input, and false if it has ended.
    pub fn next_wait(&mut self) -> Result<bool, GradeError> {
        let start = self.run.text.len();
        while self.run.ending.is_none() {
            let marker = self.unread.windows(MARKER.len()).position(|bytes| bytes == MARKER);
            if let Some(at) = marker {
                self.take_text(at);
            }
            match marker.and_then(|_| self.unread.get(MARKER.len()..)) {
                Some([b'D', rest @ ..]) if rest.len() >= FINGERPRINT_LENGTH => {
                    let fingerprint = rest[..FINGERPRINT_LENGTH].into();
                    self.run.draws.push(Draw { at: self.run.text.len(), fingerprint });
                    self.unread.drain(..MARKER.len() + 1 + FINGERPRINT_LENGTH);
                }
                Some(&[letter, ..]) if letter != b'D' => {
                    self.run.waits.push(Wait {
                        printed: start..self.run.text.len(),
                        draws: self.run.draws.len(),
                        is_for_key: letter == b'K',
                        topic: Topic::Pause,
                        answer: String::new(),
                    });
                    self.unread.drain(..MARKER.len() + 1);
                    return Ok(true);
                }
                _ => self.run.ending = self.process.read(&mut self.unread)?,
            }
            let length = self.run.text.len() + self.unread.len();
            if length - start > MAX_REPLY_BYTES || length + self.run.draws.len() > MAX_RUN_BYTES {
                self.run.ending = Some(Ending::Endless);
            }
        }
        self.take_text(self.unread.len());
        Ok(false)
    }

    /// Answers the latest wait.
    pub fn answer(&mut self, answer: &str) {
        let Some(wait) = self.run.waits.last_mut() else { return };
        wait.answer = answer.into();
        if !wait.is_for_key {
            self.run.text += &format!("{answer}\n");
        }
        self.process.send(answer);
    }

    pub fn finish(mut self) -> Run {
        self.program.time_used.update(|used| used + self.process.time_used());
        self.run
    }

    /// Moves some bytes of output into the text, without what a terminal would not show.
    fn take_text(&mut self, length: usize) {
        let mut text = normalize(&String::from_utf8_lossy(&self.unread[..length]));
        self.unread.drain(..length);
        if text.contains('\x1b') {
            text = CLEARING_CODES.iter().fold(text, |text, code| text.replace(code, ""));
            text = strip_escape_codes(&text);
        }
        self.run.text.extend(text.chars().filter(|&ch| !ch.is_control() || "\n\t".contains(ch)));
    }
}
