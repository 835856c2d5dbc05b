//! The phrases of both games: scores, turns, winners and questions.

use super::{Phrase, Window, found, harmless};
use crate::engine::rules::{Outcome, Seat};
use crate::grading::check::reading::sighting::{Figure, Seen, Totals, Winner};
use crate::grading::check::reading::tokens::Gap;
use crate::grading::check::reading::vocabulary::Word::{
    self, Again, Ask, Cheer, Complaint, Enter, Farewell, Game, H, Kept, Lose, No, Number, Other,
    Over, Player, R, Rolled, Round, Score, Tie, Turn, Who, Won, Yes, You,
};

/// A player, as a phrase names them.
struct Name {
    seat: Seat,
    length: usize,
}

/// A name with a number.
struct Total {
    seat: Seat,
    figure: Figure,
    /// Whether it could stand alone: it has the word for a score, and its name is not "you".
    is_clear: bool,
    length: usize,
}

pub fn phrase(window: Window) -> Option<Phrase> {
    after_name(window)
        .or_else(|| totals(window))
        .or_else(|| before_name(window))
        .or_else(|| rest(window))
}

fn name(window: Window) -> Option<Name> {
    match window.line() {
        // "Player 2" is a name only where the number cannot be a score.
        [Player, Number(number), Turn | Won | Rolled | Score | Number(_)]
            if window.gap(1) == Gap::Space
                && window.gap(2) != Gap::Comma
                && (number.is(1) || number.is(2)) =>
        {
            let seat = if number.is(1) { Seat::First } else { Seat::Second };
            Some(Name { seat, length: 2 })
        }
        [You | Player, ..] => Some(Name { seat: Seat::First, length: 1 }),
        [Who(seat), ..] => Some(Name { seat, length: 1 }),
        _ => None,
    }
}

fn after_name(window: Window) -> Option<Phrase> {
    let Name { seat, length } = name(window)?;
    let [_, next, then] = window.skip(length - 1).line();
    let runs_on = window.gap(length + 1) < Gap::Stop;
    let is_other_named = runs_on && name(window.skip(length + 1)).is_some_and(|it| it.seat != seat);
    match (next, then) {
        (Turn, Over) => harmless(length + 2),
        (Turn, _) => found(Seen::Turn(seat), length + 1),
        // A round that was won, or a count of games.
        (Won, Round | Number(_)) if window.gap(length + 1) != Gap::Filler || then == Round => {
            found(Seen::Winner(Winner::Hinted), length + 2)
        }
        (Won | Word::Winner, _) if window.word(0) == You || is_other_named => {
            found(Seen::Winner(Winner::You), length + 1)
        }
        (Won | Word::Winner, _) => {
            found(Seen::Winner(Winner::Named(Outcome::Won(seat))), length + 1)
        }
        _ => None,
    }
}

fn before_name(window: Window) -> Option<Phrase> {
    let Name { seat, length } = name(window.skip(1)).filter(|_| window.gap(1) < Gap::Line)?;
    let next = window.word(1 + length);
    match (window.word(0), next) {
        (Lose | Over, Turn) if window.gap(1) < Gap::Comma => harmless(length + 2),
        // A count of games.
        (Game | Won, Number(_)) => harmless(1 + totals(window.skip(1))?.length),
        (_, Turn | Won | Number(_)) if window.gap(1 + length) < Gap::Line => None,
        (Turn, _) if window.gap(1) == Gap::Stop => found(Seen::Turn(seat), 1 + length),
        (Word::Winner, _) if window.word(1) == You => found(Seen::Winner(Winner::You), 2),
        (Word::Winner, _) => found(Seen::Winner(Winner::Named(Outcome::Won(seat))), 1 + length),
        _ => None,
    }
}

fn totals(window: Window) -> Option<Phrase> {
    let first = total(window)?;
    let mut totals = Totals::default();
    totals[first.seat] = Some(first.figure);
    let rest = window.skip(first.length);
    match total(rest).or_else(|| mirrored_total(rest)).filter(|second| second.seat != first.seat) {
        Some(second) => {
            totals[second.seat] = Some(second.figure);
            found(Seen::Totals(totals), first.length + second.length)
        }
        None if first.is_clear => found(Seen::Totals(totals), first.length),
        None => found(Seen::Mention(first.figure), first.length),
    }
}

fn total(window: Window) -> Option<Total> {
    // A heading on a line of its own is left out, so that the place is that of the numbers.
    let before = window.run_of(&[Score]);
    let Name { seat, length } =
        name(window.skip(before)).filter(|_| before == 0 || window.gap(before) < Gap::Line)?;
    let after = window.skip(before + length).run_of(&[Score]);
    let place = before + length + after;
    let is_clear = before + after > 0 && window.word(before) != You;
    Some(Total { seat, figure: window.number(place)?, is_clear, length: place + 1 })
}

/// The second half of "You 20 - 15 AI".
fn mirrored_total(window: Window) -> Option<Total> {
    let figure = window.number(0).filter(|_| window.gap(0) < Gap::Line)?;
    let Name { seat, length } = name(window.skip(1)).filter(|_| window.gap(1) < Gap::Line)?;
    Some(Total { seat, figure, is_clear: false, length: 1 + length })
}

fn rest(window: Window) -> Option<Phrase> {
    match window.line() {
        [Game | Round | Turn, Number(_)] => harmless(2),
        [Score | Kept, Number(points)] | [Number(points), Kept] => found(Seen::Mention(points), 2),
        [Lose, Turn] => harmless(2),
        [Game, Over] => found(Seen::Winner(Winner::Hinted), 2),
        [Lose, _] if window.gap(1) < Gap::Stop => None,
        [Won | Word::Winner | Lose | Cheer, _] => found(Seen::Winner(Winner::Hinted), 1),
        [Tie, _] => found(Seen::Winner(Winner::Named(Outcome::Tie)), 1),
        [Complaint, _] => found(Seen::Complaint, window.run_of(&[Complaint, Enter, R, H, Yes, No])),
        [Enter, R | H | Yes | No] => harmless(1),
        [Enter, _] => found(Seen::Pause, window.run_of(&[Enter])),
        [Yes, No] | [Ask | Again, _] => question(window),
        [Farewell, _] => found(Seen::Farewell, 1),
        [Number(figure), _] => found(Seen::Stray(figure), 1),
        [Other, _] => found(Seen::Chatter, window.run_of(&[Other])),
        _ => None,
    }
}

/// An "n" that was echoed after it ends the run, as a farewell does.
fn question(window: Window) -> Option<Phrase> {
    let length = window.run_of(&[Again, Ask, Yes, No]);
    let is_answered = length >= 2 && matches!(window.word(length - 2), Ask | No);
    let is_declined =
        is_answered && window.word(length - 1) == No && window.gap(length) == Gap::Line;
    found(if is_declined { Seen::Farewell } else { Seen::Question }, window.with_echo(length))
}
