//! One game's files, while this copy of the program has the game open.
//!
//! A durable save waits for the disk, so it is made off the drawing thread. Until it is through,
//! the game's lock file holds a draft, which is quick to write and survives `kill -9`.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::{self, FINISHED, Folder, UNFINISHED, lock_of};
use super::format;
use crate::record::Record;

#[derive(Clone)]
pub struct Slot {
    path: PathBuf,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Locked for as long as it is open.
    lock: Option<File>,
    unsaved: Option<Record>,
}

impl Slot {
    /// Touches no file until the first draft.
    pub fn new(folder: &Folder, record: &Record) -> Slot {
        Slot { path: folder.0.join(UNFINISHED).join(file_name(record)), state: Arc::default() }
    }

    /// Takes over a stored game, reading it afresh now that no other copy can change it.
    pub fn claim(path: &Path) -> io::Result<(Slot, Record)> {
        let slot = Slot { path: path.into(), state: Arc::default() };
        // In a folder that cannot be written there is no lock to be had, and play goes on.
        let busy =
            slot.lock(&mut slot.state()).is_err_and(|it| it.kind() == io::ErrorKind::WouldBlock);
        if busy {
            return Err(io::Error::other("another copy of piggybank is playing it"));
        }
        let record = folder::read_with_draft(path);
        if record.as_ref().is_err_and(folder::is_absent) {
            // The game has gone since it was listed, so the lock just made guards nothing.
            remove(&lock_of(path))?;
        }
        Ok((slot, record?))
    }

    pub(super) fn is(&self, other: &Slot) -> bool {
        self.path == other.path
    }

    /// A failure is left for [`Slot::commit`] to meet and report.
    pub(super) fn draft(&self, record: &Record) {
        let (mut state, text) = (self.state(), format::write_game(record));
        state.unsaved = Some(record.clone());
        let _ = self.lock(&mut state).and_then(|mut lock| {
            lock.rewind()?;
            lock.write_all(text.as_bytes())?;
            lock.set_len(text.len() as u64)
        });
    }

    /// Stores the latest draft for good. A finished game moves to the finished games.
    pub(super) fn commit(&self, folder: &Folder) -> io::Result<()> {
        let Some(record) = self.state().unsaved.clone() else { return Ok(()) };
        self.lock(&mut self.state())?;
        replace(&self.path, &format::write_game(&record))?;
        if record.game().outcome().is_some() {
            // In this order, a crash at any point leaves the game in just one place.
            let finished = folder.0.join(FINISHED).join(file_name(&record));
            make_folder_for(&finished)?;
            remove(&lock_of(&self.path))?;
            fs::rename(&self.path, &finished)?;
            sync_folder_of(&finished);
            sync_folder_of(&self.path);
        }
        let mut state = self.state();
        if state.unsaved.take_if(|latest| *latest == record).is_some() {
            self.lock(&mut state)?.set_len(0)?;
        }
        Ok(())
    }

    pub(super) fn discard(&self) -> io::Result<()> {
        self.state().unsaved = None;
        remove(&self.path).and_then(|()| remove(&lock_of(&self.path)))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock<'a>(&self, state: &'a mut State) -> io::Result<&'a File> {
        let lock = match state.lock.take() {
            Some(lock) => lock,
            None => {
                let lock = open_lock(&self.path)?;
                lock.try_lock()?;
                lock
            }
        };
        Ok(state.lock.insert(lock))
    }
}

fn file_name(record: &Record) -> String {
    let (kind, seed) = (record.game().kind().pick("pig", "bank"), record.seed.unwrap_or(0));
    format!("{kind}-{}-{:08x}.json", record.played_at / 1000, seed as u32)
}

/// The lock is a file of its own, because saving replaces the one that it guards.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    File::options().create(true).write(true).truncate(false).open(lock_of(path))
}

/// Replaces a file whole or not at all. The caller holds its lock, so one temporary name will do,
/// and crashes cannot pile temporary files up.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let temporary = path.with_extension("tmp");
    let mut file = File::create(&temporary)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    written
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| drop(remove(&temporary)))?;
    sync_folder_of(path);
    Ok(())
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Makes a rename durable. Windows and some file systems cannot, and that is no reason to warn.
fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if folder::is_absent(&error) { Ok(()) } else { Err(error) })
}
