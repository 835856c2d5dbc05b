//! Tests of what `grade` refuses, and of what it writes.

use std::fs;

use super::class::{Classroom, zipped};
use super::pig;
use crate::{run, run_in};

#[test]
fn bad_arguments_are_refused() {
    run("grade pig . --roll h", "").assert_refused("different answers");
    run("grade pig . --keep ;", "").assert_refused("letters or digits");
    run("grade pig . --goal 5", "").assert_refused("--goal 5");
    run("grade pig absent --unconfined", "").assert_refused("cannot open absent");
    run("grade pig . --unconfined", "").assert_refused("has no C++ file");
}

#[test]
fn an_output_folder_with_anything_in_it_is_left_alone() {
    let classroom = Classroom::new();
    classroom.add("a.cpp", pig(&[]));
    classroom.add("../runs/marks.csv", "typed by hand");
    run_in(&classroom.path(""), "grade pig class", "").assert_refused("--out");
    assert_eq!(classroom.path("runs").read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(classroom.path("runs/marks.csv")).unwrap(), "typed by hand");
}

#[test]
fn a_compiler_that_does_not_work_stops_the_command_and_blames_nobody() {
    let classroom = Classroom::new();
    classroom.add("a.cpp", pig(&[]));
    for (compiler, words) in [("absent++", "cannot find"), ("false", "cannot build")] {
        let mut command = classroom.grade_command("pig class --unconfined");
        let output = command.env("CXX", compiler).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
        assert!(output.status.code() == Some(2) && !classroom.path("runs").exists());
    }
}

#[test]
fn zip_files_without_any_source_give_exit_code_2() {
    let classroom = Classroom::new();
    classroom.add("a.zip", zipped(&[("essay.docx", b"")]));
    let Some(graded) = classroom.run(&mut classroom.grade_command("pig class")) else { return };
    assert!(graded.code == 2 && graded.err.contains("has no C++ file"), "{}", graded.err);
}

#[test]
fn the_same_files_give_the_same_results_and_check_agrees() {
    let classroom = Classroom::new();
    let engine = "#include <random>\nint die() { static random_device device; int unset; return (device() + unset) % 6 + 1; }";
    classroom.add("=zoë.cpp", pig(&[(super::DIE, engine), ("ai = you = 0; }", "}")]));
    let Some(graded) = classroom.grade("pig class") else { return };
    assert!(
        graded.table.starts_with("\u{feff}student,rules,")
            && graded.table.contains("\n'=zoë,fail,")
    );
    assert!(graded.err.contains("Graded 1 of 1"));
    classroom.grade("pig class --out again");
    for file in ["results.csv", "=zoë/report.txt", "=zoë/out/03.txt"] {
        let [one, other] = ["runs", "again"].map(|out| fs::read(classroom.path(out).join(file)));
        assert_eq!(one.unwrap(), other.unwrap(), "{file}");
    }
    assert_eq!(run_in(&classroom.path(""), "check pig runs/=zoë/out", "").code, 1);
}
