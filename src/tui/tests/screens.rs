//! Snapshot tests of each screen.

use super::test_app::{TestApp, both_sizes};
use crate::tests::seeded;
use crate::tui::keyboard::key::Key;
use insta::assert_snapshot;
use proptest::prelude::*;

const PIG: &str = "pig --goal 30 --dice 6,6,5,4,3,1,6,3,6";

const BANK: &str = "bank --dice 6,6,5,4,5,6,1,3,1,2,2,3,4,2,6";

#[test]
fn snapshots() {
    assert_snapshot!("menu", both_sizes(&mut TestApp::new("")));
    assert_snapshot!("help", both_sizes(TestApp::new("").keys("?")));
    assert_snapshot!("pig", both_sizes(TestApp::new(PIG).play("rrrh\nrr")));
    assert_snapshot!("result", both_sizes(TestApp::new(PIG).play("rrrh\nrrr")));
    assert_snapshot!("bank", both_sizes(TestApp::new(BANK).play("\ny")));
    assert_snapshot!("offer", both_sizes(TestApp::new(PIG).play("rh\x1bj\n")));
    assert_snapshot!("wide", TestApp::new(BANK).play("\ny").resize(120, 36).text());
    assert_snapshot!("huge", TestApp::new(BANK).play("\ny").resize(200, 60).text());
    assert_snapshot!("exact", both_sizes(TestApp::new(PIG).play("rrt")));
    assert_snapshot!("ascii", TestApp::new(&format!("{BANK} --ascii")).play("\ny").text());
}

#[test]
fn snapshots_of_odds_advice_and_review() {
    assert_snapshot!("advice", both_sizes(TestApp::new(BANK).play("\nyoa").shows("Bank. At")));
    let mut app = TestApp::new("pig --dice 6,6,5,4,3,1,6,6,6,6,6,6");
    app.play("rrrh\nrrrrrrv").shows("Your play was");
    assert_snapshot!("review", both_sizes(&mut app));
    assert_snapshot!("map", both_sizes(app.press(Key::Right)));
    app.keys("\x1b").shows("You win");
}

#[test]
fn odds_and_advice_are_off_until_asked_for_and_give_nothing_away() {
    let mut app = TestApp::new("pig --dice 5,5,5,5,1");
    let transcript = app.play("rrrr").lacks("%").transcript();
    app.keys("o").shows("You 68.1%").lacks("wins").keys("a").shows("Rolling wins 68.1%");
    assert!(app.keys("a").transcript().contains(&transcript));
    app.keys("a").wait(1000).keys("r").wait(319).shows("You 68.1%").lacks("wins");
    app.wait(1).shows("You 45.4%").keys("o").lacks("%");
}

#[test]
fn keys_keep_their_order_against_the_perfect_opponent() {
    let mut app = TestApp::new(
        "pig --transcript exact --opponent perfect --speed instant --dice 1,5,5,5,5,2,6",
    );
    app.keys("r\n").keys("?").shows("Rules and keys").keys("?rh");
    app.shows("You : 6 AI : 22");
}

#[test]
fn the_screens_transcript_is_plain_modes() {
    let mut bank = TestApp::new(include_str!("../../../tests/transcripts/bank-tie.args"));
    assert_eq!(
        bank.play("\nyy").transcript(),
        include_str!("../../../tests/transcripts/bank-tie.out").trim_end()
    );
    let mut pig = TestApp::new(include_str!("../../../tests/transcripts/pig-bust-one-short.args"));
    let plain = include_str!("../../../tests/transcripts/pig-bust-one-short.out");
    assert_eq!(pig.play("\nrh\n\n\n").transcript() + " n\n", plain);
    let mut again = TestApp::new(include_str!("../../../tests/transcripts/pig-rematch.args"));
    let plain = include_str!("../../../tests/transcripts/pig-rematch.out");
    assert_eq!(again.play("\nry\n").transcript(), plain[..plain.find(" maybe").unwrap()]);
}

#[test]
fn help_scrolls_to_its_end_and_tells_the_goal_in_play() {
    let mut app = TestApp::new(PIG);
    app.resize(40, 12).keys("?").shows("first to 30").lacks("scores tie");
    app.press(Key::End).shows("tie.");
}

#[test]
fn a_small_window_says_what_it_needs_and_still_quits() {
    let mut app = TestApp::new(PIG);
    app.resize(39, 12).shows("Needs 40x12").resize(40, 11).shows("Needs 40x12");
    assert!(app.resize(1, 1).keys("q").has_quit());
}

fn any_key() -> impl Strategy<Value = Key> {
    use Key::*;
    let special = [Enter, Enter, Enter, Escape, Up, Down, Left, Right, PageUp, PageDown, Home, End];
    let letters = "rrrhhyyyn?+-aotvxé".chars().map(Char);
    prop::sample::select(letters.chain(special).collect::<Vec<_>>())
}

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![
        1 => (1..=480u16, 1..=154u16),
        1 => (0..=41u16, 0..=13u16),
        3 => (40..=44u16, 12..=14u16),
        5 => (40..=130u16, 12..=36u16),
    ]
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_screen_draws_at_any_size_after_any_keys(
        (start, entry, way) in prop::sample::select(vec![
            ("", "Pig", ""),
            ("", "History", "\n"),
            ("", "History", "\n>v"),
            ("", "Train", "\n"),
            ("", "Daily", "\nr\nr\nr\nr\nr\nr\nr\nr\n"),
            ("", "Train", ">\n"),
            ("pig --goal 10 --seed 1", "", ""),
            ("pig --goal 10 --seed 0", "", "rrv"),
            ("bank --goal 20 --seed 2", "", ""),
            ("bank --goal 20 --opponent human --seed 2", "", ""),
            ("bank --goal 10 --seed 2", "", "yyv"),
        ]),
        ascii in prop::sample::select(vec!["", "--ascii"]),
        speed in prop::sample::select(vec!["fast", "instant"]),
        steps in prop::collection::vec((any_key(), 0..400u64, any_size()), 80),
    ) {
        let home = tempfile::tempdir().unwrap();
        let finished = home.path().join("finished");
        std::fs::create_dir(&finished).unwrap();
        std::fs::write(finished.join("game.json"), include_str!("../../../tests/fixtures/pig-version-1.json")).unwrap();
        let mut app = TestApp::at(home.path(), &format!("{start} {ascii} --speed {speed}"));
        if !entry.is_empty() {
            app.select(entry);
        }
        app.play(way);
        for (key, pause, (width, height)) in steps {
            let text = app.press_without_frame(key).skip_time(pause).resize(width, height).text();
            prop_assert!(ascii.is_empty() || text.is_ascii(), "{}", text);
            if width >= 40 && height >= 12 {
                let bar = text.lines().last().unwrap();
                prop_assert!(bar.contains("? help") || bar.contains("? close"), "{}", text);
            }
        }
    }
}

#[test]
fn the_odds_on_screen_show_no_certainty_before_there_is_one() {
    let dice = "6,".repeat(34);
    let mut app = TestApp::new(&format!("pig --goal 200 --speed instant --dice {dice}"));
    app.keys("o").keys(&"r".repeat(33)).shows(">99.9%").lacks("100.0%");
    app.keys("r").shows("100.0%");
}
