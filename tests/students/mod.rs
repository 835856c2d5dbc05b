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
use program::Program;
use words::Words;

/// A set of programs to generate. Each number gives a correct program and a faulty twin.
pub struct Class {
    pub game: Game,
    pub words: &'static Words,
    pub has_quirks: bool,
    pub numbers: Range<u64>,
}

/// One program, and what its runs printed.
pub struct Student {
    game: Game,
    is_faulty: bool,
    pub runs: Vec<String>,
    /// The program's number, faults and quirks, from which it can be made again.
    pub description: String,
}

/// The verdict on some runs of one program.
pub struct Judged {
    is_faulty: bool,
    pub verdict: String,
    description: String,
}

impl Class {
    /// Judges each program on all of its runs together.
    pub fn judge(&self) -> Vec<Judged> {
        self.on_two_threads(|number| {
            let students = [Some(self.correct(number)), self.faulty(number)].into_iter().flatten();
            students.map(|student| student.judge(&student.runs)).collect()
        })
    }

    /// Judges each of the first `run_count` runs of each correct program alone.
    pub fn judge_single_runs(&self, run_count: usize) -> Vec<Judged> {
        self.on_two_threads(|number| {
            let student = self.correct(number);
            student.runs.chunks(1).take(run_count).map(|run| student.judge(run)).collect()
        })
    }

    fn on_two_threads(&self, judge: impl Fn(u64) -> Vec<Judged> + Sync) -> Vec<Judged> {
        let half = |first: usize| -> Vec<Judged> {
            self.numbers.clone().skip(first).step_by(2).flat_map(&judge).collect()
        };
        thread::scope(|scope| {
            let odd = scope.spawn(|| half(1));
            let mut judged = half(0);
            judged.extend(odd.join().unwrap());
            judged
        })
    }

    fn program(&self, number: u64) -> Program {
        Program::new(self.game, number, self.words, self.has_quirks)
    }

    fn correct(&self, number: u64) -> Student {
        Student::new(&self.program(number), number)
    }

    /// Returns `None` if the faults change none of the program's runs.
    pub fn faulty(&self, number: u64) -> Option<Student> {
        let faulty = Student::new(&self.program(number).faulty_twin(number, self.words), number);
        (faulty.runs != self.correct(number).runs).then_some(faulty)
    }
}

impl Student {
    fn new(program: &Program, number: u64) -> Student {
        let count = program.game.runs();
        Student {
            game: program.game,
            is_faulty: !program.faults.is_empty(),
            runs: (0..count).map(|run| run::transcript(program, number * count + run)).collect(),
            description: format!("{number} {:?} {:?}", program.faults, program.quirks()),
        }
    }

    /// Has the real binary judge these of the student's runs.
    pub fn judge(&self, runs: &[String]) -> Judged {
        let folder = tempfile::tempdir().unwrap();
        for (index, text) in runs.iter().enumerate() {
            fs::write(folder.path().join(format!("{index:02}.txt")), text).unwrap();
        }
        let output = Command::new(env!("CARGO_BIN_EXE_piggybank"))
            .args(["check", self.game.name(), "--json"])
            .arg(folder.path())
            .output()
            .unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        Judged {
            is_faulty: self.is_faulty,
            verdict: report["verdict"].as_str().unwrap().into(),
            description: self.description.clone(),
        }
    }
}

/// Returns the descriptions of the correct or the faulty programs that got `verdict`.
pub fn with_verdict<'a>(judged: &'a [Judged], is_faulty: bool, verdict: &str) -> Vec<&'a str> {
    let matches = |one: &&Judged| one.is_faulty == is_faulty && one.verdict == verdict;
    judged.iter().filter(matches).map(|one| one.description.as_str()).collect()
}
