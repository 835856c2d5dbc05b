//! Builds a student's program together with the grader's C++, which is in `assets/grader`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;

use super::build::{Build, TEMP_FOLDER};
use super::handin::{InnerPath, Project};
use super::sandbox::{Job, Jobs, Sandbox, Termination};
use super::toolchain::Toolchain;
use super::{GradeError, machine};

/// The name of the program in the folder where it was built.
pub const PROGRAM: &str = "a.out";
const MAX_LOG_BYTES: usize = 1 << 20;
const STDAFX: &str = include_str!("../../assets/grader/include/stdafx.h");
const STDAFX_NAMES: [&str; 6] = ["stdafx", "pch", "targetver", "framework", "tchar", "sdkddkver"];
const SELF_TEST: &str = include_str!("../../assets/grader/self-test.cpp");
const FILES: [(&str, &str); 10] = [
    ("randomness.cpp", include_str!("../../assets/grader/randomness.cpp")),
    ("console.cpp", include_str!("../../assets/grader/console.cpp")),
    ("limits.cpp", include_str!("../../assets/grader/limits.cpp")),
    ("void-main.cpp", include_str!("../../assets/grader/void-main.cpp")),
    ("prelude.h", include_str!("../../assets/grader/prelude.h")),
    ("own-names.h", include_str!("../../assets/grader/own-names.h")),
    ("common-headers.h", include_str!("../../assets/grader/common-headers.h")),
    ("include/conio.h", include_str!("../../assets/grader/include/conio.h")),
    ("include/random", include_str!("../../assets/grader/include/random")),
    ("include/windows.h", include_str!("../../assets/grader/include/windows.h")),
];
/// The flags that are used if the compiler has them. They give unset variables a fixed value, and
/// keep a missing `return` from crashing.
const OPTIONAL_FLAGS: [&str; 4] = [
    "-ftrivial-auto-var-init=pattern",
    "-fno-strict-return",
    "-fno-unreachable-traps",
    "-fno-crash-diagnostics",
];

/// One way to compile a program, and the note if it is the first way that works.
struct Dialect {
    standard: &'static str,
    headers: &'static [&'static str],
    note: Option<&'static str>,
}

const HEADERS: &[&str] = &["common-headers.h"];
const DIALECTS: [Dialect; 6] = [
    Dialect { standard: "c++17", headers: &[], note: None },
    Dialect { standard: "c++17", headers: HEADERS, note: Some("needed missing headers") },
    Dialect { standard: "c++14", headers: &[], note: Some("needed C++14") },
    Dialect { standard: "c++14", headers: HEADERS, note: Some("needed C++14 and missing headers") },
    // Old compilers know only this spelling of C++20.
    Dialect { standard: "c++2a", headers: HEADERS, note: Some("needed C++20") },
    Dialect {
        standard: "c++14",
        headers: &["common-headers.h", "own-names.h"],
        note: Some("needed a name that Linux also uses, such as random"),
    },
];

/// The type that a program's `main` returns.
#[derive(Clone, Copy, PartialEq)]
enum MainType {
    Int,
    Void,
}

/// The C++ compiler, with the sandbox that it and its programs run in.
pub struct Compiler {
    pub sandbox: Sandbox,
    toolchain: Toolchain,
    /// The folder with the grader's C++.
    kit: PathBuf,
}

impl Compiler {
    /// Finds the compiler that `CXX` names, and has it build the grader's C++ in `kit`.
    pub fn new(kit: PathBuf, is_confined: bool, jobs: Arc<Jobs>) -> Result<Compiler, GradeError> {
        let toolchain = Toolchain::find()?;
        fs::create_dir_all(kit.join("include"))?;
        for (name, text) in FILES {
            fs::write(kit.join(name), text)?;
        }
        for name in STDAFX_NAMES {
            fs::write(kit.join(format!("include/{name}.h")), STDAFX)?;
        }
        let readable = [toolchain.folders(), vec![kit.clone()]].concat();
        let sandbox = Sandbox { is_confined, readable, jobs };
        let mut compiler = Compiler { sandbox, toolchain, kit };
        for flag in OPTIONAL_FLAGS {
            let arguments = ["-Werror", "-fsyntax-only", "-xc++", "/dev/null", flag];
            if compiler.run(compiler.command().args(arguments), &compiler.kit)?.is_success() {
                compiler.toolchain.flags.push(flag.into());
            }
        }
        let arguments = [
            "-std=c++17",
            "-w",
            "-c",
            "randomness.cpp",
            "console.cpp",
            "limits.cpp",
            "void-main.cpp",
        ];
        require(compiler.run(compiler.command().args(arguments), &compiler.kit)?)?;
        Ok(compiler)
    }

    /// Shows that the compiler works, by building a correct program in a new folder.
    pub fn build_self_test(&self) -> Result<TempDir, GradeError> {
        let folder = tempfile::tempdir_in(&self.kit)?;
        fs::write(folder.path().join("self-test.cpp"), SELF_TEST)?;
        let units = [InnerPath::new("self-test.cpp")];
        require(self.build_as(&DIALECTS[0], MainType::Int, &units, folder.path())?)?;
        Ok(folder)
    }

    /// Builds a project in the first dialect that works. If none does, the failure with the fewest
    /// errors is the one that shows the student's real mistake.
    pub fn build(&self, Project { units, folder, .. }: &Project) -> Result<Build, GradeError> {
        let mut main = MainType::Int;
        let mut best = self.build_as(&DIALECTS[0], main, units, folder)?;
        if best.refuses_void_main() {
            main = MainType::Void;
            best = self.build_as(&DIALECTS[0], main, units, folder)?;
        }
        for dialect in &DIALECTS[1..] {
            if !best.may_need_dialect() {
                break;
            }
            let build = self.build_as(dialect, main, units, folder)?;
            if build.is_success()
                || build.blames_machine()
                || build.errors().count() < best.errors().count()
            {
                best = build;
            }
        }
        // A failure is the student's only if a correct program still builds.
        if !best.is_success() {
            self.build_self_test()?;
        }
        Ok(best)
    }

    fn build_as(
        &self,
        dialect: &Dialect,
        main: MainType,
        units: &[InnerPath],
        folder: &Path,
    ) -> Result<Build, GradeError> {
        let kit = |name: &str| self.kit.join(name);
        let mut command = self.command();
        command.arg(format!("-std={}", dialect.standard));
        command.args(["-Wreturn-type", "-Wno-narrowing", "-pthread", "-iquote.", "-o", PROGRAM]);
        command
            .arg("-I")
            .arg(kit("include"))
            .args(["randomness.o", "console.o", "limits.o"].map(kit));
        for header in dialect.headers {
            command.arg("-include").arg(kit(header));
        }
        if main == MainType::Void {
            command.arg("-Dmain=student_main").arg(kit("void-main.o"));
        }
        command.arg("-xc++");
        for unit in units {
            // With the dot, a file's name cannot be taken for an option.
            let is_plain = unit.top().starts_with(char::is_alphanumeric);
            command.arg(Path::new(if is_plain { "" } else { "." }).join(&**unit));
        }
        let mut build = self.run(command.arg("-ldl"), folder)?;
        if build.is_success() {
            // The linker may not change modes, because Landlock cannot limit that to one folder.
            fs::set_permissions(folder.join(PROGRAM), Permissions::from_mode(0o700))?;
        }
        build.notes.extend((main == MainType::Void).then_some("needed void main"));
        build.notes.extend(dialect.note);
        build.notes.extend(build.lacks_a_return().then_some("a function lacks a return"));
        Ok(build)
    }

    fn command(&self) -> Command {
        let Toolchain { program, flags } = &self.toolchain;
        let mut command = Command::new(program);
        let own_folder = program.parent().unwrap_or(Path::new("/")).display();
        command.env("PATH", format!("{own_folder}:/usr/local/bin:/usr/bin:/bin"));
        // The compiler may be a script that calls ccache, which needs a home even when disabled.
        command.env("CCACHE_DISABLE", "1").env("HOME", &self.kit).args(flags);
        command.arg("-include").arg(self.kit.join("prelude.h"));
        command
    }

    /// Runs the compiler. If it blames the machine, the machine is tested, because a source can
    /// forge any message. If the machine is well again, the compiler runs once more.
    fn run(&self, command: &mut Command, folder: &Path) -> Result<Build, GradeError> {
        let build = self.run_once(command, folder)?;
        if !build.blames_machine() {
            return Ok(build);
        }
        machine::check(folder, machine::workers())?;
        self.run_once(command, folder)
    }

    fn run_once(&self, command: &mut Command, folder: &Path) -> Result<Build, GradeError> {
        let temp = folder.join(TEMP_FOLDER);
        fs::create_dir_all(&temp)?;
        let mut process = self.sandbox.spawn(Job::Compiler, command.env("TMPDIR", temp), folder)?;
        let mut log: Vec<u8> = Vec::new();
        let termination = loop {
            match process.read(&mut log)? {
                Some(termination) => break termination,
                None if log.len() > MAX_LOG_BYTES => break Termination::Endless,
                None => {}
            }
        };
        Ok(Build::new(termination, &log, [folder, &self.kit]))
    }
}

/// Returns an error if the grader's own C++ did not build.
fn require(build: Build) -> Result<(), GradeError> {
    if build.is_success() { Ok(()) } else { Err(GradeError::BrokenCompiler(build.first_error())) }
}
