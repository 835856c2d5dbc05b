//! Tests of the daily round's positions and dates.

use chrono::NaiveDate;

use crate::analysis::daily::{self, DailyAnswers, DailyStats};
use crate::analysis::numbers::scores;
use crate::analysis::training::Exercise;
use crate::engine::rules::Choice;

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// Returns a line for each of a day's positions, with its scores, its dice and its answer.
fn describe(day: NaiveDate) -> String {
    let position = |Exercise { game, rolls, advice, .. }: &Exercise| {
        let dice: String = rolls.iter().map(|roll| roll.to_string()).collect();
        format!("{day} {} {dice} {}\n", scores(game), advice.best.verb(game.kind()))
    };
    daily::round(day).iter().map(position).collect()
}

/// The positions are promised to stay the same on every platform and in every release.
#[test]
fn the_positions_are_pinned() {
    let pinned = include_str!("../../../tests/fixtures/daily-positions.txt");
    assert_eq!(["2026-12-25", "2027-01-01", "2028-02-29"].map(date).map(describe).concat(), pinned);
}

#[test]
fn a_whole_year_of_positions_is_pinned() {
    let year: String = date("2026-12-25").iter_days().take(365).map(describe).collect();
    let add_byte = |sum: u64, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    assert_eq!(year.bytes().fold(0, add_byte), 14_085_863_955_416_760_375);
}

#[test]
fn every_round_gets_harder_and_goes_both_ways() {
    for day in date("2026-12-01").iter_days().take(40) {
        let round = daily::round(day);
        assert!(round.len() == 10 && round.iter().all(|exercise| exercise.game.goal() == 100));
        assert!(round.is_sorted_by(|a, b| a.advice.gap() > b.advice.gap()));
        assert!((3..=7).contains(
            &round.iter().filter(|exercise| exercise.advice.best == Choice::Roll).count()
        ));
    }
}

#[test]
fn a_streak_ends_with_a_missed_or_unfinished_day_and_outlasts_a_clock_that_goes_back() {
    let day = |day: u32| date(&format!("2026-12-{day:02}"));
    let answers = [(1, 10), (2, 9), (3, 10), (4, 10), (5, 10), (7, 10)];
    let days: DailyAnswers =
        answers.map(|(number, count)| (day(number), vec![false; count])).into();
    let streaks = [7, 6, 5, 4, 3, 8, 9].map(|today| daily::streak(&days, day(today)));
    assert_eq!(streaks, [1, 3, 3, 2, 1, 1, 0]);
}

#[test]
fn the_best_streak_and_the_average_count_only_finished_rounds() {
    let day = |day: u32| date(&format!("2026-12-{day:02}"));
    let round = |right: usize| (0..10).map(|index| index < right).collect::<Vec<_>>();
    let mut days = DailyAnswers::from([(day(4), vec![true; 9])]);
    assert_eq!(DailyStats::new(&days, day(4)).to_string(), "No round finished yet.");
    days.extend(
        [(1, 10), (2, 6), (3, 7), (5, 8)].map(|(number, right)| (day(number), round(right))),
    );
    assert_eq!(DailyStats::new(&days, day(6)).to_string(), "Streak 1, best 3. Average 7.8.");
}
