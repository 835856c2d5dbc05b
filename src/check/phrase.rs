//! Cutting a text into phrases, and grouping them by form. A program has a dozen print statements,
//! so a few forms cover all that it prints.

use std::collections::HashMap;
use std::ops::Range;

/// Rubbish has a new form on every line. Those beyond this many count as one.
const MAX_FORMS: usize = 1000;
/// Prompts that repeat without a break make one long phrase, of which the end is enough.
const MAX_TOKENS: usize = 32;
/// From here on, the numbers of a list share a form.
const MAX_LIST_FORMS: usize = 3;
/// Larger numbers are read as this, so that no sum of them can overflow.
const MAX_NUMBER: f64 = 1e6;

/// What one run of a program printed.
pub struct Run {
    pub name: String,
    pub text: String,
    pub phrases: Vec<Phrase>,
}

/// Some words, up to a number or to the end of a sentence.
pub struct Phrase {
    /// An index into the forms.
    pub form: usize,
    pub number: Option<f64>,
    pub span: Range<usize>,
}

/// What the phrases from one print statement have in common.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Form {
    /// Words in lower case and signs, with `#` for the number.
    pub tokens: Vec<String>,
    /// The form of the number just before, for a phrase that says too little to stand alone.
    pub follows: Option<usize>,
    /// Its sentence opens with a number, as in "5 for you and 9 for me": words follow their number.
    pub is_backward: bool,
}

#[derive(Default)]
pub struct Forms {
    pub list: Vec<Form>,
    indices: HashMap<Form, usize>,
}

impl Form {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().map(String::as_str).filter(|it| it.starts_with(char::is_alphabetic))
    }

    pub fn has(&self, token: &str) -> bool {
        self.tokens.iter().any(|it| it == token)
    }
}

impl Forms {
    pub fn cut(&mut self, name: &str, text: &str) -> Run {
        let text = without_colours(text);
        // A file that was cut off may end in half a number.
        let whole = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let mut tokenizer = Tokenizer {
            forms: self,
            text: whole,
            numbers_its_players: numbers_its_players(whole),
            at: 0,
            start: 0,
            open: Form::default(),
            list_length: 0,
            phrases: Vec::new(),
        };
        while let Some(sign) = tokenizer.rest().chars().next() {
            tokenizer.take(sign);
        }
        tokenizer.end_sentence();
        let phrases = tokenizer.phrases;
        Run { name: name.into(), text, phrases }
    }

    fn index(&mut self, mut form: Form) -> usize {
        if self.list.len() >= MAX_FORMS && !self.indices.contains_key(&form) {
            form = Form::default();
        }
        *self.indices.entry(form).or_insert_with_key(|form| {
            self.list.push(form.clone());
            self.list.len() - 1
        })
    }
}

struct Tokenizer<'a> {
    forms: &'a mut Forms,
    text: &'a str,
    numbers_its_players: bool,
    at: usize,
    /// Where the open phrase starts, and what it holds so far.
    start: usize,
    open: Form,
    /// How many numbers in a row have had no words of their own.
    list_length: usize,
    phrases: Vec<Phrase>,
}

impl<'a> Tokenizer<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, sign: char) {
        if let Some(length) = number_length(&self.text[..self.at], self.rest()) {
            self.take_number(length);
        } else if sign.is_alphabetic() {
            self.take_word();
        } else if sign == '\n' {
            self.end_sentence();
            self.at += 1;
        } else if sign.is_whitespace() {
            self.at += sign.len_utf8();
        } else {
            self.take_sign(sign);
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
            // Only what comes next tells this from other lines that open with a number.
            let next = self.rest().trim_start_matches(' ');
            self.open.tokens.push(next[..word_length(next)].to_lowercase());
            self.open.is_backward = true;
            self.list_length = 0;
        }
        let is_backward = self.open.is_backward;
        let open = std::mem::take(&mut self.open);
        let shared = open.follows.filter(|_| self.list_length >= MAX_LIST_FORMS);
        let form = shared.unwrap_or_else(|| self.forms.index(open));
        let number = Some(number.clamp(-MAX_NUMBER, MAX_NUMBER));
        self.phrases.push(Phrase { form, number, span: self.start..self.at });
        self.open = Form { tokens: Vec::new(), follows: Some(form), is_backward };
    }

    fn take_word(&mut self) {
        let rest = self.rest();
        let mut length = word_length(rest);
        let mut word = rest[..length].to_lowercase();
        // Pig's pause has no line end, so the next output runs into it.
        if word.starts_with("continue") && rest.is_char_boundary("continue".len()) {
            let stop = usize::from(rest["continue".len()..].starts_with(['.', '?']));
            self.push("continue".into(), "continue".len() + stop);
            return self.end_sentence();
        }
        let gap = usize::from(self.numbers_its_players && rest[length..].starts_with(' '));
        let label = digits(&rest[length + gap..]);
        if matches!(label, "1" | "2") && (word == "player" || (word == "p" && gap == 0)) {
            word = format!("player{label}");
            length += gap + label.len();
        }
        self.push(word.trim_end_matches("'s").trim_end_matches("’s").into(), length);
        let ends_with_keys = matches!(&self.open.tokens[..], [.., between, key]
            if matches!([between.as_str(), key], ["/" | "or", "n"] | ["/", "h"]));
        let goes_on = self.rest().trim_start_matches(' ').starts_with([')', ']', '?', ':', '>']);
        if self.rest().starts_with(char::is_alphabetic) || (ends_with_keys && !goes_on) {
            self.end_sentence();
        }
    }

    fn take_sign(&mut self, sign: char) {
        // `#` is kept for numbers.
        let token = if sign == '#' { '*' } else { sign };
        self.push(token.into(), sign.len_utf8());
        let next = self.rest().trim_start_matches(' ');
        let is_prompt = || ["r", "h", "y", "n", "choice"].iter().any(|key| self.open.has(key));
        let ends_prompt = match sign {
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
        } else if matches!(sign, '.' | '!') && !next.starts_with(goes_on) {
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
        // A row of dots or dashes may vary in length.
        if tokens.last() != Some(&token) {
            tokens.push(token);
        }
        self.at += length;
    }

    fn end_sentence(&mut self) {
        let open = std::mem::take(&mut self.open);
        if open.words().next().is_some() {
            let form = self.forms.index(open);
            self.phrases.push(Phrase { form, number: None, span: self.start..self.at });
        }
    }
}

fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let code = piece.trim_start_matches(|sign: char| ('0'..='?').contains(&sign));
        plain += code.strip_prefix(|sign: char| sign.is_ascii_alphabetic()).unwrap_or(code);
    }
    plain
}

/// Whether "Player 2" is a name here, and not a score.
fn numbers_its_players(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.split("player ").skip(1).all(|rest| matches!(digits(rest), "" | "1" | "2"))
}

/// As after the question in "Again? (y/n)" and "Again? Y or N".
fn starts_with_keys(text: &str) -> bool {
    let is_key = |sign: char| sign.is_ascii_alphabetic();
    let after_key = text.trim_start_matches(['(', '[']).strip_prefix(is_key).unwrap_or_default();
    ["/", " or "].iter().any(|between| after_key.starts_with(between))
}

fn digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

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

/// Where a line end is missing, a capital shows where the next word starts.
fn word_length(text: &str) -> usize {
    let mut last = ' ';
    for (at, sign) in text.char_indices() {
        let is_apostrophe = matches!(sign, '\'' | '’')
            && text[at + sign.len_utf8()..].starts_with(['s', 'S', 't', 'T']);
        let is_seam = last.is_lowercase() && sign.is_uppercase();
        if is_seam || !(sign.is_alphabetic() || is_apostrophe) {
            return at;
        }
        last = sign;
    }
    text.len()
}

/// A number that stands alone after a prompt was typed by the player.
fn typed_number_length(text: &str) -> usize {
    let answer = text.trim_start_matches(' ');
    let rest = answer[digits(answer).len()..].trim_start_matches(' ');
    if rest.starts_with('\n') { text.len() - rest.len() } else { 0 }
}
