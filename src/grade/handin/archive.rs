//! Opens zip files, and limits how much of them is read.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use zip::ZipArchive;

/// A zip file. Each clone has a position of its own, so no worker waits for another.
pub type Archive = ZipArchive<Reader>;

/// A reader of a file that fails once its budget is used up.
#[derive(Clone)]
pub struct Reader {
    file: Arc<File>,
    position: u64,
    /// The bytes that may still be read.
    budget: Arc<AtomicU64>,
}

impl Reader {
    pub fn new(file: File, budget: Arc<AtomicU64>) -> Reader {
        Reader { file: Arc::new(file), position: 0, budget }
    }
}

impl Read for Reader {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read_at(bytes, self.position)?;
        self.position += count as u64;
        let spend = |budget: u64| budget.checked_sub(count as u64);
        match self.budget.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend) {
            Ok(_) => Ok(count),
            Err(_) => Err(io::Error::other("its index is missing, too large or inconsistent")),
        }
    }
}

impl Seek for Reader {
    fn seek(&mut self, from: SeekFrom) -> io::Result<u64> {
        let position = match from {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.file.metadata()?.len().checked_add_signed(offset),
        };
        self.position = position.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
