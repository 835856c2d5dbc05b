//! A class of students' files in a temporary folder, for `docs/grade-class.sh` to grade.
//!
//! The programs beside this file keep every rule, and are written in various beginners' styles.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The name of the students' folder has a space, which the script must survive.
const STUDENTS: &str = "the class";

/// The folder that a class is graded in.
pub struct Classroom(TempDir);

/// What one run of the script printed and wrote.
pub struct Graded {
    pub lines: Vec<String>,
    pub progress: String,
    table: String,
}

/// Returns the source of one of the programs, with some text replaced.
pub fn edited(program: &str, edits: &[(&str, &str)]) -> String {
    let mut source = fs::read_to_string(format!("{ROOT}/tests/class/{program}")).unwrap();
    for (from, to) in edits {
        assert!(source.contains(from), "{program} has no {from}");
        source = source.replace(from, to);
    }
    source
}

impl Classroom {
    pub fn new() -> Classroom {
        Classroom(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn add(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(STUDENTS).join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Adds one of the programs, which may be a folder, under another name.
    pub fn copy(&self, program: &str, name: &str) {
        let Ok(files) = fs::read_dir(format!("{ROOT}/tests/class/{program}")) else {
            return self.add(name, edited(program, &[]));
        };
        for file in files.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
            self.copy(&format!("{program}/{file}"), &format!("{name}/{file}"));
        }
    }

    pub fn grade(&self, arguments: &[&str], compiler: &str) -> Graded {
        let bin = Path::new(env!("CARGO_BIN_EXE_piggybank")).parent().unwrap().display();
        let output = Command::new("sh")
            .arg(format!("{ROOT}/docs/grade-class.sh"))
            .args(arguments)
            .arg(STUDENTS)
            .current_dir(&self.0)
            .env("CXX", compiler)
            .env("PATH", format!("{bin}:{}", env::var("PATH").unwrap()))
            .output()
            .unwrap();
        let progress = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{progress}");
        let lines = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
        Graded {
            lines,
            progress,
            table: fs::read_to_string(self.path("runs/results.csv")).unwrap(),
        }
    }

    pub fn report(&self, student: &str) -> String {
        fs::read_to_string(self.path("runs").join(student).join("report.txt")).unwrap()
    }
}

impl Graded {
    /// Returns the lines of the table, with `-` for "not tested".
    pub fn rows(&self) -> Vec<String> {
        self.table.lines().map(|row| row.replace("not tested", "-")).collect()
    }
}
