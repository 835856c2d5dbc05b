//! One C++ file, and what a search of its text can tell.

use super::{File, InnerPath};
use crate::input::text;

/// The limit on one source or header. Decoding can make it three times as long.
pub const MAX_SOURCE_MIB: u64 = 1;

/// A source or a header.
pub struct Source {
    pub path: InnerPath,
    /// The bytes to compile. They are the student's own, unless those were UTF-16.
    pub bytes: Vec<u8>,
    /// The text to search.
    pub text: String,
}

impl Source {
    pub fn new(File { path, bytes }: File) -> Source {
        let text = text::read(&bytes[..], 3 * MAX_SOURCE_MIB).unwrap_or_default();
        let bytes = match text::utf16_order(&bytes) {
            Some(_) => text.as_bytes(),
            None => bytes.strip_prefix(text::BYTE_ORDER_MARK.as_bytes()).unwrap_or(&bytes),
        };
        Source { path, bytes: bytes.into(), text }
    }

    /// Returns true if the text seems to have a `main`. Macros can fool this, so it never decides
    /// how a project is built.
    pub fn has_main(&self) -> bool {
        let code = without_comments_and_literals(&self.text).replace('(', " ( ");
        let words =
            Vec::from_iter(code.split([' ', '\t', '\n', ';', '}']).filter(|it| !it.is_empty()));
        let is_main =
            |words: &[&str]| matches!(words, ["int" | "void" | "auto", "main" | "_tmain", "("]);
        words.windows(3).any(is_main)
    }
}

fn without_comments_and_literals(mut source: &str) -> String {
    let mut code = String::new();
    while let Some(at) = source.find(['/', '"', '\'']) {
        code += &source[..at];
        code.push(' ');
        let rest = &source[at + 1..];
        source = match &source.as_bytes()[at..] {
            [b'/', b'/', ..] => rest.split_once('\n').unwrap_or_default().1,
            [b'/', b'*', ..] => rest[1..].split_once("*/").unwrap_or_default().1,
            [quote @ (b'"' | b'\''), ..] => after_literal(rest, char::from(*quote)),
            _ => rest,
        };
    }
    code + source
}

/// Returns what follows the closing quote, or the end of the line.
fn after_literal(literal: &str, quote: char) -> &str {
    let mut chars = literal.chars();
    while let Some(ch) = chars.next().filter(|&ch| ch != quote && ch != '\n') {
        if ch == '\\' {
            chars.next();
        }
    }
    chars.as_str()
}
