//! Text from outside, read in bounded memory and made safe to print.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const LONGEST_ANSWER: usize = 80;

/// Reads a whole text file of at most `limit_mib` MiB.
pub fn read_file(path: &Path, limit_mib: u64) -> io::Result<String> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::with_capacity(4096);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is over {limit_mib} MiB")));
    }
    refuse_utf16(&bytes)?;
    Ok(String::from_utf8_lossy(without_mark(&bytes)).into_owned())
}

/// Answers, one to a line.
pub struct Answers<R> {
    input: R,
    begun: bool,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Answers<R> {
        Answers { input, begun: false }
    }

    /// Reads a line of any length, trimmed and cut short. `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        if !std::mem::replace(&mut self.begun, true) {
            match self.input.fill_buf()? {
                [] => return Ok(None),
                start => refuse_utf16(start)?,
            }
        }
        let mut piece = Vec::new();
        let mut more = self.read_piece(&mut piece)?;
        if without_mark(&piece).is_empty() {
            return Ok(None);
        }
        let (mut kept, mut cut) = (Vec::new(), false);
        let mut text = without_mark(&piece);
        loop {
            if kept.is_empty() {
                text = text.trim_ascii_start();
            }
            let (fits, rest) = text.split_at(text.len().min(LONGEST_ANSWER - kept.len()));
            kept.extend(fits);
            cut = cut || !rest.trim_ascii().is_empty();
            if !more {
                let answer = printable(&String::from_utf8_lossy(kept.trim_ascii_end()));
                return Ok(Some(if cut { answer + "..." } else { answer }));
            }
            more = self.read_piece(&mut piece)?;
            text = &piece;
        }
    }

    /// Reads the next part of a line, and says whether the line goes on.
    fn read_piece(&mut self, piece: &mut Vec<u8>) -> io::Result<bool> {
        piece.clear();
        let length = (&mut self.input).take(4096).read_until(b'\n', piece)?;
        Ok(length == 4096 && !piece.ends_with(b"\n"))
    }
}

/// Control characters would let a file or an answer give orders to the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)
}

/// Knows UTF-16 by its byte-order mark, or by the zeros between its first characters.
fn refuse_utf16(start: &[u8]) -> io::Result<()> {
    match start {
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=127, 0, 1..=127, 0, ..]
        | [0, 1..=127, 0, 1..=127, ..] => Err(io::Error::other("it is UTF-16; save it as UTF-8")),
        _ => Ok(()),
    }
}
