//! Judges whether Pig shows both scores before every turn, and at the end.

use std::ops::Range;

use super::{Cell, NO_SHORT_GAME};
use crate::engine::rules::{BySeat, Seat};
use crate::grade::play::{LONG_TURN_ROLLS, Run, ShortGame, ShortGames, Topic, shows_both};

const NO_SCORES: BySeat<u32> = BySeat { first: 0, second: 0 };

/// A place where scores were not found.
struct Miss {
    /// Which scores were looked for, and where.
    what: String,
    evidence: String,
}

/// A broken rule can change the scores. So apart from the first, a missing one is a fail only if
/// the program `keeps_rules`.
pub fn judge(ordinary: &[Run], games: &ShortGames, keeps_rules: bool) -> Cell {
    let at_start = ordinary.iter().find_map(|run| {
        let part = 0..run.choice(0)?.printed.end;
        miss(run, &run.numbers_in(part.clone()), NO_SCORES, "before the first turn", part)
    });
    if let Some(Miss { what, evidence }) = at_start {
        return Cell::fail(format!("{what} are not both shown."), evidence);
    }
    let hold = LONG_TURN_ROLLS - 1;
    let Some(run) = games.long_turns.as_ref().filter(|run| run.choice(hold).is_some()) else {
        return Cell::not_tested(NO_SHORT_GAME, String::new());
    };
    // A computer with a wrong limit gains what its draws say. The last draw is the human's.
    let rolls_by_draws = run.draws_in_reply(hold).saturating_sub(1) as u32;
    let in_turns = miss_in_turns(run, games.face, games.computers_rolls())
        .filter(|_| miss_in_turns(run, games.face, rolls_by_draws).is_some());
    let is_certain = keeps_rules && games.went_as_planned();
    let in_rematch = || games.win_and_loss().filter(|_| is_certain).find_map(miss_in_rematch);
    let at_end = || games.win_and_loss().find_map(miss_at_end);
    let unfinished = games.win_and_loss().find(|game| game.run.end_of_game().is_none());
    match (in_turns.or_else(at_end).or_else(in_rematch), unfinished) {
        (Some(Miss { what, evidence }), _) if is_certain && run.failure().is_none() => {
            Cell::fail(format!("{what} are not both shown."), evidence)
        }
        (Some(Miss { what, evidence }), _) => Cell::not_tested(
            format!("{what} were not found, but this game may have had other scores."),
            evidence,
        ),
        (None, Some(game)) => {
            Cell::not_tested("No game's end was found here.", game.run.quote_end())
        }
        (None, None) => Cell::pass("Both scores are shown before every turn, and at the end."),
    }
}

/// Looks before and after each of the computer's turns in the game of long turns.
fn miss_in_turns(run: &Run, face: u32, computers_rolls: u32) -> Option<Miss> {
    let mut scores = NO_SCORES;
    let choices = run.waits_about(Topic::Choice).enumerate();
    choices.filter(|(_, choice)| choice.is_stop).find_map(|(index, _)| {
        let reply = run.reply(index)?;
        let [before, after] = around_computers_turn(run, index, face);
        scores.first += LONG_TURN_ROLLS as u32 * face;
        let early = miss(run, &before, scores, "before the computer's turn", reply.clone());
        scores.second += computers_rolls * face;
        let late = miss(run, &after, scores, "before the human's turn", reply);
        early.or(late.filter(|_| run.choice(index + 1).is_some()))
    })
}

/// Returns the numbers before the middle of the computer's turn that follows a hold, and those
/// after it. The scores are then not among the pots on their side.
pub fn around_computers_turn(run: &Run, hold: usize, face: u32) -> [Vec<u32>; 2] {
    let reply = run.reply(hold).unwrap_or_default();
    let middle_draw = run.choice(hold).map_or(0, |wait| wait.draws) + run.draws_in_reply(hold) / 2;
    let after = run.numbers_in(run.draw_at(middle_draw)..reply.end);
    let mut before = run.numbers_in(reply);
    // A program may draw a turn's dice first, and show the scores and then the dice afterwards.
    let first_die = before.iter().position(|&number| number == face).unwrap_or(0);
    before.truncate(first_die.max(before.len().saturating_sub(after.len())));
    [before, after]
}

fn miss_at_end(game: &ShortGame) -> Option<Miss> {
    let ShortGame { winner, face, goal, run, .. } = game;
    let mut part = game.ending()?;
    let mut scores = BySeat { first: game.humans_score(), second: 0 };
    if *winner == Seat::Second {
        // The scores before the computer's last turn are not the final ones.
        part.start = run.draw_at(game.choices().last()?.draws).min(part.end);
        // A computer may roll on to its limit after it has won.
        let is_winning = |number: &u32| number >= goal && number.is_multiple_of(*face);
        let shown = run.numbers_in(part.clone()).into_iter().find(is_winning);
        scores.second = shown.unwrap_or(goal.next_multiple_of(*face));
    }
    miss(run, &run.numbers_in(part.clone()), scores, "at the end", part)
}

fn miss_in_rematch(game: &ShortGame) -> Option<Miss> {
    let part = game.run.end_of_game()?..game.first_choice_of_rematch()?.printed.end;
    miss(
        &game.run,
        &game.run.numbers_in(part.clone()),
        NO_SCORES,
        "at the start of another game",
        part,
    )
}

fn miss(
    run: &Run,
    shown: &[u32],
    scores: BySeat<u32>,
    place: &str,
    part: Range<usize>,
) -> Option<Miss> {
    let what = format!("The scores {place}, {} and {},", scores.first, scores.second);
    (!shows_both(shown, scores)).then(|| Miss { what, evidence: run.quote(part) })
}
