//! Reads one student's files into memory, from the download and from their own zip files.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::PoisonError;
use std::{fs, str};

use zip::ZipArchive;

use super::download::{Download, Entry, Place};
use super::roster::Student;
use super::{File, FileKind, InnerPath, Problem, is_clutter};

pub const MAX_SOURCE_MIB: u64 = 1;
const MAX_CODE_FILES: usize = 200;
/// The limits on all of a student's zip files together, and on how deep they lie in each other.
const MAX_ZIP_MIB: u64 = 500;
const MAX_ZIP_ENTRIES: usize = 50_000;
const MAX_ZIP_DEPTH: usize = 3;
/// Other files are kept in case the program reads them, while they are within these limits.
const MAX_DATA_FILE_BYTES: u64 = 256 << 10;
const MAX_DATA_BYTES: u64 = 16 << 20;

/// The files of one student that have been read, and how much of each limit they have used.
#[derive(Default)]
pub struct Unpacked {
    pub code: Vec<File>,
    pub data: Vec<File>,
    /// The name of some file that is not C++.
    pub other: Option<InnerPath>,
    folder: PathBuf,
    zip_bytes: u64,
    zip_entries: usize,
    data_bytes: u64,
}

impl Download {
    /// Zip files are copied to `folder` while they are read.
    pub fn unpack(&self, student: &Student, folder: &Path) -> Result<Unpacked, Problem> {
        let mut unpacked = Unpacked { folder: folder.into(), ..Unpacked::default() };
        for Entry { path, place } in &student.entries {
            match (place, &self.archive) {
                (Place::Disk(source), _) => {
                    let mut file = fs::File::open(source).map_err(damaged(path))?;
                    let size = file.metadata().map_err(damaged(path))?.len();
                    unpacked.add(path, &mut file, size, 0)?;
                }
                (Place::Zip(index), Some(archive)) => {
                    let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                    unpacked.add_from_zip(&mut archive, *index, path, 0)?;
                }
                _ => {}
            }
        }
        Ok(unpacked)
    }
}

impl Unpacked {
    /// Adds a file that lies within `depth` of the student's zip files. Its `size` may be a lie.
    fn add(
        &mut self,
        path: &InnerPath,
        source: &mut dyn Read,
        size: u64,
        depth: usize,
    ) -> Result<(), Problem> {
        let within = |is_within: bool, limit: String| {
            let name = path.display().to_string();
            if is_within { Ok(()) } else { Err(Problem::OverLimit { name, limit }) }
        };
        let mut bytes: Vec<u8> = Vec::new();
        match FileKind::of(path) {
            FileKind::Source | FileKind::Header => {
                source
                    .take((MAX_SOURCE_MIB << 20) + 1)
                    .read_to_end(&mut bytes)
                    .map_err(damaged(path))?;
                within(
                    bytes.len() as u64 <= MAX_SOURCE_MIB << 20,
                    format!("{MAX_SOURCE_MIB} MiB"),
                )?;
                within(self.code.len() < MAX_CODE_FILES, format!("{MAX_CODE_FILES} C++ files"))?;
                self.code.push(File { path: path.clone(), bytes });
            }
            FileKind::Zip => {
                within(
                    depth < MAX_ZIP_DEPTH,
                    format!("{MAX_ZIP_DEPTH} zip files inside each other"),
                )?;
                let left = (MAX_ZIP_MIB << 20) - self.zip_bytes;
                within(size <= left, format!("{MAX_ZIP_MIB} MiB of zip files"))?;
                let mut copy = tempfile::tempfile_in(&self.folder).map_err(damaged(path))?;
                self.zip_bytes +=
                    io::copy(&mut source.take(left), &mut copy).map_err(damaged(path))?;
                let mut archive =
                    ZipArchive::new(copy).map_err(io::Error::from).map_err(damaged(path))?;
                self.zip_entries += archive.len();
                within(
                    self.zip_entries <= MAX_ZIP_ENTRIES,
                    format!("{MAX_ZIP_ENTRIES} zipped files"),
                )?;
                for entry in zip_entries(&mut archive).map_err(damaged(path))? {
                    if let Place::Zip(index) = entry.place {
                        self.add_from_zip(
                            &mut archive,
                            index,
                            &path.append(&entry.path),
                            depth + 1,
                        )?;
                    }
                }
            }
            FileKind::Other => {
                self.other.get_or_insert(path.clone());
                if size <= MAX_DATA_FILE_BYTES && self.data_bytes < MAX_DATA_BYTES {
                    source
                        .take(MAX_DATA_FILE_BYTES)
                        .read_to_end(&mut bytes)
                        .map_err(damaged(path))?;
                    self.data_bytes += bytes.len() as u64;
                    self.data.push(File { path: path.clone(), bytes });
                }
            }
        }
        Ok(())
    }

    fn add_from_zip(
        &mut self,
        archive: &mut ZipArchive<fs::File>,
        index: usize,
        path: &InnerPath,
        depth: usize,
    ) -> Result<(), Problem> {
        let mut file = archive.by_index(index).map_err(io::Error::from).map_err(damaged(path))?;
        let size = file.size();
        self.add(path, &mut file, size, depth)
    }
}

/// Lists a zip file, without its clutter.
pub(super) fn zip_entries(archive: &mut ZipArchive<impl Read + Seek>) -> io::Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        // A Mac writes UTF-8 without saying so.
        let path = InnerPath::new(str::from_utf8(file.name_raw()).unwrap_or(file.name()));
        let place = if file.is_file() { Place::Zip(index) } else { Place::Nowhere };
        if !is_clutter(&path) && path.iter().next().is_some() {
            entries.push(Entry { path, place });
        }
    }
    Ok(entries)
}

pub(super) fn damaged(path: &Path) -> impl Fn(io::Error) -> Problem {
    move |cause| Problem::Damaged { name: path.display().to_string(), cause }
}
