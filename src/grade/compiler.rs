//! Builds a student's program together with the grader's C++, which is in `assets/grader`.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::GradeError;
use super::build::Build;
use super::handin::{InnerPath, Project};
use super::sandbox::{Ending, Job, Sandbox};

/// The name of the program in the folder where it was built.
pub const PROGRAM: &str = "a.out";
const MAX_LOG_BYTES: usize = 1 << 20;
const STDAFX: &str = include_str!("../../assets/grader/include/stdafx.h");
const STDAFX_NAMES: [&str; 6] = ["stdafx", "pch", "targetver", "framework", "tchar", "sdkddkver"];
const FILES: [(&str, &str); 10] = [
    ("chance.cpp", include_str!("../../assets/grader/chance.cpp")),
    ("console.cpp", include_str!("../../assets/grader/console.cpp")),
    ("probe.cpp", include_str!("../../assets/grader/probe.cpp")),
    ("void-main.cpp", include_str!("../../assets/grader/void-main.cpp")),
    ("prelude.h", include_str!("../../assets/grader/prelude.h")),
    ("own-names.h", include_str!("../../assets/grader/own-names.h")),
    ("usual-headers.h", include_str!("../../assets/grader/usual-headers.h")),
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

const HEADERS: &[&str] = &["usual-headers.h"];
const DIALECTS: [Dialect; 6] = [
    Dialect { standard: "c++17", headers: &[], note: None },
    Dialect { standard: "c++17", headers: HEADERS, note: Some("needed missing headers") },
    Dialect { standard: "c++14", headers: &[], note: Some("needed C++14") },
    Dialect { standard: "c++14", headers: HEADERS, note: Some("needed C++14 and missing headers") },
    Dialect { standard: "c++20", headers: HEADERS, note: Some("needed C++20") },
    Dialect {
        standard: "c++14",
        headers: &["usual-headers.h", "own-names.h"],
        note: Some("needed a name that Linux also uses, such as random"),
    },
];

/// The C++ compiler, with the sandbox that it and its programs run in.
pub struct Compiler {
    pub sandbox: Sandbox,
    program: PathBuf,
    flags: Vec<String>,
    /// The folder with the grader's C++.
    kit: PathBuf,
}

impl Compiler {
    /// Finds the compiler that `CXX` names, and shows that it can build a correct program. The
    /// grader's C++ is written to `kit`.
    pub fn new(
        kit: PathBuf,
        is_confined: bool,
        is_interrupted: Arc<AtomicBool>,
    ) -> Result<Compiler, GradeError> {
        let line = env::var("CXX").unwrap_or_default();
        let mut words = line.split_whitespace().map(String::from);
        let program = find_program(&words.next().unwrap_or("c++".into()))?;
        fs::create_dir_all(kit.join("include"))?;
        for (name, text) in FILES {
            fs::write(kit.join(name), text)?;
        }
        for name in STDAFX_NAMES {
            fs::write(kit.join(format!("include/{name}.h")), STDAFX)?;
        }
        let mut readable = installation(&program.canonicalize()?);
        readable.push(kit.clone());
        let sandbox = Sandbox { is_confined, readable, is_interrupted };
        let mut compiler = Compiler { sandbox, program, flags: words.collect(), kit };

        let folder = compiler.kit.clone();
        for flag in OPTIONAL_FLAGS {
            let arguments = ["-Werror", "-fsyntax-only", "-xc++", "/dev/null", flag];
            if compiler.run(compiler.command().args(arguments), &folder)?.is_success() {
                compiler.flags.push(flag.into());
            }
        }
        let arguments = ["-std=c++17", "-w", "-c", "chance.cpp", "console.cpp", "void-main.cpp"];
        let mut build = compiler.run(compiler.command().args(arguments), &folder)?;
        if build.is_success() {
            let probe =
                Project { folder, units: vec![InnerPath::new("probe.cpp")], ..Project::default() };
            build = compiler.build_as(&DIALECTS[0], &probe)?;
        }
        if !build.is_success() {
            return Err(GradeError::BrokenCompiler(build.first_error()));
        }
        Ok(compiler)
    }

    /// Returns the folder in which the correct program was built.
    pub fn probe_folder(&self) -> &Path {
        &self.kit
    }

    /// Builds a project in the first dialect that works. If none does, the failure with the fewest
    /// errors is the one that shows the student's real mistake.
    pub fn build(&self, project: &Project) -> Result<Build, GradeError> {
        let mut best = self.build_as(&DIALECTS[0], project)?;
        for dialect in &DIALECTS[1..] {
            if best.is_success() || best.was_stopped() {
                break;
            }
            let build = self.build_as(dialect, project)?;
            if build.is_success() || build.errors().count() < best.errors().count() {
                best = build;
            }
        }
        Ok(best)
    }

    fn build_as(&self, dialect: &Dialect, project: &Project) -> Result<Build, GradeError> {
        let Project { folder, units, .. } = project;
        let kit = |name: &str| self.kit.join(name);
        let mut command = self.command();
        command.arg(format!("-std={}", dialect.standard));
        command.args(["-Wreturn-type", "-Wno-narrowing", "-pthread", "-iquote.", "-o", PROGRAM]);
        command.arg("-I").arg(kit("include")).args([kit("chance.o"), kit("console.o")]);
        for header in dialect.headers {
            command.arg("-include").arg(kit(header));
        }
        if project.has_void_main {
            command.arg("-Dmain=student_main").arg(kit("void-main.o"));
        }
        // With the dot, no file's name can be taken for an option.
        command.arg("-xc++").args(units.iter().map(|unit| Path::new(".").join(&**unit)));
        let build = self.run(&mut command, folder)?;
        if build.is_success() {
            // The linker may not change modes, because Landlock cannot limit that to one folder.
            fs::set_permissions(folder.join(PROGRAM), Permissions::from_mode(0o700))?;
        }
        Ok(Build { note: dialect.note, ..build })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        let own_folder = self.program.parent().unwrap_or(Path::new("/")).display();
        command.env("PATH", format!("{own_folder}:/usr/local/bin:/usr/bin:/bin"));
        command.env("CCACHE_DISABLE", "1").args(&self.flags);
        command.arg("-include").arg(self.kit.join("prelude.h"));
        command
    }

    fn run(&self, command: &mut Command, folder: &Path) -> Result<Build, GradeError> {
        let mut process =
            self.sandbox.spawn(Job::Compiler, command.env("TMPDIR", folder), folder)?;
        let mut bytes: Vec<u8> = Vec::new();
        let ending = loop {
            match process.read(&mut bytes)? {
                Some(ending) => break ending,
                None if bytes.len() > MAX_LOG_BYTES => break Ending::Endless,
                None => {}
            }
        };
        // The temporary folders' names would differ from one run to the next.
        let mut log = String::from_utf8_lossy(&bytes).replace("./", "");
        for path in [folder, &self.kit] {
            log = log.replace(&format!("{}/", path.display()), "");
        }
        Ok(Build { ending, log, note: None })
    }
}

fn find_program(name: &str) -> Result<PathBuf, GradeError> {
    let folders =
        if name.contains('/') { ".".into() } else { env::var_os("PATH").unwrap_or_default() };
    let found = env::split_paths(&folders).map(|folder| folder.join(name)).find(|it| it.is_file());
    Ok(path::absolute(found.ok_or_else(|| GradeError::NoCompiler(name.into()))?)?)
}

/// Returns the folders of a compiler's installation, which lie beside the `bin` that it is in.
fn installation(program: &Path) -> Vec<PathBuf> {
    let prefix = program.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
    let is_part = |name: &str| {
        ["bin", "include", "lib", "lib64", "libexec"].contains(&name)
            || name.ends_with("-linux-gnu")
    };
    let entries = prefix.and_then(|prefix| prefix.read_dir().ok()).into_iter().flatten().flatten();
    let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
    parts.map(|entry| entry.path()).collect()
}
