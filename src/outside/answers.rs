//! Answers, one to a line. They are read as they come, since each may wait for a prompt.

use std::io::BufRead;

use super::text::{BYTE_ORDER_MARK, ReadError, printable, utf16_order};

const LONGEST_ANSWER: usize = 80;

pub struct Answers<R> {
    input: R,
    ends: LineEnds,
    lines_read: u64,
    /// A line feed that comes next belongs to the line before.
    is_after_return: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineEnds {
    Unknown,
    /// A carriage return is then mere space around an answer.
    Feed,
    ReturnOrFeed,
}

/// As much of a line as is worth keeping.
#[derive(Default)]
struct KeptLine {
    kept: Vec<u8>,
    is_cut: bool,
    is_begun: bool,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Answers<R> {
        Answers { input, ends: LineEnds::Unknown, lines_read: 0, is_after_return: false }
    }

    pub fn lines_read(&self) -> u64 {
        self.lines_read
    }

    /// Reads a line of any length, trimmed and cut short. `None` at the end of input.
    pub fn read(&mut self) -> Result<Option<String>, ReadError> {
        let mut line = KeptLine::default();
        loop {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            if self.lines_read == 0 && !line.is_begun && utf16_order(bytes).is_some() {
                return Err(ReadError::Utf16);
            }
            if std::mem::take(&mut self.is_after_return) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            if self.ends == LineEnds::Unknown {
                self.ends = LineEnds::seen_in(bytes);
            }
            let Some(end) = bytes.iter().position(|&byte| self.ends.include(byte)) else {
                line.add(bytes);
                let length = bytes.len();
                self.input.consume(length);
                continue;
            };
            self.is_after_return = bytes[end] == b'\r';
            line.add(&bytes[..=end]);
            self.input.consume(end + 1);
            break;
        }
        self.lines_read += u64::from(line.is_begun);
        Ok(line.is_begun.then(|| line.text()))
    }
}

impl LineEnds {
    fn seen_in(bytes: &[u8]) -> LineEnds {
        match bytes.iter().position(|&byte| byte == b'\n') {
            Some(end) if bytes[..end].trim_ascii().contains(&b'\r') => LineEnds::ReturnOrFeed,
            Some(_) => LineEnds::Feed,
            None if bytes.contains(&b'\r') => LineEnds::ReturnOrFeed,
            None => LineEnds::Unknown,
        }
    }

    fn include(self, byte: u8) -> bool {
        byte == b'\n' || (byte == b'\r' && self == LineEnds::ReturnOrFeed)
    }
}

impl KeptLine {
    fn add(&mut self, mut bytes: &[u8]) {
        if !self.is_begun {
            bytes = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
            self.is_begun = !bytes.is_empty();
        }
        if self.kept.is_empty() {
            bytes = bytes.trim_ascii_start();
        }
        let (fits, rest) = bytes.split_at(bytes.len().min(LONGEST_ANSWER - self.kept.len()));
        self.kept.extend(fits);
        self.is_cut = self.is_cut || !rest.trim_ascii().is_empty();
    }

    fn text(&self) -> String {
        let text = printable(&String::from_utf8_lossy(self.kept.trim_ascii_end()));
        if self.is_cut { text + "..." } else { text }
    }
}
