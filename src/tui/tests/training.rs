//! Tests of Train and the daily round on screen.

use super::test_app::TestApp;
use super::test_app::after_noon;
use super::test_app::both_sizes;
use crate::analysis::daily;
use crate::analysis::explanation::Explanation;
use crate::analysis::numbers::scores;
use crate::analysis::training;
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::Rules;
use crate::engine::transcript;
use crate::store::data_dir::DataDir;
use crate::store::training_log::TrainingLog;
use crate::tests::{PIG, TRAINING, write_file};
use crate::tui::capabilities::{Capabilities, ColorSupport, Glyphs};
use crate::tui::keyboard::key::Key;
use crate::tui::screen::Destination;
use crate::tui::session::Session;
use insta::assert_snapshot;
use std::path::Path;
use tempfile::tempdir;

fn training(home: &Path) -> TrainingLog {
    TrainingLog::load(&DataDir(home.into()))
}

fn train(home: &Path, rules: Rules, seed: u64) -> TestApp {
    let capabilities = Capabilities { colors: ColorSupport::Indexed, glyphs: Glyphs::Unicode };
    TestApp::open(
        Session::new(DataDir(home.into()), &[], after_noon(0)),
        Some(Destination::Train { rules, seed }),
        capabilities,
    )
}

#[test]
fn a_round_takes_the_games_own_keys_shows_both_chances_and_stores_nothing() {
    for kind in [Pig, Bank] {
        let home = tempdir().unwrap();
        let mut app = train(home.path(), Rules::standard(kind), 7);
        for (number, exercise) in
            (1..).zip(training::round(Rules::standard(kind), &[], &training(home.path()), 7))
        {
            let best = exercise.advice.best;
            let answer = if number <= 7 { best } else { best.other() };
            app.shows(&format!("{number} of 10")).play(transcript::answer(kind, answer));
            app.shows(if answer == best { "RIGHT" } else { "WRONG" });
            app.shows(&format!(" {:.1}%", 100.0 * exercise.advice.roll));
            app.play("\n");
        }
        app.shows("You got 7 of 10 right.").play("y").shows("1 of 10").play("\x1b").shows("Train");
        app.quit();
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn the_menu_trains_the_chosen_game() {
    TestApp::new("").select("Train").keys("\n").shows("Pig to 50 · training");
    TestApp::new("").select("Train").keys(">\n").shows("Bank to 150 · training");
    let home = tempdir().unwrap();
    assert_snapshot!(
        "training",
        both_sizes(train(home.path(), Rules::standard(Bank), 1).play("y"))
    );
}

#[test]
fn an_own_mistake_is_named_only_after_the_answer_and_not_asked_again_once_corrected() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/game.json", PIG);
    for (key, note) in [("h", "mistake, again"), ("r", "in a past game"), ("r", "")] {
        let mut app = train(home.path(), Rules::standard(Pig), 1);
        app.resize(40, if key == "h" { 24 } else { 12 });
        let mut notes = String::new();
        for _ in 0..10 {
            let text = app.lacks("mistake").play(key).text();
            notes.extend(text.lines().filter(|line| line.contains("mistake")));
            app.shows(" of 10");
            app.play("\n");
        }
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{notes}");
    }
}

/// Opens the daily round from the menu, `hours` after the first noon.
fn daily_at(home: &Path, hours: i64) -> TestApp {
    let mut app = TestApp::at(home, "--speed instant");
    app.inner().set_time(after_noon(hours));
    app.select("Daily").keys("\n");
    app
}

/// Returns the keys that answer a day's positions, with the third answer wrong.
fn answers(hours: i64) -> Vec<String> {
    let key = |(index, exercise): (usize, &training::Exercise)| {
        let choice = if index == 2 { exercise.advice.best.other() } else { exercise.advice.best };
        format!("{}\n", transcript::answer(Pig, choice))
    };
    daily::round(after_noon(hours).today).iter().enumerate().map(key).collect()
}

#[test]
fn the_daily_round_has_one_attempt_and_goes_on_where_it_stopped() {
    let home = tempdir().unwrap();
    let answers = answers(0);
    let mut first = daily_at(home.path(), 0);
    first.shows("Daily 2026-12-25").keys(&answers[..2].concat()).keys(answers[2].trim());
    assert_eq!(training(home.path()).answers(after_noon(0).today), [true, true, false]);
    assert_snapshot!("daily", both_sizes(first.shows("WRONG")));
    first.keys("\x1b").shows("7 to go");

    daily_at(home.path(), 0).shows("4 of 10").keys(&answers[3..].concat());
    let mut again = daily_at(home.path(), 0);
    again
        .keys("rhy")
        .shows("You got 9 of 10 right.")
        .shows("Streak 1, best 1. Average 9.0.")
        .shows("in 12 h 0 min");
    let shared = again.inner().take_daily_result().unwrap().text(true);
    assert_eq!(shared, "piggybank daily 2026-12-25  9/10\n++-+++++++");
    assert_snapshot!("daily_score", both_sizes(&mut daily_at(home.path(), 0)));
    again.keys("\x1b").shows("9/10 today · streak 1");
}

#[test]
fn a_round_keeps_its_day_past_midnight_and_when_the_clock_goes_back() {
    let home = tempdir().unwrap();
    let mut app = daily_at(home.path(), 0);
    app.keys(&answers(0)[..5].concat()).inner().set_time(after_noon(12));
    app.keys(&answers(0)[5..].concat()).shows("2026-12-25").shows("A new round is waiting");
    app.keys("\x1b").shows("new today · streak 1").keys("\n").shows("2026-12-26");
    app.keys(&answers(24).concat()).shows("Streak 2, best 2.");

    daily_at(home.path(), 0).shows("You got 9 of 10 right.");
    daily_at(home.path(), 48).keys("\x1b").shows("new today · streak 2");
    daily_at(home.path(), 72).keys("\x1b").shows("new today").lacks("streak");
}

#[test]
fn with_a_damaged_file_the_round_is_played_under_a_warning() {
    let home = tempdir().unwrap();
    write_file(home.path(), "training.json", &TRAINING[..30]);
    TestApp::at(home.path(), "").shows("Could not read training.json");
    daily_at(home.path(), 0).keys("r").shows("Not saved  your answers").keys("\n").shows("2 of 10");
}

#[test]
fn a_morning_and_the_next_evening_make_a_streak_west_of_utc() {
    let home = tempdir().unwrap();
    daily_at(home.path(), -3).keys(&answers(-3).concat());
    daily_at(home.path(), 30)
        .shows("2026-12-26")
        .keys(&answers(30).concat())
        .shows("Streak 2, best 2.");
}

#[test]
fn every_miss_can_be_reached_and_reopened_at_any_size() {
    let home = tempdir().unwrap();
    let exercises = daily::round(after_noon(0).today);
    let mut app = daily_at(home.path(), 0);
    for exercise in &exercises {
        app.keys(transcript::answer(Pig, exercise.advice.best.other())).keys("\n");
    }
    for (width, height) in [(40, 12), (60, 22), (80, 24), (200, 60)] {
        app.resize(width, height).press(Key::Home);
        for (number, exercise) in (1..).zip(&exercises) {
            let Explanation { rule, chances, .. } = &exercise.explanation;
            app.shows("You got 0 of 10")
                .shows(&format!("▸ {number:2}  {}", scores(&exercise.game)));
            app.keys("\n").shows(&format!("{number} of 10")).shows("WRONG").shows(chances);
            app.shows(rule.split_once(", ").unwrap().0);
            assert_eq!(app.text().contains("it was close"), exercise.advice.gap() < 1.0);
            app.keys(if number % 2 == 0 { "\n" } else { "\x1b" }).keys("j");
        }
    }
}

#[test]
fn the_result_of_train_lists_the_misses_first_and_a_held_enter_opens_none() {
    let home = tempdir().unwrap();
    let exercises = training::round(Rules::standard(Bank), &[], &training(home.path()), 7);
    let mut app = train(home.path(), Rules::standard(Bank), 7);
    for (number, exercise) in (1..).zip(&exercises) {
        let best = exercise.advice.best;
        app.play(transcript::answer(Bank, if number == 8 { best.other() } else { best }));
        app.wait(1000).keys("\n");
    }
    for _ in 0..30 {
        app.wait(30).keys("\n").shows("▸  8");
    }
    app.play("\n").shows("8 of 10").shows("WRONG").shows("ing wins ");
}

#[test]
fn the_daily_round_introduces_itself_and_its_help_has_its_goal() {
    let home = tempdir().unwrap();
    let mut app = daily_at(home.path(), 0);
    app.shows("questions in Pig to 100, the same for everyone.");
    app.keys("?").shows("The daily round").shows("first to 100").lacks("first to 50");
    app.keys("?r\n").shows("2 of 10").lacks("the same for everyone");
}

#[test]
fn a_second_copy_says_that_a_question_was_already_answered() {
    let home = tempdir().unwrap();
    let answers = answers(0);
    let [mut first, mut second] = [0, 0].map(|hours| daily_at(home.path(), hours));
    first.keys(&answers[..2].concat());
    let other = if answers[0].trim() == "r" { "h" } else { "r" };
    second.keys(other).shows("ALREADY ANSWERED").lacks("WRONG").keys("\n").shows("3 of 10");
    assert_eq!(training(home.path()).answers(after_noon(0).today), [true, true]);
}

#[test]
fn a_stored_day_in_the_future_is_kept_and_counts_when_it_comes() {
    let home = tempdir().unwrap();
    daily_at(home.path(), 24).keys(&answers(24).concat());
    daily_at(home.path(), 0).keys(&answers(0).concat()).shows("Streak 1, best 2.");
    daily_at(home.path(), 24).shows("You got 9 of 10 right.").shows("Streak 2, best 2.");
}

#[test]
fn the_threshold_and_the_selected_question_are_whole_at_every_size() {
    let home = tempdir().unwrap();
    let mut app = daily_at(home.path(), 0);
    app.keys(&answers(0).concat());
    for width in [40, 41, 60, 77, 78, 79, 80, 121, 122] {
        for height in 12..=33 {
            app.resize(width, height).press(Key::End).shows("▸ 10  15–13").shows("Average 9.0.");
            app.press(Key::Home).keys("\n").shows("Roll. At 26–81, roll until you win.");
            app.lacks("▲").keys("\n");
        }
    }
}

#[test]
fn the_result_counts_the_stored_answer_when_two_copies_answered_at_once() {
    let home = tempdir().unwrap();
    let answers = answers(0);
    let mut app = daily_at(home.path(), 0);
    app.keys(&answers[0]);
    let other_copy = r#"{"version": 1, "daily": {"2026-12-25": "-"}, "retired": {}}"#;
    write_file(home.path(), "training.json", other_copy);
    app.keys(&answers[1..].concat()).shows("You got 8 of 10 right.").shows("Average 8.0.");
}

#[test]
fn one_key_opens_the_map_from_either_result_at_any_size() {
    let home = tempdir().unwrap();
    let mut daily = daily_at(home.path(), 0);
    daily.keys(&answers(0).concat());
    let mut bank = train(home.path(), Rules::standard(Bank), 1);
    bank.play(&"y\n".repeat(10));
    for (app, title) in [(&mut daily, "in Pig to 100"), (&mut bank, "in Bank to 150")] {
        for (width, height) in [(40, 12), (80, 24), (200, 60)] {
            app.resize(width, height).shows("M map").keys("m").shows(title).shows("against");
            app.lacks("mistake").keys("\x1b").shows("You got");
        }
    }
}

#[test]
fn only_a_high_daily_score_points_to_train() {
    let home = tempdir().unwrap();
    daily_at(home.path(), 0)
        .keys(&answers(0).concat())
        .resize(40, 12)
        .shows("Try Train in the menu.");
    daily_at(home.path(), 24).keys(&"r\n".repeat(10)).shows("You got").lacks("Train");
}

#[test]
fn the_count_stays_in_the_narrowest_heading() {
    let home = tempdir().unwrap();
    let session = Session::new(DataDir(home.path().into()), &[], after_noon(0));
    let practice = Destination::Daily(after_noon(-24).today);
    let capabilities = Capabilities { colors: ColorSupport::Indexed, glyphs: Glyphs::Unicode };
    let mut app = TestApp::open(session, Some(practice), capabilities);
    app.shows("Practice 2026-12-24").resize(40, 12);
    for number in 1..=10 {
        app.shows("Practice").shows("Pig to 100").shows(&format!("{number} of 10")).play("r\n");
    }
}
