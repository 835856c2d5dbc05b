//! Generates students' programs, correct and faulty, and has the real binary judge them.
//!
//! The tests judge a small sample, and `cargo bench --bench accuracy` judges a large one.

mod program;
mod run;
pub mod words;

use std::ops::Range;
use std::process::Command;
use std::{fs, thread};

pub use program::Game;
use program::{Fault, Program};
use words::Words;

/// A set of programs to generate. Each number gives a correct program and a faulty twin.
pub struct Class {
    pub game: Game,
    pub words: &'static Words,
    pub has_quirks: bool,
    pub numbers: Range<u64>,
}

/// One program's verdict.
pub struct Judged {
    pub fault: Option<Fault>,
    pub verdict: String,
    /// The program's number, fault and quirks, from which it can be made again.
    pub description: String,
}

impl Class {
    /// Judges the class on two threads: one for the correct programs, and one for the faulty.
    pub fn judge(&self) -> Vec<Judged> {
        thread::scope(|scope| {
            let faulty = scope.spawn(|| {
                Vec::from_iter(self.numbers.clone().filter_map(|number| self.judge_faulty(number)))
            });
            let correct = self.numbers.clone().map(|number| judge(&self.program(number), number));
            let mut judged = Vec::from_iter(correct);
            judged.extend(faulty.join().unwrap());
            judged
        })
    }

    fn program(&self, number: u64) -> Program {
        Program::new(self.game, number, self.words, self.has_quirks)
    }

    /// Returns `None` if the fault changes none of the program's transcripts.
    fn judge_faulty(&self, number: u64) -> Option<Judged> {
        let correct = self.program(number);
        let faults = self.game.faults();
        let faulty = correct.with_fault(faults[number as usize % faults.len()]);
        let shows = transcripts(&faulty, number) != transcripts(&correct, number);
        shows.then(|| judge(&faulty, number))
    }
}

fn transcripts(program: &Program, number: u64) -> Vec<String> {
    let runs = program.game.runs();
    (0..runs).map(|run| run::transcript(program, number * runs + run)).collect()
}

fn judge(program: &Program, number: u64) -> Judged {
    let folder = tempfile::tempdir().unwrap();
    for (run, text) in transcripts(program, number).iter().enumerate() {
        fs::write(folder.path().join(format!("{run:02}.txt")), text).unwrap();
    }
    let output = Command::new(env!("CARGO_BIN_EXE_piggybank"))
        .args(["check", program.game.name(), "--json"])
        .arg(folder.path())
        .output()
        .unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    Judged {
        fault: program.fault,
        verdict: report["verdict"].as_str().unwrap().into(),
        description: format!("{number} {:?} {:?}", program.fault, program.quirks()),
    }
}

/// Returns the descriptions of the correct or the faulty programs that got `verdict`.
pub fn with_verdict<'a>(judged: &'a [Judged], is_faulty: bool, verdict: &str) -> Vec<&'a str> {
    let matches = |one: &&Judged| one.fault.is_some() == is_faulty && one.verdict == verdict;
    judged.iter().filter(matches).map(|one| one.description.as_str()).collect()
}
