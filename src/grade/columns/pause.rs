//! Judges whether Pig waits for a key before every turn, by where its waits lie among its draws.

use super::{Cell, NO_SHORT_GAME};
use crate::check::assignment::mask_numbers;
use crate::engine::rules::Seat;
use crate::grade::play::{
    Probe, Run, ShortGames, Stretch, Topic, is_asked_before_rolling, last_line,
};

const MISPLACED: &str = "It could not be told whether each turn here starts with a wait.";

/// What comes before a turn of the computer.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Cause {
    Hold,
    Bust,
    Offer,
}

/// `baseline` is the probe with only valid answers.
pub fn judge(ordinary: &[Run], games: &ShortGames, baseline: Option<&Probe>) -> Cell {
    let passes_turn = baseline.is_some_and(Probe::passes_turn);
    let asks_first = baseline.is_some_and(|probe| probe.rolled.asks_before_die());
    let mut stretches = ordinary.iter().flat_map(Stretch::all);
    if let Some(cell) = stretches.find_map(|it| too_few_waits(&it, passes_turn, asks_first)) {
        return cell;
    }
    let Some(hold) = games.after_hold(0).filter(|_| !asks_first) else {
        return Cell::not_tested(NO_SHORT_GAME, String::new());
    };
    let mut cells = Vec::from_iter(two_turns(&hold, Cause::Hold, games));
    for bust in &games.busts {
        let Some(mut stretch) = bust.stretch() else { continue };
        // The question before the human's first roll may be their turn's only wait.
        let go = bust.run.choice(0).map_or("", |first| &first.answer);
        if is_asked_before_rolling(&bust.run, stretch.choice, go) {
            stretch.pauses.push(stretch.choice);
        }
        cells.extend(match bust.seat {
            Seat::First => two_turns(&stretch, Cause::Bust, games),
            Seat::Second => stretch.pauses.is_empty().then(|| {
                fail(
                    "After the computer's bust, the human's turn does not wait for a key.",
                    &stretch,
                )
            }),
        });
    }
    let rematch = games.win.as_ref().and_then(|win| win.start_of_rematch());
    let rematch = rematch.filter(|stretch| games.has_computers_turn(stretch.draws.len()));
    cells.extend(rematch.and_then(|stretch| two_turns(&stretch, Cause::Offer, games)));
    cells.extend(skipped_first_pause(&hold));
    Cell::worst(cells).unwrap_or(Cell::pass("Every turn waits for a key."))
}

/// Judges a part of a game on random dice, in which only the questions show where turns start. If
/// the program `asks_first`, the last question is itself a wait before the human's first roll.
fn too_few_waits(stretch: &Stretch, passes_turn: bool, asks_first: bool) -> Option<Cell> {
    let waits = stretch.pauses.len() + usize::from(asks_first);
    // With a single draw, the computer had no turn.
    let has_two_turns = passes_turn && stretch.draws.len() > 1;
    let reason = match stretch.question.map(|question| (question.topic, question.is_stop)) {
        None if waits == 0 => "The first turn starts without waiting for a key.",
        Some((Topic::Offer, _)) if waits == 0 && !stretch.numbers().is_empty() => {
            "The first turn of another game starts without waiting for a key."
        }
        Some((Topic::Choice, true)) if has_two_turns && waits < 2 => &lacks_a_wait(Cause::Hold),
        _ => return None,
    };
    Some(fail(reason, stretch))
}

/// Judges a part of a game on sixes that has the computer's turn and then the human's first roll.
fn two_turns(stretch: &Stretch, after: Cause, games: &ShortGames) -> Option<Cell> {
    let Stretch { run, text, draws, pauses, .. } = stretch;
    let [first, .., last] = pauses[..] else {
        return Some(fail(&lacks_a_wait(after), stretch));
    };
    let original = games.long_turns.as_ref()?;
    let draws_per_roll = original.choice(0)?.draws.max(original.draws_in_reply(0));
    let second_pot = 2 * games.face;
    let before = run.numbers_in(text.start..first.printed.end);
    let has_shown_roll = before.contains(&games.face) || before.contains(&second_pot);
    let has_drawn_all = first.draws + draws_per_roll >= draws.end;
    let is_late = has_shown_roll && first.draws > draws.start;
    // After a bust, the computer's score may look like a roll.
    if is_late && has_drawn_all && after != Cause::Bust {
        return Some(fail("The computer plays its turn before the first wait for a key.", stretch));
    }
    // A program may draw a turn's dice first, and show them after its pause.
    let shows_turn_later = run.numbers_in(first.printed.end..text.end).contains(&second_pot);
    let may_be_late = has_drawn_all && first.draws > draws.start + 1 && !shows_turn_later;
    let is_early = last.draws + draws_per_roll < draws.end;
    (is_late || may_be_late || is_early).then(|| Cell::not_tested(MISPLACED, stretch.quote()))
}

/// A name or a menu is a wait too, and its newline may answer the first turn's pause. That pause's
/// prompt then shows between the last wait and the first roll.
fn skipped_first_pause(hold: &Stretch) -> Option<Cell> {
    let prompt = last_line(hold.run, hold.pauses.last()?)?;
    let opening = Stretch::all(hold.run).next()?;
    let last_pause = opening.pauses.last()?;
    let text = hold.run.text.get(last_pause.printed.end..hold.run.draw_at(last_pause.draws))?;
    let is_skipped = !last_pause.answer.is_empty() && mask_numbers(text).contains(&prompt);
    is_skipped.then(|| Cell::not_tested(MISPLACED, opening.quote()))
}

fn lacks_a_wait(after: Cause) -> String {
    format!("Two turns start after this {after}, but not both wait for a key.")
}

fn fail(reason: &str, stretch: &Stretch) -> Cell {
    let Stretch { run, question, text, pauses, .. } = stretch;
    let waits = match pauses.len() {
        0 => "never waited for a key".into(),
        1 => "waited for a key once".into(),
        count => format!("waited for a key {count} times"),
    };
    let follows_line = question.is_some_and(|it| !it.is_for_key) && pauses.len() < 2;
    let first_pause = run.first_wait(Topic::Pause);
    let reads_line = first_pause.is_some_and(|it| it.answer.is_empty() && !it.is_for_key);
    let hint = "\nA pause may be reading the newline that is left from the last answer.";
    let hint = if follows_line && reads_line { hint } else { "" };
    let lines = run.quote_marking(text.clone());
    Cell::fail(reason, format!("{lines}\nFrom the mark to the last question, it {waits}.{hint}"))
}
