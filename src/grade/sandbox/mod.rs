//! Runs a compiler or a student's program within limits.
//!
//! piggybank starts itself again with [`LAUNCH_COMMAND`]. That process limits and confines itself,
//! and then becomes the compiler or the program, so no `unsafe` code runs between fork and exec.

mod jobs;
#[cfg(target_os = "linux")]
mod linux;
mod process;
#[cfg(test)]
mod tests;
mod usage;

use std::convert::Infallible;
use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};

use super::GradeError;
pub use jobs::Jobs;
#[cfg(target_os = "linux")]
pub use linux::{can_confine, confine, confine_writing};
pub use process::{Process, Termination};

/// The hidden first argument with which piggybank starts itself.
pub const LAUNCH_COMMAND: &str = "--launch-in-sandbox";

/// What runs in the sandbox.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Compiler,
    Program,
}

/// The limits on one process.
struct Limits {
    cpu_seconds: u64,
    /// The most time that the process may spend blocked, in all.
    idle_timeout: Duration,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    memory_mib: u64,
    file_mib: u64,
}

/// The starter of confined processes. The launcher receives it as JSON.
#[derive(Serialize, Deserialize)]
pub struct Sandbox {
    pub is_confined: bool,
    /// The folders that may be read, besides the system's own.
    pub readable: Vec<PathBuf>,
    #[serde(skip)]
    pub jobs: Arc<Jobs>,
}

#[cfg(not(target_os = "linux"))]
pub fn can_confine() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn confine_writing(_: &[&Path]) -> Result<(), GradeError> {
    Err(GradeError::CannotConfine)
}

#[cfg(not(target_os = "linux"))]
fn confine(_: Job, _: &[PathBuf], _: &Path) -> Result<(), Box<dyn Error>> {
    Err(GradeError::CannotConfine.into())
}

/// Opens the paths that Landlock's rules name. On 9p, which WSL uses for Windows' drives, a rule
/// holds only while its path is open. A path that cannot be opened needs no rule.
pub fn keep_open(paths: &[impl AsRef<Path>]) -> Vec<File> {
    paths.iter().flat_map(File::open).collect()
}

impl Job {
    fn limits(self) -> Limits {
        match self {
            Job::Compiler => Limits {
                cpu_seconds: 10,
                idle_timeout: Duration::from_secs(120),
                memory_mib: 2048,
                file_mib: 64,
            },
            Job::Program => Limits {
                cpu_seconds: 5,
                idle_timeout: Duration::from_secs(5),
                memory_mib: 512,
                file_mib: 16,
            },
        }
    }
}

impl Sandbox {
    /// Starts a command's program with its arguments, and with only the variables that it sets.
    /// `folder` is the current folder, and the only one that can be written.
    pub fn spawn(&self, job: Job, command: &Command, folder: &Path) -> Result<Process, GradeError> {
        let settings = serde_json::to_string(&(self, job)).map_err(std::io::Error::from)?;
        // This link leads to the running program, even once another has replaced it.
        let own =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut launcher = Command::new(own);
        launcher
            .args([LAUNCH_COMMAND, &settings])
            .arg(command.get_program())
            .args(command.get_args())
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(folder)
            .process_group(0);
        let paths = [&self.readable[..], &[folder.into(), command.get_program().into()]].concat();
        Process::spawn(launcher, job.limits().idle_timeout, keep_open(&paths), self.jobs.clone())
            .map_err(GradeError::CannotStart)
    }
}

/// Limits and confines this process, and replaces it with the program in `arguments`, which are
/// those after [`LAUNCH_COMMAND`].
pub fn launch(arguments: &[OsString]) -> Result<Infallible, Box<dyn Error>> {
    let [settings, program, arguments @ ..] = arguments else {
        return Err("this option is only for piggybank's own use".into());
    };
    let (sandbox, job): (Sandbox, Job) = serde_json::from_slice(settings.as_encoded_bytes())?;
    let limits = job.limits();
    for (resource, limit) in [
        (Resource::Core, 0),
        (Resource::Cpu, limits.cpu_seconds),
        (Resource::Fsize, limits.file_mib << 20),
        #[cfg(target_os = "linux")]
        (Resource::As, limits.memory_mib << 20),
    ] {
        // The second more lets SIGXCPU come before SIGKILL, so that a compiler names the cause.
        let maximum = limit + u64::from(resource == Resource::Cpu);
        let maximum = maximum.min(getrlimit(resource).maximum.unwrap_or(u64::MAX));
        setrlimit(resource, Rlimit { current: Some(limit.min(maximum)), maximum: Some(maximum) })?;
    }
    // The grader's shell may have left files open.
    close_fds::set_fds_cloexec(3, &[]);
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    if sandbox.is_confined {
        confine(job, &sandbox.readable, Path::new(program))?;
    }
    Err(Command::new(program).args(arguments).exec().into())
}
