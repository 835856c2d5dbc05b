//! Tests that the threshold's sentence agrees with the solver.

use chrono::NaiveDate;

use crate::analysis::daily;
use crate::analysis::threshold::Threshold;
use crate::engine::players::PlayerName::{Computer, You};
use crate::engine::rules::GameKind::{self, Bank, Pig};
use crate::engine::rules::{Choice, Game, Seat};
use crate::engine::solver::Solution;
use crate::tests::{by_seat, rules};

fn position(solution: &Solution, scores: [u32; 2], seat: Seat, stake: u32) -> Option<Game> {
    Game::at(solution.rules(), by_seat(scores), seat).ok()?.with_stake(stake).ok()
}

/// Returns the choice that a player makes at `stake` by obeying the sentence and nothing else.
fn obey(sentence: &str, stake: u32) -> Choice {
    let instruction = sentence.split_once(", ").unwrap().1.trim_end_matches('.');
    let covers = |clause: &str| {
        let numbers = Vec::from_iter(clause.split(' ').filter_map(|word| word.parse::<u32>().ok()));
        match numbers[..] {
            [] => true,
            [pot] if clause.contains("until") => stake < pot,
            [first] if clause.ends_with("or more") => stake >= first,
            [only] => stake == only,
            [first, last] => (first..=last).contains(&stake),
            _ => panic!("{sentence}"),
        }
    };
    let choice =
        |clause: &str| Choice::keep_if(clause.starts_with("hold") || clause.starts_with("bank"));
    match instruction.split_once(", but ") {
        None if covers(instruction) => choice(instruction),
        None => choice(instruction).other(),
        Some((low, high)) => choice([low, high].into_iter().find(|it| covers(it)).expect(sentence)),
    }
}

/// Checks each number of a fact against the position and the solver.
fn check_fact(fact: &str, game: &Game, solution: &Solution) {
    let digits = fact.split(|ch: char| !ch.is_ascii_digit());
    let numbers = Vec::from_iter(digits.filter_map(|word| word.parse::<u32>().ok()));
    let own = game.score(game.turn());
    let other = game.score(game.turn().other());
    let needed = game.goal() - own;
    let expected = if fact.starts_with("At a level") {
        let level = solution.min_stake_to_keep(by_seat([own, own]), game.turn());
        assert_ne!(level, solution.min_stake_to_keep(game.scores(), game.turn()));
        assert_eq!(fact.contains("never"), level.is_none());
        assert_eq!(fact.contains("any sum"), game.kind() == Bank && level == Some(6));
        [own, own].into_iter().chain(level.filter(|_| !fact.contains("any sum"))).collect()
    } else if fact.contains("to tie") {
        vec![other - own]
    } else if fact.starts_with("The goal is") {
        vec![needed, game.goal() - other]
    } else if fact.starts_with("Any sum") {
        return assert!(needed <= 6);
    } else if fact.starts_with("It takes") {
        vec![needed]
    } else if fact.starts_with("With") {
        vec![numbers[0], needed - numbers[0]]
    } else {
        vec![numbers[0], needed - numbers[0], game.goal()]
    };
    assert_eq!(numbers, expected, "{fact} {game:?}");
}

/// Checks the sentence and the fact in a grid of positions, and returns how many there were.
fn check_grid(kind: GameKind, goal: u32, step: usize) -> usize {
    let solution = Solution::new(rules(kind, goal));
    let scores = || (0..goal + 10).step_by(step);
    let mut count = 0;
    for (first, second) in scores().flat_map(|first| scores().map(move |second| (first, second))) {
        for (seat, stake) in
            Seat::BOTH.into_iter().flat_map(|seat| (2..goal).map(move |it| (seat, it)))
        {
            let Some(game) = position(&solution, [first, second], seat, stake) else { continue };
            let threshold = Threshold::new(&game, &solution);
            let best = solution.advice(&game, seat).unwrap().best;
            let sentence = threshold.sentence(You);
            assert_eq!(obey(&sentence, stake), best, "{sentence} {stake}");
            let is_kept = threshold.keep_ranges().any(|range| range.contains(&stake));
            assert_eq!(is_kept, best == Choice::Keep);
            check_fact(&threshold.fact(You), &game, &solution);
            count += 1;
        }
    }
    count
}

#[test]
fn the_sentence_agrees_with_the_verdict_in_a_year_of_daily_rounds() {
    for day in NaiveDate::from_ymd_opt(2026, 12, 25).unwrap().iter_days().take(365) {
        for exercise in daily::round(day) {
            let sentence = exercise.threshold.sentence(You);
            assert_eq!(obey(&sentence, exercise.game.stake()), exercise.advice.best, "{sentence}");
        }
    }
}

#[test]
fn the_sentence_agrees_with_the_verdict_in_thousands_of_positions() {
    assert!(check_grid(Bank, 150, 3) > 60_000);
    assert!(check_grid(Bank, 20, 1) > 5_000);
    assert!(check_grid(Pig, 100, 7) > 20_000);
}

#[test]
fn the_sentence_describes_the_nearest_edge() {
    let pig = Solution::new(rules(Pig, 100));
    let short_pig = Solution::new(rules(Pig, 50));
    let bank = Solution::new(rules(Bank, 150));
    for (solution, scores, stake, sentence) in [
        (&pig, [37, 52], 15, "At 37–52, roll until the pot is 23."),
        (&pig, [41, 49], 23, "At 41–49, roll until the pot is 22."),
        (&pig, [41, 49], 26, "At 41–49, hold 22 to 26, but roll on exactly 27."),
        (&pig, [41, 49], 30, "At 41–49, roll on exactly 27, but hold 28 to 56."),
        (&pig, [41, 49], 50, "At 41–49, hold 28 to 56, but roll on 57 or more."),
        (&short_pig, [26, 22], 20, "At 26–22, never hold: roll until you win."),
        (&bank, [138, 145], 9, "At 138–145, bank 11 or more."),
    ] {
        let game = position(solution, scores, Seat::First, stake).unwrap();
        assert_eq!(Threshold::new(&game, solution).sentence(You), sentence);
    }
    let game = position(&pig, [52, 37], Seat::Second, 15).unwrap();
    assert_eq!(
        Threshold::new(&game, &pig).text(Computer),
        "At 52-37, the computer should roll until the pot is 23. \
         At a level 37-37 it would be 21."
    );
}

#[test]
fn the_fact_is_the_level_threshold_if_that_differs_and_otherwise_the_distance_to_the_goal() {
    let pig = Solution::new(rules(Pig, 100));
    let short_pig = Solution::new(rules(Pig, 50));
    let bank = Solution::new(rules(Bank, 150));
    for (solution, scores, stake, fact) in [
        (&short_pig, [8, 5], 12, "At a level 8–8 it would be 18."),
        (&short_pig, [0, 0], 12, "Holding 21 leaves you 29 short of 50."),
        (&short_pig, [16, 0], 12, "At a level 16–16 you would never hold."),
        (&short_pig, [26, 22], 9, "The goal is 24 from your score, and 28 from the computer's."),
        (&pig, [59, 52], 33, "With 35 in the pot, a win is 6 away."),
        (&pig, [26, 81], 15, "At a level 26–26 you would hold at 21."),
        (&bank, [10, 0], 6, "Banking 7 leaves you 133 short of 150."),
        (&bank, [140, 100], 6, "At a level 140–140 you would bank from 10."),
        (&bank, [140, 140], 6, "It takes a sum of 10 to reach the goal."),
    ] {
        let game = position(solution, scores, Seat::First, stake).unwrap();
        assert_eq!(Threshold::new(&game, solution).fact(You), fact);
    }
}
