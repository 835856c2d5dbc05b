//! Property tests that hold for every game of either kind.

use crate::engine::rules::{BySeat, Choice, Effect, GameKind, Move, Outcome, Seat};
use crate::tests::{any_game, seeded};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn only_the_movers_score_changes_and_as_the_event_says(record in any_game()) {
        for event in record.events() {
            let (mover, before) = (event.seat(), event.before.score(event.seat()));
            let expected = match event.effect {
                Effect::Scored(points) => before + points,
                Effect::Halved => before / 2,
                Effect::Wiped => 0,
                Effect::Offered | Effect::Declined | Effect::Bust => before,
            };
            prop_assert_eq!(event.after.score(mover), expected);
            prop_assert_eq!(event.after.score(mover.other()), event.before.score(mover.other()));
            if event.after.outcome().is_none() {
                prop_assert_eq!(event.after.turn() != mover, event.ends_turn());
            }
        }
    }

    #[test]
    fn a_game_ends_at_the_goal_with_the_higher_score_winning(record in any_game()) {
        for event in record.events() {
            let BySeat { first: human, second: computer } = event.after.scores();
            let may_end = event.before.kind() == GameKind::Pig
                || (event.seat() == Seat::Second && event.ends_turn());
            let ends = may_end && human.max(computer) >= event.after.goal();
            let leader = Outcome::Won(if human > computer { Seat::First } else { Seat::Second });
            let outcome = if human == computer { Outcome::Tie } else { leader };
            prop_assert_eq!(event.after.outcome(), ends.then_some(outcome));
        }
    }

    #[test]
    fn a_position_takes_a_roll_or_a_choice_and_never_both(record in any_game()) {
        let (roll, choice) = (record.moves()[0], Move::Choose(Choice::Keep));
        for event in record.events() {
            prop_assert_ne!(event.before.play(roll).is_ok(), event.before.play(choice).is_ok());
        }
        prop_assert!(record.game().play(roll).is_err() && record.game().play(choice).is_err());
    }
}
