//! Accuracy, the review's statements, the way back to a mistake, and the trend.

use proptest::prelude::*;
use tempfile::tempdir;

use super::sitting::Sitting;
use super::storage::{ADVISED, BANK, PIG, TWO_PLAYERS, put};
use super::{any_game, by_seat, record, rules, seeded};
use crate::analysis::grade::{Accuracy, Decision};
use crate::analysis::review::{Cause, Review};
use crate::analysis::stats::History;
use crate::analysis::{lesson, stats};
use crate::engine::dice::Dice;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::Kind::{Bank, Pig};
use crate::engine::rules::Seat::{First, Second};
use crate::engine::rules::{Choice, Game, Outcome, Rules};
use crate::engine::solver::{Advice, Solution};
use crate::engine::strategy::Strategy;
use crate::engine::table::Table;
use crate::store::folder::Folder;
use crate::tui::input::key::Key;
use crate::tui::theme::{BLUE, BLUSH, PALE, PINK, PLUM};

fn review(record: &Record) -> Review {
    Review::new(record, &Solution::new(record.rules()))
}

#[test]
fn pooled_accuracies_are_the_known_ones() {
    for (kind, threshold, known) in [
        (Pig, 25, 98.0),
        (Pig, 20, 90.0),
        (Pig, 10, 75.0),
        (Bank, 6, 100.0),
        (Bank, 10, 93.0),
        (Bank, 12, 72.0),
    ] {
        let solution = Solution::new(Rules::standard(kind));
        let mut decisions = Vec::new();
        for seed in 0..1500 {
            let start = Record::new(solution.rules(), Opponent::CLASSIC, First);
            let mut table = Table::practice(start, Dice::seeded(seed));
            table.finish(|game| Strategy::HoldAt(threshold).choose(game, &solution)).unwrap();
            decisions.extend(Review::new(table.record(), &solution).decisions_of(First));
        }
        let pooled = Accuracy::of(decisions.iter()).unwrap().percent;
        assert!((pooled - known).abs() < 1.5, "{kind} from {threshold}: {pooled}");
    }
}

#[test]
fn grades_begin_at_their_borders_and_only_flawless_shows_as_100() {
    let game = Game::new(Rules::standard(Pig), First);
    let decision = |points: f64, chose| {
        let advice = Advice { roll: points / 100.0, keep: 0.0, best: Choice::Roll };
        Decision { index: 0, game, chose, advice }
    };
    for (cost, grade, shown) in [
        (0.049, "flawless", 100),
        (0.051, "excellent", 99),
        (1.99, "excellent", 98),
        (2.01, "strong", 97),
        (6.99, "strong", 93),
        (7.01, "fair", 92),
        (14.99, "fair", 85),
        (15.01, "shaky", 84),
        (29.99, "shaky", 70),
        (30.01, "poor", 69),
        (100.0, "poor", 0),
    ] {
        let decisions = [decision(cost, Choice::Keep), decision(100.0 - cost, Choice::Roll)];
        let accuracy = Accuracy::of(decisions.iter()).unwrap();
        assert_eq!((accuracy.grade.to_string().as_str(), accuracy.shown()), (grade, shown));
    }
    assert!(Accuracy::of([decision(0.0, Choice::Keep)].iter()).is_none());
    let no_choice = review(&record(Pig, 10, "1 6 r 6"));
    assert!(no_choice.json()["accuracy"].is_null() && no_choice.json()["grade"].is_null());
    assert_eq!(no_choice.statements()[0], "You had no choice that mattered.");
}

#[test]
fn a_leaning_takes_several_mistakes_of_one_sort() {
    let leaning = |moves: &str| review(&record(Bank, 150, moves)).leaning(First);
    let greedy = "You tended to roll where it was better to bank.";
    assert_eq!(leaning("666 r 555 r 123").as_deref(), Some(greedy));
    assert_eq!(leaning("666 r 123"), None);
    let mixed = record(Pig, 100, &format!("2 k 1 {} 1", "6 r ".repeat(7)));
    assert!(review(&mixed).mistakes(&[First]).len() > 3);
    assert!(review(&mixed).mistakes(&[First]).is_sorted_by(|a, b| a.cost() >= b.cost()));
    assert_eq!(review(&mixed).leaning(First), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_decided_a_game_is_the_largest_push_towards_its_result(record in any_game()) {
        let review = review(&record);
        let pushes = match record.game().outcome().unwrap() {
            Outcome::Won(First) => [review.luck, review.cost[Second]],
            Outcome::Won(Second) => [-review.luck, review.cost[First]],
            Outcome::Tie => [0.0; 2],
        };
        let named = match review.cause() {
            Some(Cause::Luck { .. }) => pushes[0],
            Some(Cause::Mistakes { .. }) => pushes[1],
            None => 0.0,
        };
        prop_assert_eq!(named, pushes[0].max(pushes[1]));
        prop_assert_eq!(named > 0.0, record.game().outcome() != Some(Outcome::Tie));
        let sentence = &review.statements()[1];
        prop_assert!(pushes[0] > 0.0 || !sentence.contains("dice"), "{}", sentence);
        prop_assert!(pushes[1] > 0.0 || !sentence.contains("mistakes"), "{}", sentence);
        prop_assert!(review.statements_in_brief().iter().all(|line| line.len() <= 38));
    }
}

#[test]
fn the_lessons_are_true_of_the_solution() {
    let pig = Solution::new(Rules::standard(Pig));
    assert_eq!(
        lesson::sentence(&pig, First),
        "At the start, hold from a pot of 21. Once you have 19 or your opponent has 23, roll until you win."
    );
    let holds = |scores| pig.least_kept(by_seat(scores), First).is_some();
    assert!(holds([18, 0]) && holds([0, 22]));
    assert!((0..50).all(|other| !holds([19, other]) && !holds([other, 23])));
    assert!(lesson::sentence(&Solution::new(rules(Pig, 10)), First).contains("never hold"));

    let bank = Solution::new(Rules::standard(Bank));
    assert!(lesson::sentence(&bank, First).contains("under 100, always bank 8 or more"));
    assert_eq!(bank.least_kept(by_seat([0, 0]), First), Some(8));
}

/// Holds 2 and then 6, and loses.
const TIMID: &str = "pig --goal 20 --speed instant --dice 2,1,6,6,6,6,6";

#[test]
fn the_result_has_both_statements_in_any_window() {
    let mut sitting = Sitting::new(TIMID);
    sitting.keys("rh\nrh\n");
    for (width, height) in [(40, 12), (80, 24)] {
        sitting.resize(width, height).shows("Your play was poor (0%).").shows(" decided it.");
        sitting.shows("Computer wins").shows("Play again");
    }
}

#[test]
fn a_mistake_opens_in_the_replay_and_esc_returns() {
    let mut sitting = Sitting::new(TIMID);
    sitting.keys("rh\nrh\nv").shows("▲1").shows("▲2").shows("▸ 1");
    assert!(sitting.count(BLUE) > 20 && sitting.count(PINK) > 100);
    let first = sitting.text().lines().find(|line| line.contains("▸ 1")).unwrap().contains("0–0");
    let review = sitting.keys(if first { "j" } else { "" }).text();
    sitting.keys("\n").wait(60_000).shows("hold for 8").shows("Paused. You held here.");
    sitting.shows("Against a perfect opponent: roll ").shows("%, hold ").shows("roll is better");
    sitting
        .keys(">")
        .shows("You hold 6")
        .lacks("%")
        .keys("<<<<")
        .shows("hold for 2")
        .shows("roll is better");
    sitting.keys("a").lacks("%").press(Key::End).shows("End of the replay");
    sitting.press(Key::Home).lacks("held").keys("v").shows("Best play").keys("\x1b");
    assert_eq!(sitting.keys("\x1b").text(), review);
}

#[test]
fn the_map_is_shaded_and_marks_this_games_mistakes() {
    let home = tempdir().unwrap();
    put(home.path(), "finished/game.json", PIG);
    let mut sitting = Sitting::at(home.path(), "");
    sitting.keys("kkk\n>v<").shows("hold from a pot of 21").shows("▲1");
    assert!([PALE, BLUSH, PLUM].iter().all(|&shade| sitting.count(shade) > 0));
}

#[test]
fn a_game_of_two_players_grades_both() {
    let home = tempdir().unwrap();
    put(home.path(), "finished/game.json", TWO_PLAYERS);
    let mut sitting = Sitting::at(home.path(), "");
    sitting.keys("kkk\n>v").shows("Player 1's play was poor (0%)").shows("Player 2's play was");
    sitting.keys("<").shows("↓ Player 1").keys("j").shows("↓ Player 2");
}

#[test]
fn advice_and_the_odds_say_what_they_assume() {
    for (width, height) in [(40, 12), (80, 24)] {
        for key in ["a", "o"] {
            let mut sitting = Sitting::new("pig --opponent cautious --dice 6");
            sitting.resize(width, height).play("r").keys(key).shows("a perfect opponent");
        }
    }
}

#[test]
fn asking_for_advice_marks_the_stored_game_at_once_and_not_the_next() {
    let home = tempdir().unwrap();
    let path = put(home.path(), "unfinished/game.json", super::storage::UNFINISHED);
    let mut sitting = Sitting::at(home.path(), "--speed instant");
    sitting.keys("\na");
    assert!(std::fs::read_to_string(path).unwrap().contains("\"advised\": true"));
    sitting.finish_with("\nh").keys("y").finish_with("\nh").quit();
    let games = Folder(home.path().into()).finished().games;
    assert_eq!(games.iter().filter(|found| found.game.record.advised).count(), 1);
    assert_eq!(games.len(), 2);
}

#[test]
fn an_advised_game_is_marked_and_left_out_of_the_trend() {
    let home = tempdir().unwrap();
    put(home.path(), "finished/alone.json", BANK);
    put(home.path(), "finished/advised.json", ADVISED);
    let statistics = History::new(Folder(home.path().into()).finished().games).json();
    assert_eq!(statistics["bank"]["played"], 2);
    assert_eq!(statistics["bank"]["accuracy"]["trend"].as_array().unwrap().len(), 1);
    let mut sitting = Sitting::at(home.path(), "");
    sitting.keys("kkk\n").shows("Accuracy in Bank").shows("█").keys(">").shows("100* flawless");
    sitting.shows("* Advice was asked for.");
}

#[test]
fn the_trend_compares_the_latest_games_with_those_before() {
    for (accuracies, sentence) in [
        (&[80.0, 90.0][..], "85.0% so far. A trend needs 6 games."),
        (
            &[1.0, 70.0, 70.0, 70.0, 90.0, 90.0, 90.0],
            "90.0% in your last 3 games, up from 70.0% in the 3 before.",
        ),
        (
            &[90.0, 90.0, 90.0, 70.0, 70.0, 70.0],
            "70.0% in your last 3 games, down from 90.0% in the 3 before.",
        ),
        (&[99.99; 40], "99.9% in your last 10 games, much like 99.9% in the 10 before."),
    ] {
        assert_eq!(stats::progress(accuracies), sentence);
    }
}
