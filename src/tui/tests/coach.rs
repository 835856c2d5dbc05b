//! Tests of the coach on screen: advice, the result, the review and replaying a mistake.

use super::test_app::TestApp;
use crate::analysis::stats::History;
use crate::analysis::threshold::Threshold;
use crate::engine::rules::Game;
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::Seat::First;
use crate::engine::solver::Solution;
use crate::store::data_dir::DataDir;
use crate::tests::ToValue;
use crate::tests::{ADVISED, BANK, PIG, TWO_PLAYERS, by_seat, rules, write_file};
use crate::tui::keyboard::key::Key;
use crate::tui::theme::{BLUE, BLUSH, PALE, PINK, PLUM};
use tempfile::tempdir;

/// A game in which the player holds 2 and then 6, and loses.
const TIMID: &str = "pig --goal 20 --speed instant --dice 2,1,6,6,6,6,6";

#[test]
fn the_result_has_the_grade_and_the_costliest_mistake_in_any_window() {
    let mut app = TestApp::new(TIMID);
    app.keys("rh\nrh\n");
    for (width, height) in [(40, 12), (80, 24)] {
        app.resize(width, height)
            .shows("Your play was poor (0%).")
            .shows("You held 6 at 2–0: a blunder.")
            .lacks("decided");
        app.shows("Computer wins").shows("Play again");
    }
}

#[test]
fn a_mistake_opens_in_the_replay_and_esc_returns() {
    let mut app = TestApp::new(TIMID);
    app.keys("rh\nrh\nv").shows("▲1").shows("▲2").shows("▸ 1");
    assert!(app.count(BLUE) > 20 && app.count(PINK) > 100);
    let first = app.text().lines().find(|line| line.contains("▸ 1")).unwrap().contains("0–0");
    let review = app.keys(if first { "j" } else { "" }).text();
    app.keys("\n").wait(60_000).shows("8 if held").shows("Paused. You held here.");
    app.shows("Roll. At 2–0, roll until you win.").shows("Rolling wins ").shows("%, holding ");
    app.keys(">")
        .shows("You hold 6")
        .lacks("%")
        .keys("<<<<")
        .shows("2 if held")
        .shows("Rolling wins");
    app.keys("a").lacks("%").press(Key::End).shows("End of the replay");
    app.press(Key::Home).lacks("held").keys("v").shows("Best play").keys("\x1b");
    assert_eq!(app.keys("\x1b").text(), review);
}

#[test]
fn the_map_is_shaded_and_marks_this_games_mistakes() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/game.json", PIG);
    let mut app = TestApp::at(home.path(), "");
    app.select("History")
        .keys("\n>v<")
        .shows("hold from a pot of 21")
        .shows("·▲")
        .shows("Computer's score");
    app.shows("A cell is the smallest pot to hold: with 2 against 4, hold from 18.");
    assert!([PALE, BLUSH, PLUM].iter().all(|&shade| app.count(shade) > 0));
}

#[test]
fn every_cell_of_the_map_agrees_with_the_advice_at_its_scores() {
    for (file, rules) in [(PIG, rules(Pig, 50)), (ADVISED, rules(Bank, 10)), ("", rules(Bank, 150))]
    {
        let home = tempdir().unwrap();
        write_file(home.path(), "finished/game.json", file);
        let mut app = TestApp::at(home.path(), "--speed instant");
        match file {
            "" => app.select("Bank").keys("\n").finish_with("y").keys("v>"),
            _ => app.select("History").keys("\n>v>"),
        };
        let solution = Solution::new(rules);
        for (width, height) in [(40, 12), (80, 24), (200, 60)] {
            let text = app.resize(width, height).text();
            let rows = text.lines().skip_while(|row| !row.contains("Computer's score")).skip(1);
            let mut rows =
                rows.take_while(|row| !row.is_empty() && !row.contains("help")).map(cells);
            let columns = rows.next().unwrap();
            let rows = Vec::from_iter(rows);
            assert!(rows.len() >= 3 && columns.len() >= 4, "{text}");
            for row in rows {
                assert_eq!(row.len(), 1 + columns.len(), "{text}");
                for (column, &cell) in columns.iter().zip(&row[1..]) {
                    let scores = by_seat([row[0].unwrap(), column.unwrap()]);
                    let threshold =
                        Threshold::new(&Game::at(rules, scores, First).unwrap(), &solution);
                    let advised = threshold.keep_ranges().next().map(|range| *range.start());
                    assert_eq!(cell, advised, "{scores:?}\n{text}");
                }
            }
        }
    }
}

/// Returns the figures in a row of the map. A dot is `None`.
fn cells(row: &str) -> Vec<Option<u32>> {
    let words = row.split([' ', '▲']).filter(|word| !["", "Your", "score"].contains(word));
    words.map(|word| word.parse().ok()).collect()
}

#[test]
fn a_game_of_two_players_grades_both() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/game.json", TWO_PLAYERS);
    let mut app = TestApp::at(home.path(), "");
    app.select("History")
        .keys("\n>v")
        .shows("Player 1 made a blunder")
        .shows("Player 2 made a blunder");
    app.keys("<").shows("Player 2's score").keys("j").shows("Player 1's score");
}

#[test]
fn advice_and_the_odds_say_what_they_assume() {
    for (width, height) in [(40, 12), (80, 24)] {
        for key in ["a", "o"] {
            let mut app = TestApp::new("pig --opponent cautious --dice 6");
            app.resize(width, height).play("r").keys(key).shows("est play");
        }
    }
}

#[test]
fn advice_gives_the_threshold_for_one_choice() {
    let mut app = TestApp::new("pig --dice 6,6");
    app.play("r").keys("a").shows("Roll. At 0–0, roll until the pot is 21.");
    app.shows("▲ 6").shows(" 21 ━━━").play("r").lacks("roll until");
}

#[test]
fn advice_is_framed_right_under_the_board_and_hides_no_question_at_any_size() {
    let mut app = TestApp::new("pig --dice 6,6");
    app.play("r").keys("a");
    for width in [40, 41, 60, 79, 80, 120, 200] {
        for height in (12..=30).chain([40, 60]) {
            app.resize(width, height)
                .shows("Roll again, or hold 6?")
                .shows("Best play")
                .shows("Roll.");
            let text = app.shows("Rolling wins 5").text();
            let rows = Vec::from_iter(text.lines().map(str::trim));
            let sentence = rows.iter().position(|row| row.contains("roll until")).unwrap();
            assert!(rows[sentence].starts_with('│') && rows[sentence].ends_with('│'), "{text}");
            let question = rows.iter().position(|row| row.contains("Roll again")).unwrap();
            assert!(sentence.abs_diff(question) <= 6, "{text}");
        }
    }
}

#[test]
fn spare_rows_separate_the_paragraphs_of_the_review() {
    let mut app = TestApp::new(TIMID);
    app.keys("rh\nrh\nv");
    for (width, height) in [(50, 30), (80, 28), (200, 60)] {
        let text = app.resize(width, height).text();
        let rows = Vec::from_iter(text.lines());
        let decided = rows.iter().position(|row| row.contains("decide")).unwrap();
        assert!(!rows[decided - 1].contains(char::is_alphabetic), "{text}");
    }
}

#[test]
fn advice_in_a_replay_keeps_the_board_still_between_choices() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/game.json", PIG);
    let mut app = TestApp::at(home.path(), "");
    app.resize(120, 40).select("History").keys("\n>v\n");
    let transcript_row =
        |app: &mut TestApp| app.text().lines().position(|row| row.contains("Transcript")).unwrap();
    let row = transcript_row(app.shows(" wins "));
    assert_eq!(transcript_row(app.press(Key::Home).lacks(" wins ")), row);
}

#[test]
fn asking_for_advice_marks_the_stored_game_at_once_and_not_the_next() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "unfinished/game.json", crate::tests::UNFINISHED);
    let mut app = TestApp::at(home.path(), "--speed instant");
    app.keys("\na");
    assert!(std::fs::read_to_string(path).unwrap().contains("\"advised\": true"));
    app.finish_with("\nh").keys("y").finish_with("\nh").quit();
    let games = DataDir(home.path().into()).finished().games;
    assert_eq!(games.iter().filter(|on_disk| on_disk.game.record.advised).count(), 1);
    assert_eq!(games.len(), 2);
}

#[test]
fn an_advised_game_is_marked_and_left_out_of_the_trend() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/alone.json", BANK);
    write_file(home.path(), "finished/advised.json", ADVISED);
    let statistics = History::new(DataDir(home.path().into()).finished().games).json().to_value();
    assert_eq!(statistics["bank"]["played"], 2);
    assert_eq!(statistics["bank"]["accuracy"]["trend"].as_array().unwrap().len(), 1);
    let mut app = TestApp::at(home.path(), "");
    app.select("History")
        .keys("\n")
        .shows("Accuracy by game")
        .shows("█")
        .keys(">")
        .shows("100* flawless");
    app.shows("* marks a game played with advice.").keys("j").shows("* marks").lacks("luck");
}

#[test]
fn history_shows_a_tie_and_explains_a_missing_chart() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/advised.json", ADVISED);
    let mut app = TestApp::at(home.path(), "");
    app.select("History").keys("\n").shows("No accuracy to chart yet.");
    write_file(home.path(), "finished/tie.json", BANK);
    app.keys("\x1b\n").shows("won lost tied").shows("0    0    1");
}

#[test]
fn near_the_goal_the_rule_and_the_strip_give_the_same_range_to_hold() {
    let mut app = TestApp::new("pig --dice 6,6,6,6,6,6,6,5");
    app.play("rrrrrrrra")
        .shows("Roll: holding would leave you 3 short. At 0–0, hold only from 21 to 45.");
    app.shows(" 21 ━").shows("━ 45 ");
    app.resize(40, 12).shows("Best play: Roll.").shows("At 0–0, hold only from 21 to 45.");
}

/// Opens the review of a stored game of Pig to 100.
fn review_of(opponent: &str, moves: &str) -> TestApp {
    let home = tempdir().unwrap();
    let game = serde_json::json!({
        "version": 2, "game": "pig", "goal": 100, "opponent": opponent, "starter": "human",
        "seed": "1", "played_at": 1, "moves": moves,
    });
    write_file(home.path(), "finished/game.json", game.to_string());
    let mut app = TestApp::at(home.path(), "");
    app.select("History").keys("\n>v");
    app
}

#[test]
fn the_review_explains_the_selected_mistake_at_every_size() {
    let timid = "5 roll 4 hold ".repeat(22) + "6";
    let lucky = "5 roll 4 hold 1 ".repeat(11) + "6";
    for mut app in [review_of("human", &timid), review_of("classic", &lucky)] {
        for width in [40, 50, 71, 72, 80, 120] {
            for height in (12..=34).chain([60]) {
                let text =
                    app.resize(width, height).shows("Rolling wins").shows("roll until").text();
                let is_row =
                    |row: &&str| row.contains(" hold ") && row.contains('–') && row.contains('%');
                assert!(text.lines().filter(is_row).count() >= 3, "{text}");
            }
        }
    }
}

#[test]
fn the_maps_legend_gives_a_range_that_the_coach_agrees_with() {
    let mut app = review_of("classic", &("5 roll 4 hold 1 ".repeat(11) + "6"));
    let solution = Solution::new(rules(Pig, 100));
    app.keys(">");
    for (width, height) in [(40, 12), (80, 24), (200, 60)] {
        let text = app.resize(width, height).text();
        let rule = text.lines().find(|row| row.contains("hold only from")).expect(&text);
        let numbers = rule.split(|ch: char| !ch.is_ascii_digit()).flat_map(str::parse);
        let [own, other, first, last]: [u32; 4] = Vec::from_iter(numbers).try_into().unwrap();
        let game = Game::at(solution.rules(), by_seat([own, other]), First).unwrap();
        let threshold = Threshold::new(&game, &solution);
        assert_eq!(Vec::from_iter(threshold.keep_ranges()), [&(first..=last)]);
        assert!(last < *game.possible_stakes().end());
        assert!(text.lines().any(|row| row.trim_start().starts_with(&format!("{own} "))), "{text}");
    }
}

#[test]
fn the_map_marks_every_mistake_that_it_has_room_for() {
    let mut app =
        review_of("classic", &("5 roll 4 hold 1 ".repeat(8) + &"6 roll ".repeat(4) + "6"));
    let marks = |app: &mut TestApp| app.text().matches('▲').count();
    // One more is in the legend.
    assert_eq!([marks(app.keys(">")), marks(app.resize(160, 50))], [10; 2]);
}

#[test]
fn no_label_touches_its_neighbour() {
    let mut app = TestApp::new("pig --dice 6");
    app.play("r").keys("a");
    for width in 40..=100 {
        app.resize(width, 30).lacks("roll·").lacks("·roll").lacks("hold━").lacks("45 roll");
    }
    let close = "6 roll 6 roll 6 hold 5 hold ".repeat(4) + "6 roll 6 roll 6 roll 6 hold 1 4";
    review_of("classic", &close).shows("▲1").lacks("2▲").lacks("3▲");
    let round = format!("5 roll 4 hold {}1 ", "6 roll ".repeat(10));
    let text = review_of("classic", &(round.repeat(11) + "6")).text();
    let figure = text.split("Computer's choices +").nth(1).expect(&text).lines().next().unwrap();
    assert!(figure.parse::<f64>().unwrap() > 100.0 && figure.contains('.'), "{text}");
}
