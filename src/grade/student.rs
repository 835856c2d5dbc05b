//! Takes one student from their files to their row and report.

use std::path::Path;
use std::{fs, io, iter};

use super::build::Build;
use super::columns::{Cell, Column, Mark};
use super::compiler::Compiler;
use super::examine::examine;
use super::handin::{Download, InnerPath, Problem, Project, Student};
use super::play::{Player, Program, Setup};
use super::row::Row;
use super::{GradeError, Options, machine};

/// Grades a student in a folder of their own within `temp`, and writes their report.
pub fn grade(
    student: &Student,
    download: &Download,
    compiler: &Compiler,
    options: &Options,
    temp: &Path,
) -> Result<Row, GradeError> {
    if compiler.sandbox.jobs.is_interrupted() {
        return Err(GradeError::Interrupted);
    }
    let mut row = Row::new(&student.name, options.rules);
    if student.is_late {
        row.note("late");
    }
    row.inform(student.describe_attempts());
    let work = tempfile::tempdir_in(temp)?;
    match download.unpack(student, work.path()).and_then(|files| Project::new(files, work.path())) {
        Ok(project) => {
            let build = compiler.build(&project)?;
            if build.is_success() {
                row.inform(&project.notes);
                row.inform(build.notes.iter().copied());
                let program = Program::new(&compiler.sandbox, &project.folder, &project.data);
                examine(Player::new(program, options.rules, options.answers.clone()), &mut row)?;
            } else {
                explain_failure(&build, &project, student, &mut row);
            }
            row.add_section("What the compiler said", &build.short_log());
        }
        Err(Problem::Machine(cause)) => return Err(cause.into()),
        Err(problem) => {
            let is_absent = matches!(problem, Problem::NoSource(_));
            let elsewhere = student.where_else().filter(|_| is_absent);
            row.lacks_source = is_absent && elsewhere.is_none();
            row.note(elsewhere.unwrap_or(problem.to_string()));
        }
    }
    drop(work);
    machine::check(temp, 1)?;
    let folder = options.out.join(&*InnerPath::new(&student.name));
    write_results(&row, &folder).map_err(GradeError::unwritable(&folder))?;
    Ok(row)
}

/// Shows that a correct program can be built and run.
pub fn self_test(compiler: &Compiler) -> Result<(), GradeError> {
    let folder = compiler.build_self_test()?;
    let mut program = Program::new(&compiler.sandbox, folder.path(), &[]);
    let run = program.replay(&Setup::default(), iter::empty(), |_| true)?;
    if run.termination.is_none() {
        Ok(())
    } else {
        Err(GradeError::BrokenCompiler(run.text.trim().into()))
    }
}

/// Notes why a build failed. It "does not compile" only if nothing else can be the cause.
fn explain_failure(build: &Build, project: &Project, student: &Student, row: &mut Row) {
    if project.programs.len() > 1 || build.has_several_mains() {
        let sources = if project.programs.len() > 1 { &project.programs } else { &project.units };
        let names = Vec::from_iter(sources.iter().map(|path| path.to_string_lossy()));
        return row.note(format!("there is more than one program: {}", names.join(", ")));
    }
    // Windows' own names start with a capital or `_`, and Visual Studio's safer functions end in
    // `_s`.
    let is_foreign = |name: &str| {
        let has_windows_start = name.starts_with(|ch: char| ch.is_uppercase() || ch == '_');
        (project.is_for_windows && has_windows_start) || name.ends_with("_s")
    };
    let may_lack_file = build.lacks_a_file() || project.programs.is_empty();
    if let Some(note) = student.where_else().filter(|_| may_lack_file) {
        row.note(note);
    } else if project.is_misnamed {
        row.note("no C++ file was handed in, and the file with a main does not build");
    } else if build.lacks_a_system_header() || build.undeclared_names().any(is_foreign) {
        row.note("it may build with the student's own compiler");
    } else if !build.blames_machine() && !build.was_stopped() {
        row.set(Column::Rules, Cell::new(Mark::DoesNotCompile, ""));
    }
    row.note(build.first_error());
}

fn write_results(row: &Row, folder: &Path) -> io::Result<()> {
    fs::create_dir(folder)?;
    for transcript in &row.transcripts {
        transcript.write_in(folder)?;
    }
    fs::write(folder.join("report.txt"), row.report())
}
