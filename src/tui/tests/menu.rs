//! Tests of setting up a game in the menu.

use super::test_app::TestApp;
use crate::tui::keyboard::key::Key::{Left, Right};
use tempfile::tempdir;

#[test]
fn the_opponent_and_the_goal_are_set_for_each_game_and_remembered() {
    let home = tempdir().unwrap();
    let at = |line: &str| TestApp::at(home.path(), line);
    let mut menu = at("");
    menu.shows("◂ 50 ▸").shows("◂ 150 ▸");
    menu.select("  opponent").press(Left).shows("◂ hold-at-10 ▸").shows("Easy. ");
    menu.select("  goal").press(Right).shows("◂ 100 ▸");
    menu.select("Bank").select("  opponent").press(Right).shows("◂ cautious ▸");
    menu.select("  goal").press(Right).shows("◂ 50 ▸");
    menu.keys("\n").shows("Bank to 50").shows("cautious").quit();
    at("pig").shows("Pig to 100").shows("against hold-at-10");
    at("pig --goal 30").shows("Pig to 30");
    at("pig --seed 1").shows("Pig to 50").shows("against classic");
}

#[test]
fn every_opponent_fits_the_smallest_menu() {
    let mut app = TestApp::new("");
    app.resize(40, 12);
    for game in ["Pig", "Bank"] {
        app.select(game).select("  opponent");
        for _ in 0..5 {
            let text = app.press(Right).text();
            assert_eq!(
                text.lines()
                    .filter(|line| line.trim_end_matches([' ', '│', '┃']).ends_with(" ▸"))
                    .count(),
                5,
                "{text}"
            );
            assert!(
                text.lines().nth_back(1).unwrap().ends_with('.') || text.contains(".\n\n"),
                "{text}"
            );
        }
    }
}

#[test]
fn the_title_keeps_its_size_and_its_air_however_many_games_wait() {
    let mut app = TestApp::new("pig --dice 6,6");
    let title = |app: &TestApp| {
        let text = app.text();
        assert!(text.starts_with('\n'), "{text}");
        text.trim_start().split("\n\n").next().unwrap().to_owned()
    };
    let default = title(&TestApp::new(""));
    assert_eq!(title(app.play("rr\x1b")), default);
    app.select("Bank").play("\nyy\x1b").shows("Quit");
    assert_eq!((app.text().matches("Continue").count(), title(&app)), (2, default));
}

#[test]
fn a_menu_that_does_not_fit_shows_that_there_is_more() {
    TestApp::new("").lacks("┃").resize(40, 12).lacks("Quit").shows("┃");
}

#[test]
fn the_tally_counts_only_games_against_this_opponent() {
    for (opponent, tally) in [("cautious", "games 0–0"), ("classic", "games 1–0")] {
        let flags = format!("pig --opponent {opponent} --goal 10 --dice 6,6 --speed instant");
        let mut app = TestApp::new(&flags);
        app.keys("\nr").shows("games 1–0").keys("n").select("Pig").keys("\n");
        assert!(app.shows("against classic").shows(tally).transcript().contains("AI Turn"));
    }
}
