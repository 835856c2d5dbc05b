//! The positions of a round of training.

use crate::analysis::training::{self, Source};
use crate::engine::rules::Kind::{Bank, Pig};
use crate::engine::rules::{Choice, Rules, Seat};
use crate::tests::{record, rules};
use std::collections::HashSet;

#[test]
fn with_no_history_the_choices_matter_are_not_obvious_and_go_both_ways() {
    for (kind, goal) in [(Pig, 10), (Pig, 50), (Pig, 100), (Bank, 50), (Bank, 100), (Bank, 150)] {
        let mut rolls_first = 0;
        for seed in 0..10 {
            let round = training::round(rules(kind, goal), &[], seed);
            assert_eq!(round.len(), 10);
            assert_eq!(round.iter().filter(|it| it.advice.best == Choice::Roll).count(), 5);
            let scores: HashSet<_> = round.iter().map(|it| it.game.scores()).collect();
            assert_eq!(scores.len(), 10);
            rolls_first += usize::from(round[0].advice.best == Choice::Roll);
            for exercise in round {
                let gap = (exercise.advice.roll - exercise.advice.keep).abs();
                assert!(
                    (0.005..=0.05).contains(&gap) && exercise.game.chooser() == Some(Seat::First)
                );
                let counted = if kind == Pig { 0 } else { exercise.rolls.len() - 1 };
                let faces = exercise.rolls[counted..].iter().flat_map(|roll| roll.faces());
                assert_eq!(faces.map(|face| face.pips()).sum::<u32>(), exercise.game.stake());
            }
        }
        assert!((1..10).contains(&rolls_first));
    }
}

#[test]
fn the_players_own_recent_mistakes_come_first() {
    let lost = |turn: &str| record(Pig, 50, &format!("{turn} k {}6", "6 r ".repeat(8)));
    let mut history = vec![lost("3"), lost("6"), lost("2"), lost("6"), lost("6"), lost("4")];
    history.push(record(Bank, 10, "666 r 123 666 k"));
    let round = training::round(Rules::standard(Pig), &history, 1);
    let own = round.iter().take_while(|exercise| exercise.source == Source::OwnMistake);
    assert_eq!(own.map(|exercise| exercise.game.stake()).collect::<Vec<_>>(), [2, 4, 6]);
    assert_eq!(round.iter().filter(|exercise| exercise.source == Source::Simulated).count(), 7);
}
