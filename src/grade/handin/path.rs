//! The type of every path that comes from a student.

use std::ops::Deref;
use std::path::{Component, Path, PathBuf};

/// A relative path that cannot lead outside the folder that it is joined to. Each of its parts is
/// an ordinary name in UTF-8, without control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InnerPath(PathBuf);

impl InnerPath {
    /// Reads a name from a download or a source. Both kinds of slash divide folders, and a part
    /// such as `..` is left out.
    pub fn new(name: impl AsRef<[u8]>) -> InnerPath {
        let name = escape(name.as_ref());
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        InnerPath(parts.collect())
    }

    /// Returns the file that Linux opens for this name, if it lies within the current folder.
    pub fn exact(name: &str) -> Option<InnerPath> {
        let parts = Path::new(name).components().filter(|part| *part != Component::CurDir);
        let path: PathBuf = parts.collect();
        let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let is_file = path.file_name().is_some() && !name.ends_with(['/', '.']);
        (is_inside && is_file && !name.contains(char::is_control)).then_some(InnerPath(path))
    }

    pub fn append(&self, other: &InnerPath) -> InnerPath {
        InnerPath(self.iter().chain(other.iter()).collect())
    }

    /// Returns the first part.
    pub fn top(&self) -> &str {
        self.iter().next().and_then(|part| part.to_str()).unwrap_or_default()
    }

    pub fn without_top(&self) -> InnerPath {
        InnerPath(self.iter().skip(1).collect())
    }
}

impl Deref for InnerPath {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

/// Writes control characters, and bytes that are not UTF-8, as in `%E9`. Two names that differ
/// only in those stay different.
fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for ch in chunk.valid().chars() {
            if ch.is_control() {
                text += &format!("%{:02X}", u32::from(ch));
            } else {
                text.push(ch);
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
