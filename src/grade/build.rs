//! Reads what a compiler said.

use std::path::Path;

use super::sandbox::Termination;

/// The folder for the compiler's temporary files. A student's hidden files are never copied, so it
/// is nobody's.
pub const TEMP_FOLDER: &str = ".temp";
/// The most lines of the log that go in a report.
const MAX_LOG_LINES: usize = 300;
/// What a compiler says when it has reached one of its limits.
const LIMIT_MESSAGES: [&str; 4] =
    ["limit exceeded", "out of memory", "memory exhausted", "Cannot allocate memory"];
/// What a compiler says when the machine fails it. A source can make it say these too.
const MACHINE_MESSAGES: [&str; 6] = [
    "No space left on device",
    "quota exceeded",
    "Resource temporarily unavailable",
    "Too many open files",
    "Input/output error",
    "Killed",
];
const LINK_ERRORS: [&str; 3] = ["undefined reference", "multiple definition", "duplicate symbol"];
/// What a compiler says when a header or a function is missing.
const MISSING_MESSAGES: [&str; 4] =
    ["No such file", "file not found", "undefined reference", "ndefined symbol"];
const UNDECLARED_MESSAGES: [&str; 5] = [
    "was not declared",
    "has not been declared",
    "does not name a type",
    "undeclared identifier",
    "unknown type name",
];

/// The result of compiling.
pub struct Build {
    pub termination: Termination,
    /// What the compiler printed.
    log: String,
    /// What the program needed in order to build.
    pub notes: Vec<&'static str>,
}

impl Build {
    /// Leaves the names of `folders` and of temporary files out of the log, because they differ
    /// from one grading to the next.
    pub fn new(termination: Termination, log: &[u8], folders: [&Path; 2]) -> Build {
        let mut log = String::from_utf8_lossy(log).into_owned();
        for folder in folders {
            log = log.replace(&format!("{}/", folder.display()), "");
        }
        let prefix = format!("{TEMP_FOLDER}/");
        let mut pieces = log.split(&prefix);
        let mut stable = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let extension = [".o", ".s"].iter().filter_map(|it| piece.find(it)).min();
            stable += "temporary";
            stable += &piece[extension.unwrap_or(0)..];
        }
        Build { termination, log: stable, notes: Vec::new() }
    }

    pub fn is_success(&self) -> bool {
        self.termination == Termination::Exited(0)
    }

    /// Returns the log as a report shows it.
    pub fn short_log(&self) -> String {
        let mut lines = self.log.lines().map(String::from);
        let mut shown = Vec::from_iter(lines.by_ref().take(MAX_LOG_LINES));
        let more = lines.count();
        shown.extend((more > 0).then(|| format!("(and {more} more lines)")));
        shown.join("\n")
    }

    /// Returns the line that says why the build failed.
    pub fn first_error(&self) -> String {
        if self.was_stopped() {
            return "the compiler reached its limit on time, memory or output".into();
        }
        let line = self.errors().next().or(self.log.lines().next());
        let line = line.unwrap_or("the compiler gave no reason");
        // The linker puts the name of a temporary file before its message.
        match LINK_ERRORS.iter().find_map(|words| line.find(words)) {
            Some(start) => line[start..].split("; ").take(1).collect(),
            None => line.into(),
        }
    }

    /// Returns true if the compiler reached one of its limits.
    pub fn was_stopped(&self) -> bool {
        !matches!(self.termination, Termination::Exited(_)) || self.fails_with(&LIMIT_MESSAGES)
    }

    /// Returns true if the build failed in a way that another dialect may mend.
    pub fn may_need_dialect(&self) -> bool {
        let is_final = |line: &str| line.contains("fatal error: ") || has_any(line, &LINK_ERRORS);
        let is_cut_short = self.was_stopped() || self.blames_machine();
        !self.is_success() && !is_cut_short && !self.errors().next().is_some_and(is_final)
    }

    pub fn blames_machine(&self) -> bool {
        self.fails_with(&MACHINE_MESSAGES)
    }

    pub fn lacks_a_file(&self) -> bool {
        self.fails_with(&MISSING_MESSAGES)
    }

    /// Returns true if a header in angle brackets is missing. The compiler quotes its line next.
    pub fn lacks_a_system_header(&self) -> bool {
        let is_missing =
            |line: &&str| line.contains("fatal error: ") && has_any(line, &MISSING_MESSAGES);
        self.log
            .lines()
            .skip_while(|line| !is_missing(line))
            .nth(1)
            .is_some_and(|it| it.contains('<'))
    }

    /// Returns the names that the compiler did not know.
    pub fn undeclared_names(&self) -> impl Iterator<Item = &str> {
        let errors = self.errors().filter(|line| has_any(line, &UNDECLARED_MESSAGES));
        errors.filter_map(|line| line.split_once(" error: ")?.1.split('\'').nth(1))
    }

    pub fn refuses_void_main(&self) -> bool {
        self.fails_with(&["main' must return"])
    }

    pub fn has_several_mains(&self) -> bool {
        self.fails_with(&["multiple definition of `main'", "duplicate symbol '_main'"])
    }

    pub fn lacks_a_return(&self) -> bool {
        self.log.contains("[-Wreturn-type]")
    }

    pub fn errors(&self) -> impl Iterator<Item = &str> {
        self.messages().filter(|line| line.contains(" error: ") || has_any(line, &LINK_ERRORS))
    }

    fn fails_with(&self, phrases: &[&str]) -> bool {
        !self.is_success() && self.messages().any(|line| has_any(line, phrases))
    }

    /// Returns the lines of the log, without the indented ones that quote the source.
    fn messages(&self) -> impl Iterator<Item = &str> {
        self.log.lines().filter(|line| !line.starts_with(' '))
    }
}

fn has_any(line: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| line.contains(phrase))
}
