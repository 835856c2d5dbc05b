//! Tests of how the app loads and shows a data folder.

use super::test_app::TestApp;
use super::test_app::both_sizes;
use crate::store::data_dir::DataDir;
use crate::store::format::{self, StoredGame};
use crate::tests::{BANK, PIG, SETTINGS, UNFINISHED, write_file};
use crate::tests::{any_game, seeded};
use crate::tui::keyboard::key::Key;
use insta::assert_snapshot;
use proptest::prelude::*;
use std::fs;
use tempfile::tempdir;

#[test]
fn a_game_that_a_crash_left_unfiled_counts_once_and_is_filed() {
    for name in ["unfinished/game.json", "unfinished/game.lock"] {
        let home = tempdir().unwrap();
        write_file(home.path(), name, PIG);
        let folder = DataDir(home.path().into());
        assert_eq!(folder.finished().games.len(), 1);
        TestApp::at(home.path(), "").lacks("Continue").quit();
        let games = folder.finished().games;
        assert!(games.len() == 1 && games[0].path.starts_with(home.path().join("finished")));
        assert_eq!(home.path().join("unfinished").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn continue_restores_the_score_and_the_transcript() {
    let home = tempdir().unwrap();
    let mut first = TestApp::at(home.path(), "bank --goal 200 --speed instant");
    let transcript = first.keys("yny").transcript();
    first.quit();
    let mut second = TestApp::at(home.path(), "");
    second.shows("▸ Continue").shows("Bank: You").play("\n").shows("to 200");
    assert_eq!(second.transcript(), transcript);
}

#[test]
fn a_new_game_over_an_unfinished_one_asks_first() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "unfinished/game.json", UNFINISHED);
    TestApp::at(home.path(), "bank --seed 1").lacks("is waiting").quit();
    TestApp::at(home.path(), "pig --seed 1").lacks("is waiting").quit();
    TestApp::at(home.path(), "")
        .keys("j\n")
        .shows("is waiting")
        .keys("\x1b")
        .shows("Continue")
        .quit();
    TestApp::at(home.path(), "pig").shows("is waiting").keys("\n").shows("against perfect").quit();
    assert_eq!(fs::read_to_string(&path).unwrap(), UNFINISHED);
    TestApp::at(home.path(), "pig").wait(500).keys("g").shows("against classic").quit();
    let folder = DataDir(home.path().into());
    assert!(folder.unfinished().games.is_empty() && folder.finished().games.is_empty());
}

#[test]
fn a_game_left_by_another_copy_since_the_menu_opened_is_asked_about_too() {
    let home = tempdir().unwrap();
    let mut app = TestApp::at(home.path(), "");
    write_file(home.path(), "unfinished/game.json", UNFINISHED);
    app.lacks("Continue").keys("\n").shows("is waiting");
}

#[test]
fn a_game_that_another_copy_took_meanwhile_cannot_be_continued() {
    let home = tempdir().unwrap();
    write_file(home.path(), "unfinished/game.json", UNFINISHED);
    let [mut first, mut second] = [(); 2].map(|()| TestApp::at(home.path(), ""));
    first.keys("\n").shows("Transcript");
    second.shows("Continue").keys("\n").shows("another copy").lacks("Continue");
}

#[test]
fn a_game_that_another_copy_finished_meanwhile_gets_a_plain_sentence() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "unfinished/game.json", UNFINISHED);
    let mut app = TestApp::at(home.path(), "");
    fs::remove_file(path).unwrap();
    app.keys("\n").shows("That game has ended in another window.").lacks("Continue");
}

#[test]
fn each_game_of_a_sitting_is_stored_with_its_own_dice_and_practice_never() {
    let home = tempdir().unwrap();
    for options in ["", "--seed 1"] {
        let mut app = TestApp::at(home.path(), &format!("pig --goal 10 --speed instant {options}"));
        for _ in 0..3 {
            app.finish_with("\nr");
            app.keys("y");
        }
        app.quit();
    }
    let games = DataDir(home.path().into()).finished().games;
    assert!(games.len() == 3 && games[0].game.seed != games[1].game.seed);
}

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let home = tempdir().unwrap();
    let at = |line: &str| TestApp::at(home.path(), line);
    at("").keys("+").press(Key::Right).shows("◂ perfect ▸").quit();
    at("pig --speed slow --opponent cautious").keys("o").shows("cautious · speed slow").quit();
    at("pig").shows("perfect · speed fast").shows("You 54.6%").quit();
    at("pig --seed 1").shows("classic · speed fast").quit();
    at("bank").shows("against classic").quit();
}

#[test]
fn damaged_settings_are_named_and_left() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "settings.json", &SETTINGS[..30]);
    let mut app = TestApp::at(home.path(), "");
    app.shows("Could not read settings.json, so it was not changed: it is cut short")
        .keys("+")
        .shows("Not saved  your settings: it is cut short")
        .quit();
    assert_eq!(fs::read_to_string(path).unwrap(), SETTINGS[..30]);
}

#[test]
fn play_goes_on_when_nothing_can_be_written_and_is_stored_once_it_can() {
    let home = tempdir().unwrap();
    let in_the_way = write_file(home.path(), "unfinished", "");
    let mut app = TestApp::at(home.path(), "pig --goal 10 --speed instant");
    app.finish_with("\nr");
    app.shows("Not saved").keys("y").shows("Not saved");
    fs::remove_file(in_the_way).unwrap();
    app.keys("\n").shows("╯\n\n").lacks("Not saved").quit();
    assert!(!DataDir(home.path().into()).finished().games.is_empty());
}

fn history_of_two() -> (TestApp, tempfile::TempDir) {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/first.json", PIG);
    write_file(home.path(), "finished/second.json", BANK);
    let mut app = TestApp::at(home.path(), "");
    app.select("History").keys("\n").shows("Accuracy by game");
    (app, home)
}

#[test]
fn snapshots_of_history_and_replay() {
    TestApp::new("")
        .select("History")
        .keys("\n")
        .shows("No finished games yet")
        .press(Key::Right)
        .keys("j\nv")
        .shows("←→ progress")
        .shows("No finished games yet");
    let (mut app, _home) = history_of_two();
    assert_snapshot!("statistics", both_sizes(&mut app));
    app.resize(80, 24).press(Key::Right).keys("j");
    assert_snapshot!("games", both_sizes(&mut app));
    app.keys("\n ").press(Key::Right).press(Key::Right);
    assert_snapshot!("replay", both_sizes(app.settle()));
}

#[test]
fn a_game_from_the_history_is_reviewed_or_played_back_with_pause_and_step() {
    let (mut app, _home) = history_of_two();
    app.press(Key::Right).keys("v").shows("It was a tie").keys("\x1b\n");
    app.keys("t").wait_for("sum = 9").keys(" ").wait(60_000).shows("Paused").lacks("? y");
    app.press(Key::Right).shows("Bank(y/n)? y").press(Key::Right).shows("Rolled 2, 4, 5");
    app.press(Key::Left).lacks("Rolled 2, 4, 5").keys(" ").settle().shows("End of the replay");
    assert_eq!(
        app.transcript(),
        include_str!("../../../tests/transcripts/bank-tie.out").trim_end()
    );
    app.keys("\x1b").shows("Enter replay");
}

proptest! {
#![proptest_config(seeded(150))]

    #[test]
    fn cut_garbled_and_illegal_files_never_panic_and_are_never_overwritten(
        game in any_game(),
        at: prop::sample::Index,
        cut: bool,
        junk in prop_oneof!["[1-6 ]{1,4}| roll | hold | bank ".prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 1..4)],
        folder in prop::sample::select(&["finished", "unfinished"][..]),
    ) {
        let mut bytes = format::write_game(&StoredGame { record: game, seed: 0, played_at: 0 }).unwrap().into_bytes();
        let at = at.index(bytes.len() - 1);
        drop(bytes.splice(at..if cut { bytes.len() } else { at + 1 }, junk));
        let home = tempdir().unwrap();
        let path = write_file(home.path(), &format!("{folder}/game.json"), &bytes);
        if let Ok(StoredGame { record, .. }) = format::read_game(&bytes[..]) {
            prop_assert_eq!(record.events().count(), record.moves().len());
            return Ok(());
        }
        TestApp::at(home.path(), "--speed instant").keys("\n\nr\x1b").select("History").keys("\n").shows("game.json").quit();
        prop_assert_eq!(fs::read(path).unwrap(), bytes);
    }
}
