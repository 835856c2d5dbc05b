//! Tests of games between two people at one keyboard.

use super::test_app::TestApp;
use crate::analysis::stats::History;
use crate::store::data_dir::DataDir;
use crate::tests::ToValue;
use crate::tests::{PIG, TWO_PLAYERS, write_file};
use crate::tui::keyboard::key::Key;
use crate::tui::theme::{BLUE, PINK};
use tempfile::tempdir;

/// An assertion that the screen does not mention the computer.
trait NoComputer {
    fn has_no_computer(&mut self) -> &mut Self;
}

impl NoComputer for TestApp {
    #[track_caller]
    fn has_no_computer(&mut self) -> &mut TestApp {
        self.lacks("omputer").lacks("You ")
    }
}

#[test]
fn both_choose_for_themselves_and_player_2_takes_the_computers_place_in_the_exact_text() {
    let game = include_str!("../../../tests/transcripts/bank-tie.args");
    let mut bank = TestApp::new(&format!("{game} --opponent human"));
    bank.play("r")
        .shows("Player 1: Bank 9")
        .play("y\n")
        .shows("Player 2: Bank 11")
        .has_no_computer();
    bank.play("y\ny\nny").shows("A tie, at 21 each").has_no_computer();
    assert_eq!(
        bank.transcript(),
        include_str!("../../../tests/transcripts/bank-tie.out").trim_end()
    );
    assert_eq!(bank.style_of("Player 1").fg, Some(PINK));
    assert_eq!(bank.style_of("Player 2").fg, Some(BLUE));
}

#[test]
fn no_screen_speaks_of_a_computer() {
    let mut pig = TestApp::new("pig --opponent human --goal 10 --dice 1,6,6");
    pig.settle()
        .shows("Player 1: press R")
        .play("r")
        .shows("Player 1 loses the turn")
        .has_no_computer();
    pig.play("\n").shows("Player 2: Roll again, or hold 6?").play("oa").has_no_computer();
    pig.play("?").lacks("omputer").press(Key::End).lacks("omputer");
    pig.play("?r").shows("Player 2 wins, 12 to 0").shows("games 0–1").has_no_computer().play("v");
    for _ in 0..3 {
        pig.lacks("omputer").lacks("Your").press(Key::Right);
    }
}

#[test]
fn their_games_are_stored_continued_and_listed() {
    let home = tempdir().unwrap();
    let mut first = TestApp::at(home.path(), "--speed instant");
    first.press(Key::Left).press(Key::Left).press(Key::Left).shows("◂ two players ▸");
    first.keys("\n").keys(&"\nh".repeat(8)).quit();
    let mut second = TestApp::at(home.path(), "--speed instant");
    second.shows("two players.").has_no_computer().keys("\n").finish_with("\nh");
    second
        .keys("n")
        .select("History")
        .keys("\n")
        .shows("no games yet")
        .press(Key::Right)
        .shows("two players");
    second.keys("\n ").shows("End of the replay").has_no_computer();
}

#[test]
fn their_games_stay_out_of_the_statistics() {
    let home = tempdir().unwrap();
    let statistics =
        || History::new(DataDir(home.path().into()).finished().games).json().to_value();
    write_file(home.path(), "finished/alone.json", PIG);
    let alone = statistics();
    write_file(home.path(), "finished/together.json", TWO_PLAYERS);
    assert_eq!(statistics(), alone);
}

#[test]
fn the_tap_after_one_players_bust_never_reaches_the_others_turn() {
    for game in ["pig --dice 1,5", "bank --dice 1,2,3,4,4,4"] {
        let mut app = TestApp::new(&format!("{game} --opponent human"));
        app.settle().keys("r").wait(800).keys("r").wait(800).keys("r").settle();
        app.shows("Player 2: press ").keys("r").settle().shows("Player 2: ").shows("?");
    }
}

#[test]
fn every_turn_starts_with_the_same_keys() {
    for game in ["pig --dice 1,1,1", "bank --dice 1,2,3,1,2,3,1,2,3"] {
        for key in ["r", "\n", " "] {
            let mut app = TestApp::new(&format!("{game} --opponent human"));
            for player in ["Player 1", "Player 2", "Player 1"] {
                app.settle().shows(&format!("{player}: press "));
                app.play(key).shows(&format!("{player} loses the turn"));
            }
        }
    }
}

#[test]
fn their_games_do_not_decide_who_starts_against_the_computer() {
    let mut app = TestApp::new("pig --opponent human --goal 10 --dice 6,6 --speed instant");
    app.keys("\nr").shows("Player 1 wins").keys("n").select("Pig").keys("\n");
    assert!(app.shows("against classic").transcript().contains("Players Turn"));
}
