//! The data folder: where things lie, and reading them. Reading never changes anything.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::format;
use crate::record::Record;
use crate::settings::Settings;

pub(super) const UNFINISHED: &str = "unfinished";
pub(super) const FINISHED: &str = "finished";
pub(super) const SETTINGS: &str = "settings.json";

#[derive(Clone)]
pub struct Folder(pub PathBuf);

/// A file that could not be opened, and why.
#[derive(Clone, Debug)]
pub struct Problem(pub PathBuf, pub String);

/// Games with their files, oldest first.
#[derive(Default)]
pub struct Listing {
    pub games: Vec<(PathBuf, Record)>,
    pub problems: Vec<Problem>,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "cannot open {}: {}", self.0.display(), self.1)
    }
}

impl Folder {
    /// With no home at all, as for a bare user id in a container, the folder is made right here.
    pub fn from_environment() -> Folder {
        let chosen = std::env::var_os("PIGGYBANK_HOME").filter(|path| !path.is_empty());
        let path = chosen.map(PathBuf::from).unwrap_or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy();
            platform.map_or(".piggybank".into(), |base| base.data_dir().join("piggybank"))
        });
        Folder(std::path::absolute(&path).unwrap_or(path))
    }

    pub fn settings(&self) -> Result<Settings, Problem> {
        let path = self.0.join(SETTINGS);
        match ordinary(&path).and_then(format::read_settings) {
            Err(error) if is_absent(&error) => Ok(Settings::default()),
            read => read.map_err(|error| Problem(path, error.to_string())),
        }
    }

    /// The games under way that no copy of the program has open.
    pub fn unfinished(&self) -> Listing {
        let mut listing = self.list(UNFINISHED, read_with_draft);
        listing.games.retain(|(path, _)| {
            let lock = ordinary(&lock_of(path)).and_then(File::open);
            !lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
        });
        listing
    }

    /// Includes any that are still on their way to the finished games.
    pub fn finished(&self) -> Listing {
        let on_the_way = self.list(UNFINISHED, read_with_draft);
        let mut listing = self.list(FINISHED, |path| format::read_finished_game(ordinary(path)?));
        for (path, record) in on_the_way.games {
            if record.game().outcome().is_some() && listing.games.iter().all(|it| it.1 != record) {
                listing.games.push((path, record));
            }
        }
        listing.games.sort_by_key(|(_, record)| record.played_at);
        listing.problems.extend(on_the_way.problems);
        listing
    }

    fn list(&self, name: &str, read: impl Fn(&Path) -> io::Result<Record>) -> Listing {
        let (folder, mut listing) = (self.0.join(name), Listing::default());
        let mut paths: Vec<PathBuf> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().filter_map(|entry| game_of(entry.path())).collect(),
            Err(error) if is_absent(&error) => return listing,
            Err(error) => {
                listing.problems.push(Problem(folder, error.to_string()));
                return listing;
            }
        };
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        paths.dedup();
        for path in paths {
            match read(&path) {
                Ok(record) => listing.games.push((path, record)),
                // Another copy has just moved it.
                Err(error) if is_absent(&error) => {}
                Err(error) => listing.problems.push(Problem(path, error.to_string())),
            }
        }
        listing.games.sort_by_key(|(_, record)| record.played_at);
        listing
    }
}

pub(super) fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// A game killed before its first save was through has only its lock file.
fn game_of(path: PathBuf) -> Option<PathBuf> {
    let hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
    let known = matches!(path.extension()?.to_str()?, "json" | "lock");
    (known && !hidden).then(|| path.with_extension("json"))
}

/// A draft counts only where it carries on from a sound file, or from none.
pub(super) fn read_with_draft(path: &Path) -> io::Result<Record> {
    let [draft, stored] = [&lock_of(path), path].map(|it| ordinary(it).and_then(format::read_game));
    match (stored, draft) {
        (Ok(stored), Ok(draft)) if draft.moves().starts_with(stored.moves()) => Ok(draft),
        (Err(error), Ok(draft)) if is_absent(&error) => Ok(draft),
        (stored, _) => stored,
    }
}

/// Opening a named pipe would wait for ever.
fn ordinary(path: &Path) -> io::Result<&Path> {
    fs::metadata(path)?.is_file().then_some(path).ok_or(io::Error::other("it is not a file"))
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
