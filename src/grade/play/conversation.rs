//! Runs a program from one wait for input to the next, by the markers that the grader's C++ prints.

use tempfile::TempDir;

use super::run::{Draw, Fingerprint, Run, Topic, Wait};
use crate::check::strip_escape_codes;
use crate::grade::GradeError;
use crate::grade::error::Excess;
use crate::grade::sandbox::{Process, Termination};
use crate::input::text::normalize;

const MARKER: &[u8] = b"\0\xff";
const FINGERPRINT_LENGTH: usize = size_of::<Fingerprint>();
/// The most text between two answers, and in a whole run.
const MAX_REPLY_BYTES: usize = 256 << 10;
const MAX_RUN_BYTES: usize = 1 << 20;
/// The most characters of an endless reply that are kept.
const KEPT_CHARS: usize = 4000;
/// The codes that clear the screen. They leave no gap in the text, as other movements do.
const CLEARING_CODES: [&str; 6] = ["\x1b[2J", "\x1b[3J", "\x1b[J", "\x1b[H", "\x1b[1;1H", "\x1bc"];

/// A run in progress.
pub struct Conversation {
    pub run: Run,
    pub process: Process,
    /// The output that has not been added to the run yet.
    unread: Vec<u8>,
    /// This is dropped after the process, which may still be writing to it.
    _folder: TempDir,
}

impl Conversation {
    pub fn new(process: Process, folder: TempDir) -> Conversation {
        Conversation { run: Run::default(), process, unread: Vec::new(), _folder: folder }
    }

    /// Lets the program run. Returns true if it waits for input, and false if it has ended.
    pub fn next_wait(&mut self) -> Result<bool, GradeError> {
        let start = self.run.text.len();
        while self.run.termination.is_none() {
            let marker = self.unread.windows(MARKER.len()).position(|bytes| bytes == MARKER);
            if let Some(at) = marker {
                self.take_text(at);
            }
            match marker.and_then(|_| self.unread.get(MARKER.len()..)) {
                Some([b'D', rest @ ..]) if rest.len() >= FINGERPRINT_LENGTH => {
                    let fingerprint = rest.first_chunk().copied().unwrap_or_default();
                    self.run.draws.push(Draw { at: self.run.text.len(), fingerprint });
                    self.unread.drain(..MARKER.len() + 1 + FINGERPRINT_LENGTH);
                }
                Some(&[letter, ..]) if letter != b'D' => {
                    self.run.waits.push(Wait {
                        printed: start..self.run.text.len(),
                        draws: self.run.draws.len(),
                        is_for_key: letter == b'K',
                        topic: Topic::Pause,
                        answer: String::new(),
                        is_stop: false,
                    });
                    self.unread.drain(..MARKER.len() + 1);
                    return Ok(true);
                }
                _ => self.run.termination = self.process.read(&mut self.unread)?,
            }
            let reply = self.run.text.len() + self.unread.len() - start;
            if reply > MAX_REPLY_BYTES || self.run.bytes() > MAX_RUN_BYTES {
                self.run.termination = Some(Termination::Endless);
            }
        }
        self.take_text(self.unread.len());
        if self.run.termination == Some(Termination::Endless) {
            self.cut_after(start);
        }
        Ok(false)
    }

    /// Returns an error if the program has had too many threads. Each further run could take the
    /// processes that other students need.
    pub fn check_threads(&self) -> Result<(), GradeError> {
        if self.process.has_too_many_threads() {
            return Err(GradeError::OverBudget(Excess::Threads));
        }
        Ok(())
    }

    /// Keeps only the start of an endless reply, because how much was read differs each time.
    fn cut_after(&mut self, start: usize) {
        let Run { text, draws, .. } = &mut self.run;
        let reply = String::from_iter(text[start..].chars().take(KEPT_CHARS));
        text.truncate(start + reply.rfind('\n').map_or(reply.len(), |at| at + 1));
        draws.retain(|draw| draw.at < text.len());
        text.shrink_to_fit();
        draws.shrink_to_fit();
    }

    /// Answers the latest wait.
    pub fn answer(&mut self, answer: &str) {
        let Some(wait) = self.run.waits.last_mut() else { return };
        wait.answer = answer.into();
        if !wait.is_for_key {
            self.run.text += &format!("{answer}\n");
        }
        self.process.send(answer);
    }

    /// Moves some bytes of output into the text, without what a terminal would not show.
    fn take_text(&mut self, length: usize) {
        let mut text = normalize(&decode(&self.unread[..length]));
        self.unread.drain(..length);
        if text.contains('\x1b') {
            text = CLEARING_CODES.iter().fold(text, |text, code| text.replace(code, ""));
            text = strip_escape_codes(&text);
        }
        self.run.text.extend(text.chars().filter(|&ch| !ch.is_control() || "\n\t".contains(ch)));
    }
}

/// Gives each byte that is not UTF-8 a character of its own, so that lines stay different.
/// That is its character in Latin-1, or a letter where Latin-1 has a control character.
fn decode(bytes: &[u8]) -> String {
    let visible = |&byte: &u8| match char::from(byte) {
        ch if ch.is_control() => char::from_u32(0x100 + u32::from(byte)).unwrap_or(ch),
        ch => ch,
    };
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(visible)))
        .collect()
}
