//! Finds the file that a source means, although its case, its folder or its number has changed.

use std::path::Path;

use super::{File, InnerPath};

/// Returns the file that a source in `folder` most likely means by `name`.
pub fn find<'a>(name: &str, folder: &Path, files: &'a [File]) -> Option<&'a File> {
    let wanted = InnerPath::new(name);
    let usual = usual_name(&wanted);
    let likeness = |file: &&File| {
        (
            *file.path == folder.join(&*wanted),
            file.path.ends_with(&*wanted),
            file.path.starts_with(folder),
        )
    };
    files.iter().filter(|file| usual_name(&file.path) == usual).max_by_key(likeness)
}

/// Returns a file's name in lower case, without what a site or a browser adds to a second copy, as
/// in `die-2.h` and `die (1).h`.
pub fn usual_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = name.split_once('.').unwrap_or((&name, ""));
    let without_number =
        stem.trim_end_matches(')').trim_end_matches(|ch: char| ch.is_ascii_digit());
    let original = without_number.strip_suffix('-').or(without_number.strip_suffix(" ("));
    format!("{}.{}", original.unwrap_or(stem), extension.trim_end_matches(".txt"))
}
