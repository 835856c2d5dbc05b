//! Judges whether Pig shows both scores before every turn, and at the end.

use std::ops::Range;

use super::rules::unset_variable;
use super::{Cell, NO_END, NO_SHORT_GAME};
use crate::engine::rules::{BySeat, Seat};
use crate::engine::transcript::seat_name;
use crate::grade::play::{Bust, LONG_TURN_ROLLS, Run, ShortGame, ShortGames, Stretch, shows_both};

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
        let start = Stretch::all(run).next()?;
        let miss = miss(run, &start.numbers(), NO_SCORES, "before the first turn", start.text);
        miss.filter(|_| unset_variable(run).is_none())
    });
    if let Some(Miss { what, evidence }) = at_start {
        return Cell::fail(format!("{what} are not both shown."), evidence);
    }
    let Some(hold) = games.after_hold(0) else {
        return Cell::not_tested(NO_SHORT_GAME, String::new());
    };
    // A computer with a wrong limit gains what its draws say. The last draw is the human's.
    let rolls_by_draws = hold.draws.len() as u32 - 1;
    let is_right = |rolls: &u32| miss_in_turns(games, *rolls).is_none();
    let rolls = Some(rolls_by_draws).filter(is_right).unwrap_or(games.computers_rolls());
    let is_certain = keeps_rules && games.went_as_planned();
    let miss = miss_in_turns(games, rolls)
        .or_else(|| {
            games.busts.iter().find_map(|it| miss_after_bust(it, games, rolls, keeps_rules))
        })
        .or_else(|| games.win_and_loss().find_map(miss_at_end))
        .or_else(|| games.win_and_loss().filter(|_| keeps_rules).find_map(miss_in_rematch));
    let unfinished = games.win_and_loss().find(|game| game.run.end_of_game().is_none());
    match (miss, unfinished) {
        (Some(Miss { what, evidence }), _) if is_certain && hold.run.failure().is_none() => {
            Cell::fail(format!("{what} are not both shown."), evidence)
        }
        (Some(Miss { what, evidence }), _) => Cell::not_tested(
            format!("{what} were not found, but this game may have had other scores."),
            evidence,
        ),
        (None, Some(game)) => Cell::not_tested(NO_END, game.run.quote_end()),
        (None, None) => Cell::pass("Both scores are shown before every turn, and at the end."),
    }
}

/// Returns the scores after this many long turns of each player.
fn scores_after(turns: BySeat<usize>, face: u32, computers_rolls: u32) -> BySeat<u32> {
    let first = (turns.first * LONG_TURN_ROLLS) as u32 * face;
    BySeat { first, second: turns.second as u32 * computers_rolls * face }
}

/// Looks before and after each of the computer's turns in the game of long turns.
fn miss_in_turns(games: &ShortGames, computers_rolls: u32) -> Option<Miss> {
    (0..).map_while(|round| Some((round, games.after_hold(round)?))).find_map(|(round, hold)| {
        let [before, after] = around_computers_turn(&hold, games.face);
        let look = |shown: &[u32], second: usize, place: &str| {
            let turns = BySeat { first: round + 1, second };
            let scores = scores_after(turns, games.face, computers_rolls);
            miss(hold.run, shown, scores, place, hold.text.clone())
        };
        look(&before, round, "before the computer's turn").or(look(
            &after,
            round + 1,
            "before the human's turn",
        ))
    })
}

fn miss_after_bust(
    bust: &Bust,
    games: &ShortGames,
    computers_rolls: u32,
    keeps_rules: bool,
) -> Option<Miss> {
    let stretch = bust.stretch()?;
    let round = games.round_of_busts();
    let turns = BySeat { first: round + usize::from(bust.seat == Seat::Second), second: round };
    let scores = scores_after(turns, games.face, computers_rolls);
    let [before, _] = around_computers_turn(&stretch, games.face);
    let shown = if bust.seat == Seat::First { before } else { stretch.numbers() };
    // A 1 that wipes out the score or keeps the pot is a fault of the rules alone.
    let is_shown =
        |own: u32| shows_both(&shown, BySeat { first: own, second: scores[bust.seat.other()] });
    if !keeps_rules && (is_shown(0) || is_shown(scores[bust.seat] + games.face)) {
        return None;
    }
    let place = format!("after the {}'s bust", seat_name(bust.seat));
    miss(&bust.run, &shown, scores, &place, stretch.text)
}

/// Returns the numbers before the middle of the computer's turn in a stretch, and those after it.
/// The scores are then not among the pots on their side.
pub fn around_computers_turn(stretch: &Stretch, face: u32) -> [Vec<u32>; 2] {
    let Stretch { run, text, draws, .. } = stretch;
    let after = run.numbers_in(run.draw_at(draws.start + draws.len() / 2)..text.end);
    let mut before = stretch.numbers();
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
    let start = game.start_of_rematch()?;
    miss(start.run, &start.numbers(), NO_SCORES, "at the start of another game", start.text)
}

fn miss(
    run: &Run,
    shown: &[u32],
    scores: BySeat<u32>,
    place: &str,
    part: Range<usize>,
) -> Option<Miss> {
    let what = format!("The scores {place}, {} and {},", scores.first, scores.second);
    (!shows_both(shown, scores)).then(|| Miss { what, evidence: run.quote_marking(part) })
}
