//! Tests of the timing of move keys: taps, held keys, and keys that come too early.

use std::time::Duration;

use super::test_app::TestApp;
use crate::tui::keyboard::key::{Key, Press};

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
    let mut app = TestApp::new(&format!("pig --goal 30 --dice {dice} --speed {speed}"));
    app.settle();
    app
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
fn while_the_player_taps_each_face_is_on_screen_within_a_fifth_of_a_second() {
    for speed in SPEEDS {
        for gap in [150, 200, 350, 500, 690] {
            let mut app = pig("2,3,4,5,6", speed);
            app.keys("r").wait(gap);
            for pot in [5, 9, 14, 20] {
                let tapped = app.now;
                // At the quickest pace, it is the next tap that lands the die.
                if gap == 150 {
                    app.keys("r").wait(gap);
                    continue;
                }
                app.keys("r").wait_for(&format!("hold {pot}?"));
                let delay = (app.now - tapped).as_millis() as u64;
                assert!(delay <= 200, "{speed}, taps {gap} ms apart: {delay} ms");
                app.wait(gap - delay);
            }
            app.wait(50).shows("hold 20?");
        }
    }
}

#[test]
fn a_tap_after_a_longer_pause_gets_the_whole_tumble() {
    let mut app = pig("2,3", "normal");
    app.keys("r").wait(700).keys("r").wait(319).lacks("hold 5?").wait(1).shows("hold 5?");
}

#[test]
fn each_prompt_follows_its_wait_and_an_earlier_key_is_dropped_in_silence() {
    let two_players = "--opponent human --dice 1,2,3,4,4,4";
    // A row has the game, the keys that lead up to it, the words that start the wait, the wait in
    // milliseconds, the prompt, its key, and the words that show that the key counted. The result
    // is first seen up to a frame after its wait begins.
    for (game, way, shown, wait, prompt, key, counted) in [
        ("pig --dice 6", "", "Build a pot", 160, "Press R", "r", "hold 6?"),
        ("pig --dice 1,5,1", "r", "BUST", 800, "Press R", "r", "a pot of 5"),
        ("pig --dice 6,5,1", "rh", "You hold 6", 160, "Press R", "r", "a pot of 5"),
        ("pig --dice 1,1,6", "rr", "Computer loses", 160, "Press R", "r", "hold 6?"),
        (&format!("pig {two_players}"), "r", "BUST", 1500, "press R", "r", "hold 2?"),
        (&format!("bank {two_players}"), "r", "A ONE", 1500, "to roll", "\n", "Bank 12?"),
        ("pig --goal 10 --dice 6,6", "rr", "You win", 1480, "Play again", "y", "computer roll"),
    ] {
        let mut app = TestApp::new(game);
        for key in way.chars() {
            app.settle().wait(1000).keys(&key.to_string());
        }
        // The early keys must not start the wait again.
        let before = app.wait_for(shown).wait(wait - 130).text();
        assert_eq!(app.keys(key).keys("x").text(), before);
        app.wait(129).lacks(prompt).lacks("R roll").lacks("Y again").wait(1).shows(prompt);
        app.keys(key).settle().shows(counted);
    }
}

#[test]
fn a_quiz_asks_a_moment_after_it_shows_the_position() {
    for entry in ["Train", "Daily"] {
        let mut app = TestApp::new("");
        app.select(entry).keys("\n").wait(159).lacks("Roll again").lacks("R roll");
        app.keys("h").lacks("RIGHT").lacks("WRONG").wait(1).shows("Roll again").shows("R roll");
        app.keys("r").shows("Enter next");
    }
}

#[test]
fn steady_taps_finish_every_game_and_skip_no_bust_sum_or_result() {
    let pig = "pig --goal 12 --dice 6,1,2,1,5,1,6,6";
    let bank = "bank --goal 20 --dice 2,2,2,1,2,3,3,3,3,2,3,3,4,4,4,1,1,2";
    for (game, keys, sights) in [
        (pig, "r", &["a pot of 6", "a pot of 2", "a pot of 5", "Computer wins"][..]),
        (&format!("{pig} --opponent human"), "r", &["of 6", "of 2", "of 5", "Player 2 wins"]),
        (
            &format!("{bank} --opponent cautious"),
            "y",
            &["Bank 6?", "A ONE", "Bank 9?", "Bank 12?", "HALVED", "You win"],
        ),
        (
            &format!("{bank} --opponent human"),
            "ry",
            &["Bank 6?", "A ONE", "Bank 9?", "Bank 8?", "Bank 12?", "HALVED", "Player 1 wins"],
        ),
    ] {
        for rhythm in RHYTHMS {
            let mut app = TestApp::new(game);
            let mut taps = keys.chars().cycle().zip(rhythm.iter().cycle()).take(300);
            for sight in sights {
                while !app.has_shown(sight) {
                    let (key, &gap) = taps.next().unwrap_or_else(|| panic!("{game}: no {sight}"));
                    app.keys(&key.to_string()).wait_watching(gap);
                }
            }
        }
    }
}

#[test]
fn a_key_held_through_a_bust_or_a_win_makes_one_move() {
    for delay in [250, 500, 660] {
        let mut bust = pig("1,6", "normal");
        hold(&mut bust, "r", delay, 33);
        bust.settle().shows("BUST  You lose").shows("Press R to let");
        let mut win = TestApp::new("pig --goal 10 --dice 6,6");
        hold(win.play("r").wait(1000), "r", delay, 33);
        win.settle().shows("You win, 12 to 0");
    }
}

#[test]
fn keys_that_are_handled_late_count_as_they_were_pressed() {
    for (gaps, pot) in [(&[170; 3][..], 8), (&[300, 33, 33, 33, 33, 33], 2)] {
        let mut app = pig("2,2,2,2,2,2,2", "normal");
        let mut at = app.keys("r").now;
        let now = app.skip_time(600).now;
        for &gap in gaps {
            at += Duration::from_millis(gap);
            app.inner().press(Press { key: Key::Char('r'), at }, now);
        }
        app.settle().shows(&format!("hold {pot}?"));
    }
}

#[test]
fn taps_stop_at_a_win() {
    for speed in SPEEDS {
        for rhythm in RHYTHMS {
            let mut won = pig("6,6,6,6,6,2", speed);
            tap(&mut won, "rrrrrrrrhr", rhythm);
            won.settle().shows("You win, 30 to 0").shows("Play again");
        }
    }
}

#[test]
fn a_key_during_the_computers_turn_is_discarded() {
    let mut app = TestApp::new("pig --dice 1,6,6,6,6,2");
    tap(app.play("r").wait(1000), "rrrrr", &[250]);
    app.lacks("ignored").settle().shows("Computer holds 24").shows("Press R to roll");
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
                hold(bank.play("\n"), "n", delay, interval);
                bank.settle().shows("Bank 9?");
            }
        }
    }
}

#[test]
fn a_sum_in_bank_must_be_seen_before_it_is_answered() {
    let game = "bank --dice 2,2,2,3,3,3,4,4,4";
    for (delay, answer) in [(320, "Bank 9?"), (479, "Bank 9?"), (480, "Bank 12?")] {
        TestApp::new(game).play("\n").keys("n").wait(delay).keys("n").settle().shows(answer);
    }
    let mut app = TestApp::new(game);
    app.play("\n").keys("n").wait(200).keys("y").lacks("ignored").settle().shows("Bank 9?");
}

#[test]
fn space_and_enter_cut_a_roll_short_and_answer_nothing() {
    for key in ["\n", " "] {
        pig("6", "normal").keys("r").wait(100).keys(key).shows("hold 6?").settle().lacks("must");
    }
}

#[test]
fn a_delayed_tap_goes_before_a_key_that_leaves_the_screen() {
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
    doubled.play("\n").keys("y").wait_for("A ONE").lacks("Y again");
    doubled.wait(690).keys("y").wait(800).keys("y").shows("You win").lacks("Play again");
    doubled.wait(900).shows("Y again").shows("Play again");
    doubled.wait(1000).keys("Y").settle().shows("Bank 6");

    let mut held = TestApp::new(game);
    hold(held.play("\n"), "y", 500, 33);
    hold(&mut held, "y", 33, 33);
    held.settle().shows("You win");

    TestApp::new(&format!("{game} --speed instant")).keys("yy").shows("Bank 6");
}
