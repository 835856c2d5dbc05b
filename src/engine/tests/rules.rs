//! Tests of the edge cases of the rules, the strategies and the dice.

use crate::engine::dice::{Dice, OutOfDice};
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::Seat::{First, Second};
use crate::engine::rules::{Choice, Face, Game, IllegalMove, Outcome, pig};
use crate::engine::solver::Solution;
use crate::engine::strategy::Strategy;
use crate::tests::{action, by_seat, play, rules};

const AT_49: &str = "6 r 6 r 6 r 6 r 6 r 6 r 6 r 5 r 2";

#[test]
fn a_one_at_49_is_a_bust() {
    let held = play(Pig, 50, &format!("{AT_49} k 1 1"));
    assert_eq!((held.scores(), held.outcome(), held.turn()), (by_seat([49, 0]), None, Second));
    let unheld = play(Pig, 50, &format!("{AT_49} r 1"));
    assert_eq!((unheld.scores(), unheld.outcome(), unheld.stake()), (by_seat([0, 0]), None, 0));
}

#[test]
fn landing_exactly_on_the_goal_wins_pig_unasked() {
    assert_eq!(play(Pig, 12, "6 r 5").chooser(), Some(First));
    let game = play(Pig, 12, "6 r 6");
    assert_eq!((game.scores(), game.outcome()), (by_seat([12, 0]), Some(Outcome::Won(First))));
}

#[test]
fn whoever_did_not_roll_last_starts_next() {
    assert_eq!(pig::next_starter(&play(Pig, 12, "6 r 6")), Second);
    assert_eq!(pig::next_starter(&play(Pig, 12, "1 6 r 6")), First);
    assert_eq!(Game::new(rules(Bank, 20), Second).turn(), First);
}

#[test]
fn a_move_out_of_place_is_an_error() {
    for (kind, moves, wrong) in [
        (Pig, "", "k"),
        (Pig, "", "222"),
        (Pig, "6", "6"),
        (Pig, "6 r", "k"),
        (Pig, "6 r 6", "6"),
        (Bank, "", "6"),
        (Bank, "", "r"),
        (Bank, "222", "222"),
        (Bank, "666 k 123", "222"),
    ] {
        assert_eq!(play(kind, 12, moves).play(action(wrong)), Err(IllegalMove), "{moves} {wrong}");
    }
}

#[test]
fn ones_in_bank_cost_the_turn_half_or_everything() {
    for (roll, left) in [("612", 35), ("161", 17), ("111", 0)] {
        let game = play(Bank, 150, &format!("666 k 123 665 k 123 {roll}"));
        assert_eq!((game.scores(), game.turn()), (by_seat([left, 0]), Second));
    }
}

#[test]
fn a_sum_thrown_away_is_gone() {
    assert_eq!(play(Bank, 150, "666 r 222 k").scores(), by_seat([6, 0]));
}

#[test]
fn the_computer_gets_its_last_turn_in_bank() {
    assert_eq!(play(Bank, 12, "444 k").outcome(), None);
    for (last_turn, outcome) in
        [("123", Outcome::Won(First)), ("445 k", Outcome::Won(Second)), ("444 k", Outcome::Tie)]
    {
        assert_eq!(play(Bank, 12, &format!("444 k {last_turn}")).outcome(), Some(outcome));
    }
    assert_eq!(play(Bank, 12, "123 444 k").outcome(), Some(Outcome::Won(Second)));
}

fn choose(strategy: Strategy, game: Game) -> Choice {
    strategy.choose(&game, &Solution::new(game.rules()))
}

#[test]
fn every_branch_of_banks_classic() {
    for (goal, moves, banks) in [
        // The human has reached the goal.
        (12, "444 k 445", true),
        (12, "444 k 444", true),
        (12, "444 k 443", false),
        (18, "666 k 665", false),
        (19, "222 k 123 445 k 222", true),
        // The sum reaches the goal, and would otherwise be too small.
        (13, "123 223 k 123 222", true),
        (14, "123 223 k 123 222", false),
        // The computer is behind by 14, 15, 29 and 30.
        (150, "455 k 222", false),
        (150, "455 k 223", true),
        (150, "555 k 333", false),
        (150, "555 k 334", true),
        (150, "555 k 123 455 k 334", true),
        (150, "555 k 123 555 k 445", false),
        (150, "555 k 123 555 k 455", true),
    ] {
        let choice = choose(Strategy::Classic, play(Bank, goal, moves));
        assert_eq!(choice, Choice::keep_if(banks), "{goal}: {moves}");
    }
}

#[test]
fn opponents_keep_from_their_thresholds() {
    for (name, kind, moves, keeps) in [
        ("classic", Pig, "6 r 6 r 5 r 2", false),
        ("classic", Pig, "6 r 6 r 6 r 2", true),
        ("cautious", Pig, "2", true),
        ("cautious", Bank, "222", true),
        ("hold-at-6", Pig, "5", false),
        ("hold-at-6", Pig, "6", true),
        ("hold-at-12", Bank, "443", false),
        ("hold-at-12", Bank, "444", true),
    ] {
        let choice = choose(Strategy::parse(name, kind).unwrap(), play(kind, 50, moves));
        assert_eq!(choice, Choice::keep_if(keeps), "{name}: {moves}");
    }
}

fn faces(mut dice: Dice, count: usize) -> Vec<u32> {
    (0..count).map(|_| dice.roll(Pig).unwrap().faces()[0].pips()).collect()
}

/// The expected dice were computed without rand, from the definitions of SplitMix64 and
/// xoshiro256++.
#[test]
fn seeds_are_pinned() {
    assert_eq!(faces(Dice::seeded(0), 12), [6, 2, 5, 5, 5, 1, 3, 2, 6, 5, 5, 1]);
    assert_eq!(faces(Dice::seeded(u64::MAX), 12), [1, 5, 2, 2, 6, 3, 1, 2, 6, 6, 6, 5]);
}

#[test]
fn seeded_dice_are_fair() {
    let rolled = faces(Dice::seeded(1), 60_000);
    for face in 1..=6 {
        let count = rolled.iter().filter(|&&pips| pips == face).count();
        assert!(count.abs_diff(10_000) < 365, "{count} of {face} is four deviations out");
    }
}

#[test]
fn scripted_dice_run_out() {
    assert_eq!(Dice::scripted(vec![Face::from_index(5); 2]).roll(Bank), Err(OutOfDice));
}
