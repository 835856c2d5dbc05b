//! Whole files of text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads a whole text file of at most `limit_mib` MiB.
pub fn read_file(path: &Path, limit_mib: u64) -> io::Result<String> {
    read(File::open(path)?, limit_mib)
}

pub fn read(source: impl Read, limit_mib: u64) -> io::Result<String> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::with_capacity(4096);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is over {limit_mib} MiB")));
    }
    refuse_utf16(&bytes)?;
    Ok(String::from_utf8_lossy(without_mark(&bytes)).into_owned())
}

/// Control characters would let a file or an answer give orders to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)
}

/// Knows UTF-16 by its byte-order mark, or by the zeros between its first characters.
pub(super) fn refuse_utf16(start: &[u8]) -> io::Result<()> {
    match start {
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=127, 0, 1..=127, 0, ..]
        | [0, 1..=127, 0, 1..=127, ..] => Err(io::Error::other("it is UTF-16; save it as UTF-8")),
        _ => Ok(()),
    }
}
