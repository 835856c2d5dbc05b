//! Reads whole texts: dice files, transcripts and stored files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The reason why a text could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over {max_mib} MiB")]
    TooLarge { max_mib: u64 },
    #[error("it is UTF-16; save it as UTF-8")]
    Utf16,
}

/// Reads at most `max_mib` MiB of UTF-8 or UTF-16, and converts every line end to `\n`.
pub fn read(source: impl Read, max_mib: u64) -> Result<String, ReadError> {
    let limit = max_mib << 20;
    let mut bytes = Vec::with_capacity(4096);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(ReadError::TooLarge { max_mib });
    }
    let text = match utf16_order(&bytes) {
        Some(unit) => {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        }
        None => String::from_utf8_lossy(&bytes).into_owned(),
    };
    // A byte that is not UTF-8 has become three.
    if text.len() as u64 > limit {
        return Err(ReadError::TooLarge { max_mib });
    }
    // Freeing the bytes first keeps the peak of memory low.
    drop(bytes);
    Ok(normalize(&text))
}

pub fn read_file(path: &Path, max_mib: u64) -> Result<String, ReadError> {
    read(File::open(path)?, max_mib)
}

/// Removes a byte-order mark, and converts every line end to `\n`.
pub fn normalize(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if !text.contains('\r') {
        return text.into();
    }
    let mut normalized = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // A terminal under Windows can put two carriage returns before a line feed.
        let content = line.strip_suffix('\n').map(|line| line.trim_end_matches('\r'));
        let convert = |ch: char| if ch == '\r' { '\n' } else { ch };
        normalized.extend(content.unwrap_or(line).chars().map(convert));
        normalized.extend(content.map(|_| '\n'));
    }
    normalized
}

/// Replaces control characters, so that printing the text cannot send commands to the terminal.
pub fn sanitize(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// Returns the function that decodes a pair of bytes, if the text is UTF-16. UTF-16 is recognised
/// by its byte-order mark, or by the zero bytes between its first characters.
pub fn utf16_order(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}
