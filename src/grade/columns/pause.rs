//! Judges whether Pig waits for a key before every turn, by counting its waits.

use super::Cell;
use crate::grade::play::{LONG_TURN_ROLLS, Run, ShortGames, Topic, Wait};

/// A part of a run from one question to the next choice.
struct Stretch<'a> {
    run: &'a Run,
    /// The question before it, or `None` at the start of the run.
    question: Option<&'a Wait>,
    pauses: &'a [Wait],
    choice: &'a Wait,
}

/// `passes_turn` says whether holding is known to give the computer its turn.
pub fn judge(ordinary: &[Run], games: &ShortGames, passes_turn: bool) -> Cell {
    let mut cell = Cell::not_tested("No turn was seen to follow a hold.", String::new());
    for stretch @ Stretch { run, question, pauses, choice } in ordinary.iter().flat_map(stretches) {
        let draws = choice.draws - question.map_or(0, |question| question.draws);
        let is_hold = question.is_some_and(|it| it.topic == Topic::Choice && it.is_stop);
        let reason = match question.map(|question| question.topic) {
            None if pauses.is_empty() => "The first turn starts without waiting for a key.",
            Some(Topic::Offer) if pauses.is_empty() => {
                "The first turn of another game starts without waiting for a key."
            }
            _ if is_hold && pauses.len() >= 2 => {
                cell = Cell::pass("Every turn waits for a key.");
                continue;
            }
            // With a single draw, the computer had no turn.
            _ if is_hold && draws != 1 && passes_turn => {
                "Two turns start after this hold, but not both wait for a key."
            }
            _ if is_hold && draws != 1 => {
                return Cell::not_tested(
                    "It could not be told which turns start here.",
                    stretch.quote(),
                );
            }
            _ => continue,
        };
        let follows_line = question.is_some_and(|question| !question.is_for_key);
        let has_pause =
            run.first_wait(Topic::Pause).is_some_and(|it| it.answer.is_empty() && !it.is_for_key);
        let hint = "\nA pause may be reading the newline that is left from the last answer.";
        return Cell::fail(
            reason,
            stretch.quote() + if follows_line && has_pause { hint } else { "" },
        );
    }
    misplaced_pause(games).unwrap_or(cell)
}

/// Returns a cell if the waits around the computer's turn on sixes are all on one side of it.
fn misplaced_pause(games: &ShortGames) -> Option<Cell> {
    let run = games.long_turns.as_ref()?;
    let stretch = stretches(run).nth(LONG_TURN_ROLLS)?;
    let [first, .., last] = stretch.pauses else { return None };
    let is_late = run.numbers_in(first.printed.clone()).contains(&(2 * games.face));
    let draws_per_roll = run.choice(0)?.draws.max(run.draws_in_reply(0));
    let is_early = last.draws + draws_per_roll < stretch.choice.draws;
    let reason = "The program waits twice, but perhaps not before each of these two turns.";
    (is_late || is_early).then(|| Cell::not_tested(reason, stretch.quote()))
}

fn stretches(run: &Run) -> impl Iterator<Item = Stretch<'_>> {
    let mut last: Option<&Wait> = None;
    run.waits.split_inclusive(|wait| wait.topic != Topic::Pause).filter_map(move |waits| {
        let (choice, pauses) = waits.split_last()?;
        let question = last.replace(choice);
        (choice.topic == Topic::Choice).then_some(Stretch { run, question, pauses, choice })
    })
}

impl Stretch<'_> {
    fn quote(&self) -> String {
        let start = self.question.map_or(0, |question| question.printed.end);
        let count = self.pauses.len();
        let waits = if count == 1 { "once".into() } else { format!("{count} times") };
        let lines = self.run.quote(start..self.choice.printed.end);
        format!("{lines}\nBefore the last question here, the program waited for a key {waits}.")
    }
}
