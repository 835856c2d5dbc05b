//! Tests that a game of Bank can be followed: it waits to start, and its messages stay.

use ratatui::style::Modifier;

use super::test_app::TestApp;
use crate::tui::theme;

const RULE: &str = "Bank a sum. Any 1 ends the turn.";

#[test]
fn a_new_game_waits_with_the_rule_until_any_likely_key() {
    for opponent in ["classic", "human"] {
        for key in ["\n", " ", "r", "R", "y", "n"] {
            let mut app = TestApp::new(&format!("bank --opponent {opponent} --dice 2,3,4"));
            app.wait(60_000).shows(RULE).shows("ress Enter to roll").lacks("R roll");
            app.keys(key).settle().shows("Bank 9?");
        }
    }
}

#[test]
fn it_does_not_wait_at_instant_speed_in_a_rematch_or_when_resumed() {
    TestApp::new("bank --speed instant --dice 2,3,4").shows("Bank 9?");
    let mut app = TestApp::new("bank --goal 10 --dice 6,6,6,1,2,3,2,3,4");
    app.play("\ny").shows("Play again").play("y").shows("Bank 9?");
    let mut app = TestApp::new("bank --dice 2,2,2,3,3,3,4,4,4");
    app.play("\ny").keys("\x1b").select("Continue").keys("\n").settle().shows("Bank 12?");
}

#[test]
fn each_message_says_whose_it_is_and_stays_until_the_next() {
    let mut app = TestApp::new("bank --dice 4,4,4,2,2,2,1,2,3,1,2,3,2,3,3,5,5,5");
    app.play("\n").keys("y");
    let messages = [
        "You bank 12",
        "Computer throws 6 away",
        "Computer loses the turn",
        "You lose the turn",
        "Computer banks 8",
    ];
    for pair in messages.windows(2) {
        let since = app.now;
        while app.text().contains(pair[0]) {
            app.next_frame();
        }
        let shown = app.shows(pair[1]).now - since;
        assert!(shown.as_millis() >= 650, "{}: {shown:?}", pair[0]);
    }
    app.settle().shows("Computer banks 8").shows("Bank 15?");
}

#[test]
fn y_and_n_do_not_start_the_other_players_turn() {
    let mut app = TestApp::new("bank --opponent human --dice 2,2,2,3,3,3");
    app.play("\nyyn").shows("Player 2: press Enter to roll").play("r").shows("Bank 9?");
}

#[test]
fn a_message_fades_once_the_next_players_dice_land() {
    let mut app = TestApp::new("bank --dice 6,4,3,1,5,5,5,3,2");
    app.play("\n").keys("y").wait_for("A ONE  Computer loses the turn!");
    app.settle().shows("Bank 10?").lacks("A ONE").lacks("turn!");
    let style = app.style_of("Computer loses the turn");
    assert_eq!((style.fg, style.add_modifier), (Some(theme::GRAY), Modifier::empty()));
}
