//! Starts runs of a student's program, and keeps count of their time.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use super::conversation::Conversation;
use super::run::Run;
use crate::grade::GradeError;
use crate::grade::compiler::PROGRAM;
use crate::grade::error::Excess;
use crate::grade::handin::File;
use crate::grade::sandbox::{Job, Sandbox};

/// The most time that all of one program's runs may take, with the grader's own work on them.
const MAX_TOTAL_TIME: Duration = Duration::from_secs(20);
/// How many dice are chosen when all of them show one face. Two games to the highest goal need
/// fewer.
pub const SAME_DICE: usize = 500;

/// A student's compiled program.
pub struct Program<'a> {
    sandbox: &'a Sandbox,
    /// The folder where it was built.
    folder: &'a Path,
    /// The files that each run finds in its own folder.
    data: &'a [File],
    /// The draws that it throws away at its start. They are neither reported nor chosen.
    pub(super) skipped_draws: usize,
    pub(super) formula: Formula,
    pub(super) device: Device,
    time_used: Duration,
    /// The processor time that this thread had used before the first run.
    own_time_before: Duration,
}

/// How a program turns a random number into a face.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Formula {
    /// It adds 1 to the remainder by 6, or scales the number.
    Standard,
    /// It takes another remainder, as in `rand() % 10`, and draws again if that is no face.
    Remainder,
    RemainderPlusOne,
}

/// What a program uses `random_device` for.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Device {
    /// Its numbers are not draws, so that they shift no dice.
    Seed,
    Die,
}

/// Everything that a run's random numbers follow from.
#[derive(Default)]
pub struct Setup {
    pub seed: u64,
    /// The faces of the first dice. The later ones are random, so that a program that waits for
    /// another face does not hang.
    pub dice: Vec<u32>,
    pub seeding: Seeding,
}

/// Whose seed a run's dice follow from.
#[derive(Clone, Copy, Default, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Seeding {
    /// The program's seed is ignored, so that a fault in seeding spoils no other column.
    #[default]
    Fixed,
    /// The program's seed counts, and its clocks move as they would for a player.
    Own,
}

impl Setup {
    /// Returns the setup in which every die shows one face, so that an extra draw changes nothing.
    pub fn all(face: u32) -> Setup {
        Setup { dice: vec![face; SAME_DICE], ..Setup::default() }
    }
}

impl<'a> Program<'a> {
    pub fn new(sandbox: &'a Sandbox, folder: &'a Path, data: &'a [File]) -> Program<'a> {
        Program {
            sandbox,
            folder,
            data,
            skipped_draws: 0,
            formula: Formula::Standard,
            device: Device::Seed,
            time_used: Duration::ZERO,
            own_time_before: own_time(),
        }
    }

    /// Starts a run in a fresh folder.
    pub(super) fn start(&self, setup: &Setup) -> Result<Conversation, GradeError> {
        if self.time_used + own_time().saturating_sub(self.own_time_before) > MAX_TOTAL_TIME {
            return Err(GradeError::OverBudget(Excess::Time));
        }
        let folder = tempfile::tempdir_in(self.folder)?;
        for file in self.data {
            file.write_in(folder.path())?;
        }
        let mut command = Command::new(self.folder.join(PROGRAM));
        command.env("GRADER_SEED", setup.seed.to_string());
        command.env("GRADER_DICE", String::from_iter(setup.dice.iter().map(u32::to_string)));
        command.env("GRADER_SKIP", self.skipped_draws.to_string());
        command.env("GRADER_FORMULA", <&str>::from(self.formula));
        command.env("GRADER_DEVICE", <&str>::from(self.device));
        command.env("GRADER_SEEDING", <&str>::from(setup.seeding));
        Ok(Conversation::new(self.sandbox.spawn(Job::Program, &command, folder.path())?, folder))
    }

    pub(super) fn finish(&mut self, mut conversation: Conversation) -> Result<Run, GradeError> {
        self.time_used += conversation.process.time_used();
        conversation.check_threads()?;
        Ok(conversation.run)
    }

    /// Gives these answers, whatever the prompts are, and stops at the next wait or when `is_done`.
    pub fn replay<'b>(
        &mut self,
        setup: &Setup,
        mut answers: impl Iterator<Item = &'b str>,
        is_done: impl Fn(&Run) -> bool,
    ) -> Result<Run, GradeError> {
        let mut conversation = self.start(setup)?;
        while conversation.next_wait()? && !is_done(&conversation.run) {
            let Some(answer) = answers.next() else { break };
            conversation.answer(answer);
        }
        self.finish(conversation)
    }
}

fn own_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}
