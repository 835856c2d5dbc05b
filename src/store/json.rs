//! What the stored formats share: JSON with a version number, and a limit on its size.

use std::io::Read;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::disk;
use super::error::{Damage, FileError};
use crate::input::text;

const MAX_MIB: u64 = 1;

/// Returns the text of a file. Fails if the text would be too large to read back.
pub fn write(file: &impl Serialize) -> Result<String, FileError> {
    let text = serde_json::to_string_pretty(file).map_err(Damage::Json)? + "\n";
    if text.len() as u64 > MAX_MIB << 20 {
        return Err(FileError::TooLarge { max_mib: MAX_MIB });
    }
    Ok(text)
}

/// Parses a file. The version is checked first, because a newer file may have other fields.
pub fn read<T: DeserializeOwned>(source: impl Read, max_version: u64) -> Result<T, FileError> {
    let value: Value = match serde_json::from_str(&text::read(source, MAX_MIB)?) {
        Err(error) if error.is_eof() => return Err(FileError::Truncated),
        parsed => parsed.map_err(Damage::Json)?,
    };
    match value["version"].as_u64() {
        None | Some(0) => Err(Damage::NoVersion.into()),
        Some(version) if version > max_version => Err(FileError::NewerFormat(version)),
        Some(_) => Ok(serde_json::from_value(value).map_err(Damage::Json)?),
    }
}

/// Parses the file at `path`, or returns `None` if it does not exist.
pub fn read_optional<T: DeserializeOwned>(
    path: &Path,
    max_version: u64,
) -> Result<Option<T>, FileError> {
    match disk::open(path) {
        Err(error) if error.is_not_found() => Ok(None),
        opened => read(opened?, max_version).map(Some),
    }
}
