//! Turns what was handed in into one C++ project for each student.

mod archive;
mod download;
mod entry;
mod names;
mod path;
mod problem;
mod project;
mod roster;
mod sites;
mod source;
#[cfg(test)]
mod tests;
mod unpack;

use std::path::Path;
use std::{fs, io};

pub use download::Download;
pub use path::InnerPath;
pub use problem::Problem;
pub use project::Project;
pub use roster::Student;

const SOURCE_EXTENSIONS: [&str; 5] = ["cpp", "cc", "cxx", "c++", "cp"];
const HEADER_EXTENSIONS: [&str; 6] = ["h", "hpp", "hh", "hxx", "inl", "tpp"];

/// One of a student's files.
#[derive(Clone)]
pub struct File {
    pub path: InnerPath,
    pub bytes: Vec<u8>,
}

/// What a file is, judged by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FileKind {
    Source,
    Header,
    Zip,
    Other,
}

/// Returns true for a name that is not C++'s, but under which students hand in programs.
fn may_hold_program(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    path.file_name().is_some() && ["", "c", "txt"].iter().any(|known| extension == *known)
}

impl File {
    pub fn write_in(&self, folder: &Path) -> io::Result<()> {
        let path = folder.join(&*self.path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &self.bytes)
    }
}

impl FileKind {
    fn of(path: &Path) -> FileKind {
        let name = path.to_string_lossy();
        let lower = name.to_lowercase();
        // Notepad adds .txt to a name.
        let extension = lower.trim_end_matches(".txt").rsplit_once('.').unwrap_or_default().1;
        // Canvas puts its number for a second copy before that.
        match extension.split('-').next().unwrap_or_default() {
            known if SOURCE_EXTENSIONS.contains(&known) || name.ends_with(".C") => FileKind::Source,
            known if HEADER_EXTENSIONS.contains(&known) => FileKind::Header,
            "zip" => FileKind::Zip,
            _ => FileKind::Other,
        }
    }
}
