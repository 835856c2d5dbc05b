//! Lists a download, which is a folder, a zip file or one source file, and sorts it by student.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use zip::ZipArchive;

use super::unpack::zip_entries;
use super::{FileKind, inner_path, is_clutter, sites};
use crate::grade::{GradeError, TABLE, UNFINISHED_TABLE};

/// A student's name becomes a folder's, so it is cut to this many bytes.
const MAX_NAME_BYTES: usize = 200;

/// The files of a whole class. Only their names are in memory.
pub struct Download {
    /// The students, in the order of their names.
    pub students: Vec<Student>,
    pub(super) archive: Option<Mutex<ZipArchive<fs::File>>>,
}

/// One student, and the files that count for them.
#[derive(Default)]
pub struct Student {
    pub name: String,
    pub notes: Vec<String>,
    pub(super) entries: Vec<Entry>,
}

/// A file or a folder in the download.
pub(super) struct Entry {
    pub path: PathBuf,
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

/// What one student handed in. Each attempt has its date, if the site keeps several.
#[derive(Default)]
struct Attempts {
    by_date: BTreeMap<Option<String>, Vec<Entry>>,
    is_late: bool,
}

impl Download {
    /// `out` is the output folder, which may lie in the download.
    pub fn open(path: &Path, out: &Path) -> Result<Download, GradeError> {
        let unreadable = |cause: io::Error| GradeError::Download { path: path.into(), cause };
        let mut entries: Vec<Entry> = Vec::new();
        let mut archive: Option<ZipArchive<fs::File>> = None;
        if path.metadata().map_err(unreadable)?.is_dir() {
            list_folder(path, Path::new(""), &mut entries).map_err(unreadable)?;
            let out = out.canonicalize().ok();
            entries
                .retain(|entry| out.is_none() || path.join(&entry.path).canonicalize().ok() != out);
        } else if FileKind::of(path) == FileKind::Zip {
            let opened = fs::File::open(path).and_then(|file| Ok(ZipArchive::new(file)?));
            entries =
                zip_entries(archive.insert(opened.map_err(unreadable)?)).map_err(unreadable)?;
        } else {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            entries.push(Entry { path: inner_path(&name), place: Place::Disk(path.into()) });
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

/// Adds everything in a folder to `entries`, with paths that start with `prefix`.
fn list_folder(folder: &Path, prefix: &Path, entries: &mut Vec<Entry>) -> io::Result<()> {
    for item in folder.read_dir()? {
        let item = item?;
        let path = prefix.join(inner_path(&item.file_name().to_string_lossy()));
        if is_clutter(&path) {
            continue;
        }
        let kind = item.file_type()?;
        // A folder that cannot be listed is kept as a file, so that its student's note says why.
        let is_listed = kind.is_dir() && list_folder(&item.path(), &path, entries).is_ok();
        let can_open = kind.is_file() || (kind.is_dir() && !is_listed);
        entries.push(Entry {
            path,
            place: if can_open { Place::Disk(item.path()) } else { Place::Nowhere },
        });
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
            entry.path = entry.path.iter().skip(1).collect();
        }
        entries.retain(|entry| entry.path.iter().next().is_some());
    }
}

fn sort_by_student(mut entries: Vec<Entry>) -> Vec<Student> {
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    let folders: HashSet<PathBuf> =
        entries.iter().flat_map(|it| it.path.ancestors().skip(1)).map(PathBuf::from).collect();
    let mut by_student: BTreeMap<String, Attempts> = BTreeMap::new();
    for Entry { path, place } in entries {
        let top = path.iter().next().unwrap_or_default().to_string_lossy();
        let inside: PathBuf = path.iter().skip(1).collect();
        let name = sites::parse(&top).unwrap_or_else(|| {
            let is_folder = folders.contains(Path::new(&*top));
            let student = if is_folder { &top } else { stem(&top) };
            let file = if is_folder { "" } else { &top };
            sites::SiteName { student: student.into(), file, ..Default::default() }
        });
        let attempts = by_student.entry(name.student).or_default();
        attempts.is_late |= name.is_late;
        let path = inner_path(name.file).iter().chain(&inside).collect();
        attempts
            .by_date
            .entry(name.attempt.map(String::from))
            .or_default()
            .push(Entry { path, place });
    }
    let assignment = shared_assignment(&by_student);
    let mut taken = HashSet::from([TABLE, UNFINISHED_TABLE, "", ".", ".."].map(String::from));
    let mut students: Vec<Student> = Vec::new();
    for (key, mut attempts) in by_student {
        let mut name = key.strip_prefix(&assignment).unwrap_or(&key).to_owned();
        while name.len() > MAX_NAME_BYTES {
            name.pop();
        }
        // Some file systems take two names for one if they differ only in case.
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        let mut notes = Vec::from_iter(attempts.is_late.then(|| "late".into()));
        if attempts.by_date.len() > 1 {
            notes.push(format!("the last of {} attempts", attempts.by_date.len()));
        }
        let entries = attempts.by_date.pop_last().unwrap_or_default().1;
        students.push(Student { name, notes, entries });
    }
    students
}

/// Returns the name of the assignment that Blackboard puts before every student's, with its `_`.
fn shared_assignment(by_student: &BTreeMap<String, Attempts>) -> String {
    let has_dates = |attempts: &Attempts| !attempts.by_date.contains_key(&None);
    let keys =
        Vec::from_iter(by_student.iter().filter(|(_, it)| has_dates(it)).map(|(key, _)| key));
    let Some(first) = keys.first() else { return String::new() };
    let mut prefixes = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    prefixes
        .find(|prefix| keys.iter().all(|key| key.starts_with(prefix)))
        .unwrap_or_default()
        .into()
}

/// Returns a file's name without its extension, and without a `.txt` after that of a source.
fn stem(name: &str) -> &str {
    let is_code = FileKind::of(Path::new(name)) != FileKind::Other;
    let name = name.strip_suffix(".txt").filter(|_| is_code).unwrap_or(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
