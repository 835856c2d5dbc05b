//! Reads what a compiler said.

use super::sandbox::Ending;

/// What a compiler says when it has reached one of its limits.
const LIMIT_MESSAGES: [&str; 4] =
    ["limit exceeded", "out of memory", "memory exhausted", "Cannot allocate memory"];

/// The result of compiling.
pub struct Build {
    pub ending: Ending,
    /// What the compiler printed.
    pub log: String,
    pub note: Option<&'static str>,
}

impl Build {
    pub fn is_success(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Returns the line that says why the build failed.
    pub fn first_error(&self) -> String {
        if self.was_stopped() {
            return "the compiler reached its limit on time, memory or output".into();
        }
        let line = self.errors().next().or(self.log.lines().next());
        let line = line.unwrap_or("the compiler gave no reason");
        // The linker puts the name of a temporary file before its message.
        match line.find("undefined reference").or(line.find("multiple definition")) {
            Some(start) => line[start..].split("; ").take(1).collect(),
            None => line.into(),
        }
    }

    /// Returns true if the compiler reached one of its limits.
    pub fn was_stopped(&self) -> bool {
        let names_limit = |line: &str| LIMIT_MESSAGES.iter().any(|words| line.contains(words));
        !matches!(self.ending, Ending::Exited(_)) || self.messages().any(names_limit)
    }

    pub fn errors(&self) -> impl Iterator<Item = &str> {
        let signs = [" error: ", "undefined reference", "multiple definition"];
        self.messages().filter(move |line| signs.iter().any(|sign| line.contains(sign)))
    }

    /// Returns the lines of the log, without the indented ones that quote the source.
    fn messages(&self) -> impl Iterator<Item = &str> {
        self.log.lines().filter(|line| !line.starts_with(' '))
    }
}
