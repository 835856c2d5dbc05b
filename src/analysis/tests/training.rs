//! Tests of the positions in a round of training.

use crate::analysis::training::{self, Source};
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::{Choice, Rules, Seat};
use crate::store::data_dir::DataDir;
use crate::store::format::StoredGame;
use crate::store::training_log::TrainingLog;
use crate::tests::{record, rules};
use std::collections::{BTreeSet, HashSet};

#[test]
fn with_no_history_the_choices_matter_are_not_obvious_and_go_both_ways() {
    let home = tempfile::tempdir().unwrap();
    let training = TrainingLog::load(&DataDir(home.path().into()));
    for (kind, goal) in
        [(Pig, 10), (Pig, 50), (Pig, 100), (Pig, 200), (Bank, 50), (Bank, 100), (Bank, 150)]
    {
        let mut rolls_first = 0;
        for seed in 0..10 {
            let round = training::round(rules(kind, goal), &[], &training, seed);
            assert_eq!(round.len(), 10);
            assert_eq!(
                round.iter().filter(|exercise| exercise.advice.best == Choice::Roll).count(),
                5
            );
            let scores: HashSet<_> = round.iter().map(|exercise| exercise.game.scores()).collect();
            assert_eq!(scores.len(), 10);
            rolls_first += usize::from(round[0].advice.best == Choice::Roll);
            for exercise in round {
                let gap = (exercise.advice.roll - exercise.advice.keep).abs();
                assert!(
                    (0.0015..=0.05).contains(&gap) && exercise.game.chooser() == Some(Seat::First)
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
fn every_small_goal_has_a_full_round() {
    let home = tempfile::tempdir().unwrap();
    let training = TrainingLog::load(&DataDir(home.path().into()));
    for kind in [Pig, Bank] {
        for goal in 45..=70 {
            assert_eq!(training::round(rules(kind, goal), &[], &training, goal.into()).len(), 10);
        }
    }
}

#[test]
fn the_stakes_are_varied_and_near_the_threshold_and_no_fixed_threshold_beats_guessing() {
    let home = tempfile::tempdir().unwrap();
    let training = TrainingLog::load(&DataDir(home.path().into()));
    for kind in [Pig, Bank] {
        let exercises: Vec<_> = (0..20)
            .flat_map(|seed| training::round(Rules::standard(kind), &[], &training, seed))
            .collect();
        for exercise in &exercises {
            let threshold = *exercise.explanation.threshold.keep_ranges().next().unwrap().start();
            assert!(threshold.abs_diff(exercise.game.stake()) <= 3);
        }
        let stakes: BTreeSet<u32> =
            exercises.iter().map(|exercise| exercise.game.stake()).collect();
        assert!(stakes.len() >= 5, "{stakes:?}");
        for fixed in 0..=50 {
            let right = exercises.iter().filter(|exercise| {
                exercise.advice.best == Choice::keep_if(exercise.game.stake() >= fixed)
            });
            assert_eq!(right.count(), exercises.len() / 2, "{kind}, keeping from {fixed}");
        }
    }
}

#[test]
fn own_mistakes_are_shuffled_in_until_put_right_and_return_if_made_again() {
    let home = tempfile::tempdir().unwrap();
    let mut training = TrainingLog::load(&DataDir(home.path().into()));
    let lost = |turn: &str, played_at| {
        let record = record(Pig, 50, turn);
        StoredGame { record, seed: 0, played_at }
    };
    let mut history = vec![lost("6 k", 1), lost("1 6 r 6 k 4 k", 2), lost("6 k", 3)];
    history.push(StoredGame { record: record(Bank, 10, "666 r 123 666 k"), seed: 0, played_at: 4 });
    let own = |history: &[StoredGame], training: &TrainingLog, seed| {
        let round = training::round(Rules::standard(Pig), history, training, seed);
        let own = round
            .into_iter()
            .enumerate()
            .filter(|(_, exercise)| exercise.source != Source::Generated);
        own.collect::<Vec<_>>()
    };
    let pots = |history: &[StoredGame], training: &TrainingLog| {
        own(history, training, 1)
            .iter()
            .map(|(_, exercise)| exercise.game.stake())
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(pots(&history, &training), [4, 6].into());
    let firsts: HashSet<usize> = (0..8).map(|seed| own(&history, &training, seed)[0].0).collect();
    assert!(firsts.len() > 2, "{firsts:?}");

    training.mark_corrected(&record(Pig, 50, "6").game(), 3);
    assert_eq!(pots(&history, &training), [4].into());
    history.push(lost("6 k", 5));
    assert_eq!(pots(&history, &training), [4, 6].into());
}

#[test]
fn nearly_the_same_mistakes_take_turns() {
    let home = tempfile::tempdir().unwrap();
    let mut training = TrainingLog::load(&DataDir(home.path().into()));
    let record = record(Pig, 100, &"3 k 1 ".repeat(6));
    let history = [StoredGame { record, seed: 0, played_at: 1 }];
    for _ in 0..6 {
        let mut round = training::round(rules(Pig, 100), &history, &training, 1);
        round.retain(|exercise| exercise.source != Source::Generated);
        assert_eq!(round.len(), 1);
        training.mark_corrected(&round[0].game, 1);
    }
}

#[test]
fn an_odd_number_of_own_mistakes_favours_neither_answer() {
    let home = tempfile::tempdir().unwrap();
    let training = TrainingLog::load(&DataDir(home.path().into()));
    let history = [StoredGame { record: record(Pig, 50, "6 k"), seed: 0, played_at: 1 }];
    let generated_holds = |seed| {
        let mut round = training::round(Rules::standard(Pig), &history, &training, seed);
        round.retain(|it| it.source == Source::Generated && it.advice.best == Choice::Keep);
        round.len()
    };
    let counts = Vec::from_iter((0..60).map(generated_holds));
    for holds in [4, 5] {
        assert!(counts.iter().filter(|&&count| count == holds).count() >= 20, "{counts:?}");
    }
}
