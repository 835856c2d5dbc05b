//! The only code that touches the data folder. This file is the thread that writes to it.

pub mod folder;
pub mod format;
mod slot;

use std::cell::OnceCell;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use crate::record::Record;
use crate::settings::Settings;
use folder::{Folder, SETTINGS};
pub use slot::Slot;

enum Job {
    Save(Slot),
    Discard(Slot),
    Remember(Box<dyn FnOnce(&mut Settings) + Send>),
}

pub enum Report {
    /// Whether every game so far is on disk.
    Games(io::Result<()>),
    Failed(String),
}

pub struct Store {
    pub folder: Folder,
    report: Arc<dyn Fn(Report) + Send + Sync>,
    /// Started by the first job, so that the first frame does not wait for it.
    writer: OnceCell<(Sender<Job>, JoinHandle<io::Result<()>>)>,
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}

impl Store {
    pub fn new(folder: Folder, report: impl Fn(Report) + Send + Sync + 'static) -> Store {
        Store { folder, report: Arc::new(report), writer: OnceCell::new() }
    }

    pub fn save(&self, slot: &Slot, record: &Record) {
        slot.draft(record);
        self.send(Job::Save(slot.clone()));
    }

    pub fn discard(&self, slot: Slot) {
        self.send(Job::Discard(slot));
    }

    /// Changes only what `change` does, so that flags and other copies' settings stay out of it.
    pub fn remember(&self, change: impl FnOnce(&mut Settings) + Send + 'static) {
        self.send(Job::Remember(Box::new(change)));
    }

    /// Waits until all is written.
    pub fn close(self) -> io::Result<()> {
        let Some((jobs, thread)) = self.writer.into_inner() else { return Ok(()) };
        drop(jobs);
        thread.join().unwrap_or(Ok(()))
    }

    fn send(&self, job: Job) {
        let (jobs, _) = self.writer.get_or_init(|| {
            let ((jobs, inbox), report) = (mpsc::channel(), self.report.clone());
            let mut writer = Writer { folder: self.folder.clone(), unsaved: Vec::new() };
            let thread = thread::spawn(move || {
                inbox.iter().filter_map(|job| writer.work(job)).for_each(&*report);
                writer.save_all()
            });
            (jobs, thread)
        });
        let _ = jobs.send(job);
    }
}

struct Writer {
    folder: Folder,
    /// Tried again with every later save, in case the disk has room by then.
    unsaved: Vec<Slot>,
}

impl Writer {
    /// Has nothing to report while all goes well, so that the screen is not woken for nothing.
    fn work(&mut self, job: Job) -> Option<Report> {
        let (what, result) = match job {
            Job::Save(slot) => {
                let was_failing = !self.unsaved.is_empty();
                self.unsaved.retain(|earlier| !earlier.is(&slot));
                self.unsaved.push(slot);
                let saved = self.save_all();
                return (was_failing != saved.is_err()).then_some(Report::Games(saved));
            }
            Job::Discard(slot) => ("The old game was not removed", slot.discard()),
            Job::Remember(change) => ("Setting not saved", self.remember(change)),
        };
        result.err().map(|error| Report::Failed(format!("{what}: {error}")))
    }

    fn save_all(&mut self) -> io::Result<()> {
        let mut failure = None;
        self.unsaved
            .retain(|slot| slot.commit(&self.folder).map_err(|it| failure = Some(it)).is_err());
        failure.map_or(Ok(()), Err)
    }

    fn remember(&self, change: impl FnOnce(&mut Settings)) -> io::Result<()> {
        let path = self.folder.0.join(SETTINGS);
        let lock = slot::open_lock(&path)?;
        lock.lock()?;
        let mut settings = self.folder.settings().map_err(|it| io::Error::other(it.to_string()))?;
        change(&mut settings);
        slot::replace(&path, &format::write_settings(&settings))
    }
}
