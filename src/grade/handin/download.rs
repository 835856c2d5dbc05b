//! Opens a download, which is a folder, a zip file or one source file.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io, slice};

use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};

use super::archive::{Archive, Reader};
use super::entry::{Entry, Location, list_folder, list_zip};
use super::roster::{Student, sort_by_student};
use super::sites::Site;
use super::source::Source;
use super::unpack::Unpacked;
use super::{FileKind, InnerPath, Problem};
use crate::grade::GradeError;

/// The files of a whole class. Only their names are in memory.
pub struct Download {
    /// The students, in the order of their files' names.
    pub students: Vec<Student>,
    archive: Option<Archive>,
}

impl Download {
    /// `own` are the folders that grading writes to, which may lie in the download.
    pub fn open(path: &Path, own: &[&Path]) -> Result<Download, GradeError> {
        let mut archive: Option<Archive> = None;
        let mut entries = list(path, own, &mut archive)
            .map_err(|cause| GradeError::Download { path: path.into(), cause })?;
        let read =
            |entry: &Entry| Unpacked::read(slice::from_ref(entry), archive.as_ref(), Path::new(""));
        let has_code =
            |entry: &Entry| matches!(FileKind::of(&entry.path), FileKind::Source | FileKind::Zip);
        let is_misnamed =
            |entry: &Entry| read(entry).is_ok_and(|it| it.misnamed_program().is_some());
        if !entries.iter().any(has_code) && !entries.iter().any(is_misnamed) {
            return Err(GradeError::NoSource(path.into()));
        }
        remove_wrapper(&mut entries, archive.is_some());
        // A zip file, or a source that cannot be read, is taken for a whole program.
        let is_program = |entry: &Entry| match FileKind::of(&entry.path) {
            FileKind::Source => {
                let code = read(entry).map(|unpacked| unpacked.code).unwrap_or_default();
                code.into_iter().all(|file| Source::new(file).has_main())
            }
            kind => kind == FileKind::Zip,
        };
        Ok(Download { students: sort_by_student(entries, &is_program), archive })
    }

    /// Reads a student's files. Their zip files are copied to `folder` while they are read.
    pub fn unpack(&self, student: &Student, folder: &Path) -> Result<Unpacked, Problem> {
        Unpacked::read(&student.entries, self.archive.as_ref(), folder)
    }
}

/// Lists the download, and sets `archive` if it is a zip file.
fn list(path: &Path, own: &[&Path], archive: &mut Option<Archive>) -> io::Result<Vec<Entry>> {
    if path.metadata()?.is_dir() {
        let own = Vec::from_iter(own.iter().flat_map(|folder| folder.canonicalize()));
        list_folder(&path.canonicalize()?, &InnerPath::default(), &own)
    } else if FileKind::of(path) == FileKind::Zip {
        // The archive must start at the first byte. Otherwise, if its index is damaged, the zip
        // crate would open a student's zip file inside it as if that were the download.
        let config = Config { archive_offset: ArchiveOffset::Known(0) };
        let reader = Reader::new(fs::File::open(path)?, Arc::new(u64::MAX.into()));
        Ok(list_zip(archive.insert(ZipArchive::with_config(config, reader)?)))
    } else {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        Ok(vec![Entry { path: InnerPath::new(name), location: Location::Disk(path.into()) }])
    }
}

/// Removes a folder that is around the whole class. On disk, a single folder is one student's,
/// unless it holds a site's names.
fn remove_wrapper(entries: &mut Vec<Entry>, is_zipped: bool) {
    let is_sites = |path: &InnerPath| Site::ALL.iter().any(|site| site.parse(path.top()).is_some());
    let Some(first) = entries.first() else { return };
    let mut inside = entries.iter().map(|entry| entry.path.without_top());
    let is_wrapper = entries.iter().all(|entry| entry.path.top() == first.path.top())
        && !is_sites(&first.path)
        && inside.any(|path| !path.top().is_empty() && (is_zipped || is_sites(&path)));
    if is_wrapper {
        for entry in entries.iter_mut() {
            entry.path = entry.path.without_top();
        }
        entries.retain(|entry| !entry.path.top().is_empty());
    }
}
