//! Reads one student's files into memory, from the download and from their own zip files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustix::fs::statvfs;
use zip::ZipArchive;
use zip::result::ZipError;

use super::archive::{Archive, Reader};
use super::entry::{Entry, Location, list_zip};
use super::source::{MAX_SOURCE_MIB, Source};
use super::{File, FileKind, InnerPath, Problem, may_hold_program};

const MIB: u64 = 1 << 20;
const MAX_CODE_FILES: usize = 200;
const MAX_CODE_MIB: usize = 16;
const MAX_FOLDER_DEPTH: usize = 50;
const MAX_PATH_BYTES: usize = 1000;
/// The limits on all of a student's zip files together, and on how deep they lie in each other.
const MAX_ZIP_MIB: u64 = 500;
const MAX_ZIP_ENTRIES: usize = 50_000;
const MAX_ZIP_DEPTH: usize = 3;
/// The most that is read in order to open them. The zip crate keeps a whole index in memory, and
/// reads it again for each end record that it tries.
const MAX_INDEX_BYTES: u64 = 4 * MIB;
/// Other files are kept in case the program reads them, while they are within these limits.
const MAX_DATA_FILE_BYTES: u64 = 256 << 10;
const MAX_DATA_BYTES: u64 = 16 * MIB;

/// The files of one student that have been read, and how much of each limit they have used.
#[derive(Default)]
pub struct Unpacked {
    pub code: Vec<File>,
    pub data: Vec<File>,
    /// The name of some file that is not C++.
    pub other: Option<InnerPath>,
    /// The folder for the copies of zip files.
    folder: PathBuf,
    zip_depth: usize,
    zip_bytes: u64,
    zip_entries: usize,
    index_bytes: u64,
    code_bytes: usize,
    data_bytes: u64,
}

impl Unpacked {
    pub(super) fn read(
        entries: &[Entry],
        archive: Option<&Archive>,
        folder: &Path,
    ) -> Result<Unpacked, Problem> {
        let mut unpacked = Unpacked { folder: folder.into(), ..Unpacked::default() };
        for Entry { path, location } in entries {
            match (location, archive) {
                (Location::Disk(source), _) => {
                    let mut file = fs::File::open(source).map_err(Problem::with(path))?;
                    let size = file.metadata().map_err(Problem::with(path))?.len();
                    unpacked.add(path, &mut file, size)?;
                }
                (Location::Zip(index), Some(archive)) => {
                    unpacked.add_from_zip(&mut archive.clone(), *index, path)?;
                }
                _ => {}
            }
        }
        Ok(unpacked)
    }

    /// Returns the index of the only data file that has a `main`, if there is no source.
    pub(super) fn misnamed_program(&self) -> Option<usize> {
        if self.code.iter().any(|file| FileKind::of(&file.path) == FileKind::Source) {
            return None;
        }
        let is_program =
            |file: &File| may_hold_program(&file.path) && Source::new(file.clone()).has_main();
        let mut programs = (0..self.data.len()).filter(|&index| is_program(&self.data[index]));
        programs.next().filter(|_| programs.next().is_none())
    }

    /// Adds a file. Its `size` may be a lie.
    fn add(&mut self, path: &InnerPath, source: &mut dyn Read, size: u64) -> Result<(), Problem> {
        let path_bytes = path.as_os_str().len();
        Problem::limit(path, path_bytes, MAX_PATH_BYTES, "bytes in a path")?;
        let mut bytes: Vec<u8> = Vec::new();
        let mut read =
            |max: u64| source.take(max).read_to_end(&mut bytes).map_err(Problem::with(path));
        match FileKind::of(path) {
            FileKind::Source | FileKind::Header => {
                let mib = read(MAX_SOURCE_MIB * MIB + 1)?.div_ceil(MIB as usize);
                Problem::limit(path, mib, MAX_SOURCE_MIB as usize, "MiB")?;
                Problem::limit(path, self.code.len() + 1, MAX_CODE_FILES, "C++ files")?;
                self.code_bytes += bytes.len();
                let mib = self.code_bytes.div_ceil(MIB as usize);
                Problem::limit(path, mib, MAX_CODE_MIB, "MiB of C++ in all")?;
                let depth = path.iter().count();
                Problem::limit(path, depth, MAX_FOLDER_DEPTH, "folders inside each other")?;
                self.code.push(File { path: path.clone(), bytes });
            }
            FileKind::Zip => self.add_zip(path, source, size)?,
            FileKind::Other => {
                self.other.get_or_insert(path.clone());
                if size <= MAX_DATA_FILE_BYTES && self.data_bytes < MAX_DATA_BYTES {
                    self.data_bytes += (path_bytes + read(MAX_DATA_FILE_BYTES)?) as u64;
                    self.data.push(File { path: path.clone(), bytes });
                }
            }
        }
        Ok(())
    }

    fn add_zip(
        &mut self,
        path: &InnerPath,
        source: &mut dyn Read,
        size: u64,
    ) -> Result<(), Problem> {
        self.zip_depth += 1;
        Problem::limit(path, self.zip_depth, MAX_ZIP_DEPTH, "zip files inside each other")?;
        self.zip_bytes = self.zip_bytes.saturating_add(size);
        let mib = self.zip_bytes.div_ceil(MIB) as usize;
        Problem::limit(path, mib, MAX_ZIP_MIB as usize, "MiB of zip files")?;
        // A small zip file can hold a huge one, which must not fill the disk for other students.
        if size > MAX_DATA_BYTES {
            let disk = statvfs(&self.folder).map_err(|cause| Problem::Machine(cause.into()))?;
            let room = (disk.f_bavail * disk.f_frsize / 2 / MIB) as usize;
            Problem::limit(path, (size / MIB) as usize, room, "MiB that TMPDIR has room for")?;
        }
        let mut copy = tempfile::tempfile_in(&self.folder).map_err(Problem::Machine)?;
        let size = io::copy(&mut source.take(size), &mut copy).map_err(Problem::with(path))?;
        let budget = Arc::new(AtomicU64::new(MAX_INDEX_BYTES - self.index_bytes));
        let reader = Reader::new(copy, budget.clone());
        let mut archive = ZipArchive::new(reader).map_err(zip_problem(path))?;
        // Only entries that overlap could need more than this to be read.
        self.index_bytes = MAX_INDEX_BYTES - budget.swap(2 * size, Ordering::Relaxed);
        self.zip_entries += archive.len();
        Problem::limit(path, self.zip_entries, MAX_ZIP_ENTRIES, "zipped files")?;
        for entry in list_zip(&mut archive) {
            if let Location::Zip(index) = entry.location {
                self.add_from_zip(&mut archive, index, &path.append(&entry.path))?;
            }
        }
        self.zip_depth -= 1;
        Ok(())
    }

    fn add_from_zip(
        &mut self,
        archive: &mut Archive,
        index: usize,
        path: &InnerPath,
    ) -> Result<(), Problem> {
        let mut file = archive.by_index(index).map_err(zip_problem(path))?;
        let size = file.size();
        self.add(path, &mut file, size)
    }
}

fn zip_problem(path: &Path) -> impl Fn(ZipError) -> Problem {
    move |error| match error {
        // Converting this would hide the system's code for the error.
        ZipError::Io(cause) => Problem::with(path)(cause),
        error => Problem::with(path)(error.into()),
    }
}
