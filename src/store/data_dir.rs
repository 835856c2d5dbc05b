//! Locates the data folder, and lists the games in it.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;

use super::error::{FileError, LoadError, is_not_found};
use super::format::{self, StoredGame};
use super::{disk, lock};

const UNFINISHED: &str = "unfinished";
const FINISHED: &str = "finished";
pub(super) const SETTINGS_FILE: &str = "settings.json";
pub(super) const TRAINING_FILE: &str = "training.json";

/// The path of the folder that holds everything the program stores.
#[derive(Clone)]
pub struct DataDir(pub PathBuf);

/// A stored game and the path of its file.
#[derive(Clone)]
pub struct GameOnDisk {
    pub path: PathBuf,
    pub game: StoredGame,
}

/// The games found in a folder, and the files that could not be read.
#[derive(Default)]
pub struct Listing {
    /// The games, oldest first and without duplicates.
    pub games: Vec<GameOnDisk>,
    pub errors: Vec<LoadError>,
    /// The paths of games that have no `.json` file and no draft.
    missing: Vec<PathBuf>,
}

impl DataDir {
    /// Returns `PIGGYBANK_HOME` if it is set, or else the platform's data folder. If the user has
    /// no home folder, as in some containers, it is `.piggybank` in the current folder.
    pub fn from_environment() -> DataDir {
        let chosen = std::env::var_os("PIGGYBANK_HOME").filter(|path| !path.is_empty());
        let path = chosen.map(PathBuf::from).unwrap_or_else(|| {
            match etcetera::base_strategy::choose_native_strategy() {
                Ok(platform) => platform.data_dir().join("piggybank"),
                Err(_) => ".piggybank".into(),
            }
        });
        DataDir(std::path::absolute(&path).unwrap_or(path))
    }

    /// Lists the games in `unfinished/`, except those that are open in some run or also have a copy
    /// in `finished/`.
    pub fn unfinished(&self) -> Listing {
        let mut listing = self.list_unfinished_dir();
        let mut taken = self.finished_copies(&listing.games);
        let open = listing.games.iter().filter(|on_disk| lock::is_held(&on_disk.path));
        taken.extend(open.map(|on_disk| on_disk.game.clone()));
        let is_taken =
            |on_disk: &GameOnDisk| taken.iter().any(|other| is_same_game(other, &on_disk.game));
        listing.games.retain(|on_disk| !is_taken(on_disk));
        listing.games = deduplicate(listing.games);
        listing
    }

    /// Lists the finished games, including any that have not yet been moved to `finished/`.
    pub fn finished(&self) -> Listing {
        let mut listing = self.list_unfinished_dir();
        listing.games.retain(|on_disk| on_disk.game.record.game().is_over());
        listing.add(&self.0.join(FINISHED), read_finished);
        listing.games = deduplicate(listing.games);
        listing
    }

    /// Lists the copies of the settings and of the training log that a sync tool may have left.
    /// Such tools add words to the name, as in `training (conflicted copy).json`.
    pub(super) fn unused_copies(&self) -> Vec<LoadError> {
        let mut copies: Vec<LoadError> = Vec::new();
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            for original in [SETTINGS_FILE, TRAINING_FILE] {
                let stem = original.trim_end_matches(".json");
                if name != original && name.starts_with(stem) && name.contains(".json") {
                    copies.push(LoadError::new(&entry.path(), FileError::CopyOf(original)));
                }
            }
        }
        copies.sort_by(|one, other| one.path.cmp(&other.path));
        copies
    }

    pub(super) fn unfinished_path(&self, game: &StoredGame) -> PathBuf {
        self.0.join(UNFINISHED).join(file_name(game))
    }

    pub(super) fn finished_path(&self, game: &StoredGame) -> PathBuf {
        self.0.join(FINISHED).join(file_name(game))
    }

    /// Deletes every unfinished copy of a game.
    pub(super) fn remove_copies(&self, game: &StoredGame) -> io::Result<()> {
        let games = self.list_unfinished_dir().games;
        let mut same = games.iter().filter(|on_disk| is_same_game(&on_disk.game, game));
        same.try_for_each(|on_disk| remove_game(&on_disk.path))
    }

    fn list_unfinished_dir(&self) -> Listing {
        let mut listing = Listing::default();
        let read = |path: &Path| read_with_draft(path, lock::read_draft(path));
        listing.add(&self.0.join(UNFINISHED), read);
        listing
    }

    /// Returns the finished games that may be copies of these. They are picked by file name, so
    /// that the menu does not have to read the whole history.
    fn finished_copies(&self, games: &[GameOnDisk]) -> Vec<StoredGame> {
        if games.is_empty() {
            return Vec::new();
        }
        let tags: Vec<String> = games.iter().map(|on_disk| seed_tag(&on_disk.game)).collect();
        let entries = fs::read_dir(self.0.join(FINISHED)).into_iter().flatten().flatten();
        let tagged = entries.filter(|entry| {
            let name = entry.file_name();
            tags.iter().any(|seed_tag| name.to_string_lossy().contains(seed_tag))
        });
        tagged.filter_map(|entry| read_finished(&entry.path()).ok()).collect()
    }
}

impl Listing {
    /// Deletes the lock and temporary files of games that were killed during their first save.
    pub(super) fn remove_leftovers(&self) {
        for path in &self.missing {
            let is_empty = fs::metadata(lock::lock_path(path)).is_ok_and(|lock| lock.len() == 0);
            if is_empty && !lock::is_held(path) && !path.exists() {
                let _ = remove_game(path);
            }
        }
    }

    fn add(&mut self, data_dir: &Path, read: impl Fn(&Path) -> Result<StoredGame, FileError>) {
        let paths = match games_in(data_dir) {
            Ok(paths) => paths,
            Err(error) if is_not_found(&error) => return,
            Err(error) => return self.errors.push(LoadError::new(data_dir, error)),
        };
        for path in paths {
            match read(&path) {
                Ok(game) => self.games.push(GameOnDisk { path, game }),
                // The file was never written, or another copy of the program has just moved it.
                Err(error) if error.is_not_found() => self.missing.push(path),
                Err(error) => self.errors.push(LoadError::new(&path, error)),
            }
        }
    }
}

/// Keeps the most advanced copy of each game, and sorts the games oldest first.
fn deduplicate(mut games: Vec<GameOnDisk>) -> Vec<GameOnDisk> {
    games.sort_by(|a, b| compare_dice(&a.game, &b.game));
    games.dedup_by(|later, kept| {
        let is_copy = is_same_game(&later.game, &kept.game);
        if is_copy && compare_progress(&later.game, &kept.game).is_ge() {
            std::mem::swap(later, kept);
        }
        is_copy
    });
    games.sort_by_key(|on_disk| on_disk.game.played_at);
    games
}

/// Returns true for two copies of one game, such as a sync tool leaves. Copies may differ in their
/// choices, but never in their dice.
pub(super) fn is_same_game(a: &StoredGame, b: &StoredGame) -> bool {
    let same_terms = a.record.start() == b.record.start() && a.record.opponent == b.record.opponent;
    let mut rolls = a.record.rolls().zip(b.record.rolls());
    a.seed == b.seed && same_terms && rolls.all(|(a, b)| a == b)
}

/// Orders games so that the copies of a game are adjacent.
fn compare_dice(a: &StoredGame, b: &StoredGame) -> Ordering {
    a.seed.cmp(&b.seed).then_with(|| a.record.rolls().cmp(b.record.rolls()))
}

/// Orders the copies of one game by how far they were played.
fn compare_progress(a: &StoredGame, b: &StoredGame) -> Ordering {
    let ended = a.record.game().is_over().cmp(&b.record.game().is_over());
    ended.then(a.record.moves().len().cmp(&b.record.moves().len()))
}

fn file_name(game: &StoredGame) -> String {
    let kind = game.record.rules().kind().to_string().to_lowercase();
    format!("{kind}-{}{}.json", game.played_at / 1000, seed_tag(game))
}

/// Returns the part of a file's name that stays the same throughout its game.
fn seed_tag(game: &StoredGame) -> String {
    format!("-{:08x}", game.seed as u32)
}

/// Returns the `.json` path of every game in a folder, even of a game that has only a lock file.
fn games_in(data_dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(data_dir)?.flatten() {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_known =
            path.extension().is_some_and(|extension| extension == "json" || extension == "lock");
        if is_known && !is_hidden {
            paths.push(path.with_extension("json"));
        }
    }
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    paths.dedup();
    Ok(paths)
}

fn read_finished(path: &Path) -> Result<StoredGame, FileError> {
    format::read_finished_game(disk::open(path)?)
}

/// Reads a game. The draft is used instead if it continues the file's moves, or if there is no
/// file.
pub(super) fn read_with_draft(
    path: &Path,
    draft: Option<StoredGame>,
) -> Result<StoredGame, FileError> {
    let stored = disk::open(path).and_then(format::read_game);
    let Some(draft) = draft else { return stored };
    let continues_file = match &stored {
        Ok(stored) => {
            let known = stored.record.moves();
            let drafted = draft.record.moves();
            drafted.len() > known.len() && drafted.starts_with(known)
        }
        Err(error) => error.is_not_found(),
    };
    if continues_file { Ok(draft) } else { stored }
}

/// Deletes a game's file, with its temporary file and its lock file.
pub(super) fn remove_game(path: &Path) -> io::Result<()> {
    disk::remove(&disk::temp_path(path))?;
    disk::remove(path)?;
    disk::remove(&lock::lock_path(path))
}
