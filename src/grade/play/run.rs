//! The record of one run of a program.

use std::ops::Range;

use crate::grade::sandbox::Ending;

/// The lines that are quoted before the evidence itself.
const LINES_BEFORE: usize = 4;
const MAX_QUOTED_LINES: usize = 200;

/// What a program printed and was sent, and when it drew random numbers.
#[derive(Default)]
pub struct Run {
    /// The text as a terminal would show it, with the answers typed.
    pub text: String,
    pub draws: Vec<Draw>,
    pub waits: Vec<Wait>,
    /// This is `None` while the program waits, and so for a run that the grader stopped.
    pub ending: Option<Ending>,
}

/// One random number that a program drew.
pub struct Draw {
    /// The length of the text at that time.
    pub at: usize,
    /// A hash of the generator's state, which is the same only if the dice repeat.
    pub fingerprint: Vec<u8>,
}

/// One wait for input.
pub struct Wait {
    /// The text that was printed since the last answer. The answer is typed at its end.
    pub printed: Range<usize>,
    /// The number of draws before it.
    pub draws: usize,
    /// Whether it reads a single key, which a terminal does not show.
    pub is_for_key: bool,
    pub topic: Topic,
    pub answer: String,
}

/// What a prompt is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// Anything that the game only needs to get past, such as a pause, a name or a menu.
    Pause,
    /// The question whether to roll again.
    Choice,
    /// The offer of another game.
    Offer,
}

impl Run {
    pub fn waits_about(&self, topic: Topic) -> impl Iterator<Item = &Wait> {
        self.waits.iter().filter(move |wait| wait.topic == topic)
    }

    pub fn first_wait(&self, topic: Topic) -> Option<&Wait> {
        self.waits_about(topic).next()
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Some(Ending::Exited(_)))
    }

    /// Returns the ending if the program crashed, hung or printed without end.
    pub fn failure(&self) -> Option<Ending> {
        self.ending.filter(|_| !self.has_exited())
    }

    /// Returns the last lines with letters that were printed before a wait, the latest first.
    pub fn prompt_lines(&self, wait: &Wait) -> impl Iterator<Item = &str> {
        let lines = self.text[wait.printed.clone()].lines().rev();
        lines.filter(|line| line.contains(char::is_alphabetic))
    }

    /// Returns the place of the draw with this index, or the end if there is no such draw.
    pub fn draw_at(&self, index: usize) -> usize {
        self.draws.get(index).map_or(self.text.len(), |draw| draw.at)
    }

    /// Quotes the whole lines of a part of the text, and a few before them.
    pub fn quote(&self, part: Range<usize>) -> String {
        let start = self.text[..part.start].rmatch_indices('\n').nth(LINES_BEFORE);
        let start = start.map_or(0, |(at, _)| at + 1);
        let end = self.text[part.end..].find('\n').map_or(self.text.len(), |at| part.end + at);
        let mut lines = self.text[start..end].lines().map(|line| format!("| {line}"));
        let mut quoted = Vec::from_iter(lines.by_ref().take(MAX_QUOTED_LINES));
        match (lines.count(), self.ending.filter(|_| end + 1 >= self.text.len())) {
            (0, None) => {}
            (0, Some(Ending::Exited(_))) => quoted.push("(the program ended)".into()),
            (0, Some(failure)) => quoted.push(format!("(the program {failure})")),
            (more, _) => quoted.push(format!("(and {more} more lines)")),
        }
        quoted.join("\n")
    }

    /// Like [`Run::quote`], from `start` to the end of the text.
    pub fn quote_from(&self, start: usize) -> String {
        self.quote(start..self.text.len())
    }

    /// Returns the text for `check`. Before the first draw, a line with a number other than 0 can
    /// only be an example or a rule, and is left out.
    pub fn transcript(&self) -> String {
        let first_draw = self.draws.first().map_or(0, |draw| draw.at);
        let (opening, rest) = self.text.split_at(first_draw);
        let is_kept = |line: &&str| !line.ends_with('\n') || numbers(line).iter().all(|&n| n == 0);
        opening.split_inclusive('\n').filter(is_kept).chain([rest]).collect()
    }
}

/// Returns the whole numbers in a text, in order.
pub fn numbers(text: &str) -> Vec<u32> {
    text.split(|ch: char| !ch.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
