//! Reads the player's answers one line at a time, as each prompt is printed.

use std::io::BufRead;

use super::text::{BYTE_ORDER_MARK, ReadError, sanitize, utf16_order};

const MAX_ANSWER_BYTES: usize = 80;

/// A reader of answers that uses bounded memory, however long a line is.
pub struct AnswerReader<R> {
    input: R,
    line_ending: LineEnding,
    lines_read: u64,
    /// Whether the last line ended in a carriage return, so that a line feed next is part of it.
    is_after_cr: bool,
}

/// The characters that end a line in this input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineEnding {
    Unknown,
    /// Only a line feed ends a line, and a carriage return is white space.
    Lf,
    CrOrLf,
}

/// The start of a line, up to [`MAX_ANSWER_BYTES`].
#[derive(Default)]
struct TruncatedLine {
    prefix: Vec<u8>,
    is_truncated: bool,
    has_started: bool,
}

impl<R: BufRead> AnswerReader<R> {
    pub fn new(input: R) -> AnswerReader<R> {
        AnswerReader { input, line_ending: LineEnding::Unknown, lines_read: 0, is_after_cr: false }
    }

    pub fn lines_read(&self) -> u64 {
        self.lines_read
    }

    /// Reads a line, trims it and truncates it. Returns `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<String>, ReadError> {
        let mut line = TruncatedLine::default();
        loop {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            if self.lines_read == 0 && !line.has_started && utf16_order(bytes).is_some() {
                return Err(ReadError::Utf16);
            }
            if std::mem::take(&mut self.is_after_cr) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            if self.line_ending == LineEnding::Unknown {
                self.line_ending = LineEnding::detect(bytes);
            }
            let Some(end) = bytes.iter().position(|&byte| self.line_ending.include(byte)) else {
                line.add(bytes);
                let length = bytes.len();
                self.input.consume(length);
                continue;
            };
            self.is_after_cr = bytes[end] == b'\r';
            line.add(&bytes[..=end]);
            self.input.consume(end + 1);
            break;
        }
        self.lines_read += u64::from(line.has_started);
        Ok(line.has_started.then(|| line.text()))
    }
}

impl LineEnding {
    fn detect(bytes: &[u8]) -> LineEnding {
        match bytes.iter().position(|&byte| byte == b'\n') {
            Some(end) if bytes[..end].trim_ascii().contains(&b'\r') => LineEnding::CrOrLf,
            Some(_) => LineEnding::Lf,
            None if bytes.contains(&b'\r') => LineEnding::CrOrLf,
            None => LineEnding::Unknown,
        }
    }

    fn include(self, byte: u8) -> bool {
        byte == b'\n' || (byte == b'\r' && self == LineEnding::CrOrLf)
    }
}

impl TruncatedLine {
    fn add(&mut self, mut bytes: &[u8]) {
        if !self.has_started {
            bytes = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
            self.has_started = !bytes.is_empty();
        }
        if self.prefix.is_empty() {
            bytes = bytes.trim_ascii_start();
        }
        let (fits, rest) = bytes.split_at(bytes.len().min(MAX_ANSWER_BYTES - self.prefix.len()));
        self.prefix.extend(fits);
        self.is_truncated = self.is_truncated || !rest.trim_ascii().is_empty();
    }

    fn text(&self) -> String {
        let text = sanitize(&String::from_utf8_lossy(self.prefix.trim_ascii_end()));
        if self.is_truncated { text + "..." } else { text }
    }
}
