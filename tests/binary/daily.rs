//! Tests of `daily`: its arguments, its plain mode and the result to share.

use std::fs;

use super::{run, run_in};

pub const TRAINING: &str = include_str!("../fixtures/training-version-1.json");

#[test]
fn a_future_or_bad_date_is_exit_2() {
    run("daily --date 9999-01-01", "").assert_refused("in the future");
    for date in ["2025-02-29", "25-01-15", "yesterday"] {
        run(&format!("daily --date {date}"), "").assert_refused("such as 2026-12-01");
    }
    run("daily", "").assert_refused("needs a terminal");
}

#[test]
fn only_a_finished_round_is_shared() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("training.json"), TRAINING).unwrap();
    let share =
        |options: &str| run_in(home.path(), &format!("daily --share --ascii {options}"), "");
    assert_eq!(share("--date 2025-01-15").out, "piggybank daily 2025-01-15  8/10\n++-++++-++\n");
    for unfinished in [share("--date 2025-01-16"), share("")] {
        assert!(unfinished.code == 1 && unfinished.err.contains("not finished"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_past_day_stores_nothing_and_its_line_follows_the_full_screen() {
    let line = "exec piggybank daily --date 2025-01-15 --speed instant";
    let (mut terminal, home) = super::terminal::open(line);
    terminal.wait_for("1 of 10").send(&"r\r".repeat(10)).wait_for("You got").send("q").exit();
    terminal
        .wait_for("piggybank daily 2025-01-15")
        .wait_for("(practice)")
        .wait_for("🟩")
        .wait_for("🟥")
        .assert_restored();
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn an_answer_whose_verdict_was_seen_outlasts_kill_9() {
    let (mut terminal, home) = super::terminal::open("exec piggybank daily --speed instant");
    terminal
        .wait_for("1 of 10")
        .send("r")
        .wait_for("It is better")
        .signal(rustix::process::Signal::KILL)
        .exit();
    let stored = fs::read_to_string(home.path().join("training.json")).unwrap();
    assert!(stored.contains("\"+\"") || stored.contains("\"-\""), "{stored}");
}
