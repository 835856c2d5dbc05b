//! Tests of the daily round's positions and dates.

use chrono::NaiveDate;

use crate::analysis::daily::{self, DailyAnswers};
use crate::analysis::numbers::scores;
use crate::analysis::training::Exercise;
use crate::engine::rules::Choice;

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// The positions are promised to stay the same on every platform and in every release.
#[test]
fn the_positions_are_pinned() {
    let pinned = include_str!("../../../tests/fixtures/daily-positions.txt");
    let describe = |day: &str| {
        let position = |exercise: &Exercise| {
            let dice: String = exercise.rolls.iter().map(|roll| roll.to_string()).collect();
            format!(
                "{day} {} {dice} {}\n",
                scores(&exercise.game),
                exercise.advice.best.verb(exercise.game.kind())
            )
        };
        daily::round(date(day)).iter().map(position).collect::<String>()
    };
    assert_eq!(["2026-12-25", "2027-01-01", "2028-02-29"].map(describe).concat(), pinned);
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
fn the_day_changes_at_midnight_in_utc() {
    let midnight = 1_798_156_800_000;
    assert_eq!(
        (daily::date_at(midnight - 1), daily::minutes_to_next(midnight - 1)),
        (date("2026-12-24"), 1)
    );
    assert_eq!(
        (daily::date_at(midnight), daily::minutes_to_next(midnight)),
        (date("2026-12-25"), 1440)
    );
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
