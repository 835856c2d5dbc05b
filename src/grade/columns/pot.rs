//! Judges whether Pig shows the pot after each roll. On dice that are all the same, the pot after a
//! turn's second roll is a number that nothing else in that turn has.

use std::ops::Range;

use super::scores::around_computers_turn;
use super::{Cell, NO_SHORT_GAME};
use crate::grade::play::{LONG_TURN_ROLLS, Run, ShortGames};

/// A turn in which the pot is looked for.
struct Turn {
    name: &'static str,
    /// Its text, or `None` if it had fewer than three rolls.
    text: Option<Range<usize>>,
    /// Whether a later score shows that its dice were added up rightly.
    has_right_score: bool,
}

/// A broken rule can change the pot. So a missing one is a fail only if the program `keeps_rules`,
/// or if the turn's score was right.
pub fn judge(games: &ShortGames, keeps_rules: bool) -> Cell {
    let Some(run) = &games.long_turns else {
        return Cell::not_tested(NO_SHORT_GAME, String::new());
    };
    let pot = 2 * games.face;
    let mut cell = Cell::pass("The pot is shown after each roll, in both players' turns.");
    for Turn { name, text, has_right_score } in turns(run, games) {
        let Some(text) = text else {
            cell =
                Cell::not_tested(format!("The {name} was too short to show it."), run.quote_end());
            continue;
        };
        if run.numbers_in(text.clone()).contains(&pot) {
            continue;
        }
        let place = format!("after the second roll of the {name}");
        if has_right_score || (keeps_rules && games.went_as_planned()) {
            return Cell::fail(format!("The pot {place}, {pot}, is not shown."), run.quote(text));
        }
        let reason =
            format!("No pot of {pot} was found {place}, but this game may have had another.");
        cell = Cell::not_tested(reason, run.quote(text));
    }
    cell
}

fn turns(run: &Run, games: &ShortGames) -> Vec<Turn> {
    let [first_hold, second_hold] = [LONG_TURN_ROLLS - 1, 2 * LONG_TURN_ROLLS - 1];
    let asked = |index: usize| Some(run.choice(index)?.printed.end);
    let shows = |hold: usize, rolls: u32| {
        let [before, _] = around_computers_turn(run, hold, games.face);
        before.contains(&(rolls * games.face))
    };
    let rolls = LONG_TURN_ROLLS as u32;
    // The human's next roll is among the draws after a hold.
    let draws_per_roll = run.draws_in_reply(0).max(1);
    let is_long = run.draws_in_reply(first_hold) > LONG_TURN_ROLLS * draws_per_roll;
    let mut turns = vec![
        Turn {
            name: "human's first turn",
            text: asked(first_hold).map(|end| run.draw_at(0)..end),
            has_right_score: shows(first_hold, rolls),
        },
        Turn {
            name: "computer's first turn",
            text: run.reply(first_hold).filter(|_| is_long),
            has_right_score: shows(second_hold, games.computers_rolls()),
        },
    ];
    // Only in a second turn does the pot differ from the score so far. A low goal allows none.
    if games.goal > 2 * rolls * games.face {
        turns.push(Turn {
            name: "human's second turn",
            text: asked(first_hold + 1).zip(asked(second_hold)).map(|(start, end)| start..end),
            has_right_score: shows(second_hold, 2 * rolls),
        });
    }
    turns
}
