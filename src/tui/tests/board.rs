//! Tests of the board: dice, flying coins, captions, the result and the turn-by-turn transcript.

use super::test_app::TestApp;
use crate::tui::capabilities::ColorSupport;
use crate::tui::keyboard::key::Key;
use crate::tui::theme::{BLUE, GOLD, GREEN, PALE, PINK, Pixels, RED, WHITE, YELLOW};
use ratatui::prelude::*;
use tempfile::tempdir;

#[test]
fn dice_are_filled_in_the_rollers_colour_and_a_one_is_unlike_the_rest() {
    let mut app = TestApp::new("pig --dice 6,1,5,1");
    let middle = |app: &TestApp| [(23, 6), (28, 6)].map(|cell| app.buffer[cell].fg);
    assert_eq!(middle(app.play("r")), [WHITE, PINK]);
    assert_eq!(middle(app.play("r")), [PALE, RED]);
    assert_eq!(middle(app.wait(1000).keys("r").wait_for("Computer   5")), [BLUE, WHITE]);
}

#[test]
fn the_dice_and_the_pot_grow_with_the_window() {
    let mut app = TestApp::new("bank --dice 6,6,6");
    app.play("\n");
    for color in [WHITE, GOLD] {
        let sizes = [(40, 12), (80, 24), (120, 36), (200, 60)];
        let counts = sizes.map(|(width, height)| app.resize(width, height).count(color));
        assert!(counts.is_sorted_by(|small, large| small < large), "{counts:?}");
    }
}

#[test]
fn a_turns_earlier_dice_stay_on_the_table() {
    let on_the_table =
        |app: &mut TestApp| app.text().split("Transcript").next().unwrap().to_owned();
    assert!(on_the_table(TestApp::new("pig --dice 6,5,4").play("rrr")).contains("6   5   4"));
    let bank = on_the_table(TestApp::new("bank --dice 2,2,3,6,6,6").play("\nn"));
    assert!(bank.contains("thrown away") && bank.contains("2   2   3"), "{bank}");
}

#[test]
fn points_travel_from_the_pot_to_the_score() {
    let mut app = TestApp::new("pig --dice 6,6");
    app.play("rr").keys("h");
    let leftmost_coin = |app: &TestApp| {
        let cells = app.buffer.area.positions();
        cells
            .filter(|&at| [app.buffer[at].fg, app.buffer[at].bg].contains(&YELLOW))
            .map(|at| at.x)
            .min()
    };
    let places = [60, 60, 60].map(|millis| leftmost_coin(app.wait(millis)).unwrap());
    assert!(places[0] > places[1] && places[1] > places[2] && places[2] < 19, "{places:?}");
    app.resize(40, 12).shows("You        6").settle().shows("You       12");
    assert_eq!(app.count(YELLOW), 0);
}

#[test]
fn bad_news_reads_at_a_glance_and_the_worst_stays_longest() {
    TestApp::new("pig --dice 6,1").play("rr").shows("BUST  You lose a pot of 6");
    for (ones, news, millis) in [
        ("1,2,3", "A ONE  You lose the turn", 400),
        ("1,1,3", "HALVED  You fall to 8", 1000),
        ("1,1,1", "WIPED OUT  You fall to 0", 1000),
    ] {
        let mut app = TestApp::new(&format!("bank --dice 6,6,5,2,3,1,{ones}"));
        app.play("\n").keys("y").wait_for(news).wait(millis).shows(news);
        assert_eq!(app.style_of("You ").fg, Some(PINK));
        assert_eq!(app.style_of(news).bg, Some(RED));
    }
}

#[test]
fn the_computers_bust_is_good_news_and_is_not_shown_as_the_players_turn() {
    let mut app = TestApp::new("pig --dice 1,6,1");
    app.play("rr").shows("BUST  Computer loses a pot of 6!").lacks("▸ You").lacks("Your turn");
    assert_eq!(app.style_of("BUST").bg, Some(GREEN));
}

#[test]
fn the_result_is_a_moment_of_its_own_and_then_the_screen_is_still() {
    for (dice, words, color) in
        [("6,6", "You win, 12 to 0", PINK), ("1,6,6", "Computer wins, 12 to 0", BLUE)]
    {
        let mut app = TestApp::new(&format!("pig --goal 10 --dice {dice}"));
        app.play("r").wait(1000).keys("r").wait_for(" 12").lacks(words).wait_for(words);
        let falling = app.wait(900).buffer.clone();
        assert_ne!(app.wait(100).buffer, falling);
        assert_eq!(app.settle().inner().next_frame(), None);
        let banner = Rect::new(19, 1, 42, 9).positions().filter(|&at| app.buffer[at].fg == color);
        assert!(banner.count() > 80);
    }
}

#[test]
fn the_transcript_has_a_line_for_each_turn_and_a_long_turn_wraps() {
    let dice = format!("6,3,4,1,{}", "2,".repeat(14));
    let mut app = TestApp::new(&format!("pig --speed instant --dice {dice}"));
    app.keys("rrhr").keys(&"r".repeat(14)).keys("h");
    let words = |row: &String| row.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(
        app.transcript_rows().iter().take(4).map(words).collect::<Vec<_>>(),
        [
            "1 You 6 3 held 9 9 – 0",
            "Computer 4 1 bust, lost 4 9 – 0",
            "2 You 2 2 2 2 2 2 2 2 2",
            "2 2 2 2 2 held 28 37 – 0",
        ]
    );
    app.resize(40, 12).lacks("held 9").press(Key::Home).shows("held 9");
}

#[test]
fn t_shows_six_lines_of_exact_text_and_is_remembered_but_the_flag_is_not() {
    let home = tempdir().unwrap();
    let at = |flag: &str| TestApp::at(home.path(), &format!("pig --seed 1 {flag}"));
    assert_eq!(at("--transcript exact").shows("Players Turn").keys("o").transcript_rows().len(), 6);
    at("").lacks("Players Turn").keys("t").shows("Players Turn");
    at("--transcript turns").lacks("Players Turn");
    at("").shows("Players Turn");
}

#[test]
fn without_colour_the_exact_texts_voices_and_the_ones_still_differ() {
    let home = tempdir().unwrap();
    let mut app = TestApp::in_colours(ColorSupport::None, home.path(), "pig --dice 6,4,1");
    app.play("rh\n").resize(130, 60);
    assert!(app.style_of(" 4 ").add_modifier.contains(Modifier::REVERSED));
    assert!(!app.style_of(" 1 ").add_modifier.contains(Modifier::REVERSED));
    app.keys("t");
    let [human, computer, bad] =
        ["Die Roll : 6", "Die Roll : 4", "Die Roll 1"].map(|line| app.style_of(line).add_modifier);
    assert!(human != computer && computer != bad && bad != human);
}

#[test]
fn falling_coins_never_hide_the_news_of_a_bust() {
    let mut app = TestApp::new("pig --dice 6,6,6,1");
    app.play("rrr").wait(1000).keys("r").wait_for("BUST");
    for _ in 0..10 {
        app.wait(40).shows("BUST  You lose a pot of 18");
    }
}

#[test]
fn ones_at_a_score_of_0_are_only_a_lost_turn() {
    for (dice, badge) in [("1,1,2", "TWO ONES"), ("1,1,1", "THREE ONES")] {
        let mut app = TestApp::new(&format!("bank --dice 2,2,2,{dice},3,3,3"));
        app.play("\n").keys("y").wait_for(badge).resize(40, 12).shows("Computer loses the turn!");
        app.settle().resize(80, 24).shows("lost the turn").lacks("halved").lacks("wiped");
    }
}

#[test]
fn banks_sum_never_touches_the_dice() {
    let mut app = TestApp::new("bank --speed instant --dice 6,6,6");
    for width in (80..=200).step_by(10) {
        for height in 20..=60 {
            let buffer = &app.resize(width, height).buffer;
            let pixel_rows = |color: Color| {
                let column = Rect::new(width / 3, 0, width / 3, height).positions();
                let cells = column.filter_map(|at| Some((at.y, Pixels::of(&buffer[at])?)));
                let pixels =
                    cells.flat_map(|(y, cell)| [(2 * y, cell.upper), (2 * y + 1, cell.lower)]);
                pixels.filter(|pixel| pixel.1 == color).map(|pixel| pixel.0).collect::<Vec<_>>()
            };
            let dice_bottom = pixel_rows(PINK).into_iter().max().unwrap();
            let sum_top = pixel_rows(GOLD).into_iter().min().unwrap();
            assert!(sum_top > dice_bottom + 1, "{width}x{height}\n{}", app.text());
        }
    }
}

#[test]
fn banks_dice_keep_apart_as_they_tumble() {
    let mut app = TestApp::new("bank --dice 6,6,6");
    app.wait(1200);
    for _ in 0..9 {
        let buffer = &app.wait(33).buffer;
        let has_die =
            |x: u16| (1..9).any(|y| [buffer[(x, y)].fg, buffer[(x, y)].bg].contains(&PINK));
        let columns: Vec<bool> = (19..61).map(has_die).collect();
        let widest = columns.split(|has_die| !has_die).map(<[bool]>::len).max();
        assert!(widest <= Some(12), "{}", app.text());
    }
}

#[test]
fn three_digits_keep_off_the_border_and_small_dice_off_each_other() {
    let dice = "6,6,6,1,2,3,".repeat(7);
    let mut app = TestApp::new(&format!("bank --speed instant --dice {dice}4,2,6"));
    app.keys("yyyyyyy").shows("24 to go");
    assert!((2..13).all(|y| [1, 17].map(|x| app.buffer[(x, y)].symbol()) == [" "; 2]));
    app.resize(40, 12).shows("4 2 6");
}
