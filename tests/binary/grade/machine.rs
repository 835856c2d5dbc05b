//! Tests that a failure of the machine stops the class and blames nobody, and that the compiler may
//! be set up in the usual ways.

use std::env;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;

use rustix::process::getuid;

use super::class::{Classroom, Graded};
use crate::PROGRAM;

/// No other process runs as this user, so a limit on processes is exact.
const UNUSED_UID: u32 = 61_234;

pub fn add_script(classroom: &Classroom, name: &str, body: &str) {
    classroom.add(&format!("../{name}"), format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(classroom.path(name), Permissions::from_mode(0o755)).unwrap();
}

pub fn compiler() -> String {
    env::var("CXX").unwrap_or("c++".into())
}

#[track_caller]
fn assert_stopped(graded: &Graded, words: &str) {
    assert_eq!((graded.code, graded.out.as_str(), graded.table.as_str()), (2, "", ""));
    assert!(graded.err.contains(words), "{}", graded.err);
}

#[test]
fn without_space_or_processes_nobody_is_graded() {
    let classroom = Classroom::new();
    classroom.add("a.cpp", "int main() {}");
    assert!(classroom.command("cp").args([PROGRAM, "piggybank"]).status().unwrap().success());
    let grade_with = |limit: &str, uid: u32| {
        let mut command = classroom.command("prlimit");
        classroom.run(command.args([limit, "./piggybank", "grade", "pig", "class"]).uid(uid))
    };
    // A limit on the size of files fails a write as a full disk does, and needs no mount.
    let Some(graded) = grade_with("--fsize=4000000", getuid().as_raw()) else { return };
    assert_stopped(&graded, classroom.path("tmp").to_str().unwrap());
    if getuid().is_root() {
        for name in ["", "tmp"] {
            chown(classroom.path(name), Some(UNUSED_UID), None).unwrap();
        }
        for limit in ["--nproc=1", "--nproc=5"] {
            assert_stopped(&grade_with(limit, UNUSED_UID).unwrap(), "cannot start another process");
        }
    }
}

/// This compiler fails once for `once.cpp`, and for good from `always.cpp` on.
#[test]
fn a_compiler_that_fails_during_the_class_blames_nobody() {
    let classroom = Classroom::new();
    let state = classroom.path("state");
    let script = format!(
        "case \"$*\" in *always.cpp*) : > {state:?};; *once.cpp*) [ -e failed ] || is_first=1;; esac\n\
         [ $is_first ] && : > failed && echo 'c++: vfork: Resource temporarily unavailable' && exit 1\n\
         [ -e {state:?} ] && echo 'c++: error: gone' && exit 1\n\
         exec {} \"$@\"",
        compiler()
    );
    add_script(&classroom, "cxx", &script);
    let grade = |name: &str| {
        classroom.add(&format!("{name}.cpp"), "int main() {}");
        let mut command = classroom.grade_command(&format!("pig class/{name}.cpp --unconfined"));
        classroom.run(command.env("CXX", "./cxx"))
    };
    let Some(graded) = grade("once") else { return };
    assert!(graded.cell("once", "notes").starts_with("unreadable"), "{}", graded.table);
    fs::remove_dir_all(classroom.path("runs")).unwrap();
    assert_stopped(&grade("always").unwrap(), "gone. It was grading always. Move runs away");
}

/// The compiler lies under a home folder, and behind a cache that cannot run. It knows C++20 only
/// by its old name.
#[test]
fn a_compiler_may_be_old_and_lie_anywhere_and_a_cache_is_passed_over() {
    let classroom = Classroom::new();
    classroom.add("a.cpp", "int main() { for (int a[1] = {}; int b : a) return b; char8_t c; }");
    let header = classroom.path("home/tools/include/own.h");
    classroom.add("../home/tools/include/own.h", "");
    let refuses = "case \"$*\" in *c++20*) echo 'c++: error: unrecognized option'; exit 1;; esac";
    let script = format!("{refuses}\nexec {} -include {header:?} \"$@\"", compiler());
    add_script(&classroom, "home/tools/bin/cxx", &script);
    add_script(&classroom, "cache/ccache", "exit 1");
    symlink("ccache", classroom.path("cache/cxx")).unwrap();
    let folders = ["cache", "home/tools/bin"].map(|name| classroom.path(name));
    let mut command = classroom.grade_command("pig class");
    command.env("CXX", "ccache cxx").env("PATH", env::join_paths(folders).unwrap());
    let Some(graded) = classroom.run(&mut command) else { return };
    assert!(
        graded.cell("a", "notes").starts_with("needed C++20"),
        "{}{}",
        graded.err,
        graded.table
    );
}
