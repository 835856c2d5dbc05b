//! Lists the files in a folder or a zip file, without opening them.

use std::io;
use std::path::{Path, PathBuf};
use std::str;

use yore::code_pages::CP437;

use super::InnerPath;
use super::archive::Archive;
use crate::input::is_system_file;

/// A file or a folder in the download.
pub struct Entry {
    pub path: InnerPath,
    pub location: Location,
}

/// Where an entry's contents are.
pub enum Location {
    Disk(PathBuf),
    /// The entry has this index in its zip file.
    Zip(usize),
    /// The entry is a folder or a link, and is never opened.
    Nowhere,
}

/// Lists a folder, without its clutter and without the folders in `skipped`. Each path starts with
/// `prefix`.
pub fn list_folder(
    folder: &Path,
    prefix: &InnerPath,
    skipped: &[PathBuf],
) -> io::Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for item in folder.read_dir()?.collect::<io::Result<Vec<_>>>()? {
        let path = prefix.append(&InnerPath::new(item.file_name().as_encoded_bytes()));
        if is_clutter(&path) || skipped.contains(&item.path()) {
            continue;
        }
        let kind = item.file_type()?;
        let location = match kind.is_dir().then(|| list_folder(&item.path(), &path, skipped)) {
            Some(Ok(inside)) => {
                entries.extend(inside);
                Location::Nowhere
            }
            None if !kind.is_file() => Location::Nowhere,
            // A folder that cannot be listed is kept as a file, so that a note says why.
            None | Some(Err(_)) => Location::Disk(item.path()),
        };
        entries.push(Entry { path, location });
    }
    Ok(entries)
}

/// Lists a zip file, without its clutter.
pub fn list_zip(archive: &mut Archive) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).unwrap_or_default().to_owned();
        // An entry with a damaged header stays in the list, so that its student's note says so. The
        // zip crate then gives only the name that it has read as CP437.
        let (raw, location) = match archive.by_index_raw(index) {
            Ok(file) if file.is_file() => (file.name_raw().to_vec(), Location::Zip(index)),
            Ok(file) => (file.name_raw().to_vec(), Location::Nowhere),
            Err(_) => {
                (CP437.encode(&name).unwrap_or(name.as_bytes().into()).into(), Location::Zip(index))
            }
        };
        // A Mac writes UTF-8 without saying so, and a name may say so falsely.
        let is_raw = str::from_utf8(&raw).is_ok() || name.contains(char::REPLACEMENT_CHARACTER);
        let path = InnerPath::new(if is_raw { &raw } else { name.as_bytes() });
        if !is_clutter(&path) {
            entries.push(Entry { path, location });
        }
    }
    entries
}

/// Returns true for an empty path, and for what an editor, a build or a system has added.
fn is_clutter(path: &InnerPath) -> bool {
    let is_added =
        |part: &str| is_system_file(part) || ["__MACOSX", "CMakeFiles", "Icon%0D"].contains(&part);
    path.top().is_empty() || path.iter().any(|part| is_added(&part.to_string_lossy()))
}
