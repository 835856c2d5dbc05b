//! Setting a game up in the menu.

use super::sitting::Sitting;
use crate::tui::input::key::Key::{Left, Right};
use tempfile::tempdir;

#[test]
fn the_opponent_and_the_goal_are_set_for_each_game_and_remembered() {
    let home = tempdir().unwrap();
    let at = |line: &str| Sitting::at(home.path(), line);
    let mut menu = at("");
    menu.shows("◂ 50 ▸").shows("◂ 150 ▸").keys("j").press(Left).shows("◂ easy (hold-at-10) ▸");
    menu.keys("j")
        .press(Right)
        .shows("◂ 100 ▸")
        .keys("jj")
        .press(Right)
        .shows("◂ hard (cautious) ▸");
    menu.keys("j")
        .press(Right)
        .shows("◂ 50 ▸")
        .keys("\n")
        .shows("Bank to 50")
        .shows("cautious")
        .quit();
    at("pig").shows("Pig to 100").shows("against hold-at-10");
    at("pig --goal 30").shows("Pig to 30");
    at("pig --seed 1").shows("Pig to 50").shows("against classic");
}

#[test]
fn every_opponent_fits_the_smallest_menu() {
    let mut sitting = Sitting::new("");
    sitting.resize(40, 12);
    for row in ["j", "jjj"] {
        sitting.keys(row);
        for _ in 0..5 {
            let text = sitting.press(Right).text();
            assert_eq!(text.matches(" ▸\n").count(), 5, "{text}");
            assert!(
                text.lines().nth_back(1).unwrap().ends_with('.') || text.contains(".\n\n"),
                "{text}"
            );
        }
    }
}
