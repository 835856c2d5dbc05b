//! Takes one student from their files to their row and report.

use std::path::Path;
use std::{fs, iter};

use super::columns::{Cell, Column, Mark};
use super::compiler::Compiler;
use super::examine::examine;
use super::handin::{Download, InnerPath, Problem, Project, Student};
use super::play::{Chance, Player, Program};
use super::row::Row;
use super::{GradeError, Options};

/// The most lines of the compiler's messages in a report.
const MAX_LOG_LINES: usize = 300;

pub fn grade(
    student: &Student,
    download: &Download,
    compiler: &Compiler,
    options: &Options,
    temp: &Path,
) -> Result<Row, GradeError> {
    let folder = options.out.join(&*InnerPath::new(&student.name));
    fs::create_dir(&folder)?;
    let mut row = Row::new(&student.name, student.notes());
    let work = tempfile::tempdir_in(temp)?;
    match download.unpack(student, work.path()).and_then(|files| Project::new(files, work.path())) {
        Ok(project) => build_and_examine(&project, compiler, options, &mut row, &folder)?,
        Err(problem) => {
            row.lacks_source = matches!(problem, Problem::NoSource(_));
            row.notes.push(problem.to_string());
        }
    }
    fs::write(folder.join("report.txt"), row.report(options.rules))?;
    Ok(row)
}

/// Shows that the correct program that the compiler has built can also be run.
pub fn probe(compiler: &Compiler) -> Result<(), GradeError> {
    let program = Program::new(&compiler.sandbox, compiler.probe_folder(), &[]);
    let run = program.replay(&Chance::default(), iter::empty(), |_| true)?;
    if run.ending.is_none() {
        Ok(())
    } else {
        Err(GradeError::BrokenCompiler(run.text.trim().into()))
    }
}

fn build_and_examine(
    project: &Project,
    compiler: &Compiler,
    options: &Options,
    row: &mut Row,
    folder: &Path,
) -> Result<(), GradeError> {
    let build = compiler.build(project)?;
    if build.is_success() {
        row.notes.extend(project.notes.iter().cloned().chain(build.note.map(String::from)));
        if build.log.contains("[-Wreturn-type]") {
            row.notes.push("a function lacks a return".into());
        }
        let program = Program::new(&compiler.sandbox, &project.folder, &project.data);
        let examined = Player::new(&program, options.rules, options.answers.clone())
            .and_then(|mut player| examine(&mut player, row, folder));
        match examined {
            Err(error @ GradeError::TooSlow) => row.notes.push(error.to_string()),
            examined => examined?,
        }
    } else {
        row.set(Column::Rules, Cell::new(Mark::DoesNotCompile, ""));
        row.notes.push(build.first_error());
    }
    let log = Vec::from_iter(build.log.lines().take(MAX_LOG_LINES));
    row.add_section("What the compiler said", &log.join("\n"));
    Ok(())
}
