//! Tests of the timing of move keys: taps, held keys, and keys that come too early.

use super::test_app::TestApp;
use crate::tui::keyboard::key::Key;

const SPEEDS: [&str; 3] = ["slow", "normal", "fast"];
/// Gaps between taps, in milliseconds. Each list is repeated for as long as the taps go on.
const RHYTHMS: [&[u64]; 9] = [
    &[150],
    &[200],
    &[250],
    &[350],
    &[500],
    &[700],
    &[1000],
    &[150, 1000],
    &[660, 150, 150, 420, 250, 900, 180],
];

fn pig(dice: &str, speed: &str) -> TestApp {
    TestApp::new(&format!("pig --goal 30 --dice {dice} --speed {speed}"))
}

fn tap(app: &mut TestApp, keys: &str, rhythm: &[u64]) {
    for (key, &gap) in keys.chars().zip(rhythm.iter().cycle()) {
        app.keys(&key.to_string()).wait(gap);
    }
}

/// Holds a key down until two seconds after its first repeat.
fn hold(app: &mut TestApp, key: &str, delay: u64, interval: u64) {
    app.keys(key).wait(delay);
    for _ in 0..2000 / interval {
        app.keys(key).wait(interval);
    }
}

#[test]
fn every_tap_in_a_persons_own_turn_of_pig_counts_in_order() {
    for speed in SPEEDS {
        for rhythm in RHYTHMS {
            let mut app = pig("2,2,2,2,2,2,2,2,2", speed);
            tap(&mut app, "rrrrrrrrh", rhythm);
            app.lacks("ignored").settle().shows("You hold 16");
        }
    }
}

#[test]
fn fast_taps_leave_every_face_on_screen_for_a_tenth_of_a_second() {
    for speed in SPEEDS {
        let mut app = pig("2,3,4,5,6", speed);
        let mut frames = Vec::new();
        for key in ["r", "r", "r", "r", "r", "h"] {
            app.keys(key);
            frames.extend((0..15).map(|_| app.wait(10).text()));
        }
        for pot in [2, 5, 9, 14, 20] {
            let question = format!("hold {pot}?");
            let count = frames.iter().filter(|frame| frame.contains(&question)).count();
            assert!(count >= 9, "{speed}: the pot of {pot} showed in {count} frames");
        }
    }
}

#[test]
fn taps_stop_at_a_bust_until_the_keys_have_paused() {
    for speed in SPEEDS {
        for rhythm in RHYTHMS {
            for dice in ["1,6,1", "2,2,1,6,1"] {
                let mut app = pig(dice, speed);
                tap(&mut app, "rrrrrrrr", rhythm);
                app.shows("BUST  You lose").shows("Key ignored").lacks("Press R");
                app.wait_for("Press R to let").lacks("Key ignored");
                app.keys("r").settle().shows("Computer loses a pot of 6");
            }
        }
    }
}

#[test]
fn taps_stop_at_a_hold_and_at_a_win() {
    for speed in SPEEDS {
        let mut held = pig("2,2,6", speed);
        tap(&mut held, "rrhrrrr", &[200]);
        held.settle().shows("You hold 4");
        for rhythm in RHYTHMS {
            let mut won = pig("6,6,6,6,6,2", speed);
            tap(&mut won, "rrrrrrrrhr", rhythm);
            won.settle().shows("You win, 30 to 0").shows("Play again");
        }
    }
}

#[test]
fn taps_during_the_computers_turn_do_not_start_the_next_turn() {
    for (game, key, stays) in [
        ("pig --dice 1,6,6,6,6,2", "r", "Computer holds 24"),
        ("bank --dice 2,2,2,3,3,3,4,4,4,5,5,5", "y", "Bank 12?"),
    ] {
        for rhythm in RHYTHMS {
            let mut app = TestApp::new(game);
            app.play(if key == "r" { "r" } else { "" }).wait(1000);
            tap(&mut app, &key.repeat(20), rhythm);
            app.settle().shows(stays);
        }
    }
}

#[test]
fn a_held_key_makes_one_move_whatever_the_keyboards_delay() {
    for speed in SPEEDS {
        for delay in [250, 330, 420, 500, 600, 660] {
            for interval in [33, 90] {
                let mut app = pig("2,2,2", speed);
                hold(&mut app, "r", delay, interval);
                app.shows("held key").wait(300).shows("hold 2?");
                app.keys("r").settle().shows("hold 4?");

                let mut bank = TestApp::new(&format!("bank --dice 2,2,2,3,3,3 --speed {speed}"));
                hold(bank.settle(), "n", delay, interval);
                bank.settle().shows("Bank 9?");
            }
        }
    }
}

#[test]
fn a_sum_in_bank_must_be_seen_before_it_is_answered() {
    let game = "bank --dice 2,2,2,3,3,3,4,4,4";
    for (delay, answer) in [(0, "Bank 6?"), (149, "Bank 6?"), (150, "Bank 9?")] {
        TestApp::new(game).wait_for("Bank 6?").wait(delay).keys("n").settle().shows(answer);
    }
    let mut app = TestApp::new(game);
    app.settle().keys("n").wait(200).keys("y").shows("Key ignored").settle().shows("Bank 9?");
}

#[test]
fn space_and_enter_cut_a_roll_short_and_answer_nothing() {
    for key in ["\n", " "] {
        pig("6", "normal").keys("r").wait(100).keys(key).shows("hold 6?").settle().lacks("must");
    }
}

#[test]
fn a_queued_tap_goes_before_a_key_that_leaves_the_screen() {
    let mut app = pig("2,3", "normal");
    app.keys("r").wait(200).keys("r").wait(50).keys("?").keys("?").settle().shows("hold 5?");
}

#[test]
fn enter_soon_after_an_answer_goes_to_the_next_question() {
    for entry in ["Train", "Daily"] {
        let mut app = TestApp::new("");
        app.select(entry).keys("\n").wait(1000).keys("r").wait(250).keys("\n").shows("2 of 10");
    }
}

#[test]
fn a_key_pressed_while_a_screen_loads_answers_nothing() {
    let mut app = TestApp::new("");
    app.select("Train").press_without_frame(Key::Enter);
    app.skip_time(2000).wait(0).keys("r").settle().lacks("RIGHT").lacks("WRONG");
}

#[test]
fn the_result_takes_no_answer_at_first_nor_from_a_held_key() {
    let game = "bank --goal 10 --dice 6,6,6,1,2,3,2,2,2";
    let mut doubled = TestApp::new(game);
    doubled.settle().keys("y").wait_for("A ONE").lacks("Y again");
    doubled.wait(690).keys("y").wait(800).keys("y").shows("You win").lacks("Play again");
    doubled.wait(200).shows("Y again").shows("Play again");
    doubled.wait(1000).keys("Y").settle().shows("Bank 6");

    let mut held = TestApp::new(game);
    hold(held.settle(), "y", 500, 33);
    hold(&mut held, "y", 33, 33);
    held.settle().shows("You win");

    TestApp::new(&format!("{game} --speed instant")).keys("yy").shows("Bank 6");
}
