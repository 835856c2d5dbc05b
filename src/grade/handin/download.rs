//! Lists a download, which is a folder, a zip file or one source file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use zip::ZipArchive;

use super::roster::{Student, sort_by_student};
use super::unpack::zip_entries;
use super::{FileKind, InnerPath, is_clutter, sites};
use crate::grade::GradeError;

/// The files of a whole class. Only their names are in memory.
pub struct Download {
    /// The students, in the order of their files' names.
    pub students: Vec<Student>,
    pub(super) archive: Option<Mutex<ZipArchive<fs::File>>>,
}

/// A file or a folder in the download.
pub(super) struct Entry {
    pub path: InnerPath,
    pub place: Place,
}

/// Where an entry's contents are.
pub(super) enum Place {
    Disk(PathBuf),
    /// The entry has this index in its zip file.
    Zip(usize),
    /// The entry is a folder or a link, and is never opened.
    Nowhere,
}

impl Download {
    /// `own` are the folders that grading writes to, which may lie in the download.
    pub fn open(path: &Path, own: &[&Path]) -> Result<Download, GradeError> {
        let unreadable = |cause: io::Error| GradeError::Download { path: path.into(), cause };
        let mut entries: Vec<Entry> = Vec::new();
        let mut archive: Option<ZipArchive<fs::File>> = None;
        if path.metadata().map_err(unreadable)?.is_dir() {
            let own = Vec::from_iter(own.iter().flat_map(|folder| folder.canonicalize()));
            let folder = path.canonicalize().map_err(unreadable)?;
            list_folder(&folder, &InnerPath::default(), &own, &mut entries).map_err(unreadable)?;
        } else if FileKind::of(path) == FileKind::Zip {
            let opened = fs::File::open(path).and_then(|file| Ok(ZipArchive::new(file)?));
            entries =
                zip_entries(archive.insert(opened.map_err(unreadable)?)).map_err(unreadable)?;
        } else {
            let name = path.file_name().unwrap_or_default().as_encoded_bytes();
            entries.push(Entry { path: InnerPath::new(name), place: Place::Disk(path.into()) });
        }
        let has_code =
            |entry: &Entry| matches!(FileKind::of(&entry.path), FileKind::Source | FileKind::Zip);
        if !entries.iter().any(has_code) {
            return Err(GradeError::NoSource(path.into()));
        }
        remove_wrapper(&mut entries, archive.is_some());
        Ok(Download { students: sort_by_student(entries), archive: archive.map(Mutex::new) })
    }
}

/// Adds everything in a folder to `entries`, with paths that start with `prefix`. The
/// folders in `skipped` are left out.
fn list_folder(
    folder: &Path,
    prefix: &InnerPath,
    skipped: &[PathBuf],
    entries: &mut Vec<Entry>,
) -> io::Result<()> {
    for item in folder.read_dir()? {
        let item = item?;
        let path = prefix.append(&InnerPath::new(item.file_name().as_encoded_bytes()));
        if is_clutter(&path) || skipped.contains(&item.path()) {
            continue;
        }
        let kind = item.file_type()?;
        // A folder that cannot be listed is kept as a file, so that its student's note says why.
        let is_listed = kind.is_dir() && list_folder(&item.path(), &path, skipped, entries).is_ok();
        let can_open = kind.is_file() || (kind.is_dir() && !is_listed);
        let place = if can_open { Place::Disk(item.path()) } else { Place::Nowhere };
        entries.push(Entry { path, place });
    }
    Ok(())
}

/// Removes a folder that is around the whole class. On disk, a single folder is one student's,
/// unless it holds a site's names.
fn remove_wrapper(entries: &mut Vec<Entry>, is_zipped: bool) {
    let part =
        |entry: &Entry, index: usize| Some(entry.path.iter().nth(index)?.to_str()?.to_owned());
    let tops: HashSet<String> = entries.iter().filter_map(|entry| part(entry, 0)).collect();
    let mut inside = entries.iter().filter_map(|entry| part(entry, 1));
    let is_wrapper = tops.len() == 1
        && tops.iter().all(|top| sites::parse(top).is_none())
        && inside.any(|name| is_zipped || sites::parse(&name).is_some());
    if is_wrapper {
        for entry in entries.iter_mut() {
            entry.path = entry.path.without_top();
        }
        entries.retain(|entry| entry.path.iter().next().is_some());
    }
}
