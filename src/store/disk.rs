//! Changing files so that a crash leaves them whole.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;

/// Replaces a file whole or not at all. The caller holds its lock, so one temporary name will do.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let temporary = temporary_of(path);
    let replaced = write_durably(&temporary, text).and_then(|()| rename(&temporary, path));
    match replaced {
        Ok(()) => sync_folder_of(path),
        Err(_) => drop(remove(&temporary)),
    }
    replaced
}

pub fn temporary_of(path: &Path) -> PathBuf {
    path.with_extension("tmp")
}

fn write_durably(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// macOS asks for a full sync, which network shares refuse.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    with_retries(|| fs::rename(from, to))
}

/// On Windows a virus scanner holds each new file for a moment. Its errors have no kind of their own.
pub fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for millis in [10, 40, 150] {
        match attempt() {
            Err(error) if !is_absent(&error) => thread::sleep(Duration::from_millis(millis)),
            result => return result,
        }
    }
    attempt()
}

pub fn make_folder_for(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    let mut builder = DirBuilder::new();
    // For their owner alone, as the XDG specification asks.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Makes a rename durable. Windows and some file systems cannot, and that is no reason to warn.
pub fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if is_absent(&error) => Ok(()),
        removed => removed,
    }
}

/// Refuses what is not a plain file, since opening a named pipe would wait for ever.
pub fn ordinary(path: &Path) -> io::Result<&Path> {
    if fs::metadata(path)?.is_file() { Ok(path) } else { Err(io::Error::other("it is not a file")) }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
