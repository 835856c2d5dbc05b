//! One table of keys. Screens bind its entries to their own actions, and the key bar shows them.

use super::key::Key::{self, Char};
use super::motion::{Direction, Motion};
use crate::engine::rules::{Choice, GameKind};
use crate::engine::transcript::Question;

/// A key as the key bar shows it.
#[derive(Clone, Copy, PartialEq)]
pub struct Control {
    pub label: &'static str,
    pub verb: &'static str,
    /// A narrow key bar drops the highest first.
    pub rank: u8,
    keys: &'static [Key],
    case: Case,
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Either,
    /// As Bank's assignment demands.
    Lower,
}

/// A control, with the action for each of its keys.
pub struct Binding<Action> {
    pub control: Control,
    actions: Vec<Action>,
}

const fn control(
    label: &'static str,
    verb: &'static str,
    rank: u8,
    keys: &'static [Key],
) -> Control {
    Control { label, verb, rank, keys, case: Case::Either }
}

pub const ROLL: Control = control("R", "roll", 1, &[Char('r')]);
pub const HOLD: Control = control("H", "hold", 1, &[Char('h')]);
pub const BANK: Control = Control { case: Case::Lower, ..control("y", "bank", 1, &[Char('y')]) };
pub const REROLL: Control = Control { case: Case::Lower, ..control("n", "roll", 1, &[Char('n')]) };
pub const ENTER: Control = control("Enter", "continue", 1, &[Key::Enter, Char(' ')]);
pub const SPACE: Control = Control { label: "Space", ..ENTER };
pub const YES: Control = control("Y", "again", 1, &[Char('y')]);
pub const NO: Control = control("N", "menu", 1, &[Char('n')]);
/// Not Y, which a player who expects a game of Bank may be pressing already.
pub const GIVE_UP: Control = control("G", "give it up", 1, &[Char('g')]);
pub const ADVICE: Control = control("A", "advice", 2, &[Char('a')]);
pub const ODDS: Control = control("O", "odds", 5, &[Char('o')]);
pub const TRANSCRIPT: Control = control("T", "text", 5, &[Char('t')]);
pub const REVIEW: Control = control("V", "review", 2, &[Char('v')]);
pub const FIRST: Control = control("Home", "start", 6, &[Key::Home]);
pub const LAST: Control = control("End", "end", 6, &[Key::End]);
pub const HELP: Control = control("?", "help", 0, &[Char('?')]);
pub const BACK: Control = control("Esc", "back", 3, &[Key::Escape]);
pub const QUIT: Control = control("Q", "quit", 4, &[Char('q')]);

impl Control {
    pub fn to(self, verb: &'static str) -> Control {
        Control { verb, ..self }
    }

    pub fn does<Action: Copy>(self, action: Action) -> Binding<Action> {
        Binding { control: self, actions: vec![action; self.keys.len()] }
    }

    pub fn takes(&self, key: Key) -> bool {
        self.index_of(key).is_some()
    }

    fn index_of(&self, key: Key) -> Option<usize> {
        let key = match self.case {
            Case::Either => key.lowered(),
            Case::Lower => key,
        };
        self.keys.iter().position(|&own| own == key)
    }
}

impl<Action: Copy> Binding<Action> {
    pub fn to(mut self, verb: &'static str) -> Binding<Action> {
        self.control.verb = verb;
        self
    }

    pub fn ranked(mut self, rank: u8) -> Binding<Action> {
        self.control.rank = rank;
        self
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        Some(self.actions[self.control.index_of(key)?])
    }
}

/// A game's own keys for its two choices.
pub fn choices<Action: Copy>(kind: GameKind, action: fn(Choice) -> Action) -> Vec<Binding<Action>> {
    match kind {
        GameKind::Pig => vec![ROLL.does(action(Choice::Roll)), HOLD.does(action(Choice::Keep))],
        GameKind::Bank => vec![BANK.does(action(Choice::Keep)), REROLL.does(action(Choice::Roll))],
    }
}

pub fn scroll<Action>(action: fn(Motion) -> Action) -> Binding<Action> {
    use Direction::{Back, Forward};
    use Key::{Down, End, Home, PageDown, PageUp, Up};
    use Motion::{Line, Page};
    let keys = &[Up, Char('k'), Down, Char('j'), PageUp, PageDown, Home, End];
    let motions = [
        Line(Back),
        Line(Back),
        Line(Forward),
        Line(Forward),
        Page(Back),
        Page(Forward),
        Motion::Home,
        Motion::End,
    ];
    Binding { control: control("↑↓", "scroll", 6, keys), actions: motions.map(action).into() }
}

pub fn sideways<Action>(action: fn(Direction) -> Action) -> Binding<Action> {
    let control = control("←→", "change", 1, &[Key::Left, Key::Right]);
    Binding { control, actions: vec![action(Direction::Back), action(Direction::Forward)] }
}

/// Forward is faster.
pub fn speed<Action>(action: fn(Direction) -> Action) -> Binding<Action> {
    let control = control("+-", "speed", 7, &[Char('+'), Char('='), Char('-')]);
    let directions = [Direction::Forward, Direction::Forward, Direction::Back];
    Binding { control, actions: directions.map(action).into() }
}

/// A key that answers some question in a game, in whatever case it was typed.
pub fn is_move(key: Key) -> bool {
    [ROLL, HOLD, YES, NO, ENTER].iter().any(|control| control.takes(key))
}

/// Returns true for a key that moves through a list or a text.
pub fn is_scroll(key: Key) -> bool {
    scroll(|motion| motion).control.takes(key)
}

/// What to say when a key does nothing.
pub fn hint(key: Key, question: Option<Question>, shortcuts: &[Control]) -> String {
    match (key, question.and_then(Question::error_message)) {
        (Char('Y' | 'N'), _) if question == Some(Question::Choose(GameKind::Bank)) => {
            "Lower-case y or n. Is Caps Lock on?".into()
        }
        (Char(letter), _) if letter.is_alphabetic() && !letter.is_ascii() => {
            "Switch to a Latin keyboard layout.".into()
        }
        (_, Some(error_message)) => error_message.into(),
        (_, None) => {
            let main = shortcuts.iter().filter(|control| control.rank == 1);
            let mut keys: Vec<String> =
                main.map(|it| format!("{} ({})", it.label, it.verb)).collect();
            match keys.pop() {
                None => "Try ? (help).".into(),
                Some(last) if keys.is_empty() => format!("Try {last}."),
                Some(last) => format!("Try {} or {last}.", keys.join(", ")),
            }
        }
    }
}
