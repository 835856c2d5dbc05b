//! Tests of the review: accuracy, the share of luck and mistakes, its sentences, and the trend.

use crate::analysis::explanation::Explanation;
use crate::analysis::grade::{Accuracy, Decision};
use crate::analysis::review::{Cause, Review};
use crate::analysis::{lesson, stats};
use crate::engine::dice::Dice;
use crate::engine::live_game::LiveGame;
use crate::engine::players::{Opponent, PlayerName};
use crate::engine::record::Record;
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::Seat::{First, Second};
use crate::engine::rules::{Choice, Game, Move, Outcome, Rules};
use crate::engine::solver::{Advice, Solution};
use crate::engine::strategy::Strategy;
use crate::tests::ToValue;
use crate::tests::{any_game, by_seat, play, record, rules, seeded};
use proptest::prelude::*;

fn review(record: &Record) -> Review {
    Review::new(record, &Solution::new(record.rules()))
}

#[test]
fn a_threshold_that_wins_more_has_the_higher_accuracy() {
    for (kind, thresholds) in [(Pig, [25, 20, 10]), (Bank, [6, 10, 12])] {
        let solution = Solution::new(Rules::standard(kind));
        let [best, middle, worst] = thresholds.map(|threshold| {
            let mut decisions = Vec::new();
            let mut wins = 0;
            for seed in 0..1500 {
                let start = Record::new(solution.rules(), Opponent::CLASSIC, First);
                let mut live_game = LiveGame::practice(start, Dice::seeded(seed));
                live_game
                    .finish(|game| Strategy::HoldAt(threshold).choose(game, &solution))
                    .unwrap();
                wins += usize::from(live_game.game().outcome() == Some(Outcome::Won(First)));
                decisions.extend(Review::new(live_game.record(), &solution).decisions_of(First));
            }
            (Accuracy::of(decisions.iter()).unwrap().percent, wins)
        });
        assert!(best.0 > middle.0 && middle.0 > worst.0, "{kind}: {best:?} {middle:?} {worst:?}");
        assert!(best.1 > middle.1 && middle.1 > worst.1, "{kind}: {best:?} {middle:?} {worst:?}");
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
        assert_eq!((accuracy.grade.to_string().as_str(), accuracy.rounded()), (grade, shown));
    }
    assert!(Accuracy::of([decision(0.0, Choice::Keep)].iter()).is_none());
    let no_choice = review(&record(Pig, 10, "1 6 r 6"));
    assert!(
        no_choice.json().to_value()["accuracy"].is_null()
            && no_choice.json().to_value()["grade"].is_null()
    );
    assert_eq!(no_choice.summary()[0], "You had no choice that mattered.");
}

#[test]
fn a_leaning_takes_several_mistakes_of_one_sort() {
    let tendency = |moves: &str| review(&record(Bank, 150, moves)).tendency(First);
    let greedy = "You tended to roll where it was better to bank.";
    assert_eq!(tendency("666 r 555 r 123").as_deref(), Some(greedy));
    assert_eq!(tendency("666 r 123"), None);
    let mixed = record(Pig, 100, &format!("2 k 1 {} 1", "6 r ".repeat(7)));
    assert!(review(&mixed).mistakes(&[First]).len() > 3);
    assert!(review(&mixed).mistakes(&[First]).is_sorted_by(|a, b| a.cost() >= b.cost()));
    assert_eq!(review(&mixed).tendency(First), None);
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
        let sentence = &review.summary()[1];
        prop_assert!(pushes[0] > 0.0 || !sentence.contains("dice"), "{}", sentence);
        prop_assert!(pushes[1] > 0.0 || !sentence.contains("mistakes"), "{}", sentence);

    }
}

#[test]
fn the_lessons_are_true_of_the_solution() {
    let pig = Solution::new(Rules::standard(Pig));
    assert_eq!(
        lesson::sentence(&pig, First),
        "At the start, hold from a pot of 21. Once you have 19 or your opponent has 23, roll until you win."
    );
    let holds = |scores| pig.min_stake_to_keep(by_seat(scores), First).is_some();
    assert!(holds([18, 0]) && holds([0, 22]));
    assert!((0..50).all(|other| !holds([19, other]) && !holds([other, 23])));
    assert!(lesson::sentence(&Solution::new(rules(Pig, 10)), First).contains("never hold"));

    let bank = Solution::new(Rules::standard(Bank));
    assert!(lesson::sentence(&bank, First).starts_with(
        "Until a score reaches 100, only a 6 or a 7 is ever worth throwing away. Later, even 12"
    ));
    assert_eq!(bank.min_stake_to_keep(by_seat([0, 0]), First), Some(8));
    let short_bank = Solution::new(rules(Bank, 50));
    assert!(lesson::sentence(&short_bank, First).starts_with("Until a score reaches 33, only a "));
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
        (&[99.99; 40], "99.9% in your last 10 games, no clear change from 99.9% in the 10 before."),
        (
            &[50.0, 100.0, 60.0, 100.0, 70.0, 100.0],
            "90.0% in your last 3 games, no clear change from 70.0% in the 3 before.",
        ),
    ] {
        assert_eq!(stats::progress(accuracies), sentence);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_account_adds_up_and_only_choices_against_advice_cost(record in any_game()) {
        let solution = Solution::new(record.game().rules());
        let review = Review::new(&record, &solution);
        let total = review.start + review.luck - review.cost[First] + review.cost[Second];
        prop_assert!((total - 100.0 * solution.chance(&record.game(), First)).abs() < 1e-8);
        let mut cost = by_seat([0.0; 2]);
        for event in record.events() {
            if let Some(advice) = solution.advice(&event.before, First) {
                let wrong = f64::from(event.action != Move::Choose(advice.best));
                cost[event.seat()] += 100.0 * wrong * (advice.roll - advice.keep).abs();
            }
        }
        for player in [First, Second] {
            prop_assert!((review.cost[player] - cost[player]).abs() < 1e-8);
        }
    }
}

#[test]
fn choices_are_marked_by_what_they_cost() {
    let solution = Solution::new(Rules::standard(Pig));
    for (turn, least, max_chunks, ending) in [
        ("6 r 6 r 6 r 2", 0.05, 1.5, " (inaccuracy)\n"),
        ("6 r 6 r 6", 1.5, 3.0, " (inaccuracy)\n"),
        ("6", 3.0, 10.0, " (mistake)\n"),
    ] {
        let advice = solution.advice(&play(Pig, 50, turn), First).unwrap();
        let cost = 100.0 * (advice.roll - advice.keep);
        assert!((least..max_chunks).contains(&cost), "{turn}: {cost}");
        let lost = record(Pig, 50, &format!("{turn} k {}6", "6 r ".repeat(8)));
        let text = Review::new(&lost, &solution).text(&solution);
        assert!(text.contains(&format!("roll was better by {cost:.1}%{ending}")), "{text}");
    }
}

#[test]
fn the_headline_names_a_blunder_and_does_not_praise_beside_it() {
    let review = review(&record(
        Pig,
        50,
        "1 6 r 6 r 6 r 6 r 6 r 6 r 6 r 6 k 6 r 6 r 6 r 6 r 6 r 6 r 6 r 6 k 2",
    ));
    assert!(
        review.summary()[0].starts_with("You made a blunder, which cut the chance to win from"),
        "{:?}",
        review.summary()
    );
    assert_eq!(review.short_summary()[1], "You held 48 at 0–48: a blunder.");
}

#[test]
fn the_headline_counts_the_blunders() {
    // The computer has 48, and the human holds twice where rolling on could win.
    let moves = "1 6 r 6 r 6 r 6 r 6 r 6 r 6 r 6 k 6 r 6 r 6 r 6 r 6 r 6 k 1 6 r 6 k 2";
    let summary = review(&record(Pig, 50, moves)).summary();
    assert!(summary[0].starts_with("You made 2 blunders, and the costliest cut"), "{summary:?}");
}

#[test]
fn advice_and_the_review_agree_on_what_is_a_mistake() {
    let solution = Solution::new(Rules::standard(Pig));
    let figures = |game| Explanation::new(&game, &solution, PlayerName::You).unwrap().figures();
    for moves in
        ["6 r 6 r 6 r 3 r", "6 r 6 r 6 r 2 k", "4 k 1 6 r 6 r 6 r", "2 k 1 6 r 6 r 6 r 2 r"]
    {
        let decision = *Review::new(&record(Pig, 50, moves), &solution).decisions.last().unwrap();
        let advice = figures(decision.game);
        assert_eq!(advice.contains("hardly matters"), decision.gap() < 0.05, "{advice}");
    }
    assert!(figures(play(Pig, 50, "6 r 6 r 6 r 3")).starts_with("Holding wins 68.93%, "));
}

#[test]
fn about_one_unchanged_player_in_twenty_is_told_of_a_change() {
    let solution = Solution::new(Rules::standard(Pig));
    let accuracy = |seed| {
        let mut live_game = LiveGame::practice(
            Record::new(solution.rules(), Opponent::CLASSIC, First),
            Dice::seeded(seed),
        );
        live_game.finish(|game| Strategy::HoldAt(20).choose(game, &solution)).unwrap();
        Some(Review::new(live_game.record(), &solution).accuracy(First)?.percent)
    };
    let games: Vec<f64> = (0..).filter_map(accuracy).take(8000).collect();
    for count in [6, 20] {
        let players = games.chunks_exact(count).take(400);
        let told =
            players.filter(|games| !stats::progress(games).contains("no clear change")).count();
        assert!((4..=32).contains(&told), "{told} of 400, after {count} games");
    }
}
