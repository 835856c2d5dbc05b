//! Bank's own phrases.

use super::{Phrase, Window, found, harmless};
use crate::engine::rules::Choice;
use crate::grading::check::reading::sighting::Seen;
use crate::grading::check::reading::tokens::Gap;
use crate::grading::check::reading::vocabulary::Word::{
    After, Ask, Bank, Count, Die, Lose, No, Number, One, Over, Roll, Rolled, Round, Sum, Yes,
};

pub fn phrase(window: Window) -> Option<Phrase> {
    dice(window).or_else(|| sum(window)).or_else(|| prompt(window)).or_else(|| rest(window))
}

fn dice(window: Window) -> Option<Phrase> {
    let intro = window.run_of(&[Die, Roll, Rolled]);
    let dice = [window.number(intro)?, window.number(intro + 1)?, window.number(intro + 2)?];
    // Of four numbers, there is no telling which are the dice.
    let has_fourth = window.number(intro + 3).is_some()
        && window.gap(intro + 3) < Gap::Line
        && window.word(intro + 4) != One;
    if intro == 0 || has_fourth {
        return None;
    }
    found(Seen::Dice(dice), intro + 3)
}

fn sum(window: Window) -> Option<Phrase> {
    let intro = window.run_of(&[Sum, Die]);
    let sum = window.number(intro).filter(|_| window.word(0) == Sum)?;
    match window.skip(intro).line() {
        [_, No, Bank, _] => found(Seen::Sum { sum, choice: Some(Choice::Roll) }, intro + 3),
        [_, Bank, next, _] if !matches!(next, Ask | Yes | No | Number(_)) => {
            found(Seen::Sum { sum, choice: Some(Choice::Keep) }, intro + 2)
        }
        _ => found(Seen::Sum { sum, choice: None }, intro + 1),
    }
}

fn prompt(window: Window) -> Option<Phrase> {
    let start = match window.line() {
        [Bank, Ask | Yes, _] => 1,
        [Bank, Number(_), Ask | Yes] => 2,
        _ => return None,
    };
    let length = start + window.skip(start).run_of(&[Ask, Yes, No]);
    found(Seen::Prompt, window.with_echo(length))
}

fn rest(window: Window) -> Option<Phrase> {
    match window.line() {
        [After | Over, Round, Number(round)] | [After, Number(round), Round] => {
            found(Seen::Round(round), 3)
        }
        [Count(ones), One, _] => found(Seen::Ones(ones), 2),
        [Count(ones), Number(face), _] if face.is(1) => found(Seen::Ones(ones), 2),
        [One, Number(face), _] if face.is(1) => found(Seen::Ones(1), 2),
        [One, One, _] => found(Seen::Ones(1), 2),
        [Number(ones), One, _] => found(Seen::Ones(ones.whole as usize), 2),
        [Rolled, Number(face), next] if face.is(1) && !matches!(next, One | Number(_)) => {
            harmless(2)
        }
        [Lose, Number(one), Number(two)] if one.is(1) && two.is(2) => harmless(3),
        [Bank, Number(points), _] => found(Seen::Mention(points), 2),
        _ => None,
    }
}
