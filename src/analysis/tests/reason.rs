//! The reasons: whose side they take, and whether their figures are true.

use crate::analysis::reason::reason;
use crate::engine::dice::Dice;
use crate::engine::players::Opponent;
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::Seat::{self, First, Second};
use crate::engine::rules::{Choice, Game, GameKind, Move};
use crate::engine::solver::Solution;
use crate::tests::{by_seat, rules};

fn position(kind: GameKind, scores: [u32; 2], turn: Seat, stake: u32) -> Option<Game> {
    let goal = if kind == Pig { 100 } else { 150 };
    Game::at(rules(kind, goal), by_seat(scores), turn).ok()?.with_stake(stake).ok()
}

/// The side that a reader would take these words for.
fn side(reason: &str) -> Choice {
    let for_rolling = ["gets there", "can get there", "that pays", "behind", "only", "is small"];
    let for_keeping = ["ahead", "does not pay", "wins the game", "with nothing"];
    let has = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    assert_ne!(has(&for_rolling), has(&for_keeping), "{reason}");
    Choice::keep_if(has(&for_keeping))
}

#[test]
fn no_reason_favours_the_wrong_choice_or_overruns_a_line_and_most_choices_have_one() {
    for (kind, goal) in [(Pig, 100), (Bank, 150)] {
        let solution = Solution::new(rules(kind, goal));
        let (mut choices, mut reasons) = (0, 0);
        for number in (0..2 * 170 * 170 * 40).step_by(331) {
            let [first, second, stake] = [number / 2 % 170, number / 340 % 170, number / 57_800];
            let turn = Seat::BOTH[number as usize % 2];
            let Some(game) = position(kind, [first, second], turn, stake) else { continue };
            let advice = solution.advice(&game, turn).unwrap();
            if advice.gap() < 0.05 {
                continue;
            }
            choices += 1;
            let Some(reason) = reason(&game, advice.best, Opponent::Human) else { continue };
            reasons += 1;
            assert_eq!(side(&reason), advice.best, "{game:?}: {reason}");
            assert!(reason.len() <= 76 && textwrap::wrap(&reason, 40).len() <= 2, "{reason}");
        }
        assert!(choices > 200 && 10 * reasons > 9 * choices, "{kind}: {reasons} of {choices}");
    }
}

/// How often in 100 the mover's score and stake reach `target`, rolling on until they do.
fn played_out(start: Game, target: u32) -> f64 {
    let mut dice = Dice::seeded(1);
    let reaches = |_: &u32| {
        let (mut game, seat) = (start, start.turn());
        while game.turn() == seat && !game.is_over() {
            if game.score(seat) + game.stake() >= target {
                return true;
            }
            let _ = game.apply(Move::Choose(Choice::Roll));
            game.apply(Move::Roll(dice.roll(game.kind()).unwrap())).unwrap();
        }
        game.score(seat) >= target
    };
    (0..20_000).filter(reaches).count() as f64 / 200.0
}

#[test]
fn their_chances_come_true_when_played_out() {
    // The last says whose turn is played out, and to what score.
    for (kind, scores, turn, stake, words, (seat, target)) in [
        (Pig, [70, 0], First, 21, "You need 9 more", (First, 100)),
        (Pig, [10, 85], First, 25, "Computer needs 15", (Second, 100)),
        (Bank, [138, 145], First, 7, "falls 5 short", (First, 150)),
        (Bank, [100, 140], First, 7, "Computer needs 10", (Second, 150)),
        (Bank, [145, 145], First, 6, "lead of only 6", (Second, 152)),
        (Bank, [150, 143], Second, 7, "only ties", (Second, 151)),
        (Bank, [0, 0], First, 6, "6 is small", (First, 7)),
    ] {
        let game = position(kind, scores, turn, stake).unwrap();
        let reason = reason(&game, Choice::Roll, Opponent::CLASSIC).unwrap();
        assert!(reason.contains(words), "{reason}");
        let claimed: f64 = reason.rsplit(' ').nth(3).unwrap().parse().unwrap();
        let first_move = Choice::keep_if(seat != turn);
        let on_disk = played_out(game.play(Move::Choose(first_move)).unwrap().after, target);
        assert!((claimed - on_disk).abs() < 1.5, "{reason}: {on_disk}");
    }
}
