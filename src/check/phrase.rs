//! Runs, phrases and forms: the units in which a program's output is read.

use std::ops::Range;

/// Everything that one run of a program printed.
pub struct Run {
    /// The name of the file.
    pub name: String,
    pub text: String,
    pub phrases: Vec<Phrase>,
    /// Whether the text was too long to be read to its end.
    pub is_truncated: bool,
}

/// A piece of text that ends at a number or at the end of a sentence, such as `Pot : 12`.
pub struct Phrase {
    /// The index of the phrase's form.
    pub form: usize,
    pub number: Option<f64>,
    /// The phrase's bytes in the run's text.
    pub span: Range<usize>,
}

/// What all the phrases from one print statement have in common, such as `pot : #`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Form {
    /// Lower-case words and punctuation, with `#` for the number.
    pub tokens: Vec<String>,
    /// The form of the number just before, for a phrase that says too little on its own.
    pub follows: Option<usize>,
    /// Whether the words come after their number, as in "5 for you and 9 for me".
    pub is_backward: bool,
    /// Whether the phrases are part of one of the assignment's own lines.
    pub is_in_assignment: bool,
}

impl Run {
    /// Returns true if no line ends between the phrase at `index` and the next one.
    pub fn shares_line_with_next(&self, index: usize) -> bool {
        let end = self.phrases[index].span.end;
        let next = self.phrases.get(index + 1);
        next.is_some_and(|next| !self.text[end..next.span.start].contains('\n'))
    }

    /// Returns the text from the start of one phrase to the end of another.
    pub fn text_between(&self, first: usize, last: usize) -> &str {
        self.text[self.phrases[first].span.start..self.phrases[last].span.end].trim()
    }
}

impl Form {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let tokens = self.tokens.iter().map(String::as_str);
        tokens.filter(|token| token.starts_with(char::is_alphabetic))
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.tokens.iter().any(|token| token == wanted)
    }
}
