//! Tests of pacing, hints and navigation between screens.

use super::test_app::TestApp;
use crate::tui::keyboard::key::Key;
use crate::tui::theme::PINK;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;

const PIG: &str = "pig --transcript exact --dice 6,5,4,3,2,6,6,6";

#[test]
fn a_roll_shows_only_once_it_settles_after_a_third_of_a_second_at_any_size() {
    for (width, height) in [(60, 12), (80, 24), (200, 60)] {
        let mut app = TestApp::new(PIG);
        app.resize(width, height).settle().keys("r").wait(319).lacks("Pot : 6").lacks("╍");
        app.wait(1).shows("Pot : 6").shows("╍");
    }
}

#[test]
fn a_roll_slows_as_it_settles() {
    let mut app = TestApp::new(PIG);
    app.settle().keys("r");
    let mut middle_of_die = |millis| {
        let buffer = &app.wait(millis).buffer;
        let felt = Rect::new(19, 1, 42, 10).positions();
        let columns: Vec<f64> =
            felt.filter(|&at| buffer[at].fg == PINK).map(|at| at.x.into()).collect();
        columns.iter().sum::<f64>() / columns.len() as f64
    };
    let [start, halfway, end] = [0, 160, 160].map(&mut middle_of_die);
    assert!(halfway - start > end - halfway && end > halfway, "{start} {halfway} {end}");
}

#[test]
fn a_scroll_key_acts_on_the_layout_that_the_keys_before_it_made() {
    let dice = "1,".repeat(30);
    for keys in ["?k", "?jj", "rrrrrrrrrrrrk", "rrrrrrtkk", "rrrrrrktk"] {
        let command = format!("pig --speed instant --dice {dice}");
        let mut one_by_one = TestApp::new(&command);
        for key in keys.chars() {
            one_by_one.press(Key::Char(key));
        }
        assert_eq!(TestApp::new(&command).keys(keys).text(), one_by_one.text(), "{keys}");
    }
}

#[test]
fn quitting_help_and_scrolling_work_while_move_keys_do_not() {
    let mut app = TestApp::new(PIG);
    app.play("rrr").resize(40, 12).keys("rr").press(Key::Home).shows("You : 0 AI : 0");
    assert!(app.keys("r?").shows("Rules and keys").keys("q").has_quit());
}

#[test]
fn at_instant_speed_keys_apply_in_order() {
    TestApp::new(&format!("{PIG} --speed instant")).keys("rrrh").shows("You : 15 AI : 0");
}

#[test]
fn a_release_is_not_a_second_press() {
    let press = KeyEvent::from(KeyCode::Char('r'));
    assert_eq!(Key::from_console(press), Some(Key::Char('r')));
    assert_eq!(Key::from_console(KeyEvent { kind: KeyEventKind::Release, ..press }), None);
}

#[test]
fn keys_with_control_or_alt_are_not_moves() {
    let mut app = TestApp::new(PIG);
    app.play("R");
    for (key, modifier) in [('r', KeyModifiers::CONTROL), ('h', KeyModifiers::ALT)] {
        app.press(Key::from_console(KeyEvent::new(KeyCode::Char(key), modifier)).unwrap())
            .settle()
            .shows("hold 6?");
    }
    app.wait(1000).press(Key::Char('H')).shows("You hold 6");
}

#[test]
fn a_wrong_key_gets_a_hint_and_stays_out_of_the_transcript() {
    let mut app = TestApp::new("bank --seed 2 --speed instant");
    let before = app.transcript();
    app.keys("Y").shows("Caps Lock").keys("н").shows("Latin keyboard").lacks("Caps Lock");
    app.keys("x").shows("Try y (bank) or n (roll).").keys("j");
    assert_eq!(app.transcript(), before);
}

#[test]
fn speed_changes_the_pace_and_never_the_game() {
    let mut faster = TestApp::new(PIG);
    faster.keys("+").shows("speed fast").settle().keys("r").wait(144).shows("hold 6?");
    faster.keys("+++").shows("speed instant").keys("-----").shows("speed slow");

    let transcripts = ["slow", "normal", "fast", "instant"].map(|speed| {
        TestApp::new(&format!("bank --seed 9 --speed {speed}")).play("\nynyy").transcript()
    });
    assert!(transcripts[0].contains("After round 3"));
    assert!(transcripts.iter().all(|transcript| *transcript == transcripts[0]));
}

#[test]
fn the_transcript_follows_unless_scrolled_back() {
    let mut app = TestApp::new("pig --transcript exact --speed instant --dice 6,1,1,1,1,1");
    app.keys("rh\nr").lacks("You : 0").press(Key::Home).shows("You : 0 AI : 0");
    app.keys("\nr").shows("You : 0 AI : 0").shows("End follows");
    app.press(Key::End).lacks("You : 0").lacks("End follows").shows("┃\n╰");
}

#[test]
fn the_game_stands_still_behind_help_and_in_a_tiny_window() {
    let mut app = TestApp::new("pig --transcript exact --dice 1,2,3,4,5,1");
    app.play("r").wait(1000).keys("\n?").wait(60_000).keys("?").shows("Pot : 2").lacks("Pot : 5");
    app.resize(39, 12).wait(60_000).keys("\n\n").resize(80, 24).lacks("Pot : 9");
    assert!(app.settle().transcript().contains("Pot : 14"));
}

#[test]
fn escape_leaves_the_game_under_continue() {
    let mut app = TestApp::new(PIG);
    let game = app.play("rr").text();
    app.play("\x1b").shows("▸ Continue").shows("Pig: You 0, Computer 0");
    assert_eq!(app.play("\n").text(), game);
}

#[test]
fn escape_on_the_winning_roll_does_not_hide_the_result() {
    TestApp::new("pig --goal 10 --dice 6,6")
        .play("r")
        .wait(1000)
        .keys("r\x1b")
        .settle()
        .shows("You win");
}

#[test]
fn the_loser_starts_the_next_pig_also_from_the_menu_with_the_menus_settings() {
    let game = "pig --goal 10 --opponent hold-at-7 --dice 6,6";
    let mut again = TestApp::new(game);
    again.play("rry").shows("let the computer roll").shows("Pig to 10").shows("games 1–0");
    let mut later = TestApp::new(game);
    later.play("rrn\n").shows("let the computer roll").shows("Pig to 50").shows("games 0–0");
    later.lacks("hold-at-7").shows("classic").lacks("practice");
}

#[test]
fn a_wrong_answer_in_pig_gets_the_assignments_words() {
    let mut app = TestApp::new("pig --goal 10 --dice 6,6");
    app.play("rx").shows("You must enter R or H");
    app.play("r\n").shows("Try Y (again), N (menu) or V (review).");
}

#[test]
fn a_key_in_a_tiny_window_leaves_no_hint_behind() {
    TestApp::new(PIG).resize(20, 5).keys("x").resize(80, 24).lacks("Try");
}

#[test]
fn a_sign_typed_with_alt_gr_on_windows_is_that_sign() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let key = |ch| Key::from_console(KeyEvent::new(KeyCode::Char(ch), alt_gr)).unwrap();
    TestApp::new(PIG)
        .press(key('r'))
        .settle()
        .lacks("hold 6?")
        .press(key('?'))
        .shows("Rules and keys");
}

#[test]
fn space_or_enter_skips_to_the_next_question_in_one_press_and_answers_nothing() {
    for key in [" ", "\n"] {
        let mut bank = TestApp::new("bank --dice 1,2,3,2,2,2,1,1,4,1,2,2,4,4,4,6,6,5");
        bank.settle().keys("r").wait(50).keys(key).shows("round 3").settle().shows("Bank 17");
        let mut pig = TestApp::new("pig --dice 1,6,6,6,6");
        pig.play("r").wait(1000).keys("r").wait(50).keys(key).shows("Computer holds 24");
        pig.wait(50).keys(key).settle().shows("Press R to roll");
    }
}

#[test]
fn a_game_left_before_any_choice_is_dropped() {
    let home = tempfile::tempdir().unwrap();
    TestApp::new(PIG).play("r\x1b").lacks("Continue");
    TestApp::at(home.path(), "pig").play("r\x1b").lacks("Continue").quit();
    TestApp::at(home.path(), "pig").play("r").quit();
    TestApp::at(home.path(), "").lacks("Continue");
}
