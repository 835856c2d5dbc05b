//! A class of students' files in a temporary folder, for `piggybank grade`.
//!
//! The programs beside this file keep every rule, and are written in various beginners' styles.
//! `pig.csv` and `bank.csv` are their rows.

use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/class");
/// The folder of the students' files.
pub const STUDENTS: &str = "class";

/// The folder that a class is graded in.
pub struct Classroom(TempDir);

/// What one run of `grade` printed and wrote.
pub struct Graded {
    pub code: i32,
    pub out: String,
    pub err: String,
    pub table: String,
}

/// Returns the source of one of the programs, with some text replaced.
pub fn edited(program: &str, edits: &[(&str, &str)]) -> String {
    let mut source = fs::read_to_string(format!("{CLASS}/{program}")).unwrap();
    for (from, to) in edits {
        assert!(source.contains(from), "{program} has no {from}");
        source = source.replace(from, to);
    }
    source
}

/// Returns the names of a game's programs, in order.
pub fn programs(game: &str) -> Vec<String> {
    let entries = fs::read_dir(format!("{CLASS}/{game}")).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

impl Classroom {
    pub fn new() -> Classroom {
        let classroom = Classroom(tempfile::Builder::new().prefix("a class").tempdir().unwrap());
        fs::create_dir(classroom.path("tmp")).unwrap();
        classroom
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
        let Ok(files) = fs::read_dir(format!("{CLASS}/{program}")) else {
            return self.add(name, edited(program, &[]));
        };
        for file in files.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
            self.copy(&format!("{program}/{file}"), &format!("{name}/{file}"));
        }
    }

    /// Returns a command that runs in this folder, and has its temporary files there.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("TMPDIR", self.path("tmp"));
        command
    }

    pub fn grade_command(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_piggybank"));
        command.arg("grade").args(arguments.split(' '));
        command
    }

    /// Grades the class. Returns `None`, and says so, if this machine cannot do that.
    pub fn grade(&self, arguments: &str) -> Option<Graded> {
        let graded = self.run(&mut self.grade_command(arguments))?;
        assert_eq!(graded.code, 0, "{}", graded.err);
        Some(graded)
    }

    pub fn run(&self, command: &mut Command) -> Option<Graded> {
        let output = command.output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        // A script that stands for the compiler says "not found" if there is none.
        let signs = ["cannot find the C++ compiler", ": not found", "cannot be confined"];
        if signs.iter().any(|sign| err.contains(sign)) {
            assert!(env::var_os("REQUIRE_GRADER").is_none(), "{err}");
            // The test runner hides what `eprintln!` prints, but not this.
            io::stderr().write_all(format!("SKIPPED: {err}").as_bytes()).unwrap();
            return None;
        }
        assert_eq!(self.path("tmp").read_dir().unwrap().count(), 0, "temporary files are left");
        Some(Graded {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err,
            table: fs::read_to_string(self.path("runs/results.csv")).unwrap_or_default(),
        })
    }

    pub fn report(&self, student: &str) -> String {
        fs::read_to_string(self.path("runs").join(student).join("report.txt")).unwrap()
    }
}

impl Graded {
    /// Returns the fields of each line of the table, with the header first.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).from_reader(self.table.as_bytes());
        reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
    }

    pub fn students(&self) -> Vec<String> {
        self.rows()[1..].iter().map(|row| row[0].clone()).collect()
    }

    #[track_caller]
    pub fn cell(&self, student: &str, column: &str) -> String {
        let rows = self.rows();
        let row = rows.iter().find(|row| row[0] == student).expect(&self.table);
        row[rows[0].iter().position(|name| name == column).unwrap()].clone()
    }

    /// Lists a student's cells that are not the plain program's, such as "rules=fail dice=-", where
    /// `-` is "not tested".
    #[track_caller]
    pub fn unusual(&self, student: &str) -> String {
        let header = &self.rows()[0];
        let columns = &header[1..header.len() - 1];
        let cells = columns.iter().map(|column| (column, self.cell(student, column)));
        let unusual = cells.filter(|(_, cell)| !["pass", "threshold", ""].contains(&cell.as_str()));
        let unusual = unusual.map(|(column, cell)| format!("{column}={cell}"));
        Vec::from_iter(unusual).join(" ").replace("not tested", "-")
    }
}
