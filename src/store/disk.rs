//! File operations that leave every file whole after a crash.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;

use super::error::{FileError, is_not_found};

/// The longest chain of symbolic links that is followed. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// Replaces a file atomically, and keeps its permissions. If `path` is a symbolic link, its target
/// is replaced instead.
///
/// The caller holds the file's lock, so the temporary file needs no unique name.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    replace_like(path, text, path)
}

/// Moves a file whose contents are `text`, and keeps its permissions.
///
/// It is copied if it goes to another file system, or if it is a symbolic link, whose target may be
/// relative. A crash can then leave it in both places.
pub fn move_file(from: &Path, to: &Path, text: &str) -> io::Result<()> {
    if !from.is_symlink() {
        match rename(from, to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {}
            renamed => return renamed,
        }
    }
    replace_like(to, text, from)?;
    remove(from)
}

/// Replaces a file atomically, and gives it the permissions of `model`.
fn replace_like(path: &Path, text: &str, model: &Path) -> io::Result<()> {
    let target = &follow_links(path);
    let temp = if target == path { temp_path(path) } else { temp_path_beside_target(target) };
    let permissions = fs::metadata(model).ok().map(|metadata| metadata.permissions());
    let replaced = write_durably(&temp, text, permissions).and_then(|()| rename(&temp, target));
    match replaced {
        Ok(()) => sync_parent_dir(target),
        Err(_) => drop(remove(&temp)),
    }
    replaced
}

pub fn temp_path(path: &Path) -> PathBuf {
    path.with_extension("tmp")
}

/// Returns the temporary file for a link's target. That folder may hold the user's own files, so
/// the name is one that only this program would use.
fn temp_path_beside_target(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().display();
    target.with_file_name(format!(".{name}.piggybank-tmp"))
}

/// Returns the end of a chain of symbolic links. Unlike with `fs::canonicalize`, it need not exist.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

fn write_durably(path: &Path, text: &str, permissions: Option<Permissions>) -> io::Result<()> {
    // Whatever is in the way might be a named pipe, and opening one would block.
    remove(path)?;
    let mut file = File::create_new(path)?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions, and the file must be saved there too.
        let _ = file.set_permissions(permissions);
    }
    file.write_all(text.as_bytes())?;
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Returns true if the file system cannot sync. On macOS, network shares refuse a full sync.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    with_retries(|| fs::rename(from, to))
}

/// Retries an operation for a fifth of a second. On Windows, a virus scanner may hold a new file
/// briefly, and the resulting error has no kind that identifies it.
pub fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for millis in [10, 40, 150] {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => return Err(error),
            Err(error) if !is_not_found(&error) => thread::sleep(Duration::from_millis(millis)),
            result => return result,
        }
    }
    attempt()
}

pub fn create_parent_dir(path: &Path) -> io::Result<()> {
    let Some(dir) = path.parent() else { return Ok(()) };
    let mut builder = DirBuilder::new();
    // The XDG specification asks that only the owner can read these folders.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}

/// Makes a rename durable. Errors are ignored, because Windows and some file systems cannot do it.
pub fn sync_parent_dir(path: &Path) {
    if let Some(Ok(dir)) = path.parent().map(File::open) {
        let _ = dir.sync_all();
    }
}

/// Deletes a file if it exists.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if is_not_found(&error) => Ok(()),
        removed => removed,
    }
}

/// Opens a regular file for reading.
pub fn open(path: &Path) -> Result<File, FileError> {
    require_file(path)?;
    Ok(File::open(path)?)
}

/// Fails unless `path` is a regular file, because opening a named pipe would block.
pub fn require_file(path: &Path) -> Result<(), FileError> {
    if fs::metadata(path)?.is_file() { Ok(()) } else { Err(FileError::NotAFile) }
}
