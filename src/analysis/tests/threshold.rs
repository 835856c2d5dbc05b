//! Tests that the coach's explanation agrees with the solver.

use chrono::NaiveDate;

use crate::analysis::daily;
use crate::analysis::explanation::Explanation;
use crate::engine::players::PlayerName::{Computer, You};
use crate::engine::rules::GameKind::{self, Bank, Pig};
use crate::engine::rules::{Choice, Effect, Face, Game, Move, Roll, Seat};
use crate::engine::solver::Solution;
use crate::tests::{by_seat, rules};

fn position(solution: &Solution, scores: [u32; 2], seat: Seat, stake: u32) -> Option<Game> {
    Game::at(solution.rules(), by_seat(scores), seat).ok()?.with_stake(stake).ok()
}

/// Returns true if the rule tells a player what to do at `stake`.
fn covers(rule: &str, stake: u32) -> bool {
    let words = rule.split_once(", ").unwrap().1.trim_end_matches('.');
    let numbers = Vec::from_iter(words.split(' ').filter_map(|word| word.parse::<u32>().ok()));
    match numbers[..] {
        [] => true,
        [pot] if words.contains("until") || words.contains("less than") => stake < pot,
        [first] if words.ends_with("or more") => stake >= first,
        [last] if words.ends_with("or less") => stake <= last,
        [only] => stake == only,
        [first, last] => (first..=last).contains(&stake),
        _ => panic!("{rule}"),
    }
}

/// Checks that the verdict, the rule and the chances all start with the best choice's verb, and
/// that the rule is true of every stake that it covers. A rule may instead list all that is kept.
fn check(game: &Game, solution: &Solution) {
    let explanation = Explanation::new(game, solution, You).unwrap();
    let best = solution.advice(game, game.turn()).unwrap().best;
    let Explanation { verdict, rule, chances, threshold, .. } = &explanation;
    if let Some((_, ranges)) = rule.trim_end_matches('.').split_once(" only ") {
        let listed = ranges.split(" and ").map(|range| {
            let ends = Vec::from_iter(range.split(' ').flat_map(str::parse::<u32>));
            ends[0]..=ends[ends.len() - 1]
        });
        assert!(listed.eq(threshold.keep_ranges().cloned()), "{rule}");
        return assert_eq!((best, *verdict), (Choice::Roll, "Roll."));
    }
    assert!(best == Choice::Keep || !rule.contains("or more"), "{rule}");
    for words in [verdict, rule.split_once(", ").unwrap().1, chances] {
        assert!(words.to_lowercase().starts_with(best.verb(game.kind())), "{words} {game:?}");
    }
    assert!(covers(rule, game.stake()), "{rule} {game:?}");
    for stake in game.possible_stakes().filter(|&stake| covers(rule, stake)) {
        let is_kept = threshold.keep_ranges().any(|range| range.contains(&stake));
        assert_eq!(Choice::keep_if(is_kept), best, "{rule} {stake}");
    }
}

/// Checks the explanation in a grid of positions, and returns how many there were.
fn check_grid(kind: GameKind, goal: u32, step: usize) -> usize {
    let solution = Solution::new(rules(kind, goal));
    let scores = || (0..goal + 10).step_by(step);
    let mut count = 0;
    for (first, second) in scores().flat_map(|first| scores().map(move |second| (first, second))) {
        for (seat, stake) in
            Seat::BOTH.into_iter().flat_map(|seat| (2..goal).map(move |it| (seat, it)))
        {
            let Some(game) = position(&solution, [first, second], seat, stake) else { continue };
            check(&game, &solution);
            count += 1;
        }
    }
    count
}

#[test]
fn the_rule_agrees_with_the_verdict_in_a_year_of_daily_rounds() {
    let solution = Solution::new(daily::rules());
    for day in NaiveDate::from_ymd_opt(2026, 12, 25).unwrap().iter_days().take(365) {
        for exercise in daily::round(day) {
            check(&exercise.game, &solution);
        }
    }
}

#[test]
fn the_rule_agrees_with_the_verdict_in_thousands_of_positions() {
    assert!(check_grid(Bank, 150, 3) > 60_000);
    assert!(check_grid(Bank, 20, 1) > 5_000);
    assert!(check_grid(Pig, 100, 7) > 20_000);
}

#[test]
fn the_rule_describes_the_band_of_the_present_stake() {
    let pig = Solution::new(rules(Pig, 100));
    let short_pig = Solution::new(rules(Pig, 50));
    let bank = Solution::new(rules(Bank, 150));
    for (solution, scores, stake, headline) in [
        (&pig, [37, 52], 15, "Roll. At 37–52, roll until the pot is 23."),
        (&pig, [41, 49], 23, "Hold. At 41–49, hold from 22 to 26."),
        (&pig, [41, 49], 27, "Roll. At 41–49, hold only from 22 to 26 and from 28 to 56."),
        (
            &pig,
            [73, 30],
            24,
            "Roll: holding would leave you 3 short. At 73–30, hold only from 10 to 17.",
        ),
        (&short_pig, [0, 0], 25, "Hold. At 0–0, hold from 21 to 45."),
        (&short_pig, [26, 22], 20, "Roll. At 26–22, roll until you win."),
        (&bank, [138, 145], 9, "Roll. At 138–145, roll on less than 11."),
        (&bank, [138, 145], 11, "Bank. At 138–145, bank 11 or more."),
    ] {
        let game = position(solution, scores, Seat::First, stake).unwrap();
        assert_eq!(Explanation::new(&game, solution, You).unwrap().headline(), headline);
    }
}

#[test]
fn the_chance_after_a_one_is_the_movers_chance_once_a_one_is_rolled() {
    let pig = Solution::new(rules(Pig, 100));
    let game = position(&pig, [40, 7], Seat::Second, 25).unwrap();
    let rolling = game.play(Move::Choose(Choice::Roll)).unwrap().after;
    let bust = rolling.play(Move::Roll(Roll::One(Face::from_index(0)))).unwrap();
    assert_eq!(bust.effect, Effect::Bust);
    let left = 100.0 * pig.chance(&bust.after, Seat::Second);
    assert_eq!(
        Explanation::new(&game, &pig, Computer).unwrap().figures(),
        format!("Holding wins 39.1%, rolling 39.0%. A 1 would leave the computer {left:.1}%.")
    );
}
