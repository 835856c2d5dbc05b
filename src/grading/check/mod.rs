//! `check`: a student's transcripts held against the rules. `reading` finds what a text shows,
//! `judging` plays that through the engine, and `wording` compares the text with the exact format.

mod cases;
mod finding;
mod judging;
mod reading;
mod report;
mod wording;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::rules::{Kind, Rules};
use finding::{Finding, Rule};
use judging::{Habits, Judge, Remark};
use reading::Reader;
pub use report::{Report, Verdict};

/// All the files are one student's.
pub struct Check {
    report: Report,
    /// The names of the files so far, by the hash of their text.
    files: HashMap<u64, String>,
    first_file: Option<String>,
    has_pause: bool,
}

impl Check {
    pub fn new(rules: Rules) -> Check {
        Check {
            report: Report::new(rules),
            files: HashMap::new(),
            first_file: None,
            has_pause: false,
        }
    }

    pub fn add(&mut self, file: &str, text: &str) {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        if let Some(earlier) = self.files.get(&hasher.finish()) {
            let got = format!("the same text as {earlier}");
            self.report.add(Finding::new(Rule::Repeat, file, 1, "a game of its own", &got));
            return;
        }
        self.files.insert(hasher.finish(), file.into());
        self.first_file.get_or_insert_with(|| file.into());
        self.judge(file, text);
        wording::compare(self.report.rules.kind(), file, text, &mut self.report);
    }

    pub fn finish(mut self) -> Report {
        let lacks_pause = self.report.rules.kind() == Kind::Pig && !self.has_pause;
        if let Some(file) = self.first_file.filter(|_| lacks_pause && self.report.games() > 0) {
            self.report.add(Finding::new(
                Rule::NoPause,
                &file,
                1,
                "Hit enter to continue",
                "no pause",
            ));
        }
        self.report
    }

    fn judge(&mut self, file: &str, text: &str) {
        let rules = self.report.rules;
        let habits = Habits::of(Reader::new(rules.kind(), text));
        self.has_pause |= habits.pauses;
        let mut judge = Judge::new(rules, habits);
        for sighting in Reader::new(rules.kind(), text) {
            for remark in judge.hear(sighting) {
                match remark {
                    Remark::Found { rule, place, expected } => {
                        let got = finding::with_its_line(text, place.start..place.end);
                        self.report.add(Finding::new(rule, file, place.line, &expected, got));
                    }
                    Remark::Strained => {}
                    Remark::Exercised(case) => self.report.exercised(case),
                    Remark::Finished { fingerprint } => self.report.finished(fingerprint),
                }
            }
        }
    }
}
