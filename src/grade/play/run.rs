//! The record of one run of a program.

use std::ops::Range;

use crate::engine::rules::{BySeat, Face, Outcome};
use crate::grade::sandbox::Termination;

/// The lines that are quoted before the evidence itself.
const LINES_BEFORE: usize = 4;
const MAX_QUOTED_LINES: usize = 40;
/// The lines that are quoted from the end of a run.
const LAST_LINES: usize = 12;
const MAX_LINE_CHARS: usize = 150;
/// The most text before a wait that is read as its prompt.
const MAX_PROMPT_CHARS: usize = 2000;

/// What a program printed and was sent, and when it drew random numbers.
#[derive(Clone, Default)]
pub struct Run {
    /// The text as a terminal would show it, with the answers typed.
    pub text: String,
    pub draws: Vec<Draw>,
    pub waits: Vec<Wait>,
    /// This is `None` while the program waits, and so for a run that the grader stopped.
    pub termination: Option<Termination>,
}

/// One random number that a program drew.
#[derive(Clone)]
pub struct Draw {
    /// The length of the text at that time.
    pub at: usize,
    /// A hash of the generator's state, which is the same only if the dice repeat.
    pub fingerprint: Fingerprint,
}

pub type Fingerprint = [u8; 8];

/// One wait for input.
#[derive(Clone)]
pub struct Wait {
    /// The text that was printed since the last answer. The answer is typed at its end.
    pub printed: Range<usize>,
    /// The number of draws before it.
    pub draws: usize,
    /// Whether it reads a single key, which a terminal does not show.
    pub is_for_key: bool,
    pub topic: Topic,
    pub answer: String,
    /// Whether the answer is the one that holds or banks, or that declines another game.
    pub is_stop: bool,
}

/// The two valid answers to a question.
#[derive(Clone, PartialEq)]
pub struct Answers {
    /// The answer that rolls again, or that starts another game.
    pub go: String,
    /// The answer that holds or banks, or that declines another game.
    pub stop: String,
}

/// A game on chosen dice whose result is known.
pub struct Finish<'a> {
    pub outcome: Outcome,
    /// Whether the winner's score is exactly the goal.
    pub is_exact: bool,
    pub run: &'a Run,
    /// The text from shortly before the last roll to the end of the game.
    pub ending: Range<usize>,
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

impl Answers {
    pub fn new(go: &str, stop: &str) -> Answers {
        Answers { go: go.into(), stop: stop.into() }
    }

    pub fn capitals(&self) -> Answers {
        Answers::new(&self.go.to_uppercase(), &self.stop.to_uppercase())
    }

    pub fn reversed(&self) -> Answers {
        Answers::new(&self.stop, &self.go)
    }

    /// Returns true if these are the same two answers, in either case and either order.
    pub fn has_keys_of(&self, other: &Answers) -> bool {
        [self.capitals(), self.capitals().reversed()].contains(&other.capitals())
    }

    /// Returns the answers in the case that they do not have.
    pub fn other_case(&self) -> Answers {
        let small = Answers::new(&self.go.to_lowercase(), &self.stop.to_lowercase());
        if *self == small { self.capitals() } else { small }
    }
}

impl Run {
    /// Returns about how much memory the run takes.
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.draws[..])
    }

    pub fn waits_about(&self, topic: Topic) -> impl Iterator<Item = &Wait> {
        self.waits.iter().filter(move |wait| wait.topic == topic)
    }

    pub fn first_wait(&self, topic: Topic) -> Option<&Wait> {
        self.waits_about(topic).next()
    }

    pub fn choice(&self, index: usize) -> Option<&Wait> {
        self.waits_about(Topic::Choice).nth(index)
    }

    /// Returns the start of the text that follows a wait's answer.
    pub fn after(&self, wait: &Wait) -> usize {
        let typed = if wait.is_for_key { 0 } else { wait.answer.len() + 1 };
        self.text.len().min(wait.printed.end + typed)
    }

    /// Returns the text from the answer to one choice up to the next choice, or to the end.
    pub fn reply(&self, index: usize) -> Option<Range<usize>> {
        let end = self.choice(index + 1).map_or(self.text.len(), |next| next.printed.end);
        Some(self.after(self.choice(index)?)..end)
    }

    /// Returns the number of draws during [`Run::reply`].
    pub fn draws_in_reply(&self, index: usize) -> usize {
        let draws = |index: usize| self.choice(index).map_or(self.draws.len(), |wait| wait.draws);
        draws(index + 1).saturating_sub(draws(index))
    }

    pub fn numbers_in(&self, part: Range<usize>) -> Vec<u32> {
        numbers(self.text.get(part).unwrap_or_default())
    }

    /// Returns the numbers in [`Run::reply`].
    pub fn reply_numbers(&self, index: usize) -> Option<Vec<u32>> {
        Some(self.numbers_in(self.reply(index)?))
    }

    /// Returns true if a draw after this wait was a roll. One that no number follows may only have
    /// chosen a farewell.
    pub fn rolls_after(&self, wait: &Wait) -> bool {
        has_number(&self.text[self.draw_at(wait.draws)..])
    }

    /// Returns true if the first choice comes before any die is shown. That question then starts a
    /// turn, and the human has a roll less than their answers suggest.
    pub fn asks_before_die(&self) -> bool {
        let start = self.draws.first().map_or(0, |draw| draw.at);
        let shown = self.numbers_in(start..self.choice(0).map_or(0, |wait| wait.printed.end));
        !shown.iter().any(|number| (2..=Face::MAX_PIPS).contains(number))
    }

    /// Returns the end of the first game's text, if the program offered another game or exited.
    pub fn end_of_game(&self) -> Option<usize> {
        let offer = self.first_wait(Topic::Offer).map(|offer| offer.printed.end);
        offer.or(self.has_exited().then_some(self.text.len()))
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.termination, Some(Termination::Exited(_)))
    }

    /// Returns the termination if the program crashed, hung or printed without end.
    pub fn failure(&self) -> Option<Termination> {
        self.termination.filter(|_| !self.has_exited())
    }

    /// Returns the last lines with letters that were printed before a wait, the latest first.
    pub fn prompt_lines(&self, wait: &Wait) -> impl Iterator<Item = &str> {
        let text = &self.text[wait.printed.clone()];
        let start = text.char_indices().nth_back(MAX_PROMPT_CHARS).map_or(0, |(at, _)| at);
        let lines = text[start..].lines().rev();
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
        let mut lines = self.text[start..end].lines().map(|line| format!("| {}", shorten(line)));
        let mut quoted = Vec::from_iter(lines.by_ref().take(MAX_QUOTED_LINES));
        match (lines.count(), self.termination.filter(|_| end + 1 >= self.text.len())) {
            (0, None) => {}
            (0, Some(Termination::Exited(_))) => quoted.push("(the program ended)".into()),
            (0, Some(failure)) => quoted.push(format!("(the program {failure})")),
            (more, _) => quoted.push(format!("(and {more} more lines)")),
        }
        quoted.join("\n")
    }

    /// Quotes [`Run::reply`].
    pub fn quote_reply(&self, index: usize) -> String {
        self.quote(self.reply(index).unwrap_or_default())
    }

    /// Like [`Run::quote`], but marks where the part starts, because the lines before it may have
    /// what it lacks.
    pub fn quote_marking(&self, part: Range<usize>) -> String {
        let before = self.text[..part.start].matches('\n').count().min(LINES_BEFORE);
        let quoted = self.quote(part);
        let mut lines = Vec::from_iter(quoted.lines());
        lines.insert(before.min(lines.len()), "(look from here on)");
        lines.join("\n")
    }

    /// Quotes the last lines before `end`.
    pub fn quote_until(&self, end: usize) -> String {
        let start = self.text[..end].rmatch_indices('\n').nth(LAST_LINES - LINES_BEFORE);
        self.quote(start.map_or(0, |(at, _)| at + 1)..end)
    }

    pub fn quote_end(&self) -> String {
        self.quote_until(self.text.len())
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
fn numbers(text: &str) -> Vec<u32> {
    text.split(|ch: char| !ch.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

pub fn has_number(text: &str) -> bool {
    text.contains(|ch: char| ch.is_ascii_digit())
}

/// Returns true if both scores are among the numbers. Two equal scores need two numbers.
pub fn shows_both(numbers: &[u32], BySeat { first, second }: BySeat<u32>) -> bool {
    let count = |score: u32| numbers.iter().filter(|&&number| number == score).count();
    count(first) > usize::from(first == second) && count(second) > 0
}

/// Cuts a line that is too long to quote.
pub fn shorten(line: &str) -> String {
    let end = line.char_indices().nth(MAX_LINE_CHARS);
    end.map_or(line.into(), |(at, _)| format!("{}...", &line[..at]))
}
