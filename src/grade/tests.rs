//! Tests of the parts of `grade` that need no compiler. The rest are in `tests/binary/grade`.

use std::path::Path;

use super::build::Build;
use super::columns::{Cell, Column, Mark};
use super::row::{Row, Totals};
use super::sandbox::Termination;
use super::table::as_text;
use crate::engine::rules::{GameKind, Rules};

#[cfg(target_os = "linux")]
#[test]
fn a_confined_thread_writes_only_in_its_folders() {
    if !super::sandbox::can_confine() {
        assert!(std::env::var_os("REQUIRE_GRADER").is_none());
        // The test runner hides what `eprintln!` prints, but not this.
        let skipped = b"SKIPPED: this machine has no Landlock\n";
        return std::io::Write::write_all(&mut std::io::stderr(), skipped).unwrap();
    }
    let [own, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let can_write = |folder: &Path| std::fs::write(folder.join("marks.txt"), "").is_ok();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            super::sandbox::confine_writing(&[own.path()]).unwrap();
            assert!(can_write(own.path()) && !can_write(other.path()));
        });
    });
    assert!(can_write(other.path()));
}

#[test]
fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
    let changed = "=1+1|+a|-a|@a| a|#N/A|00123|0|123456789012|1e5|1.50|1,000|50%|$5|3/4|3-4|May 21|\
                   21 sept|mar1|10:30 pm|2026-01-02|(5)|true|FALSE";
    for field in changed.split('|') {
        assert_eq!(as_text(field), format!("'{field}"));
    }
    for field in "|20261234|7|May|Mayer 21|may_21|s123|a123|j5|O'Neil|not tested|zoë".split('|') {
        assert_eq!(as_text(field), field);
    }
}

#[test]
fn no_formula_follows_a_semicolon() {
    assert_eq!(as_text("a;=1+1; @b;\"+c"), "a;'=1+1;' @b;'\"+c");
    assert_eq!(as_text("late; hung"), "late; hung");
}

#[test]
fn the_log_is_the_same_each_time_and_says_where_it_is_cut() {
    let build = |log: &str| {
        Build::new(Termination::Exited(1), log.as_bytes(), ["/t/a", "/t/kit"].map(Path::new))
    };
    let log = "a.cpp:1:10: fatal error: ../lib/dice.h: No such file or directory\n\
               ld: /t/a/.temp/ccAb12Cd.o: in function `f', /t/a/.temp/my pig-1a2b3c.o, /t/kit/randomness.o";
    let stable = "a.cpp:1:10: fatal error: ../lib/dice.h: No such file or directory\n\
                  ld: temporary.o: in function `f', temporary.o, randomness.o";
    assert_eq!(build(log).short_log(), stable);
    assert!(build(&"error\n".repeat(302)).short_log().ends_with("error\n(and 2 more lines)"));
}

#[test]
fn the_line_on_screen_and_the_totals_say_what_is_left() {
    let mut totals = Totals::default();
    let mut summary = |marks: &[(Column, Mark)], has_crashed: bool| {
        let mut row = Row::new("a", Rules::standard(GameKind::Pig));
        row.inform(["needed C++14"]);
        let passes = Column::of(GameKind::Pig).map(|column| (column, Mark::Pass));
        for (column, mark) in passes.chain(marks.iter().copied()) {
            row.set(column, Cell::new(mark, ""));
        }
        if has_crashed {
            row.add_failure(Termination::Crashed, "");
        }
        row.count_in(&mut totals);
        assert!(row.fields().last().unwrap().starts_with("needed C++14"));
        row.summary()
    };
    let mixed = [
        (Column::Rules, Mark::Unreadable),
        (Column::Case, Mark::Fail),
        (Column::Pot, Mark::NotTested),
    ];
    assert_eq!(summary(&[], false), "a: no faults found");
    assert_eq!(summary(&[], true), "a: every cell passes, but see the report. Notes: crashed");
    assert_eq!(summary(&mixed, false), "a: fails case; left to check: rules, pot");
    assert_eq!(summary(&[(Column::Rules, Mark::DoesNotCompile)], false), "a: does not compile");
    let Totals { passed, failed, not_compiled, need_a_look } = totals;
    assert_eq!([passed, failed, not_compiled, need_a_look], [1, 1, 1, 2]);
}
