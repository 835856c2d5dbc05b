//! Tests of `daily`: its arguments, its plain mode and the result to share.

use std::fs;
use std::path::Path;

use chrono::{Timelike, Utc};

use super::{Run, command, run, run_in};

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
        .wait_for("❌")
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
        .wait_for("ing wins")
        .signal(rustix::process::Signal::KILL)
        .exit();
    let stored = fs::read_to_string(home.path().join("training.json")).unwrap();
    assert!(stored.contains("\"+\"") || stored.contains("\"-\""), "{stored}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_open_menu_moves_on_to_the_new_round_at_midnight() {
    // In this zone, the date changes two seconds from now.
    let now = Utc::now();
    let offset = (now.num_seconds_from_midnight() + 2) % (24 * 3600);
    let zone = format!("ZONE+{}:{}:{}", offset / 3600, offset / 60 % 60, offset % 60);
    let today = (now - chrono::TimeDelta::seconds(offset.into())).date_naive();
    let stored =
        format!(r#"{{"version": 1, "daily": {{"{today}": "++++++++++"}}, "retired": {{}}}}"#);
    let line = format!("echo '{stored}' > $HOME/training.json; TZ={zone} exec piggybank");
    let (mut terminal, _home) = super::terminal::open(&line);
    terminal.wait_for("new today · streak 1");
}

/// Runs `daily` in a time zone that is given in the POSIX form.
fn daily_in_zone(home: &Path, zone: &str, options: &str, input: &str) -> Run {
    let mut command = command(home, &format!("daily --ascii {options}"));
    Run::of(command.env("TZ", zone).write_stdin(input))
}

/// Returns a zone in which it is now near noon, so that the date cannot change during a test.
fn zone_at_noon() -> String {
    format!("ZONE{:+}", Utc::now().hour() as i32 - 12)
}

#[test]
fn a_plain_round_is_stored_and_continues_where_it_stopped() {
    let home = tempfile::tempdir().unwrap();
    let zone = zone_at_noon();
    let first = daily_in_zone(home.path(), &zone, "--plain", "r\nx\nH\r\nr\n");
    assert!(first.code == 1 && first.err.contains("not finished"), "{}", first.err);
    assert_eq!(first.out.matches("ing wins").count(), 3);
    assert!(first.out.contains("You must enter R or H") && first.out.is_ascii());

    let second = daily_in_zone(home.path(), &zone, "--plain", &"h\n".repeat(7));
    assert!(second.code == 0 && second.out.contains("Streak 1, best 1."), "{}", second.err);
    assert!(second.out.contains("Question 4 of") && !second.out.contains("Question 3 of"));
    let right = (first.out + &second.out).matches("\nRight.").count();
    let shared = daily_in_zone(home.path(), &zone, "--share", "").out;
    assert!(second.out.ends_with(&shared) && shared.contains(&format!("  {right}/10\n")));
}

#[test]
fn a_plain_round_takes_whole_words_and_stops_at_q() {
    let practice = |input: &str| run("daily --plain --date 2025-01-15", input);
    let verdicts = |run: &Run| {
        Vec::from_iter(run.out.lines().filter(|line| line.contains("ing wins")).map(String::from))
    };
    let words = practice("roll\nHOLD\nQ\nr\n");
    assert!(words.code == 1 && words.err.contains("not finished") && !words.out.contains("must"));
    assert_eq!(verdicts(&words), verdicts(&practice("r\nh\n")));
    assert_eq!(verdicts(&words).len(), 2);
}

#[test]
fn a_plain_round_of_a_past_day_stores_nothing() {
    let played = run("daily --plain --ascii --date 2025-01-15", "r\n".repeat(10));
    insta::assert_snapshot!(played.out);
}

#[test]
fn a_plain_round_that_cannot_be_saved_says_so_and_leaves_the_file() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("training.json"), &TRAINING[..30]).unwrap();
    let played = run_in(home.path(), "daily --plain", "r\n".repeat(10));
    assert!(played.out.contains("Not saved: your answers") && played.out.contains("You got"));
    assert!(played.err.contains("training.json"), "{}", played.err);
    assert_eq!(fs::read_to_string(home.path().join("training.json")).unwrap(), TRAINING[..30]);
}

#[test]
#[cfg(unix)]
fn a_day_played_in_the_east_can_be_shared_in_the_west_where_it_has_not_come_yet() {
    let home = tempfile::tempdir().unwrap();
    // These zones are 26 hours apart, so their dates always differ.
    let [east, west] = ["EAST-14", "WEST+12"];
    let played = daily_in_zone(home.path(), east, "--plain", &"r\n".repeat(10)).out;
    let date = &played.split("piggybank daily ").nth(1).unwrap()[..10];
    assert_eq!(daily_in_zone(home.path(), west, "--share", "").code, 1);
    let shared = daily_in_zone(home.path(), west, &format!("--share --date {date}"), "");
    assert!(shared.code == 0 && played.ends_with(&shared.out));
}
