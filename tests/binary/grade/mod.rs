//! Tests of `grade`, on real C++ programs. Without a compiler or Landlock they print SKIPPED, unless
//! `REQUIRE_GRADER` is set.

#[path = "../../class/mod.rs"]
mod class;
mod columns;
mod command;
mod compiling;
mod downloads;
#[cfg(target_os = "linux")]
mod machine;
#[cfg(target_os = "linux")]
mod sandbox;

/// The line of both plain programs that rolls a die.
const DIE: &str = "int die() { return rand() % 6 + 1; }";

fn pig(edits: &[(&str, &str)]) -> String {
    class::edited("pig/plain.cpp", edits)
}

fn bank(edits: &[(&str, &str)]) -> String {
    class::edited("bank/plain.cpp", edits)
}
