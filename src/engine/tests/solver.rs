//! Tests of the solvers against published figures, and against the engine's own rules.

use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::Seat::{First, Second};
use crate::engine::rules::{
    BySeat, Choice, Face, Game, GameKind, Move, Outcome, Phase, Roll, Rules, Seat,
};
use crate::engine::solver::Solution;
use crate::engine::strategy::Strategy;
use crate::tests::{by_seat, rules};
use std::collections::{HashMap, HashSet};

fn at(rules: Rules, scores: BySeat<u32>, turn: Seat, stake: Option<u32>) -> Option<Game> {
    let start = Game::at(rules, scores, turn).ok()?;
    stake.map_or(Ok(start), |stake| start.with_stake(stake)).ok()
}

fn rolls(kind: GameKind) -> Vec<Move> {
    let one = (0..6).map(|n| Roll::One(Face::from_index(n)));
    let three = (0..216).map(|n| Roll::Three([n, n / 6, n / 36].map(Face::from_index)));
    match kind {
        Pig => one.map(Move::Roll).collect(),
        Bank => three.map(Move::Roll).collect(),
    }
}

fn next_positions(game: &Game) -> Vec<Game> {
    let choices = [Choice::Roll, Choice::Keep].map(Move::Choose);
    let moves = rolls(game.kind()).into_iter().chain(choices);
    moves.filter_map(|action| Some(game.play(action).ok()?.after)).collect()
}

/// Returns a key that identifies a position, ignoring its round.
fn key(game: &Game) -> (BySeat<u32>, Seat, u32, Phase) {
    (game.scores(), game.turn(), game.stake(), game.phase())
}

/// Returns every position that play can reach, with the indices of the positions that it leads to.
fn explore(rules: Rules) -> Vec<(Game, Vec<usize>)> {
    let mut found = vec![(Game::new(rules, First), vec![])];
    let mut places = HashMap::from([(key(&found[0].0), 0)]);
    let mut index = 0;
    while index < found.len() {
        for next in next_positions(&found[index].0) {
            let place = *places.entry(key(&next)).or_insert_with(|| {
                found.push((next, vec![]));
                found.len() - 1
            });
            found[index].1.push(place);
        }
        index += 1;
    }
    found
}

/// Returns a position's value, given the values of the positions that it leads to.
fn value(game: &Game, next: impl ExactSizeIterator<Item = f64>) -> f64 {
    match (game.outcome(), game.chooser()) {
        (Some(Outcome::Won(winner)), _) => f64::from(winner == First),
        (Some(Outcome::Tie), _) => 0.5,
        (_, Some(First)) => next.fold(0.0, f64::max),
        (_, Some(Second)) => next.fold(1.0, f64::min),
        (_, None) => (next.len() as f64).recip() * next.sum::<f64>(),
    }
}

#[test]
fn the_solvers_agree_with_value_iteration_driven_by_the_engine() {
    for rules in [rules(Pig, 10), rules(Pig, 31), rules(Bank, 10), rules(Bank, 27)] {
        let (positions, solution) = (explore(rules), Solution::new(rules));
        let (mut values, mut change) = (vec![0.5; positions.len()], 1.0);
        while change > 1e-13 {
            change = 0.0;
            for (index, (game, next)) in positions.iter().enumerate().rev() {
                let new = value(game, next.iter().map(|&place| values[place]));
                change = f64::max(change, (new - values[index]).abs());
                values[index] = new;
            }
        }
        for ((game, _), value) in positions.iter().zip(values) {
            assert!((solution.chance(game, First) - value).abs() < 1e-10, "{game:?}");
        }
    }
}

/// Pig is solved in terms of points still needed, so its largest goal covers all the others.
#[test]
fn every_allowed_goal_settles_on_values_that_the_engine_bears_out() {
    for rules in (10..=200).map(|goal| rules(Bank, goal)).chain([rules(Pig, 500)]) {
        let (solution, goal) = (Solution::new(rules), rules.goal());
        let scores = [0, 6, (goal / 2).max(7), goal - 1];
        for (human, computer) in scores.into_iter().flat_map(|a| scores.map(|b| (a, b))) {
            for turn in Seat::BOTH {
                let game = at(rules, by_seat([human, computer]), turn, None).unwrap();
                let next =
                    next_positions(&game).into_iter().map(|next| solution.chance(&next, First));
                assert!(
                    (solution.chance(&game, First) - value(&game, next)).abs() < 2e-11,
                    "{game:?}"
                );
            }
        }
    }
}

#[test]
fn a_position_can_be_set_up_just_when_play_can_reach_it() {
    for rules in [rules(Pig, 10), rules(Bank, 10), rules(Bank, 11)] {
        let reached: HashSet<_> = explore(rules).iter().map(|(game, _)| key(game)).collect();
        for (human, computer, stake) in (0..30 * 30 * 20).map(|n| (n % 30, n / 30 % 30, n / 900)) {
            for turn in Seat::BOTH {
                let phase = if stake == 0 { Phase::Starting } else { Phase::Choosing };
                let position = (by_seat([human, computer]), turn, stake, phase);
                let set_up = at(rules, position.0, turn, (stake > 0).then_some(stake));
                assert_eq!(set_up.is_some(), reached.contains(&position), "{rules}: {position:?}");
            }
        }
    }
}

/// The figures come from textbook value iteration on the rules, in a program that shares no code
/// with this one.
#[test]
fn known_positions() {
    for (kind, goal, scores, turn, stake, chance, best) in [
        (Pig, 50, [0, 0], First, None, 0.5461508442, None),
        // Neller and Presser (2004) publish 0.5306.
        (Pig, 100, [0, 0], First, None, 0.5305927253, None),
        (Bank, 150, [0, 0], First, None, 0.4984262505, None),
        (Pig, 50, [0, 0], First, Some(20), 0.6805389638, Some(Choice::Roll)),
        (Pig, 50, [0, 0], First, Some(21), 0.6893498344, Some(Choice::Keep)),
        (Pig, 100, [41, 49], First, Some(22), 0.6023047021, Some(Choice::Keep)),
        (Pig, 100, [41, 49], First, Some(27), 0.6555819941, Some(Choice::Roll)),
        (Bank, 150, [110, 8], Second, None, 0.8494270476, None),
        (Bank, 150, [152, 140], Second, None, 0.6165644172, None),
        // The computer loses either way, so it banks.
        (Bank, 150, [160, 0], Second, Some(6), 1.0, Some(Choice::Keep)),
    ] {
        let game = at(rules(kind, goal), by_seat(scores), turn, stake).unwrap();
        let solution = Solution::new(game.rules());
        assert!((solution.chance(&game, First) - chance).abs() < 1e-10, "{game:?}");
        assert_eq!(stake.map(|_| Strategy::Perfect.choose(&game, &solution)), best, "{game:?}");
    }
}

#[test]
fn the_map_shows_where_advice_first_says_to_keep() {
    for rules in [rules(Pig, 50), rules(Bank, 40)] {
        let solution = Solution::new(rules);
        let scores = || (0..rules.goal()).filter(|&score| score != 1);
        for scores in scores().flat_map(|a| scores().map(move |b| by_seat([a, b]))) {
            let first = (2..50).find(|&stake| {
                let game = at(rules, scores, First, Some(stake));
                game.is_some_and(|game| solution.advice(&game, First).unwrap().best == Choice::Keep)
            });
            assert_eq!(solution.min_stake_to_keep(scores, First), first, "{rules}: {scores:?}");
        }
    }
}
