//! Answers, one to a line.

use std::io::{self, BufRead, Read};

use super::text::{printable, refuse_utf16, without_mark};

const LONGEST_ANSWER: usize = 80;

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
        let mut kept = Vec::new();
        let mut cut = false;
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
