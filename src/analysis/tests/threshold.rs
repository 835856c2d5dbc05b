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

/// Checks the sentence and the reason in a grid of positions, and returns how many there were.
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
            if let Some(reason) = threshold.reason(You) {
                let opening = solution.min_stake_to_keep(by_seat([0, 0]), seat).unwrap();
                let is_above = *threshold.keep_ranges().next().unwrap().start() > opening;
                let is_behind = game.score(seat) < game.score(seat.other());
                assert!(reason.contains(&format!("opening's {opening},")), "{reason}");
                assert_eq!(
                    [reason.contains("above"), reason.contains("behind")],
                    [is_above, is_behind]
                );
            }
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
         That is above the opening's 21, because the computer is behind."
    );
}
