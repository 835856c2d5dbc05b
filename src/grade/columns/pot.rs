//! Judges whether Pig shows the pot after each roll. On dice that are all the same, each pot from a
//! turn's second roll on is a number that no die has.

use std::ops::Range;

use super::scores::around_computers_turn;
use super::{Cell, NO_SHORT_GAME};
use crate::grade::play::{LONG_TURN_ROLLS, Run, ShortGames};

/// A turn in which the pot is looked for.
struct Turn {
    name: &'static str,
    /// Its text, or `None` if it was not played to a third roll.
    text: Option<Range<usize>>,
    /// The number of its rolls, if a later score shows that they were added up rightly.
    scored_rolls: Option<u32>,
}

/// A broken rule can change the pot. So a missing one is a fail only if the program `keeps_rules`,
/// or if the turn's score was right.
pub fn judge(games: &ShortGames, keeps_rules: bool) -> Cell {
    let Some(run) = &games.long_turns else {
        return Cell::not_tested(NO_SHORT_GAME, String::new());
    };
    let is_certain = keeps_rules && games.went_as_planned();
    let judge_turn = |Turn { name, text, scored_rolls }: Turn| {
        let Some(text) = text else {
            let reason = format!("The pot could not be looked for in the {name}.");
            return Some(Cell::not_tested(reason, run.quote_end()));
        };
        let shown = run.numbers_in(text.clone());
        let is_missing = |roll: &u32| !shown.contains(&(roll * games.face));
        let roll = (2..=scored_rolls.unwrap_or(2)).find(is_missing)?;
        let (pot, place) = (roll * games.face, format!("after roll {roll} of the {name}"));
        let evidence = run.quote_marking(text);
        Some(if scored_rolls.is_some() || is_certain {
            Cell::fail(format!("The pot {place}, {pot}, is not shown."), evidence)
        } else {
            let reason = format!("No pot of {pot} was found {place}, but it may have had another.");
            Cell::not_tested(reason, evidence)
        })
    };
    let cells = turns(run, games).into_iter().filter_map(judge_turn);
    Cell::worst(cells)
        .unwrap_or(Cell::pass("The pot is shown as it grows, in both players' turns."))
}

fn turns(run: &Run, games: &ShortGames) -> Vec<Turn> {
    let asked = |index: usize| Some(run.choice(index)?.printed.end);
    // The scores after the human's turn come before the middle of the computer's.
    let scored = |round: usize, side: usize, rolls: u32| {
        let shown = &around_computers_turn(&games.after_hold(round)?, games.face)[side];
        let score = (round as u32 + 1) * rolls * games.face;
        (shown.contains(&score) && !run.asks_before_die()).then_some(rolls)
    };
    let rolls = LONG_TURN_ROLLS as u32;
    let mut turns = vec![Turn {
        name: "human's first turn",
        text: asked(LONG_TURN_ROLLS - 1).map(|end| run.draw_at(0)..end),
        scored_rolls: scored(0, 0, rolls),
    }];
    // Only in a second turn does the pot differ from the score so far. A low goal allows none.
    if games.goal > 2 * rolls * games.face {
        let (start, end) = (asked(LONG_TURN_ROLLS), asked(2 * LONG_TURN_ROLLS - 1));
        turns.push(Turn {
            name: "human's second turn",
            text: start.zip(end).map(|(start, end)| start..end),
            scored_rolls: scored(1, 0, rolls),
        });
    }
    let round = games.round_of_busts();
    // The human's next roll is among the draws after a hold.
    let min_draws = LONG_TURN_ROLLS * run.draws_in_reply(0).max(1);
    let hold = games.after_hold(round).filter(|hold| hold.draws.len() > min_draws);
    turns.push(Turn {
        name: ["computer's first turn", "computer's second turn"][round],
        // This leaves out the scores before the turn.
        text: hold.map(|hold| run.draw_at(hold.draws.start + 1)..hold.text.end),
        scored_rolls: scored(1, 1, games.computers_rolls()),
    });
    turns
}
