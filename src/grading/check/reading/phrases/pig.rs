//! Pig's own phrases.

use super::{Phrase, Window, found};
use crate::grading::check::reading::sighting::{Figure, Seen};
use crate::grading::check::reading::tokens::Gap;
use crate::grading::check::reading::vocabulary::Word::{
    self, Again, Ask, Bust, Die, H, Hold, Lose, Number, One, Over, Pot, R, Roll, Rolled, Round,
    Score, Turn, You,
};

pub fn phrase(window: Window) -> Option<Phrase> {
    die(window).or_else(|| prompt(window)).or_else(|| pot(window))
}

fn die(window: Window) -> Option<Phrase> {
    let intro = window.run_of(&[Die, Roll, Rolled]);
    if intro == 0 {
        return None;
    }
    let face = match window.word(intro) {
        Number(face) => face,
        One | Bust => Figure { whole: 1, has_fraction: false },
        _ => return None,
    };
    let length = intro + 1;
    // "Roll a 1 and lose the pot" and "a player who rolls 1 loses" explain the rules.
    let is_advice = intro == 1 && window.word(0) == Roll && window.gap(1) == Gap::Filler;
    let runs_on = window.gap(length) < Gap::Comma
        && matches!(window.word(length), Word::Other | Lose | Over | Number(_));
    if is_advice || runs_on || window.gap(intro) == Gap::Line {
        return None;
    }
    let is_called_bust = window.word(length) == Bust && window.gap(length) < Gap::Line;
    found(Seen::Die { face, is_called_bust }, length + usize::from(is_called_bust))
}

fn prompt(window: Window) -> Option<Phrase> {
    let mut length = window.run_of(&[R, Roll, Again, H, Hold]);
    // Without a question mark, the prompt can run into the "Roll" of the next die.
    if length > 0 && window.word(length - 1) == Roll && window.number(length).is_some() {
        length -= 1;
    }
    let has = |words: &[Word]| (0..length).any(|index| words.contains(&window.word(index)));
    let is_asked = window.word(length) == Ask;
    if !has(&[R, Roll]) || !(has(&[H, Hold]) || is_asked) {
        return None;
    }
    found(Seen::Prompt, window.with_echo(length + usize::from(is_asked)))
}

fn pot(window: Window) -> Option<Phrase> {
    match window.line() {
        [Pot, Score, Number(pot), _] | [Turn | Round, Score, Number(pot), _] => {
            found(Seen::Pot(pot), 3)
        }
        [You | Word::Player | Word::Who(_), Turn, Score, Number(pot)] => found(Seen::Pot(pot), 4),
        [Pot, ..] => found(Seen::Pot(window.number(1)?), 2),
        [Bust, ..] => found(Seen::Bust, 1),
        [Lose, Turn | Pot, ..] => found(Seen::Bust, 2),
        [Lose, You, Turn | Pot, _] => found(Seen::Bust, 3),
        _ => None,
    }
}
