//! Finds the file that a source means, although its case, its folder or its number has changed.

use std::path::Path;

use super::InnerPath;

/// The shape of the code that Canvas adds to a name once it has run out of numbers.
const UUID: &str = "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
/// What stands for `@` in the name of a copy that is compiled.
pub const ESCAPED_AT: &str = "%40";

/// Returns the file that a source in `folder` most likely means by `name`.
pub fn find<'a>(
    name: &str,
    folder: &Path,
    files: impl Iterator<Item = &'a InnerPath>,
) -> Option<&'a InnerPath> {
    let wanted = InnerPath::new(name);
    let normalized = normalized_name(&wanted);
    let exact = folder.join(&*wanted);
    let likeness =
        |file: &&InnerPath| [***file == exact, file.ends_with(&*wanted), file.starts_with(folder)];
    files.filter(|file| normalized_name(file) == normalized).max_by_key(likeness)
}

/// Returns a file's name in lower case, without what a site or a browser adds to a second copy, as
/// in `die-2.h` and `die (1).h`.
pub fn normalized_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.replace(ESCAPED_AT, "@");
    let (stem, extension) = name.split_once('.').unwrap_or((&name, ""));
    let without_number =
        stem.trim_end_matches(')').trim_end_matches(|ch: char| ch.is_ascii_digit());
    let original = if stem.replace(|ch: char| ch.is_ascii_hexdigit(), "x").ends_with(UUID) {
        stem.get(..stem.len() - UUID.len())
    } else {
        without_number.strip_suffix('-').or(without_number.strip_suffix(" ("))
    };
    format!("{}.{}", original.unwrap_or(stem), extension.trim_end_matches(".txt"))
}
