//! Splits a text into phrases, and groups the phrases by form.

use std::collections::HashMap;

use super::assignment;
use super::phrase::{Form, Phrase, Run};
use crate::engine::rules::GameKind;

/// The maximum number of forms. Junk has a new form on every line, so all further forms are merged
/// into one.
const MAX_FORMS: usize = 1000;
/// The most phrases that are read from all the runs together, which bounds the memory used.
const MAX_PHRASES: usize = 2_000_000;
/// The most tokens in a form. Prompts that repeat without a break make one long phrase, and only
/// its end is kept.
const MAX_TOKENS: usize = 32;
/// The number of items in a list that get forms of their own. Later items share the last form.
const MAX_LIST_FORMS: usize = 3;
/// Larger numbers are read as this one, so that no sum of them can overflow.
const MAX_NUMBER: f64 = 1e6;

/// The forms found so far in one program's runs.
#[derive(Default)]
pub struct FormTable {
    pub forms: Vec<Form>,
    indices: HashMap<Form, usize>,
    phrase_count: usize,
}

impl FormTable {
    /// Splits one run's text into phrases, and adds any new forms to the table.
    pub fn tokenize(&mut self, kind: GameKind, name: String, text: String) -> Run {
        // A file that was cut off may end in half a number.
        let whole = text.trim_end_matches(|ch: char| ch.is_ascii_digit());
        let max_phrases = MAX_PHRASES.saturating_sub(self.phrase_count);
        let mut tokenizer = Tokenizer {
            table: self,
            text: whole,
            numbers_its_players: numbers_its_players(whole),
            at: 0,
            start: 0,
            open: Form::default(),
            list_length: 0,
            phrases: Vec::new(),
        };
        while tokenizer.phrases.len() < max_phrases
            && let Some(ch) = tokenizer.rest().chars().next()
        {
            tokenizer.take(ch);
        }
        tokenizer.end_sentence();
        let is_truncated = !tokenizer.rest().is_empty();
        let mut phrases = tokenizer.phrases;
        self.mark_assignments_lines(kind, &mut phrases);
        self.phrase_count += phrases.len();
        Run { name, text, phrases, is_truncated }
    }

    /// Gives the phrases of the assignment's own lines forms of their own, so that the same words
    /// in another line can have another meaning.
    fn mark_assignments_lines(&mut self, kind: GameKind, phrases: &mut [Phrase]) {
        for start in 0..phrases.len() {
            let length = assignment::line_length(kind, &self.forms, &phrases[start..]);
            let mut previous: Option<usize> = None;
            for phrase in &mut phrases[start..start + length.unwrap_or(0)] {
                let form = self.forms[phrase.form].clone();
                let follows = form.follows.and(previous);
                phrase.form = self.index(Form { is_in_assignment: true, follows, ..form });
                previous = Some(phrase.form);
            }
        }
    }

    fn index(&mut self, mut form: Form) -> usize {
        if self.forms.len() >= MAX_FORMS && !self.indices.contains_key(&form) {
            form = Form::default();
        }
        *self.indices.entry(form).or_insert_with_key(|form| {
            self.forms.push(form.clone());
            self.forms.len() - 1
        })
    }
}

/// The state of splitting one text.
struct Tokenizer<'a> {
    table: &'a mut FormTable,
    text: &'a str,
    numbers_its_players: bool,
    at: usize,
    /// The offset at which the unfinished phrase starts.
    start: usize,
    /// The form of the unfinished phrase so far.
    open: Form,
    /// How many numbers in a row have had no words of their own.
    list_length: usize,
    phrases: Vec<Phrase>,
}

impl<'a> Tokenizer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, ch: char) {
        if let Some(length) = number_length(&self.text[..self.at], self.rest()) {
            self.take_number(length);
        } else if ch.is_alphabetic() {
            self.take_word();
        } else if ch == '\n' {
            self.end_sentence();
            self.at += 1;
        } else if ch.is_whitespace() {
            self.at += ch.len_utf8();
        } else {
            self.take_punctuation(ch);
        }
    }

    fn take_number(&mut self, length: usize) {
        let number: f64 = self.rest()[..length].parse().unwrap_or(MAX_NUMBER);
        let has_words = self.open.words().next().is_some();
        self.push("#".into(), length);
        if has_words {
            self.open.follows = None;
            self.list_length = 0;
        } else if self.open.follows.is_some() {
            self.list_length += 1;
        } else {
            // Only the next word tells this line from others that start with a number.
            let next = self.rest().trim_start_matches(' ');
            self.open.tokens.push(next[..word_length(next)].to_lowercase());
            self.open.is_backward = true;
            self.list_length = 0;
        }
        let is_backward = self.open.is_backward;
        let open = std::mem::take(&mut self.open);
        let shared = open.follows.filter(|_| self.list_length >= MAX_LIST_FORMS);
        let form = shared.unwrap_or_else(|| self.table.index(open));
        let number = Some(number.clamp(-MAX_NUMBER, MAX_NUMBER));
        self.phrases.push(Phrase { form, number, span: self.start..self.at });
        self.open = Form { follows: Some(form), is_backward, ..Form::default() };
    }

    fn take_word(&mut self) {
        let rest = self.rest();
        let mut length = if self.is_at_last_key() { 1 } else { word_length(rest) };
        let mut word = rest[..length].to_lowercase();
        // Pig's "Hit enter to continue" has no newline, so the next output runs into it.
        if word.starts_with("continue") && rest.is_char_boundary("continue".len()) {
            let stop = usize::from(rest["continue".len()..].starts_with(['.', '?']));
            self.push("continue".into(), "continue".len() + stop);
            return self.end_sentence();
        }
        let gap = usize::from(self.numbers_its_players && rest[length..].starts_with(' '));
        // "Player 1" and "P1" are names, and their digits are not numbers.
        let label = digits(&rest[length + gap..]);
        if matches!(label, "1" | "2") && (word == "player" || (word == "p" && gap == 0)) {
            word = format!("player{label}");
            length += gap + label.len();
        }
        self.push(word.trim_end_matches("'s").trim_end_matches("’s").into(), length);
        // A prompt such as "y/n" ends here, unless its punctuation is still to come.
        let ends_with_keys = match &self.open.tokens[..] {
            [.., first, between, key] => matches!(
                [first.as_str(), between, key],
                [_, "/" | "or", "n"] | [_, "/", "h"] | ["r", "or", "h"]
            ),
            _ => false,
        };
        let goes_on = self.rest().trim_start_matches(' ').starts_with([')', ']', '?', ':', '>']);
        if self.rest().starts_with(char::is_alphabetic) || (ends_with_keys && !goes_on) {
            self.end_sentence();
        }
    }

    /// Returns true at a key that ends a list such as "R or H", if the next line runs into it.
    fn is_at_last_key(&self) -> bool {
        let follows_key = matches!(&self.open.tokens[..], [.., key, between]
            if key.len() == 1 && matches!(between.as_str(), "/" | "or"));
        let starts_two_words = matches!(self.rest().as_bytes(), [key, first, second, ..]
            if key.is_ascii_uppercase() && first.is_ascii_uppercase() && second.is_ascii_lowercase());
        follows_key && starts_two_words
    }

    fn take_punctuation(&mut self, ch: char) {
        // `#` is reserved for numbers.
        let token = if ch == '#' { '*' } else { ch };
        self.push(token.into(), ch.len_utf8());
        let next = self.rest().trim_start_matches(' ');
        let is_prompt = || ["r", "h", "y", "n", "choice"].iter().any(|key| self.open.has(key));
        let ends_prompt = match ch {
            '?' => !starts_with_keys(next),
            ')' | ']' if self.rest().starts_with(char::is_uppercase) => is_prompt(),
            ':' | '>' | ')' | ']' => {
                self.rest().starts_with(' ') && !next.starts_with(['?', ':']) && is_prompt()
            }
            _ => false,
        };
        let goes_on = |next: char| matches!(next, '.' | '!' | '0'..='9');
        if ends_prompt {
            self.end_sentence();
            self.at += typed_number_length(self.rest());
        } else if matches!(ch, '.' | '!') && !next.starts_with(goes_on) {
            self.end_sentence();
        }
    }

    fn push(&mut self, token: String, length: usize) {
        let tokens = &mut self.open.tokens;
        if tokens.is_empty() {
            self.start = self.at;
        }
        if tokens.len() == MAX_TOKENS {
            tokens.remove(0);
        }
        // A row of dots or dashes may vary in length, so repeats are dropped.
        if tokens.last() != Some(&token) {
            tokens.push(token);
        }
        self.at += length;
    }

    fn end_sentence(&mut self) {
        let open = std::mem::take(&mut self.open);
        if open.words().next().is_some() {
            let form = self.table.index(open);
            self.phrases.push(Phrase { form, number: None, span: self.start..self.at });
        }
    }
}

/// Removes terminal escape codes. One that moves the cursor becomes a space, since it separates
/// the text around it.
pub fn strip_escape_codes(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let code = piece.trim_start_matches(|ch: char| ('0'..='?').contains(&ch));
        if !code.starts_with('m') {
            plain.push(' ');
        }
        plain += code.strip_prefix(|ch: char| ch.is_ascii_alphabetic()).unwrap_or(code);
    }
    plain
}

/// Returns true if "Player 2" is a name in this text, and not a player's score.
fn numbers_its_players(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.split("player ").skip(1).all(|rest| matches!(digits(rest), "" | "1" | "2"))
}

/// Returns true if the text starts with a choice of keys, such as "(y/n)" or "Y or N".
fn starts_with_keys(text: &str) -> bool {
    let is_key = |ch: char| ch.is_ascii_alphabetic();
    let after_key = text.trim_start_matches(['(', '[']).strip_prefix(is_key).unwrap_or_default();
    ["/", " or "].iter().any(|between| after_key.starts_with(between))
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

/// Returns the length of the number that `text` starts with, if it starts with one.
fn number_length(before: &str, text: &str) -> Option<usize> {
    let minus = usize::from(text.starts_with('-') && before.ends_with([' ', ':', '=']));
    let whole = minus + digits(&text[minus..]).len();
    if whole == minus {
        return None;
    }
    let decimals = |at: usize| text[at..].strip_prefix('.').map_or(0, |rest| digits(rest).len());
    let with_decimals = whole + 1 + decimals(whole);
    // "4.2.6" is three dice.
    let is_decimal = decimals(whole) > 0 && decimals(with_decimals) == 0 && !before.ends_with('.');
    Some(if is_decimal { with_decimals } else { whole })
}

/// Returns the length of the first word. A capital after a lower-case letter starts a new word,
/// because programs often leave out a newline.
fn word_length(text: &str) -> usize {
    let mut last = ' ';
    for (at, ch) in text.char_indices() {
        let is_apostrophe = matches!(ch, '\'' | '’')
            && text[at + ch.len_utf8()..].starts_with(['s', 'S', 't', 'T']);
        let is_seam = last.is_lowercase() && ch.is_uppercase();
        if is_seam || !(ch.is_alphabetic() || is_apostrophe) {
            return at;
        }
        last = ch;
    }
    text.len()
}

/// Returns the length of a number that stands alone after a prompt. The player typed that number.
fn typed_number_length(text: &str) -> usize {
    let answer = text.trim_start_matches(' ');
    let rest = answer[digits(answer).len()..].trim_start_matches(' ');
    if rest.starts_with('\n') { text.len() - rest.len() } else { 0 }
}
